"""Build a release in dist/. `site` is the browser edition; `app` is the program for this system."""

import importlib
import sys

TARGETS = ("site", "app")

if sys.argv[1:2] not in ([target] for target in TARGETS):
    sys.exit(__doc__)
importlib.import_module(f"build_{sys.argv[1]}").main(sys.argv[2:])
