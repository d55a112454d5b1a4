"""`python3 -m blackjack`."""

import sys

# A checkout runs on whichever Python is at hand, and the engine's imports fail on an old one.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"blackjack: Python 3.11 or later is needed, and this is {sys.version.split()[0]}")

from blackjack.cli.main import main

sys.exit(main())
