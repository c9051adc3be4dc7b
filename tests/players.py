"""All that a player or a TV can get of a table, as one text."""

import json
from dataclasses import replace

from anarchy_table.pages import finding, log_page, notebook, story_recap, tv
from anarchy_table.pages.reader import Reader
from anarchy_table.pages.regions import draw
from anarchy_table.pages.rendering import Look
from anarchy_table.service.replies import published
from anarchy_table.table.model.sight import EVERY_PLAYER


def everything_shown(game, viewer, search="e"):
    reader = Reader(game.table, viewer, Look("en"))
    live = (
        published(game.table.view(viewer), "en"),
        draw(reader),
        tv.draw(replace(reader, viewer=EVERY_PLAYER)),
    )
    pages = (log_page.html(reader, {}), notebook.page(reader), finding.results(reader, {"q": search}))
    files = (log_page.recap_text(reader, {}), story_recap.text(reader, {}))
    return "\n".join((json.dumps(live, ensure_ascii=False), *pages, *files))
