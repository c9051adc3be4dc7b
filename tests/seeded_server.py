"""The `anarchy` command, with the same dice, forecasts and strangers at every run. Ids stay random.

`--pier` is `--demo`, on a server whose every demo is the table of `pier.py`.
"""

import sys
from functools import partial
from random import Random
from types import SimpleNamespace

PROGRAM = (sys.executable, __file__)
SEED = 1


def seed_forecasts():
    from anarchy_table.service import forecasts

    forecasts.random = SimpleNamespace(Random=partial(Random, SEED))


def main():
    from anarchy_table.cli import main as anarchy
    from anarchy_table.pages.gm import casting
    from anarchy_table.service import open_tables

    strangers = Random(SEED)
    open_tables.Fate = partial(open_tables.Fate, rng=Random(SEED))
    casting.secrets = SimpleNamespace(token_hex=lambda size: strangers.randbytes(size).hex())
    seed_forecasts()
    if "--pier" in sys.argv:
        from pier import create_pier  # beside this script

        open_tables.Tables.create_demo = create_pier
        sys.argv[sys.argv.index("--pier")] = "--demo"
    anarchy()


if __name__ == "__main__":
    main()
elif __name__ == "__mp_main__":  # a forecast's own process
    seed_forecasts()
