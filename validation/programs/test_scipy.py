"""SciPy's own linalg and trust-region tests fail under Lapwing only where they fail without it."""

import sys
from xml.etree import ElementTree

import pytest
from launcher import execute, run

TRUST_REGION = [
    "scipy.optimize.tests.test_trustregion",
    "scipy.optimize.tests.test_trustregion_exact",
    "scipy.optimize.tests.test_trustregion_krylov",
]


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
    return name.startswith("test_overwrite") and "assert np.True_ != True" in why[:45]


def expects_netlibs_signs(name):
    """The signs follow from the order of the rotations. test_gejsv_example checks all else."""
    return name.startswith("test_gejsv_NAG")


def test_gejsv_example():
    script = """import numpy as np
from scipy.linalg.lapack import dgejsv
from scipy.linalg.tests.test_lapack import test_gejsv_NAG
[(a, values, left, right)] = test_gejsv_NAG.pytestmark[0].args[1]
sva, u, v, _, _, info = dgejsv(a)
assert info == 0
signs = np.sign((u * left).sum(axis=0))
for ours, expected in (sva, values), (u * signs, left), (v * signs, right):
    np.testing.assert_allclose(ours, expected, atol=1e-4)"""
    assert run(sys.executable, "-B", "-c", script).gpu["dgejsv"] == 1


@pytest.mark.parametrize(
    ("modules", "fewest_tests", "fewest_calls"),
    [(["scipy.linalg"], 3000, 10000), (TRUST_REGION, 20, 500)],
    ids=["linalg", "trust_region"],
)
def test_scipy(tmp_path, monkeypatch, modules, fewest_tests, fewest_calls):
    suite = ["--pyargs", *modules, "-m", "not slow"]
    monkeypatch.chdir(tmp_path)
    outcome = run(*pytest_command("with.xml", *suite), check=False)
    assert outcome.status in (0, 1), outcome.out[-3000:] + outcome.err[-3000:]
    count, failures = read("with.xml")
    print(f"{count} tests, {outcome.gpu.total()} GPU calls, {outcome.cpu.total()} CPU calls")
    assert count > fewest_tests
    assert outcome.gpu.total() > fewest_calls
    failures = {
        test: why
        for test, why in failures.items()
        if not expects_destruction(test[1], why) and not expects_netlibs_signs(test[1])
    }
    if failures:
        names = " or ".join({name.partition("[")[0] for _, name in failures})
        execute(*pytest_command("without.xml", *suite, "-k", names), check=False)
        expected = read("without.xml")[1]
        new = [f"{test}: {why}" for test, why in failures.items() if test not in expected]
        assert not new, "\n".join(new)
