"""Copy icons from their published packages into pages/vendor/. It needs npm.

    python scripts/icons.py search dice-5 game:katana

A bare name is looked for in Lucide, then in Game Icons. `game:NAME` looks in Game Icons only.
"""

import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from pathlib import Path

VENDOR = Path(__file__).resolve().parent.parent / "src/anarchy_table/pages/vendor"
LUCIDE = "lucide-static@1.94.0"
GAME_ICONS = "@iconify-json/game-icons@1.2.4"
FRAME = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>\n'


@cache
def files_of(package: str) -> dict[str, bytes]:
    npm = shutil.which("npm") or sys.exit("This needs npm.")
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([npm, "pack", "--silent", package], cwd=scratch, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
            return {
                member.name.removeprefix("package/"): archive.extractfile(member).read()
                for member in archive
                if member.isfile()
            }


def from_lucide(name: str) -> bytes | None:
    return files_of(LUCIDE).get(f"icons/{name}.svg")


def from_game_icons(name: str) -> bytes | None:
    icons = json.loads(files_of(GAME_ICONS)["icons.json"])
    entry = icons["icons"].get(name)
    return FRAME.format(**{**icons, **entry}).encode() if entry else None


def vendor(asked: str) -> bool:
    name = asked.removeprefix("game:")
    if taken := next(VENDOR.glob(f"*/{name}.svg"), None):
        print(f"{name}: already in {taken.parent.name}")
        return True
    sets = {"lucide": from_lucide, "game-icons": from_game_icons}
    for folder in sets if name == asked else ["game-icons"]:
        if drawing := sets[folder](name):
            (VENDOR / folder / f"{name}.svg").write_bytes(drawing)
            print(f"{name}: {folder}")
            return True
    return False


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    if unknown := [name for name in sys.argv[1:] if not vendor(name)]:
        sys.exit(f"No such icon: {', '.join(unknown)}")
