"""What the GM is asked about the pieces that may be meant for players."""

from collections.abc import Collection
from typing import get_args

from ..sheets.doubts import short_id
from .found import Piece, Question, QuestionKind


class Questions:
    """A piece is known by its words, so a yes never holds for one that was added or reworded since."""

    def __init__(self, accepted: Collection[str]) -> None:
        self._accepted = accepted
        self._pieces: dict[QuestionKind, dict[str, Piece]] = {kind: {} for kind in get_args(QuestionKind)}
        self._ids: dict[tuple[QuestionKind, str], str] = {}

    def allows(self, kind: QuestionKind, words: str) -> bool:
        if (kind, words) not in self._ids:
            self._ids[kind, words] = id = short_id(kind, words)
            self._pieces[kind][id] = Piece(id, words, id in self._accepted)
        return self._ids[kind, words] in self._accepted

    @property
    def asked(self) -> tuple[Question, ...]:
        return tuple(Question(kind, tuple(own.values())) for kind, own in self._pieces.items() if own)
