"""A fight that is being set up: a scenario in its own keys, which the new-fight screen changes."""

from copy import copy, deepcopy
from typing import Any, Self, cast

from starcombat_tui.engine.forms import LONGEST_NAME, Form
from starcombat_tui.library.locations import ScenarioSource
from starcombat_tui.library.lookup import look_up
from starcombat_tui.library.scenarios import scenario_document
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.registry import sheet_form
from starcombat_tui.rules.roster import enlisting
from starcombat_tui.rules.roster.battle import AnyBattle
from starcombat_tui.rules.roster.ruleset import BattleRules
from starcombat_tui.session.session import Session, fresh_seed, started
from starcombat_tui.storage.saved import free_path
from starcombat_tui.words import folded, listed

ScenarioEntry = dict[str, Any]
"""A ship in a scenario's own keys."""


def _names(entry: ScenarioEntry) -> set[str]:
    return {folded(name) for key in ("id", "name", "party") if (name := entry.get(key))}


def forget(entry: ScenarioEntry, others: list[ScenarioEntry], goals: list[ScenarioEntry]) -> None:
    """Orders that name it go back to their defaults. A goal that names no other ship is left to the GM."""
    gone = _names(entry)

    def is_gone(word: str) -> bool:
        return bool(gone & {folded(word), folded(word.rpartition("-")[0])})

    for goal in goals:
        for key in ("stop", "escape"):
            if any(map(is_gone, goal.get(key, ()))):
                LineUp.set(goal, **{key: [word for word in goal[key] if not is_gone(word)]}, at_least=None)
    for tactics in (each["tactics"] for each in others if isinstance(each.get("tactics"), dict)):
        tactics |= {
            key: [word for word in tactics[key] if not is_gone(word)] for key in ("guard", "prize") if tactics.get(key)
        }
    for orders in (each.get("orders", {}) for each in others):
        # Only the first edition's shots are orders with a target of their own.
        for order in (orders, *(shot for shot in orders.get("shots", ()) if isinstance(shot, dict))):
            for key in ("target", "escort"):
                if key in order and is_gone(order[key]):
                    del order[key]


def set_count(entry: ScenarioEntry, count: int, entries: list[ScenarioEntry], goals: list[ScenarioEntry]) -> None:
    """With none, it is taken out. A goal cannot ask for more of them than there are."""
    for goal in goals if count < entry.get("count", 1) else ():
        if _names(entry).intersection(map(folded, [*goal.get("stop", ()), *goal.get("escape", ())])):
            LineUp.set(goal, at_least=min(goal.get("at_least") or 0, count))
    entry["count"] = count
    if not count:
        entries[:] = [each for each in entries if each is not entry]
        forget(entry, entries, goals)


class LineUp:
    word = "ship"
    """The key of an entry's sheet. With an s, it is the scenario's key for the entries."""

    def __init__(self, rules: BattleRules[Any], scenario: ScenarioSource | None = None) -> None:
        self.rules = rules
        self.folder = scenario and scenario.parent
        self.options: ScenarioEntry = {}
        """The scenario's keys, other than its ships."""
        self.ships: list[ScenarioEntry] = []
        if scenario:
            form = scenario_document(scenario).read(rules.scenario_form)
            self.options = form.model_dump(mode="json", exclude_defaults=True, exclude={"rules", "format"})
            self.ships = self.options.pop(f"{self.word}s")
            for entry, written in zip(self.ships, getattr(form, f"{self.word}s"), strict=True):
                # A party ship is the players' unless it says not.
                entry |= {"player": written.player} if "player" in written.model_fields_set else {}
        for entry in self.ships:
            self.complete(entry)

    def complete(self, entry: ScenarioEntry) -> None:
        """Fill in what the screen shows of every entry."""
        entry.setdefault("side", enlisting.default_side(entry.get("player", False)))
        entry.setdefault("name", self.sheet_of(entry).name)

    def sheet_of(self, entry: ScenarioEntry) -> Any:
        form, written = sheet_form(self.rules.name), entry[self.word]
        return look_up(written, form) if isinstance(written, str) else form.model_validate(written)

    def ship_of(self, entry: ScenarioEntry) -> Any:
        """The ship that an entry makes, by itself."""
        return self.rules.model_of(self.rules.entry_form.model_validate(entry), self.sheet_of(entry))

    def tidied(self, entry: ScenarioEntry) -> ScenarioEntry:
        """Checked, and spelled as a file would spell it."""
        tidy: ScenarioEntry = self.rules.entry_form.model_validate(entry).model_dump(mode="json", exclude_defaults=True)
        self.ship_of(tidy)
        return tidy

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(entry["side"] for entry in self.ships))

    @property
    def name(self) -> str:
        own = [entry.get("alias") or entry["name"] for entry in self.ships if entry["side"] == self.sides[0]]
        others = [
            entry.get("alias") or entry["name"]
            for entry in self.ships
            if entry["side"] != self.sides[0] and not entry.get("hidden") and not entry.get("arrives")
        ]
        # A hidden ship must not be given away by the fight's name.
        made_up = " v ".join(listed(dict.fromkeys(names), most=2) for names in (own, others) if names)
        return str(self.options.get("name") or made_up[:LONGEST_NAME].strip() or "New fight")

    def usual_side(self, player: bool) -> str:
        theirs = [entry["side"] for entry in self.ships if entry.get("player")]
        others = [entry["side"] for entry in self.ships if entry["side"] not in theirs]
        return next(reversed(theirs if player else others), enlisting.default_side(player))

    def add(self, key: str, count: int = 1) -> ScenarioEntry:
        """The first ship is the players', and the rest are their enemies. One that is there already gains in number."""
        player = not self.ships
        side = self.usual_side(player)
        self.require_room(count)
        for entry in self.ships:
            if entry[self.word] == key and entry["side"] == side and not entry.get("player"):
                self.set(entry, count=entry.get("count", 1) + count)
                return entry
        entry = {"name": self.sheet_of({self.word: key}).name, "side": side, self.word: key}
        self.set(entry, player=player, count=count)
        self.ships.append(entry)
        return entry

    def hand_over(self, entry: ScenarioEntry) -> None:
        """To the players, and so to their side, or back to the GM."""
        player = not entry.get("player")
        others = [each for each in self.ships if each is not entry and bool(each.get("player")) == player]
        # Nobody has asked for the players' ship to fly itself.
        self.set(entry, tactics=None if player else entry.get("tactics"))
        self.set(entry, player=player, side=others[-1]["side"] if others and player else entry["side"])

    def require_room(self, more: int) -> None:
        enlisting.require_room(sum(entry.get("count", 1) for entry in self.ships) + more)

    @staticmethod
    def set(entry: ScenarioEntry, **values: Any) -> None:
        """What is empty, false or the default is left out, as a person would leave it."""
        for key, value in values.items():
            if value and (key, value) not in (("count", 1), ("damage", "none")):
                entry[key] = value
            else:
                entry.pop(key, None)

    def remove(self, entry: ScenarioEntry) -> None:
        self.ships = [each for each in self.ships if each is not entry]
        forget(entry, self.ships, self.options.get("goals", []))

    def tree(self) -> ScenarioEntry:
        order = list(dict.fromkeys(["party", "id", self.word, "name", "side", *self.rules.entry_form.model_fields]))

        def in_order(entry: ScenarioEntry) -> ScenarioEntry:
            # What takes several lines goes last.
            long = [key for key in (self.word, "crew") if not isinstance(entry.get(key), str)]
            return {key: entry[key] for key in sorted(entry, key=lambda key: (key in long, order.index(key)))}

        heading = {"format": 1, "name": self.name, "rules": self.rules.name}
        return heading | self.options | {f"{self.word}s": [in_order(entry) for entry in self.ships]}

    def scenario(self) -> Form:
        if len(self.sides) < 2:
            raise Refusal("A fight needs two sides. Add an enemy: type its name and press Enter.")
        return self.rules.scenario_form.model_validate(self.tree())

    def fight(self) -> AnyBattle:
        play: Any = started(self.rules, self.scenario(), fresh_seed(), self.folder)
        return cast(AnyBattle, play)

    def set_count(self, entry: ScenarioEntry, count: int) -> None:
        self.require_room(count - entry.get("count", 1))
        set_count(entry, count, self.ships, self.options.get("goals", []))
        self.set(entry, count=count)

    def with_count(self, entry: ScenarioEntry, count: int) -> Self:
        trial = copy(self)
        trial.options, trial.ships = deepcopy((self.options, self.ships))
        trial.set_count(next(new for new, old in zip(trial.ships, self.ships, strict=True) if old is entry), count)
        return trial

    def try_with(self, options: ScenarioEntry) -> None:
        """Refuse if the fight could not start with these."""
        trial = copy(self)
        trial.options = self.options | options
        trial.fight()

    def start(self) -> Session:
        session = Session.begin(self.name, self.rules, self.fight())
        session.save_as(free_path(self.name))
        return session

    def to_save(self) -> ScenarioEntry:
        self.fight()
        return self.tree()
