"""Finds the compiled parts of Lapwing, and NVIDIA's libraries in their wheels."""

import os
import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def _nearest(*names: str) -> Path:
    """A wheel has them inside the package. Any other installation has the package inside it."""
    for folder in (_PACKAGE, *_PACKAGE.parents):
        for name in names:
            if (folder / name).is_file():
                return folder / name
    raise FileNotFoundError(
        f"there is no {names[0]} in or above {_PACKAGE}; install Lapwing, as with `pip install .`"
    )


def c_library() -> Path:
    return _nearest("lib/liblapwing.so.0", "liblapwing.so.0")


def command() -> Path:
    return _nearest("bin/lapwing")


def offer_cuda_wheels() -> None:
    """Loads nothing: the runtime does that when a call is first worth the GPU."""
    pattern = "nvidia/*/lib/libcublas.so.*"
    folders = [
        str(library.parent.absolute()) for site in sys.path for library in Path(site).glob(pattern)
    ]
    if folders:
        os.environ.setdefault("LAPWING_CUDA_PATH", ":".join(dict.fromkeys(folders)))
