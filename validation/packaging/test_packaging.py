"""C and Fortran programs outside the checkout solve a system, however they obtained Lapwing."""

import os
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from commands import CHECKOUT, HERE, SOLUTION, run

TREE = Path(os.environ["LAPWING_TREE"])


class Consumer(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.project = shutil.copytree(HERE / "consumer", cls.folder / "consumer")

    def solve_with_cmake(self, *definitions):
        build = self.folder / self.id()
        run("cmake", "-S", self.project, "-B", build, "-G", "Ninja", *definitions)
        run("ninja", "-C", build, "-j", len(os.sched_getaffinity(0)), "solve_c", "solve_fortran")
        self.assertEqual(run(build / "solve_c"), SOLUTION)
        self.assertEqual(run(build / "solve_fortran"), SOLUTION)


class Packages(Consumer):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        run("cpack", "--config", TREE / "CPackConfig.cmake", "-B", cls.folder, "-G", "TGZ")
        cls.prefix = cls.folder / "unpacked"
        cls.prefix.mkdir()
        run("tar", "-xf", *cls.folder.glob("*.tar.gz"), "-C", cls.prefix, "--strip-components=1")

    def solve_with_pkg_config(self, prefix, compiler, source, package):
        (search,) = prefix.glob("**/pkgconfig")
        flags = run("pkg-config", "--cflags", "--libs", package, PKG_CONFIG_PATH=search).split()
        program = self.folder / "solve"
        run(compiler, self.project / source, "-o", program, *flags)
        self.assertEqual(run(program), SOLUTION)
        return program

    def test_the_tarball_serves_cmake(self):
        self.solve_with_cmake(f"-DCMAKE_PREFIX_PATH={self.prefix}")

    @unittest.skipUnless(shutil.which("dpkg-deb"), "needs dpkg")
    def test_the_deb_serves_pkg_config_and_does_not_depend_on_cuda(self):
        run("cpack", "--config", TREE / "CPackConfig.cmake", "-B", self.folder, "-G", "DEB")
        (package,) = self.folder.glob("*.deb")
        self.assertNotRegex(run("dpkg-deb", "--field", package, "Depends"), "cuda|cublas|nvidia")
        run("dpkg-deb", "--extract", package, self.folder / "root")
        self.solve_with_pkg_config(self.folder / "root/usr", "cc", "solve.c", "lapwing")
        self.solve_with_pkg_config(
            self.folder / "root/usr", "gfortran", "solve.f90", "lapwing-fortran"
        )

    def test_the_modulefile_serves_c_python_and_cula(self):
        # As a site does, which keeps its modulefiles in one place.
        modules = self.folder / "modules"
        (modules / "lapwing").mkdir(parents=True)
        (modulefile,) = self.prefix.glob("share/modulefiles/lapwing/*")
        (modules / "lapwing" / modulefile.name).symlink_to(modulefile)
        for folder in (modules, modulefile.parents[1]):
            script = f"""set -e; cd {self.folder}
            . /usr/share/lmod/lmod/init/bash
            module use {folder}
            module load lapwing
            lapwing --prefix
            python3 -B -m lapwing --prefix
            cc consumer/solve.c -llapwing -o solve && ./solve
            ls "$CULA_INC_PATH/cula.h" "$CULA_LIB_PATH_64/libcula.so" >/dev/null
            module unload lapwing
            module unuse {folder}
            env | grep -c {self.prefix} || true"""
            said = run("bash", "-c", script, LMOD_IGNORE_CACHE=1)
            self.assertEqual(said, 2 * f"{self.prefix}\n" + SOLUTION + "0\n")

    def test_only_the_cuda_module_needs_cuda_and_nothing_needs_the_build_tree(self):
        files = [path for path in self.prefix.rglob("*") if path.is_file()]
        binaries = [path for path in files if path.read_bytes()[:4] == b"\x7fELF"]
        self.assertLessEqual(
            {"lapwing", "liblapwing.so", "liblapwing_lapack.so"}, {p.name for p in binaries}
        )
        for path in binaries:
            self.assertNotRegex(path.name, "simulator|test")
            dynamic = run("readelf", "-d", path)
            self.assertNotIn(str(TREE), dynamic)
            self.assertNotIn("not found", run("ldd", path))
            if path.name != "liblapwing_cuda.so":
                self.assertFalse(re.search(r"\[lib(cuda|cublas|cusolver|nv)", dynamic), path)

    def test_a_machine_with_no_cuda_solves_on_the_cpu_and_says_why(self):
        prefix = shutil.copytree(self.prefix, self.folder / "without_cuda", symlinks=True)
        for module in prefix.rglob("liblapwing_cuda.so"):
            module.unlink()
        program = self.solve_with_pkg_config(prefix, "cc", "solve.c", "lapwing")
        self.assertRegex(run(program, status=1, LAPWING_ROUTE="gpu"), "dgesv.*CUDA")


@unittest.skipUnless((CHECKOUT / ".git").exists(), "needs a git checkout")
class Fetched(Consumer):
    def test_fetch_content_builds_the_latest_commit(self):
        commit = run("git", "-C", CHECKOUT, "rev-parse", "HEAD").strip()
        source = [f"-DLAPWING_URL={CHECKOUT.as_uri()}", f"-DLAPWING_TAG={commit}"]
        quickly = ["-DLAPWING_CUDA=OFF", "-DLAPWING_PRECISIONS=sd", "-DCMAKE_UNITY_BUILD=ON"]
        self.solve_with_cmake(*source, *quickly)


if __name__ == "__main__":
    unittest.main()
