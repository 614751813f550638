"""What the accounts of all fights between sides have in common."""

from collections.abc import Iterable
from dataclasses import replace

from starcombat_tui.engine.account import (
    Account,
    Figure,
    GoalAccount,
    HazardAccount,
    Lane,
    Looks,
    PersonAccount,
    Scene,
    ShipAccount,
)
from starcombat_tui.engine.prompts import OpenRoll
from starcombat_tui.rules.roster.battle import AnyBattle
from starcombat_tui.rules.roster.combatant import Combatant
from starcombat_tui.rules.roster.goals import progress


def battle_account(
    fight: AnyBattle,
    segment: str,
    ships: Iterable[ShipAccount],
    *,
    scene: Scene | None = None,
    lanes: tuple[Lane, ...] = (),
    hazards: tuple[HazardAccount, ...] = (),
) -> Account:
    return Account(
        round=fight.round,
        round_word=fight.round_word,
        ship_word=fight.ship_word,
        segment="over" if fight.over else segment,
        outcome=fight.outcome,
        ships=tuple(_tagged(fight, each) for each in ships),
        goals=goal_accounts(fight),
        hazards=hazards,
        scene=scene,
        lanes=lanes,
        open_rolls=tuple(each.roll for each in fight.prompts if isinstance(each, OpenRoll) and not each.ahead),
        notes=fight.state.notes,
    )


def goal_accounts(fight: AnyBattle) -> tuple[GoalAccount, ...]:
    standing, found = fight.standing(), []
    for goal in fight.state.goals:
        # A count would tell of ships that the players have not seen.
        all_seen = all(map(fight.known, fight.these(goal.ships)))
        told, known = (progress(goal, standing, fight.round_word, with_count=shown) for shown in (True, all_seen))
        found.append(GoalAccount(goal.side, goal.text, goal.state, told, known if fight.is_known(goal) else None))
    return tuple(found)


def _tagged(fight: AnyBattle, account: ShipAccount) -> ShipAccount:
    if not (ship := fight.ships[account.id]).tags:
        return account
    own = ship.tags_on(None, fight.round)
    crew = (
        each._replace(condition=", ".join(filter(None, [each.condition, *ship.tags_on(each.name, fight.round)])))
        for each in account.crew
    )
    figures = (*account.figures, *[Figure("Tags", ", ".join(own), brief=True)] * bool(own))
    return replace(account, figures=figures, crew=tuple(crew))


def ship_account(
    ship: Combatant, looks: Looks, figures: Iterable[Figure], crew: Iterable[PersonAccount], place: str = ""
) -> ShipAccount:
    """Figures that are empty are left out."""
    return ShipAccount(
        id=ship.id,
        name=ship.name,
        side=ship.side,
        player=ship.player,
        unseen=ship.unseen,
        in_fight=ship.in_fight,
        looks=looks,
        place=place,
        figures=tuple(figure for figure in figures if figure.value),
        crew=tuple(crew),
        notes=ship.notes,
        real_name=ship.real_name,
    )
