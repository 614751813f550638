"""Whom a word in a command means."""

from collections.abc import Mapping, Sequence

from starcombat_tui.engine.subject import Subject
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.rules.roster.combatant import Combatant, names
from starcombat_tui.words import folded, hint, listed, quoted


def find_subject(
    word: str, roster: Sequence[Combatant], squadrons: Mapping[str, str], *, ships_first: bool = False
) -> Subject:
    """SHIP or SHIP.CREW, where SHIP is a ship, a squadron, a side, or several of them with commas between.

    "Luke" is the person and not the ship Luke Two, unless `ships_first`.
    """
    people = _find_people(word, roster)
    # Names may hold dots of their own, so try the whole word and then each place to cut it.
    for cut in [len(word), *(place for place, letter in enumerate(word) if letter == ".")]:
        loosely = ships_first or cut < len(word) or len(people) != 1
        if ships := _find_ships(word[:cut], roster, squadrons, loosely):
            crew = _find_crew(word[cut + 1 :], ships) if cut < len(word) else None
            return _subject(ships, crew)
    if len(people) == 1:
        return _subject([people[0][0]], people[0][1])
    if people:
        raise Refusal(f"{quoted(word)} could be {listed((f'{ship.id}.{name}' for ship, name in people), 'or', 4)}.")
    wanted = word.partition(".")[0]
    known = [*(ship.id for ship in roster), *(name for ship in roster if len(ship.aboard) > 1 for name in ship.aboard)]
    raise Refusal(f"{quoted(wanted)} is not a ship or a unit in this fight. {hint(wanted, known)}")


def _subject(ships: Sequence[Combatant], crew: str | None) -> Subject:
    return Subject(tuple(ship.id for ship in ships), crew, f"{crew} ({names(ships)})" if crew else names(ships))


def _find_people(word: str, roster: Sequence[Combatant]) -> list[tuple[Combatant, str]]:
    """By a whole name, or else by one word of it."""
    wanted, people = folded(word), [(ship, name) for ship in roster for name in ship.aboard]
    return [each for each in people if folded(each[1]) == wanted] or [
        each for each in people if wanted in folded(each[1]).split()
    ]


def _find_ships(
    word: str, roster: Sequence[Combatant], squadrons: Mapping[str, str], loosely: bool = True
) -> Sequence[Combatant]:
    """`loosely`, one word of a name will do, if no other ship has it."""
    if exact := [ship for ship in roster if ship.id == word] or [ship for ship in roster if ship.squadron == word]:
        return exact
    if "," in word:
        groups = [_find_ships(piece.strip(), roster, squadrons) for piece in word.split(",")]
        if all(groups):
            return list({ship.id: ship for group in groups for ship in group}.values())
    wanted = folded(word)
    named = [ship for ship in roster if folded(ship.id) == wanted] or [
        ship for ship in roster if wanted in (folded(ship.name), folded(ship.real_name or ship.name))
    ]
    if len(named) > 1:
        raise Refusal(f"{quoted(word)} could be {listed((ship.id for ship in named), 'or')}.")
    matching = {key for key, name in squadrons.items() if wanted in (folded(key), folded(name))}
    partly = [ship for ship in roster if loosely and not ship.squadron and wanted in folded(ship.name).split()]
    return (
        named
        or [ship for ship in roster if ship.squadron in matching]
        or [ship for ship in roster if folded(ship.side) == wanted]
        or (partly if len(partly) == 1 else [])
    )


def _find_crew(word: str, ships: Sequence[Combatant]) -> str:
    found = {pick(word, ship.aboard, f"aboard {ship.name}") for ship in ships}
    if len(found) > 1:
        raise Refusal(f"{quoted(word)} could be {listed(sorted(found), 'or')}.")
    return found.pop()
