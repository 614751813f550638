"""Random commands and keys for a fight of any rule set, legal or not."""

from starcombat_tui.engine.commands import slot_of
from starcombat_tui.engine.prompts import Choice, OpenRoll
from starcombat_tui.library.search import listings
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules import game

LONG_NAME = "A very long name for one small ship indeed"
NAMES = ["[/]", "[bold]Ace", "Red 5", "R2.D2", "宇宙船", "it's \x1b[31m", LONG_NAME]
VALUES = {
    "NUMBER": ["0", "1", "2", "3", "+1", "-1"],
    "AMOUNT": ["+1", "-2", "+5"],
    "TACTIC": ["patrol", "pirate", "fanatic", "freighter", "ace", "warship", "none"],
    "STUNT": ["jam", "lure", "ram"],
    "DAMAGE": ["3D", "7D"],
    "CODE": ["1D", "5D+1"],
    **{slot: ["1", "2", "4", "12", "25"] for slot in ("TOTAL", "RESULT", "DIFFICULTY", "ROUNDS", "GUNS")},
}
KEYS = [
    *(chr(code) for code in range(32, 127)),
    *["enter"] * 30,
    *["up", "down", "left", "right", "tab", "backspace", "escape"] * 4,
    *("shift+tab", "pageup", "pagedown", "home", "end", "ctrl+p", "ctrl+u", "ctrl+d", "宇"),
]


def models(rules):
    return [each.id for each in listings() if each.sheets == game(rules).sheets]


def said(rng, roll):
    """What the table might call out for a roll."""
    dice = roll.dice
    faces = dice.throw(lambda number, sides: tuple(rng.randint(1, sides) for _ in range(number)))
    if dice.noun == "faces":
        return " ".join(map(str, faces)) or "0"
    if roll.scoring.startswith("wild") and roll.kind != "points" and faces[dice.code.dice - 1 :] == (1,):
        return f"{sum(faces) + dice.code.pips}w"
    return str(sum(faces) if dice.noun == "dice" else max(0, dice.score(faces)))


def random_command(rng, session, values=VALUES):
    play = session.play
    if rng.random() < 0.5 and play.prompts:
        prompt = rng.choice(play.prompts)
        if isinstance(prompt, Choice):
            return ["answer", prompt.key, rng.choice(prompt.options).value]
        if isinstance(prompt, OpenRoll):
            result = said(rng, prompt.roll)
            return ["answer", prompt.key, rng.choice([result, result, "roll", *["yes", "no"] * prompt.optional])]
        return ["next"]
    if rng.random() < 0.08:
        roll = str(rng.randint(1, 1 + sum(bool(entry.roll) for entry in session.log())))
        return rng.choice([["mend", roll, rng.choice(values["TOTAL"])], ["reroll", roll], ["overrule", roll, "hit"]])
    command = rng.choice(session.rules.commands)
    if command.name in ("end", "remove", "status", "neutral", "ally") and rng.random() < 0.7:
        return ["play-on"]
    words = []
    for position, spelled in enumerate(command.usage.split()):
        if spelled.startswith("[") and rng.random() < 0.5:
            break
        slot = rng.choice(slot_of(command.usage, position).split("|"))
        try:
            known = [slot] if slot.islower() else list(session.rules.suggestions(play, slot, words))
        except Refusal:
            known = []
        words.append(rng.choice(known or values.get(slot, NAMES)))
    return [command.name, *words]
