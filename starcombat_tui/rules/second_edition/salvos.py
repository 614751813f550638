"""The shot of combined fire. Who takes part is settled only then, since ships move after the leader has rolled."""

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.common_state import Modifier
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Part, Roll
from starcombat_tui.rules.second_edition.aiming import after_attacks, aimed, why_no_shot
from starcombat_tui.rules.second_edition.crew import Crew
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.rules.second_edition.state import Attack, Volley
from starcombat_tui.words import listed

LABEL = "combined fire"


def bonus_for(people: int, missed_by: int) -> DieCode:
    return DieCode(*divmod(people, 3)).cut(max(0, missed_by))


def _shares(salvo: Volley, people: int) -> dict[str, DieCode]:
    """Of the bonus, by kind of roll. Someone who is left to fire alone has none."""
    bonus = bonus_for(people, salvo.missed_by) if people > 1 else DieCode()
    pips, wanted = (3 * code.dice + code.pips for code in (bonus, salvo.to_damage))
    split = {"gunnery": max(0, pips - wanted), "damage": min(pips, wanted)}
    return {kind: DieCode(*divmod(share, 3)) for kind, share in split.items() if share}


def gains(salvo: Volley, people: int) -> str:
    return listed(f"{share.signed} to {kind}" for kind, share in _shares(salvo, people).items()) or "no bonus"


def has_a_shot(ship: Ship, person: Crew) -> bool:
    return ship.active and not ship.barred(person) and any(shot.target for shot in person.shots[person.fired :])


def with_a_shot(fight: Fight, volley: Volley) -> list[tuple[Ship, Crew]]:
    named = [(fight.ships[ship], name) for ship, name in volley.gunners if name in fight.ships[ship].aboard]
    return [(ship, ship.person(name)) for ship, name in named if has_a_shot(ship, ship.person(name))]


def _salvo_of(fight: Fight, ship: str, gunner: str) -> Volley | None:
    return next((each for each in fight.state.salvos if (ship, gunner) in each.gunners), None)


def waits(fight: Fight, ship: Ship, gunner: Crew) -> bool:
    """Their next shot is part of a better gunner's, which is still to come."""
    salvo = _salvo_of(fight, ship.id, gunner.name)
    return salvo is not None and any(
        (each.id, person.name) == (ship.id, gunner.name) for each, person in with_a_shot(fight, salvo)[1:]
    )


def drop_out(fight: Fight, ship: Ship, gunner: Crew) -> None:
    """They have had no shot, so the next best fires for the rest."""
    if salvo := _salvo_of(fight, ship.id, gunner.name):
        rest = replace(salvo, gunners=tuple(each for each in salvo.gunners if each != (ship.id, gunner.name)))
        fight.state = replace(fight.state, salvos=tuple(rest if each is salvo else each for each in fight.state.salvos))


def _joining(fight: Fight, salvo: Volley, lead: Attack, fired: Ship) -> tuple[dict[str, Ship], int, list[str]]:
    """The ships as the others' shots leave them, how many fire in all, and why anyone cannot.

    `fired` is the best gunner's ship, after their own shot.
    """
    ships, people, left_out = {fired.id: fired}, 1, []
    for own, person in with_a_shot(fight, salvo):
        if (own.id, person.name) == (lead.ship, lead.by):
            continue
        ship, shot, target = ships.get(own.id, own), person.shots[person.fired], fight.ships[lead.target]
        reason = why_no_shot(fight, ship, person, shot)
        if not reason and (attack := aimed(fight, ship, person, shot.weapon, target, str(person.fired))):
            ship, people = after_attacks(fight, ship, [attack]), people + 1
            # It is their action too, unless they have still to move.
            turns = person.turns if person.moves else max(person.turns, fight.state.action)
            ships[ship.id] = ship.with_person(replace(ship.person(person.name), turns=turns))
        else:
            why = reason or f"no mount of {shot.weapon} has that target in range and arc"
            left_out.append(f"{person.name} ({ship.name}) cannot join in: {why}.")
    return ships, people, left_out


def take_aim(fight: Fight, attacks: list[Attack]) -> None:
    """Give a shot that has yet to be rolled the bonus of those who can now join in."""
    lead = attacks[0]
    if not (salvo := _salvo_of(fight, lead.ship, lead.by)):
        return
    ship = fight.ships[lead.ship]
    _, people, left_out = _joining(fight, salvo, lead, after_attacks(fight, ship, attacks))
    lapse(fight, lead.ship, lead.by)
    fight.modifiers += [
        Modifier(ship=lead.ship, crew=lead.by, kind=kind, amount=share, label=LABEL, span="roll")
        for kind, share in _shares(salvo, people).items()
    ]
    if fight.first_time(f"combined/{lead.key}/{people}"):
        how = f"for all {people}, with {gains(salvo, people)}" if people > 1 else "alone"
        text = " ".join([f"Combined fire: {fight.name_of(ship, lead.by)} fires {how}.", *left_out])
        fight.tell_aboard(ship, text, "event")


def spend_shots(fight: Fight, lead: Attack) -> None:
    """Of those who have joined in. Anyone who could not still has their own."""
    if salvo := _salvo_of(fight, lead.ship, lead.by):
        for ship in _joining(fight, salvo, lead, fight.ships[lead.ship])[0].values():
            fight.put(ship)
        fight.state = replace(fight.state, salvos=tuple(each for each in fight.state.salvos if each is not salvo))


def as_planned(fight: Fight, roll: Roll) -> Roll:
    """A gunner's next shot, with the bonus that it has if everyone joins in."""
    salvo = _salvo_of(fight, roll.ship, roll.crew or "")
    if not salvo or any(each.label == LABEL and each.fits(roll) for each in fight.modifiers):
        return roll
    share = _shares(salvo, len(with_a_shot(fight, salvo))).get("gunnery")
    return replace(roll, parts=(*roll.parts, Part.of(LABEL, share))) if share else roll


def lapse(fight: Fight, ship: str | None = None, gunner: str | None = None) -> None:
    """What is left of the bonus once its shot is over, or of everyone's."""
    if fight.modifiers:
        fight.modifiers = [
            each
            for each in fight.modifiers
            if each.label != LABEL or (ship and (each.ship, each.crew) != (ship, gunner))
        ]
