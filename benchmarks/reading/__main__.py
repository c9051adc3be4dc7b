"""For each layout, count the fields that are read right, asked about, named, refused and silently wrong."""

import argparse
from statistics import median

from playwright.sync_api import sync_playwright

from scripts import browser as chromium
from tests.browser.conftest import FLAGS

from .aside import ASIDE
from .cards import CARDS
from .dressing import dressed
from .layouts import LAYOUTS
from .more_layouts import MORE_LAYOUTS
from .pages import PAGES
from .scores import Score, measure
from .word_and_chat import WORD_AND_CHAT
from .wordings import WORDINGS

TUNED = (*LAYOUTS, *PAGES, *CARDS, *MORE_LAYOUTS, *WORD_AND_CHAT, *WORDINGS, dressed)


def report(name, score):
    fields, questions = score.fields, score.questions
    print(
        f"{name}: {fields.total()} fields, {score.share('right'):.1%} right, {fields['asked']} asked,"
        f" {fields['named']} named, {fields['refused']} refused, {fields['wrong']} silently wrong;"
        f" {len(score.faults)} of {len(questions)} sheets refused or silently wrong;"
        f" questions: median {median(questions):g}, most {max(questions)}",
        flush=True,
    )


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("layouts", nargs="*", help="default: all but those kept aside")
parser.add_argument("--aside", action="store_true", help="the layouts kept aside, and no others")
parser.add_argument("--sheets", type=int, default=40)
parser.add_argument("--seed", default="1")
parser.add_argument("--show", type=int, default=0, help="how many misread texts to print, for each layout")
args = parser.parse_args()
whole = Score()
with sync_playwright() as playwright:
    tab = playwright.chromium.launch(executable_path=chromium.find(), args=FLAGS).new_page()
    for layout in ASIDE if args.aside else TUNED:
        if layout.__name__ in args.layouts or not args.layouts:
            score = measure(layout, args.sheets, args.seed, tab)
            report(layout.__name__, score)
            whole = Score(
                whole.fields + score.fields, whole.questions + score.questions, whole.faults + score.faults
            )
            for text, wrong in score.faults[: args.show]:
                print(
                    text,
                    *(f"  ! {key}: {right}, read as {got}" for key, (right, got) in wrong.items()),
                    sep="\n",
                )
report("all", whole)
