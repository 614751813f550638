"""What came of reading one stat block."""

from dataclasses import dataclass, field

from starcombat_tui.rules.d6.sheet import ShipSheet


@dataclass(frozen=True)
class Reading:
    sheet: ShipSheet | None
    warnings: tuple[str, ...] = ()
    """One for each thing guessed, defaulted or left out. Each starts with its field, after its weapon if it has one."""
    derived: tuple[str, ...] = ()
    """What was worked out by rule."""
    error: str | None = None
    """Why there is no sheet."""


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

    def warn(self, label: str, message: str) -> None:
        self.warnings.append(f"{self.weapon}, {label.lower()}: {message}" if self.weapon else f"{label}: {message}")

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
