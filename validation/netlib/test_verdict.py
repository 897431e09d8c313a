"""Each way in which a run can go wrong is noticed."""

import unittest

from paths import routines_by_path, runs_in
from verdict import judge

OUTPUT = """\
 DGE routines passed the tests of the error exits
 All tests for DGE routines passed the threshold (   3653 tests run)
 End of tests
"""
SUMMARY = """\
lapwing: summary of process 7
routine    GPU calls   seconds  CPU calls   seconds  why on the CPU
dgetrf            12     0.100          0     0.000
dlange             0     0.000         40     0.001  no GPU route (40)
"""


class Paths(unittest.TestCase):
    def test_every_routine_that_names_a_path_is_demanded_by_a_run(self):
        listed = {(path, name) for path, names in routines_by_path().items() for name in names}
        runs = [run for precision in "sdcz" for run in runs_in(precision)]
        self.assertEqual(listed, {(run.path, name) for run in runs for name in run.routines})


class Judge(unittest.TestCase):
    def test_passes_a_clean_run(self):
        verdict = judge(OUTPUT, SUMMARY, ["dgetrf"])
        self.assertEqual((verdict.faults, verdict.tests), ([], 3653))
        self.assertEqual(verdict.gpu_calls, {"dgetrf": 12, "dlange": 0})

    def test_notices_the_testers_complaints(self):
        for line in [
            " DGE:      2 out of   3653 tests failed to pass the threshold",
            " *** Illegal value of parameter number  4 not detected by DGETRF ***",
            " *** Error code from DGETRF=    3",
            " *** XERBLA was called from DGESV with INFO = 2 instead of 1 ***",
            " DDRVEV: DGEEV1 returned INFO=     2.",
            " ******* FATAL ERROR - COMPUTED RESULT IS LESS THAN HALF ACCURATE *******",
        ]:
            self.assertEqual(judge(OUTPUT + line, SUMMARY, []).faults, [line.strip()])

    def test_notices_a_tester_that_stopped_or_did_nothing(self):
        self.assertTrue(judge(OUTPUT.replace("End of tests", ""), SUMMARY, []).faults)
        self.assertTrue(judge(" End of tests", SUMMARY, []).faults)

    def test_notices_work_that_missed_the_gpu(self):
        self.assertTrue(judge(OUTPUT, "", ["dgetrf"]).faults)
        self.assertTrue(judge(OUTPUT, SUMMARY, ["dlange"]).faults)
        self.assertTrue(judge(OUTPUT, SUMMARY.replace("no GPU route", "GPU failed"), []).faults)

    def test_lets_only_some_calls_be_handed_over(self):
        def faults(name: str, count: int) -> list[str]:
            row = f"{name} 40 0.100 {count} 0.001  more accurate there ({count})\n"
            return judge(OUTPUT, SUMMARY + row, [name]).faults

        self.assertFalse(faults("dsyev", 2))
        self.assertTrue(faults("dsyev", 3))
        self.assertFalse(faults("dsteqr", 120))
        self.assertTrue(faults("dsteqr", 121))
