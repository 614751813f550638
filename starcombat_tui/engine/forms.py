"""The base of every model that people write by hand: forgiving about spelling, strict about meaning."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, model_validator
from pydantic.json_schema import WithJsonSchema

from starcombat_tui.engine.field_errors import FieldError, KeyNameError
from starcombat_tui.refusal import Refusal, whole_number
from starcombat_tui.words import folded, hint, quoted

FORMAT = 1
LONGEST_NAME = 200
MOST_ENTRIES = 100
NOTHING = frozenset({"", "none", "no", "n/a", "nil", "zero", "–", "—", "−"})
"""Folded words for "it has none". A bare hyphen folds to the empty one."""


def field_name(key: object) -> str:
    return folded(str(key)).replace(" ", "_")


class Form(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    spellings: ClassVar[Mapping[str, str]] = {"note": "notes"}
    """Other names that people give the fields. These hold on every form, beside its own."""

    @classmethod
    def field_for(cls, key: object) -> str | None:
        """The field that a key names, however it is spelled."""
        spelled = field_name(key)
        return _run_together(cls).get(spelled.replace("_", ""))

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        tidy: dict[str, Any] = {}
        for key, value in given.items():
            name = cls.field_for(key)
            if name is None:
                raise _unknown_key(cls, key, value)
            if name in tidy:
                raise KeyNameError(f"{name} is given twice. Keep one.", key)
            tidy[name] = value
        return cls.completed({name: value for name, value in tidy.items() if value is not None})

    @classmethod
    def completed(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """Fill in what follows from other fields, before they are checked."""
        return fields


@cache
def _run_together(form: type[Form]) -> dict[str, str]:
    names = {**Form.spellings, **form.spellings, **{name: name for name in form.model_fields}}
    return {spelling.replace("_", ""): name for spelling, name in names.items() if name in form.model_fields}


def other_names(name: str, form: type[Form] = Form) -> list[str]:
    """What people call a field, on any form."""
    own = [spelling for spelling, meant in form.spellings.items() if meant == name]
    return own + [spelling for each in form.__subclasses__() for spelling in other_names(name, each)]


def _unknown_key(form: type[Form], key: str, value: object) -> KeyNameError:
    from difflib import get_close_matches

    if value is None and ":" in str(key):
        return KeyNameError("Put a space after the colon.", key, form.field_for(str(key).partition(":")[0]))
    close = get_close_matches(field_name(str(key)[:80]), form.model_fields, n=1, cutoff=0.7)
    if value is None and not close:
        return KeyNameError("This is not a known key. If it is part of the text before it, put that in quotes.", key)
    advice = hint(str(key), form.model_fields) + (
        " Anything else can go in notes." if not close and "notes" in form.model_fields else ""
    )
    return KeyNameError(f"This is not a known key. {advice}", key, close[0] if close else None)


def require_own_names(names: Iterable[str], field: str, reserved: tuple[str, ...] = ()) -> None:
    """Of the entries of a list on a sheet."""
    seen: set[str] = set()
    for number, name in enumerate(names):
        if number >= MOST_ENTRIES:
            raise FieldError(f"This is past the limit of {MOST_ENTRIES} entries under {field}.", field, number)
        if folded(name) in reserved:
            raise FieldError(f"{quoted(name)} is the name of a station. Choose another.", field, number, "name")
        if folded(name) in seen:
            raise FieldError(f"{quoted(name)} is there twice. Give each its own name.", field, number, "name")
        seen.add(folded(name))


def as_text(given: object) -> str:
    if isinstance(given, bool) or not isinstance(given, str | int | float):
        raise Refusal("This should be plain text. Put it in quotes if it holds brackets or a colon.")
    return str(given)


def as_name(given: object) -> str:
    name = " ".join(as_text(given).split())
    if not name:
        raise Refusal("A name cannot be empty.")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"This is past the limit of {LONGEST_NAME} characters in a name.")
    return name


def as_flag(given: object) -> bool:
    word = folded(str(given))
    if word not in ("true", "yes", "y", "on", "1", "false", "no", "n", "off", "0"):
        raise Refusal(f"{quoted(given)} is neither true nor false.")
    return word in ("true", "yes", "y", "on", "1")


def as_number(given: object, least: int, most: int) -> int:
    return whole_number(re.sub(r"\.0+$", "", as_text(given).strip()), "This", least, most)


def as_word(given: object, known: tuple[str, ...], spellings: Mapping[str, str]) -> str:
    word = folded(as_text(given)).removesuffix(".")
    word = spellings.get(word, word)
    if word not in known:
        raise Refusal(f"{quoted(given)} is not known here. {hint(word, known)}")
    return word


@dataclass(frozen=True)
class _Described(BeforeValidator):
    """A reader that can tell an editor what it reads."""

    described: Mapping[str, Any] = field(default_factory=dict, compare=False)

    def __get_pydantic_json_schema__(self, schema: object, handler: object) -> dict[str, Any]:
        return dict(self.described)


def one_of(known: tuple[str, ...], spellings: Mapping[str, str] | None = None) -> BeforeValidator:
    return _Described(lambda given: as_word(given, known, spellings or {}), described={"enum": list(known)})


def between(least: int, most: int) -> BeforeValidator:
    described = {"type": "integer", "minimum": least, "maximum": most}
    return _Described(lambda given: as_number(given, least, most), described=described)


def _as_list(given: object) -> object:
    """One item, or several with commas between, where a list belongs."""
    if isinstance(given, str):
        return [] if folded(given) in NOTHING else [item for item in given.split(",") if item.strip()]
    if isinstance(given, list):
        return [item for item in given if item is not None]
    return [given] if isinstance(given, dict) else given


def _as_notes(given: object) -> str:
    lines = given if isinstance(given, list) else [given]
    return "\n".join(as_text(line) for line in lines if line is not None).strip()


def _known_format(number: int) -> int:
    if number > FORMAT:
        raise Refusal(f"Format {number} is from a newer Starcombat. This one reads format {FORMAT}.")
    return number


# An editor's YAML reads a name such as 720 as a number.
Name = Annotated[
    str,
    BeforeValidator(as_name),
    WithJsonSchema({"type": ["string", "number"], "minLength": 1, "maxLength": LONGEST_NAME}),
]
Notes = Annotated[
    str, BeforeValidator(_as_notes), WithJsonSchema({"type": ["string", "array"], "items": {"type": "string"}})
]
Flag = Annotated[bool, BeforeValidator(as_flag)]
Format = Annotated[int, between(1, 9999), AfterValidator(_known_format), WithJsonSchema({"const": FORMAT})]
several = BeforeValidator(_as_list)
