"""What `./build.sh wheel` and `package` left in LAPWING_DIST, installed outside the checkout.

`./build.sh dist-test` runs this, with the simulated device in LAPWING_DEVICE_MODULE. It also tests
the conda packages, if they have been built.
"""

import json
import os
import re
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from commands import CHECKOUT, HERE, SOLUTION, run

DIST = Path(os.environ["LAPWING_DIST"])
OLD_GLIBC = next(DIST.parent.glob("baseline-*/*/sysroot/lib64"), None)
CONDA_CHANNEL = DIST.parent / "conda"
SOLVE = """import numpy as np, lapwing
lapwing.enable(route="gpu")
a = np.random.default_rng(0).standard_normal((60, 60))
assert np.allclose(a @ np.linalg.solve(a, a[0]), a[0])
assert any(row["name"] == "dgesv" and row["gpu_calls"] for row in lapwing.report().routines)
"""

needs_old_glibc = pytest.mark.skipif(not OLD_GLIBC, reason="the build had no conda to fetch it")


def only(pattern):
    (path,) = DIST.glob(pattern)
    return path


def binaries(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]
    return [path for path in files if path.read_bytes()[:4] == b"\x7fELF"]


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", folder)
    requirements = HERE / "requirements.txt"
    run(folder / "bin/pip", "install", "--no-compile", only("*.whl"), "-r", requirements)
    return folder


@pytest.fixture(scope="module")
def wheel(venv):
    return Path(run(venv / "bin/lapwing", "--prefix").strip())


@pytest.fixture(scope="module")
def tarball(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tarball")
    run("tar", "-xf", only("*.tar.gz"), "-C", folder, "--strip-components=1")
    return folder


@pytest.fixture(scope="module")
def deb(tmp_path_factory):
    folder = tmp_path_factory.mktemp("deb")
    run("dpkg-deb", "--extract", only("*.deb"), folder)
    return folder / "usr"


@pytest.mark.parametrize("package", ["wheel", "tarball", "deb"])
def test_glibc_ends_the_threads_own_objects(package, request):
    """Otherwise an exit would not wait for a GPU that is starting."""
    runtime = next(request.getfixturevalue(package).rglob("liblapwing_runtime.so.*"))
    assert "__cxa_thread_atexit_impl" in run("nm", "-D", "--undefined-only", runtime)


def test_the_wheel_is_small_typed_and_for_every_python():
    assert "-py3-none-manylinux_" in only("*.whl").name
    assert only("*.whl").stat().st_size < 40e6
    files = zipfile.ZipFile(only("*.whl")).infolist()
    assert "lapwing/py.typed" in [file.filename for file in files]
    large = [file.CRC for file in files if file.file_size > 100e3]
    assert len(large) == len(set(large)), "a link has become a copy"


def test_numpy_alone_needs_no_other_lapack(venv):
    script = f"""{SOLVE}
values, vectors = np.linalg.eig(a)
assert np.allclose(a @ vectors, vectors * values)
values, vectors = np.linalg.eigh(gram := a @ a.T)
assert np.allclose(gram @ vectors, vectors * values)
assert np.allclose(np.linalg.svd(a)[1] ** 2, values[::-1])
assert np.allclose(abs(np.linalg.qr(a.T)[1]), abs(np.linalg.cholesky(gram).T))
assert np.allclose(a @ np.linalg.lstsq(a, a[0])[0], a[0])
assert "libscipy_openblas64_" in lapwing.info().cpu_library["path"]
print(*sorted(row["name"] for row in lapwing.report().routines if row["gpu_calls"]))
assert "/libopenblas" not in open("/proc/self/maps").read()"""
    (wide,) = venv.glob("lib/*/site-packages/numpy.libs/libscipy_openblas64_*")
    on_gpu = run(venv / "bin/python", "-c", script, LAPWING_CPU_LAPACK=wide).split()
    assert {"dgeev", "dgelsd", "dgeqrf", "dgesdd", "dgesv", "dpotrf", "dsyevd"} <= set(on_gpu)


def test_scikit_learn_is_taken_over(venv):
    script = f"""{SOLVE}
from sklearn.decomposition import PCA
variance = PCA(svd_solver="full").fit(a).explained_variance_
assert np.isclose(variance.sum(), a.var(0, ddof=1).sum())
assert any(row["name"] == "dgesdd" and row["gpu_calls"] for row in lapwing.report().routines)"""
    run(venv / "bin/python", "-c", script)


def test_the_command_runs_an_unchanged_script(venv):
    script = "import numpy as np; np.linalg.inv(np.eye(9))"
    words = ["run", "--route=gpu", "--report", "--", venv / "bin/python", "-c", script]
    assert re.search(r"\ndgesv +1 ", run(venv / "bin/lapwing", *words))


def test_a_notebook_shows_tables_and_a_bar(venv, tmp_path):
    text = (CHECKOUT / "docs/examples/notebook.ipynb").read_text()
    notebook = tmp_path / "notebook.ipynb"
    notebook.write_text(text.replace("n = 8000", "n = 100"))
    run(venv / "bin/jupyter-execute", "--inplace", notebook, LAPWING_ROUTE="gpu", HOME=tmp_path)
    cells = json.loads(notebook.read_text())["cells"]
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    info, report = ("".join(output["data"]["text/html"]) for output in outputs)
    assert ">GPU 0</td>" in info
    assert re.search(r">dgesv</td><td[^>]*>1<", report)
    assert re.search(r">dgetrs</td><td[^>]*>20<", report)
    assert 'title="computing on the GPU' in report


def test_the_wheel_serves_pkg_config_and_cmake(wheel, tmp_path):
    search = {"PKG_CONFIG_PATH": wheel / "lib/pkgconfig"}
    sources = {
        "lapwing": HERE / "consumer/solve.c",
        "lapwing-cula": CHECKOUT / "docs/examples/cula.c",
    }
    for package, source in sources.items():
        flags = run("pkg-config", "--cflags", "--libs", package, **search).split()
        run("cc", source, "-o", tmp_path / package, *flags)
    assert run(tmp_path / "lapwing") == SOLUTION
    assert run(tmp_path / "lapwing-cula") == "x = 1.000 2.000 3.000\n"
    run("cmake", "-S", HERE / "consumer", "-B", tmp_path, f"-DCMAKE_PREFIX_PATH={wheel}")
    run("cmake", "--build", tmp_path)
    assert run(tmp_path / "solve_c") == run(tmp_path / "solve_fortran") == SOLUTION


@pytest.mark.parametrize("place", ["beside", "elsewhere", "loaded"])
def test_cublas_comes_from_nvidias_wheel_or_the_process(venv, wheel, tmp_path, place):
    """A driver that only starts is enough for the CUDA module to be loaded."""
    module = wheel / "lib/lapwing/liblapwing_cuda.so"
    if not module.exists():
        pytest.skip("needs the CUDA Toolkit")
    toolkit = (
        Path(shutil.which("nvcc") or "/usr/local/cuda/bin/nvcc").resolve().parents[1] / "lib64"
    )
    (major,) = re.findall(r"\[libcublas\.so\.(\d+)\]", run("readelf", "-d", module))
    name = f"libcublas.so.{major}"
    folders = {
        "beside": wheel.parent / f"nvidia/cu{major}/lib",
        "elsewhere": tmp_path / "site/nvidia/cublas/lib",
        "loaded": tmp_path / "torch/lib",
    }
    for folder in (folders["beside"], folders[place]):
        if not folder.exists():
            folder.mkdir(parents=True)
            shutil.copy(toolkit / name, folder)
            (folder / f"libcublasLt.so.{major}").symlink_to(toolkit / f"libcublasLt.so.{major}")
    (tmp_path / "driver.c").write_text("int cuInit(unsigned flags) { return 0; }")
    run("cc", "-shared", tmp_path / "driver.c", "-o", tmp_path / "libcuda.so.1")
    first = f"ctypes.CDLL('{folders[place] / name}')" if place == "loaded" else ""
    # As for a C program, nothing but the module's own search path leads to the first.
    unset = {"LAPWING_CUDA_PATH": ""} if place == "beside" else {}
    script = (
        f"import ctypes, lapwing\n{first}\nlapwing.info()\nprint(open('/proc/self/maps').read())"
    )
    variables = {"LAPWING_DEVICE_MODULE": "", "LD_LIBRARY_PATH": tmp_path, **unset}
    maps = run(venv / "bin/python", "-c", script, PYTHONPATH=tmp_path / "site", **variables)
    assert str(module) in maps
    assert set(re.findall(r"/\S*/libcublas\.so\S*", maps)) == {str(folders[place] / name)}


@needs_old_glibc
@pytest.mark.parametrize("package", ["wheel", "tarball", "deb"])
def test_runs_on_the_old_glibc(package, request, venv, tmp_path):
    prefix = request.getfixturevalue(package)
    for binary in binaries(prefix):
        dynamic = run("readelf", "--dynamic", "--version-info", binary)
        assert max(map(int, re.findall(r"GLIBC_2\.(\d+)", dynamic))) <= 28, binary
        assert not re.search(r"libstdc\+\+|GLIBCXX", dynamic), binary
        assert str(CHECKOUT) not in dynamic, binary

    # SciPy's OpenBLAS is the one CPU library at hand that is built for so old a system.
    (lapack,) = venv.glob("lib/*/site-packages/scipy.libs/libscipy_openblas-*")
    libgcc = OLD_GLIBC.parents[2] / "lib"
    folders = f"{OLD_GLIBC}:{libgcc}"

    def run_old(*command, **variables):
        loader = [OLD_GLIBC / "ld-2.28.so", "--library-path", folders]
        return run(*loader, *command, LAPWING_CPU_LAPACK=lapack, **variables)

    program, system = tmp_path / "solve", OLD_GLIBC.parent
    flags = [f"--sysroot={system}", f"-B{system}/usr/lib64", f"-L{system}/usr/lib64", f"-L{libgcc}"]
    flags += [f"-I{prefix}/include", f"-L{prefix}/lib", f"-Wl,-rpath,{prefix}/lib", "-llapwing"]
    run("cc", HERE / "consumer/solve.c", "-o", program, *flags, f"-Wl,-rpath-link,{folders}")
    assert run_old(program, LAPWING_ROUTE="gpu") == SOLUTION
    assert run_old(program, LAPWING_DEVICE_MODULE="") == SOLUTION
    assert "GPU 0" in run_old(prefix / "bin/lapwing", "info")
    for module in prefix.glob("lib/lapwing/liblapwing_cuda.so"):
        said = run_old(prefix / "bin/lapwing", "info", LAPWING_DEVICE_MODULE=module)
        assert "CPU library" in said and "did not load" not in said


@needs_old_glibc
def test_the_packages_say_that_they_need_no_newer_glibc():
    assert "manylinux_2_28_" in only("*.whl").name
    assert "libc6 (>= 2.28)" in run("dpkg-deb", "--field", only("*.deb"), "Depends")


@pytest.mark.skipif(not CONDA_CHANNEL.exists(), reason="needs the conda packages, in build/conda")
@pytest.mark.parametrize(("blas", "library"), [("openblas", "libopenblas"), ("mkl", "libmkl")])
def test_conda(blas, library, tmp_path):
    conda = next(filter(None, map(shutil.which, ["micromamba", "mamba", "conda"])))
    prefix, program = tmp_path / "environment", tmp_path / "solve"
    channels = ["--override-channels", "-c", CONDA_CHANNEL, "-c", "conda-forge"]
    run(conda, "create", "-y", "-p", prefix, *channels, "lapwing", "scipy", f"libblas=*=*{blas}")
    script = f"""{SOLVE}
from scipy import linalg
values, vectors = linalg.eigh(gram := a @ a.T)
assert np.allclose(gram @ vectors, vectors * values)
print(*(row["name"] for row in lapwing.report().routines if row["gpu_calls"]))"""
    assert {"dsyrk", "dsyevr"} <= set(run(prefix / "bin/python", "-c", script).split())

    # The system's OpenBLAS must not displace the environment's choice.
    (found,) = re.findall(r"CPU library +(\S+)", run(prefix / "bin/lapwing", "info"))
    assert str(Path(found).resolve()).startswith(f"{prefix}/lib/{library}")
    search = {"PKG_CONFIG_PATH": prefix / "lib/pkgconfig"}
    flags = run("pkg-config", "--cflags", "--libs", "lapwing", **search).split()
    run("cc", HERE / "consumer/solve.c", "-o", program, *flags)
    assert run(program, LAPWING_ROUTE="gpu") == run(program, LAPWING_ROUTE="cpu") == SOLUTION
    needs = run("ldd", prefix / "lib/lapwing/liblapwing_cuda.so")
    assert re.search(rf"libcublas\.so\S* => {prefix}/", needs)


@pytest.mark.skipif("LAPWING_TEST_GIT_URL" not in os.environ, reason="needs LAPWING_TEST_GIT_URL")
def test_pip_builds_the_latest_commit_from_a_git_url(tmp_path):
    run(sys.executable, "-m", "venv", tmp_path)
    definitions = ["LAPWING_CUDA=OFF", "LAPWING_PRECISIONS=sd", "CMAKE_CXX_FLAGS_RELEASE=-O0"]
    quickly = ";".join(f"-D{word}" for word in [*definitions, "CMAKE_UNITY_BUILD=ON"])
    url = f"git+{CHECKOUT.as_uri()}"
    run(tmp_path / "bin/pip", "install", "--no-compile", url, "numpy", SKBUILD_CMAKE_ARGS=quickly)
    run(tmp_path / "bin/python", "-c", SOLVE)
    assert run(tmp_path / "bin/lapwing", "--prefix").startswith(str(tmp_path))
