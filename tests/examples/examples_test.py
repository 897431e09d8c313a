"""Builds programs against an installed tree, which has been moved, and runs them."""

import os
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parents[1] / "docs" / "examples"
CC, CXX, FC, CMAKE = (os.environ[name] for name in ("CC", "CXX", "FC", "CMAKE"))
CUDA_HEADERS = os.environ.get("CUDA_HEADERS")
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]
SOLUTION = "x = 1.000 2.000 3.000\n"

# How scikit-cuda finds and uses the library.
CTYPES_PROGRAM = """
import ctypes
cula = ctypes.CDLL("libcula_lapack_basic.so")
cula.culaGetStatusString.restype = ctypes.c_char_p
assert all(cula.culaGetStatusString(status) for status in range(1, 14))
assert cula.culaShutdown() == 0 and cula.culaDeviceMalloc and cula.culaDeviceSgemm
a = ctypes.c_double(9)
assert cula.culaInitialize() == 0
assert cula.culaDpotrf(ctypes.c_char(b"l"), 1, ctypes.byref(a), 1) == 0
print(round(a.value, 9))
"""
MAKEFILE = """\
include $(CULA_ROOT)/examples/common/common.mk

INCLUDES = -I${CULA_INC_PATH}
LIBS = -lcula_core -lcula_lapack

build64:
\t${CC} -o from_c $(SOURCES)/cula.c $(CFLAGS) $(INCLUDES) $(LIBPATH64) $(LIBS)
\t${FC} -o from_fortran $(SOURCES)/relink.f -L${CULA_LIB_PATH_64} -lcula_lapack_link
"""


class Examples(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.prefix = cls.folder / "moved"
        cls.cula_root = cls.prefix / "share" / "lapwing" / "cula"
        cls.execute(CMAKE, "--install", os.environ["LAPWING_TREE"], "--prefix", "installed")
        (cls.folder / "installed").rename(cls.prefix)

    @classmethod
    def execute(cls, *command, **variables):
        environment = os.environ | {name: str(value) for name, value in variables.items()}
        done = subprocess.run(
            command, cwd=cls.folder, env=environment, capture_output=True, text=True, check=False
        )
        if done.returncode != 0:
            raise AssertionError(f"{shlex.join(map(str, command))}\n{done.stdout}{done.stderr}")
        return done

    def flags(self, package):
        folder = self.prefix / os.environ["LAPWING_LIBDIR"] / "pkgconfig"
        query = self.execute("pkg-config", "--cflags", "--libs", package, PKG_CONFIG_PATH=folder)
        return shlex.split(query.stdout)

    def output_on_gpu(self, *command):
        libraries = {"LD_LIBRARY_PATH": self.cula_root / "lib64"} if self.uses_cula_root else {}
        done = self.execute(*command, LAPWING_LOG="calls", **libraries)
        self.assertRegex(done.stderr, r"GPU \d")
        return done.stdout

    def setUp(self):
        self.uses_cula_root = False

    def cula_flags(self, *libraries):
        self.uses_cula_root = True
        return [f"-I{self.cula_root}/include", f"-L{self.cula_root}/lib64", *libraries]

    def check(self, compiler, source, *flags, expected=SOLUTION):
        self.execute(compiler, EXAMPLES / source, "-o", "program", *flags)
        self.assertEqual(self.output_on_gpu("./program"), expected)

    def test_c(self):
        self.check(CC, "solve.c", "-std=c99", *STRICT, *self.flags("lapwing"))

    def test_cpp(self):
        flags = ["-std=c++11", *STRICT, *self.flags("lapwing")]
        self.check(CXX, "eigenvalues.cpp", *flags, expected="w = 1.000 3.000\n")

    def test_fortran_module(self):
        self.check(FC, "module.f90", *self.flags("lapwing-fortran"))

    def test_fortran_module_from_its_source(self):
        source = self.prefix / "include" / "lapwing" / "lapwing.f90"
        self.execute(FC, "-std=f2008", "-fsyntax-only", source)

    def test_relinked_fortran_77(self):
        self.check(FC, "relink.f", *self.flags("lapwing-lapack"), "-llapack")

    @unittest.skipUnless(CUDA_HEADERS, "needs the CUDA Toolkit")
    def test_device_pointers(self):
        cudart = Path(os.environ["SIMULATED_CUDART"])
        cuda = [f"-I{CUDA_HEADERS}", cudart, f"-Wl,-rpath,{cudart.parent}"]
        self.check(CC, "device.c", *self.flags("lapwing"), *cuda)

    def test_cmake_targets(self):
        build = self.folder / "consumer"
        self.execute(CMAKE, "-S", EXAMPLES, "-B", build, f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.execute(CMAKE, "--build", build, "--target", "solve", "module", "cula")
        for program in ("solve", "module", "cula"):
            self.assertEqual(self.output_on_gpu(build / program), SOLUTION)

    def test_cula(self):
        self.check(CC, "cula.c", "-std=c89", *STRICT, *self.flags("lapwing-cula"))

    def test_cula_link_names(self):
        for names in ("cula_lapack cula_core", "cula cula_fortran", "cula_lapack_basic"):
            with self.subTest(names):
                self.check(CC, "cula.c", *self.cula_flags(*(f"-l{name}" for name in names.split())))

    def test_cula_link_interface(self):
        self.check(FC, "relink.f", *self.cula_flags("-lcula_lapack_link", "-lcula_lapack"))

    def test_cula_fortran_modules(self):
        sources = [
            HERE.parent / "api" / f"cula_{name}.f90" for name in ("module_test", "externals")
        ]
        self.check(FC, *sources, *self.cula_flags("-lcula_lapack_fortran"), expected="")

    @unittest.skipUnless(CUDA_HEADERS, "needs the CUDA Toolkit")
    def test_cula_with_cuda_complex_types(self):
        source = self.folder / "complex.cpp"
        source.write_text(
            '#include "cula.hpp"\nint f(cuComplex* a) { return culaPotrf(0, 1, a, 1); }'
        )
        flags = ["-DCULA_USE_CUDA_COMPLEX", f"-I{CUDA_HEADERS}", *self.cula_flags()]
        self.execute(CXX, "-fsyntax-only", source, *flags)

    def test_cula_makefile_that_includes_common_mk(self):
        (self.folder / "Makefile").write_text(MAKEFILE)
        self.execute("make", f"CULA_ROOT={self.cula_root}", f"SOURCES={EXAMPLES}")
        self.uses_cula_root = True
        self.assertEqual(self.output_on_gpu("./from_c"), SOLUTION)
        self.assertEqual(self.output_on_gpu("./from_fortran"), SOLUTION)

    def test_cula_through_ctypes(self):
        self.uses_cula_root = True
        self.assertEqual(self.output_on_gpu(sys.executable, "-c", CTYPES_PROGRAM), "3.0\n")


if __name__ == "__main__":
    unittest.main()
