"""What stands around several different headings is no part of any, even if it has words of its own."""

import re
from collections import defaultdict
from itertools import pairwise

from ..headings import heading, is_main, main_heading_in
from ..lines import read_lines

_ALIKE = 4  # different headings
_REACH = 80  # characters, from the start of a line
_SPACED = re.compile(r"(?:(?:[^\W\d_]|-) {1,3}){3,40}[^\W\d_]")
_MARKS = re.compile(r"(?:[^\w«“\"(\[+\t]|_){0,8}")


def opened(line: str) -> str:
    """The main section that a line opens as it stands, if any."""
    found = (heading(one.text) for one in read_lines(line)[:1] if ":" in one.text or not one.bullet)
    return next((one[0] for one in found if one and is_main(one[0])), "")


def is_bare_heading(line: str) -> bool:
    """As it stands, with nothing after it."""
    found = [heading(one.text) for one in read_lines(line) if not one.bullet]
    return any(one and one[0] != "armor" and not one[1] for one in found)


def bare_headings(typed: list[str]) -> list[str]:
    """“Nyx – Skills”, “(2/9) gear => Rope”, “S K I L L S”."""
    lines = [_unspaced(line) for line in typed]
    alike: dict[tuple[str, str], list[tuple[int, str, str]]] = defaultdict(list)
    for number, line in enumerate(lines):
        if "\t" in line.strip() or not (found := main_heading_in(line[:_REACH].replace("_", " "))):
            continue
        before, after = re.sub(r"\d+", "1", line[: found.start()].lstrip()), line[found.end() :].rstrip()
        name, words = str(found.lastgroup), line[found.start() : found.end()].replace("_", " ")
        alike[before, f"{after}\n"].append((number, name, f"## {words}"))
        marks = next(_MARKS.finditer(after))[0]
        if marks.strip(" |") and (rest := after[len(marks) :]):
            alike[before, marks.strip()].append((number, name, f"{words}: {rest}"))
    done: dict[int, str] = {}
    for group in alike.values():
        if len({name for _, name, _ in group}) >= _ALIKE and not all(opened(lines[n]) for n, _, _ in group):
            done = {number: line for number, _, line in group} | done
    return _without_footers([done.get(number, line) for number, line in enumerate(lines)])


def _unspaced(line: str) -> str:
    if not _SPACED.fullmatch(line.strip()):
        return line
    words = " ".join(word.replace(" ", "") for word in line.strip().split("  "))
    return words if heading(words) else line


def _without_footers(lines: list[str]) -> list[str]:
    """The same line before each heading is a button or an ornament: “+ Add”."""
    written = [line for line in lines if line.strip()]
    below: dict[str, set[str]] = defaultdict(set)
    for line, following in pairwise(written):
        if main_heading_in(following[:_REACH]) and (name := opened(following)):
            below[line.strip()].add(name)
    return ["" if len(below.get(line.strip(), ())) >= _ALIKE else line for line in lines]
