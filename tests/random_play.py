"""Random fights, and random commands for them, legal or not."""

from starcombat_tui.engine.commands import slot_of
from starcombat_tui.engine.prompts import Choice, OpenRoll
from starcombat_tui.library.shelves import ship_files
from starcombat_tui.refusal import Refusal
from tests.table import start

NAMES = ["[/]", "[bold]Ace", "Red 5", "R2.D2", "宇宙船", "it's \x1b[31m", "A very long name for one small ship indeed"]
VALUES = {
    "NUMBER": ["0", "1", "2", "3", "+1", "-1"],
    "AMOUNT": ["+1", "-2", "+5"],
    "DAMAGE": ["3D", "7D"],
    "CODE": ["1D", "5D+1"],
    "MODEL": ["tie-fighter", "slave-i", "nebulon-b-frigate"],
    **{slot: ["1", "2", "4", "12", "25"] for slot in ("TOTAL", "DIFFICULTY", "ROUNDS", "GUNS")},
}


def random_fight(rng):
    ships = []
    for number in range(rng.randint(2, 5)):
        entry = {
            "id": f"s{number}",
            "ship": rng.choice(list(ship_files())),
            "side": "ABABC"[number],
            "player": rng.random() < 0.4,
        }
        entry["orders"] = {"move": rng.choice(["close", "close", "flee", "hold"]), "push": rng.random() < 0.3}
        extras = {
            "count": rng.randint(2, 3),
            "name": rng.choice(NAMES),
            "hidden": number > 1,
            "damage": rng.choice(["light", "heavy", "severe"]),
        }
        ships.append(entry | {key: value for key, value in extras.items() if rng.random() < 0.25})
    settings = {"simultaneous_fire": rng.random() < 0.3, "dice": rng.choice(["players", "players", "app", "table"])}
    return start(
        *ships, at=rng.choice(["short", "short", "medium", "long"]), seed=rng.randrange(999), settings=settings
    )


def random_command(rng, session):
    play = session.play
    if rng.random() < 0.5 and play.prompts:
        prompt = rng.choice(play.prompts)
        if isinstance(prompt, Choice):
            return ["answer", prompt.key, rng.choice(prompt.options).value]
        if isinstance(prompt, OpenRoll):
            total = str(rng.randint(max(0, prompt.roll.pool.lowest), max(0, prompt.roll.pool.highest)))
            return ["answer", prompt.key, rng.choice([total, total, "roll", *["yes", "no"] * prompt.optional])]
        return ["next"]
    if rng.random() < 0.08:
        roll = str(rng.randint(1, 1 + sum(bool(entry.roll) for entry in session.log())))
        return rng.choice([["mend", roll, rng.choice(VALUES["TOTAL"])], ["reroll", roll], ["overrule", roll, "hit"]])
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
        words.append(rng.choice(known or VALUES.get(slot, NAMES)))
    return [command.name, *words]
