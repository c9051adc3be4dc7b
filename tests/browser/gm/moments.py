"""Four runners and a contract, brought to a talk or a fight, and a count of the controls in the GM's view."""

from anarchy_table.formats.bundled.library import contracts
from anarchy_table.formats.bundled.runners import runners
from anarchy_table.formats.sheets.sheet_file import write_sheet

TEAM = ["samurai", "mage", "face", "rigger"]

# A control is in view if some point of it is on top, within the window. A switch counts as its label, a
# name that links to its bearer counts, and an actor's boxes, which take a tap, count as one.
IN_VIEW = """() => {
  const kinds = "button, a[href], summary, select, textarea, input:not(.pick input), .pick, .gauges";
  const isOnTop = (control) => [...control.getClientRects()].some(({ x, y, width, height }) =>
    [0.05, 0.5, 0.95].some((across) => [0.05, 0.5, 0.95].some((down) =>
      control.contains(document.elementFromPoint(x + across * width, y + down * height)))));
  return [...document.querySelectorAll(kinds)]
    .filter((control) => control.checkVisibility({ opacityProperty: true }) && isOnTop(control))
    .map((control) => {
      const words = control.ariaLabel || control.textContent.trim() || control.name || "boxes";
      const column = control.closest("#top, #stage, #desk, #feed");
      return `${column?.id}: ${words.replace(/\\s+/g, " ").slice(0, 40)}`;
    });
}"""


def open_table(evening, lang="fr"):
    """The team has heard of the job, and each player has a seat. The rigger has a van and a drone."""
    client, evening.lang = evening.server.client, lang
    table = client.post("/api/tables", json={"name": "Jeudi soir", "lang": lang}).json()["id"]
    evening.gm.page.goto(f"{evening.base}/t/{table}/")
    for id in TEAM:
        evening.do("add", id=id, player=True, sheet=write_sheet(runners(lang)[id].sheet))
        client.post(evening.api + "seats", json={"actor": id}).raise_for_status()
    evening.do("load_contract", contract=contracts(lang)["heist"])
    evening.do("brief")


def play_a_while(evening):
    """What a campaign leaves on the page: pinned dossiers, counters and a long log."""
    for title in ("Dette envers Fatou", "Les Cirés", "La police du port"):
        evening.do("dossier", title=title, value=2, maximum=6, pinned=True)
    for name in ("Chaleur", "Heures avant l’aube"):
        evening.do("counter", id=name[0], name=name, value=1, maximum=6)
    for id in TEAM:
        evening.do("test", actor=id, test="perception", difficulty_dice=8)
        evening.do("award", actor=id, anarchy=1)
        evening.do("say", actor=id, text="On y va.")


def enter(evening, number):
    scene = contracts(evening.lang)["heist"]["scenes"][number - 1]
    evening.do("next_scene", name=scene["name"])


def talk(evening):
    """A story round, while the Johnson makes her offer."""
    enter(evening, 1)
    evening.do("start_round")


def fight(evening):
    """The ambush: five gangers and their boss, in three places."""
    enter(evening, 4)
    evening.do("remove", actor=evening.id("dockers"))
    evening.do("start_turns")
    evening.do("attack", actor="samurai", target=evening.id("chef"), hits=4, against_hits=2, force=True)
    evening.do("damage", target="mage", amount="9P")


def at_rest(evening):
    """The page as it is now, with no sheet open: a fight that starts opens its narrator's."""
    page = evening.gm.page
    address = page.url
    page.goto(evening.base + "/healthz")
    page.evaluate("sessionStorage.clear()")
    page.goto(address)
    page.wait_for_selector("body[data-connected]")


def in_view(page):
    page.mouse.move(1, page.viewport_size["height"] - 1)  # where it brings nothing out
    return page.evaluate(IN_VIEW)
