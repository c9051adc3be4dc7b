"""The pages name their addresses from `/`. A static host may put the site anywhere."""

import json
import re

# A user's own text never matches: in HTML its quotes are escaped. Backslashes are for HTML inside JSON.
_FROM_ROOT = re.compile(r'((?:\s|\\n)(?:href|src|action|data-url|data-upload)=\\?")/(?!/)')


def address(url: str, base: str) -> str:
    return base + url[1:] if url.startswith("/") and not url.startswith("//") else url


def html(text: str, base: str) -> str:
    return _FROM_ROOT.sub(lambda found: found[1] + base, text)


def reply(text: str, base: str) -> str:
    """Of a JSON reply, only where it leads and the HTML that it carries. The rest may be a user's text."""
    data = json.loads(text)
    if not isinstance(data, dict):
        return text
    if data.keys() >= {"changes", "drawn"}:  # a poll's answer is all HTML
        return html(text, base)
    moved = {
        name: move(data[name], base)
        for name, move in (("next", address), ("html", html))
        if isinstance(data.get(name), str)
    }
    return json.dumps(data | moved) if moved else text
