"""What came of reading one stat block."""

from dataclasses import dataclass, field

from pydantic import ValidationError

from starcombat_tui.rules.d6.crew_member import CrewMember
from starcombat_tui.rules.d6.sheet import ShipSheet


@dataclass(frozen=True)
class Reading:
    sheet: ShipSheet | None
    warnings: tuple[str, ...] = ()
    """One for each doubt. Each starts with its field, after its weapon if it has one."""
    derived: tuple[str, ...] = ()
    """What was worked out by rule, and what was simply absent."""
    error: str | None = None
    """Why there is neither a sheet nor a person."""
    name: str = ""
    source: str = ""
    """The text that it was read from, without its markup."""
    other_names: tuple[str, ...] = ()
    """What could tell it from a namesake."""
    person: CrewMember | None = None
    """In place of a sheet."""
    notes: str = ""
    """On that person."""


def refused(error: str) -> Reading:
    return Reading(None, error=error)


@dataclass
class Remarks:
    """What is gathered beside the figures of a ship, or of one of its weapons."""

    warnings: list[str] = field(default_factory=list)
    derived: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    weapon: str = ""

    def about(self, weapon: str) -> "Remarks":
        """A weapon has notes of its own, but its warnings are the ship's."""
        return Remarks(self.warnings, self.derived, [], weapon)

    def _about(self, label: str, message: str) -> str:
        return f"{self.weapon}, {label.lower()}: {message}" if self.weapon else f"{label}: {message}"

    def warn(self, label: str, message: str) -> None:
        self.warnings.append(self._about(label, message))

    def absent(self, label: str, message: str) -> None:
        """What a block leaves out is no doubt."""
        self.derived.append(self._about(label, message))

    def note(self, label: str, text: str) -> None:
        line = f"{label}: {text}" if label else text
        # Several figures may come from one line, which is kept once.
        if text and line not in self.notes[-4:]:
            self.notes.append(line)

    def guess(self, label: str, text: str, taken: object) -> None:
        self.warn(label, f"{cited(text)} was read as {taken}. The full text is in the notes.")
        self.note(label, text)


def cited(text: str) -> str:
    return f'"{text if len(text) <= 70 else text[:69] + "…"}"'


def first_fault(invalid: ValidationError) -> str:
    error = invalid.errors()[0]
    field = " ".join(step for step in error["loc"] if isinstance(step, str)) or "Ship"
    return f"{field}: {error.get('ctx', {}).get('error', error['msg'])}"
