"""Reads the tables, whose format is in tables/README.md."""

from collections import Counter
from pathlib import Path
from typing import Any

from .declarations import TableError, parse_arguments
from .model import Entry, Family, Routine, Signature, routines_of
from .toml import tomllib

NAMING_KEYS = {"precisions", "complex_name", "names"}
REQUIRED_KEYS = {"summary", "arguments"}
OPTIONAL_KEYS = {
    *("kind", "flops", "steps", "driver", "cpu", "gpu_if", "gpu_note"),
    *("empty", "non_finite", "failure", "row_major", "netlib_path", "optional"),
}


def read_signature(key: str, table: dict[str, Any], is_complex: bool, exported: bool) -> Signature:
    half = "complex" if is_complex else "real"
    keys: dict[str, str] = {}
    for name, value in table.items():
        text = value.get(half) if isinstance(value, dict) else value
        if name not in NAMING_KEYS and text is not None:
            keys[name] = text if name == "arguments" else " ".join(text.split())

    required = REQUIRED_KEYS | ({"kind"} if exported else set())
    if "driver" in keys and keys.get("kind") != "streaming":
        required |= {"flops", "steps"}
    if "gpu_if" in keys:
        required.add("gpu_note")
    if "optional" in keys:
        required.add("cpu")
    if missing := required - keys.keys():
        raise TableError(f"lacks {', '.join(sorted(missing))}")
    if unknown := keys.keys() - REQUIRED_KEYS - OPTIONAL_KEYS:
        raise TableError(f"has the unknown key {', '.join(sorted(unknown))}")
    if keys.get("non_finite", "refuse") not in ("refuse", "use_cpu"):
        raise TableError("non_finite must be refuse or use_cpu")

    stem = table.get("complex_name", key) if is_complex else key
    return Signature(stem, is_complex, parse_arguments(keys["arguments"], is_complex), keys)


def read_entry(key: str, table: dict[str, Any], exported: bool) -> Entry:
    names: dict[str, str] = table.get("names", {})
    precisions = list(names or table.get("precisions", "sdcz"))
    if not set(precisions) <= set("sdcz"):
        raise TableError("the precisions are s, d, c and z")
    halves = {precision in "cz" for precision in precisions}
    signatures = {half: read_signature(key, table, half, exported) for half in halves}
    routines = []
    for precision in sorted(precisions, key="sdcz".index):
        signature = signatures[precision in "cz"]
        name = names.get(precision, precision + signature.stem)
        routines.append(Routine(name, precision, signature))
    return Entry(key, tuple(routines))


def read_family(name: str, text: str, exported: bool = True) -> Family:
    try:
        tables = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise TableError(f"{name}.toml: {error}") from None
    title = tables.pop("title", name)
    headers = tuple(tables.pop("headers", ()))
    entries = []
    for key, table in tables.items():
        try:
            entries.append(read_entry(key, table, exported))
        except TableError as error:
            raise TableError(f"{name}.toml, [{key}]: {error}") from None
    return Family(name, title, headers, tuple(entries))


def read_families(folder: Path, exported: bool = True) -> list[Family]:
    paths = sorted(folder.glob("*.toml"))
    families = [
        read_family(path.stem, path.read_text(encoding="utf-8"), exported) for path in paths
    ]
    for name, count in Counter(routine.name for routine in routines_of(families)).items():
        if count > 1:
            raise TableError(f"{name} is defined {count} times")
    return families
