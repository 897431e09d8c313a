"""SciPy's own scipy.linalg tests fail under Lapwing only where they fail without it."""

import sys
from xml.etree import ElementTree

from launcher import execute, run

SUITE = ["--pyargs", "scipy.linalg", "-m", "not slow"]


def pytest_command(results, *selection):
    options = ["-q", "--tb=short", "-p", "no:cacheprovider", f"--junitxml={results}"]
    return [sys.executable, "-B", "-m", "pytest", *options, *selection]


def read(results):
    """The number of tests, and the first line of each failure by class and name."""
    cases = list(ElementTree.parse(results).iter("testcase"))
    failures = {
        (case.get("classname"), case.get("name")): fault.get("message", "").strip()[:200]
        for case in cases
        for fault in [*case.iter("failure"), *case.iter("error")]
    }
    return len(cases), failures


def expects_destruction(name, why):
    """Where LAPACK may destroy a matrix, Lapwing leaves it whole, and these demand a change."""
    return name.startswith("test_overwrite") and why.startswith("assert np.True_ != True")


def test_scipy_linalg(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outcome = run(*pytest_command("with.xml", *SUITE), check=False)
    assert outcome.status in (0, 1), outcome.out[-3000:] + outcome.err[-3000:]
    count, failures = read("with.xml")
    print(f"{count} tests, {outcome.gpu.total()} GPU calls, {outcome.cpu.total()} CPU calls")
    assert count > 3000
    assert outcome.gpu.total() > 10000
    failures = {
        test: why for test, why in failures.items() if not expects_destruction(test[1], why)
    }
    if failures:
        names = " or ".join({name.partition("[")[0] for _, name in failures})
        execute(*pytest_command("without.xml", *SUITE, "-k", names), check=False)
        expected = read("without.xml")[1]
        new = [f"{test}: {why}" for test, why in failures.items() if test not in expected]
        assert not new, "\n".join(new)
