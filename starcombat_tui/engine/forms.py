"""The base of every model that people write by hand: forgiving about spelling, strict about meaning."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, model_validator

from starcombat_tui.refusal import Refusal, whole_number
from starcombat_tui.words import folded, hint, quoted

FORMAT = 1
LONGEST_NAME = 200
NOTHING = frozenset({"", "none", "no", "n/a", "nil", "zero", "–", "—", "−"})
"""Folded words for "it has none". A bare hyphen folds to the empty one."""

Place = tuple[str | int, ...]


class Fault(Refusal):
    """A refusal that knows which field it is about, so that a reader of files can give the line."""

    def __init__(self, message: str, *place: str | int) -> None:
        super().__init__(message)
        self.place: Place = place


def field_name(key: object) -> str:
    return folded(str(key)).replace(" ", "_")


class Form(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    spellings: ClassVar[Mapping[str, str]] = {}
    """Other names that people give the fields."""

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        fields = {name.replace("_", ""): name for name in cls.model_fields}
        tidy: dict[str, Any] = {}
        for key, value in given.items():
            spelled = field_name(key)
            name = fields.get(spelled.replace("_", "")) or cls.spellings.get(spelled)
            if name is None:
                raise Fault(f"This is not a known key. {hint(str(key), cls.model_fields)}", key)
            if name in tidy:
                raise Fault(f"{name} is given twice. Keep one.", key)
            tidy[name] = value
        return cls.completed({name: value for name, value in tidy.items() if value is not None})

    @classmethod
    def completed(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """Fill in what follows from other fields, before they are checked."""
        return fields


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


def one_of(known: tuple[str, ...], spellings: Mapping[str, str] | None = None) -> BeforeValidator:
    return BeforeValidator(lambda given: as_word(given, known, spellings or {}))


def between(least: int, most: int) -> BeforeValidator:
    return BeforeValidator(lambda given: as_number(given, least, most))


def _as_list(given: object) -> object:
    """One item, or several with commas between, where a list belongs."""
    if isinstance(given, str):
        return [] if folded(given) in NOTHING else [item for item in given.split(",") if item.strip()]
    if isinstance(given, list):
        return [item for item in given if item is not None]
    return [given] if isinstance(given, dict) else given


def _as_notes(given: object) -> str:
    return "\n".join(map(as_text, given)) if isinstance(given, list) else as_text(given).strip()


def _known_format(number: int) -> int:
    if number > FORMAT:
        raise Refusal(f"Format {number} is from a newer Starcombat. This one reads format {FORMAT}.")
    return number


Name = Annotated[str, BeforeValidator(as_name)]
Notes = Annotated[str, BeforeValidator(_as_notes)]
Flag = Annotated[bool, BeforeValidator(as_flag)]
Format = Annotated[int, between(1, 9999), AfterValidator(_known_format)]
several = BeforeValidator(_as_list)
