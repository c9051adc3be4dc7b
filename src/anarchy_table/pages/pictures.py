"""The dialogs that change a picture or show one."""

from ..rules.errors import NotFound
from ..table.engine.fields import MAX_NAME
from .reader import Context, Filler, Query, Reader


def _portrait(reader: Reader, query: Query) -> Context:
    sight, state = reader.sight, reader.table.state
    id = sight.played(query.get("actor", "")).id
    role = state.role(id)
    group = role.group if reader.viewer.gm else None
    return {
        "actor": id,
        "name": state.name(id),
        "picture": sight.portrait(id),
        "aliased": bool(role.alias) and not state.on_team(id),
        "barefaced": role.barefaced,
        "group": group,
        "alike": bool(group) and len(set(map(sight.portrait, state.members(group or id)))) == 1,
    }


def _picture(reader: Reader, query: Query) -> Context:
    if not reader.sight.sees_picture(id := query.get("id", "")):
        raise NotFound("picture.unknown")
    return {"picture": id, "title": query.get("title", "")[:MAX_NAME]}


DIALOGS: dict[str, Filler] = {"backdrop": lambda reader, query: {}}
FOR_EVERYONE: dict[str, Filler] = {"portrait": _portrait, "picture": _picture}
