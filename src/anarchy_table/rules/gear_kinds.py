"""Telling what a piece of gear is from its name, which is all that a sheet says of it."""

import re

from .condition import HealingMethod
from .names import fold


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_VEHICLES = _words(
    "vehicule voiture bagnole berline citadine limousine fourgon fourgonnette camion camionnette "
    "minibus bus moto motocyclette mobylette scooter quad buggy jeep 4x4 suv pickup taxi ambulance bateau "
    "vedette hydroglisseur aeroglisseur helicoptere helico avion dirigeable drone minidrone microdrone "
    "rotodrone vehicle car sedan limo van minivan truck lorry motorcycle motorbike bike cruiser "
    "moped boat speedboat "
    "yacht hovercraft helicopter plane airplane aircraft blimp vtol submarine americar roadmaster westwind "
    "jackrabbit harley suzuki doberman"
)
# What goes with a vehicle, and is not one: a "drone jammer", a "casque moto".
_ACCESSORIES = _words(
    "cle clef casque gant botte blouson permis piece pneu batterie brouilleur telecommande detecteur kit "
    "trousse outil carte ticket billet maquette jouet alarme radio chargeur support housse antivol bombe "
    "key keyfob helmet glove boot jacket leather licence license part tire tyre battery jammer "
    "remote controller detector toolkit tool pass model toy alarm charger rack cover lock bomb jack manual "
    "tracker console net uniform"
)
# What follows one of these only qualifies the thing: "clés de voiture", "van with a winch".
_LINKS = _words("de d du des pour avec a anti of for with")
_KITS = _words("kit trousse necessaire mallette caisse boite sacoche atelier bag case box shop")
_TOOLS = _words("outil outillage tool toolbox toolkit multitool reparation repair")
_MEDICAL = _words(
    "soin secours medical medicale medecin chirurgien chirurgie aid medic surgeon surgery doctor"
)
_TRADES: dict[HealingMethod, frozenset[str]] = {
    "medkit": _MEDICAL | {"biotech"},
    "deck": _words("electronique electronic hardware informatique deck cyberdeck"),
    "repair": _words("ingenierie engineering mecanique mecano mecanicien mechanic armurier armorer armourer"),
}


def _singulars(text: str) -> list[str]:
    return [form for word in fold(text).split() for form in (word, word.removesuffix("s"))]


def is_vehicle(name: str) -> bool:
    """Drones count. What is in brackets may say what the thing is: "Hornet (drone)"."""
    heads: set[str] = set()
    for phrase in re.split("[(),:]", name):
        for place, word in enumerate(fold(phrase).split()):
            if word in _LINKS and (place or word != "a"):
                break
            heads.update(_singulars(word))
    return bool(heads & _VEHICLES) and not heads & _ACCESSORIES


def is_kit(name: str, method: HealingMethod) -> bool:
    """Tools that name no trade serve for either kind of repair."""
    words = set(_singulars(name))
    if words & {"medkit", "medikit"}:
        return method == "medkit"
    trades = [trade for trade, names in _TRADES.items() if words & names]
    if trades:
        return method in trades and bool(words & (_KITS | _TOOLS))
    return method in ("deck", "repair") and bool(words & _TOOLS)
