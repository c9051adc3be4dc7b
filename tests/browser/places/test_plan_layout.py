"""The plan's arithmetic, judged by plain geometry."""

import random
from itertools import combinations, pairwise

import pytest

from tests.hosting import Server

SIDE, GAP = 100, 20
LAY_OUT = """async ([count, links, columns, side, gap]) => {
  const { onGrid, routes } = await import("/static/places/plan_layout.js");
  const cells = onGrid(count, links, columns);
  const step = side + gap;
  const boxes = cells.map(([x, y]) => ({ x: x * step, y: y * step, width: side, height: side }));
  return [cells, routes(links, cells, boxes, gap)];
}"""
APART = "async (given) => (await import('/static/places/plan_layout.js')).apart(...given)"
SHAPES = {
    "chain": lambda n: list(pairwise(range(n))),
    "ring": lambda n: [*pairwise(range(n)), *([(0, n - 1)] if n > 2 else [])],
    "star": lambda n: [(0, leaf) for leaf in range(1, n)],
    "tree": lambda n: [((child - 1) // 2, child) for child in range(1, n)],
    "islands": lambda n: [(one, one + 1) for one in range(n - 1) if one % 4 < 2],
    "everything": lambda n: list(combinations(range(n), 2)),
}


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server, browser.new_context() as context:
        page = context.new_page()
        page.goto(f"http://table.test:{server.port}/odds")
        yield page


def lay_out(page, count, links, columns):
    return page.evaluate(LAY_OUT, [count, [list(link) for link in links], columns, SIDE, GAP])


def cell_at(x, y, margin):
    """The cell whose box, grown by this margin, holds the point."""
    (column, across), (row, down) = divmod(x + margin, SIDE + GAP), divmod(y + margin, SIDE + GAP)
    return [column, row] if max(across, down) < SIDE + 2 * margin else None


def crossings(links, lines):
    def turn(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    def meet(one, other):
        pieces = ((a, b, c, d) for a, b in pairwise(one) for c, d in pairwise(other))
        return any(turn(a, b, c) * turn(a, b, d) < 0 > turn(c, d, a) * turn(c, d, b) for a, b, c, d in pieces)

    pairs = combinations(zip(links, lines, strict=True), 2)
    return sum(meet(one, other) for (ends, one), (others, other) in pairs if not set(ends) & set(others))


@pytest.mark.parametrize("columns", [3, 8])
@pytest.mark.parametrize("shape", SHAPES)
def test_no_two_places_overlap_and_a_link_touches_only_its_own_two(page, shape, columns):
    for count in (1, 2, 3, 4, 5, 7, 9, 12, 20, 50):
        links = SHAPES[shape](count)
        cells, lines = lay_out(page, count, links, columns)
        assert len({tuple(cell) for cell in cells}) == count
        assert all(0 <= column < columns and row >= 0 for column, row in cells)
        for (a, b), line in zip(links, lines, strict=True):
            assert [cell_at(*line[0], 1), cell_at(*line[-1], 1)] == [cells[a], cells[b]]
            steps = (
                (x + (to_x - x) * k / 20, y + (to_y - y) * k / 20)
                for (x, y), (to_x, to_y) in pairwise(line)
                for k in range(21)
            )
            assert not any(cell_at(x, y, -1) in cells for x, y in steps)


@pytest.mark.parametrize("columns", [3, 8])
@pytest.mark.parametrize("shape", ["chain", "ring", "star", "tree", "islands"])
def test_what_can_be_drawn_flat_has_few_crossings(page, shape, columns):
    """None, except that a tree of over twenty places may have one for every three."""
    found = {}
    for count in (3, 4, 5, 6, 7, 8, 9, 10, 12, 20, 35, 50):
        links = SHAPES[shape](count)
        found[count] = crossings(links, lay_out(page, count, links, columns)[1])
    allowed = {count: count // 3 if shape == "tree" and count > 20 else 0 for count in found}
    assert {count: n for count, n in found.items() if n > allowed[count]} == {}


def test_a_chain_reads_in_order_and_the_same_places_give_the_same_diagram(page):
    assert lay_out(page, 5, SHAPES["chain"](5), 3)[0] == [[0, 0], [1, 0], [2, 0], [2, 1], [1, 1]]
    first = lay_out(page, 20, SHAPES["tree"](20), 5)
    page.reload()
    assert lay_out(page, 20, SHAPES["tree"](20), 5) == first


def test_pinned_places_keep_their_pins_unless_they_would_overlap_or_stick_out(page):
    def box(x, y):
        return {"x": x, "y": y, "width": 80, "height": 50}

    wanted = [box(100, 100), box(300, 100), box(110, 120), box(-40, 590)]
    assert page.evaluate(APART, [wanted, 900, 600, 5]) == [*wanted[:2], box(110, 155), box(0, 550)]
    assert page.evaluate(APART, [wanted, 100, 100, 5]) is None
    dice = random.Random(1)
    heap = page.evaluate(
        APART, [[box(dice.randrange(400), dice.randrange(300)) for _ in range(50)], 900, 600, 5]
    )
    assert all(0 <= one["x"] <= 820 and 0 <= one["y"] <= 550 for one in heap)
    assert all(abs(a["x"] - b["x"]) >= 80 or abs(a["y"] - b["y"]) >= 50 for a, b in combinations(heap, 2))
