"""LAPACK on the GPU, for NumPy, SciPy and whatever else the process has loaded.

>>> import lapwing
>>> lapwing.enable()
>>> x = numpy.linalg.solve(a, b)
>>> lapwing.report()
"""

from ._info import Info, info
from ._keep import Kept, keep
from ._library import Error
from ._report import Report
from ._switch import disable, enable, report

__version__ = "0.1.0"
__all__ = ["Error", "Info", "Kept", "Report", "disable", "enable", "info", "keep", "report"]
