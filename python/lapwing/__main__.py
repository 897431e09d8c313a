"""`python -m lapwing` is the `lapwing` command."""

import os
import signal
import sys

from ._files import command, offer_cuda_wheels


def main() -> None:
    offer_cuda_wheels()
    # Python ignores these, and the program would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    try:
        os.execv(command(), ["lapwing", *sys.argv[1:]])
    except OSError as error:
        print(f"lapwing: {error}", file=sys.stderr)
        sys.exit(125)


if __name__ == "__main__":
    main()
