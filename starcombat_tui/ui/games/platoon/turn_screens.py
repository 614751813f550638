"""The panels on which a side activates a platoon, and on which a unit is given its order."""

from functools import cached_property

from starcombat_tui.engine.prompts import Turn
from starcombat_tui.rules.platoon import activation
from starcombat_tui.rules.platoon.action import HEADINGS, UnitAction
from starcombat_tui.rules.platoon.actions import LegalWays, Pass, offer
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.membership import out_of_command
from starcombat_tui.rules.platoon.phases import advised
from starcombat_tui.rules.platoon.state import Platoon, Unit
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.ui.fight.log import news, tail
from starcombat_tui.ui.fight.pointing import picking_ship, pressing_in_fight
from starcombat_tui.ui.fight.view import Cursor
from starcombat_tui.ui.games.platoon import describe
from starcombat_tui.ui.games.platoon.menus import Draft, Menu, odds, ways_menu
from starcombat_tui.ui.games.roster.screen import BattleScreen
from starcombat_tui.ui.kit.clicks import clickable
from starcombat_tui.ui.kit.keymap import key_for
from starcombat_tui.ui.kit.lines import Line, columns, fit, pointed, spread, squeezed, text, tinted, width_of, window
from starcombat_tui.ui.maps.zone_board import LEGEND, SIGHT_LEGEND
from starcombat_tui.words import counted

LETTERS = dict(zip((*HEADINGS, Pass.heading), "wfdhjkescp", strict=True))
COMPEL = "A compel"
READING = (
    "\n\nSight and range on the map are from the unit that is picked, whose zone has a heavy edge. The marks are: "
    + ", ".join(f"{mark} {means}" for mark, means in (LEGEND | SIGHT_LEGEND).items())
    + "."
)


class PlatoonScreen(BattleScreen[Fight]):
    def __init__(self, fight: Fight, cursor: Cursor) -> None:
        super().__init__(fight)
        self.cursor = cursor
        self.turn = next((prompt for prompt in fight.prompts if isinstance(prompt, Turn)), None)

    @property
    def unit(self) -> Unit | None:
        return self.fight.ships.get(self.cursor.ship)

    def picking(self) -> tuple[Menu, Draft] | None:
        """The menu that is open, and the place in it."""
        return None

    def enter_words(self) -> list[str] | None:
        """The command that Enter gives, where the cursor has a say in it."""
        picking = self.picking()
        return picking[0].item(picking[1]).words if picking else None

    def enter_hint(self, turn: Turn) -> str:
        return (self.enter_words() or turn.default.split())[0]


class ActivateScreen(PlatoonScreen):
    rule = (
        "The defender starts, and the sides then alternate, one platoon at a time. As a platoon activates, each unit "
        "within command range of its leader is a member. With any OOC on either, only one in the leader's zone is. "
        "A non-member has no use of fate points or consequences, and may only move one zone, fire back, unjam itself "
        "or take cover." + READING
    )

    @cached_property
    def platoons(self) -> list[Platoon]:
        return activation.up_next(self.fight)

    @property
    def chosen(self) -> Platoon:
        return next(
            (each for each in self.platoons if self.unit and self.unit.platoon == each.letter), self.platoons[0]
        )

    def title(self) -> str:
        return self.turn.label if self.turn else COMPEL if self.fight.state.compel else "Nobody is in the field"

    def enter_words(self) -> list[str] | None:
        return ["activate", self.chosen.letter] if self.turn else None

    def enter_hint(self, turn: Turn) -> str:
        return f"activate {self.chosen.letter}"

    def lines(self, cursor: Cursor, width: int, height: int) -> list[Line]:
        if not self.turn:
            return []
        fight, unit = self.fight, self.unit
        top = [[(f" {unit.token} {unit.name}  ", "title"), *describe.situation(fight, unit)]] if unit else []
        lines = []
        for place in window(len(self.platoons), self.platoons.index(self.chosen), height - len(top)):
            platoon = self.platoons[place]
            units = fight.units_of(platoon.letter)
            strays = [each for each in units if out_of_command(fight, each)]
            line: Line = [(f"{platoon.title}  ", "title")]
            counts = [counted(len(units), "unit"), counted(platoon.fate, "fate point")]
            facts = text(", ".join([*counts, *(each.aspect for each in platoon.consequences)]))
            if strays:
                # The names give way, since the list of forces marks the strays too.
                room = width - 5 - width_of(line + facts)
                line += text(f"{squeezed(f'out of command: {names(strays)}', room)}  ", "bad")
            lines.append(
                pointed(line + facts, width, platoon is self.chosen, picking_ship(units[0].id) if units else None)
            )
        # The frame shows only this turn's news, and the last action of a turn is over as soon as it is ordered.
        ended = [each for each in news(fight.entries) if each.round < fight.round]
        last = tail(ended, width, min(2, height - len(top) - len(lines) - 1))
        gap: list[Line] = [[]] if len(top) + len(lines) + len(last) + 2 < height else []
        return [*top, *gap, *lines, *gap, self._stakes(), *last][:height]

    def _stakes(self) -> Line:
        fight, state = self.fight, self.fight.state
        last = fight.round == state.last_turn
        facts = [
            state.last_turn and ("This is the last turn" if last else f"Turn {state.last_turn} is the last"),
            state.objective and f"objective: {state.objective}",
            state.scene_aspects and f"scene: {', '.join(state.scene_aspects)}",
        ]
        return text(" " + " · ".join(str(fact) for fact in facts if fact), "warn" if last else "dim")


class ActScreen(PlatoonScreen):
    rule = (
        "Each unit of the platoon takes one action, in any order, and its leader may also rally. The list gives each "
        "action's best target and the exact chance of getting what is ordered, or else why it is not legal. An "
        "action's key lists all its targets. Enter takes the action that is marked.\n\nA target must be SPOTTED, and "
        "in sight unless the fire is indirect. Direct Fire loses one for each zone past 1, and Indirect Fire for each "
        "past 2. Artillery ignores range, and needs a spotter. A skill that has defended this turn cannot act."
        + READING
    )

    def __init__(self, fight: Fight, cursor: Cursor) -> None:
        super().__init__(fight, cursor)
        self._offers: dict[tuple[str, str], LegalWays] = {}
        self._menus: dict[tuple[str, str], Menu] = {}
        self._advice: dict[str, list[str]] = {}

    @cached_property
    def waiting(self) -> list[Unit]:
        return activation.to_act(self.fight) if self.turn else []

    @property
    def actor(self) -> Unit:
        """The unit that is picked, if it has yet to act, and otherwise the first that has."""
        return next((unit for unit in self.waiting if unit.id == self.cursor.ship), self.waiting[0])

    def offer(self, heading: str) -> LegalWays:
        key = self.actor.id, heading
        if key not in self._offers:
            self._offers[key] = offer(self.fight, self.actor, heading)
        return self._offers[key]

    def menu(self, heading: str) -> Menu:
        key = self.actor.id, heading
        if key not in self._menus:
            self._menus[key] = ways_menu(self.offer(heading).ways)
        return self._menus[key]

    @property
    def advice(self) -> list[str]:
        if self.actor.id not in self._advice:
            self._advice[self.actor.id] = advised(self.fight, self.actor)
        return self._advice[self.actor.id]

    def best(self, heading: str) -> UnitAction:
        ways = self.offer(heading).ways
        return next((way for way in ways if way.words == self.advice), None) or max(ways, key=lambda way: way.chance)

    def picking(self) -> tuple[Menu, Draft] | None:
        draft = self.cursor.draft
        if draft and self.turn and draft.unit == self.actor.id and self.offer(draft.heading).ways:
            return self.menu(draft.heading), draft
        return None

    def enter_words(self) -> list[str] | None:
        return super().enter_words() or (self.advice if self.turn else None)

    def title(self) -> str:
        if not self.turn:
            return COMPEL
        actor = self.actor
        if picking := self.picking():
            menu, draft = picking
            return f"{actor.token} {actor.name}: {draft.heading}, {draft.row % len(menu.rows) + 1} of {len(menu.rows)}"
        then = f", then {len(self.waiting) - 1} more" if len(self.waiting) > 1 else ""
        return f"{actor.token} {actor.name} to {'rally or pass' if actor.acted else 'act'}{then}"

    def lines(self, cursor: Cursor, width: int, height: int) -> list[Line]:
        if not self.turn or height < 1:
            return []
        if picking := self.picking():
            return picking[0].lines(picking[1], width, height)
        unit, headings = self.unit or self.actor, list(LETTERS)
        name = [] if unit.id == self.actor.id else text(f"{unit.token} {unit.name}  ", "title")
        top = [[(" ", ""), *name, *describe.situation(self.fight, unit)]]
        if self.advice[0] == "adopt":
            top = [pointed(text(f"adopt {self.fight.ships[self.advice[2]].name}, which costs no action"), width, True)]
        if height > len(headings):
            return [*top, *(self._entry(heading, min(width, 64)) for heading in headings)]
        half = len(headings) // 2
        pairs = zip(headings[:half], headings[half:], strict=True)
        rows = [[*self._entry(left, width // 2), *self._entry(right, width // 2)] for left, right in pairs]
        return [*top, *rows] if height > half else rows[:height]

    def _entry(self, heading: str, width: int) -> Line:
        ways, reason = self.offer(heading)
        key = key_for(heading, LETTERS[heading])
        if not ways:
            return fit(
                [("  ", ""), *columns([text(key, "dim"), text(heading, "dim")], [len(key), 9]), (reason, "dim")], width
            )
        best = self.best(heading)
        marked = best.words == self.advice
        label = columns(
            [clickable(text(key, "key"), pressing_in_fight(key.replace("Space", " "))), text(heading, "title")],
            [len(key), 9],
        )
        chance = [] if heading == Pass.heading else [(" ", ""), *odds(best)]
        line = spread([(" ▸" if marked else "  ", "key"), *label, (best.aim, "")], [*chance, (" ", "")], width)
        return tinted(line, "cursor") if marked else line
