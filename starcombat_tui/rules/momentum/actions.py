"""The ten phases: whose action it is, and what they can do with it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from starcombat_tui.engine.commands import split
from starcombat_tui.engine.prompts import Turn
from starcombat_tui.refusal import Refusal, pick, whole_number
from starcombat_tui.rules.hexes.geometry import Hex, read_course, read_hex
from starcombat_tui.rules.momentum import autopilot, moving, rolled_actions
from starcombat_tui.rules.momentum.autopilot import AWAY, PASS
from starcombat_tui.rules.momentum.fight import Fight
from starcombat_tui.rules.momentum.round_start import run_speed
from starcombat_tui.rules.momentum.sheet import Station
from starcombat_tui.rules.momentum.state import PHASES, Crew, RolledAction, RolledKind, Ship

STATION_FOR: dict[str, Station | None] = {
    "move": "pilot",
    "fire": "guns",
    "scan": "sensors",
    "repair": "engineering",
    "engineer": "engineering",
    "hold": None,
    PASS: None,
    AWAY: "pilot",
}
_ROLLED: dict[str, RolledKind] = {"scan": "sensors", "repair": "repair", "engineer": "engineering"}


def _due(fight: Fight) -> Iterator[tuple[Ship, Crew]]:
    """Each action of this phase, with the ship as it is by then. Someone who has held one may have two."""
    for listed in fight.in_order:
        for name in listed.aboard:
            while (ship := fight.ships[listed.id]).active and fight.tick in (ship.person(name).phases or ()):
                yield ship, ship.person(name)


def run(fight: Fight) -> None:
    # A ship that has only just come into the fight rolls now, and one that was out of it has missed its phases.
    run_speed(fight)
    for ship in fight.active:
        for person in ship.crew:
            if person.phases and person.phases[0] < fight.tick:
                left = tuple(phase for phase in person.phases if phase >= fight.tick)
                fight.put(fight.ships[ship.id].with_person(replace(person, phases=left)))
    due = _due(fight)
    while not fight.waiting and not fight.deeds and not fight.ending and (up := next(due, None)):
        ship, person = up
        default = autopilot.suggested(fight, ship, person)
        label = f"{fight.full_name(ship, person.name)}: an action in phase {fight.tick}"
        turn = Turn(f"act/{ship.id}/{person.name}/{fight.turns}", label, default, ship.id, person.name)
        # The GM is not stopped for someone in the back who has nothing to do.
        idle = default == PASS and not ship.player and "pilot" not in person.stations and turn.key not in fight.answers
        said = PASS if idle else fight.ask(turn)
        if said is None:
            return
        if not idle:
            fight.announce(f"Phase {fight.tick}")
        act(fight, ship, person, split(said, comments=False) or [PASS])
        rolled_actions.run(fight)


def act(fight: Fight, ship: Ship, person: Crew, words: Sequence[str]) -> None:
    verb, rest = pick(words[0], STATION_FOR, "an action"), words[1:]
    if (station := STATION_FOR[verb]) and station not in person.stations:
        raise Refusal(f"{person.name} ({ship.name}) is not at the {station} station.")
    later = _held_until(fight, rest) if verb == "hold" else None
    phases = tuple(sorted([*(person.phases or ())[1:], *filter(None, [later])]))
    person = replace(person, phases=phases, acted=person.acted if later else (*person.acted, fight.tick))
    ship, who = fight.put(ship.with_person(person)), fight.full_name(ship, person.name)
    fight.turns += 1
    if verb == "move":
        moving.move(fight, ship, person, course_of(ship, rest))
    elif verb == "fire":
        shot = shot_of(fight, ship, person, rest)._replace(number=fight.next_serial())
        fight.put(replace(ship, gunners=ship.gunners | {shot.weapon: person.name}))
        fight.deeds.append(shot)
    elif verb in _ROLLED:
        fight.deeds.append(RolledAction(ship.id, person.name, _ROLLED[verb], fight.next_serial()))
    elif verb == AWAY:
        moving.require_helm(ship, person)
        fight.get_away(ship)
    else:
        fight.tell_aboard(
            ship, f"{who} {f'holds until phase {later}' if later else f'passes in phase {fight.tick}'}.", "minor"
        )


def _held_until(fight: Fight, words: Sequence[str]) -> int:
    if fight.tick == PHASES[-1]:
        raise Refusal("An action cannot be held past phase 10.")
    return whole_number(words[0], "The phase", fight.tick + 1, PHASES[-1]) if words else fight.tick + 1


def course_of(ship: Ship, words: Sequence[str]) -> Hex:
    """Legs such as 2 N 1 NE, or `to` and a hex."""
    if len(words) == 2 and words[0].lower() == "to":
        return ship.at.to(read_hex(words[1]))
    return read_course(words)


def shot_of(fight: Fight, ship: Ship, gunner: Crew, words: Sequence[str]) -> RolledAction:
    target = fight.find_target(ship, words[0]) if words else fight.quarry(ship)
    if not (target and ship.sheet.weapons):
        raise Refusal(f"{ship.name} has no {'weapons' if target else 'enemy to fire on'}.")
    named = pick(" ".join(words[1:]), ship.sheet.armament, f"a weapon of {ship.name}") if words[1:] else None
    best = None if named else autopilot.best_shot(fight, ship, gunner, target if words else None)
    shot = best or autopilot.shot_at(ship, gunner, named or ship.sheet.weapons[0].name, target)
    if reason := rolled_actions.why_no_shot(fight, shot):
        raise Refusal(f"No shot with {shot.weapon} at {fight.ships[shot.target].name}: {reason}.")
    return shot
