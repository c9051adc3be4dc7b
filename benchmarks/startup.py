"""`anarchy roll` and `anarchy odds` against a bare Python, in turns so that all share any noise."""

import compileall
import statistics
import subprocess
import sys
import time
from pathlib import Path

import anarchy_table

ANARCHY = str(Path(sys.executable).parent / "anarchy")
COMMANDS = {
    "python -c pass": [sys.executable, "-c", "pass"],
    "anarchy roll": [ANARCHY, "roll", "12", "--vs", "8"],
    "anarchy odds": [ANARCHY, "odds", "12", "--vs", "8"],
}

# pip does this when it installs a wheel.
compileall.compile_dir(Path(anarchy_table.__file__).parent, quiet=1)
times = {name: [] for name in COMMANDS}
for _ in range(40):
    for name, command in COMMANDS.items():
        start = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        times[name].append(time.perf_counter() - start)
bare = statistics.median(times["python -c pass"])
for name, runs in times.items():
    print(f"{name}: {statistics.median(runs) * 1000:.1f} ms, {statistics.median(runs) / bare:.1f} times")
