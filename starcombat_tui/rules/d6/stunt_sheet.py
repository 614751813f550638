"""A ready-made stunt as its file gives it."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator, BeforeValidator, model_validator

from starcombat_tui.engine.codec import Sheet, Shelf
from starcombat_tui.engine.commands import split
from starcombat_tui.engine.field_errors import FieldError
from starcombat_tui.engine.forms import Flag, Format, Name, Notes, as_text
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.stunts import EFFECTS, MOST_EFFECTS
from starcombat_tui.words import hint, quoted


def _as_lines(given: object) -> list[str]:
    lines = given if isinstance(given, list) else as_text(given).splitlines()
    return [line for line in map(as_text, lines) if line.strip()]


def _commands(lines: tuple[str, ...]) -> tuple[str, ...]:
    if len(lines) > MOST_EFFECTS // 2:
        raise Refusal(f"This is past the limit of {MOST_EFFECTS // 2} commands.")
    for line in lines:
        if (name := split(line, comments=False)[0]).lower() not in EFFECTS:
            raise Refusal(f"{quoted(name)} is not a command that can follow from a stunt. {hint(name, EFFECTS)}")
    return lines


Commands = Annotated[tuple[str, ...], BeforeValidator(_as_lines), AfterValidator(_commands)]


class StuntSheet(Sheet):
    shelf: ClassVar[Shelf] = "stunts"
    spellings: ClassVar[Mapping[str, str]] = {"then": "success", "else": "failure", "opposed": "against"}

    format: Format | None = None
    name: Name
    skill: Name
    difficulty: Name | None = None
    against: Name | None = None
    """The target's skill."""
    action: Flag = True
    short_range: Flag = False
    success: Commands = ()
    failure: Commands = ()
    notes: Notes = ""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if bool(self.difficulty) == bool(self.against):
            raise FieldError("Give either a difficulty, or the target's skill that it is against.", "difficulty")
        return self

    @property
    def has_target(self) -> bool:
        words = (word for line in (*self.success, *self.failure) for word in split(line, comments=False))
        return bool(self.against or self.short_range) or any(
            word.startswith("TARGET") or word == "HULL" for word in words
        )
