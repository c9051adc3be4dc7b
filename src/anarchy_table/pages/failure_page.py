"""The page that says what went wrong."""

from .context import Context
from .rendering import Look, render


class FailurePage(Context, template="failure.html"):
    message: str
    mendable: bool


def html(look: Look, message: str, *, mendable: bool = False) -> str:
    return render(look, FailurePage(message=message, mendable=mendable))
