"""`anarchy serve` as the browser edition: once it listens, threads and processes fail, as they do there."""

import sys
import threading
from functools import partial

MISSING = ("ifaddr", "PIL", "multiprocessing")
PROGRAM = (sys.executable, __file__)


def _no_thread(thread):
    raise RuntimeError("can't start new thread")


def main():
    import uvicorn

    from anarchy_table.cli import main as anarchy
    from anarchy_table.web import serving

    run = uvicorn.Server.run

    def run_bare(self, sockets):
        threading.Thread.start = _no_thread
        sys.modules |= dict.fromkeys(MISSING)
        run(self, sockets)

    uvicorn.Server.run = run_bare
    serving.Site = partial(serving.Site, in_browser=True)
    anarchy()


if __name__ == "__main__":
    main()
