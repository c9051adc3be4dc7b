"""A file's drones that have no figures, and so would not come to the table."""

import re
from dataclasses import replace

from ...rules.sheet import Amp, Vehicle
from ..sheets.doubts import Doubts, Said
from ..sheets.found import Found
from ..stat_blocks.vehicles import ask_model

_FRENCH = re.compile(r"[àçèéê]|\bnom\b", re.I)


def with_models(found: Found, said: Said) -> Found:
    """Each is asked its model, unless it was written as a phrase and has been asked already."""
    sheet, doubts = found.sheet, Doubts(said, found.sheet.name)
    lang = "fr" if _FRENCH.search(found.source) else "en"  # of the model's weapons
    asked = {doubt.about for doubt in found.doubts if doubt.kind == "vehicle"}

    def fitted(amp: Amp) -> Amp:
        if amp.kind != "drone" or amp.vehicle or amp.name in asked:
            return amp
        model = ask_model(amp.name, lang, True, doubts.ask)
        return replace(amp, vehicle=replace(model, drone=False)) if isinstance(model, Vehicle) else amp

    if sheet.kind == "vehicle":  # its amp of that kind only holds its bonuses
        return found
    sheet = replace(sheet, amps=tuple(map(fitted, sheet.amps)))
    return replace(found, sheet=sheet, doubts=(*found.doubts, *doubts.asked))
