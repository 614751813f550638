"""The first edition's own menus: ready-made stunts, called shots, Character Points, and the shots to shield against."""

from dataclasses import replace
from functools import partial

from starcombat_tui.dice.code import DieCode
from starcombat_tui.library.stunts import read_stunt, stunt_files
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.standing.ready_made import stunt_words
from starcombat_tui.rules.first_edition import fire, odds, ready_made
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.points import why_no_point
from starcombat_tui.rules.first_edition.state import Attack
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.quick_menu import Pick, QuickMenu, numbered
from starcombat_tui.ui.games.d6 import keys as d6
from starcombat_tui.ui.games.d6.stunt_menu import Attempt
from starcombat_tui.ui.games.roster.improvising import roll_in_hand
from starcombat_tui.ui.kit.actions import Action
from starcombat_tui.ui.kit.lines import Line, wrap
from starcombat_tui.ui.kit.pages import Page
from starcombat_tui.words import percent

_OURS = {"jam": ("j", "Jam"), "sweep": ("e", "Sensor sweep"), "lure": ("l", "Lure into a hazard"), "ram": ("r", "Ram")}
_KEYS = "123456789abcde"


def picks(page: FightControls[Fight]) -> list[Pick]:
    own = [(name, partial(_ready_made, page, name), "") for name in stunt_files() if name not in _OURS]
    point = [Pick("p", "Character Point", partial(_point, page))] * page.session.play.state.character_points
    return [
        Pick("s", "Stunt", partial(d6.call_for_a_stunt, page)),
        *(Pick(key, label, partial(_ready_made, page, name)) for name, (key, label) in _OURS.items()),
        Pick("c", "Called shot", partial(_called_shot, page)),
        *numbered(own),
        *d6.crew_picks(page),
        *point,
    ]


def _ready_made(page: FightControls[Fight], name: str) -> None:
    sheet, attempt = read_stunt(stunt_files()[name]), Attempt(page)

    def target() -> list[str]:
        return [attempt.target.id] if sheet.has_target else []

    def about(width: int) -> list[Line]:
        try:
            rolls = attempt.odds(stunt_words(page.session.play, sheet, attempt.who, *target()))[1]
        except Refusal as refusal:
            rolls = str(refusal)
        return [*wrap(sheet.notes, width, "dim")[:2], *wrap(rolls, width, "accent")[:2]]

    def call() -> list[Pick]:
        label = "Call for it" + (f", on {attempt.target.name}" if sheet.has_target and attempt.enemies else "")
        return [Pick("enter", label, lambda: page.run("try", name, attempt.who, *target()))]

    title = sheet.name[0].upper() + sheet.name[1:] + " (a ruling)" * (name in _OURS)
    page.pages.push(QuickMenu(page, title, call, about, attempt.keys()))


def _called_shot(page: FightControls[Fight]) -> None:
    fight, attempt = page.session.play, Attempt(page)
    ship = fight.ships[attempt.ship.id]
    shots = {each.name: found[0] for each in ship.crew if (found := ready_made.shots_to_come(fight, ship, each))}
    if not shots:
        raise Refusal(f"{ship.name} has no shot still to fire this round.")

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

    if attempt.crew in shots or len(shots) == 1:
        systems(attempt.crew if attempt.crew in shots else next(iter(shots)))
    else:
        gunners = numbered([(name, partial(systems, name), each.weapon) for name, each in shots.items()])
        page.pages.push(QuickMenu(page, "Whose called shot?", lambda: gunners))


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
