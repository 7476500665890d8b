"""`python build.py` is `proofboard build`."""

import sys

from proofboard.cli import main

if __name__ == "__main__":
    main(["build", *sys.argv[1:]])
