"""A ship with people aboard, in any game."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.library_sheet import LibrarySheet
from starcombat_tui.rules.roster.combatant import Combatant


@dataclass(frozen=True, slots=True, kw_only=True)
class Person:
    name: str
    stations: tuple[str, ...]
    gone: bool = False
    """The GM has taken them out of the fight."""


class CrewedSheet(LibrarySheet):
    if TYPE_CHECKING:
        # Each sheet declares it, where it stands in its files.
        crew: tuple[Any, ...]

    def crewed_by(self, crew: tuple[Any, ...]) -> Self:
        raise NotImplementedError


H = TypeVar("H", bound=Person)


@dataclass(frozen=True, slots=True, kw_only=True)
class Crewed(Combatant, Generic[H]):
    """Each game declares these fields again, or pydantic would read them back without the game's own."""

    sheet: CrewedSheet
    crew: tuple[H, ...]
    departed: tuple[H, ...] = ()
    """They are kept, since a shot that they have fired may have yet to land."""

    @property
    def aboard(self) -> tuple[str, ...]:
        return tuple(person.name for person in self.crew)

    def person(self, name: str) -> H:
        for person in self.crew:
            if person.name == name:
                return person
        return next(person for person in self.departed if person.name == name)

    def with_person(self, changed: H) -> Self:
        return replace(self, crew=tuple(changed if person.name == changed.name else person for person in self.crew))

    def without_person(self, name: str) -> Self:
        crew = tuple(person for person in self.crew if person.name != name)
        departed = (*self.departed, replace(self.person(name), stations=(), gone=True))
        return replace(self, crew=crew, departed=departed, tags=tuple(tag for tag in self.tags if tag.crew != name))

    def with_person_renamed(self, old: str, new: str) -> Self:
        crew = tuple(replace(person, name=new) if person.name == old else person for person in self.crew)
        members = [each.model_copy(update={"name": new}) if each.name == old else each for each in self.sheet.crew]
        tags = tuple(tag._replace(crew=new) if tag.crew == old else tag for tag in self.tags)
        return replace(self, crew=crew, tags=tags, sheet=self.sheet.crewed_by(tuple(members)))
