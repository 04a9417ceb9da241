"""Puts the page's markup, styles, scripts and contents into one file."""

import base64
import hashlib
import json
from pathlib import Path
from string import Template

from harness.problem.definition import Kata
from harness.trace.page.contents import contents
from harness.trace.recording import Trace

FOLDER = Path(__file__).parent
THEME = FOLDER / "styles" / "theme.css"
STYLES = ("theme", "layout", "drawings")
# They share one scope, and each runs after those before it.
SCRIPTS = (
    "elements",
    "run",
    "nodes",
    "nested",
    "values",
    "marks",
    "writes",
    "layouts",
    "diagrams",
    "cards",
    "containers",
    "grids",
    "linked",
    "graphs",
    "queens",
    "variables",
    "step",
    "source",
    "calls",
    "summary",
    "player",
)


def render(kata: Kata, trace: Trace, *, is_search: bool) -> str:
    style = "\n".join(_read(f"styles/{name}.css") for name in STYLES)
    script = _script()
    data = json.dumps(contents(kata, trace, is_search=is_search), separators=(",", ":"))
    return Template(_read("page.html")).substitute(
        style=style,
        style_hash=_hash(style),
        script=script,
        script_hash=script_hash(),
        # With no "<" in it, nothing that a learner wrote can end its element.
        contents=data.replace("<", "\\u003c"),
    )


def script_hash() -> str:
    """A page that embeds this one must allow its script too."""
    return _hash(_script())


def _script() -> str:
    return "\n".join(_read(f"scripts/{name}.js") for name in SCRIPTS)


def _read(name: str) -> str:
    return (FOLDER / name).read_text("utf-8")


def _hash(text: str) -> str:
    """Returns the hash by which the Content-Security-Policy allows our script or style alone."""
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
