"""Calling for a stunt, a key at a time: the skill, what it is against, and what follows either way."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from starcombat_tui.engine.commands import split
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6 import checks
from starcombat_tui.rules.d6.fields import SKILLS
from starcombat_tui.rules.d6.fight import AnyD6Fight
from starcombat_tui.rules.d6.ship import D6Ship
from starcombat_tui.rules.d6.stunts import stunt_of
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.quick_menu import Pick, QuickMenu, QuickText, numbered
from starcombat_tui.ui.kit.actions import Action
from starcombat_tui.ui.kit.lines import Line, wrap
from starcombat_tui.ui.kit.pages import Page
from starcombat_tui.words import percent

_SKILL_KEYS = {"p": "piloting", "g": "gunnery", "s": "shields", "a": "astrogation", "r": "repair", "e": "sensors"}
_DIFFICULTY_KEYS = "EemdDh"
Then = Callable[[Sequence[str]], None]


class Attempt:
    """Who tries something on whom. It starts from the cursor, and the arrows and Tab change it."""

    def __init__(self, page: FightControls[AnyD6Fight]) -> None:
        self.page, self.fight = page, page.session.play
        self.ship: D6Ship[Any] = self.fight.ships[page.cursor.ship if page.cursor.ship in page.ships else page.ships[0]]
        self.crew = page.cursor.crew if page.cursor.crew in self.ship.aboard else None
        aim = self.fight.target_of(self.ship)
        enemies = (each for each in self.fight.active if self.fight.opposed(self.ship, each))
        self.enemies: list[D6Ship[Any]] = sorted(enemies, key=lambda each: each.id != aim)

    @property
    def who(self) -> str:
        return f"{self.ship.id}.{self.crew}" if self.crew else self.ship.id

    @property
    def target(self) -> D6Ship[Any]:
        if not self.enemies:
            raise Refusal(f"{self.ship.name} has no enemy flying.")
        return self.enemies[0]

    def _next_person(self, by: int) -> None:
        people = [None, *self.ship.aboard]
        self.crew = people[(people.index(self.crew) + by) % len(people)]

    def _next_target(self) -> None:
        self.enemies = self.enemies[1:] + self.enemies[:1]

    def keys(self) -> list[Action[Page]]:
        return [
            Action("before", ("left",), "The person before", lambda _: self._next_person(-1), "who"),
            Action("after", ("right",), "The next person", lambda _: self._next_person(1), "who"),
            Action("target", ("tab",), "The next target", lambda _: self._next_target(), "target"),
        ]

    def odds(self, words: Sequence[str]) -> tuple[str, str]:
        """For the words of a stunt command: its chance, and its rolls in a sentence. Or else why it cannot be tried."""
        try:
            check = stunt_of(self.fight, words[0], words[1], words[2:])
        except Refusal as refusal:
            return "", str(refusal)
        own, other = (roll and self.fight.modified(roll) for roll in checks.rolls_of(self.fight, check))
        assert own
        against = f"against {other.who}'s {other.dice}" if other else f"needs {own.difficulty}"
        chance = percent(checks.chance(self.fight, check))
        return chance, f"{own.who} rolls {own.dice} ({own.pool_breakdown}), {against}: {chance}."


class StuntMenu(Attempt):
    def __init__(self, page: FightControls[AnyD6Fight]) -> None:
        super().__init__(page)
        self.skill, self.action = "", True
        self.difficulty: str | None = None
        """None for an opposed roll."""
        self.opposing = ""
        self.effects: list[str] = []

    def _words(self, difficulty: str | None, opposing: str) -> list[str]:
        against = [difficulty] if difficulty else ["v", self.target.id, opposing]
        return [self.who, self.skill, *against, *["action"] * self.action]

    def _show(self, title: str, picks: Callable[[], Sequence[Pick]]) -> None:
        def switch(_: Page) -> None:
            self.action = not self.action

        def hint(_: Page) -> str:
            return "it is an action" if self.action else "it is no action"

        keys = [*self.keys(), Action("action", (" ",), "Whether it counts as an action", switch, hint)]
        self.page.pages.push(QuickMenu(self.page, f"A stunt: {title}", picks, self._about, keys))

    def _about(self, width: int) -> list[Line]:
        if self.difficulty or self.opposing:
            return wrap(self.odds(self._words(self.difficulty, self.opposing))[1], width, "accent")[:3]
        who = self.fight.subject(self.who).label + ("" if self.crew else ", whoever is best placed")
        return wrap(f"{who}." + (f" The target is {self.target.name}." if self.enemies else ""), width, "dim")[:2]

    def _ask(self, title: str, about: str, then: Callable[[str], None], start: str = "") -> None:
        self.page.pages.push(QuickText(self.page, title, about, then, start))

    def begin(self) -> None:
        def picks() -> list[Pick]:
            people = [each for each in self.ship.sheet.crew if self.crew in (None, each.name)]
            own = dict.fromkeys(name for each in people for name in each.learned if name not in (*SKILLS, "sensors"))
            other = partial(self._ask, "A stunt: which skill?", "Such as: con", self._take_skill)
            return [
                *(Pick(key, skill, partial(self._take_skill, skill)) for key, skill in _SKILL_KEYS.items()),
                *numbered([(skill, partial(self._take_skill, skill), "") for skill in own])[:8],
                Pick("o", "another…", other),
            ]

        self._show("which skill?", picks)

    def _take_skill(self, skill: str) -> None:
        self.skill = skill

        def picks() -> list[Pick]:
            ways = [
                (key, f"{word} {needs}", str(needs), "")
                for key, (word, needs) in zip(_DIFFICULTY_KEYS, self.fight.difficulties.items(), strict=False)
            ]
            opposed = [("v", self.skill), *[("g", "gunnery")] * (self.skill != "gunnery")] if self.enemies else []
            ways += [(key, f"{self.target.name}'s {theirs}", "", theirs) for key, theirs in opposed]
            found = [
                Pick(key, label, partial(self._take_against, *way), self.odds(self._words(*way))[0])
                for key, label, *way in ways
            ]
            return [
                *found,
                *(
                    Pick(digit, "to 9 start a number" * (digit == "1"), partial(self._ask_number, digit))
                    for digit in "123456789"
                ),
            ]

        stunt_of(self.fight, self.who, skill, ["1", *["action"] * self.action])
        self._show(f"{skill} against what?", picks)

    def _ask_number(self, digit: str) -> None:
        self._ask("A stunt: its difficulty", "A number.", partial(self._take_against, opposing=""), digit)

    def _take_against(self, difficulty: str, opposing: str) -> None:
        who, skill, *rest = self._words(difficulty, opposing)
        stunt_of(self.fight, who, skill, rest)
        self.difficulty, self.opposing = difficulty, opposing
        self._show("if it succeeds?", lambda: self._effects(self._take_success, success=True))

    def _try_out(self, effect: Sequence[str]) -> None:
        rules = self.page.session.rules
        words = ["stunt", *self._words(self.difficulty, self.opposing), *["then", *effect] * bool(effect)]
        rules.give(rules.thaw(self.fight.freeze()), words)

    def _fits(self, effect: Sequence[str]) -> bool:
        try:
            self._try_out(effect)
        except Refusal:
            return False
        return True

    def _take_success(self, words: Sequence[str]) -> None:
        self._try_out(words)
        self.effects = ["then", *words] * bool(words)
        self._show("and if it fails?", lambda: self._effects(self._take_failure, success=False))

    def _take_failure(self, words: Sequence[str]) -> None:
        self.page.run(
            "stunt", *self._words(self.difficulty, self.opposing), *self.effects, *["else", *words] * bool(words)
        )

    def _effects(self, then: Then, *, success: bool) -> list[Pick]:
        """Success helps the one who tries, or harms the target. Failure harms the one who tries."""
        own, known = self.ship, self.page.session.rules.by_name
        hurt = own if not success else self.target if self.enemies else None
        sign, picks = "+" if success else "-", [Pick("enter", "nothing", partial(then, []))]

        def add(key: str, label: str, *words: str) -> None:
            picks.extend([Pick(key, label, partial(then, words))] * self._fits(words))

        add("g", f"{sign}1D to its gunnery this round", "modifier", own.id, "gunnery", f"{sign}1D", "stunt")
        add("e", f"{sign}2D to its evasion this round", "modifier", own.id, "evasion", f"{sign}2D", "stunt")
        if self.enemies:
            ranges = ("distance" if "distance" in known else "range", own.id, self.target.id)
            add("n", f"nearer to {self.target.name}", *ranges, "nearer")
            add("f", f"farther from {self.target.name}", *ranges, "farther")
        if hurt and success:
            add(
                "j",
                f"-1D to {hurt.name}'s gunnery",
                "modifier",
                hurt.id,
                "gunnery",
                "-1D",
                "stunt",
                "for",
                "2",
                "rounds",
            )
        if hurt:
            picks.append(Pick("h", f"{hurt.name} takes a hit…", partial(self._hit, hurt, then)))
            picks += [Pick("l", f"{hurt.name} loses a system…", partial(self._lose, hurt, then))] * (
                "knockout" in known
            )
        tagged = hurt or own
        tag = partial(
            self._ask, f"Tag {tagged.name}", "It may end: for 2 rounds", lambda typed: then(["tag", tagged.id, typed])
        )
        about = f"A command, such as: modifier {own.id} shields +1D, or mark met 1"
        other = partial(self._ask, "What follows", about, lambda typed: then(split(typed, comments=False)))
        return [*picks, Pick("t", f"tag {tagged.name}…", tag), Pick("o", "something else…", other)]

    def _hit(self, ship: D6Ship[Any], then: Then) -> None:
        picks = [
            Pick(str(dice), f"{dice}D", partial(then, ["hit", ship.id, f"{dice}D", "a stunt"])) for dice in range(1, 10)
        ]
        self.page.pages.push(
            QuickMenu(self.page, f"Damage, against {ship.name}'s hull of {ship.sheet.hull}", lambda: picks)
        )

    def _lose(self, ship: D6Ship[Any], then: Then) -> None:
        systems = self.page.session.rules.suggestions(self.fight, "SYSTEM", [ship.id])
        picks = numbered([(name, partial(then, ["knockout", ship.id, name]), "") for name in systems])
        self.page.pages.push(QuickMenu(self.page, f"What does {ship.name} lose?", lambda: picks))
