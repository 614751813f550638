"""The first edition's own menus: ready-made stunts, called shots, Character Points, and the shots to shield against."""

from dataclasses import replace
from functools import partial

from starcombat_tui.dice.code import DieCode
from starcombat_tui.rules.first_edition import fire, odds, ready_made
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.points import why_no_point
from starcombat_tui.rules.first_edition.state import Attack
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.quick_menu import Pick, QuickMenu, numbered
from starcombat_tui.ui.games.d6.standing.improvising import ask_whose, ready_made_menu, standing_picks
from starcombat_tui.ui.games.d6.stunt_menu import Attempt
from starcombat_tui.ui.games.roster.improvising import roll_in_hand
from starcombat_tui.ui.kit.actions import Action
from starcombat_tui.ui.kit.lines import Line, wrap
from starcombat_tui.ui.kit.pages import Page
from starcombat_tui.words import percent

_KEYS = "123456789abcde"


def picks(page: FightControls[Fight]) -> list[Pick]:
    point = [Pick("p", "Character Point", partial(_point, page))] * page.session.play.state.character_points
    return standing_picks(page, partial(ready_made_menu, page, "ram"), partial(_called_shot, page)) + point


def _called_shot(page: FightControls[Fight]) -> None:
    fight, attempt = page.session.play, Attempt(page)
    ship = fight.ships[attempt.ship.id]
    shots = {each.name: found[0] for each in ship.crew if (found := ready_made.shots_to_come(fight, ship, each))}

    def systems(gunner: str) -> None:
        attack, who = shots[gunner], f"{ship.id}.{gunner}"
        target = fight.ships[attack.target]
        choices = [(name, partial(page.run, "aim", who, name), "") for name in target.working_systems]
        off = [Pick("enter", "no called shot", partial(page.run, "aim", who))] * bool(ship.person(gunner).aims_at)
        rule = (
            f"It is {fire.CALLED_SHOT} harder{_called_odds(fight, attack)}. Damage that meets the hull knocks that out."
        )
        title = f"{gunner}'s called shot at {target.name} (a ruling)"
        page.pages.push(QuickMenu(page, title, lambda: [*numbered(choices), *off], partial(wrap, rule, role="accent")))

    ask_whose(attempt, {name: each.weapon for name, each in shots.items()}, systems)


def _called_odds(fight: Fight, attack: Attack) -> str:
    band = fight.range(fight.ships[attack.ship], fight.ships[attack.target])
    if band == "out":
        return ""
    harder = DieCode(0, 0 if fire.called_system(fight, attack) else fire.CALLED_SHOT)
    return f", and at {band} range hits {percent(odds.hit_chance(fight, replace(attack, band=band), harder))}"


def _point(page: FightControls[Fight]) -> None:
    fight = page.session.play
    made = roll_in_hand(page, lambda roll: not why_no_point(fight, roll))
    if made.entry.roll:
        fight.require_point(made.entry.roll)
    spend = partial(page.run, "bonus", str(made.number), "point")
    faces = [
        Pick(str(face), "to 6, what its die shows" * (face == 1), partial(spend, str(face))) for face in range(1, 7)
    ]
    choices = [*faces, Pick("enter", "the app rolls it", spend)]
    page.pages.push(
        QuickMenu(page, "A Character Point", lambda: choices, partial(wrap, made.entry.line, role="accent"))
    )


def choose_shots(page: FightControls[Fight]) -> None:
    fight, ship = page.session.play, page.cursor.ship
    shots = dict(enumerate(fire.shieldable(fight, ship), start=1))
    waiting = {
        key: number
        for key, (number, each) in zip(_KEYS, shots.items(), strict=False)
        if each.outcome is None and not fight.made("shields", each.key)
    }
    ticked: set[int] = set()

    def tick(number: int, _: Page) -> None:
        ticked.symmetric_difference_update({number})

    def about(width: int) -> list[Line]:
        return [_shot_line(fight, shots[number], key, number in ticked) for key, number in waiting.items()]

    keys = [Action(key, (key,), "Tick it", partial(tick, number)) for key, number in waiting.items()]
    done = Pick("enter", "shield against those that are ticked", lambda: page.run("angle", ship, *map(str, ticked)))
    page.pages.push(QuickMenu(page, "Which shots?", lambda: [done], about, keys))


def _shot_line(fight: Fight, attack: Attack, key: str, ticked: bool) -> Line:
    shooter = fight.ships[attack.ship]
    facts = f" {attack.weapon} {shooter.weapon(attack.weapon).damage}, {attack.band} range, hits "
    return [
        (f"    {key} ", "key"),
        ("[x] " if ticked else "[ ] ", "key" if ticked else "dim"),
        (shooter.name, "title"),
        (facts, "dim"),
        (percent(odds.hit_chance(fight, attack)), "accent"),
    ]
