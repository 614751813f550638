"""What a target really is, what both players know of it, and the damage that kills it."""

import re
from collections.abc import Sequence

from starcombat_tui.engine.forms import as_name
from starcombat_tui.refusal import Refusal
from starcombat_tui.words import listed, quoted

TYPES = ("I", "II", "III", "IV", "V", "VI")
DRONES = tuple(f"type-{each} drone" for each in TYPES)
SHUTTLE = "admin shuttle"
ANYTHING = "anything"
_DAMAGE_NEEDED = {**dict(zip(DRONES, (4, 4, 4, 6, 6, 3), strict=True)), SHUTTLE: 6}

_TYPE = "(vi|iv|v|i{1,3}|[1-6])"
_DRONE = re.compile(rf"(?:drones? )?(?:types?[ -]?)?{_TYPE}(?:(?: ?[-–] ?| to ){_TYPE})?(?:[ -]drones?)?")
_POINTS = re.compile(r"([1-9][0-9]{0,2})[ -]?(?:points?|damage)(?: target)?")


def _kinds(piece: str) -> tuple[str, ...]:
    words = re.sub(r"^an? ", "", " ".join(piece.lower().split()))
    if re.fullmatch("(?:any[ -])?drones?", words):
        return DRONES
    if re.fullmatch("admin(?:istrative)?(?:[ -]shuttle)?", words):
        return (SHUTTLE,)
    if found := _POINTS.fullmatch(words):
        return (f"{found[1]}-point target",)
    # A bare number could be a type, or damage.
    if (found := _DRONE.fullmatch(words)) and not words.isdigit():
        first, last = (
            int(each) - 1 if each.isdigit() else TYPES.index(each.upper()) for each in found.groups(found[1])
        )
        return DRONES[first : last + 1]
    return ()


def read_known(text: str) -> tuple[str, ...]:
    """All that a target could be. Empty if it could be anything."""
    if text.strip().lower() in ("", ANYTHING, "unknown", "nothing"):
        return ()
    found: list[str] = []
    for piece in filter(str.strip, re.split(r"[,/]|\bor\b", text)):
        if not _kinds(piece):
            raise Refusal(
                f"{quoted(piece.strip())} is not a kind of target. Write drone, a drone's types like I or I-V, "
                "admin for an admin shuttle, the damage that kills it like 12-point, or anything."
            )
        found += _kinds(piece)
    return tuple(sorted(set(found), key=lambda kind: (DRONES.index(kind) if kind in DRONES else len(DRONES), kind)))


def read_really(text: str) -> str:
    """One kind, or the moderator's own words."""
    kinds = _kinds(text)
    if len(kinds) > 1 or (not kinds and re.match(r"\s*type\b", text, re.I)):
        raise Refusal(f"{quoted(text)} is not one type of drone. They are {listed(TYPES)}.")
    return kinds[0] if kinds else as_name(text)


def require_consistent(really: str, known: Sequence[str]) -> None:
    if known and damage_needed(really) and really not in known:
        raise Refusal(f"It cannot be {with_article(really)} if both players know it to be {described(known)}.")


def damage_needed(kind: str) -> int | None:
    return int(found[1]) if (found := _POINTS.fullmatch(kind)) else _DAMAGE_NEEDED.get(kind)


def toughest(known: Sequence[str]) -> int | None:
    return max((damage_needed(kind) or 0 for kind in known), default=None)


def with_article(kind: str) -> str:
    return f"{'an' if re.match('[aeiou]|8|1[18]-', kind) else 'a'} {kind}"


def described(known: Sequence[str]) -> str:
    types = [name for name, kind in zip(TYPES, DRONES, strict=True) if kind in known]
    drones = ["any drone"] if len(types) == len(TYPES) else [f"a type-{listed(types, 'or')} drone"] * bool(types)
    return " or ".join([*drones, *(with_article(kind) for kind in known if kind not in DRONES)]) or ANYTHING


def usual_name(known: Sequence[str]) -> str:
    """It says no more than both players know."""
    return "Shuttle" if known == (SHUTTLE,) else "Drone" if known and set(known) <= set(DRONES) else "Target"
