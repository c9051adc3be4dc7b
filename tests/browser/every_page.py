"""A table with some of everything on it, and a walk through its pages and dialogs."""

from urllib.parse import urlencode, urlsplit

from anarchy_table.pages.dialogs import DIALOGS, FOR_EVERYONE
from tests.browser.screens import PHONE

OPEN = "request => import('/static/common/dialogs.js').then(dialogs => dialogs.open(...request))"
UNFOLD = "document.querySelectorAll('details:not(.monitors)').forEach(fold => fold.open = true)"


def furnish(evening, name=None):
    """Gives a player's phone and a guest's. With `name`, all that users name or write is that."""

    def named(usual):
        return name or usual

    sheet = {
        "name": named("Asterisk"),
        "description": named("Ancienne garde du corps, reconvertie dans la contre-surveillance."),
        "attributes": {"strength": 5, "agility": 6, "willpower": 4, "logic": 3, "charisma": 3, "edge": 3},
        "skills": {"close_combat": 5, "firearms": 4, "intimidation": 2, "electronics": 1},
        "specializations": {"firearms": named("Mitraillettes")},
        "karma": 12,
        "armor": 9,
        "weapons": [
            {"name": named("Électromatraque"), "skill": "close_combat", "damage": "7E"},
            {"name": "Pistolet-mitrailleur", "skill": "firearms", "damage": "6P", "ranges": [0, 0, None]},
        ],
        "amps": [{"name": named("Accroissement de réaction"), "kind": "cyberware", "level": 2, "essence": 1}],
        "gear": [named("Microtransmetteur")],
        "contacts": [named("Marguerite Vandenberghe")],
        "dispositions": [named("Ne laisse personne derrière.")],
        "cues": [named("Personnellement, je déconseille.")],
    }
    evening.do("add", id="zed", player=True, sheet=sheet)
    evening.do("add", id="rosa", name=name[:-1] if name else "Rosa Delacroix", stance="neutral")
    evening.do("person", person="rosa", text=named("Intermédiaire. Elle paie toujours en retard."))
    evening.do("person_note", person="rosa", actor="zed", text=named("Elle nous doit une explication."))
    evening.do("dossier", id="debt", kind="debt", title=named("Remboursement"), maximum=6, pinned=True)
    evening.do("counter", id="alarm", name=named("Renforcements"), maximum=6, add=2)
    evening.do("host", id="bank", name=named("Administration"), difficulty_dice=8)
    evening.do("place", id="hall", name=named("Vestibule"))
    evening.do("set_role", actor="zed", place="hall")
    evening.do("show", title=named("Le connaissement"), text=named("Conteneur 4471, départ à **minuit**."))
    evening.do("say", actor="zed", text=named("Je passe par les canalisations."))
    evening.do("recap", text=named("L’équipe a accepté l’offre, malgré ses pressentiments."))
    evening.do("add_modifier", target="zed", name=named("Éblouissement"), dice=-1)
    evening.do("damage", target="zed", amount="12P")
    evening.do("test", actor="zed", skill="intimidation", difficulty_dice=8)
    evening.do("call_test", test="perception")
    guest = evening.screen(PHONE, evening.invite())
    key = evening.server.client.post(evening.api + "seats", json={"actor": "zed"}).json()["key"]
    return evening.screen(PHONE, f"{evening.gm.page.url}enter?key={key}"), guest


def walk(evening, phone, guest):
    """Gives the name of each page and dialog, while one of the screens shows it."""
    gm, table = evening.gm, evening.gm.page.url

    def live_pages(moment):
        gm.page.reload()
        gm.page.locator("#cast [data-select=zed]").first.dispatch_event("click")
        gm.page.wait_for_selector("#selected h2")
        yield f"gm {moment}", gm
        phone.page.reload()
        for tab in ("log", "stage", "sheet"):
            phone.page.locator(f"[data-show={tab}]").dispatch_event("click")
            yield f"{tab} {moment}", phone

    def opened(screen, name, *request):
        screen.page.evaluate(OPEN, request)
        if screen.page.locator("dialog[open]").count():
            screen.page.evaluate(UNFOLD.replace("details", "dialog details"))
            yield name, screen
            screen.page.keyboard.press("Escape")

    yield "claim", guest
    guest.page.goto(table + "runners")
    yield "runners", guest
    yield from live_pages("talk")
    evening.do("start_turns")
    evening.do("attack", actor="vigiles-2", target="zed", hits=6, hold=True, force=True)
    yield from live_pages("fight")
    phone.page.evaluate(UNFOLD)
    yield "drawers", phone
    for name in DIALOGS:
        if name != "sheet":
            actor = "fourgon" if name == "crew" else "zed"
            query = urlencode({"actor": actor, "group": evening.id("vigiles"), "who": "rosa"})
            yield from opened(phone if name in FOR_EVERYONE else gm, name, f"dialog/{name}?{query}")
    yield from opened(phone, "panel", "panel", {"do": "attack", "actor": "zed"})
    yield from opened(gm, "gm panel", "panel", {"do": "attack", "actor": "vigiles-1", "target": "zed"})

    for path in ("notebook", "person?who=rosa", "story", "builder?actor=zed", "paste", "rules"):
        phone.page.goto(table + path)
        yield path, phone
    copied = {"task": "copy", "shelf": "shipped", "id": "heist"}
    editor = evening.server.client.post(urlsplit(table).path + "contracts", json=copied).json()["next"]
    brief = "contracts/print?shelf=shipped&id=heist&secret=1"
    paths = ("log", "notebook", "odds", "contracts", "contracts/paste", brief, "print?actor=zed")
    for url in (*(table + path for path in paths), evening.base + editor, evening.base + "/backups"):
        gm.page.goto(url)
        yield url.removeprefix(table).removeprefix(evening.base), gm
    gm.page.goto(evening.base)
    yield "home", gm
