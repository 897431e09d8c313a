"""Writes, into the folder given, what the generator makes of the table beside this file."""

import sys
from importlib import import_module
from pathlib import Path

HERE = Path(__file__).resolve().parent


def main() -> None:
    sys.path.insert(0, str(HERE.parents[1] / "src" / "api"))
    c_api, descriptors, fortran, host_calls, model, tables = (
        import_module(f"generator.{name}")
        for name in ("c_api", "descriptors", "fortran", "host_calls", "model", "tables")
    )
    families = tables.read_families(HERE)
    declarations = "\n".join(descriptors.declarations(model.routines_of(families)))
    includes = '#pragma once\n#include "api/descriptors/routine.hpp"\n'
    includes += '#include "api/surfaces/c/public.hpp"\n'
    prototypes = f"// NOLINTBEGIN: it is C.\n{c_api.header(families)}// NOLINTEND\n"
    files = {
        "unreleased.hpp": includes + prototypes + declarations,
        "unreleased_calls.hpp": host_calls.header(families[0]),
        "descriptors.cpp": descriptors.family_source(families[0]),
        "thunks.cpp": '#include "unreleased.hpp"\n' + c_api.thunks(families),
        "unreleased.f90": fortran.single_source(families),
    }
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
