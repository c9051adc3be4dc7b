"""The page that says what went wrong."""

from ..rendering.context import Context
from ..rendering.templates import Look, render


class FailurePage(Context, template="common/failure.html"):
    message: str
    mendable: bool


def html(look: Look, message: str, *, mendable: bool = False) -> str:
    return render(look, FailurePage(message=message, mendable=mendable))
