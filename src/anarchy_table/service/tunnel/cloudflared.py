"""The GM's own cloudflared, run as a quick tunnel for players who are elsewhere."""

import os
import re
import shutil
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import IO, Literal

from .child_process import tied_to_this_program

# Before connecting: "failed" if it exited, "silent" if we gave up. After connecting: "cut" or "lost".
Phase = Literal["off", "missing", "starting", "open", "reconnecting", "failed", "silent", "cut", "lost"]

PATIENCE_SECONDS = 60
RECONNECT_SECONDS = 180  # it would retry for ever, even once Cloudflare has forgotten its address
CHECK_SECONDS = 1.0
ANSWER_SECONDS = 3
MAX_SAID = 300
# Its errors name api.trycloudflare.com, which is not the tunnel.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")
_METRICS = re.compile(r"Starting metrics server on 127\.0\.0\.1:(\d+)")
_ROUTINE = re.compile(r"\S+ (INF|DBG) ")
_STAMP = re.compile(r"^\S+ (ERR|WRN|FTL) ")
# It sends the address's traffic here and nowhere else, whatever the GM has set up for other tunnels.
# Where UDP is blocked, its default protocol takes over two minutes to fall back to http2.
_FLAGS = ("--config", "", "--no-autoupdate", "--protocol", "http2", "--metrics", "127.0.0.1:0")


def usual_folders() -> list[Path]:
    """Where installers put cloudflared. These may not be on the PATH of a double-clicked or older process."""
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
    table_id: str = ""  # the only one that it serves
    url: str = ""  # while it is open
    said: str = ""  # its last error message, if it never opened
    other_table: str | None = None  # that table's name, for a host who is looking at another

    @property
    def running(self) -> bool:
        return self.phase in ("starting", "open", "reconnecting")


class Tunnel:
    def __init__(self) -> None:
        self.status = Status()
        self._process: subprocess.Popen[str] | None = None
        self._lock = threading.Lock()

    def start(
        self, table_id: str, origin: str, *, changed: Callable[[], object], ended: Callable[[], object]
    ) -> None:
        """Replaces any that is running, and returns at once.

        Another thread calls `changed` at each later status. `ended` is called once, however it ends.
        """
        self.stop()
        with ExitStack() as cleanup:
            cleanup.callback(ended)
            if (program := find_program()) is None:
                self.status = Status("missing", table_id)
                return
            try:
                process = _launch(program, origin)
                cleanup.callback(_end, process)
                cleanup.enter_context(tied_to_this_program(process.pid))
            except OSError as failure:
                self.status = Status("failed", table_id, said=str(failure))
                return
            self._process, self.status = process, Status("starting", table_id)
            following = (process, table_id, changed, cleanup.pop_all())
            threading.Thread(target=self._follow, args=following, daemon=True).start()

    def stop(self) -> None:
        with self._lock:
            process, self._process, self.status = self._process, None, Status()
        if process:
            _end(process)

    def _follow(
        self,
        process: "subprocess.Popen[str]",
        table_id: str,
        changed: Callable[[], object],
        cleanup: ExitStack,
    ) -> None:
        with cleanup:
            for status in _statuses(process, table_id):
                with self._lock:
                    if self._process is not process:
                        return  # the host has stopped it
                    if status == self.status:
                        continue
                    self.status = status
                changed()


class _Output:
    """What cloudflared has printed so far. It is read to the end, or a full pipe would stop the program."""

    def __init__(self, lines: IO[str]) -> None:
        self.url, self.metrics_port, self.complaint = "", 0, ""
        self.ended = threading.Event()
        threading.Thread(target=self._read, args=(lines,), daemon=True).start()

    def _read(self, lines: IO[str]) -> None:
        with lines:
            for line in lines:
                if not self.url and (address := _ADDRESS.search(line)):
                    self.url = address[0]
                elif not self.metrics_port and (metrics := _METRICS.search(line)):
                    self.metrics_port = int(metrics[1])
                elif line.strip() and not _ROUTINE.match(line):
                    self.complaint = _STAMP.sub("", line.strip())[:MAX_SAID]
        self.ended.set()


def _statuses(process: "subprocess.Popen[str]", table_id: str) -> Iterator[Status]:
    """Yield a status at each check, until it ends or we give up.

    Errors printed after it opened are left out, since they may quote players' keys.
    """
    assert process.stdout
    output, opened, waited = _Output(process.stdout), False, 0.0
    # Poll the process: its output may stay open after it ends, held by a child of its own.
    while process.poll() is None:
        began = time.monotonic()
        if output.ended.wait(CHECK_SECONDS):
            break
        if output.url and output.metrics_port and _is_connected(output.metrics_port):
            opened, waited = True, 0.0
            yield Status("open", table_id, output.url)
            continue
        # The time that the computer spends asleep does not count.
        waited += min(time.monotonic() - began, CHECK_SECONDS + ANSWER_SECONDS)
        if waited >= (RECONNECT_SECONDS if opened else PATIENCE_SECONDS):
            yield Status("lost", table_id) if opened else Status("silent", table_id, said=output.complaint)
            return
        yield Status("reconnecting" if opened else "starting", table_id)
    output.ended.wait(CHECK_SECONDS)  # to read its last output
    yield Status("cut", table_id) if opened else Status("failed", table_id, said=output.complaint)


def _is_connected(metrics_port: int) -> bool:
    """Its `/ready` answers 200 while it has a connection to Cloudflare, and 503 otherwise."""
    try:
        with closing(HTTPConnection("127.0.0.1", metrics_port, timeout=ANSWER_SECONDS)) as connection:
            connection.request("GET", "/ready")
            return connection.getresponse().status == 200
    except (OSError, HTTPException):
        return False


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


def _end(process: "subprocess.Popen[str]") -> None:
    # On SIGTERM it would go on serving for 30 seconds, and it has nothing to save.
    process.kill()
    process.wait()
