"""The GM's own cloudflared, run as a quick tunnel for players who are elsewhere."""

import os
import re
import shutil
import subprocess
import threading
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Phase = Literal["off", "missing", "starting", "open", "failed", "silent", "cut"]

PATIENCE_SECONDS = 60
MAX_SAID = 300
# Its errors name api.trycloudflare.com, which is not the tunnel.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")
# The address comes first, and leads nowhere until this line. Older versions word it the second way.
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
_ROUTINE = re.compile(r"\S+ (INF|DBG) ")
_STAMP = re.compile(r"^\S+ (ERR|WRN|FTL) ")
# It sends the address's traffic here and nowhere else, whatever the GM has set up for other tunnels.
_FLAGS = ("--config", "", "--no-autoupdate", "--protocol", "auto", "--metrics", "127.0.0.1:0")


def usual_folders() -> list[Path]:
    """Where its installers put it. A double-clicked program, or one started earlier, lacks their PATH."""
    windows = {
        "PROGRAMFILES(X86)": "cloudflared",
        "PROGRAMFILES": "cloudflared",
        "LOCALAPPDATA": "Microsoft/WinGet/Links",
    }
    found = [Path(os.environ[root], folder) for root, folder in windows.items() if root in os.environ]
    return [*found, Path("/opt/homebrew/bin"), Path("/usr/local/bin")]


def find_program() -> str | None:
    folders = [*os.get_exec_path(), *map(str, usual_folders())]
    return shutil.which("cloudflared", path=os.pathsep.join(folders))


@dataclass(frozen=True)
class Status:
    phase: Phase = "off"
    url: str = ""  # while it is open
    said: str = ""  # its last complaint, once it has ended


class Tunnel:
    def __init__(self) -> None:
        self.status = Status()
        self._process: subprocess.Popen[str] | None = None
        self._lock = threading.Lock()

    def start(self, origin: str, changed: Callable[[], object]) -> None:
        """Returns at once. Another thread calls `changed` at each later status."""
        with self._lock:
            if self._process:
                return
            if (program := find_program()) is None:
                self.status = Status("missing")
                return
            try:
                self._process = _launch(program, origin)
            except OSError as failure:
                self.status = Status("failed", said=str(failure))
                return
            self.status = Status("starting")
            threading.Thread(target=self._follow, args=(self._process, changed), daemon=True).start()

    def stop(self) -> None:
        with self._lock:
            process, self._process, self.status = self._process, None, Status()
        if process:
            # Asked politely, it would keep serving for 30 seconds. It has nothing to save.
            process.kill()
            process.wait()

    def _follow(self, process: "subprocess.Popen[str]", changed: Callable[[], object]) -> None:
        url, said, opened, late = "", "", False, threading.Event()

        def become(status: Status) -> None:
            with self._lock:
                if self._process is not process:
                    return  # the GM has stopped it
                self.status = status
                if status.phase != "open":
                    self._process = None
            changed()

        def give_up() -> None:
            late.set()
            process.kill()
            # Not left to the end of its output, which a child of its own could hold open.
            become(Status("silent", said=said))

        patience = threading.Timer(PATIENCE_SECONDS, give_up)
        patience.daemon = True
        patience.start()
        with process, ExitStack() as watching:
            if os.name == "posix":
                watching.enter_context(keeper := _keeper(process.pid))
                watching.callback(keeper.kill)
            for line in process.stdout or ():
                if not url and (address := _ADDRESS.search(line)):
                    url = address[0]
                elif url and not opened and _CONNECTED.search(line):
                    patience.cancel()
                    opened, said = True, ""
                    become(Status("open", url))
                elif line.strip() and not _ROUTINE.match(line) and not opened:
                    # Later complaints quote the players' links, which carry keys.
                    said = _STAMP.sub("", line.strip())[:MAX_SAID]
            patience.cancel()
            process.kill()
        if not late.is_set():
            become(Status("cut" if opened else "failed", said=said))


def _launch(program: str, origin: str) -> "subprocess.Popen[str]":
    return subprocess.Popen(
        [program, "tunnel", *_FLAGS, "--url", origin],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        env={name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")},
    )


def _keeper(pid: int) -> "subprocess.Popen[bytes]":
    """Ends the tunnel if this program is killed, which closes the pipe that the keeper waits on."""
    return subprocess.Popen(
        ["/bin/sh", "-c", 'read line; kill -9 "$0"', str(pid)],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env={},
    )
