"""Checks the libraries' symbols, the public ones against the committed lists of their signatures.

Every symbol must be recorded, and must keep its signature for good. Record new ones with --record.
"""

import argparse
import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
INCLUDE = HERE.parents[1] / "include"
# Each library's header, and what every name that it exports looks like.
LIBRARIES = {
    "lapwing": ("lapwing/lapwing.h", r"lapwing_\w+"),
    "cula_lapack": ("cula/cula.h", r"cula\w+|CULA_\w+"),
    "lapwing_lapack": (
        None,
        r"(scipy_)?((cblas|LAPACKE)_[sdcz]\w+|[sdcz][a-z0-9]+(_(2stage|rook|rk|3))?_(64_)?)"
        r"|p[sdcz][a-z]+_|lapwing_drop_in",
    ),
}


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def exported(library: Path) -> set[str]:
    rows = map(str.split, output_of("nm", "-D", "--defined-only", library).splitlines())
    return {name.partition("@")[0] for _, kind, name in rows if kind != "A"}


def declared(compiler: str, header: str) -> dict[str, str]:
    """Each function's types, and each constant's value, by name."""
    text = " ".join(output_of(compiler, "-E", "-P", "-x", "c", INCLUDE / header).split())
    found = {}
    for result, name, parameters in re.findall(r"([\w *]+) ((?:lapwing_|cula)\w+)\((.*?)\);", text):
        types = [re.sub(r" \w+$", "", item.strip()) for item in parameters.split(",")]
        found[name] = f"{result.strip()}({','.join(types)})"
    for body in re.findall(r"enum \{(.*?)\}", text):
        value = -1
        for name, given in re.findall(r"(\w+)(?: = (-?\d+))?", body):
            value = int(given) if given else value + 1
            found[name] = f"= {value}"
    return found


def problems_with(name: str, options: argparse.Namespace) -> list[str]:
    header, pattern = LIBRARIES[name]
    symbols = exported(options.libraries / f"lib{name}.so")
    types = declared(options.compiler, header) if header else {}
    problems = [f"{s} must not be exported" for s in symbols if not re.fullmatch(pattern, s)]
    functions = {function for function, text in types.items() if not text.startswith("=")}
    problems += [f"{function} is declared but not exported" for function in functions - symbols]

    present = {f"{symbol} {types.get(symbol, '')}".strip() for symbol in symbols | types.keys()}
    record = HERE / f"{name}.txt"
    recorded = set(record.read_text().splitlines())
    problems += [f"gone or changed: {line}" for line in recorded - present]
    if options.record:
        record.write_text("".join(f"{line}\n" for line in sorted(recorded | present)))
    else:
        problems += [f"new, so record it with --record: {line}" for line in present - recorded]
    return [f"lib{name}.so: {problem}" for problem in sorted(problems)]


def problems_with_module(module: Path) -> list[str]:
    """It must load beside any minor version of NVIDIA's libraries, so it links nothing newer."""
    rows = map(str.split, output_of("nm", "-D", "--undefined-only", module).splitlines())
    imports = {name.partition("@")[0] for _, name in rows if name.startswith("cu")}
    allowed = set((HERE / "in_cuda_12.0.txt").read_text().split())
    return [
        f"{module.name}: look {name} up at run time, or list it if CUDA 12.0 has it"
        for name in sorted(imports - allowed)
    ]


def problems_with_statics(library: Path) -> list[str]:
    """A child that is forked while one is being initialised would wait for it for ever."""
    rows = output_of("readelf", "--symbols", "--wide", "--demangle", library).splitlines()
    names = (row.partition("guard variable for ")[2] for row in rows if " TLS " not in row)
    # The others are libstdc++'s, where that is linked in.
    public = exported(library)
    own = (name for name in names if "lapwing" in name or name.partition("::")[0] in public)
    return [f"{library.name}: use made_once for {name}" for name in own]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("libraries", type=Path, help="the folder that holds them")
    parser.add_argument("--compiler", default="cc")
    parser.add_argument("--record", action="store_true", help="add new symbols to the lists")
    options = parser.parse_args()
    problems = [problem for name in LIBRARIES for problem in problems_with(name, options)]
    for module in options.libraries.glob("lapwing/liblapwing_cuda.so"):
        problems += problems_with_module(module)
    # A forked child never enters the module.
    for library in [*(f"lib{name}.so" for name in LIBRARIES), "lapwing/liblapwing_runtime.so"]:
        problems += problems_with_statics(options.libraries / library)
    if problems:
        sys.exit("\n".join(problems))


if __name__ == "__main__":
    main()
