"""One block's lines as a ship's sheet."""

import re
from typing import Any

from pydantic import ValidationError

from starcombat_tui.dice.code import MOST_DICE
from starcombat_tui.engine.forms import LONGEST_NAME
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.fields import Scale
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.statblocks import figures
from starcombat_tui.statblocks.characters import tidy_characters
from starcombat_tui.statblocks.crew import MOST_GUNNERS, Muster, read_crew
from starcombat_tui.statblocks.labels import LabelledText
from starcombat_tui.statblocks.lines import Lines
from starcombat_tui.statblocks.misplaced_fields import other_shields
from starcombat_tui.statblocks.plain import flat
from starcombat_tui.statblocks.reading import Reading, Remarks, cited
from starcombat_tui.statblocks.sorting import Block, WeaponBlock
from starcombat_tui.statblocks.titles import WEAPON_NOUN, paragraphs, ship_title
from starcombat_tui.statblocks.vocabulary import HEADS, SHIP_FIGURES, WEAPON_FIGURES
from starcombat_tui.statblocks.weapons import read_weapon
from starcombat_tui.words import quoted

LONGEST_NOTES = 20_000

_READ = SHIP_FIGURES | {"name", "scale", "space", "shields", "crew skill"}
_STATIONARY = re.compile(
    r"station|platform|facility|satellite|dock|shipyard\b|\bbase\b|outpost|buoy|beacon|\bmine\b", re.IGNORECASE
)


def read_block(block: Block, fallback_name: str, remarks: Remarks | None = None) -> Reading:
    remarks = remarks or Remarks()
    lines = Lines(block.fields, _READ, remarks, remarks)
    name = _name(block, lines, fallback_name, remarks)
    try:
        sheet = ShipSheet.model_validate(_ship(block, lines, remarks) | {"name": name})
    except Refusal as refusal:
        return Reading(None, error=f"{refusal} {quoted(name)} was not read.")
    except ValidationError as invalid:
        error = invalid.errors()[0]
        field = " ".join(step for step in error["loc"] if isinstance(step, str)) or "Ship"
        return Reading(None, error=f"{field}: {error.get('ctx', {}).get('error', error['msg'])}")
    if sheet.derived:
        speed, space = f"Speed {sheet.speed}", f"Space {sheet.space}"
        found, source = (speed, space) if sheet.derived == ("speed",) else (space, f"speed {sheet.speed}")
        remarks.derived.insert(0, f"{found} is derived from {source}.")
    return Reading(sheet, tuple(dict.fromkeys(remarks.warnings)), tuple(remarks.derived))


def _ship(block: Block, lines: Lines, remarks: Remarks) -> dict[str, Any]:
    ship: dict[str, Any] = {"hull": _hull(lines.get("hull"), remarks), "scale": _scale(lines, remarks)}
    ship |= _speeds(lines, remarks)
    maneuverability = lines.get("maneuverability")
    if maneuverability and re.match("[-–] ?[0-9]", maneuverability):
        remarks.guess("Maneuverability", maneuverability, "0D")
    else:
        ship["maneuverability"] = figures.code_or_nothing("Maneuverability", maneuverability, remarks)
    ship["shields"] = figures.code_or_nothing("Shields", lines.get("shields") or other_shields(block, remarks), remarks)
    ship["hyperdrive"] = figures.read_hyperdrive(lines.get("hyperdrive"), remarks)
    _note_sensors(block, remarks)
    lines.note_the_rest(skip={"sensor mode", "skill"})
    armed = _armed(block, lines, remarks)
    taken: set[str] = set()
    ship["weapons"] = [read_weapon(weapon, ship["scale"], taken, remarks) for weapon in armed]
    ship["crew"] = read_crew(_muster(lines, armed, ship["weapons"]), ship, remarks)
    _note_the_page(block, remarks)
    notes = "\n".join(remarks.notes)
    if len(notes) > LONGEST_NOTES:
        remarks.warn("Notes", f"Only the first {LONGEST_NOTES:,} characters are kept.")
    return ship | {"notes": notes[:LONGEST_NOTES] or None}


def _name(block: Block, lines: Lines, fallback: str, remarks: Remarks) -> str:
    described = " ".join(lines.get(key) or "" for key in (*sorted(HEADS), "skill"))
    title, is_sure = ship_title(block.lead, described)
    is_sure = is_sure and not lines.get("row")
    craft = lines.get("craft") or lines.get("model")
    name = lines.get("name") or (title if is_sure else craft)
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
    return name[:LONGEST_NAME]


def _hull(text: str | None, remarks: Remarks) -> object:
    if not text:
        raise Refusal("Hull: This is missing.")
    hull = figures.read_code("Hull", text, remarks)
    if hull is None:
        raise Refusal(f"Hull: {cited(text)} is not a die code. Write it like 3D or 3D+2.")
    if not hull:
        remarks.guess("Hull", text, "0D")
    return hull


def _scale(lines: Lines, remarks: Remarks) -> Scale:
    text = lines.get("scale")
    if scale := figures.read_scale(text or "", remarks):
        return scale
    skills = f"{lines.get('skill')} {lines.get('crew skill')}".lower()
    is_long = re.match(r"[0-9]{3}|[0-9]{1,3},[0-9]{3}|[0-9.]{1,6} ?k", lines.get("length") or "")
    is_capital = "capital" in skills or (is_long and not re.search("starfighter|transports", skills))
    scale = "capital" if is_capital else "starfighter"
    if text:
        remarks.guess("Scale", text, scale)
    else:
        remarks.warn(
            "Scale", f"None is given, so it is {scale}" + ", going by its skills and length" * bool(is_capital) + "."
        )
    return scale


def _speeds(lines: Lines, remarks: Remarks) -> dict[str, Any]:
    speeds: dict[str, Any] = {}
    for key in ("space", "speed"):
        text, label = lines.get(key), key.title()
        if not text:
            continue
        # Either label may hold the other edition's figure.
        is_code = figures.CODE.match(text) or (key == "speed" and (figures.NONE.match(text) or text[0] == "+"))
        if is_code:
            speeds["speed"] = figures.read_code(label, text, remarks)
        elif "space" not in speeds and (space := figures.read_space(text, remarks, label)) is not None:
            speeds["space"] = space
        else:
            remarks.warn(label, f"{cited(text)} was left out. It is in the notes.")
            remarks.note(label, text)
            continue
        if bool(is_code) != (key == "speed"):
            remarks.warn(label, f"{cited(text)} was read as {'a speed code' if is_code else 'Space'}.")
    if speeds.get("space", 0) > 2 * MOST_DICE:
        raise Refusal(f"Space: {speeds['space']} is past the limit of {MOST_DICE} dice in a speed code.")
    if speeds:
        return speeds
    if text := lines.get("space") or lines.get("speed"):
        raise Refusal(f"Space: {cited(text)} is not a number. Write it like Space: 8, or Sublight Speed: 4D.")
    for key in ("range", "move"):
        if re.fullmatch("[12]?[0-9]", text := lines.get(key) or ""):
            remarks.warn("Space", f"None is given, so it is {text}, from the line for {key}.")
            return {"space": int(text)}
    described = " ".join(lines.get(key) or "" for key in HEADS)
    if not (_STATIONARY.search(described) or lines.get("move")):
        raise Refusal("Space: This is missing. Give Space (a number) or Sublight Speed (a die code).")
    remarks.warn("Space", "None is given, and this does not seem to fly in space, so its speed is 0D.")
    return {"space": 0}


def _note_sensors(block: Block, remarks: Remarks) -> None:
    modes = [flat(f"{each.label} {each.value}") for each in block.fields if each.key == "sensor mode"]
    remarks.note("Sensors", ", ".join(modes))
    for each in block.fields:
        each.value = "" if each.key == "sensor mode" else each.value


def _as_text(fields: list[LabelledText]) -> str:
    return " ".join(flat(f"{each.label}: {each.value}") for each in fields)


def _armed(block: Block, lines: Lines, remarks: Remarks) -> list[WeaponBlock]:
    """The entries that are weapons. One with no arc, fire control or damage is a sensor, or was cut short."""
    armed = []
    for weapon in block.weapons:
        if weapon.keys & WEAPON_FIGURES:
            armed.append(weapon)
        else:
            text = f"{weapon.title} {_as_text(weapon.fields)}".strip()
            remarks.warn("Weapons", f"{cited(text)} has no fire control or damage, so it is only in the notes.")
            remarks.note("", text)
    said = " ".join(flat(each.value) for each in block.fields if each.key == "weapons").strip()
    if said and not figures.NONE.match(said) and (not armed or WEAPON_NOUN.search(said)):
        remarks.warn("Weapons", f"{cited(said)} could not be read as weapons, so it is only in the notes.")
    elif not armed and not said:
        remarks.warn("Weapons", "No weapons were found. If the ship has some, the text may have been cut short.")
    if len(armed) > MOST_GUNNERS:
        remarks.warn("Weapons", f"Only the first {MOST_GUNNERS} of {len(armed)} are kept.")
    return armed[:MOST_GUNNERS]


def _muster(lines: Lines, armed: list[WeaponBlock], weapons: list[dict[str, Any]]) -> Muster:
    crew, gunners = (lines.get("crew") or "").lower(), lines.get("gunners")
    crewed = tuple(
        weapon["name"]
        for block, weapon in zip(armed, weapons, strict=True)
        if any(each.key == "crew" and re.match(r"\s*[1-9](?![^\n]{0,6}pilot)", each.value) for each in block.fields)
    )
    is_two_seater = bool(re.search(r"\bpilot\b.*\bgunner\b", crew)) and len(crewed) < len(weapons)
    has_gunners = bool(gunners and not figures.NONE.match(gunners)) or bool(re.search("(?<!no )gunner", crew))
    droids = f"{crew} {lines.get('nav computer')}".lower()
    return Muster(
        skills=lines.get("crew skill"),
        has_gunners=has_gunners or (bool(crewed) and not re.match(r"1\b(?![,.][0-9])|one\b", crew)),
        has_astromech=bool(re.search(r"astromech|\br[2-7] (?:unit|droid)", droids)),
        backseat=crewed if is_two_seater else (),
    )


def _note_the_page(block: Block, remarks: Remarks) -> None:
    remarks.note("", paragraphs(block.lead))
    in_footer = False
    figured = []
    for each in block.after:
        in_footer = in_footer or each.key == "footer"
        if each.key in SHIP_FIGURES | WEAPON_FIGURES | {"space", "shields"}:
            figured.append(each)
        elif in_footer:
            continue
        remarks.note(each.label, flat(each.value))
    if figured:
        text = cited(_as_text(figured[:6]))
        remarks.warn("Variants", f"The figures and weapons after the block, from {text} on, are only in the notes.")
