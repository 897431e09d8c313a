"""A kept array follows the writes of routines that Lapwing does not run."""

import pytest
from launcher import LAPWING, PROGRAMS, execute, run
from plugins import shared

KEEPER = PROGRAMS / "kept_writes"
WRITERS = ["dsytri_rook", "dscal", "daxpy", "dcopy", "dger", "dlaswp", "dlarnv", "dgemm"]
WRITERS += [
    f"cblas_{name}" for name in ["dscal", "zdscal", "zaxpy", "dcopy", "dger", "zher", "dsyrk"]
]
SCALE = """void dscal_(const int*, const double*, double*, const int*);
void scale(double* x) { dscal_(&(int){9}, &(double){3}, x, &(int){1}); }"""


def with_c_api(*command, **variables):
    return execute(*command, LAPWING_ROUTE="gpu", **variables)


def with_drop_in(*command, **variables):
    return execute(LAPWING, "run", "--route", "gpu", "--", *command, **variables)


every_way = pytest.mark.parametrize("launch", [with_c_api, with_drop_in, run])


@every_way
@pytest.mark.parametrize("binding", ["", "1"])
def test_follows_every_write(launch, binding):
    assert launch(KEEPER, *WRITERS, LD_BIND_NOW=binding).err.startswith("\n".join(WRITERS))


@every_way
def test_inner_calls_do_not_use_the_image(launch, reference_lapack):
    assert launch(KEEPER, "dsytri_rook", "dscal", LD_LIBRARY_PATH=reference_lapack).status == 0


@every_way
def test_reading_costs_no_upload(launch):
    assert launch(KEEPER, "read", "dscal", "read").status == 0


@every_way
@pytest.mark.parametrize("flags", [[], ["-Wl,-z,now"], ["-nostartfiles"]])
def test_follows_a_plugin_that_is_loaded_later(launch, flags, tmp_path):
    plugin = shared(tmp_path / "plugin.so", SCALE, "-lblas", *flags)
    assert launch(KEEPER, plugin, plugin).err.startswith(f"{plugin}\n{plugin}\n")


@pytest.mark.parametrize(("launch", "calls"), [(with_c_api, 0), (with_drop_in, 3), (run, 3)])
def test_level_2_reaches_the_gpu_through_the_drop_in_alone(launch, calls):
    outcome = launch(KEEPER, "multiply", "dger", "jump", "multiply")
    assert outcome.out == f"{calls} on the GPU\n" * 2


def test_the_report_still_counts_the_writes():
    assert "\ndscal " in run(KEEPER, "dscal").err
