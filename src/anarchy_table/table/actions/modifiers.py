"""Named modifiers: dice on an actor's rolls for one roll, this turn or this scene."""

from ...rules.actor import Actor
from ...rules.condition import Modifier
from ...rules.errors import Limit
from ..engine.fields import MAX_LIST
from ..engine.play import Play


def add_modifier(play: Play, target: Actor, modifier: Modifier) -> None:
    """Add a modifier, replacing any of the same name."""
    others = [other for other in play.fresh(target).condition.modifiers if other.name != modifier.name]
    if len(others) >= MAX_LIST:
        raise Limit("error.too_many", what="modifiers", high=MAX_LIST)
    play.change(target, modifiers=(*others, modifier))
