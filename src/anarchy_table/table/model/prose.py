"""A user's Markdown, parsed within a budget.

A short text can be costly: each row of a table gets all of its columns, and each level of a quotation goes
over its lines again. So the parser's own work is counted, whichever construct causes it.
"""

import math
from functools import cache, lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

# A step is a token made, a line examined, or a mark of emphasis. A table's cell is three tokens.
STEPS_PER_PAGE, PAGE = 4000, 10_000  # for each 10,000 characters or part of them
STEPS_PER_CHARACTER, FREE_STEPS = 3, 200  # so that many short texts cost no more than a long one
MAX_LEVEL = 18  # the parser drops whatever is deeper than 20


class _OverBudget(Exception):
    pass


class _CountedTokens(list[Token]):
    def __init__(self, text: str) -> None:
        by_page = STEPS_PER_PAGE * max(1, math.ceil(len(text) / PAGE))
        self.steps_left = min(by_page, FREE_STEPS + STEPS_PER_CHARACTER * len(text))
        self.spend(sum(map(text.count, "*_~")))

    def spend(self, steps: int) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise _OverBudget

    def append(self, token: Token) -> None:
        if token.level > MAX_LEVEL:
            raise _OverBudget
        self.spend(1)
        super().append(token)


def _start_counting(state: StateCore) -> None:
    state.tokens = state.env["counted"] = _CountedTokens(state.src)


def _count_line(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    state.env["counted"].spend(1)
    return False


def _leaves_list(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A line typed at the margin, straight under a list, is no part of its last item."""
    return silent and state.sCount[start] == 0 < state.blkIndent


@cache
def parser() -> MarkdownIt:
    made = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])
    made.core.ruler.before("block", "start_counting", _start_counting)
    made.block.ruler.before("table", "count_line", _count_line, {"alt": ["paragraph", "blockquote", "list"]})
    made.block.ruler.after("count_line", "leaves_list", _leaves_list, {"alt": ["paragraph"]})
    # A link would lead a phone away from the table, so its address stays in sight as text.
    return made.disable(["image", "link", "autolink", "reference"])


def tokens_of(text: str) -> list[Token] | None:
    """None if it is too elaborate."""
    try:
        return parser().parse(text)
    except _OverBudget:
        return None


@lru_cache(maxsize=256)  # a contract's texts are checked again at each edit
def too_elaborate(text: str) -> bool:
    return tokens_of(text) is None
