"""Lists, for validation/netlib, the routines that each path of netlib's testers must reach."""

from .declarations import TableError
from .layout import NOTICE, document
from .model import Family, entries_of


def routines_by_path(families: list[Family]) -> str:
    lines = []
    for entry in entries_of(families):
        paths: dict[str, list[str]] = {}
        for routine in entry.routines:
            if path := routine.signature.keys.get("netlib_path"):
                if not routine.signature.in_drop_in:
                    raise TableError(f"{routine.name} has a netlib_path, but is not in the drop-in")
                paths.setdefault(path, []).append(routine.name)
        lines += [" ".join([path, *names]) for path, names in paths.items()]
    return document(
        [f"# {NOTICE}", "# A path, then routines that must run on the GPU.", *sorted(lines)]
    )
