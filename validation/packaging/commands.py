"""What the tests of packages share."""

import os
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parent.parent
SOLUTION = "2.000 3.000\n"  # What the programs in consumer/ print.


def run(*command: object, status: int = 0, **environment: object) -> str:
    result = subprocess.run(
        [str(word) for word in command],
        env=os.environ | {name: str(value) for name, value in environment.items()},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    if result.returncode != status:
        raise AssertionError(f"{command} ended with {result.returncode}:\n{result.stdout[-3000:]}")
    return result.stdout
