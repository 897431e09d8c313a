import sys

import pytest
from launcher import HERE, SYSTEM_LIBRARIES, TREE, execute, require

HAS_WHEELS = (
    "import scipy.linalg; maps = open('/proc/self/maps').read(); "
    "assert 'libscipy_openblas64_' in maps"
)


@pytest.fixture(scope="session")
def wheel_python() -> str:
    """An interpreter with PyPI's NumPy and SciPy, which bring their own renamed OpenBLAS."""
    if execute(sys.executable, "-c", HAS_WHEELS, check=False).status == 0:
        return sys.executable
    python = TREE / "wheels" / "bin" / "python"
    execute(sys.executable, "-m", "venv", TREE / "wheels")
    execute(python, "-m", "pip", "install", "--no-compile", "-r", HERE / "requirements.txt")
    execute(python, "-c", HAS_WHEELS)
    return str(python)


@pytest.fixture
def reference_lapack() -> str:
    """The LD_LIBRARY_PATH that puts netlib's own libraries behind a program."""
    require((SYSTEM_LIBRARIES / "lapack" / "liblapack.so.3").exists(), "liblapack3 and libblas3")
    return f"{SYSTEM_LIBRARIES}/lapack:{SYSTEM_LIBRARIES}/blas"
