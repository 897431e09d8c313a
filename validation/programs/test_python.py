"""`import lapwing`, each time in a new interpreter."""

import signal
import sys
import textwrap

import pytest
from launcher import DROP_IN, LAPWING, SIMULATED, TREE, execute

PACKAGE = DROP_IN.parent / "lapwing" / "python"
NO_GPU = {"LAPWING_DEVICE_MODULE": "", "CUDA_VISIBLE_DEVICES": ""}
PRELUDE = """import lapwing, numpy as np
a = np.random.default_rng(0).standard_normal((40, 40))
def solve():
    assert np.allclose(a @ np.linalg.solve(a, a[0]), a[0])
def on_gpu():
    rows = lapwing.report(reset=True).routines
    return {row["name"]: row["gpu_calls"] for row in rows if row["gpu_calls"]}
"""


def python(script, interpreter=sys.executable, **variables):
    source = PRELUDE + textwrap.dedent(script)
    return execute(interpreter, "-B", "-c", source, PYTHONPATH=PACKAGE, **variables)


@pytest.mark.parametrize("source", ["system", "wheels"])
def test_takes_over_modules_imported_before_and_after(source, request):
    script = """
    lapwing.enable(route="gpu")
    solve()
    lapwing.enable()
    assert on_gpu() == {"dgesv": 1}
    from scipy.linalg import lapack
    on_gpu()
    assert np.allclose(lapack.dpotrf(4 * np.eye(9))[0], 2 * np.eye(9))
    lapwing.disable()
    solve()
    assert on_gpu() == on_gpu() == {"dpotrf": 1}
    lapwing.enable()
    solve()
    assert on_gpu() == {"dgesv": 1}
    """
    python(
        script, request.getfixturevalue("wheel_python") if source == "wheels" else sys.executable
    )


def test_switches_while_other_threads_compute():
    python("""
    import concurrent.futures
    with concurrent.futures.ThreadPoolExecutor(3) as pool:
        solves = [pool.submit(solve) for _ in range(300)]
        for awaited in solves[::30]:
            lapwing.enable(route="gpu")
            awaited.result()
            lapwing.report(reset=True)
            lapwing.disable()
    for done in solves:
        done.result()
    """)


def test_without_a_record_calls_are_still_taken():
    script = """
    lapwing.enable(route="gpu", record=False)
    solve()
    try:
        lapwing.report()
    except lapwing.Error as error:
        print(error)
    """
    outcome = python(script, LAPWING_LOG="summary")
    assert outcome.gpu == {"dgesv": 1}
    assert "nothing has been recorded" in outcome.out


def test_reports_are_data_and_tables():
    python(r"""
    import dataclasses, re, xml.etree.ElementTree as xml
    lapwing.enable(route="gpu")
    solve()
    report, info = lapwing.report(), lapwing.info()
    def cells(shown):
        return [cell.text for cell in xml.fromstring(f"<p>{shown._repr_html_()}</p>").iter("td")]
    assert cells(report)[:2] == ["dgesv", "1"] and "dgemv" in cells(report)
    assert info.cpu_library["path"] in cells(info) and info.gpus[0]["name"] in repr(info)
    widths = re.findall(r"width:([\d.]+)%", report._repr_html_())
    assert len(widths) == 6 and abs(sum(map(float, widths)) - 100) < 0.1
    assert re.match(r"\[G+[TSCN.]*\]\n", repr(report)) and repr(report).index("]") == 61
    assert re.search(r"^dgesv +1 ", repr(report), re.MULTILINE)
    assert "no GPU: <b>&" in cells(dataclasses.replace(info, using_gpu=None, why_no_gpu="<b>&"))
    """)


def test_a_kept_array_serves_products_and_refuses_writes():
    python("""
    lapwing.enable(route="gpu")
    x, view = a[0].copy(), a[:]
    with lapwing.keep(a) as kept:
        assert np.allclose(a @ x, (a * x).sum(1)) and on_gpu() == {"dgemv": 1}
        assert not a.flags.writeable
        view[3, 3] = 77
        kept.changed()
        assert np.allclose(a @ x, (a * x).sum(1)) and on_gpu() == {"dgemv": 1}
    a[3, 3] = 5
    assert np.allclose(a @ x, (a * x).sum(1)) and not on_gpu()
    try:
        with lapwing.keep(a):
            raise KeyError
    except KeyError:
        with lapwing.keep(a, writable=True):
            a[0, 0] = 1
    """)


def test_bad_arguments_raise_and_change_nothing():
    mistakes = {
        "lapwing.report()": "Error: nothing has been recorded",
        "lapwing.enable(route='fast')": "ValueError: route is 'fast', but must be",
        "lapwing.enable(device='0')": "TypeError: device is '0'",
        "lapwing.enable(device=-1)": "ValueError: device is -1",
        "lapwing.enable(route='cpu', device=2**32)": "ValueError: device is 4294967296, but the",
        "lapwing.enable(record='no')": "TypeError: record is 'no'",
        "with lapwing.keep([1.0]): pass": "TypeError: keep needs a NumPy array, not list",
        "with lapwing.keep(np.arange(3)): pass": "TypeError: keep needs float32",
        "with lapwing.keep(a[:0]): pass": "ValueError: the array is empty",
        "with lapwing.keep(a[::2]): pass": "ValueError: the array has gaps",
        "with lapwing.keep(lent): pass": "ValueError: the array does not own its memory",
        "with lapwing.keep(a), lapwing.keep(a[1]): pass": "ValueError: the array overlaps",
        "with lapwing.keep(a) as kept: pass\nkept.changed()": "Error: the array is no longer kept",
    }
    script = f"""
    lent = np.lib.stride_tricks.as_strided(a)
    for line in {list(mistakes)}:
        try:
            exec(line)
        except Exception as error:
            print(type(error).__name__ + ":", error)
    solve()
    assert a.flags.writeable and lent.flags.writeable and lapwing.info().route == "gpu"
    """
    outcome = python(script, LAPWING_ROUTE="gpu", LAPWING_LOG="summary")
    for said, expected in zip(outcome.out.splitlines(), mistakes.values(), strict=True):
        assert said.startswith(expected)
    assert outcome.gpu == {}


def test_a_bad_variable_raises():
    outcome = python("lapwing.enable()", check=False, LAPWING_MEMORY_LIMIT="lots")
    assert 'Error: lapwing_enable: LAPWING_MEMORY_LIMIT is "lots"' in outcome.err


@pytest.mark.parametrize("cause", [NO_GPU, {"LAPWING_DEVICE_MODULE": "/no/such/module"}])
def test_with_no_gpu_it_says_why_once_and_runs(cause):
    script = """
    lapwing.enable(), lapwing.enable()
    with lapwing.keep(a):
        solve()
    print(lapwing.info().why_no_gpu)
    lapwing.enable()
    solve()
    assert not on_gpu()
    """
    outcome = python(script, **cause)
    assert outcome.err == "lapwing: calls stay on the CPU, since " + outcome.out


def test_the_gpu_route_with_no_gpu_raises_and_does_not_abort():
    outcome = python("lapwing.enable(route='gpu'); solve()", check=False, **NO_GPU)
    assert outcome.status == 1
    assert "Error: a GPU was asked for, but " in outcome.err


def test_the_module_is_the_command():
    module = [sys.executable, "-B", "-m", "lapwing"]
    assert execute(*module, "--prefix", PYTHONPATH=PACKAGE).out == f"{TREE}\n"
    assert (
        execute(*module, "run", "sh", "-c", "exit 7", check=False, PYTHONPATH=PACKAGE).status == 7
    )
    piped = execute(*module, "run", "sh", "-c", "kill -PIPE $$", check=False, PYTHONPATH=PACKAGE)
    assert piped.status == -signal.SIGPIPE
    version = python("print('Lapwing', lapwing.__version__)").out
    assert version == execute(LAPWING, "--version").out


# Prints OpenBLAS's idle time as a power of two, and whether its threads were started anew.
SPIN = """
import ctypes, os, re, subprocess, threading
path = re.search(r"/\\S*/lib(scipy_)?openblas[^/\\s]*$", open("/proc/self/maps").read(), re.M)[0]
library = ctypes.CDLL(path)
if os.environ["BYSTANDER"]:
    threading.Thread(target=threading.Event().wait, daemon=True).start()
before = set(os.listdir("/proc/self/task"))
lapwing.enable()
is_restarted = not before <= set(os.listdir("/proc/self/task"))
listing = subprocess.run(["nm", path], capture_output=True, text=True).stdout.splitlines()
offsets = {words[2]: int(words[0], 16) for words in map(str.split, listing) if len(words) == 3}
if offsets:
    start = ctypes.cast(library.blas_thread_init, ctypes.c_void_p).value
    base = start - offsets["blas_thread_init"]
    word = ctypes.c_uint.from_address(base + offsets["thread_timeout"])
    power = word.value.bit_length() - 1
else:
    power = library.openblas_thread_timeout()
print(power, is_restarted, subprocess.getoutput("echo $OPENBLAS_THREAD_TIMEOUT"))
lapwing.disable()
assert np.allclose(np.ones((500, 500)) @ np.ones((500, 500)), 500)
"""


@pytest.mark.skipif(not SIMULATED, reason="needs Debian's stripped OpenBLAS, and nm")
@pytest.mark.parametrize(
    ("source", "variables", "expected"),
    [
        ("wheels", {"BYSTANDER": "yes"}, "22 False 22"),
        ("wheels", {"OPENBLAS_THREAD_TIMEOUT": "9"}, "9 False 9"),
        ("system", {}, "22 True 22"),
        ("system", {"BYSTANDER": "yes"}, "0 False 22"),
        ("system", {"LAPWING_ROUTE": "cpu"}, "0 False "),
    ],
)
def test_shortens_the_spin_of_a_loaded_openblas(source, variables, expected, request):
    interpreter = request.getfixturevalue("wheel_python") if source == "wheels" else sys.executable
    settings = {"OPENBLAS_NUM_THREADS": "2", "BYSTANDER": ""} | variables
    assert python(SPIN, interpreter, **settings).out == expected + "\n"
