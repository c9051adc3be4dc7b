"""Sums of nuyen, as people write them."""

import re

MAX_NUYEN = 999_999_999
_FIGURE = re.compile(
    r"(?<![\d.,])(?:(?P<thousands>\d{1,3}(?:[.,]\d)?)\s?[kK]\b"
    r"|\d{1,3}(?:[ ,.\u00a0\u202f]\d{3}){1,3}|\d{1,12})(?![.,]?\d)"
)
_SIGN_AFTER = re.compile(r"\s?(?:¥|nuyens?\b|ny\b)", re.IGNORECASE)


def _value(figure: re.Match[str]) -> int:
    if figure["thousands"]:
        return round(1000 * float(figure["thousands"].replace(",", ".")))
    return int(re.sub(r"\D", "", figure[0]))


def read_sum(words: str) -> int | None:
    """“8 000 ¥”, “¥8,000” or “8k”, with nothing else."""
    figure = _FIGURE.fullmatch(_SIGN_AFTER.sub("", words).strip())
    return _value(figure) if figure else None


def first_sum(words: str) -> int:
    figure = _FIGURE.search(words)
    return _value(figure) if figure else 0


def quoted_at(text: str, nuyen: int) -> tuple[int, int] | None:
    """Where a text gives this sum. A small figure with no ¥ may count anything."""
    for figure in _FIGURE.finditer(text):
        signed = text[: figure.start()].rstrip().endswith("¥") or _SIGN_AFTER.match(text, figure.end())
        if _value(figure) == nuyen and (signed or nuyen >= 1000):
            return figure.span()
    return None
