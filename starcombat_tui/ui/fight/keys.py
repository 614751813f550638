"""The keys and commands of a fight: those of every rule set, joined with the rule set's own."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from starcombat_tui.engine.commands import join
from starcombat_tui.engine.prompts import Choice, OpenRoll
from starcombat_tui.rules import rule_set
from starcombat_tui.ui.actions import DIGITS, Action, Registry, always, never
from starcombat_tui.ui.fight.frame import ANSWERS, GENERAL
from starcombat_tui.ui.fight.log import show_log
from starcombat_tui.ui.fight.palette import Palette
from starcombat_tui.ui.fight.view import view_class
from starcombat_tui.ui.pages import Page
from starcombat_tui.ui.reader import Reader, show_help

if TYPE_CHECKING:
    from starcombat_tui.ui.fight.page import FightPage

COMMANDS = "Commands"


def key(
    name: str,
    keys: str | tuple[str, ...],
    summary: str,
    run: Callable[["FightPage"], None],
    hint: str | Callable[["FightPage"], str] = "",
    applies: Callable[["FightPage"], bool] = always,
    *,
    group: str,
    pinned: bool = False,
) -> Action:
    return Action(name, (keys,) if isinstance(keys, str) else keys, summary, run, hint, applies, group, pinned)


def begin(page: "FightPage", name: str) -> None:
    """Open the `:` line on a command, with the ship under the cursor filled in."""
    usage = page.registry.commands[name].usage or ""
    if not usage or usage == "round":
        page.run(name, *usage.split())
    elif usage.startswith("SHIP") and page.view.unit:
        page.command_line(join([name, page.subject(crew="CREW" in usage.split()[0])]) + " ")
    else:
        page.command_line(f"{name} ")


def _on_roll(page: "FightPage") -> bool:
    return bool(page.row and isinstance(page.row.prompt, OpenRoll))


def _on_question(page: "FightPage") -> bool:
    return bool(page.row and page.row.is_question)


def _on_choice(page: "FightPage") -> bool:
    return bool(page.row and isinstance(page.row.prompt, Choice))


def _can_say_no(page: "FightPage") -> bool:
    prompt = page.row and page.row.prompt
    return any(each.value == "no" for each in prompt.options) if isinstance(prompt, Choice) else _on_question(page)


def _enter_hint(page: "FightPage") -> str:
    if page.typed or _on_choice(page):
        return "take it"
    return page.pause.label if page.pause else "next"


def _folded(page: "FightPage") -> bool:
    unit = page.view.unit
    return page.row.folded if page.row else bool(unit and len(unit.ships) > 1 and not page.cursor.crew)


def _playing(page: "FightPage") -> bool:
    return bool(page.session.play.prompts)


def _show_card(page: "FightPage") -> None:
    page.pages.push(Reader(page.pages, "Ship card", page.view.card))


def _help(page: "FightPage") -> None:
    show_help(page, f"Help: {page.view.screen.title()}", page.view.screen.rule)


# fmt: off
_ANSWERS = [
    key("total", DIGITS, "Type the total of the open roll, then Enter. At a question, a total also means yes",
        lambda page: page.type_digit(), "total", _on_roll, group=ANSWERS),
    key("roll", "r", "Have the app roll this one", lambda page: page.roll(), "roll it", _on_roll, group=ANSWERS),
    key("yes", "y", "Answer yes", lambda page: page.answer(True), "yes", _on_question, group=ANSWERS),
    key("no", "n", "Answer no", lambda page: page.answer(False), "no", _can_say_no, group=ANSWERS),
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
_GENERAL = [
    key("enter", "enter", "Take what was typed, or do the next thing. It warns before it rolls a player's dice",
        lambda page: page.enter(), _enter_hint, _playing, group=GENERAL, pinned=True),
    key("finish", "F", "Finish the round, with every default and the app's dice", lambda page: page.finish(),
        "roll the rest", _playing, group=GENERAL),
    key("switch", "tab", "Switch between the ships and the rolls", lambda page: page.switch(),
        lambda page: "ships" if page.row else "rolls", lambda page: bool(page.rows), group=GENERAL),
    key("undo", "u", "Undo a step", lambda page: page.run("undo"), "undo", group=GENERAL, pinned=True),
    key("redo", "U", "Redo a step", lambda page: page.run("redo"), group=GENERAL),
    key("line", ":", "Type a command; Tab completes it", lambda page: page.command_line(), "command", group=GENERAL),
    key("help", "?", "Help, with the rule for this segment", _help, "help", group=GENERAL, pinned=True),
    key("home", "q", "Go to the home screen. The fight is already saved", Page.back, "home", group=GENERAL),
    key("palette", "ctrl+p", "Search all keys and commands", lambda page: page.pages.push(Palette(page)), "palette",
        group=GENERAL),
    key("log", "l", "Read the log, with each roll's parts", show_log, "log", group=GENERAL),
    key("card", "i", "Show the ship's card", _show_card, "card", group=GENERAL),
]
# fmt: on


def _command(name: str, usage: str, summary: str) -> Action:
    keyed = name in ("undo", "redo", "finish", "answer")
    applies = never if keyed else always
    return Action(name, (), summary, lambda page: begin(page, name), applies=applies, group=COMMANDS, usage=usage)


@cache
def fight_registry(rules: str) -> Registry:
    commands = [_command(each.name, each.usage, each.summary) for each in rule_set(rules).commands]
    commands += [_command("undo", "", "Take back one step."), _command("redo", "", "Take an undone step again.")]
    return Registry([*_ANSWERS, *view_class(rules).actions, *_GENERAL, *commands])
