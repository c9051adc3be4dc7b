import pytest
from axe_playwright_python.sync_playwright import Axe

from anarchy_table.pages.dialogs import DIALOGS, FOR_EVERYONE
from tests.browser.screens import PHONE

# Colours that are still fading in would be judged too pale.
AT_REST = '() => document.getAnimations().every((animation) => animation.playState !== "running")'


@pytest.mark.parametrize(("theme", "lang"), [("dark", "fr"), ("light", "en")])
def test_axe_finds_nothing_serious(evening, theme, lang):
    invite = evening.invite()
    gm, phone, guest = evening.gm, evening.seat("Sauge"), evening.screen(PHONE, invite)
    evening.do("start_turns")
    evening.do("damage", target="sauge", amount="10P")
    evening.do("call_test", test="perception")
    evening.do(
        "cast", actor="sauge", spell="Dard de mana", target="vigiles-1", spend=["take_risk"], force=True
    )
    evening.do("attack", actor="vigiles-2", target="sauge", hits=6, hold=True, force=True)
    evening.do("add", id="rosa", name="Rosa")
    table, findings = gm.page.url, []

    def check(screen, name):
        screen.page.wait_for_function(AT_REST)
        violations = Axe().run(screen.page).response["violations"]
        serious = [v for v in violations if v["impact"] in ("serious", "critical")]
        findings.extend((name, v["id"], v["nodes"][0]["html"][:120]) for v in serious)
        screen.fits()

    def opened(screen, *request):
        screen.page.evaluate(
            "request => import('/static/common/dialogs.js').then(dialogs => dialogs.open(...request))",
            request,
        )
        check(screen, request[0])
        screen.page.keyboard.press("Escape")

    for screen in (gm, phone, guest):
        screen.page.context.add_cookies(
            [{"name": n, "value": v, "url": evening.base} for n, v in (("theme", theme), ("lang", lang))]
        )
        screen.page.reload()
    gm.select("Sauge")
    for screen in (gm, phone, guest):
        screen.page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        check(screen, "table")
    for tab in ("stage", "log"):
        phone.page.click(f"[data-show={tab}]")
        check(phone, tab)
    for name in DIALOGS:
        if name != "sheet":
            query = f"actor=sauge&group={evening.id('vigiles')}&who=rosa"
            opened(phone if name in FOR_EVERYONE else gm, f"dialog/{name}?{query}")
    opened(phone, "panel", {"do": "cast", "actor": "sauge", "spell": "Dard de mana"})
    for path in (
        "rules",
        "log",
        "builder?actor=sauge",
        "runners",
        "person?who=rosa",
        "print?actor=sauge",
        "../../odds",
        "../../",
        "../../nowhere",
    ):
        phone.page.goto(table + path)
        check(phone, path)
    guest.page.goto(table + "paste")
    guest.page.fill(
        "#pasted", "Brume\nFOR 3 AGI 6 VOL 4 LOG 3 CHA 5 Chance 2\nAtouts : Lunettes : +2 dés en ???"
    )
    guest.page.click("#paste button")
    guest.page.wait_for_selector("#preview footer")
    check(guest, "paste")
    guest.page.click("#preview footer button")
    gm.sees("Brume", "#inbox")
    check(gm, "approval")
    gm.page.goto(evening.base)
    check(gm, "home")
    assert findings == []
