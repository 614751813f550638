"""The working copy of a moderated game."""

from dataclasses import replace
from itertools import count

from starcombat_tui.engine.held_lists import HeldLists
from starcombat_tui.engine.log import Tone
from starcombat_tui.engine.play import Moment, Play
from starcombat_tui.engine.rolls import Part, Roll
from starcombat_tui.engine.subject import Subject
from starcombat_tui.engine.wording import Wording
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.rules.roster.enlisting import require_room
from starcombat_tui.rules.tournament import targets
from starcombat_tui.rules.tournament.state import DESTROYED, State, Unit
from starcombat_tui.rules.tournament.weapons import Weapon
from starcombat_tui.words import folded, quoted, slug


class Game(Play[State]):
    wording = Wording("unit", "turn", crewed=False)

    def __init__(self, state: State) -> None:
        super().__init__(state.table)
        self.state = state
        self.units = {unit.id: unit for unit in state.units}
        self.volley = list(state.volley)
        self.done = list(state.done)

    def freeze(self) -> State:
        units = tuple(self.units.values())
        return replace(
            self.state, table=self.common_state(), units=units, volley=tuple(self.volley), done=tuple(self.done)
        )

    @property
    def moment(self) -> Moment:
        return self.round, self.state.impulse

    @property
    def notes(self) -> str:
        return self.state.notes

    def subject(self, word: str) -> Subject:
        if folded(word) in map(folded, self.state.players):
            player = self.find_player(word)
            return Subject((player, *(each.id for each in self.units.values() if each.player == player)), None, player)
        unit = self.find(word, anywhere=True)
        return Subject((unit.id,), None, unit.name)

    def is_players(self, ship: str) -> bool:
        return True

    @property
    def sides(self) -> list[str]:
        return list(self.state.players)

    def is_secret(self, ship: str) -> bool:
        return False

    def lists_of(self, ship: str) -> HeldLists:
        return self.supplies[self.units[ship].player if ship in self.units else ship]

    def find_player(self, word: str) -> str:
        return pick(word, self.state.players, "a player in this game")

    def find(self, word: str, *, anywhere: bool = False) -> Unit:
        named = [unit for unit in self.units.values() if folded(word) == folded(unit.name)]
        unit = (
            named[0] if named and word not in self.units else self.units[pick(word, self.units, "a unit in this game")]
        )
        if not (unit.in_play or anywhere):
            raise Refusal(f"{unit.name} is {unit.status}. To bring it back: restore {unit.id}")
        return unit

    @property
    def roster(self) -> list[Unit]:
        """Player by player, in the order of rolling."""
        return sorted(self.units.values(), key=lambda unit: (self.state.players.index(unit.player), unit.order))

    def put(self, unit: Unit) -> Unit:
        targets.require_consistent(unit.really, unit.known)
        self.units[unit.id] = unit
        return unit

    def enlist(self, unit: Unit) -> Unit:
        """With its id, and with a name and a number if it has none."""
        require_room(len(self.units) + 1)
        taken = {folded(word) for each in self.units.values() for word in (each.id, each.name)}
        taken |= set(map(folded, self.state.players))
        names = (f"{targets.usual_name(unit.known)} {number}" for number in count(1))
        name = unit.name or next(each for each in names if folded(each) not in taken)
        for word in filter(None, (name, unit.id)):
            if folded(word) in taken:
                raise Refusal(f"{quoted(word)} is taken. Give each player and unit its own name.")
        stem = slug(name, "unit")
        ids = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        theirs = [each for each in self.units.values() if each.player == unit.player]
        unit = replace(
            unit,
            id=unit.id or next(each for each in ids if folded(each) not in taken),
            name=name,
            number=unit.number or 1 + max((each.number for each in theirs), default=0),
        )
        if twin := next((each for each in theirs if each.weapons and unit.weapons and each.order == unit.order), None):
            raise Refusal(f"{twin.name} has the same size class, BPV and number, so neither would roll first.")
        return self.put(unit)

    def take_out(self, unit: Unit, status: str) -> None:
        self.put(replace(unit, status=status))
        self.volley = [shot for shot in self.volley if unit.id not in (shot.unit, shot.target)]
        self.tell(f"{unit.name} is {status}.", "harm" if status == DESTROYED else "event")

    def shots_now(self, unit: Unit, weapon: Weapon) -> int:
        """A weapon's in this impulse, rolled or declared."""
        shots = [*self.volley, *(each.shot for each in self.done if each.shot)]
        return sum(shot.unit == unit.id and shot.weapon.order == weapon.order for shot in shots)

    def settle_doubts(self, *keys: str) -> None:
        self.state = replace(self.state, settled=tuple(dict.fromkeys((*self.state.settled, *keys))))

    def require_playing(self) -> None:
        if self.over:
            raise Refusal("The game is over. The command play-on carries it on.")

    def tell(self, text: str, tone: Tone = "event") -> None:
        """Log what both players hear of."""
        self._open_impulse()
        self.log(text, tone)

    def _open_impulse(self) -> None:
        # Most impulses have no dice, and need no heading.
        if self.first_time("heading"):
            self.log(f"Impulse {self.state.impulse}", "heading")

    def take(self, roller: str, kind: str, who: str, what: str, dice: int) -> Roll:
        """A roll of one die or two, from the list of a player or of a unit's player. `announce` then logs it."""
        self.require_playing()
        supply = self.lists_of(roller)
        die, numbers = supply.cost(dice)
        self.supplies[supply.holder], faces = supply.take(die, numbers)
        return Roll(
            key=f"{kind}/{self.next_serial()}",
            kind=kind,
            ship=roller,
            who=who,
            what=what,
            parts=(Part("dice", dice),),
            total=sum(faces),
            faces=faces,
            place=supply.next_place(die),
        )

    def announce(self, roll: Roll, result: str = "") -> None:
        self.tell(f"{roll.who}: {roll.what}" + (f": {result}" if result else ""))
        self.entries[-1] = replace(self.entries[-1], roll=roll)

    def go_to(self, impulse: int) -> None:
        self.state = replace(self.state, impulse=impulse)
        self.done = []
        self.new_segment()

    def next_turn(self) -> None:
        self.new_round()
        self.go_to(1)
        self.state = replace(self.state, fired=())
        self.log(f"Turn {self.round}", "heading")
