"""Memoizing functions of a table's state. A result is cached until a record that it read changes."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, TypeVarTuple, cast

from ...rules.actor import Actor
from ...rules.condition import Status
from .frozen import frozen
from .records import POSITION, ROLE, Kind
from .state import NO_RECORDS, State

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Question = tuple[Callable[..., Any], tuple[Any, ...]]  # a function of a state, and its other arguments
MAX_CACHED, MAX_CACHED_PER_ACTOR = 1000, 20  # only entries for departed seats and actors can exceed this


class _Cached(NamedTuple):
    value: Any
    kinds: dict[str, object]  # each kind of record that it read, with the dict that it saw
    answers: dict[Question, object]  # checked in order: an earlier answer may make a later question invalid

    def is_valid(self, state: State) -> bool:
        for kind, records in self.kinds.items():
            if state.records.get(kind, NO_RECORDS) is not records:
                return False
        for (ask, arguments), answer in self.answers.items():  # noqa: SIM110 (a generator is slower)
            if ask(state, *arguments) is not answer:
                return False
        return True


class _TrackedRecords:
    """Records which kinds are read. Only `[]` and `get` work, so that an untracked read fails at once."""

    __iter__ = None

    def __init__(self, records: dict[str, dict[str, Any]]) -> None:
        self._records = records
        self.kinds: dict[str, object] = {}

    def __getitem__(self, kind: str) -> dict[str, Any]:
        found = self.kinds[kind] = self._records.get(kind, NO_RECORDS)
        return found

    def get(self, kind: str, _: object) -> dict[str, Any]:
        found = self.kinds[kind] = self._records.get(kind, NO_RECORDS)
        return found


class _TrackedState(State):
    """A state that tracks its reads: by kind, or by record for those that most commands change."""

    def __init__(self, state: State) -> None:
        self.source, self.reads = state, _TrackedRecords(state.records)
        self.records = cast(dict[str, dict[str, Any]], self.reads)
        # Safe to share: their readers check them against the records.
        self.memo, self._writes = state.memo, state._writes
        self.answers: dict[Question, object] = {}

    def of(self, kind: Kind[T, ...], id: str = "") -> T:
        found = self.answers[State.of, (kind, id)] = self.source.of(kind, id)
        return found

    def actor(self, id: str) -> Actor:
        found = self.answers[State.actor, (id,)] = self.source.actor(id)
        return found

    # Memoized, because these seldom change although the records behind them do. Only the stage is: the
    # wings grow for years, and every wound would have them read again.
    def master(self, id: str) -> str:
        return memoize(self, _masters).get(id) or State.master(self, id)

    def status(self, id: str) -> Status:
        return memoize(self, _statuses).get(id) or State.status(self, id)

    def concealed(self, id: str) -> bool:
        return id in memoize(self, _concealed)


def _concealed(state: State) -> frozenset[str]:
    return frozenset(id for id in state.ids(POSITION) if State.concealed(state, id))


def _staged(state: State) -> list[str]:
    return [id for id, role in state.all(ROLE).items() if not role.shelf]


def _masters(state: State) -> dict[str, str]:
    return {id: State.master(state, id) for id in memoize(state, _staged)}


def _statuses(state: State) -> dict[str, Status]:
    return {id: State.status(state, id) for id in memoize(state, _staged)}


def memoize(state: State, work: Callable[[State, *Arguments], T], *arguments: *Arguments) -> T:
    """Memoize `work(state, *arguments)`, which must read nothing else. The result is frozen.

    A result equal to the previous one is the same object, so caches that depend on it stay valid.
    """
    found: T
    if type(state) is _TrackedState:
        found = state.answers[_answer, ((work, arguments),)] = _answer(state.source, (work, arguments))
    else:
        found = _answer(state, (work, arguments))
    return found


def _answer(state: State, question: Question) -> Any:
    known: _Cached | None = state.derived.get(question)
    if known is None:
        known = state.memoized.get(question)
        if known is None or not known.is_valid(state):
            known = _compute(state, question, known)
        state.derived[question] = known
    return known.value


def _compute(state: State, question: Question, before: _Cached | None) -> _Cached:
    tracked, (work, arguments) = _TrackedState(state), question
    value = frozen(work(tracked, *arguments))
    if before is None:
        if len(state.memoized) > MAX_CACHED + MAX_CACHED_PER_ACTOR * len(state.ids(ROLE)):
            state.memoized.clear()
            state.derived = {}
    # Equal dicts may differ in order. Only the top level is checked: deeper down, use a list if order
    # matters.
    elif value == before.value and (not isinstance(value, dict) or list(value) == list(before.value)):
        value = before.value
    # Replace the cached entry, never mutate it: a large table is drawn in threads.
    cached = state.memoized[question] = _Cached(value, tracked.reads.kinds, tracked.answers)
    return cached
