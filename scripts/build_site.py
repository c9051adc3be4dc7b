"""Build the browser edition: a folder for any static host. It needs pip, and sets up the rest."""

import argparse
import base64
import gzip
import hashlib
import json
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

import node
from environment import ROOT
from site_parts import licences

PYODIDE = "314.0.8"
# These two follow from it: `info` in its pyodide-lock.json has them.
PYTHON_VERSION, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
NPM_PACKAGES = (f"pyodide@{PYODIDE}", "spdx-license-list@6.12.0")
RUNTIME_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
NOT_IN_A_BROWSER = ("click", "filelock", "ifaddr", "pillow", "platformdirs", "pypdf", "uvicorn", "websockets")
PACKED = (".zip", ".wasm", ".asm.mjs")
MAX_COMPRESSED = 12_000_000
SOURCE = ROOT / "src" / "anarchy_table"
DOWNLOADS = ROOT / "build" / "site"


def run(*command, failure):
    if subprocess.call([str(word) for word in command]):
        sys.exit(failure)


def once(name, recipe, fill):
    """A folder of downloads, which is kept for as long as its recipe stays the same."""
    folder = DOWNLOADS / name
    stamp = DOWNLOADS / f"{name}.recipe"
    if not (folder.is_dir() and stamp.exists() and stamp.read_text() == repr(recipe)):
        stamp.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        fill(folder)
        stamp.write_text(repr(recipe))
    return folder


def npm_packages(npm):
    def install(folder):
        print("Downloading Pyodide…", flush=True)
        quietly = ("--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock", "--loglevel=error")
        failure = "npm could not download Pyodide; it needs the internet."
        run(*npm, "install", "--prefix", folder, *quietly, *NPM_PACKAGES, failure=failure)

    return once("npm", NPM_PACKAGES, install) / "node_modules"


def wheels():
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    wanted = {re.split(r"[^\w-]", line)[0]: line for line in needed}
    wanted = {name: line for name, line in wanted.items() if name not in NOT_IN_A_BROWSER}

    def pip(command, *args):
        target = ("--only-binary=:all:", "--python-version", PYTHON_VERSION, "--platform", PLATFORM)
        quietly = ("--quiet", "--quiet", "--disable-pip-version-check")
        failure = "pip could not download the libraries; it needs the internet."
        run(sys.executable, "-m", "pip", command, *quietly, *target, *args, failure=failure)

    def install(folder):
        print("Downloading the libraries…", flush=True)
        # pydantic-core must be built for WebAssembly, so its wheels decide which version it is.
        with tempfile.TemporaryDirectory() as scratch:
            pip("download", "--dest", scratch, wanted["pydantic"])
            core = next(Path(scratch).glob("pydantic_core-*")).name.split("-")[1]
        # The others run without their compiled parts, so any system's wheel will do.
        others = (
            "--platform",
            "manylinux2014_x86_64",
            "--no-compile",
            "--no-warn-conflicts",
            "--target",
            folder,
        )
        pip("install", *others, f"pydantic-core=={core}", *wanted.values())

    return once("wheels", (PYTHON_VERSION, PLATFORM, wanted), install)


def lay_out(work, libraries):
    """What is in `app` is unpacked at each start. What is in `libraries` is imported from its archive."""
    unused = shutil.ignore_patterns("__pycache__", "*.pyi", "*.c", "bin", "share", ".*")
    shutil.copytree(libraries, work / "libraries", ignore=unused)
    shutil.rmtree(work / "libraries" / "pydantic" / "v1")  # FastAPI imports it if it can, only to refuse it
    for info in (work / "libraries").glob("*.dist-info"):
        # Some libraries read their own version. The rest of this folder may hold this machine's paths.
        metadata = (info / "METADATA").read_bytes()
        shutil.rmtree(info)
        info.mkdir()
        (info / "METADATA").write_bytes(metadata.partition(b"\n\n")[0])
    not_for_python = shutil.ignore_patterns("__pycache__", "cli")
    shutil.copytree(SOURCE, work / "app" / SOURCE.name, ignore=not_for_python)
    shutil.move(work / "libraries" / "pydantic_core", work / "app")  # a compiled module needs a real file
    for compiled in list((work / "libraries").rglob("*.so")):
        compiled.unlink()
    (work / "out").mkdir()


def contents(folder, prefix=""):
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def fingerprint(files):
    digest = hashlib.sha256()
    for name, data in sorted(files.items()):
        digest.update(name.encode() + hashlib.sha256(data).digest())
    return digest.hexdigest()[:12]


def assemble(runtime, app, door, worker):
    """Each of the two folders is named after its contents, so no cache can ever mix two versions."""
    runtime_name = f"python-{fingerprint(runtime)}"
    release = f"app-{fingerprint(app | {runtime_name: (door + worker).encode()})}"
    files = {f"{runtime_name}/{name}": data for name, data in runtime.items()}
    files |= {f"{release}/{name}": data for name, data in app.items()}
    door = door.replace("RELEASE", release)
    listed = {}
    for name in sorted(files, key=lambda name: -len(files[name])):
        # Few hosts compress these. Named .gz, some hosts would have the browser unpack them, and others not.
        source = f"{name}.bin" if name.endswith(PACKED) else name
        if source != name:
            files[source] = gzip.compress(files.pop(name), mtime=0)
        digest = base64.b64encode(hashlib.sha256(files[source]).digest()).decode()
        listed[name] = {"source": source, "size": len(files[source]), "sha256": digest}
    build = {"release": release, "runtime": runtime_name, "door": door, "files": listed}
    script = f"const BUILD = {json.dumps(build)};\n\n{worker}"
    return files | {"index.html": door.encode(), "service-worker.js": script.encode()}


def site_files(out, pyodide):
    runtime = {name: (pyodide / name).read_bytes() for name in RUNTIME_FILES}
    runtime |= {name: (out / name).read_bytes() for name in ("python_stdlib.zip", "libraries.zip")}
    lock = json.loads((pyodide / "pyodide-lock.json").read_text("utf-8"))
    runtime["pyodide-lock.json"] = json.dumps(lock | {"packages": {}}).encode()
    pages = contents(SOURCE / "pages", "static/")
    app = {
        name: data for name, data in pages.items() if not name.endswith((".py", ".pyc", ".html"))
    } | contents(out / "drawn")
    app |= contents(SOURCE / "browser" / "static", "edition/") | contents(
        SOURCE / "browser" / "workers", "edition/"
    )
    app["app.zip"] = (out / "app.zip").read_bytes()
    door, worker = app.pop("door.html").decode(), app.pop("edition/service-worker.js").decode()
    # The licences have a folder of their own, and some hosts refuse a file with no suffix.
    app = {name: data for name, data in app.items() if not name.endswith(("LICENSE", "tsconfig.json"))}
    return assemble(runtime, app, door, worker)


def write(files, target):
    shutil.rmtree(target, ignore_errors=True)
    for name, data in files.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(data)


def main(args):
    parser = argparse.ArgumentParser(prog="package.py site", description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist" / "site", help="default: dist/site")
    target = parser.parse_args(args).out
    ours = (target / "service-worker.js").exists() and any(target.glob("app-*/app.zip*"))
    if target.exists() and not ours and (target.is_file() or any(target.iterdir())):
        sys.exit(f"{target} holds something other than an earlier build. Choose an empty folder.")

    program, npm = node.find()
    packages, libraries = npm_packages(npm), wheels()
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        print("Compiling…", flush=True)
        lay_out(work, libraries)
        runner = ROOT / "scripts" / "site_parts" / "run.mjs"
        run(program, runner, packages / "pyodide", work, failure="The application does not run in Pyodide.")
        licences.write(
            work / "licences",
            pyodide_version=PYODIDE,
            spdx=packages / "spdx-license-list",
            wheels=libraries,
            vendor=SOURCE / "pages" / "vendor",
        )
        files = site_files(work / "out", packages / "pyodide") | contents(work / "licences", "licences/")
    files |= {name: (ROOT / name).read_bytes() for name in ("LICENSE", "NOTICE.md")}
    files[".nojekyll"] = b""  # GitHub Pages then serves the files as they are

    compressed = sum(len(gzip.compress(data, 6)) for data in files.values())
    if compressed > MAX_COMPRESSED:
        sys.exit(f"The site would take {compressed:,} bytes compressed. The limit is {MAX_COMPRESSED:,}.")
    write(files, target)
    size = sum(map(len, files.values()))
    print(f"{target}: {len(files)} files, {size / 1e6:.1f} MB, {compressed / 1e6:.1f} MB compressed")
