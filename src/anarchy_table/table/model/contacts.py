"""Who the contacts on a sheet are at the table. A sheet's rows have no ids, so these follow them."""

from dataclasses import dataclass

from ...rules.sheet import Item
from .records import Kind


@dataclass(frozen=True, slots=True)
class Contact:
    id: str
    row: Item  # as the sheet last had it
    person: str = ""  # the actor who answered, once the GM has accepted a call
    called_as: str = ""  # the row's name at the last call


@dataclass(frozen=True, slots=True)
class Contacts:
    """Stored under the sheet's actor, from their first call on."""

    listed: tuple[Contact, ...] = ()  # in the sheet's order
    dropped: tuple[Contact, ...] = ()  # called, then taken off the sheet: an older copy may bring them back

    def find(self, id: str) -> Contact | None:
        return next((one for one in (*self.listed, *self.dropped) if one.id == id), None)


CONTACTS = Kind("contacts", Contacts)
