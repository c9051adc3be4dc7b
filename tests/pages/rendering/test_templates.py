import re
from pathlib import Path

from anarchy_table.pages.rendering.assets import PAGES

TEMPLATES = sorted(PAGES.rglob("*.html"))
SCRIPTS = [path for path in PAGES.rglob("*.js") if "vendor" not in path.relative_to(PAGES).parts]
MANUAL = Path(__file__).parents[3] / "docs" / "pages.md"
WIDTH = 120
ATTRIBUTE = re.compile(r"\bdata-([a-z][a-z-]*)")
# A script also says `x.dataset.toPanel` or `"toPanel" in x.dataset`.
PROPERTY = re.compile(r'\bdataset\.(\w+)|"(\w+)" in [\w.]+\.dataset')


def test_no_template_line_is_too_long():
    assert TEMPLATES
    too_long = [
        f"{path.name}:{number}"
        for path in TEMPLATES
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if len(line) > WIDTH
    ]
    assert too_long == []


def test_the_manual_lists_the_data_attributes_in_use_and_no_other():
    code = "\n".join(path.read_text("utf-8") for path in (*TEMPLATES, *SCRIPTS))
    properties = {
        re.sub("([A-Z])", r"-\1", read or tested).lower() for read, tested in PROPERTY.findall(code)
    }
    first_cells = re.findall(r"^\| ([^|]+)", MANUAL.read_text("utf-8"), re.MULTILINE)
    listed = ATTRIBUTE.findall(" ".join(first_cells))
    assert sorted(listed) == sorted({*ATTRIBUTE.findall(code), *properties})
