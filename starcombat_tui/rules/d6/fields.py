"""The values on a D6 ship's sheet, read as people write them."""

import re
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, PlainSerializer, PlainValidator, WithJsonSchema

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.field_errors import KeyNameError
from starcombat_tui.engine.forms import NOTHING, as_number, as_text, between, one_of
from starcombat_tui.refusal import Refusal
from starcombat_tui.words import folded, quoted

SCALE_DICE = {"character": 0, "speeder": 2, "walker": 4, "starfighter": 6, "capital": 12, "death star": 24}
"""The rules work from the difference between two of these, whichever they are."""
Scale = Literal["starfighter", "capital", "character", "speeder", "walker", "death star"]
WeaponKind = Literal["laser", "torpedo", "ion", "tractor", "other"]
Arc = Literal["front", "left", "right", "back", "turret"]

SKILLS = ("piloting", "gunnery", "shields", "astrogation", "repair")

_SHARE = re.compile(r" ?[0-9]+ [A-Za-z]+ ?")
_ARC_SPELLINGS = {"forward": "front", "rear": "back", "aft": "back", "port": "left", "starboard": "right"}


def is_capital(scale: Scale) -> bool:
    """Or larger."""
    return SCALE_DICE[scale] >= SCALE_DICE["capital"]


def as_code(given: object) -> DieCode:
    if isinstance(given, DieCode):
        return given
    text = as_text(given).removesuffix(".")
    return DieCode() if folded(text) in NOTHING | {"false"} else DieCode.parse(text)


def _as_hyperdrive(given: object) -> str | None:
    text = as_text(given)
    if folded(text) in NOTHING | {"false"}:
        return None
    number = re.sub(r"\s", "", text.lower()).replace("½", "1/2").replace(",", ".").strip("x×")
    if not re.fullmatch(r"[0-9]{1,3}([./][0-9]{1,3})?|\.[0-9]{1,3}", number):
        raise Refusal(f"{quoted(text)} is not a hyperdrive multiplier. Write it like x1 or x1/2, or none.")
    return f"x{number}"


def _as_reach(given: object) -> str:
    text = re.sub(r"\s", "", as_text(given)).replace("–", "-").replace("—", "-").replace("−", "-")
    found = re.fullmatch(r"(?:([0-9]{1,4})-)?([0-9]{1,4})/([0-9]{1,4})/([0-9]{1,4})", text)
    steps = [int(step) for step in found.groups() if step] if found else []
    if not steps or steps != sorted(steps):
        raise Refusal(f"{quoted(given)} is not a range. Write short, medium and long in hexes, like 1-3/12/25.")
    return text


def _as_fire_rate(given: object) -> str:
    text = re.sub(r"\s", "", as_text(given)).replace("½", "1/2").replace("⅓", "1/3")
    if not re.fullmatch("(1/)?[1-9][0-9]?", text):
        raise Refusal(
            f"{quoted(given)} is not a fire rate. Write 2 for two shots a round, or 1/2 for every other round."
        )
    return text


def _as_sensors(given: object) -> object:
    """Written on one line: passive 0D, scan 1D."""
    return dict(each.strip().partition(" ")[::2] for each in given.split(",")) if isinstance(given, str) else given


def is_spread(given: object) -> bool:
    """Whether a value is a book's way to give arcs: 2 front, 1 back."""
    return isinstance(given, str) and all(_SHARE.fullmatch(share) for share in given.split(","))


def _as_spread(given: object) -> object:
    if isinstance(given, str) and is_spread(given):
        shares = [share.split() for share in given.split(",")]
        given = {arc: number for number, arc in shares}
        if len(given) < len(shares):
            raise Refusal("An arc is given twice. Keep one.")
    # Two spellings of one arc would otherwise leave only the last.
    seen: dict[str, str] = {}
    for key in given if isinstance(given, dict) else ():
        arc = _ARC_SPELLINGS.get(folded(str(key)), folded(str(key)))
        if seen.setdefault(arc, key) != key:
            raise KeyNameError(f"{arc} is given twice. Keep one.", key)
    return given


def _as_ammo(given: object) -> int | None:
    text = folded(as_text(given))
    if text in ("unlimited", "infinite", "n/a", "", "–", "—"):
        return None
    if text in NOTHING:
        raise Refusal(f"{quoted(given)} could mean two things. Write 0 for no rounds, or unlimited.")
    return as_number(given, 0, 9999)


def _written(pattern: str, *examples: str) -> WithJsonSchema:
    return WithJsonSchema({"type": "string", "pattern": f"^({pattern})$", "examples": list(examples)})


Code = Annotated[
    DieCode,
    PlainValidator(as_code),
    PlainSerializer(str, return_type=str),
    _written(r"[0-9]+ ?[dD]6?( ?\+ ?[0-9]+)?|\+[0-9]+|[Nn]one", "3D", "3D+2", "none"),
]
Hyperdrive = Annotated[
    str | None, BeforeValidator(_as_hyperdrive), _written("[x×]? ?[0-9./]+|[Nn]one", "x1", "x1/2", "none")
]
RangeWord = Annotated[str, BeforeValidator(_as_reach), _written("([0-9]+ ?- ?)?[0-9]+( ?/ ?[0-9]+){2}", "1-3/12/25")]
FireRate = Annotated[
    str, BeforeValidator(_as_fire_rate), WithJsonSchema({"type": ["string", "integer"], "examples": ["2", "1/2"]})
]
SensorMode = Literal["passive", "scan", "search", "focus"]
Sensors = Annotated[dict[Annotated[SensorMode, one_of(get_args(SensorMode))], Code], BeforeValidator(_as_sensors)]
Ammo = Annotated[
    int | None,
    BeforeValidator(_as_ammo),
    WithJsonSchema({"anyOf": [{"type": "integer", "minimum": 0, "maximum": 9999}, {"const": "unlimited"}]}),
]
ScaleWord = Annotated[
    Scale,
    one_of(
        get_args(Scale),
        {
            "fighter": "starfighter",
            "star fighter": "starfighter",
            "starfighter scale": "starfighter",
            "capital scale": "capital",
            "capital ship": "capital",
            "deathstar": "death star",
        },
    ),
]
ArcWord = Annotated[Arc, one_of(get_args(Arc), _ARC_SPELLINGS)]
Spread = Annotated[dict[ArcWord, Annotated[int, between(0, 9999)]], BeforeValidator(_as_spread)]
KindWord = Annotated[
    WeaponKind,
    one_of(
        get_args(WeaponKind),
        {
            "missile": "torpedo",
            "blaster": "laser",
            "turbolaser": "laser",
            "ion cannon": "ion",
            "tractor beam": "tractor",
        },
    ),
]
