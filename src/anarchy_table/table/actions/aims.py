"""What each actor last went for, which their next panel opens on."""

from ..model.records import AIM, Action
from ..model.state import State

REMEMBERED = 6  # enough for a host and a spirit to outlast a few shots


def remember(state: State, action: Action, *, offensive: bool) -> None:
    """Keep only what players saw: their panels must not follow a secret."""
    targets = [id for id in reversed(action.targets) if offensive and state.visible(id)]
    host = action.details.get("host")
    latest = [str(host)] if host else targets
    if latest and not action.secret:
        earlier = [id for id in state.of(AIM, action.actor).aimed_at if id not in latest]
        state.update(AIM, action.actor, aimed_at=(*earlier, *latest)[-REMEMBERED:])


def recency(state: State, actor: str, aimed: str) -> int:
    """A sort key: the latest comes first, and last whatever was never aimed at."""
    known = state.of(AIM, actor).aimed_at
    return -1 - known.index(aimed) if aimed in known else 0
