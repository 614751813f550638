"""Whom a word in a command means."""

from collections.abc import Mapping, Sequence

from starcombat_tui.engine.play import Subject
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.rules.roster.combatant import Combatant
from starcombat_tui.words import folded, hint, listed, quoted, roll_call


def find_subject(word: str, roster: Sequence[Combatant], squadrons: Mapping[str, str]) -> Subject:
    """SHIP or SHIP.CREW, where SHIP is a ship, a squadron, a side, or several of them with commas between."""
    # Names may hold dots of their own, so try the whole word and then each place to cut it.
    for cut in [len(word), *(place for place, letter in enumerate(word) if letter == ".")]:
        if ships := _find_ships(word[:cut], roster, squadrons):
            label = roll_call([ship.name for ship in ships])
            ids = tuple(ship.id for ship in ships)
            if cut == len(word):
                return Subject(ids, None, label)
            crew = _find_crew(word[cut + 1 :], ships)
            return Subject(ids, crew, f"{crew} ({label})")
    aboard = [(ship, name) for ship in roster for name in ship.aboard if folded(name) == folded(word)]
    if len(aboard) == 1:
        ship, crew = aboard[0]
        return Subject((ship.id,), crew, f"{crew} ({ship.name})")
    wanted = word.partition(".")[0]
    raise Refusal(
        f"{quoted(wanted)} is not a ship or a unit in this fight. {hint(wanted, (ship.id for ship in roster))}"
    )


def _find_ships(word: str, roster: Sequence[Combatant], squadrons: Mapping[str, str]) -> Sequence[Combatant]:
    if exact := [ship for ship in roster if ship.id == word] or [ship for ship in roster if ship.squadron == word]:
        return exact
    if "," in word:
        groups = [_find_ships(piece.strip(), roster, squadrons) for piece in word.split(",")]
        if all(groups):
            return list({ship.id: ship for group in groups for ship in group}.values())
    wanted = folded(word)
    named = [ship for ship in roster if folded(ship.id) == wanted] or [
        ship for ship in roster if folded(ship.name) == wanted
    ]
    if len(named) > 1:
        raise Refusal(f"{quoted(word)} could be {listed((ship.id for ship in named), 'or')}.")
    matching = {key for key, name in squadrons.items() if wanted in (folded(key), folded(name))}
    return (
        named
        or [ship for ship in roster if ship.squadron in matching]
        or [ship for ship in roster if folded(ship.side) == wanted]
        or _only([ship for ship in roster if not ship.squadron and wanted in folded(ship.name).split()])
    )


def _only(ships: Sequence[Combatant]) -> Sequence[Combatant]:
    """One word of a name will do, if no other ship has it."""
    return ships if len(ships) == 1 else []


def _find_crew(word: str, ships: Sequence[Combatant]) -> str:
    found = {pick(word, ship.aboard, f"aboard {ship.name}") for ship in ships}
    if len(found) > 1:
        raise Refusal(f"{quoted(word)} could be {listed(sorted(found), 'or')}.")
    return found.pop()
