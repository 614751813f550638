"""The values on a D6 ship's sheet, read as people write them."""

import re
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, PlainSerializer, PlainValidator

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.forms import NOTHING, as_text, one_of
from starcombat_tui.refusal import Refusal
from starcombat_tui.words import folded, quoted

Scale = Literal["starfighter", "capital"]
WeaponKind = Literal["laser", "torpedo", "ion", "tractor", "other"]
Arc = Literal["front", "left", "right", "back", "turret"]

_ARC_SPELLINGS = {"forward": "front", "rear": "back", "aft": "back", "port": "left", "starboard": "right"}


def as_code(given: object) -> DieCode:
    if isinstance(given, DieCode):
        return given
    text = as_text(given).removesuffix(".")
    return DieCode() if folded(text) in NOTHING else DieCode.parse(text)


def _as_hyperdrive(given: object) -> str | None:
    text = as_text(given)
    if folded(text) in NOTHING | {"false"}:
        return None
    number = re.sub(r"\s", "", text.lower()).replace("½", "1/2").strip("x×")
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


Code = Annotated[DieCode, PlainValidator(as_code), PlainSerializer(str, return_type=str)]
Hyperdrive = Annotated[str | None, BeforeValidator(_as_hyperdrive)]
Reach = Annotated[str, BeforeValidator(_as_reach)]
ScaleWord = Annotated[Scale, one_of(get_args(Scale), {"fighter": "starfighter", "capital ship": "capital"})]
ArcWord = Annotated[Arc, one_of(get_args(Arc), _ARC_SPELLINGS)]
KindWord = Annotated[
    WeaponKind,
    one_of(get_args(WeaponKind), {"missile": "torpedo", "ion cannon": "ion", "tractor beam": "tractor"}),
]
