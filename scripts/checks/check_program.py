"""The Linux program in dist/, with no Python on its path."""

import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest

from scripts.checks.built import Started, play_then_quit, unpack
from tests.pictures import plain


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    archives = sorted(Path("dist").glob("anarchy-table-*-linux-*.tar.gz"))
    assert archives, "Build it first: python3 scripts/package.py app"
    return [unpack(archives[-1], tmp_path_factory.mktemp("téléchargements"))]


@pytest.fixture
def home(tmp_path):
    """Its browser only writes down what it is asked to open."""
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> "{tmp_path}/opened"\n')
    browser.chmod(0o755)
    return {"HOME": str(tmp_path), "PATH": str(tmp_path / "nothing"), "BROWSER": str(browser)}


def test_it_plays_and_the_command_finds_its_tables(program, home, tmp_path):
    begun = time.monotonic()
    with Started(program, home, "--demo", "--port", "0") as started:
        print(f"Ready in {time.monotonic() - begun:.1f} s")
        table = started.host_link.rpartition("=")[2]
        sent = started.client.post(f"/api/tables/{table}/pictures", content=plain())
        assert sent.json()["ok"], sent.text
        play_then_quit(started)
    assert started.host_link in (tmp_path / "opened").read_text()
    command = [shutil.which("anarchy", path=".venv/bin"), "export", tmp_path / "table.jsonl"]
    subprocess.run(command, env=home, check=True)
    assert "Pistolet lourd" in (tmp_path / "table.jsonl").read_text()


def test_a_busy_port_a_second_start_and_a_closed_window(program, home, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        busy = squatter.getsockname()[1]
        with Started(program, home, "--demo", "--port", str(busy)) as first:
            assert first.port != busy
            with Started(program, home) as second:
                assert (second.port, second.ended()) == (first.port, 0)
            os.killpg(first.process.pid, signal.SIGHUP)
            first.ended()
    (database,) = tmp_path.rglob("anarchy.sqlite3")
    with closing(sqlite3.connect(shutil.copy(database, tmp_path / "alone"))) as alone:
        assert alone.execute("SELECT count(*) FROM tables").fetchone() == (1,)


def test_a_failure_stays_in_its_window(program, home, tmp_path):
    with closing(sqlite3.connect(tmp_path / "anarchy.sqlite3")) as newer:
        newer.execute("PRAGMA user_version=99")
    window, terminal = os.openpty()
    flags = ["--host", "127.0.0.1", "--data", tmp_path, "--lang", "en"]
    process = subprocess.Popen([*program, *flags], env=home, stdin=terminal, stdout=terminal, stderr=terminal)
    os.close(terminal)
    shown = b""
    while b"Press Enter" not in shown:
        shown += os.read(window, 1000)
    assert b"anarchy.sqlite3" in shown
    assert process.poll() is None
    os.write(window, b"\n")
    assert process.wait(30) == 2
