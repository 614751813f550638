"""What the accounts of all fights between sides have in common."""

from collections.abc import Iterable, Mapping

from starcombat_tui.engine.account import Account, Lane, PersonAccount, Scene, ShipAccount
from starcombat_tui.engine.prompts import OpenRoll
from starcombat_tui.rules.roster.battle import AnyBattle
from starcombat_tui.rules.roster.combatant import Combatant


def battle_account(
    fight: AnyBattle,
    segment: str,
    ships: Iterable[ShipAccount],
    *,
    scene: Scene | None = None,
    lanes: tuple[Lane, ...] = (),
) -> Account:
    return Account(
        round=fight.round,
        round_word=fight.round_word,
        ship_word=fight.ship_word,
        segment="over" if fight.over else segment,
        outcome=fight.outcome,
        ships=tuple(ships),
        scene=scene,
        lanes=lanes,
        open_rolls=tuple(each.roll for each in fight.prompts if isinstance(each, OpenRoll) and not each.ahead),
        notes=fight.state.notes,
    )


def ship_account(
    ship: Combatant, state: str, figures: Mapping[str, str], crew: Iterable[PersonAccount], place: str = ""
) -> ShipAccount:
    """Figures that are empty are left out."""
    return ShipAccount(
        id=ship.id,
        name=ship.name,
        side=ship.side,
        player=ship.player,
        unseen=ship.unseen,
        in_fight=ship.in_fight,
        state=state,
        place=place,
        figures=tuple((label, value) for label, value in figures.items() if value),
        crew=tuple(crew),
        notes=ship.notes,
    )
