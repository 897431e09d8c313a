"""Takes over the process's LAPACK and BLAS calls, records them, and gives them back."""

import logging
import operator
from functools import cache
from typing import Literal

from ._library import Error, check, decoded, fields_from, last_error, library
from ._report import Report

_ROUTES = ("auto", "gpu", "cpu")  # In the order of LAPWING_ROUTE_*.


class _Recording:
    is_on = False
    exists = False

    def switch(self, on: bool) -> None:
        """Switching it on forgets what it held."""
        check(library().lapwing_set_recording(int(on)))
        self.is_on = on
        self.exists = self.exists or on


_recording = _Recording()


def enable(
    *,
    route: Literal["auto", "gpu", "cpu"] | None = None,
    device: int | None = None,
    record: bool = True,
) -> None:
    """Sends large LAPACK and BLAS calls to the GPU, from every extension loaded now or later.

    With no GPU it logs the reason once, and everything runs as it did.

    route: "auto" takes the faster side for each call. "gpu" needs a GPU, and ends the process if a
        call fails there. None keeps the present setting, which starts from LAPWING_ROUTE.
    device: The GPU's number. None keeps the present setting, which starts from LAPWING_DEVICE.
    record: Whether to time each call for report(), which slows the very smallest.
    """
    if route is not None and route not in _ROUTES:
        raise ValueError(f"route is {route!r}, but must be 'auto', 'gpu' or 'cpu'")
    if not isinstance(record, bool):
        raise TypeError(f"record is {record!r}, but must be True or False")
    lapwing = library()
    number = lapwing.lapwing_get_device() if device is None else _gpu_number(device)
    route_name = route or _ROUTES[lapwing.lapwing_get_route()]
    # LAPACK's interface cannot report this later, except by ending the process.
    if route_name == "gpu" or device is not None:
        _require_gpu(number)

    if route is not None:
        check(lapwing.lapwing_set_route(_ROUTES.index(route)))
    if device is not None:
        check(lapwing.lapwing_set_device(number))
    check(lapwing.lapwing_enable())
    if record != _recording.is_on:
        _recording.switch(record)
    if route_name == "auto":
        _say_once_if_no_gpu()


def disable() -> None:
    """Gives every call back to its own library. report() keeps what was recorded."""
    check(library().lapwing_disable())
    _recording.switch(False)


def report(*, reset: bool = False) -> Report:
    """Where the time has gone since enable(). With `reset`, the next report starts from now."""
    if not _recording.exists:
        raise Error("nothing has been recorded; call lapwing.enable() first, without record=False")
    found = Report(**fields_from(library().lapwing_report_json(), Report))
    if reset and _recording.is_on:
        _recording.switch(True)
    return found


def _gpu_number(device: int) -> int:
    if isinstance(device, bool) or not hasattr(device, "__index__"):
        raise TypeError(f"device is {device!r}, but must be a GPU's number")
    if device < 0:
        raise ValueError(f"device is {device}, but GPUs are numbered from 0")
    return operator.index(device)


def _require_gpu(number: int) -> None:
    count = library().lapwing_device_count()
    if count == 0:
        raise Error("a GPU was asked for, but " + last_error().partition(": ")[2])
    if number >= count:
        raise ValueError(f"device is {number}, but the last GPU is number {count - 1}")


@cache
def _say_once_if_no_gpu() -> None:
    """The library itself tells of a failure that shows only when the GPU starts."""
    if cause := decoded(library().lapwing_why_no_gpu()):
        # Not through `warnings`, which a test suite may have turned into errors.
        logging.getLogger("lapwing").warning("lapwing: calls stay on the CPU, since %s", cause)
