from anarchy_table.pages.rendering import STATIC

TEMPLATES = sorted((STATIC.parent / "templates").rglob("*.html"))
WIDTH = 120


def test_no_template_line_is_too_long():
    assert TEMPLATES
    too_long = [
        f"{path.name}:{number}"
        for path in TEMPLATES
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if len(line) > WIDTH
    ]
    assert too_long == []
