"""What the accounts of all fights between sides have in common."""

from collections.abc import Iterable

from starcombat_tui.engine.account import Account, Figure, Lane, Looks, PersonAccount, Scene, ShipAccount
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
    )
