"""Giving ships their tactics, in a scenario or in a fight, and the GM's orders that go before them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from starcombat_tui.engine.commands import command
from starcombat_tui.engine.field_errors import at
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.fight import AnyD6Fight
from starcombat_tui.rules.d6.ship import D6Ship
from starcombat_tui.rules.d6.ship_tactics import EVERY_SHIP, Part, Tactics
from starcombat_tui.rules.d6.tactics.forms import TacticsForm
from starcombat_tui.rules.d6.tactics.tactician import unplanned
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.words import folded


def parts_given(orders: Any) -> tuple[Part, ...]:
    """By the `orders` of a scenario's entry."""
    given: dict[Part, object] = {
        "course": orders and (orders.move != "close" or orders.jump or getattr(orders, "escort", None)),
        "target": orders and orders.target,
        "fire": orders and orders.shots is not None,
    }
    return tuple(part for part, is_given in given.items() if is_given)


def hand_out_tactics(fight: AnyD6Fight, scenario: Any, mustered: Sequence[Sequence[str]]) -> None:
    """An entry's own orders go before its tactics, except where those name an aim or shots of their own."""
    by_side = {}
    for word, form in (scenario.tactics or {}).items():
        with at("tactics", word):
            if tactics := form.made(fight, None):
                by_side[fight.find_side(word)] = tactics
    fight.state = replace(fight.state, side_tactics=by_side)
    for number, (entry, ids) in enumerate(zip(scenario.ships, mustered, strict=True)):
        for ship in fight.these(ids):
            tactics = None if ship.player else by_side.get(ship.side)
            with at("ships", number, "tactics"):
                tactics = entry.tactics.made(fight, tactics) if entry.tactics else tactics
            fight.put(replace(ship, tactics=tactics))
            own = entry.tactics or TacticsForm()
            asked = {
                "target": own.aim or own.guard,
                "fire": own.shots or own.torpedoes or own.prize,
                "course": own.break_off or own.losses,
            }
            if parts := [part for part in parts_given(entry.orders) if not asked[part]]:
                overrule(fight, [ship.id], parts)


def overrule(fight: AnyD6Fight, ids: Sequence[str], parts: Sequence[Part]) -> None:
    for ship in fight.these(ids):
        plan = replace(ship.plan, overruled=tuple(dict.fromkeys((*ship.plan.overruled, *parts))))
        if "course" in parts and plan.breaking_off:
            plan = replace(plan, breaking_off=False, why="")
        if "target" in parts:
            plan = replace(plan, ordered_at=fight.target_of(ship), why=plan.why if plan.breaking_off else "")
        fight.put(replace(ship, plan=plan))


def tactics_for(fight: AnyD6Fight, newcomer: D6Ship[Any]) -> Tactics | None:
    """Those of its squadron, or else of its side."""
    mates = (ship for ship in fight.roster if newcomer.squadron and ship.squadron == newcomer.squadron)
    usual = next(filter(None, (ship.tactics for ship in mates)), fight.state.side_tactics.get(newcomer.side))
    return None if newcomer.player else usual


def _form(words: Sequence[str]) -> TacticsForm:
    character, pairs = words[: len(words) % 2], words[len(words) % 2 :]
    fields: Mapping[str, str] = dict(zip(pairs[::2], pairs[1::2], strict=True))
    try:
        return TacticsForm.model_validate({**fields, **({"character": character[0]} if character else {})})
    except ValidationError as invalid:
        error = invalid.errors()[0]
        raise Refusal(str(error.get("ctx", {}).get("error") or error["msg"])) from None


def described(fight: AnyD6Fight, tactics: Tactics) -> str:
    prize = (
        "takes prizes"
        if EVERY_SHIP in tactics.prize
        else tactics.prize and f"takes {names(fight.these(tactics.prize))}"
    )
    facts = [
        tactics.aim and f"aim {tactics.aim}",
        tactics.guard and f"guards {names(fight.these(tactics.guard))}",
        prize,
        tactics.break_off != "never"
        and f"breaks off {'at once' if tactics.break_off == 'at once' else f'at {tactics.break_off} damage'}",
        tactics.losses and f"breaks off with {tactics.losses} lost",
        tactics.torpedoes and f"torpedoes: {tactics.torpedoes}",
        tactics.shots not in (None, 1) and f"shots: {tactics.shots}",
        tactics.split and "splits batteries",
    ]
    said = ", ".join(fact for fact in facts if fact and isinstance(fact, str))
    return f"{tactics.character} ({said})" if tactics.character else said or "none"


@command("tactics", "SHIP [TACTIC…]")
def set_tactics(fight: AnyD6Fight, who: str, *words: str) -> None:
    """Have ships fly themselves: a character like `pirate`, `none`, or pairs like `aim focus` and `guard barge`. With
    no more words, their tactics take back the orders that you have given."""
    ships = fight.find_fighting(who)
    if side := next((side for side in fight.sides if folded(side) == folded(who)), None):
        ships = [ship for ship in ships if not ship.player] or ships
    form = _form(words) if words else None
    if not (form or any(ship.tactics for ship in ships)):
        raise Refusal(f"{names(ships)} has no tactics. Name some, like: tactics {who} patrol")
    made = [fight.put(unplanned(ship, form.made(fight, ship.tactics) if form else ship.tactics)) for ship in ships]
    if side and form:
        others = {name: each for name, each in fight.state.side_tactics.items() if name != side}
        new = form.made(fight, fight.state.side_tactics.get(side))
        fight.state = replace(fight.state, side_tactics=others | ({side: new} if new else {}))
    said = described(fight, made[0].tactics) if made[0].tactics else "none, so its orders stand as they are"
    fight.log(f"{names(ships)}, tactics: {said}.", "gm", secret=True)
