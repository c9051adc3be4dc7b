"""The least that any server could do on this stack: commit one row, then push fixed bytes to every screen."""

import sqlite3
import sys

import uvicorn
from fastapi import FastAPI, Request, WebSocket

from anarchy_table.web.server.listening import listen

app, screens = FastAPI(), []
database = sqlite3.connect(sys.argv[1], isolation_level=None)
database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE rows (data)")


@app.websocket("/t/floor/live")
async def live(socket: WebSocket):
    await socket.accept()
    screens.append(socket)
    await socket.send_text("{}")
    await socket.receive()


@app.post("/api/tables/floor/commands")
async def command(request: Request):
    entry = str(database.execute("INSERT INTO rows VALUES (?)", (await request.body(),)).lastrowid)
    for screen in screens:
        await screen.send_text(f'"entry-{entry}"' + "x" * 4000)
    return {"ok": True, "entry": entry}


listener = listen("127.0.0.1", 0)
print(listener.getsockname()[1], flush=True)
uvicorn.Server(uvicorn.Config(app, log_level="error", ws_per_message_deflate=False)).run([listener])
