"""A user's Markdown as HTML, with no raw HTML in it and nothing fetched from elsewhere."""

from functools import cache

from markdown_it import MarkdownIt
from markupsafe import Markup


@cache
def _parser() -> MarkdownIt:
    # A link would lead a phone away from the table, so its address stays in sight as text.
    parser = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])
    return parser.disable(["image", "link", "autolink", "reference"])


def markdown(text: str) -> Markup:
    parser = _parser()
    tokens = parser.parse(text)
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = "h4"  # below every heading of the page's own
        token.attrs.pop("style", None)  # a column's alignment, which the pages' policy forbids
    return Markup('<div class="prose">{}</div>').format(
        Markup(parser.renderer.render(tokens, parser.options, {}))
    )
