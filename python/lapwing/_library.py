"""Calls into the C library. ctypes lets one wheel serve every version of Python."""

import ctypes
import json
from dataclasses import fields
from functools import cache
from typing import Any

from ._files import c_library, offer_cuda_wheels


class Error(RuntimeError):
    """Lapwing cannot do what was asked."""


@cache
def library() -> ctypes.CDLL:
    offer_cuda_wheels()
    try:
        loaded = ctypes.CDLL(str(c_library()))
    except OSError as error:
        raise Error(f"Lapwing's library did not load: {error}") from None
    for name in ("last_error", "why_no_gpu", "info_json", "report_json"):
        getattr(loaded, f"lapwing_{name}").restype = ctypes.c_char_p
    loaded.lapwing_keep.argtypes = [ctypes.c_void_p, ctypes.c_size_t]
    loaded.lapwing_changed.argtypes = loaded.lapwing_release.argtypes = [ctypes.c_void_p]
    return loaded


def decoded(text: bytes | None) -> str:
    return (text or b"").decode(errors="replace")


def last_error() -> str:
    return decoded(library().lapwing_last_error())


def check(status: int) -> None:
    if status != 0:
        raise Error(last_error())


def fields_from(text: bytes | None, dataclass: Any) -> dict[str, Any]:
    """The keys of the library's JSON that are fields of the class."""
    if text is None:
        raise Error(last_error())
    data = json.loads(text)
    return {field.name: data[field.name] for field in fields(dataclass)}
