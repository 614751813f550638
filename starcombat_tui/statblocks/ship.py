"""One block's lines as a ship's sheet."""

import re
from dataclasses import replace
from typing import Any, get_args

from pydantic import ValidationError

from starcombat_tui.dice.code import MOST_DICE, DieCode
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.fields import Scale, SensorMode
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.statblocks import figures
from starcombat_tui.statblocks.crew import MOST_GUNNERS, Muster, read_crew
from starcombat_tui.statblocks.crew_members import crewed
from starcombat_tui.statblocks.fits import as_text, mounted
from starcombat_tui.statblocks.languages import english
from starcombat_tui.statblocks.lines import Lines
from starcombat_tui.statblocks.misplaced_fields import other_shields, stray_skills
from starcombat_tui.statblocks.names import names_of
from starcombat_tui.statblocks.plain import flat
from starcombat_tui.statblocks.reading import Reading, Remarks, cited, first_fault
from starcombat_tui.statblocks.sorting import Block, Sorter, WeaponBlock
from starcombat_tui.statblocks.titles import WEAPON_NOUN, paragraphs
from starcombat_tui.statblocks.vocabulary import HEADS, SHIP_FIGURES, WEAPON_FIGURES, is_foreign
from starcombat_tui.statblocks.weapons import read_weapon
from starcombat_tui.words import listed, quoted

LONGEST_NOTES = 20_000

_READ = SHIP_FIGURES | {"name", "scale", "space", "shields", "crew skill", "armor"}
_STATIONARY = re.compile(
    r"station|platform|facility|satellite|dock|shipyard\b|\bbase\b|outpost|buoy|beacon|\bmine\b", re.IGNORECASE
)


def read_block(block: Block, fallback_name: str, remarks: Remarks | None = None, source: str = "") -> Reading:
    remarks = remarks or Remarks()
    lines = Lines(block.fields, _READ, remarks, remarks)
    name, *others = names_of(block, lines, fallback_name, remarks)
    try:
        sheet = ShipSheet.model_validate(_ship(block, lines, remarks) | {"name": name})
    except (Refusal, ValidationError) as fault:
        cause = first_fault(fault) if isinstance(fault, ValidationError) else fault
        return Reading(None, error=f"{cause} {quoted(name)} was not read.", name=name, source=source)
    if sheet.derived:
        speed, space = f"Speed {sheet.speed}", f"Space {sheet.space}"
        found, origin = (speed, space) if sheet.derived == ("speed",) else (space, f"speed {sheet.speed}")
        remarks.derived.insert(0, f"{found} is derived from {origin}.")
    return Reading(
        sheet, tuple(dict.fromkeys(remarks.warnings)), tuple(remarks.derived), None, name, source, tuple(others)
    )


def _ship(block: Block, lines: Lines, remarks: Remarks) -> dict[str, Any]:
    ship: dict[str, Any] = {"hull": _hull(lines.get("hull"), remarks), "scale": _scale(lines, remarks)}
    if armor := figures.read_code("Armor", lines.get("armor") or "0", remarks):
        remarks.derived.append(f"The hull is its toughness of {ship['hull']}, and {armor.signed} of armor.")
        ship["hull"] = DieCode(*divmod(3 * (ship["hull"] + armor).dice + (ship["hull"] + armor).pips, 3))
    ship |= _speeds(lines, remarks)
    maneuverability = lines.get("maneuverability")
    if maneuverability and re.match("[-–] ?[0-9]", maneuverability):
        remarks.guess("Maneuverability", maneuverability, "0D")
    else:
        ship["maneuverability"] = figures.code_or_nothing("Maneuverability", maneuverability, remarks)
    ship["shields"] = figures.code_or_nothing("Shields", lines.get("shields") or other_shields(block, remarks), remarks)
    ship["hyperdrive"] = figures.read_hyperdrive(lines.get("hyperdrive"), remarks)
    ship |= {"sensors": _sensors(block, remarks), "skeleton": _skeleton(lines)}
    lines.note_the_rest(skip={"sensor mode", "skill"})
    armed = _armed(block, lines, remarks)
    taken: set[str] = set()
    on_the_ground = not (lines.get("space") or lines.get("speed")) and bool(lines.get("move"))
    ship["weapons"] = [read_weapon(weapon, ship["scale"], taken, remarks, on_the_ground) for weapon in armed]
    ship["crew"] = read_crew(_muster(lines, armed, ship["weapons"], _crew_skills(block, lines, remarks)), ship, remarks)
    if block.people:
        described = " ".join(
            [ship["scale"] * (ship["scale"] == "capital"), *(lines.get(key) or "" for key in ("skill", *HEADS))]
        )
        ship["crew"] = crewed(ship["crew"], block.people, described, remarks)
    _note_the_page(block, remarks)
    notes = "\n".join(remarks.notes)
    if len(notes) > LONGEST_NOTES:
        remarks.warn("Notes", f"Only the first {LONGEST_NOTES:,} characters are kept.")
    return ship | {"notes": notes[:LONGEST_NOTES] or None}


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
        remarks.absent(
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


def _skeleton(lines: Lines) -> int | None:
    text = lines.get("skeleton") or "".join(re.findall(r"(?i)skeleton.*", lines.get("crew") or "")[:1])
    return int(found[1]) if (found := re.search(r"\+ ?([0-9]{1,2})(?![0-9D])", text)) else None


def _sensors(block: Block, remarks: Remarks) -> dict[str, DieCode] | None:
    """Their ranges go to the notes."""
    found = {
        english(each.label).lower(): figures.CODE.search(each.value[:40].replace("/", " "))
        for each in block.fields
        if each.key == "sensor mode"
    }
    dice = {
        mode: figures.found_code(code)
        for mode, code in found.items()
        if code and mode in get_args(SensorMode) and len(code[1]) < 3
    }
    modes = [flat(f"{each.label} {each.value}") for each in block.fields if each.key == "sensor mode"]
    remarks.note("Sensors", ", ".join(modes))
    for each in block.fields:
        each.value = "" if each.key == "sensor mode" else each.value
    return dice or None


def _armed(block: Block, lines: Lines, remarks: Remarks) -> list[WeaponBlock]:
    """The entries that are weapons. One with no arc or damage is a sensor or a note, or was cut short."""
    armed = []
    for weapon in mounted(block, remarks):
        if weapon.keys & {"arc", "damage"} or ("fire control" in weapon.keys and _is_a_weapons_name(weapon.title)):
            armed.append(weapon)
        else:
            text = f"{weapon.title} {as_text(weapon.fields)}".strip()
            remarks.warn("Weapons", f"{cited(text)} has no fire arc or damage, so it is only in the notes.")
            remarks.note("", text)
    said = " ".join(flat(each.value) for each in block.fields if each.key == "weapons").strip()
    if said and not figures.NONE.match(said) and (not armed or WEAPON_NOUN.search(said)):
        remarks.warn("Weapons", f"{cited(said)} could not be read as weapons, so it is only in the notes.")
    elif not armed and not said and _seems_cut(block, lines):
        remarks.warn("Weapons", "No weapons were found. If the ship has some, the text may have been cut short.")
    elif not armed and not said:
        remarks.absent("Weapons", "None are given.")
    if len(armed) > MOST_GUNNERS:
        remarks.warn("Weapons", f"Only the first {MOST_GUNNERS} of {len(armed)} are kept.")
    return armed[:MOST_GUNNERS]


def _is_a_weapons_name(title: str) -> bool:
    return bool(WEAPON_NOUN.search(title)) and len(title.partition("(")[0].split()) < 8 and ":" not in title


def _seems_cut(block: Block, lines: Lines) -> bool:
    """Its crew are gunners, or it is a full block that stops before its sensors."""
    has_gunners = re.search("gunner", f"{lines.get('crew skill')}", re.I) or re.match(
        "[1-9]", lines.get("gunners") or ""
    )
    keys = [each.key for each in block.fields]
    stops_early = {"craft", "length"} <= set(keys) and not {"sensors", "sensor mode"} & set(keys) and not block.after
    return bool(has_gunners) or keys[-1] == "weapons" or stops_early


def _crew_skills(block: Block, lines: Lines, remarks: Remarks) -> str | None:
    skills = lines.get("crew skill") or stray_skills(block, remarks)
    return english(skills) if skills and any(is_foreign(each.label) for each in block.fields) else skills


def _muster(lines: Lines, armed: list[WeaponBlock], weapons: list[dict[str, Any]], skills: str | None) -> Muster:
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
        skills=skills,
        has_gunners=has_gunners or (bool(crewed) and not re.match(r"1\b(?![,.][0-9])|one\b", crew)),
        has_astromech=bool(re.search(r"astromech|\br[2-7] (?:unit|droid)", droids)),
        backseat=crewed if is_two_seater else (),
        gunneries=tuple(
            each.gunnery or next((flat(line.value[:60]) for line in each.fields if line.key == "skill"), "")
            for each in armed
        ),
    )


def _note_the_page(block: Block, remarks: Remarks) -> None:
    remarks.note("", paragraphs(block.lead))
    if block.other_weapons:
        others = Sorter(Block()).sorted([replace(each) for each in block.other_weapons]).weapons
        named = listed([each.title[:60] for each in others if each.title], most=4) or "its figures"
        heading = cited(block.other_weapons[0].label)
        if others:
            remarks.warn(
                "Weapons",
                f"A second list, under {heading}, is another ship's or another fit: {named}. It is only in the notes.",
            )
    in_footer = False
    figured = []
    for each in block.after:
        in_footer = in_footer or each.key == "footer"
        if each.key in SHIP_FIGURES | WEAPON_FIGURES | {"space", "shields"}:
            figured.append(each)
        elif in_footer:
            continue
        remarks.note(each.label, flat(each.value))
    remarks.note("", as_text(block.other_weapons))
    if figured:
        text = cited(as_text(figured[:6]))
        remarks.warn("Variants", f"The figures and weapons after the block, from {text} on, are only in the notes.")
