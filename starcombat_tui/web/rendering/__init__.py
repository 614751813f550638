"""The players' view as HTML and SVG. Every value goes through Jinja's escaping, so names stay text."""

from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from starcombat_tui.players import digest
from starcombat_tui.players.view import PlayersView
from starcombat_tui.web.rendering import hexes, ranges, seats, zones
from starcombat_tui.words import counted, percent, printable

ASSETS = {"page.css": "text/css", "page.js": "text/javascript", "icon.svg": "image/svg+xml"}


def _shown(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.1f}"
    return printable(value) if type(value) is str else value


_TEMPLATES = Environment(
    loader=PackageLoader(__name__),
    autoescape=True,
    finalize=_shown,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals |= {"digest": digest, "hexes": hexes, "ranges": ranges, "seats": seats, "zones": zones}
_TEMPLATES.filters |= {"percent": percent, "counted": counted, "sentence": lambda words: words[:1].upper() + words[1:]}


def scene_html(view: PlayersView | None, waiting_for: str) -> str:
    """The part of the page that follows the fight."""
    return _TEMPLATES.get_template("scene.html" if view else "waiting.html").render(view=view, waiting_for=waiting_for)


def page_html(scene: str) -> str:
    return _TEMPLATES.get_template("page.html").render(scene=Markup(scene))


@cache
def asset(name: str) -> str:
    return (files(__name__) / "assets" / name).read_text(encoding="utf-8")
