"""The dialogs that change a picture or show one."""

from ...rules.errors import NotFound
from ...table.engine.fields import MAX_NAME
from ..rendering.context import Context
from ..rendering.reader import Filler, Query, Reader


class PortraitDialog(Context, template="pictures/portrait_dialog.html"):
    actor: str
    name: str
    picture: str | None
    aliased: bool
    barefaced: bool
    group: str | None
    alike: bool


def _portrait(reader: Reader, query: Query) -> PortraitDialog:
    sight, state = reader.sight, reader.table.state
    id = sight.played(query.get("actor", "")).id
    role = state.role(id)
    group = role.group if reader.viewer.gm else None
    return PortraitDialog(
        actor=id,
        name=state.name(id),
        picture=sight.portrait(id),
        aliased=bool(role.alias) and not state.on_team(id),
        barefaced=role.barefaced,
        group=group,
        alike=bool(group) and len(set(map(sight.portrait, state.members(group or id)))) == 1,
    )


class PictureDialog(Context, template="pictures/picture_dialog.html"):
    picture: str
    title: str


def _picture(reader: Reader, query: Query) -> PictureDialog:
    if not reader.sight.sees_picture(id := query.get("id", "")):
        raise NotFound("picture.unknown")
    return PictureDialog(picture=id, title=query.get("title", "")[:MAX_NAME])


FOR_EVERYONE: dict[str, Filler] = {"portrait": _portrait, "picture": _picture}
