"""Turns matplotlib's SVG into a small one that follows the page's theme."""

import re
from html import escape

from tools.errors import CourseError

# On the page, each of these becomes the CSS variable --figure-<name>.
COLOURS = {
    "ink": "#222222",
    "paper": "#ffffff",
    "grey": "#767676",
    "blue": "#0b67b2",
    "orange": "#b85400",
    "green": "#00785a",
    "purple": "#8e44ad",
}


def tidy(svg: str) -> str:
    """Drop what a page does not need, and the digits that differ between machines."""
    svg = svg[svg.index("<svg") :]
    svg = re.sub(r"<metadata>.*?</metadata>|<style.*?</style>|<!--.*?-->", "", svg, flags=re.DOTALL)
    svg = re.sub(r'<g id="[^"]*"', "<g", svg)
    svg = re.sub(r' transform="rotate\(-?0 [^"]*"|font-family: [^;"]*;? ?', "", svg)
    svg = re.sub(r' (?:d|x|y|width|height)="[^"]*"', lambda found: _rounded(found[0]), svg)
    svg = re.sub(r"(?:translate|rotate)\([^)]*\)", lambda found: _rounded(found[0]), svg)
    svg = re.sub(r">\s*\n\s*<", ">\n<", svg)
    for number, name in enumerate(re.findall(r' id="([^"]+)"', svg)):
        svg = svg.replace(name, f"part-{number}")
    if "<image" in svg:
        raise CourseError("the figure holds a bitmap, which cannot follow the theme. Draw rectangles instead.")
    if foreign := set(re.findall(r"#[0-9a-f]{6}\b", svg)) - set(COLOURS.values()):
        raise CourseError(f"the colour {min(foreign)} would not follow the theme. Use {', '.join(COLOURS)}.")
    return svg.strip() + "\n"


def inline(svg: str, name: str, alt: str) -> str:
    """The figure as page content, its ids kept apart from those of other figures."""
    svg = svg[svg.index("<svg") :].replace("part-", f"{name}-part-").replace("\n", "")
    for colour, code in COLOURS.items():
        svg = svg.replace(code, f"var(--figure-{colour})")
    box = re.findall(r'viewBox="[^"]*"', svg)[0]
    drawing = svg[svg.index(">") + 1 :]
    opening = f'<svg {box} role="img" aria-label="{escape(alt)}">'
    return f'<figure class="figure" data-figure="{name}">{opening}{drawing}</figure>'


def _rounded(attribute: str) -> str:
    attribute = re.sub(r"-?\d+\.\d+", lambda number: f"{round(float(number[0]), 1) + 0:g}", attribute)
    return re.sub(r"\s+", " ", attribute)
