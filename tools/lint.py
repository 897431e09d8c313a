"""Runs clang-format, clang-tidy, ruff and mypy on the sources; `./build.sh lint` sets them up."""

import argparse
import json
import os
import shlex
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
C_FAMILY = {".c", ".h", ".cpp", ".hpp", ".cu", ".cuh"}
# What CMake writes to join a target's sources ends in .cxx, and is not ours to lint.
OUR_FILES = json.dumps([{"name": suffix} for suffix in sorted(C_FAMILY)])


@dataclass
class Unit:
    """A file that a host compiler reads, and the flags that decide its meaning."""

    file: Path
    flags: list[str]

    def sources(self) -> list[Path]:
        """In a unity build, CMake's own file stands for the sources that it includes."""
        if self.file.parent.name != "Unity":
            return [self.file]
        return [Path(name) for name in self.file.read_text().split('"')[1::2]]


def run(*command: str | Path, folder: Path = ROOT) -> bool:
    return subprocess.run(command, cwd=folder, check=False).returncode == 0


def sources(within: list[Path]) -> list[Path]:
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")
    files = [ROOT / name for name in names if (ROOT / name).is_file()]
    return [file for file in files if any(file.is_relative_to(path.resolve()) for path in within)]


def is_generated(file: Path) -> bool:
    return "Do not edit" in file.read_text()[:300]


def compiled_units(build: Path) -> Iterator[Unit]:
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        if any(Path(word).name == "nvcc" for word in words):
            continue
        file = Path(entry["file"])
        flags = ["-x", "c" if file.suffix == ".c" else "c++"]
        flags += [word for word in words if word.startswith(("-I", "-D", "-std="))]
        for option, value in pairwise(words):
            if option in ("-isystem", "-include"):
                flags += [option, value]
        yield Unit(file, flags)


def units_to_tidy(files: set[Path], build: Path) -> Iterator[Unit]:
    """Whole units where possible, since most of clang-tidy's time goes on their common headers."""
    for unit in compiled_units(build):
        wanted = [source for source in unit.sources() if source in files]
        if len(wanted) > 1 and wanted == unit.sources():
            yield unit
        else:
            yield from (Unit(source, unit.flags) for source in wanted)


def tidy(program: str, unit: Unit) -> str:
    """Returns the complaints."""
    options = ["--quiet", f"--config-file={ROOT / '.clang-tidy'}", f"--line-filter={OUR_FILES}"]
    result = subprocess.run(
        [program, *options, unit.file, "--", *unit.flags],
        capture_output=True,
        text=True,
        check=False,
    )
    return result.stdout + result.stderr if result.returncode else ""


def check_c_family(files: list[Path], arguments: argparse.Namespace) -> bool:
    files = [file for file in files if file.suffix in C_FAMILY and not is_generated(file)]
    clean = not files or run(arguments.clang_format, "--dry-run", "--Werror", *files)
    # The largest first, so that no core is left idle at the end.
    units = sorted(units_to_tidy(set(files), arguments.build), key=lambda u: -len(u.sources()))
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = pool.map(partial(tidy, arguments.clang_tidy), units)
        for number, (unit, complaints) in enumerate(zip(units, results, strict=True), 1):
            first, *others = unit.sources()
            names = f"{first.relative_to(ROOT)}{f' and {len(others)} more' if others else ''}"
            print(f"[{number}/{len(units)}] clang-tidy {names}\n{complaints}", end="", flush=True)
            clean = clean and not complaints
    return clean


def check_python(files: list[Path]) -> bool:
    files = [file for file in files if file.suffix == ".py"]
    if not files:
        return True
    results = [run("ruff", "check", "-q", *files), run("ruff", "format", "-q", "--check", *files)]
    # Each folder is a program of its own, whose modules import each other by bare names.
    programs: dict[Path, list[Path]] = defaultdict(list)
    for file in files:
        if not (file.name.startswith(("test_", "conftest")) or file.stem.endswith("_test")):
            programs[file.parent].append(file)
    options = [f"--config-file={ROOT / 'pyproject.toml'}", f"--cache-dir={ROOT / 'build/mypy'}"]
    for folder, modules in programs.items():
        results.append(run("mypy", "--no-error-summary", *options, *modules, folder=folder))
    return all(results)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--clang-format", default="clang-format")
    parser.add_argument("--clang-tidy", default="clang-tidy")
    parser.add_argument("paths", type=Path, nargs="*", default=[ROOT])
    arguments = parser.parse_args()
    files = sources(arguments.paths)
    if not files:
        parser.error("no sources there")
    clean = all([check_python(files), check_c_family(files, arguments)])
    print("Lint passed" if clean else "Lint FAILED")
    return 0 if clean else 1


if __name__ == "__main__":
    sys.exit(main())
