"""A city in the rain, for a scene that has no picture. The same name always gives the same city."""

from random import Random
from zlib import crc32

CITIES = 1000
WIDTH, HEIGHT = 1600, 900
# The glow on the horizon, then the two colours of the signs.
_NIGHTS = (
    ("#b0226e", "#ff5fa2", "#35e0e8"),
    ("#0d7f92", "#35e0e8", "#ff5fa2"),
    ("#5b34c4", "#b79bff", "#35e0e8"),
    ("#b3501c", "#ffc247", "#ff5fa2"),
    ("#11806a", "#5df2b0", "#ffc247"),
    ("#2748c0", "#6cb4ff", "#ff5fa2"),
)
# From far to near: the colour, the least and greatest height, the greatest width, and the windows' light.
_ROWS = (("#241f45", 380, 640, 90, 0.2), ("#14142c", 240, 540, 130, 0.45), ("#07080f", 90, 340, 190, 0.8))


def skyline_url(seed: str) -> str:
    return f"/static/skyline/{crc32(seed.encode(errors='replace')) % CITIES}.svg"


def _windows(rng: Random, row: int, colours: tuple[str, ...]) -> str:
    lit = "".join(
        f'<path d="M{rng.randrange(11) * 13} {rng.randrange(13) * 17}h{rng.choice((6, 6, 19))}"'
        f' stroke="{rng.choice(colours)}"/>'
        for _ in range(26)
    )
    return (
        f'<pattern id="w{row}" width="149" height="221" patternUnits="userSpaceOnUse" stroke-width="5"'
        f' patternTransform="scale({0.6 + row / 4})">{lit}</pattern>'
    )


def _sign(rng: Random, x: int, y: int, colour: str) -> str:
    """An upright sign, in no known script."""
    strokes = ("h14m-7-5v16", "h14v11h-14", "l14 11m0-11-14 11", "v11h14m-7-11h7", "h14m-14 10h14m-10-10v10")
    length = rng.randint(2, 5)
    letters = "".join(f"M{x + 8} {y + 14 + 24 * place}{rng.choice(strokes)}" for place in range(length))
    return f'<path d="M{x} {y}h30v{24 * length + 14}h-30z{letters}" stroke="{colour}"/>'


def _row(rng: Random, row: int, neon: tuple[str, ...]) -> str:
    colour, low, high, widest, brightness = _ROWS[row]
    towers, signs, x = "", "", -rng.randrange(60)
    while x < WIDTH:
        width, top = rng.randint(widest // 2, widest), HEIGHT - rng.randint(low, high)
        step, rise = rng.randint(6, width // 3), rng.choice((0, 0, 14, 34))
        towers += f"M{x} {HEIGHT}V{top}h{step}v{-rise}h{width - 2 * step}v{rise}h{step}V{HEIGHT}z"
        if rng.random() < 0.3:
            towers += f"M{x + width // 2} {top}v-{rng.randint(50, 110)}h3V{top}z"
        if row and rng.random() < 0.4:
            signs += _sign(rng, x + rng.randint(4, width - 34), top + rng.randint(16, 60), rng.choice(neon))
        elif row and rng.random() < 0.4:
            signs += f'<path d="M{x + 4} {top + 8}h{width - 8}" stroke="{rng.choice(neon)}"/>'
        x += width + rng.randint(-6, 22)
    return (
        f'<path d="{towers}" fill="{colour}"/><path d="{towers}" fill="url(#w{row})" opacity="{brightness}"/>'
        f'<g fill="#07080f" stroke-width="3" filter="url(#glow)">{signs}</g>'
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="url(#haze)" opacity="{0.7 - 0.27 * row:.2f}"/>'
    )


def drawing(city: int) -> str:
    rng = Random(city)
    glow, *neon = _NIGHTS[city % len(_NIGHTS)]
    windows = "".join(_windows(rng, row, ("#ffe2a8", "#cfe6ff", neon[0])) for row in range(len(_ROWS)))
    rain = "".join(f"M{rng.randrange(310)} {rng.randrange(250)}v{rng.randint(20, 60)}" for _ in range(22))
    moon = f'cx="{rng.randint(200, 1400)}" cy="{rng.randint(230, 340)}" r="{rng.randint(70, 150)}"'
    rows = "".join(_row(rng, row, tuple(neon)) for row in range(len(_ROWS)))
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">
<linearGradient id="sky" x2="0" y2="1"><stop stop-color="#080914"/><stop offset=".8" stop-color="{glow}"/>
</linearGradient>
<linearGradient id="haze" x2="0" y2="1"><stop offset=".4" stop-color="{glow}" stop-opacity="0"/>
<stop offset="1" stop-color="{glow}"/></linearGradient>
<filter id="glow" filterUnits="userSpaceOnUse"><feGaussianBlur stdDeviation="9"/>
<feMerge><feMergeNode/><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge></filter>
<pattern id="rain" width="311" height="313" patternUnits="userSpaceOnUse" patternTransform="rotate(14)">
<path d="{rain}" stroke="#cfe6ff" opacity=".16"/></pattern>{windows}
<rect width="{WIDTH}" height="{HEIGHT}" fill="url(#sky)"/>
<circle {moon} fill="{neon[0]}" opacity=".22" filter="url(#glow)"/>{rows}
<rect width="{WIDTH}" height="{HEIGHT}" fill="url(#rain)"/></svg>"""
