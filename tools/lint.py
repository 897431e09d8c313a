"""Runs clang-format, clang-tidy, ruff and mypy on the sources; `./build.sh lint` sets them up."""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
C_FAMILY = {".c", ".h", ".cpp", ".hpp", ".cu", ".cuh"}
FILES_PER_BATCH = 32
INCLUDE = re.compile(r'#include "(.*)"')
# What a line that starts in the first column declares: a type, or a name before ( { = or ;.
DECLARATION = re.compile(
    r"^(?:struct|class|enum class|enum|using) (\w+)\b(?!::)|^\w[^(={;\n]*[ *&](\w+) ?[({=;\[]",
    re.MULTILINE,
)
# A name brought in from a namespace, which any number of files may do alike.
IMPORT = re.compile(r"^using ([\w:]+)::(\w+);", re.MULTILINE)
# What a header defines that another source might too: a type or a constant.
DEFINITION = re.compile(r"^struct (\w+) {|^(?:inline )?constexpr \w+ (\w+) =", re.MULTILINE)
# Every file of operations overloads the first, and defines one of the second, which tidy() renames.
OVERLOADED = {"extent", "launch", "run", "run_entry", "run_team", "teams"}
RENAMED = ("registration", "twins")
NEVER_CLASHING = {"namespace", "lapwing", *OVERLOADED, *RENAMED}


@dataclass
class Batch:
    """Sources that clang-tidy reads as one, since nearly all its time goes on their headers."""

    flags: tuple[str, ...]
    files: list[Path] = field(default_factory=list)
    names: dict[str, Path | str] = field(default_factory=dict)


def run(*command: str | Path, folder: Path = ROOT) -> bool:
    return subprocess.run(command, cwd=folder, check=False).returncode == 0


def sources(within: list[Path]) -> list[Path]:
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")
    files = [ROOT / name for name in names if (ROOT / name).is_file()]
    return [file for file in files if any(file.is_relative_to(path.resolve()) for path in within)]


def is_generated(file: Path) -> bool:
    return "Do not edit" in file.read_text()[:300]


def compiled_by(unit: Path) -> list[Path]:
    """In a unity build, CMake's own file stands for the sources that it includes."""
    if unit.parent.name != "Unity":
        return [unit]
    return [Path(name) for name in INCLUDE.findall(unit.read_text())]


def compile_flags(build: Path) -> dict[Path, tuple[str, ...]]:
    """What decides the meaning of each file that a host compiler reads."""
    flags = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        if any(Path(word).name == "nvcc" for word in words):
            continue
        kept = [word for word in words if word.startswith(("-I", "-D", "-std="))]
        for option, value in pairwise(words):
            if option in ("-isystem", "-include"):
                kept += [option, value]
        for file in compiled_by(Path(entry["file"])):
            if file.suffix in C_FAMILY:
                flags[file] = ("-x", "c" if file.suffix == ".c" else "c++", *kept)
    return flags


def private_names(file: Path) -> dict[str, Path | str]:
    """What a file and the headers beside it declare, each with its file or namespace."""
    text = file.read_text()
    headers = [file.parent / Path(name).name for name in INCLUDE.findall(text)]
    names: dict[str, Path | str] = {
        kind or other: header
        for header in filter(Path.is_file, headers)
        for kind, other in DEFINITION.findall(header.read_text())
    }
    names |= {kind or other: file for kind, other in DECLARATION.findall(text)}
    names |= {name: namespace for namespace, name in IMPORT.findall(text)}
    if file.suffix == ".c":
        names["main"] = file  # C is quick to read, so each file goes alone.
    # The public C++ header takes other complex types unless it comes first.
    names["lapwing_complex_float"] = file if "lapwing/lapwing.hpp" in text else ROOT
    return {name: source for name, source in names.items() if name not in NEVER_CLASHING}


def batches(files: list[Path], flags: dict[Path, tuple[str, ...]]) -> list[Batch]:
    """Keeps apart files whose private names might clash."""
    found: list[Batch] = []
    for file in files:
        names = private_names(file)
        fitting = (
            batch
            for batch in found
            if batch.flags == flags[file]
            and len(batch.files) < FILES_PER_BATCH
            and all(batch.names.get(name, source) == source for name, source in names.items())
        )
        if (batch := next(fitting, None)) is None:
            found.append(batch := Batch(flags[file]))
        batch.files.append(file)
        batch.names |= names
    return sorted(found, key=lambda batch: -len(batch.files))


def tidy(program: str, files: list[Path], flags: tuple[str, ...]) -> str:
    """Returns the complaints."""
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as joined:
        for number, file in enumerate(files):
            joined.writelines(f"#undef {name}\n#define {name} {name}{number}\n" for name in RENAMED)
            joined.write(f'#include "{file}"  // NOLINT\n')
        joined.flush()
        main_file = files[0] if len(files) == 1 else joined.name
        options = ["--quiet", f"--config-file={ROOT / '.clang-tidy'}"]
        result = subprocess.run(
            [program, *options, main_file, "--", *flags],
            capture_output=True,
            text=True,
            check=False,
        )
    if "[clang-diagnostic-error]" in result.stdout and len(files) > 1:  # They clash after all.
        half = len(files) // 2
        return tidy(program, files[:half], flags) + tidy(program, files[half:], flags)
    return result.stdout + result.stderr if result.returncode else ""


def check_c_family(files: list[Path], arguments: argparse.Namespace) -> bool:
    files = [file for file in files if file.suffix in C_FAMILY and not is_generated(file)]
    formatted = not files or run(arguments.clang_format, "--dry-run", "--Werror", *files)
    flags = compile_flags(arguments.build)
    work = batches([file for file in files if file in flags], flags)
    print(f"clang-tidy: {sum(len(b.files) for b in work)} files in {len(work)} batches", flush=True)
    clean = True
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for complaints in pool.map(lambda b: tidy(arguments.clang_tidy, b.files, b.flags), work):
            print(complaints, end="", flush=True)
            clean = clean and not complaints
    return formatted and clean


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
