"""Giving dice lists to the players or sides of a fight, from its scenario and by command."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import PlainSerializer, PlainValidator, TypeAdapter, WithJsonSchema, model_validator

from starcombat_tui.dice.lists import DICE, USUAL_ROLLS, Die, PlayerLists
from starcombat_tui.dice.seeded import seeded
from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.field_errors import at
from starcombat_tui.engine.forms import Form, Name, as_name, as_text, between
from starcombat_tui.engine.held_lists import HeldLists, ListSheet, Source
from starcombat_tui.engine.play import Play
from starcombat_tui.refusal import Refusal, pick, whole_number
from starcombat_tui.words import folded, listed, quoted, slug

PRACTICE = "practice"
"""In place of a file: lists made from the fight's seed."""
_MOST_USED = 999_999


def _as_file(given: object) -> str:
    if not (file := as_text(given).strip()):
        raise Refusal("Name a file of dice lists.")
    return file


class ListForm(Form):
    spellings: ClassVar[Mapping[str, str]] = {"used": "used_d6", "d6_used": "used_d6", "2d6_used": "used_2d6"}

    file: Annotated[str, PlainValidator(_as_file)]
    name: Name | None = None
    used_d6: Annotated[int, between(0, _MOST_USED)] = 0
    used_2d6: Annotated[int, between(0, _MOST_USED)] = 0

    @model_validator(mode="before")
    @classmethod
    def _from_its_file_alone(cls, given: Any) -> Any:
        return given if isinstance(given, dict | ListForm) else {"file": given}


def _as_lists(given: object) -> str | dict[str, ListForm]:
    if not isinstance(given, dict):
        return _as_file(given)
    return TypeAdapter(dict[Name, ListForm]).validate_python(given)


def _lists_as_written(lists: str | dict[str, ListForm]) -> Any:
    if isinstance(lists, str):
        return lists
    written = {holder: form.model_dump(exclude_defaults=True) for holder, form in lists.items()}
    return {holder: keys if len(keys) > 1 else keys["file"] for holder, keys in written.items()}


_USED = {"type": "integer", "minimum": 0}
_KEYS = {"file": {"type": "string"}, "name": {"type": ["string", "number"]}, "used_d6": _USED, "used_2d6": _USED}
_ONE = {"type": ["string", "object"], "properties": _KEYS, "required": ["file"], "additionalProperties": False}
Lists = Annotated[
    str | dict[str, ListForm],
    PlainValidator(_as_lists),
    PlainSerializer(_lists_as_written),
    WithJsonSchema({"type": ["string", "object"], "additionalProperties": _ONE}),
]
"""A scenario's `lists`: one file for everyone, or a file for each holder."""


def hand_out(play: Play[Any], lists: Lists | None, holders: Sequence[str], noun: str) -> None:
    """Give out the lists of a scenario. `noun` is what a holder is."""
    forms = {holder: ListForm(file=lists) for holder in holders} if isinstance(lists, str) else lists or {}
    for word, form in forms.items():
        with at("lists", *([] if isinstance(lists, str) else [word])):
            holder = pick(word, holders, noun)
            if holder in play.supplies:
                raise Refusal(f"{holder} is given twice. Keep one.")
            give(play, holder, form.file, form.name)
            for die, used in zip(DICE, (form.used_d6, form.used_2d6), strict=True):
                if used:
                    mark_used(play, holder, die, used)


def give(play: Play[Any], holder: str, file: str, name: str | None = None) -> None:
    supply = play.supplies.get(holder, HeldLists(holder=holder))
    source = _practice(play, supply) if folded(file) == PRACTICE else _from_file(play, holder, file, name)
    untouched = all(each.sheet.practice for each in supply.sources) and not (supply.used_d6 or supply.used_2d6)
    if untouched and not source.sheet.practice:
        supply = HeldLists(holder=holder)
    if not (supply.sources or source.lists.d6):
        raise Refusal(f"{quoted(source.lists.name)} has no D6 list in that file.")
    places = [
        f"{die} #{len(supply.numbers(die)) + 1}-{len(supply.numbers(die)) + len(source.lists.of(die))}"
        for die in DICE
        if source.lists.of(die)
    ]
    kind = f"A {'further ' if supply.sources else ''}{'practice ' if source.sheet.practice else ''}list"
    # With no salt, a fingerprint would give away a list's last numbers.
    proof = f" Its fingerprint is {source.sheet.fingerprint}." if source.sheet.salt else ""
    play.supplies[holder] = replace(supply, sources=(*supply.sources, source))
    swap = f" In its file it is that of {quoted(source.lists.name)}." if is_anothers(source, holder) else ""
    play.tell_of_lists(holder, f"{kind} for {holder}: {listed(places)}.{swap}{proof}")


def _practice(play: Play[Any], supply: HeldLists) -> Source:
    draw = seeded(play.seed, f"{PRACTICE}/{supply.holder}/{len(supply.sources)}")
    return Source(ListSheet(players=(PlayerLists.thrown(supply.holder, USUAL_ROLLS, draw),), practice=True), 0)


def _from_file(play: Play[Any], holder: str, file: str, name: str | None) -> Source:
    sheet: ListSheet = play.library(file, ListSheet)
    source = Source(sheet, whose(sheet, name or holder, named=bool(name)))
    for other in play.supplies.values():
        if any((each.lists.d6, each.lists.two_d6) == (source.lists.d6, source.lists.two_d6) for each in other.sources):
            raise Refusal(f"{other.holder} already has those numbers, and a list is used only once.")
    return source


def whose(sheet: ListSheet, name: str, *, named: bool = False) -> int:
    """Which lists of a file are someone's: Blue has those of "Blue Captain". Their order is never taken for a sign."""
    names = [player.name for player in sheet.players]
    if len(names) == 1 and not named:
        return 0
    found = [number for number, each in enumerate(names) if folded(each) == folded(name)] or [
        number for number, each in enumerate(names) if f"-{slug(name, '?')}-" in f"-{slug(each, '')}-"
    ]
    if len(found) != 1:
        raise Refusal(
            f"The file has lists for {listed(map(quoted, names))}. Give the name that {quoted(name)} has there."
        )
    return found[0]


def is_anothers(source: Source, holder: str) -> bool:
    """A fingerprint is of a whole file, so it does not stop a GM from choosing who gets which of its lists."""
    if len(source.sheet.players) == 1 and not source.sheet.salt:
        return False
    try:
        return whose(source.sheet, holder, named=True) != source.player
    except Refusal:
        return True


def mark_used(play: Play[Any], holder: str, die: Die, used: int) -> None:
    if not (supply := play.supplies.get(holder)):
        raise Refusal(f"{holder} has no dice list.")
    if used > len(supply.numbers(die)):
        raise Refusal(f"The {die} list of {holder} has only {len(supply.numbers(die))} numbers.")
    if used <= supply.used(die):
        raise Refusal(f"{supply.used(die)} of them are used already. Only undo gives numbers back.")
    play.supplies[holder] = supply.with_used(die, used)
    play.tell_of_lists(holder, f"Marked as used: {supply.next_place(die).span(used - supply.used(die))}.")


def die_of(word: str) -> Die:
    return pick("D6" if folded(word) in ("1d6", "1d") else word, DICE, "a list")


def list_commands(slot: str, find: Callable[[Any, str], str]) -> list[Command[Any]]:
    """`slot` is what a holder is called, and `find` finds one by a word."""

    @command("list", f"{slot} FILE [NAME…]")
    def further(play: Play[Any], who: str, file: str, *name: str) -> None:
        """Give a dice list, or a further one. NAME says which of the file's is meant."""
        give(play, find(play, who), file, as_name(" ".join(name)) if name else None)

    @command("used", f"{slot} d6|2d6 NUMBER")
    def used(play: Play[Any], who: str, die: str, number: str) -> None:
        """Mark the first so many numbers of a list as used, on taking over a game. The players are told."""
        mark_used(play, find(play, who), die_of(die), whole_number(number, "The number used", 0, _MOST_USED))

    return [further, used]


LIST_COMMANDS = ("list", "used")
"""Only these change a supply other than by a roll."""
