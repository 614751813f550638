"""A weapon's lines as an entry on the sheet."""

import re
from typing import Any

from starcombat_tui.dice.code import DieCode
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.fields import Scale, WeaponKind
from starcombat_tui.rules.d6.sheet import STATIONS
from starcombat_tui.statblocks import figures, mounts
from starcombat_tui.statblocks.languages import english, with_its_count
from starcombat_tui.statblocks.lines import Lines
from starcombat_tui.statblocks.misplaced_fields import linking, other_damage, stray_ammo, unnamed_load
from starcombat_tui.statblocks.reading import Remarks, cited
from starcombat_tui.statblocks.sorting import WeaponBlock
from starcombat_tui.statblocks.vocabulary import is_foreign
from starcombat_tui.words import folded

_READ = frozenset({"arc", "fire control", "damage", "range", "ammo", "scale", "count", "fire rate"})
_LONGEST_NAME = 100
_MOST_LAUNCHERS = 4
_KINDS: tuple[tuple[WeaponKind, str], ...] = (
    ("tractor", r"\bt(?:ra|a|ar)[ck]{1,2}t[oe]r|tra[ck]{1,2}t[oe]r"),
    (
        "torpedo",
        r"torp|miss?i?le|missle|rocket|warhead|\bbombs?\b|\bmines?\b|"
        r"(?:proton|concussion).*(?:launcher|tube)|seismic charge",
    ),
    ("ion", r"\bion\b|\bion(?:cann|i[sz])|turboion"),
)
_GUN = re.compile(r"laser|lazer|blaster|cann?on|\bguns?\b|turbo|turret|batter", re.IGNORECASE)
_BARE_ROUNDS = re.compile(r"(?:missiles|torpedoe?s|rockets|bombs|mines|charges)$", re.IGNORECASE)
_TARGET = re.compile(r"anti[ -]?(?:missile|torpedo)|(?:missile|torpedo) defen[cs]e", re.IGNORECASE)
_UNCOUNTED = re.compile(
    r"[0-9]++(?! ?[cm]m)|up to|(?:to|or) [0-9]|(?:pairs|sets|banks|batteries) of|hundred|thousand|(?:a )?dozen", re.I
)
_SCALE_ASIDE = re.compile(r"(?:star ?fighter|capital|speeder|walker|character|death star)(?: ship)?[ -]scale", re.I)
_AGAINST = re.compile(r"\b(?:against|versus|vs|to hit|if|when)\b[^();]*", re.IGNORECASE)
_BARE_SCALE = re.compile(r"(?<=\()(?:star ?fighter|capital|speeder|walker|character)(?=[),])", re.IGNORECASE)
_DAMAGE_START = re.compile(
    r"(?:up to|max\w*\.?|about|[\w -]{1,30}[:=]|\W)? ?[0-9OlI]{1,9} ?[dD](?![a-z])", re.IGNORECASE
)
_CHOICE = re.compile(
    r"varies|variable|depend|by |(?:\w+ ){0,2}(?:torpedo|missile|rocket|bomb|mine)e?s? \(?[0-9]{1,2}D", re.IGNORECASE
)
_IONIZES = re.compile(r"[0-9]+ ?D(?: ?\+ ?[0-9])?,? \(?ion(?:i[sz]\w+)?(?: damage)?(?: only)?\)?\.?$", re.IGNORECASE)
_NOT_DAMAGE = re.compile(r"[-–] ?[0-9]|\+?[0-9]+D(?:\+[0-9])? (?:from|to|penalty|bonus|rounds|hours|minutes)\b", re.I)


def read_weapon(
    block: WeaponBlock, scale: Scale, taken: set[str], ship: Remarks, on_the_ground: bool
) -> dict[str, Any]:
    """`taken` is the folded names of the ship's other weapons, and gains this one's."""
    is_translated = any(is_foreign(each.label) for each in block.fields)
    title = mounts.read_title(with_its_count(block.title[:400]) if is_translated else block.title[:400])
    remarks = ship.about(free_name(title.name, taken))
    if not title.name:
        remarks.warn("Name", "None was found, so this one is made up.")
    elif len(title.name) > _LONGEST_NAME:
        remarks.guess("Name", title.name, "its first words")
    elif remarks.weapon != title.name:
        remarks.derived.append(f"{remarks.weapon} is numbered, because its name was taken.")
    if not mounts.is_understood(title.asides):
        remarks.note("", title.asides)
    if block.is_option:
        remarks.warn("Name", "It may be an option and not standard. It is on the sheet; remove it if need be.")
    if block.follows_prose:
        remarks.warn("Name", "It comes after other text, and so may be another ship's. Remove it if need be.")
    if block.follows_label and title.guns:
        remarks.warn("Count", f"{title.guns} may be the value of the label before it, which is not known.")
    lines = Lines(block.fields, _READ, remarks, ship)
    title = title._replace(name=english(title.name), asides=english(title.asides)) if is_translated else title
    title = _with_its_load(title, remarks)
    arc, rate = lines.get("arc"), lines.get("fire rate")
    guns = _guns(title, lines.get("count"), remarks)
    count = mounts.read_mounts(guns or 1, linking(title, block, remarks), remarks)
    try:
        fire_control = _fire_control(lines.get("fire control"), remarks)
        damage = _damage(lines.get("damage") or other_damage(block, remarks), remarks)
    except Refusal as refusal:
        raise Refusal(f"{remarks.weapon}, {refusal}") from None
    kind = "other" if damage is None else _kind(title, lines.get("damage") or "", remarks)
    ammo = _ammo(title, block, lines.get("ammo"), kind, guns or 1, remarks)
    reach = lines.get("range")
    if not reach and any("range" in each.label.lower() for each in block.fields):
        remarks.absent("Range", "None is given for space, so it has none.")
    entry = {
        "name": remarks.weapon,
        "kind": kind,
        "scale": _scale(block.title, lines, scale, remarks),
        "fire_control": fire_control,
        "damage": damage,
        "ammo": ammo,
        "range": figures.read_range(reach, remarks, lines.label("range"), on_the_ground) if reach else None,
        "fire_rate": figures.read_fire_rate(rate, remarks) if rate else None,
        **mounts.read_arcs(arc and (english(arc) if is_translated else arc), guns, count, remarks),
    }
    lines.note_the_rest(skip={"skill"} if "gunnery" in (lines.get("skill") or "").lower() else set())
    return entry | {"notes": "; ".join(remarks.notes)[:2000] or None}


def free_name(name: str, taken: set[str], reserved: tuple[str, ...] = STATIONS) -> str:
    base = name[:_LONGEST_NAME].strip() if folded(name) else "Weapon"
    names = (base if number == 1 else f"{base} {number}" for number in range(1, len(taken) + 3))
    free = next(each for each in names if folded(each) not in taken and folded(each) not in reserved)
    taken.add(folded(free))
    return free


def _with_its_load(title: mounts.Title, remarks: Remarks) -> mounts.Title:
    """In "Rocket Pod (8)" the number may count the pods or the rockets."""
    is_rounds = bool(_BARE_ROUNDS.search(title.name))
    if (
        not title.is_counted_after
        or (title.name.endswith("s") and not is_rounds)
        or not re.search(dict(_KINDS)["torpedo"], title.name, re.I)
    ):
        return title
    if title.guns and title.guns > (2 if is_rounds else _MOST_LAUNCHERS) and not mounts.says_ammo(title.asides):
        remarks.warn("Count", f"The {title.guns} in brackets was read as the rounds of one launcher.")
        return title._replace(guns=1, asides=f"{title.guns} rounds {title.asides}".strip())
    remarks.warn("Count", f"The {title.guns} in brackets was read as launchers, and not as rounds.")
    return title


def _guns(title: mounts.Title, line: str | None, remarks: Remarks) -> int | None:
    guns = figures.read_space(line, remarks, "Count") if line and title.guns is None else title.guns
    if guns is None and (guns := mounts.implied_guns(title.asides)):
        remarks.warn("Count", f"None stands before its name, so it is {guns}, from {cited(title.asides)}.")
    if guns is not None and not 1 <= guns <= mounts.MOST:
        remarks.warn("Count", f"{guns} is not from 1 to {mounts.MOST}, so it is the nearest that is.")
        return min(max(guns, 1), mounts.MOST)
    if _UNCOUNTED.match(title.name) or (guns is None and line):
        remarks.warn("Count", f"It is not one plain number, and was read as {guns or 1}.")
        remarks.note("Count", line or "")
    return guns


def _fire_control(text: str | None, remarks: Remarks) -> DieCode:
    if text and re.match("[-–] ?[0-9]", text):
        remarks.guess("Fire control", text, "0D")
        return DieCode()
    return figures.code_or_nothing("Fire control", text, remarks)


def _ammo(
    title: mounts.Title, block: WeaponBlock, line: str | None, kind: WeaponKind, guns: int, remarks: Remarks
) -> int | None:
    asides = title.asides
    if not line and not mounts.says_ammo(asides) and (stray := stray_ammo(block)):
        asides = stray
        remarks.warn("Ammo", f"It has no line of its own, so it is taken from {cited(stray)}.")
    elif not line and not mounts.says_ammo(asides) and (load := unnamed_load(asides)):
        remarks.warn("Ammo", f"{cited(asides)} was read as its ammunition.")
        asides = load
    elif not line and kind == "torpedo" and (bare := re.fullmatch(r"\(([0-9]{1,3})\)", asides)):
        remarks.warn("Ammo", f"{cited(asides)} was read as its ammunition.")
        asides = f"{bare[1]} rounds"
    ammo = mounts.read_ammo(line, asides, guns, remarks)
    if ammo is None and kind == "torpedo" and not line:
        if guns > 1 and _BARE_ROUNDS.search(title.name):
            remarks.warn("Ammo", f"No launcher is named, so each of the {guns} fires once.")
            return guns
        remarks.absent("Ammo", "None is given, so it never runs out.")
    return ammo


def _damage(text: str | None, remarks: Remarks) -> DieCode | None:
    """None for an effect that is not a roll against the hull, even if its sentence has dice in it."""
    if not text:
        remarks.warn("Damage", "None is given, so the weapon is of kind other, and the GM rules on its effect.")
        return None
    if _IONIZES.match(text) and (dice := figures.CODE.match(text)):
        remarks.note("Damage", text)
        text = dice[0]
    is_roll = _DAMAGE_START.match(text) or re.fullmatch(r"[1-9][0-9]?(?:\+[0-9])?", text)
    is_choice = _CHOICE.match(text) and figures.CODE.search(text)
    code = (
        figures.read_code("Damage", text, remarks) if (is_roll or is_choice) and not _NOT_DAMAGE.match(text) else None
    )
    if code is None:
        remarks.warn("Damage", f"{cited(text)} is not a die code, so the weapon is of kind other, with that as a note.")
        remarks.note("Damage", text)
    return code


def _kind(title: mounts.Title, damage: str, remarks: Remarks) -> WeaponKind:
    # A gun may be named for what it shoots down.
    name = _TARGET.sub("", title.name) if _GUN.search(title.name) else title.name
    kinds = [kind for kind, pattern in _KINDS if re.search(pattern, name, re.IGNORECASE)]
    if "tractor" not in kinds and (_IONIZES.match(damage) or kinds == ["torpedo", "ion"]):
        if kinds != ["ion"]:
            remarks.derived.append(f"{remarks.weapon} does ion damage, so it is of kind ion.")
        return "ion"
    if kinds:
        if len(kinds) > 1 or re.search(r"laser|\bmine", title.name, re.IGNORECASE):
            remarks.warn("Kind", f"It was read as {kinds[0]}, from its name.")
        return kinds[0]
    hinted = [kind for kind, pattern in _KINDS if re.search(pattern, f"{title.asides} {damage}", re.IGNORECASE)]
    if hinted and not re.search("laser|blaster", title.name, re.IGNORECASE):
        remarks.warn("Kind", f"Its name does not say, so it was read as {hinted[0]} from the words beside it.")
        return hinted[0]
    if hinted or not _GUN.search(title.name):
        remarks.warn("Kind", "It was read as laser, so it does ordinary damage.")
    return "laser"


def _scale(title: str, lines: Lines, ships: Scale, remarks: Remarks) -> Scale | None:
    beside = " ".join([title, *(lines.get(key) or "" for key in ("damage", "fire control", "skill"))])
    # The scale of what it is fired at is not its own.
    beside = _AGAINST.sub("", beside)
    aside = _SCALE_ASIDE.search(beside) or _BARE_SCALE.search(beside)
    text = lines.get("scale") or (aside[0] if aside else None)
    scale = figures.read_scale(text, remarks) if text else None
    skill = (lines.get("skill") or "").lower()
    if text and scale is None:
        remarks.guess("Scale", text, f"{ships}, like the ship")
    elif not text and re.search("ship gunnery", skill) and ("capital" in skill) != (ships == "capital"):
        remarks.warn("Scale", f"None is given, so it is {ships} like the ship, though its skill is {cited(skill)}.")
    return None if scale == ships else scale
