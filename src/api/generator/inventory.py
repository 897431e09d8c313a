"""Lists every exported routine as macro calls, for the tests that call them all."""

from . import drop_in
from .cula_names import Cula
from .layout import C_PREAMBLE, document
from .model import Family, routines_of


def macros(families: list[Family], cula: Cula) -> str:
    lines = [f"C_ROUTINE({routine.name})" for routine in routines_of(families)]
    for r in cula.routines:
        on_device = [a.name for a in r.routine.signature.visible if r.lies_on_device(a)]
        external = r.fortran_name(False).removeprefix("cula_")
        lines.append(
            f'CULA_ROUTINE({r.routine.name}, {r.suffix}, "{external}", " {" ".join(on_device)} ")'
        )
    for routine in drop_in.exported(families):
        for scheme in drop_in.SCHEMES:
            common = f"{routine.name}, sizeof({scheme.integer})"
            lines.append(f'FORTRAN_ROUTINE({common}, "{scheme.fortran.format(routine.name)}")')
            if "row_major" in routine.signature.keys:
                arguments = routine.signature.arguments
                types = [drop_in.cblas_type(a, routine.precision, scheme) for a in arguments]
                name = scheme.cblas.format(routine.name)
                lines.append(f'CBLAS_ROUTINE({common}, "{name}", {", ".join(types)})')
    return document([*C_PREAMBLE, *lines])
