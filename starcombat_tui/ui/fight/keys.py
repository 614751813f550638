"""The keys and commands of a fight: those of every rule set, joined with the rule set's own."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from typing_extensions import TypeVar

from starcombat_tui.engine.play import Play
from starcombat_tui.engine.prompts import NO, Choice, OpenRoll
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.engine.ruleset import RuleSet
from starcombat_tui.refusal import Refusal
from starcombat_tui.session.session import HISTORY_COMMANDS
from starcombat_tui.storage.folders import reports_folder, unused
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.frame import ANSWERS, GENERAL, GM
from starcombat_tui.ui.fight.log_page import LogPage, logged
from starcombat_tui.ui.fight.palette import Palette
from starcombat_tui.ui.fight.saving import save_elsewhere
from starcombat_tui.ui.kit.actions import DIGITS, Action, always, never
from starcombat_tui.ui.kit.help import show_help
from starcombat_tui.ui.kit.pages import Page
from starcombat_tui.ui.kit.scrolling import ScrollingPage
from starcombat_tui.words import slug

COMMANDS = "Commands"
P = TypeVar("P", bound=Play[Any], default=Play[Any])
Key = Action[FightControls[P]]
Applies = Callable[[FightControls[P]], bool]


def key(
    name: str,
    keys: str | tuple[str, ...],
    summary: str,
    run: Callable[[FightControls[P]], None],
    hint: str | Callable[[FightControls[P]], str] = "",
    applies: Applies[P] = always,
    *,
    group: str,
    pinned: bool = False,
    first: bool = False,
) -> Key[P]:
    return Action(name, (keys,) if isinstance(keys, str) else keys, summary, run, hint, applies, group, pinned, first)


def begin(page: FightControls, name: str) -> None:
    """Open the `:` line on a command, with the ship under the cursor filled in."""
    usage = page.registry.commands[name].usage or ""
    if not usage or usage == "round":
        page.run(name, *usage.split())
    elif usage.startswith("SHIP") and page.view.group:
        page.start_command(name, page.subject(crew="CREW" in usage.split()[0]))
    else:
        page.start_command(name)


def _on_roll(page: FightControls) -> bool:
    return bool(page.row and isinstance(page.row.prompt, OpenRoll))


def _takes_digits(page: FightControls) -> bool:
    return bool(page.digit_answers or (page.row and _on_roll(page) and not page.session.play.lists_of(page.row.ship)))


def _digits(page: FightControls) -> str:
    digits = page.digit_answers or DIGITS
    return f"{digits[0]}-{digits[-1]}"


def _in_a_sum(page: FightControls) -> bool:
    prompt = page.row and page.row.prompt
    return bool(page.typed) and isinstance(prompt, OpenRoll) and prompt.roll.dice.takes_sums


def _result_word(page: FightControls) -> str:
    prompt = page.row and page.row.prompt
    return prompt.roll.dice.noun if isinstance(prompt, OpenRoll) else "answer" if page.digit_answers else "total"


def _on_question(page: FightControls) -> bool:
    return bool(page.row and page.row.is_question)


def _on_choice(page: FightControls) -> bool:
    return bool(page.row and isinstance(page.row.prompt, Choice))


def _is_yes_or_no(page: FightControls) -> bool:
    prompt = page.row and page.row.prompt
    return any(each.value == "no" for each in prompt.options) if isinstance(prompt, Choice) else _on_question(page)


def _enter_hint(page: FightControls) -> str:
    if page.typed or _on_choice(page):
        return "take it"
    if (row := page.asked) and row.prompt and row.due and row.prompt.default == NO:
        return "no"
    if turn := page.turn:
        return page.view.screen.enter_hint(turn)
    return page.pause.label if page.pause else "next"


def _folded(page: FightControls) -> bool:
    group = page.view.group
    return page.row.folded if page.row else bool(group and len(group.ships) > 1 and not page.cursor.crew)


def _playing(page: FightControls) -> bool:
    return bool(page.session.play.prompts)


def _on_made_roll(page: FightControls) -> bool:
    return bool(page.row and not page.row.folded and page.row.key in page.session.play.rolls)


def _made_roll(page: FightControls) -> Roll:
    if not (page.row and _on_made_roll(page)):
        raise Refusal("Pick one roll that has been made, with Tab and the arrows. Older ones are in the log.")
    roll: Roll = page.session.play.rolls[page.row.key]
    return roll


def _picked_roll(page: FightControls) -> str:
    """Its number in the log."""
    roll = _made_roll(page)
    made = [(each.number, each.entry.roll) for each in reversed(logged(page)) if each.entry.roll]
    # If its maker has been renamed since, the log has it under their old name.
    alike = (number for number, each in made if replace(each, key=roll.key, crew=roll.crew, who=roll.who) == roll)
    return str(next((number for number, each in made if each.key == roll.key), None) or next(alike))


def _mend(page: FightControls) -> None:
    if _on_made_roll(page):
        page.start_command("mend", _picked_roll(page))
    else:
        page.pages.push(LogPage(page, to_mend=True))


def _overrule(page: FightControls) -> None:
    page.run("overrule", _picked_roll(page), "miss" if _made_roll(page).succeeded else "hit")


def _export(page: FightControls) -> None:
    from starcombat_tui.library.writing import write_new
    from starcombat_tui.players.building.view import players_view
    from starcombat_tui.reports.for_gm import gm_report
    from starcombat_tui.reports.for_players import players_report

    path = unused(reports_folder(), slug(page.session.name, "fight"), ".md")
    theirs = unused(path.parent, f"{path.stem}-players", ".md")
    write_new(path, gm_report(page.session))
    write_new(theirs, players_report(players_view(page.session)))
    page.say(f"Wrote {path}, and beside it {theirs.name} for the players.")


def _phones(page: FightControls) -> None:
    from starcombat_tui.ui.phones.page import PhonesPage

    page.pages.push(PhonesPage(page.pages))


def _show_card(page: FightControls) -> None:
    page.pages.push(ScrollingPage(page.pages, "The card", page.view.card))


def _help(page: FightControls) -> None:
    show_help(page, f"Help: {page.view.screen.title()}", page.view.screen.rule)


# fmt: off
_ANSWERS: list[Key] = [
    replace(key("total", DIGITS, "Type the result of the open roll, then Enter. At a question, a result also means yes",
                lambda page: page.type_digit(), _result_word, _takes_digits, group=ANSWERS), shown_as=_digits),
    key("sum", ("+", "-"), "In the middle of a total, add to it or take from it: 14+9", lambda page: page.type_digit(),
        "add up", _in_a_sum, group=ANSWERS, first=True),
    key("roll", "r", "Have the app roll this one", lambda page: page.roll(), "roll it", _on_roll, group=ANSWERS),
    key("yes", "y", "Answer yes", lambda page: page.answer(True), "yes", _is_yes_or_no, group=ANSWERS),
    key("no", "n", "Answer no", lambda page: page.answer(False), "no", _is_yes_or_no, group=ANSWERS),
    key("none", "N", "Decline the rest of this ship's reactions in this segment", lambda page: page.decline_rest(),
        "no to all", lambda page: _on_question(page) and _on_roll(page), group=ANSWERS),
    key("erase", ("backspace", "escape"), "Erase a digit; Esc erases them all", lambda page: page.erase(), "erase",
        lambda page: bool(page.typed), group=ANSWERS),
    key("up", "up", "Pick the ship or the roll above", lambda page: page.move(-1), "pick",
        lambda page: bool(page.row) and len(page.rows) > 1, group=ANSWERS),
    key("down", "down", "Pick the ship or the roll below", lambda page: page.move(1), "pick",
        lambda page: bool(page.row) and len(page.rows) > 1, group=ANSWERS),
    key("left", "left", "Pick the previous one of the crew, or of the options", lambda page: page.move_across(-1),
        "options", _on_choice, group=ANSWERS),
    key("right", "right", "Pick the next one of the crew, or of the options", lambda page: page.move_across(1),
        "options", _on_choice, group=ANSWERS),
    key("unfold", " ", "Unfold a squadron or a group of rolls into single rows, or fold it again",
        lambda page: page.unfold(), "unfold", _folded, group=ANSWERS),
]
_GM: list[Key] = [
    key("mend", "M", "Mend a total: the one that is picked, or any from the log", _mend, "mend", group=GM),
    key("reroll", "g", "Have the app roll the picked roll again", lambda page: page.run("reroll", _picked_roll(page)),
        "re-roll", _on_made_roll, group=GM),
    key("overrule", "H", "Turn the picked roll's hit into a miss, or its miss into a hit", _overrule, "hit/miss",
        lambda page: _on_made_roll(page) and _made_roll(page).difficulty is not None, group=GM),
    key("import", "I", "Import a stat block and add the ship. Pasting one does the same",
        lambda page: page.import_ship(), group=GM),
    key("free-roll", "b", "Roll any dice", lambda page: begin(page, "roll"), group=GM),
]
_GENERAL: list[Key] = [
    key("enter", "enter", "Take what was typed, or do the next thing. It warns before it rolls a player's dice",
        lambda page: page.enter(), _enter_hint, _playing, group=GENERAL, pinned=True),
    key("finish", "F", "Finish the round, with every default and the app's dice", lambda page: page.finish(),
        lambda page: f"finish {page.session.play.round_word}", _playing, group=GENERAL),
    key("party", "V", "The party screen: repairs, awards, who is absent, and on to the next scene",
        lambda page: page.open_party(),
        lambda page: "party, next scene" if page.surroundings and page.surroundings.notice() else "", group=GENERAL),
    key("switch", "tab", "Switch between the ships and the rolls", lambda page: page.switch(),
        lambda page: "ships" if page.row else "rolls", lambda page: bool(page.rows), group=GENERAL),
    key("undo", "u", "Undo a step", lambda page: page.run("undo"), "undo", group=GENERAL, pinned=True),
    key("redo", "U", "Redo a step", lambda page: page.run("redo"), group=GENERAL),
    key("line", ":", "Type a command; Tab completes it", lambda page: page.command_line(), "command", group=GENERAL),
    key("help", "?", "Help, with the rule for this segment", _help, "help", group=GENERAL, pinned=True),
    key("home", "q", "Go to the home screen. The fight is already saved", Page.back, "home", group=GENERAL),
    key("palette", "ctrl+p", "Search all keys and commands", lambda page: page.pages.push(Palette(page)), "palette",
        group=GENERAL),
    key("log", "l", "Read the log, search it, or return to any entry", lambda page: page.pages.push(LogPage(page)),
        "log", group=GENERAL),
    key("export", "E", "Write the report as Markdown: one for you, and one for the players", _export, "export",
        lambda page: page.session.play.over, group=GENERAL),
    key("phones", "Q", "Put the players' view on their phones, with a QR code", _phones, group=GENERAL),
    key("save-as", "ctrl+s", "Save the fight elsewhere, and carry on in that file", save_elsewhere, group=GENERAL),
    key("note", "#", "Write a note in the log", lambda page: begin(page, "note"), group=GENERAL),
    key("card", "i", "Show the ship's card", _show_card, "card", group=GENERAL),
]
# fmt: on


def _command(name: str, usage: str, summary: str) -> Key:
    keyed = name in ("undo", "redo", "finish", "answer")
    applies = never if keyed else always
    return Action(name, (), summary, lambda page: begin(page, name), applies=applies, group=COMMANDS, usage=usage)


def commands_of(rules: RuleSet[Any]) -> list[Key]:
    commands = [(each.name, (each.usage, each.summary)) for each in rules.commands] + list(HISTORY_COMMANDS.items())
    return [
        _command(name, usage, f"{summary} {rules.more_help.get(name, '')}".strip())
        for name, (usage, summary) in commands
    ]


def shared_keys(without: Collection[str]) -> tuple[list[Key], list[Key]]:
    """Those that stand before a rule set's own, and those that stand after them."""
    before, after = ([each for each in keys if each.id not in without] for keys in (_ANSWERS, _GM + _GENERAL))
    return before, after
