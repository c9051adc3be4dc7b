"""All that a player or a TV can get of a table, as one text."""

import json
from dataclasses import replace

from anarchy_table.pages.cards import log_page
from anarchy_table.pages.notebook import notebook_page, story_recap
from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.pages.search import search_results
from anarchy_table.service.tables.replies import published
from anarchy_table.table.model.sight import EVERY_PLAYER
from tests.regions import draw, draw_tv


def everything_shown(game, viewer, search="e"):
    reader = Reader(game.table, viewer, Look("en"))
    live = (
        published(game.table.view(viewer), "en"),
        draw(reader),
        draw_tv(replace(reader, viewer=EVERY_PLAYER)),
    )
    pages = (
        log_page.html(reader, {}),
        notebook_page.page(reader, {}),
        search_results.results(reader, {"q": search}),
    )
    files = (log_page.recap_text(reader, {}), story_recap.text(reader, {}))
    return "\n".join((json.dumps(live, ensure_ascii=False), *pages, *files))
