"""The stations of a crew, as they are typed in a form."""

from collections.abc import Sequence

from starcombat_tui.engine.field_errors import at
from starcombat_tui.refusal import pick
from starcombat_tui.ui.kit.form_parts import Values


def seated(crew: list[Values], stations: Sequence[str]) -> list[Values]:
    """The crew, with the stations that were typed in short written out."""
    found = []
    for number, person in enumerate(crew):
        typed = person.get("stations", [])
        if isinstance(typed, str):
            typed = [typed] if typed in stations else [word.strip() for word in typed.split(",") if word.strip()]
        with at("crew", number, "stations"):
            found.append(
                person | {"stations": [pick(word, dict.fromkeys(stations), "a station here") for word in typed]}
            )
    return found
