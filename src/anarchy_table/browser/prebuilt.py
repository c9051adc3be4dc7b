"""What the build draws ahead of time, so that it shows before Python has loaded."""

import json
import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..text import DEFAULT_LANGUAGE, LANGUAGES, translate
from .adapter import Adapter, Answer

HERE = Path(__file__).parent
PAGES = ("/", "/rules", "/odds")
_STATIC = re.compile(r'"\./(static/[^"]+)"')


async def _get(adapter: Adapter, path: str, lang: str = DEFAULT_LANGUAGE) -> Answer:
    headers = {"accept-language": lang}
    answer = await adapter.answer({"method": "GET", "path": path, "headers": headers, "body": b""})
    if answer["status"] != 200:
        raise RuntimeError(f"{path} gave {answer['status']}: {answer['body'][:200]!r}")
    return answer


async def files(empty_folder: Path) -> dict[str, bytes]:
    """The pages of a first visit, and the static files that they name, some of which Python draws."""
    adapter = Adapter(empty_folder, "./")
    found: dict[str, bytes] = {}
    for lang in LANGUAGES:
        pages = {}
        for path in PAGES:
            answer = await _get(adapter, path, lang)
            pages[path] = {"headers": answer["headers"], "html": answer["body"].decode()}
            for name in _STATIC.findall(answer["body"].decode()):
                found[name] = (await _get(adapter, f"/{name}"))["body"]
        found[f"edition/pages.{lang}.json"] = json.dumps(pages, ensure_ascii=False).encode()
    adapter.database.close()
    return found


def door(release: str) -> str:
    """index.html. `release` is the folder that holds this version's files."""
    templates = Environment(
        loader=FileSystemLoader(HERE), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    return templates.get_template("door.html").render(
        release=release, languages=LANGUAGES, default=DEFAULT_LANGUAGE, translate=translate
    )
