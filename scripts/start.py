"""Set up what is needed, then start the table. Arguments go to `anarchy`: try --demo or --help."""

import os
import signal
import subprocess
import sys

from environment import PYTHON, prepare

prepare()
command = [str(PYTHON), "-m", "anarchy_table", *sys.argv[1:]]
if os.name == "posix":
    os.execv(command[0], command)
# Windows has no true exec. Ctrl-C reaches the server by itself, and we wait for it to stop.
signal.signal(signal.SIGINT, lambda *_: None)
sys.exit(subprocess.call(command))
