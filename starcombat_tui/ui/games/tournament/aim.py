"""Declaring one unit's fire, at the foot of the volley screen."""

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.tournament.game import Game
from starcombat_tui.rules.tournament.weapons import Weapon, word_for
from starcombat_tui.ui.fight import frame
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.kit.actions import DIGITS, Action, Registry
from starcombat_tui.ui.kit.lines import Line, squeezed, width_of, window, wrap
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page

PICKING, DONE = "Picking", "Done"


class AimPage(Page):
    cursor: ListCursor[Weapon]
    free: list[Weapon]
    # fmt: off
    registry = Registry([
        Action("left", ("left",), "The weapon before", lambda page: page.cursor.move(-1), "weapon", group=PICKING),
        Action("right", ("right", "tab"), "The next weapon", lambda page: page.cursor.move(1), "weapon", group=PICKING),
        Action("mark", (" ",), "Fire it, or do not", lambda page: page.mark(), "mark it", group=PICKING),
        Action("kind", ("k",), "All of its kind", lambda page: page.mark_kind(), "its kind", group=PICKING),
        Action("all", ("a",), "All that are free", lambda page: page.mark_all(page.free), "all", group=PICKING),
        Action("up", ("up", "T"), "The target before", lambda page: page.retarget(-1), "target", group=PICKING),
        Action("down", ("down", "t"), "The next target", lambda page: page.retarget(1), "target", group=PICKING),
        Action("range", DIGITS, "The range", lambda page: page.type_digit(), "range", group=PICKING),
        Action("erase", ("backspace",), "Erase a digit", lambda page: page.erase()),
        Action("declare", ("enter",), "Add them to the volley", lambda page: page.declare(), "declare", group=DONE),
        Action("cancel", ("escape",), "Cancel", Page.back, "cancel", group=DONE, pinned=True),
    ])
    # fmt: on

    def __init__(self, fight: FightControls[Game]) -> None:
        super().__init__(fight.pages)
        game: Game = fight.session.play
        game.require_playing()
        self.fight, self.unit = fight, game.find(fight.ships[0])
        if not self.unit.weapons:
            raise Refusal(f"{self.unit.name} has no weapons. Pick the unit that fires.")
        others = [each for each in game.roster if each.in_play and each is not self.unit]
        self.targets = sorted(others, key=lambda each: each.player == self.unit.player)
        if not self.targets:
            raise Refusal("There is nothing to fire at.")
        self.shots = [shot for shot in (*(each.shot for each in game.done), *game.volley) if shot]
        busy = [shot.weapon for shot in self.shots if shot.unit == self.unit.id]
        self.free = [weapon for weapon in self.unit.weapons if busy.count(weapon) < weapon.shots]
        self.cursor = ListCursor(lambda: self.unit.weapons)
        self.cursor.point_at(lambda weapon: weapon in self.free)
        self.marked: dict[Weapon, int] = {}
        """How many shots each is to fire."""
        self.target = 0
        self.typed = ""

    @property
    def weapon(self) -> Weapon:
        return self.cursor.picked

    @property
    def range(self) -> str:
        """As typed, or else as these two units have had it in this impulse."""
        pair = {self.unit.id, self.targets[self.target].id}
        return self.typed or next(
            (str(shot.range) for shot in self.shots[::-1] if {shot.unit, shot.target} == pair), ""
        )

    def mark(self) -> None:
        """The cursor stays on a gatling, which gains a shot with each press."""
        weapon = self.weapon
        self.marked[weapon] = (self.marked.get(weapon, 0) + 1) % (weapon.shots + 1)
        self.cursor.move(weapon.shots == 1)

    def mark_kind(self) -> None:
        weapons, kind = self.unit.weapons, (self.weapon.kind, self.weapon.order[0])
        same = [weapon for weapon in weapons if (weapon.kind, weapon.order[0]) == kind]
        self.mark_all([weapon for weapon in same if weapon in self.free])
        self.cursor.place = weapons.index(same[-1])
        self.cursor.move(1)

    def mark_all(self, weapons: list[Weapon]) -> None:
        self.marked |= dict.fromkeys(weapons, int(not all(map(self.marked.get, weapons))))

    def retarget(self, by: int) -> None:
        self.target = (self.target + by) % len(self.targets)

    def type_digit(self) -> None:
        self.typed = (self.typed + self.key)[:3]

    def erase(self) -> None:
        self.typed = self.typed[:-1]

    def declare(self) -> None:
        weapons = [weapon for weapon, shots in self.marked.items() for _ in range(shots)] or [self.weapon]
        if not self.range:
            raise Refusal("Type the range first.")
        words = ",".join(word_for(weapon, self.unit.weapons) for weapon in weapons)
        self.fight.run("fire", self.unit.id, words, self.targets[self.target].id, self.range)
        self.back()

    def _weapons(self, width: int) -> Line:
        pieces: list[Line] = []
        for place, weapon in enumerate(self.unit.weapons):
            shots, before = self.marked.get(weapon, 0), self.unit.weapons[place - 1]
            kind = "" if place and before.kind == weapon.kind else f" {weapon.kind.replace('phaser-', 'ph-')}"
            mount = weapon.mount + (f"×{shots}" if shots > 1 else "")
            role = "now" if place == self.cursor.place else "key" if shots else "" if weapon in self.free else "rule"
            pieces.append([(kind, "dim"), (f"[{mount}]" if shots else f" {mount} ", role)])
        for count in range(len(pieces), 0, -1):
            shown = window(len(pieces), self.cursor.place, count)
            line = [span for place in shown for span in pieces[place]]
            if width_of(line) <= width - 2:
                break
        return [("…" * (shown[0] > 0), "dim"), *line, ("…" * (shown[-1] < len(pieces) - 1), "dim")]

    def draw(self, width: int, height: int) -> list[Line]:
        count = sum(self.marked.values())
        what = f"{count} marked" if count else str(self.weapon)
        aim: Line = [(f" {squeezed(self.unit.name, 20)}", "title"), (f" fires {what} at ", "")]
        aim += [
            (f" {squeezed(self.targets[self.target].name, 20)} ", "field"),
            ("  range ", ""),
            (f" {self.range}_ ", "field"),
        ]
        status = [self._weapons(width), aim]
        if self.message[0]:
            status += wrap(self.message[0], width, self.message[1])[:2]
        keys = self.key_bars(width, [PICKING])
        done = Registry(action for action in self.registry.actions if action.group == DONE)
        return frame.draw(self.fight, width, height, status, [*keys, self.footer(width, done)])
