"""`python -m mnnrt` is the command `mnnrt`."""

import sys

from mnnrt.cli import main

sys.exit(main())
