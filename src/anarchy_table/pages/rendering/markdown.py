"""A user's Markdown as HTML, with no raw HTML in it and nothing fetched from elsewhere."""

from functools import lru_cache

from markupsafe import Markup

from ...table.model.prose import parser, tokens_of


@lru_cache(maxsize=256, typed=True)  # every screen draws the same texts
def markdown(text: str) -> Markup:
    """One that is too elaborate, and was stored all the same, is shown as it was typed."""
    tokens = tokens_of(text)
    if tokens is None:
        return Markup('<div class="prose"><pre>{}</pre></div>').format(text)
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = "h4"  # below every heading of the page's own
        token.attrs.pop("style", None)  # a column's alignment, which the pages' policy forbids
    return Markup('<div class="prose">{}</div>').format(
        Markup(parser().renderer.render(tokens, parser().options, {}))
    )
