"""Every way a request can fail. `error` is the name that the API and scripts report."""

from typing import Literal

from .notes import Note, Value

ErrorName = Literal[
    "invalid", "unauthorized", "forbidden", "not_found", "refused", "stale", "limit", "storage"
]


class Problem(Exception):
    error: ErrorName = "invalid"

    def __init__(self, key: str, rule: str | None = None, /, **values: Value) -> None:
        super().__init__(key, rule)
        self.note = Note(key, rule, values)

    def __str__(self) -> str:
        values = ", ".join(f"{name}={value!r}" for name, value in self.note.values.items())
        return f"{self.note.key.rpartition('.')[2].replace('_', ' ')}: {values}"


class Invalid(Problem, ValueError):
    """The input is malformed, whatever the state of the game."""


class Unauthorized(Problem):
    error = "unauthorized"


class Forbidden(Problem):
    error = "forbidden"


class NotFound(Problem):
    error = "not_found"


class Refused(Problem):
    """A rule says no. This is the only failure that the GM can override."""

    error = "refused"


class Stale(Problem):
    """The table has moved on since the caller last looked."""

    error = "stale"


class Limit(Problem):
    error = "limit"


class TooFast(Limit):
    """A limit that waiting lifts."""


class StorageFailure(Problem):
    error = "storage"
