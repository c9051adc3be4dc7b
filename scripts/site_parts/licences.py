"""The licences of all that the site carries."""

import json
import shutil
from email.parser import HeaderParser

# What Pyodide is built from. Its npm package has no licence file, so these are SPDX's standard texts.
RUNTIME = (
    ("Pyodide", "MPL-2.0", "https://github.com/pyodide/pyodide"),
    ("CPython", "Python-2.0.1", "https://github.com/python/cpython"),
    ("Emscripten", "MIT", "https://github.com/emscripten-core/emscripten"),
    ("SQLite", "blessing", "https://sqlite.org"),
)
HEAD = """# Third-party software in this site

[NOTICE.md](../NOTICE.md) has the fonts, icons and scripts of the pages, whose licences are in `vendor/`.

Pyodide {version} is the npm package's files. Part of `python_stdlib.zip` is compiled to bytecode or left out,
and the list of packages is emptied. A `.bin` file is gzipped. CPython is copyright the Python Software
Foundation; the notices of the libraries built into it are at https://docs.python.org/3/license.html.
Emscripten is copyright its authors.

| Software | Licence | Source |
|---|---|---|
"""


def write(folder, *, pyodide_version, spdx, wheels, vendor):
    """`wheels` is where pip installed the libraries, and `spdx` the npm package of standard texts."""
    folder.mkdir()
    rows = []
    for name, licence, source in RUNTIME:
        text = json.loads((spdx / "licenses" / f"{licence}.json").read_text("utf-8"))["licenseText"]
        (folder / f"{licence}.txt").write_text(text, "utf-8")
        rows.append(f"| {name} | [{licence}]({licence}.txt) | {source} |")
    for info in sorted(wheels.glob("*.dist-info")):
        about = HeaderParser().parsestr((info / "METADATA").read_text("utf-8"))
        files = sorted(path for path in info.rglob("*") if path.name.upper().startswith(("LICEN", "NOTICE")))
        if not (texts := [path.read_text("utf-8") for path in files if path.is_file()]):
            raise SystemExit(f"The wheel of {about['Name']} has no licence file.")
        (folder / f"{about['Name']}.txt").write_text("\n\n".join(texts), "utf-8")
        rows.append(f"| {about['Name']} {about['Version']} | [Its own text]({about['Name']}.txt) | PyPI |")
    (folder / "vendor").mkdir()
    for path in vendor.glob("*/LICENSE"):
        shutil.copyfile(path, folder / "vendor" / f"{path.parent.name}.txt")
    (folder / "README.md").write_text(HEAD.format(version=pyodide_version) + "\n".join(rows) + "\n", "utf-8")
