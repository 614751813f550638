"""The working copy of a platoon fight."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, Self, get_args

from starcombat_tui.engine.log import Echo, Tone
from starcombat_tui.engine.play import Moment
from starcombat_tui.engine.subject import Subject
from starcombat_tui.engine.wording import Wording
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.rules.platoon.sheet import UnitSheet
from starcombat_tui.rules.platoon.state import MOST_COUNTERS, Platoon, Stage, State, Unit
from starcombat_tui.rules.platoon.zones import CardZone, ZoneMap, on_card
from starcombat_tui.rules.roster.battle import Battle
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.words import folded, listed, quoted


class Fight(Battle[State, Unit]):
    sheet_form = UnitSheet
    wording = Wording(
        "unit",
        "turn",
        crewed=False,
        tag="label",
        statuses="surrendered|withdrawn|escaped|hidden|fighting",
        amounts="a number (+2, -1)",
    )

    def __init__(self, state: State) -> None:
        if state.players_sides is None:
            state = replace(state, players_sides=sides_with_a_player(state.units))
        super().__init__(state, state.units)
        self.platoons = {platoon.letter: platoon for platoon in state.platoons}
        self.unattended = False
        """In a forecast, the players' platoons spend as freely as the GM's."""

    def freeze(self) -> State:
        units, platoons = tuple(self.ships.values()), tuple(self.platoons.values())
        return replace(self.state, table=self.common_state(), units=units, platoons=platoons)

    @staticmethod
    def fresh(sheet: UnitSheet, side: str, player: bool) -> Unit:
        return Unit(name=sheet.name, side=side, player=player, sheet=sheet)

    @property
    def moment(self) -> Moment:
        state = self.state
        stage = get_args(Stage).index(state.attempt.stage) if state.attempt else len(get_args(Stage))
        return self.round, len(state.activations), state.activated is None, state.attempts, stage

    @property
    def unresolved(self) -> bool:
        return self.state.attempt is not None

    @property
    def map(self) -> ZoneMap:
        return self.state.map

    def change_state(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def drop_attempt(self) -> None:
        """The action is over, or cannot go on."""
        self.change_state(attempt=None)
        self.phase = "act"
        self.judge()

    def change(self, unit: Unit, **changes: Any) -> Unit:
        """Of the unit as it is now, which may be later than the copy at hand."""
        return self.put(replace(self.ships[unit.id], **changes))

    def change_platoon(self, letter: str, **changes: Any) -> None:
        self.platoons[letter] = replace(self.platoons[letter], **changes)

    def add_fate(self, letter: str, points: int) -> None:
        self.change_platoon(letter, fate=max(0, self.platoons[letter].fate + points))

    def add_spotted(self, unit: Unit, more: int) -> None:
        """An aircraft's SPOTTED depends only on where it is."""
        if not unit.aircraft:
            self.change(unit, spotted=bounded(self.ships[unit.id].spotted + more))

    def add_ooc(self, unit: Unit, more: int) -> None:
        self.change(unit, ooc=bounded(self.ships[unit.id].ooc + more))

    # Who is who

    def _lookup(self, word: str, *, ships_first: bool) -> Subject:
        """A unit may also be named by its token, and a platoon's units by its name or its letter."""
        if word in self.ships and self.ships[word].active:
            return Subject((word,), None, self.ships[word].name)
        try:
            return super()._lookup(word, ships_first=ships_first)
        except Refusal:
            wanted = folded(word)
            letters = [
                each.letter for each in self.platoons.values() if wanted in map(folded, (each.letter, each.name))
            ]
            units = [unit for unit in self.roster if unit.token.lower() == wanted or [unit.platoon] == letters]
            if not units:
                raise
            return Subject(tuple(unit.id for unit in units), None, names(units))

    def find_platoon(self, word: str) -> Platoon:
        """By its letter, its name, or one of its units."""
        platoons = self.platoons.values()
        found = [each for each in platoons if each.letter == word.upper()]
        found = found or [each for each in platoons if folded(each.name) == folded(word)]
        found = found or [self.platoons[letter] for letter in dict.fromkeys(unit.platoon for unit in self.find(word))]
        if len(found) > 1:
            raise Refusal(f"{quoted(word)} could be platoon {listed((each.letter for each in found), 'or')}.")
        return found[0]

    def platoon_of(self, unit: Unit) -> Platoon:
        return self.platoons[unit.platoon]

    def units_of(self, letter: str) -> list[Unit]:
        """Those that are fighting, the leader first."""
        units = [unit for unit in self.ships.values() if unit.platoon == letter and unit.active]
        return sorted(units, key=lambda unit: not unit.sheet.leader)

    @property
    def in_order(self) -> list[Unit]:
        """The roster, by token."""
        return sorted(self.roster, key=lambda unit: (len(unit.platoon), unit.platoon, unit.number))

    def leader_of(self, unit: Unit) -> Unit | None:
        for other in self.ships.values():
            if other.platoon == unit.platoon and other.sheet.leader and other.active and not other.aircraft:
                return other
        return None

    def leads(self, unit: Unit) -> bool:
        return unit.sheet.leader and (leader := self.leader_of(unit)) is not None and leader.id == unit.id

    @property
    def fielded(self) -> list[Unit]:
        """On the map or on a card."""
        return [unit for unit in self.ships.values() if unit.zone and unit.active]

    def enemies_of(self, unit: Unit) -> list[Unit]:
        return [other for other in self.fielded if other.side != unit.side and self.opposed(unit, other)]

    def friendly(self, side: str, other: str) -> bool:
        return side == other or (side, other) in self.state.allies or (other, side) in self.state.allies

    # Where things are

    def card_zones(self, letter: str) -> list[str]:
        return [CardZone(letter, number + 1).name for number in range(self.platoons[letter].card)]

    @property
    def batteries(self) -> list[str]:
        """The platoons whose cards are in use."""
        used = {card.platoon for unit in self.roster if unit.in_fight and (card := on_card(unit.zone))}
        return [letter for letter in self.platoons if letter in used]

    @property
    def zones(self) -> list[str]:
        return [*self.map.named, *(zone for letter in self.batteries for zone in self.card_zones(letter))]

    def find_zone(self, word: str, unit: Unit | None = None) -> str:
        """For a unit, `card` and `card 2` are zones of its own platoon's card."""
        if word in self.map.named:
            return word
        own = self.card_zones(unit.platoon) if unit else []
        short = {f"card {number}": zone for number, zone in enumerate(own, 1)} | ({"card": own[0]} if own else {})
        return short.get(folded(word)) or pick(word, dict.fromkeys([*self.zones, *own]), "a zone")

    def borders(self, zone: str) -> dict[str, int]:
        """Its neighbours, with the pass values as interdiction has left them."""
        if card := on_card(zone):
            row = self.card_zones(card.platoon)
            return {other: 0 for number, other in enumerate(row, 1) if abs(number - card.number) == 1}
        laid = self.state.interdictions
        return {
            other: value + sum(each.value for each in laid if each.zone in (zone, other))
            for other, value in self.map.borders[zone].items()
        }

    # What the players know

    def with_players(self, side: str) -> bool:
        return any(self.friendly(side, theirs) for theirs in self.state.players_sides or ())

    def review_players_sides(self) -> None:
        """A side becomes the players' once they run all of it, and stays so while they run any of it."""
        mixed = {unit.side for unit in self.roster if not (unit.player or unit.unseen)}
        before = self.state.players_sides or ()
        sides = tuple(side for side in sides_with_a_player(self.ships.values()) if side in before or side not in mixed)
        if sides != before:
            self.change_state(players_sides=sides)

    def known(self, ship: Unit) -> bool:
        unit = self.ships[ship.id]
        return not unit.unseen and (unit.player or unit.spotted > 0 or self.with_players(unit.side))

    def camp(self, side: str) -> tuple[str, ...]:
        """It and its allies."""
        return tuple(dict.fromkeys([side, *(each for pair in self.state.allies if side in pair for each in pair)]))

    def aware_of(self, unit: Unit) -> tuple[str, ...]:
        """The sides that may hear of it now, whoever runs them."""
        unit = self.ships[unit.id]
        if unit.unseen or not unit.spotted:
            return () if unit.unseen else self.camp(unit.side)
        return tuple(dict.fromkeys(platoon.side for platoon in self.platoons.values()))

    def hearers_of(self, ship: str) -> tuple[str, ...]:
        return () if self.ships[ship].unseen else (self.ships[ship].side,)

    def tell_sides(self, sides: Iterable[str], text: str, tone: Tone, *, secret: bool, figures: str = "") -> None:
        """For those sides' own views. `secret` is for the view that all the players share."""
        if not self.quiet:
            self.log(text, tone, figures=figures, secret=secret)
            self.entries[-1] = replace(self.entries[-1], heard_by=tuple(sides))

    def hint(self, text: str, tone: Tone, sides: Sequence[str], *, logged: bool, secret: bool = False) -> None:
        """Tell the little that they can know to sides that missed the last line. Only if `logged` is it a line too."""
        if logged:
            self.tell_sides(sides, text, tone, secret=secret)
        elif sides and self.entries:
            last, echo = self.entries[-1], Echo(sides=tuple(sides), text=text, tone=tone)
            self.entries[-1] = replace(last, echoes=(*last.echoes, echo))

    def tell(self, about: Iterable[Unit], text: str, tone: Tone = "plain", figures: str = "") -> None:
        if self.quiet:
            return
        units = [self.ships[unit.id] for unit in about]
        if circles := [self.aware_of(unit) for unit in units if unit.unseen or not unit.spotted]:
            sides = (side for side in circles[0] if all(side in circle for circle in circles))
            self.tell_sides(sides, text, tone, secret=not all(map(self.known, units)), figures=figures)
        else:
            self.log(text, tone, figures=figures)

    def tell_crews(self, ships: Sequence[Unit], text: str, tone: Tone = "plain", figures: str = "") -> None:
        hearers = {self.hearers_of(unit.id) for unit in ships}
        secret = any(self.is_secret(unit.id) for unit in ships)
        self.tell_sides(hearers.pop() if len(hearers) == 1 else (), text, tone, secret=secret, figures=figures)

    def tell_camp(self, side: str, text: str, tone: Tone = "plain") -> None:
        self.tell_sides(self.camp(side), text, tone, secret=not self.with_players(side))

    def tell_platoon(self, letter: str, text: str, tone: Tone = "plain") -> None:
        """An enemy platoon's own affairs would give away units that nobody has spotted."""
        if any(unit.platoon == letter and not unit.unseen for unit in self.ships.values()):
            self.tell_camp(self.platoons[letter].side, text, tone)
        else:
            self.log(text, tone, secret=True)

    def seen_by(self, side: str) -> Self:
        """A side is commanded whole, whoever runs its units."""
        seen = copy(self)
        seen.ships = {key: replace(unit, player=unit.side == side) for key, unit in self.ships.items()}
        seen.change_state(players_sides=(side,))
        return seen

    # The end

    @property
    def holders(self) -> list[str]:
        """The sides that win when time is up: those alone on the objective, or else the defender."""
        if not self.state.objective:
            return []
        there = [unit for unit in self.fielded if unit.zone == self.state.objective and not unit.aircraft]
        sides = list(dict.fromkeys(unit.side for unit in there if unit.side not in self.state.neutral))
        contested = any(self.at_war(side, other) for side in sides for other in sides)
        return sides if sides and not contested else [self.state.defender]

    def winners(self, *, seen_only: bool = False) -> list[str]:
        timed_out = self.state.timed_out == self.round and not self.decided
        return self.holders if timed_out else super().winners(seen_only=seen_only)


def sides_with_a_player(units: Iterable[Unit]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(unit.side for unit in units if unit.player))


def sentence(words: str) -> str:
    """LAUNCH! needs no full stop."""
    return words if words.endswith("!") else f"{words}."


def bounded(counters: int) -> int:
    return max(0, min(MOST_COUNTERS, counters))
