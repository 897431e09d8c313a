"""What Lapwing finds on this machine. docs/api.md describes the fields."""

from dataclasses import dataclass
from typing import TypedDict

from ._library import fields_from, library
from ._table import Table


class CpuLibrary(TypedDict):
    path: str
    configuration: str | None
    kernels: str | None
    threads: int | None


class Cuda(TypedDict):
    driver: str
    runtime: str
    cublas: str
    cusolver: str


class Gpu(TypedDict):
    number: int
    name: str
    compute_capability: int
    memory_bytes: int
    single_flops: float
    double_flops: float
    exclusive: bool


class Orders(TypedDict):
    double: int | None
    single: int | None


class Crossover(TypedDict):
    routine: str
    started: Orders
    first_call: Orders


@dataclass(frozen=True, repr=False)
class Info:
    """The facts of `lapwing info`."""

    route: str
    cpu_library: CpuLibrary | None
    why_no_cpu_library: str | None
    cuda: Cuda | None
    gpus: list[Gpu]
    using_gpu: int | None
    why_no_gpu: str | None
    link_bytes_per_second: float | None
    crossovers: list[Crossover]

    def __repr__(self) -> str:
        return "\n\n".join(table.text() for table in self._tables())

    def _repr_html_(self) -> str:
        return "".join(table.html() for table in self._tables())

    def _tables(self) -> list[Table]:
        facts = Table((), self._facts())
        if not self.crossovers:
            return [facts]
        heading = ("GPU from order", "double", "single", "first call: double", "single")
        rows = [
            (row["routine"], *_orders(row["started"]), *_orders(row["first_call"]))
            for row in self.crossovers
        ]
        return [facts, Table(heading, rows, numeric=range(1, 5))]

    def _facts(self) -> list[tuple[str, str]]:
        cpu = self.cpu_library
        rows = [("CPU library", cpu["path"] if cpu else f"none: {self.why_no_cpu_library}")]
        if cpu and cpu["configuration"]:
            rows.append(("", f"{cpu['configuration']}; threads: {cpu['threads']}"))
        if self.cuda:
            versions = "driver {driver}, runtime {runtime}, cuBLAS {cublas}, cuSOLVER {cusolver}"
            rows.append(("CUDA", versions.format_map(self.cuda)))
        rows += [(f"GPU {gpu['number']}", _described(gpu)) for gpu in self.gpus]
        if self.link_bytes_per_second:
            rows.append(("Link", f"{self.link_bytes_per_second / 1e9:.0f} GB/s"))
        if self.using_gpu is not None:
            using = f"GPU {self.using_gpu}"
        else:
            using = f"no GPU: {self.why_no_gpu}" if self.why_no_gpu else "the CPU library"
        return [*rows, ("Route", self.route), ("Using", using)]


def _orders(least: Orders) -> list[int | str]:
    return [least["double"] or "never", least["single"] or "never"]


def _described(gpu: Gpu) -> str:
    return (
        f"{gpu['name']}, sm_{gpu['compute_capability']}, {gpu['memory_bytes'] / 2**30:.1f} GiB, "
        f"{gpu['single_flops'] / 1e12:.1f} TFLOP/s single, {gpu['double_flops'] / 1e12:.1f} double"
    )


def info() -> Info:
    """The GPUs, the CPU library, and the orders from which the GPU is tried. Starts the GPU."""
    return Info(**fields_from(library().lapwing_info_json(), Info))
