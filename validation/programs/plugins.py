"""Builds small libraries for the tests in which several are loaded side by side."""

from pathlib import Path

from launcher import HERE, execute

SOURCES = HERE / "sources"


def shared(target: Path, source: Path | str, *flags: str | Path) -> Path:
    """Compiles a file, or C text."""
    if isinstance(source, str):
        target.with_suffix(".c").write_text(source)
        source = target.with_suffix(".c")
    execute("cc", "-shared", "-fPIC", "-O2", source, "-o", target, *flags)
    return target


def stand_in(folder: Path, name: str, integer: str, *traits: str) -> Path:
    """A CPU library, with the traits that stand_in_lapack.c lists."""
    macros = [f'-DNAME="{name}"', f"-DInteger={integer}", *(f"-D{trait}" for trait in traits)]
    return shared(folder / f"lib{name}.so", SOURCES / "stand_in_lapack.c", *macros)


def solver(target: Path, integer: str, *flags: str | Path, symbol: str = "dgesv_") -> Path:
    """A plug-in whose solve() calls that symbol."""
    macros = [f"-DInteger={integer}", f"-DGESV={symbol}"]
    return shared(target, SOURCES / "solving_plugin.c", *macros, *flags)
