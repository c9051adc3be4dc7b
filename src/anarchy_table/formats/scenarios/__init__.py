"""A GM's own notes, in Markdown or plain text and in either language, as a contract.

    scenario = read_scenario(text, lang, said=Said(lines={12: "aloud"}, accepted=frozenset({offer.id})))

Reading is a pure function of the text and of what the GM has `Said` about it, so a preview keeps no state.

| `Scenario` | Holds |
|---|---|
| `contract` | A checked `Contract`. A part has no id unless the text gives one, so it matches by name. |
| `lines` | Each line that is not blank, with what it `became`; `scenario.became.<it>` is its label |
| `offers` | Places, counters and hosts, which join the contract once their id is in `Said.accepted` |
| `questions` | Pieces that lack a sign of being for players: secret until in `Said.accepted` |
| `doubts` | Questions on stat blocks and counts, with whom each is about; see `Said.answers` |
| `warnings` | Harmless notes |

`Said.lines` makes a line a `scene`'s heading, text to read `aloud`, or a `secret`. Whatever is not clearly
meant for players is secret, and no sentence is dropped. `lang` is only for the names that the reader makes
up. A text that is empty or past a limit raises a `Problem`. Time is linear in the text.

`is_notes(text)` tells notes from a YAML or JSON contract, and `files.read_any` reads a file of either kind.
`markdown.contract_markdown` writes a contract as notes that read back the same.
"""

from .found import ROLES, Became, Offer, ReadLine, Role, Said, Scenario
from .reading import read_scenario
from .sniffing import is_notes

__all__ = ["ROLES", "Became", "Offer", "ReadLine", "Role", "Said", "Scenario", "is_notes", "read_scenario"]
