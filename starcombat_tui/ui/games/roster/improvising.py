"""The menu for improvising, and the entries of it that every fight between sides has."""

from collections.abc import Callable, Sequence
from functools import partial

from starcombat_tui.dice.pools import SUMMED
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.roster.battle import AnyBattle
from starcombat_tui.rules.roster.ruleset import B
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.frame import GM
from starcombat_tui.ui.fight.keys import Key, key
from starcombat_tui.ui.fight.log_page import Logged, logged
from starcombat_tui.ui.fight.quick_menu import Pick, QuickMenu, QuickText, numbered
from starcombat_tui.ui.kit.lines import wrap
from starcombat_tui.words import counted

Controls = FightControls[AnyBattle]


def person_picked(page: Controls) -> str | None:
    """The cursor comes to a lone pilot by itself, and then stands for their ship."""
    return page.cursor.crew if len(page.session.play.ships[page.ships[0]].aboard) > 1 else None


def subject(page: Controls) -> str:
    return page.subject(crew=bool(person_picked(page)))


def _label(page: Controls, *, crew: bool = True) -> str:
    return page.session.play.subject(subject(page) if crew else page.subject()).label


def _ask(page: Controls, title: str, about: str, *command: str, after: Sequence[str] = ()) -> None:
    page.pages.push(QuickText(page, title, about, lambda typed: page.run(*command, *typed.split(), *after)))


def _tag(page: Controls) -> None:
    fight, who = page.session.play, subject(page)
    ids, crew, label = fight.subject(who)

    def ask(*lasts: str) -> None:
        _ask(page, f"Tag {label}", "A word or two, such as: on fire", fight.wording.tag, who, after=lasts)

    picks = [Pick("enter", "for good", ask)]
    picks += [
        Pick(str(n), f"for {counted(n, fight.round_word)}", partial(ask, "for", str(n), "rounds")) for n in range(1, 6)
    ]
    tags = dict.fromkeys(tag.label for ship in fight.these(ids) for tag in ship.tags if tag.crew == crew)
    picks += [
        Pick(letter, f"take off {tag}", partial(page.run, f"un{fight.wording.tag}", who, tag))
        for letter, tag in zip("xyzwvu", tags, strict=False)
    ]
    page.pages.push(QuickMenu(page, f"Tag {label}", lambda: picks))


def roll_in_hand(page: Controls, fits: Callable[[Roll], bool] = bool) -> Logged:
    """The roll that is picked, or else the last that a player made, or else the last of all."""
    fight = page.session.play
    rolls = [(each, roll) for each in reversed(logged(page)) if (roll := each.entry.roll) and roll.ship]
    picked = [each for each, roll in rolls if page.row and roll.key == page.row.key and roll.key in fight.rolls]
    recent = [(each, roll) for each, roll in rolls if each.entry.round == fight.round and fits(roll)]
    theirs = [each for each, roll in recent if fight.is_players(roll.ship)]
    for each in [*picked, *theirs, *(each for each, _ in rolls)]:
        return each
    raise Refusal("No roll has been made yet.")


def _bonus(page: Controls) -> None:
    made = roll_in_hand(page)

    def add(typed: str) -> None:
        page.run("bonus", str(made.number), *(typed if typed[:1] in "+-−" else f"+{typed}").split())

    example = "+3 good aim, or -1D glare" if made.entry.roll and made.entry.roll.scoring in SUMMED else "+1 luck"
    about = f"{made.entry.line}\nHow much, and why, which the players see. Such as: {example}"
    page.pages.push(QuickText(page, "Add to a roll", about, add))


def add_goal(page: Controls) -> None:
    def ask(side: str) -> None:
        about = "Start with secret to hide it from the players. End with for 3 rounds for a countdown."
        _ask(page, f"A goal for {side}", about, "goal", side)

    sides = numbered([(side, partial(ask, side), "") for side in page.session.play.sides])
    page.pages.push(QuickMenu(page, "Whose goal?", lambda: sides))


def _shared_picks(page: Controls) -> list[Pick]:
    ship, label = page.subject(), _label(page, crew=False)
    memo = partial(_ask, page, f"A note on {label}", "It stays with it, and only you see it.", "memo", ship)
    alias = "The players and the log see this name. Leave it empty to show the real one again."
    return [
        Pick("b", "Add to a roll", partial(_bonus, page)),
        Pick("t", "Tag", partial(_tag, page)),
        Pick("n", f"Note on the {page.session.play.ship_word}", memo),
        Pick("d", "Disguise its name", partial(_ask, page, f"Another name for {label}", alias, "alias", ship)),
        Pick("g", "New goal", partial(add_goal, page)),
    ]


def improvise_key(own: Callable[[FightControls[B]], list[Pick]] = lambda page: [], words: str = "") -> Key[B]:
    def show(page: FightControls[B]) -> None:
        picks = [*own(page), *_shared_picks(page)]
        about = partial(wrap, f"For {_label(page)}.", role="dim")
        page.pages.push(QuickMenu(page, "Improvise", lambda: picks, about))

    summary = f"Improvise: {words}a bonus to a roll, a tag, a note, another name, or a goal"
    return key(
        "improvise", "!", summary, show, "improvise", lambda page: page.view.group is not None, group=GM, pinned=True
    )
