"""The half of the site's build that runs in Pyodide: from /work/app and /work/libraries to /work/out.

It plays the demo first: that proves that the wheels work here, and shows which modules are worth compiling.
"""

import importlib.util
import json
import marshal
import shutil
import sys
import zipfile
from pathlib import Path

OUT = Path("/work/out")
APP, LIBRARIES, STANDARD = Path("/app"), Path("/libraries"), Path("/standard")
UNCHECKED = (1).to_bytes(4, "little")  # a .pyc that is never compared with its source
# Whole packages that nothing can reach in a browser. The build fails if the demo imports one after all.
UNREACHABLE = ("_pyrepl/", "unittest/", "xmlrpc/", "wsgiref/", "pdb.py", "pydoc.py", "doctest.py")
# It reads its own source to import lazily. Without it, it imports parts that a browser does not have.
NEEDS_ITS_SOURCE = {"anyio/__init__.py"}


def bytecode(source, name, optimize):
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + UNCHECKED + importlib.util.source_hash(source) + marshal.dumps(code)


def pack(folder, archive, loaded=None):
    """Bytecode is larger than its source, so a library has it only for its `loaded` modules.

    The archive is compressed later, as a whole: that is smaller, and the browser undoes it once for all.
    """
    with zipfile.ZipFile(OUT / archive, "w") as packed:
        for path in sorted(path for path in folder.rglob("*") if path.is_file()):
            name, data = path.relative_to(folder).as_posix(), path.read_bytes()
            compiled = path.suffix == ".py" and (loaded is None or name in loaded)
            if name.startswith(UNREACHABLE):
                if compiled:
                    raise RuntimeError(f"{name} is imported, but listed in UNREACHABLE.")
                continue
            if compiled:
                name, data = f"{name}c", bytecode(data, name, 0 if loaded is None else 2)
            # With no date, the same sources give the same archive.
            packed.writestr(zipfile.ZipInfo(name), data)


def loaded_from(prefix):
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return {file.removeprefix(prefix) for file in files if file.startswith(prefix)}


async def play(adapter):
    async def ask(method, path, body=b""):
        answer = await adapter.answer({"method": method, "path": path, "headers": {}, "body": body})
        if answer["status"] != 200:
            raise RuntimeError(f"{method} {path} gave {answer['status']}: {answer['body'][:300]!r}")
        return answer["body"]

    table = json.loads(await ask("POST", "/demo"))["next"]
    await ask("GET", table)
    pier = {"do": "next_scene", "name": "Le quai 9"}  # a scene with a plan
    await ask("POST", f"/api/tables/{table[3:]}commands", json.dumps(pier).encode())
    for page in ("", "builder", "contracts", "notebook", "log"):
        await ask("GET", table + page)
    await ask("POST", "/import", await ask("GET", f"{table}export"))


async def main():
    sys.dont_write_bytecode = True
    # Templates are compiled under the paths that they will have in the browser.
    shutil.copytree("/work/app", APP)
    shutil.copytree("/work/libraries", LIBRARIES)
    sys.path[:0] = [str(APP), str(LIBRARIES)]
    from anarchy_table.browser import prebuilt, start
    from anarchy_table.pages.rendering.templates import environment
    from anarchy_table.text import DEFAULT_LANGUAGE

    for folder in ("/app/templates", "/played", "/empty"):
        Path(folder).mkdir()
    await play(start.start("/played", "/app/templates", "/", DEFAULT_LANGUAGE))
    for name in environment(DEFAULT_LANGUAGE, True).list_templates(["html"]):
        environment(DEFAULT_LANGUAGE, True).get_template(name)
    drawn = await prebuilt.files(Path("/empty")) | {"door.html": prebuilt.door("RELEASE").encode()}
    for name, data in drawn.items():
        (OUT / "drawn" / name).parent.mkdir(parents=True, exist_ok=True)
        (OUT / "drawn" / name).write_bytes(data)

    # The service worker has these.
    for path in list(APP.rglob("*.js")):
        path.unlink()
    standard = next(path for path in sys.path if path.endswith(".zip"))
    zipfile.ZipFile(standard).extractall(STANDARD)
    pack(STANDARD, "python_stdlib.zip", loaded_from(f"{standard}/"))
    pack(LIBRARIES, "libraries.zip", loaded_from(f"{LIBRARIES}/") - NEEDS_ITS_SOURCE)
    pack(APP, "app.zip")


async def play_packed():
    """In a second Pyodide, from the archives alone: a library may not work without its source."""
    zipfile.ZipFile(OUT / "app.zip").extractall(APP)
    sys.path[:0] = [str(APP), str(OUT / "libraries.zip")]
    from anarchy_table.browser import start

    Path("/played").mkdir()
    await play(start.start("/played", "/app/templates", "/", "en"))
