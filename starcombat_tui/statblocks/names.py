"""What a ship is called, and how namesakes are told apart."""

import re
from dataclasses import replace
from itertools import count, islice

from starcombat_tui.engine.forms import LONGEST_NAME
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.roster.enlisting import numbered
from starcombat_tui.statblocks.characters import tidy_characters
from starcombat_tui.statblocks.lines import Lines
from starcombat_tui.statblocks.plain import flat
from starcombat_tui.statblocks.reading import Reading, Remarks, cited
from starcombat_tui.statblocks.sorting import Block
from starcombat_tui.statblocks.titles import bare_name, ship_title
from starcombat_tui.statblocks.vocabulary import HEADS
from starcombat_tui.words import folded

_ONLY_A_VARIANT = re.compile(
    r"(?:(?:stock|standard|basic|military|civilian|modified|upgraded|early|late|original|armed|unarmed|export|"
    r"(?:mark|mk\.?) [0-9ivx]+) ?){1,2}(?:model)?|(?:[\w-]+ )?(?:version|variant|configuration|refit)(?: \w{1,2})?",
    re.IGNORECASE,
)


def names_of(block: Block, lines: Lines, fallback: str, remarks: Remarks) -> list[str]:
    """Its name, and then the others that its block gives it."""
    described = " ".join(lines.get(key) or "" for key in (*sorted(HEADS), "skill"))
    title, is_sure = ship_title(block.lead, described)
    is_sure = is_sure and not lines.get("row")
    craft = lines.get("craft") or lines.get("model")
    if craft and _ONLY_A_VARIANT.fullmatch(title) and folded(title) not in folded(craft):
        title = f"{bare_name(craft)} ({title})"
    name = bare_name(lines.get("name") or (title if is_sure else craft) or "")
    if not name:
        guesses = {"its row's first cell": lines.get("row") or "", "the line above it": title}
        guesses |= {"the file's name": flat(tidy_characters(fallback))}
        guesses["its type"] = lines.get("type") or ""
        source, name = next((guess for guess in guesses.items() if guess[1]), ("nowhere", "Unnamed ship"))
        remarks.warn(
            "Name", f"The block gives none, so it is {cited(name)}" + f", from {source}" * any(guesses.values()) + "."
        )
    elif title and title != name:
        remarks.note("", title)
    if any(lines.has_stray_label(key) and lines.get(key) == name for key in ("name", "craft", "model")):
        remarks.warn("Name", f"It runs into a label that is not known, and was read as {cited(name)}.")
    if len(name) > LONGEST_NAME:
        remarks.warn("Name", f"It was cut to the limit of {LONGEST_NAME} characters in a name.")
    return [each[:LONGEST_NAME] for each in (name, title, bare_name(craft or ""), lines.get("type") or "")]


def figures_of(sheet: ShipSheet) -> str:
    """All that it plays by: the same for two printings of one ship."""
    return sheet.model_dump_json(exclude={"name": True, "notes": True, "weapons": {"__all__": {"notes"}}})


def told_apart(readings: list[Reading]) -> list[Reading]:
    """Ships that share a name take their headings, or whatever else differs, or failing that a number."""
    namesakes: dict[str, list[int]] = {}
    for place, each in enumerate(readings):
        if each.sheet:
            namesakes.setdefault(folded(each.name), []).append(place)
    taken, readings = set(namesakes), list(readings)
    for places in namesakes.values():
        # A ship that a book prints twice is still one ship, whatever prose follows it.
        figures = {place: figures_of(sheet) for place in places if (sheet := readings[place].sheet)}
        first = {figures[place]: readings[place] for place in reversed(places)}
        kinds = list(dict.fromkeys(figures.values()))
        if len(kinds) < 2:
            continue
        names = dict(zip(kinds, _new_names([first[kind] for kind in kinds], taken), strict=True))
        for place in places:
            reading = readings[place]
            assert reading.sheet
            if (name := names[figures[place]]) != reading.name:
                sheet = ShipSheet.model_validate(reading.sheet.full_tree() | {"name": name})
                why = f"Another ship here is called {reading.name} too, so this one is {name}."
                readings[place] = replace(reading, sheet=sheet, name=name, derived=(why, *reading.derived))
    return readings


def _new_names(readings: list[Reading], taken: set[str]) -> list[str]:
    name = readings[0].name
    ways = [list(way) for way in zip(*(each.other_names for each in readings), strict=False)]
    ways[2:] = [[f"{name} ({kind})" if kind else "" for kind in way] for way in ways[2:]]
    for way in ways:
        new = set(map(folded, way))
        if (
            all(way)
            and len(new) == len(way)
            and not new & (taken - {folded(name)})
            and max(map(len, way)) <= LONGEST_NAME
        ):
            taken |= new
            return way
    free = (each for number in count(2) if folded(each := numbered(name, str(number))) not in taken)
    return [name, *islice(free, len(readings) - 1)]
