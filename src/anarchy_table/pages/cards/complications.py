"""Ideas for the GM, when a die asks for a complication."""

import random

from ...formats.bundled import library
from ..rendering.context import Context
from ..rendering.reader import Query, Reader

OFFERED = 3


class ComplicationDialog(Context, template="cards/complication_dialog.html"):
    ideas: list[str]
    fight: str


def dialog(reader: Reader, query: Query) -> ComplicationDialog:
    fight = query.get("fight", "")
    ideas = library.bundled("complications", reader.look.lang)["fight" if fight else "other"]
    return ComplicationDialog(ideas=random.sample(ideas, OFFERED), fight=fight and "1")
