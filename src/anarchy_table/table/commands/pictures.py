"""Portraits and backdrops. The service has checked that the sender may use the picture."""

from collections.abc import Sequence
from typing import Literal

from ..engine.command import Command, seat
from ..engine.fields import Flag, Ids, PictureId, given
from ..engine.play import Play
from ..model.records import SCENE
from ..model.sight import Sight


def announce_portraits(play: Play, ids: Sequence[str]) -> bool:
    """Write one card if players now see a different portrait on any of these. Returns whether they do."""
    before = Sight(play.before)
    changed = [id for id in ids if before.portrait(id) != play.public.portrait(id)]
    if changed:
        key = "picture.log.portrait" if play.public.portrait(changed[0]) else "picture.log.no_portrait"
        play.card(key, actor=play.state.actor(changed[0]))
    return bool(changed)


class SetPortrait(Command):
    """Give actors a portrait, or with `""` take it away. An alias hides it unless they are `barefaced`."""

    SEAT = seat("actor", "picture")
    do: Literal["set_portrait"] = "set_portrait"
    actor: Ids
    picture: PictureId | None = None
    barefaced: Flag | None = None

    def run(self, play: Play) -> None:
        state = play.state
        ids = [play.mine(actor.id).id for actor in play.find_all(self.actor)]
        for id in ids:
            role = state.role(id)
            portrait, barefaced = given(self.picture, role.portrait), given(self.barefaced, role.barefaced)
            state.change_role(id, portrait=portrait, barefaced=barefaced)
        if not announce_portraits(play, ids):
            key = "picture.log.portrait" if state.role(ids[0]).portrait else "picture.log.no_portrait"
            play.card(key, secret=play.by_gm, actor=state.actor(ids[0]))


class SetBackdrop(Command):
    """Give the current scene a backdrop, or with `""` take it away."""

    do: Literal["set_backdrop"] = "set_backdrop"
    picture: PictureId

    def run(self, play: Play) -> None:
        play.state.update(SCENE, backdrop=self.picture)
        play.card("picture.log.backdrop" if self.picture else "picture.log.no_backdrop")
