"""A platoon fight in plain words, for reports and the players' display."""

from dataclasses import replace

from starcombat_tui.engine.account import Account, Figure, Looks, ShipAccount
from starcombat_tui.rules.platoon import activation
from starcombat_tui.rules.platoon.aircraft import whereabouts
from starcombat_tui.rules.platoon.battlefield import battlefield
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.membership import aspects_of
from starcombat_tui.rules.platoon.state import Platoon, Unit
from starcombat_tui.rules.roster.account import battle_account, ship_account
from starcombat_tui.words import counted


def account(fight: Fight) -> Account:
    return battle_account(
        fight, _segment(fight), (_unit(fight, unit) for unit in fight.roster), scene=battlefield(fight)
    )


def _segment(fight: Fight) -> str:
    """It names no platoon of the enemy's."""
    letter = fight.state.activated
    platoon = fight.platoons[letter] if letter else next(iter(activation.up_next(fight)), None)
    if platoon is None or not fight.with_players(platoon.side):
        return "the enemy's go" if platoon else "waiting"
    return f"{platoon.name} to act" if letter else "activate a platoon"


def counters(unit: Unit) -> list[str]:
    return [f"SPOTTED {unit.spotted}" if unit.spotted else "hidden", *([f"OOC {unit.ooc}"] if unit.ooc else [])]


def holdings(platoon: Platoon) -> list[str]:
    suffered = [
        f"{each.aspect} ({each.severity}{', free tag' if each.free_tag else ''})" for each in platoon.consequences
    ]
    return [counted(platoon.fate, "fate point"), *([f"spin {platoon.spin}"] if platoon.spin else []), *suffered]


def standing_defences(unit: Unit) -> str:
    return ", ".join(f"{skill} {total}" for skill, total in unit.defences.items()).replace("-", "−")


def _unit(fight: Fight, unit: Unit) -> ShipAccount:
    platoon = fight.platoon_of(unit)
    shaken = [f"{counted(len(unit.marked), 'box', 'boxes')} marked"] if unit.marked else []
    # A unit that the players run among the enemy does not tell them of its platoon.
    on_loan = unit.player and not fight.with_players(unit.side)
    figures = [
        Figure("Morale", unit.morale + ("" if unit.member else ", not a member")),
        Figure("Platoon", f"{platoon.name}: {', '.join(holdings(platoon))}" if not on_loan else ""),
        Figure("Skills", unit.sheet.skill_list),
        Figure("Stunts", ", ".join(stunt.title for stunt in unit.sheet.stunts)),
        Figure("Aspects", "; ".join(aspects_of(fight, unit))),
        Figure("Defences", standing_defences(unit)),
    ]
    fighting = Looks(", ".join([*counters(unit), *shaken]), "light" if shaken else "none")
    looks = fighting if unit.active else Looks(unit.standing, "serious")
    told = ship_account(unit, looks, figures, (), whereabouts(unit) if unit.active else "")
    return replace(told, unseen=not fight.known(unit))
