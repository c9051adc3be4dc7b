"""Whether someone is Awakened or Emerged, when their block is a form with boxes or does not say."""

import re

from ....rules.notes import note
from ....rules.sheet import Sheet
from ....rules.skills import TALENT_SKILLS, Talent
from ...sheets.doubts import Ask
from ..letters import normalized
from ..names import TALENT

_TALENT_AMPS: dict[str, Talent] = {"spell": "awakened", "adept_power": "awakened", "complex_form": "emerged"}
_TICKED = r"[☑☒✓✔✗✘■●◉✅]\ufe0f?|[\[(] ?[x✓✔*] ?[\])]|\bx\b"
_EMPTY = r"[☐□○◯❏❑⬜]|[\[(][ _]?[\])]|\bo\b"
BOX = re.compile(rf"(?P<ticked>{_TICKED})|{_EMPTY}")
_PART = re.compile(rf"{BOX.pattern}|\b(?P<talent>{TALENT.pattern})")
_ANSWERED = re.compile(
    rf"\b(?P<talent>{TALENT.pattern})[ ?:*|=]{{1,8}}"
    r"(?:(?P<yes>oui|yes|vrai|true)|non?|faux|false)(?= *(?:$|[,;.|]))",
    re.MULTILINE,
)
_BETWEEN = re.compile(r"[\s|/:*,-]{0,60}")


def _runs(text: str) -> list[list[re.Match[str]]]:
    """Talents and boxes that follow each other."""
    low, runs = normalized(text), list[list[re.Match[str]]]()
    for part in _PART.finditer(low):
        if runs and _BETWEEN.fullmatch(low, runs[-1][-1].end(), part.start()):
            runs[-1].append(part)
        else:
            runs.append([part])
    return runs


def on_a_form(text: str) -> list[Talent] | None:
    """Those that may be ticked, of the talents that a form prints. None if the text is no such form."""
    if answers := [*_ANSWERED.finditer(normalized(text))]:
        return [TALENT[answer["talent"]] for answer in answers if answer["yes"]]
    runs = [run for run in _runs(text) if any(part["talent"] for part in run)]
    forms = [
        run
        for run in runs
        if len({TALENT[part[0]] for part in run if part["talent"]}) > 1
        or any(not part["talent"] and not part[0].isalpha() for part in run)
    ]
    if not forms or runs[0] is not forms[0]:
        return None  # it was said plainly first, and the rest is prose
    ticked: list[Talent] = []
    for run in forms:
        # Boxes come before their words or after them. With one in the middle alone, it may be either.
        sides = (1,) if not run[0]["talent"] else (-1,) if not run[-1]["talent"] else (-1, 1)
        places = [place + side for place, part in enumerate(run) if part["ticked"] for side in sides]
        ticked += [TALENT[run[p][0]] for p in places if 0 <= p < len(run) and run[p]["talent"]]
    return list(dict.fromkeys(ticked))


def talent_of(sheet: Sheet, ticked: list[Talent], ask: Ask) -> Talent:
    """From its ticked boxes, and from the skills and amps that need one."""
    needed = [TALENT_SKILLS[skill] for skill in sheet.skills if skill in TALENT_SKILLS]
    needed = needed or [_TALENT_AMPS[amp.kind] for amp in sheet.amps if amp.kind in _TALENT_AMPS]
    possible = [talent for talent in ticked if talent in needed] or ticked or list(dict.fromkeys(needed))
    if len(possible) < 2 or sheet.kind != "character":
        return possible[0] if possible else "mundane"
    choices: list[Talent] = [*possible, "mundane"]
    labels = {str(talent): note(f"label.talent.{talent}") for talent in choices}
    answer = ask("talent", "", note("ask.talent", name=sheet.name), labels)
    return next((talent for talent in choices if talent == answer), "mundane")
