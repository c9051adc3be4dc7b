"""Every template, checked against the types of the contexts that name it."""

from dataclasses import FrozenInstanceError, fields

import pytest

import anarchy_table.web.app  # noqa: F401 (it imports every context)
from anarchy_table.pages.player.player_preview import PreviewBar
from anarchy_table.pages.rendering.context import Context, Part
from anarchy_table.pages.rendering.templates import environment
from anarchy_table.pages.story.story_round import RoundBar
from anarchy_table.pages.tv.tv import StrangerCard, TeammateCard
from tests.pages.rendering.template_types import TEXT, Checker, hints, of_hint

ENVIRONMENT = environment("fr")
SOURCES = {
    name: ENVIRONMENT.loader.get_source(ENVIRONMENT, name)[0] for name in ENVIRONMENT.list_templates(["html"])
}
ON_EVERY_PAGE = {"theme": TEXT, "at_home": of_hint(bool), "preview_bar": of_hint(PreviewBar)}


def contexts(base=Context):
    for context in base.__subclasses__():
        if context.template:
            yield context
        yield from contexts(context)


def checked(sources):
    checker = Checker(ENVIRONMENT, sources)
    for context in contexts():
        names = {field.name: of_hint(hints(context)[field.name]) for field in fields(context)}
        if issubclass(context, Part):
            checker.region(context.template, context.macro, {"id": TEXT} | names)
        else:
            checker.page(context.template, ON_EVERY_PAGE | names)
    checker.other_macros()
    return checker


@pytest.fixture(scope="module")
def checker():
    return checked(SOURCES)


def test_templates_use_only_names_that_exist(checker):
    assert checker.faults() == []


def test_every_template_is_reached_from_a_context(checker):
    assert SOURCES.keys() - checker.walked == set()


def test_most_attributes_are_checked(checker):
    resolved, written = checker.resolved()
    assert resolved / written > 0.9


SLIPS = {
    "has no `name`": ("notebook/notebook_parts.html", "handout.title", "handout.name"),
    "`may_writ` is undefined": ("notebook/notebook.html", "may_write", "may_writ"),
    "has no `pendin`": ("seats/invite_dialog.html", "seat.pending", "seat.pendin"),
    "has no `teem`": ("seats/invite_dialog.html", 'selectattr("team")', 'selectattr("teem")'),
    "has no `clam`": ("seats/invite_dialog.html", "inbox.claim", "inbox.clam"),
    "`more_unread` takes no `count`": (
        "story/story_parts.html",
        "more_unread(id, count)",
        "more_unread(id, n)",
    ),
}


def test_slips_are_found():
    sources = dict(SOURCES)
    for template, right, wrong in SLIPS.values():
        sources[template] = sources[template].replace(right, wrong)
    faults = checked(sources).faults()
    for words, (template, _, _) in SLIPS.items():
        assert any(fault.startswith(template) and words in fault for fault in faults), words


def test_a_context_takes_its_fields_by_name_only():
    with pytest.raises(TypeError):
        RoundBar([], {}, True)


def test_a_region_cannot_be_changed():
    bar = RoundBar(tellers=[], faces={}, gm=True)
    with pytest.raises(FrozenInstanceError):
        bar.gm = False
    with pytest.raises(TypeError):
        bar.faces["sam"] = None


def test_regions_are_equal_only_if_they_draw_the_same():
    assert TeammateCard(actor={}, now=True) == TeammateCard(actor={}, now=True)
    assert TeammateCard(actor={}, now=True) != TeammateCard(actor={}, now=False)
    assert TeammateCard(actor={}, now=True) != StrangerCard(actor={}, now=True)
