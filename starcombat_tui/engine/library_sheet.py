"""What the library holds: a ship or a unit as its file gives it."""

from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from starcombat_tui.engine.codec import Sheet, Shelf
from starcombat_tui.engine.forms import Form

Facts = list[tuple[str, str]]
CREW = "Crew"
"""The title of the section whose rows are people."""


class Card(NamedTuple):
    """A sheet in words, for the command line and the screens alike."""

    figures: Facts
    sections: list[tuple[str, Facts]]


class LibrarySheet(Sheet):
    shelf: ClassVar[Shelf] = "ships"
    game: ClassVar[str]
    """Which rules it is for, as a message says it."""

    if TYPE_CHECKING:
        # Each sheet declares them, where they stand in its files.
        name: str
        notes: str | None

    def card(self) -> Card:
        raise NotImplementedError

    def brief(self) -> Facts:
        """Its columns in the library's list."""
        return self.card().figures

    def faults(self) -> list[str]:
        """How it breaks the rules for building one. It can be played all the same."""
        return []

    def full_tree(self) -> dict[str, Any]:
        """Every figure, in its file's own keys."""
        return self.model_dump(mode="json", exclude_none=True)

    def tidy_tree(self) -> dict[str, Any]:
        """Only what reading would not supply."""
        tree = self.model_dump(mode="json", exclude_none=True, exclude_defaults=True)
        return {key: value for key, value in self.full_tree().items() if key == "rules"} | tree


def without_defaults(form: Form, keep: set[str] | None = None) -> dict[str, Any]:
    fields = type(form).model_fields
    given = {name for name, field in fields.items() if getattr(form, name) != field.default}
    return form.model_dump(mode="json", include=given | (keep or set()), exclude_none=True)
