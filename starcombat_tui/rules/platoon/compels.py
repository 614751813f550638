"""A compel: a fate point for halting or for losing an action."""

from starcombat_tui.engine.commands import command
from starcombat_tui.engine.prompts import NO, YES, Choice, Option
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.membership import aspects_of
from starcombat_tui.rules.platoon.state import Attempt, Compel, Unit


def _under_way(fight: Fight, unit: Unit) -> Attempt | None:
    """Its action, if that has yet to take effect."""
    attempt = fight.state.attempt
    return attempt if attempt and attempt.order.unit == unit.id and attempt.stage != "damage" else None


def _moving_with(fight: Fight, unit: Unit) -> Unit | None:
    """The leader or the carrier whose open roll will take it along."""
    attempt = fight.state.attempt
    if attempt and attempt.stage != "damage" and attempt.order.route and unit.id in attempt.order.others:
        return fight.ships[attempt.order.unit]
    return None


def compelling_aspects(fight: Fight, unit: Unit) -> list[str]:
    ground = fight.map.named[unit.zone].aspects if unit.zone in fight.map.named else ()
    placed = [each.name for each in fight.state.placed if each.zone == unit.zone and not each.prepared]
    return list(dict.fromkeys([*aspects_of(fight, unit), *ground, *placed, *fight.state.scene_aspects]))


def cannot_compel(fight: Fight, unit: Unit, halt: bool) -> str | None:
    attempt = _under_way(fight, unit)
    if fight.over or not unit.active:
        return "The fight is over." if fight.over else f"{unit.name} is {unit.status}."
    if fight.state.compel:
        return "Answer the open compel first."
    if leading := _moving_with(fight, unit):
        return f"{unit.name} is moving with {leading.name}. Compel {leading.name}, or undo the order first."
    if (unit.acted or fight.platoon_of(unit).acted) and not attempt:
        return f"{unit.name} has already acted this turn."
    if halt and (unit.halted or (attempt and not (attempt.roll and attempt.roll.kind == "move"))):
        return f"{unit.name} {'has already halted' if unit.halted else 'is not moving'}."
    return None


@command("compel", "UNIT halt|action [ASPECT] [PLATOON]")
def compel(fight: Fight, who: str, demand: str, aspect: str = "", by: str = "") -> None:
    """Offer a fate point for a unit to halt, or to lose its action. It is the GM's, or an enemy platoon's."""
    unit, halt = fight.find_one(who), pick(demand, ["halt", "action"], "something to compel") == "halt"
    if reason := cannot_compel(fight, unit, halt):
        raise Refusal(reason)
    aspect = aspect and pick(aspect, compelling_aspects(fight, unit), f"an aspect that bears on {unit.name}")
    payer = fight.find_platoon(by) if by else None
    if payer and not fight.at_war(payer.side, unit.side):
        raise Refusal(f"{payer.name} is not an enemy of {unit.name}.")
    if payer and not payer.fate:
        raise Refusal(f"{payer.name} has no fate point to offer.")
    key = f"compel/{fight.next_serial()}"
    fight.change_state(
        compel=Compel(key=key, unit=unit.id, halt=halt, aspect=aspect, payer=payer.letter if payer else None)
    )


def settle(fight: Fight) -> bool:
    """False while a compel waits for its answer."""
    offer = fight.state.compel
    if offer is None:
        return True
    unit = fight.ships[offer.unit]
    demand = ("halt" if offer.halt else "lose its action") + (f" ({offer.aspect})" if offer.aspect else "")
    answer: str | None = YES
    if unit.member and fight.platoon_of(unit).fate:
        options = (Option(YES, "accept, and gain a fate point"), Option(NO, "refuse, and pay one"))
        answer = fight.choose(Choice(offer.key, f"Will {unit.name} {demand}?", options, YES, unit.id))
    if answer is None:
        return False
    gained = 1 if answer == YES else -1
    fight.add_fate(unit.platoon, gained)
    if offer.payer:
        fight.add_fate(offer.payer, -gained)
    fight.change_state(compel=None)
    story = f"is compelled to {demand}, for a fate point" if answer == YES else f"pays a fate point not to {demand}"
    fight.tell([unit], f"{unit.name} {story}.", "event")
    if answer == YES:
        _comply(fight, unit, offer.halt)
    return True


def _comply(fight: Fight, unit: Unit, halt: bool) -> None:
    """An action that is under way is the one that it loses, so a leader who is rallying keeps its other."""
    if halt:
        fight.change(unit, halted=True)
    if _under_way(fight, unit):
        fight.drop_attempt()
    elif not halt:
        fight.change(unit, acted=True)
