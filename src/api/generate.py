#!/usr/bin/env python3
"""Regenerates the committed files that follow from the routine tables."""

import argparse
import sys
from pathlib import Path

from generator import (
    abi,
    c_api,
    cula,
    descriptors,
    drop_in,
    fortran,
    host_calls,
    inventory,
    netlib,
    reference,
)
from generator.cula_names import Cula, read_cula
from generator.declarations import TableError
from generator.model import Family
from generator.tables import read_families

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
# These hold a file for each table, and nothing else.
FAMILY_FOLDERS = ("include/lapwing/families", "fortran/families")


def committed_files(families: list[Family], cula_routines: Cula) -> dict[str, str]:
    return {
        "include/lapwing/routines.h": c_api.header(families),
        **c_api.cpp_headers(families),
        **fortran.modules(families),
        **cula.headers(cula_routines, families),
        **cula.fortran_modules(cula_routines),
        "docs/routines.md": reference.page(families),
        **abi.lists(ROOT, families, cula_routines),
        "validation/netlib/routines.txt": netlib.routines_by_path(families),
    }


def build_files(families: list[Family], cula_routines: Cula) -> dict[str, str]:
    return {
        **{f"families/{f.name}.cpp": descriptors.family_source(f) for f in families},
        **host_calls.headers(families + read_families(HERE / "tables/host", exported=False)),
        "all_routines.cpp": descriptors.index_source(families),
        "c_api.cpp": c_api.thunks(families),
        "drop_in.cpp": drop_in.thunks(families),
        "drop_in.map": drop_in.version_script(families),
        "cula.cpp": cula.thunks(cula_routines),
        "lapwing.f90": fortran.single_source(families),
        "inventory.inc": inventory.macros(families, cula_routines),
    }


def stale(folder: Path, files: dict[str, str]) -> dict[Path, str]:
    paths = {folder / name: text for name, text in files.items()}
    return {
        path: text
        for path, text in paths.items()
        if not path.exists() or path.read_text(encoding="utf-8") != text
    }


def orphans(files: dict[str, str]) -> list[Path]:
    """Those of tables that have gone."""
    found = [path for folder in FAMILY_FOLDERS for path in (ROOT / folder).glob("*")]
    return [path for path in found if str(path.relative_to(ROOT)) not in files]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--check", action="store_true", help="only report files that are out of date")
    mode.add_argument(
        "--build", type=Path, metavar="FOLDER", help="write the build's sources there"
    )
    options = parser.parse_args()
    try:
        families = read_families(HERE / "tables")
        write = build_files if options.build else committed_files
        files = write(families, read_cula(HERE / "cula.toml", families))
    except TableError as error:
        sys.exit(f"src/api/tables: {error}")

    # Files that have not changed keep their times, and so are not compiled again.
    changed = stale(options.build or ROOT, files)
    gone = [] if options.build else orphans(files)
    if options.check and (changed or gone):
        names = ", ".join(str(path.relative_to(ROOT)) for path in [*changed, *gone])
        sys.exit(f"Out of date: {names}. Run python3 src/api/generate.py")
    for path in gone:
        path.unlink()
    for path, text in changed.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
