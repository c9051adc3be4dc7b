"""What a double-click does, run from the sources. scripts/check_app.py tries the built program."""

import json
import os
import re
import select
import shlex
import signal
import socket
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest

from anarchy_table import cli
from anarchy_table.cli import desktop, opening, program
from anarchy_table.cli.reopening import running_link
from anarchy_table.storage import backups
from anarchy_table.storage.folder import FILE_NAME, lock
from anarchy_table.storage.running import NOTE_NAME, Running, announced, last_announced
from anarchy_table.text import catalog
from tests.hosting import HOST_KEY, Server, Web, bearer
from tests.moves import full_cast

PROGRAM = (sys.executable, "-m", "anarchy_table.cli.program")
posix = pytest.mark.skipif(os.name != "posix", reason="signals, pseudo-terminals and shell scripts")
linux = pytest.mark.skipif(sys.platform != "linux", reason="Linux's desktops")


@pytest.fixture(autouse=True)
def no_desktop(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "ANARCHY_HOST_KEY", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PYTHONUTF8", "1")


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def opened(monkeypatch):
    """The links that this process sends to a browser."""
    links = []
    monkeypatch.setattr("webbrowser.open", lambda link: links.append(link) or True)
    return links


def flags(data, host="127.0.0.1"):
    return ["--host", host, "--data", str(data), "--lang", "en"]


class Launched:
    def __init__(self, process):
        self.process, self.said = process, ""
        while "/host?key=" not in (line := process.stdout.readline()):
            assert line, self.said
            self.said += line
        self.link = line.split()[-1]
        self.port = urlsplit(self.link).port
        self.client = httpx.Client(base_url=f"http://127.0.0.1:{self.port}", trust_env=False, timeout=30)
        assert self.client.get(f"/host?{urlsplit(self.link).query}").status_code == 303


@contextmanager
def launched(data, *more, host="127.0.0.1", browser=False):
    command = [*PROGRAM, *flags(data, host), *map(str, more), *([] if browser else ["--no-browser"])]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            running = Launched(process)
            with closing(running.client):
                yield running
        finally:
            process.kill()


def script(path, body):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def assert_clean_stop(data, table):
    """The last backup has the table, and the database is one file again."""
    with closing(sqlite3.connect(backups.listed(data)[-1])) as copy:
        assert (table,) in copy.execute("SELECT name FROM tables").fetchall()
    assert [name for name in (f"{FILE_NAME}-wal", NOTE_NAME) if (data / name).exists()] == []


def add_table(client, data, name):
    eventually(lambda: backups.listed(data))  # so that only the last backup can hold it
    client.post("/api/tables", json={"name": name}).raise_for_status()


@posix
def test_it_opens_the_browser_and_quits_from_the_page(data, tmp_path, monkeypatch):
    seen = tmp_path / "seen"
    monkeypatch.setenv("BROWSER", str(script(tmp_path / "browser", f'echo "$1" > {shlex.quote(str(seen))}')))
    with launched(data, "--port", 0, browser=True) as running:
        assert eventually(lambda: seen.exists() and seen.read_text().strip()) == running.link
        add_table(running.client, data, "Saturday")
        assert running.client.post("/host/quit").json() == {"ok": True, "next": "/goodbye"}
        assert running.process.wait(60) == 0
    assert_clean_stop(data, "Saturday")


def test_only_the_programs_host_can_quit():
    web, button = Web(full_cast()), 'data-url="/host/quit"'

    def offered(key):
        return [button in web.get(key, path).text for path in ("/", "dialog/menu")]

    assert offered(HOST_KEY) == [False, False]
    assert "anarchy serve" in web.post(HOST_KEY, "/host/quit", {}).json()["message"]
    web.site.quit, web.site.run_secret = lambda: None, "secret"
    assert offered(HOST_KEY) == [True, True]
    assert offered(web.game.gm_key) == offered(web.seat("sam")) == [False, False]
    assert web.post(web.game.gm_key, "/host/quit", {}).status_code == 403
    assert web.get("", "/goodbye").headers["location"] == "/"
    assert web.post("secret", "/host/key", {}).text == HOST_KEY

    assert web.post(HOST_KEY, "/host/quit", {}).status_code == 200
    assert "The table is closed" in web.get("", "/goodbye?lang=en").text
    assert web.post("secret", "/host/key", {}).status_code == 401


def test_a_second_start_opens_the_first_with_todays_key(data, opened):
    with launched(data, "--port", 0) as running:
        renewed = running.client.post("/host/renew").cookies["anarchy_host"]
        cli.main(["open", *flags(data), "--port", "0"])
        assert opened == [f"http://127.0.0.1:{running.port}/host?key={renewed}"] != [running.link]


def test_it_opens_anarchy_serve_too(data, opened):
    with Server(data) as server:
        cli.main(["open", *flags(data), "--port", "0"])
        assert opened == [server.url + server.host_link]
        assert HOST_KEY not in (data / NOTE_NAME).read_text()
        assert os.name != "posix" or (data / NOTE_NAME).stat().st_mode & 0o077 == 0


def test_with_no_browser_the_link_is_a_failure_that_stays(data, monkeypatch, capsys):
    monkeypatch.setattr("webbrowser.open", lambda link: False)
    with Server(data) as server, pytest.raises(SystemExit):
        cli.main(["open", *flags(data), "--port", "0"])
    assert server.url + server.host_link in capsys.readouterr().err


def test_two_starts_at_once_give_one_server(data):
    command = [*PROGRAM, *flags(data), "--port", "0", "--no-browser"]
    with ExitStack() as stack:
        both = [subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") for _ in range(2)]
        for process in both:
            stack.enter_context(process)
            stack.callback(process.kill)
        links = {next(line for line in process.stdout if "/host?key=" in line) for process in both}
        assert len(links) == 1
        eventually(lambda: {process.poll() for process in both} == {None, 0})


@contextmanager
def stranger(answer):
    """Another program, on a port of its own. It gives all that it was sent."""
    heard = []

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_GET(self):
            heard.append(f"{self.requestline}\n{self.headers}")
            body = answer(self.path)
            self.send_response(200)
            self.send_header("content-length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        do_POST = do_GET

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as other:
        threading.Thread(target=other.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{other.server_port}", heard
        finally:
            other.shutdown()


@pytest.mark.parametrize("answer", [b'{"ok": true}', b"\xff\xfe", b""])
def test_a_stranger_at_the_noted_address_gets_no_key(data, answer, opened, monkeypatch, capsys):
    monkeypatch.setattr(opening, "PATIENCE_SECONDS", 0)
    with (
        stranger(lambda _: answer) as (url, heard),
        ExitStack() as stack,
        pytest.raises(SystemExit),
    ):
        stack.callback(lock(data).release)
        stack.enter_context(announced(data, Running(url, "the-secret")))
        cli.main(["open", *flags(data), "--port", "0"])
    assert [request.split("?")[0] for request in heard] == ["GET /host/proof"]
    assert ("the-secret" in heard[0], opened) == (False, [])
    assert "does not answer" in capsys.readouterr().err


def test_a_proof_that_is_passed_on_does_not_count(data):
    with Server(data) as server, stranger(lambda path: server.client.get(path).content) as (url, heard):
        with announced(data, Running(url, last_announced(data).secret)):
            assert running_link(data) is None
        assert len(heard) == 1


@pytest.mark.parametrize("note", ["", "[]", "{}", json.dumps({"url": "http://127.0.0.1:x", "secret": ""})])
def test_a_spoilt_note_leads_nowhere(tmp_path, note):
    (tmp_path / NOTE_NAME).write_text(note)
    assert running_link(tmp_path) is None


def test_a_busy_port_finds_another_and_keeps_it(data):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        wanted = busy.getsockname()[1]
        with launched(data, "--port", wanted) as first:
            assert wanted != first.port
            assert f"Port {wanted} is taken, so the table moves to port {first.port}." in first.said
    # The first was killed, so its note is still there.
    with launched(data) as second:
        assert (second.port, "taken" in second.said) == (first.port, False)


def test_a_port_is_busy_if_localhost_would_lead_to_another_program(data):
    try:
        other = socket.create_server(("::1", 0), family=socket.AF_INET6)
    except OSError:
        pytest.skip("no IPv6")
    with other, launched(data, "--port", other.getsockname()[1], host="localhost") as running:
        assert running.port != other.getsockname()[1]
        assert running_link(data) == running.link


@posix
def test_closing_the_window_of_anarchy_serve_is_a_clean_stop(data):
    with Server(data, preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)) as server:
        add_table(server.client, data, "Saturday")
        # The shell and the system each send one.
        while (data / f"{FILE_NAME}-wal").exists() and server.process.poll() is None:
            server.process.send_signal(signal.SIGHUP)
            time.sleep(0.01)
        server.process.wait(60)
    assert_clean_stop(data, "Saturday")


@pytest.mark.skipif(not Path("/proc").exists(), reason="/proc says which signals a process ignores")
def test_under_nohup_the_server_outlives_its_window(data):
    with Server(data, preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)) as server:
        server.process.send_signal(signal.SIGHUP)
        status = Path(f"/proc/{server.process.pid}/status").read_text()
        ignored = int(status.partition("SigIgn:")[2].split()[0], 16)
        assert ignored & 1 << (signal.SIGHUP - 1)
        assert server.client.get("/", headers=bearer(HOST_KEY)).status_code == 200


def from_a_newer_version(data):
    data.mkdir()
    with closing(sqlite3.connect(data / FILE_NAME)) as sql:
        sql.execute("PRAGMA user_version=99")


@posix
def test_a_failure_stays_on_screen_until_enter(data):
    from_a_newer_version(data)
    screen, terminal = os.openpty()
    with subprocess.Popen(
        [*PROGRAM, *flags(data), "--port", "0"], stdin=terminal, stderr=terminal
    ) as process:
        shown = b""
        while b"Press Enter" not in shown and select.select([screen], [], [], 60)[0]:
            shown += os.read(screen, 1000)
        os.write(screen, b"\nunread\n")
        assert (process.wait(60), b"has format 99" in shown) == (2, True)
        # A terminal gives a line at a time: had it not waited for Enter, that line would still be here.
        assert os.read(terminal, 100) == b"unread\n"
    os.close(screen)
    os.close(terminal)


def test_a_crash_is_shown_too(data, monkeypatch, capsys):
    monkeypatch.setattr(opening, "open_database", lambda *_, **__: 1 / 0)
    with pytest.raises(SystemExit) as ending:
        program.main(flags(data))
    shown = capsys.readouterr().err
    assert (ending.value.code, "ZeroDivisionError" in shown, "unexpected error" in shown) == (1, True, True)


@linux
def test_a_double_click_on_linux_finds_a_terminal_that_works(data, tmp_path, monkeypatch):
    script(tmp_path / "bin" / "x-terminal-emulator", "exit 1")
    script(tmp_path / "bin" / "konsole", f'printf "%s\\n" "$@" > {shlex.quote(str(tmp_path / "ran"))}')
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("DISPLAY", "none")
    with pytest.raises(SystemExit) as ending:
        program.main(flags(data))
    assert (tmp_path / "ran").read_text().splitlines() == ["-e", *PROGRAM, "--in-window", *flags(data)]
    assert (ending.value.code, data.exists()) == (0, False)


@linux
def test_with_no_terminal_the_browser_shows_the_failure(data, tmp_path, monkeypatch, opened):
    from_a_newer_version(data)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("WAYLAND_DISPLAY", "none")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with pytest.raises(SystemExit):
        program.main([*flags(data), "--port", "0"])
    (link,) = opened
    assert "has format 99" in Path(urlsplit(link).path).read_text("utf-8")


@linux
def test_it_speaks_the_systems_language_and_takes_the_other_commands(monkeypatch, capsys):
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    program.main(["odds", "7", "--threshold", "3"])
    assert "Réussite" in capsys.readouterr().out
    monkeypatch.setenv("LANGUAGE", "de_DE:en_GB:fr")
    program.main(["odds", "7", "--threshold", "3"])
    assert "Success" in capsys.readouterr().out


@posix
def test_a_macs_language_is_that_of_its_menus(tmp_path, monkeypatch):
    script(tmp_path / "bin" / "defaults", """printf '(\\n    "de-FR",\\n    "en-FR",\\n    fr\\n)\\n'""")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    monkeypatch.setattr(sys, "platform", "darwin")
    assert desktop.system_language() == "en"


def test_other_programs_get_the_systems_libraries(monkeypatch):
    monkeypatch.setenv("LD_LIBRARY_PATH", "/unpacked:/users-own")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/users-own")
    assert desktop.outside_environment()["LD_LIBRARY_PATH"] == "/unpacked:/users-own"
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert desktop.outside_environment()["LD_LIBRARY_PATH"] == "/users-own"
    monkeypatch.delenv("LD_LIBRARY_PATH_ORIG")
    assert "LD_LIBRARY_PATH" not in desktop.outside_environment()


@posix
@pytest.mark.parametrize("task", ["restore", "repair", "reset"])
def test_a_damaged_database_opens_on_its_backups(data, tmp_path, monkeypatch, task):
    monkeypatch.setenv("BROWSER", str(script(tmp_path / "browser", "true")))
    with launched(data, "--port", 0) as running:
        add_table(running.client, data, "Lundi")
        running.process.terminate()
        running.process.wait()
    cut = (data / FILE_NAME).read_bytes()[:-10]
    (data / FILE_NAME).write_bytes(cut)
    with launched(data, "--port", 0, browser=True) as rescue:
        page = rescue.client.get("/?lang=en", follow_redirects=True, headers={"accept-language": "en"}).text
        assert "its end is missing" in page
        assert rescue.client.post("/api/tables", json={}).status_code == 404
        last = backups.listed(data)[-1].stem
        rescue.client.post("/backups", json={"task": task, "backup": last}).raise_for_status()
        with closing(Launched(rescue.process).client) as client:
            assert ("il reste une sauvegarde" if task == "reset" else "Lundi") in client.get("/").text
    assert [path.read_bytes() for path in data.glob("replaced-*.sqlite3")] == [cut]


@linux
def test_a_kill_leaves_no_forecast_behind(data):
    def alive(pid):
        with suppress(FileNotFoundError, ProcessLookupError):
            return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
        return False

    with launched(data, "--port", 0) as running:
        page, pid = running.client.post("/demo").json()["next"], running.process.pid
        sides = {"first": ["rouille"] * 50, "second": ["vigiles-1"] * 50, "fights": 1_000_000}
        running.client.post(f"{page}forecast", json=sides).raise_for_status()
        workers = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    assert workers
    eventually(lambda: not any(map(alive, workers)))


def test_the_window_never_leaves_a_dead_link_or_sends_to_a_terminal(data, tmp_path, monkeypatch):
    monkeypatch.setenv("BROWSER", str(script(tmp_path / "browser", "true")))
    with launched(data, "--port", 0) as running:
        running.client.post("/host/renew").raise_for_status()
        Launched(running.process).client.get("/backups").raise_for_status()
    in_a_terminal = {
        "backups.last_good",
        "backups.none_good",
        "backups.error.needs_force",
        "program.cannot_quit",
    }
    in_a_terminal |= {"error.no_database", "error.port_in_use"}
    for name in ("backups", "program", "error"):
        for key, message in catalog(name).items():
            advice = re.search(r"terminal|--data|anarchy (restore|serve)", message["fr"] + message["en"])
            assert not advice or key in in_a_terminal, key
