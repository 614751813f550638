"""Declaring one unit's fire, at the foot of the volley screen."""

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.tournament.doubts import shots_left
from starcombat_tui.rules.tournament.game import Game
from starcombat_tui.rules.tournament.weapon_dice import dice_for
from starcombat_tui.rules.tournament.weapons import AS_BOLT, Weapon, word_for
from starcombat_tui.ui.fight import frame
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.kit.actions import DIGITS, Action, Registry
from starcombat_tui.ui.kit.lines import Line, squeezed, width_of, window, wrap
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page
from starcombat_tui.words import counted

PICKING, DONE = "Picking", "Done"
MODES = ("phaser-3", AS_BOLT)


class AimPage(Page):
    cursor: ListCursor[Weapon]
    free: list[Weapon]
    modes: list[str]
    # fmt: off
    registry = Registry([
        Action("left", ("left",), "The weapon before", lambda page: page.cursor.move(-1), "weapon", group=PICKING),
        Action("right", ("right", "tab"), "The next weapon", lambda page: page.cursor.move(1), "weapon", group=PICKING),
        Action("mark", (" ",), "Fire it, or do not. A gatling has all its shots, and one fewer with each press",
               lambda page: page.mark(), "mark it", group=PICKING),
        Action("kind", ("k",), "All of its kind", lambda page: page.mark_kind(), "its kind", group=PICKING),
        Action("all", ("a",), "All that have not fired this turn, launchers aside",
               lambda page: page.mark_direct(), "all", group=PICKING),
        Action("up", ("up", "T"), "The target before", lambda page: page.retarget(-1), "target", group=PICKING),
        Action("down", ("down", "t"), "The next target", lambda page: page.retarget(1), "target", group=PICKING),
        Action("range", DIGITS, "The range", lambda page: page.type_digit(), "range", group=PICKING),
        Action("erase", ("backspace",), "Erase a digit", lambda page: page.erase()),
        Action("declare", ("enter",), "Add them to the volley", lambda page: page.declare(), "declare", group=DONE),
        Action("mode", ("p",), "Fire the phasers as phaser-3s, or plasma as a bolt", lambda page: page.change_mode(),
               lambda page: page.mode_hint, lambda page: len(page.modes) > 1, group=DONE),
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
        self.left = {
            weapon: max(0, shots_left(game, self.unit, weapon) - game.shots_now(self.unit, weapon))
            for weapon in self.unit.weapons
        }
        """How many shots each has left in this turn."""
        self.free = [weapon for weapon in self.unit.weapons if self.left[weapon]]
        self.launchers = [weapon for weapon in self.unit.weapons if not dice_for(weapon, game.state.charts)]
        self.modes = ["", *(mode for mode in MODES if any(mode in weapon.modes for weapon in self.unit.weapons))]
        self.mode = ""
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

    @property
    def picked(self) -> list[Weapon]:
        """Once for each shot."""
        return [weapon for weapon, shots in self.marked.items() for _ in range(shots)] or [self.weapon]

    @property
    def next_mode(self) -> str:
        """One that none of the picked weapons has is passed over."""
        later = self.modes[self.modes.index(self.mode) + 1 :]
        fitting = [mode for mode in later if any(mode in weapon.modes for weapon in self.picked)]
        return next(iter(fitting or later * (not self.mode)), "")

    @property
    def mode_hint(self) -> str:
        return f"as {self.next_mode or 'usual'}"

    def change_mode(self) -> None:
        self.mode = self.next_mode

    def mark(self) -> None:
        """The cursor stays on a gatling, which loses a shot with each further press."""
        weapon, shots = self.weapon, self.marked.get(self.weapon, 0)
        self.marked[weapon] = shots - 1 if shots else self.left[weapon] or 1
        self.cursor.move(weapon.shots == 1)

    def mark_direct(self) -> None:
        if not (weapons := [each for each in self.free if each not in self.launchers or self.mode in each.modes]):
            raise Refusal(
                "Only launchers are left." if self.free else "All have fired this turn, or are in the volley."
            )
        self.mark_all(weapons)

    def mark_kind(self) -> None:
        weapons, kind = self.unit.weapons, (self.weapon.kind, self.weapon.order[0])
        same = [weapon for weapon in weapons if (weapon.kind, weapon.order[0]) == kind]
        self.mark_all([weapon for weapon in same if weapon in self.free])
        self.cursor.place = weapons.index(same[-1])
        self.cursor.move(1)

    def mark_all(self, weapons: list[Weapon]) -> None:
        on = not all(map(self.marked.get, weapons))
        self.marked |= {weapon: self.left[weapon] * on for weapon in weapons}

    def retarget(self, by: int) -> None:
        self.target = (self.target + by) % len(self.targets)

    def type_digit(self) -> None:
        self.typed = (self.typed + self.key)[:3]

    def erase(self) -> None:
        self.typed = self.typed[:-1]

    def declare(self) -> None:
        if not self.range:
            raise Refusal("Type the range first.")
        words = ",".join(word_for(weapon, self.unit.weapons) for weapon in self.picked)
        self.fight.run(
            "fire", self.unit.id, words, self.targets[self.target].id, self.range, *["as", self.mode] * bool(self.mode)
        )
        self.back()

    def _weapons(self, width: int) -> list[Line]:
        """On two lines if need be, and beyond that those around the cursor."""
        pieces: list[Line] = []
        for place, weapon in enumerate(self.unit.weapons):
            shots, before = self.marked.get(weapon, 0), self.unit.weapons[place - 1]
            kind = "" if place and before.kind == weapon.kind else f" {weapon.kind.replace('phaser-', 'ph-')}"
            mount = weapon.mount + (f"×{shots}" if shots > 1 else "")
            role = "now" if place == self.cursor.place else "key" if shots else "" if weapon in self.free else "rule"
            pieces.append([(kind, "dim"), (f"[{mount}]" if shots else f" {mount} ", role)])
        lines: list[Line] = [[]]
        for piece in pieces:
            if width_of(lines[-1] + piece) > width:
                lines.append([])
            lines[-1] += piece
        if len(lines) <= 2:
            return lines
        for count in range(len(pieces), 0, -1):
            shown = window(len(pieces), self.cursor.place, count)
            line = [span for place in shown for span in pieces[place]]
            if width_of(line) <= width - 2:
                break
        return [[("…" * (shown[0] > 0), "dim"), *line, ("…" * (shown[-1] < len(pieces) - 1), "dim")]]

    def draw(self, width: int, height: int) -> list[Line]:
        count = sum(self.marked.values())
        what = counted(count, "shot") if count else squeezed(str(self.weapon), 18)
        aim: Line = [(f" {squeezed(self.unit.name, 14 if self.mode else 20)}", "title"), (f" fires {what}", "")]
        aim += [(f" as {self.mode.replace('phaser-', 'ph-')}" * bool(self.mode), "warn"), (" at ", "")]
        aim += [
            (f" {squeezed(self.targets[self.target].name, 14 if self.mode else 16)} ", "field"),
            ("  range ", ""),
            (f" {self.range}_ ", "field"),
        ]
        status = [*self._weapons(width), aim]
        if self.message[0]:
            # A query may be long, and matters more than what it asks about.
            lines = wrap(self.message[0], width, self.message[1])
            status = [*status, *lines[:-1][:3], lines[-1]][-4:]
        keys = self.key_bars(width, [PICKING])
        done = Registry(action for action in self.registry.actions if action.group == DONE)
        return frame.draw(self.fight, width, height, status, [*keys, self.footer(width, done)])
