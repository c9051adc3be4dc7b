"""A stand-in for cloudflared: it prints that program's log lines, and proxies on loopback as its edge does.

`install` writes a launcher for it. The files beside that launcher say how it behaves, and what it was given.
One named `stuck` appears once it hangs, or has been asked and had no connection.
"""

import asyncio
import json
import os
import sys
import time
from pathlib import Path

ADDRESS = "https://quiet-rain-on-docks.trycloudflare.com"


def install(folder, behaviour="works"):
    """Gives a PATH on which it is the only cloudflared that can be found first."""
    folder.mkdir(exist_ok=True)
    launcher = folder / "cloudflared"
    launcher.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{__file__}" "{folder}" "$@"\n')
    launcher.chmod(0o700)
    behave(folder, behaviour)
    return str(folder)


def behave(folder, behaviour):
    """While it runs, "offline" takes its connection away, and "works" gives it back."""
    (folder / "next").write_text(behaviour)
    (folder / "next").replace(folder / "behaviour")


def started(folder):
    return json.loads((folder / "started.json").read_text())


def log(level, text):
    print(f"2026-01-01T20:00:00Z {level} {text}", file=sys.stderr, flush=True)


async def relay(reader, writer):
    try:
        while data := await reader.read(65536):
            writer.write(data)
    except ConnectionError:
        pass
    writer.close()


async def proxy(port, reader, writer):
    """One request to a connection. `stand-in-visitor` plays the address that the edge would see."""
    first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
    headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
    visitor = headers.pop("stand-in-visitor", "203.0.113.1")
    headers["x-forwarded-for"] = ",".join(filter(None, (headers.get("x-forwarded-for"), visitor)))
    headers |= {"cf-connecting-ip": visitor, "x-forwarded-proto": "https", "host": ADDRESS[8:]}
    if "upgrade" not in headers:
        headers["connection"] = "close"
    from_origin, to_origin = await asyncio.open_connection("127.0.0.1", port)
    to_origin.write(
        "\r\n".join([first, *(f"{name}: {value}" for name, value in headers.items()), "", ""]).encode()
    )
    await asyncio.gather(relay(reader, to_origin), relay(from_origin, writer))


async def ready(folder, reader, writer):
    asked = (await reader.readuntil(b"\r\n\r\n")).split()[1]
    connected = (folder / "behaviour").read_text() == "works"
    if not connected:
        (folder / "stuck").touch()
    status = 404 if asked != b"/ready" else 200 if connected else 503
    writer.write(f"HTTP/1.1 {status} \r\ncontent-length: 0\r\n\r\n".encode())
    writer.close()


async def main(folder, args):
    port = int(args[args.index("--url") + 1].rpartition(":")[2])
    edge = await asyncio.start_server(lambda *streams: proxy(port, *streams), "127.0.0.1", 0)
    settings = [name for name in os.environ if name.startswith("TUNNEL_")]
    facts = {"pid": os.getpid(), "args": args, "port": edge.sockets[0].getsockname()[1], "settings": settings}
    (folder / "started.json").write_text(json.dumps(facts))
    behaviour = (folder / "behaviour").read_text()
    log("INF", "Terms of Use (https://www.cloudflare.com/website-terms/)")
    if behaviour == "fails":
        sys.exit(
            'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": <no such host>'
        )
    if behaviour == "hangs":
        (folder / "stuck").touch()
        time.sleep(600)
    log("INF", f"|  {ADDRESS}   |")
    metrics = await asyncio.start_server(lambda *streams: ready(folder, *streams), "127.0.0.1", 0)
    log("INF", f"Starting metrics server on 127.0.0.1:{metrics.sockets[0].getsockname()[1]}/metrics")
    if behaviour == "blocked":
        log("ERR", "Unable to establish connection with Cloudflare edge")
        await metrics.serve_forever()
    log("INF", "Registered tunnel connection connIndex=0 protocol=http2")
    # More than a pipe holds: it would stop here if nobody read on.
    for _ in range(2000):
        log("ERR", f"Request failed dest={ADDRESS}/t/x/enter?key=a-players-key")
    await edge.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2:]))
