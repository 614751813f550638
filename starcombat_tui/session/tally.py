"""What the fights of a forecast have come to."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from typing import Any, Literal, NamedTuple, get_args

from starcombat_tui.engine.account import Ending, Fate

_FATES = {"escaped": "Players escape", "captured": "Players are captured"}
_VERDICTS, _RISKS = ("easy", "fair", "hard", "grim", "deadly"), (0.05, 0.15, 0.35, 0.6)


class Chance(NamedTuple):
    label: str
    fights: int
    kind: Literal["win", "undecided", "loss"]


@dataclass
class Tally:
    """Counts only, so the order in which the workers report makes no difference."""

    sides: list[str]
    has_players: bool
    ship_word: str = "ship"
    round_word: str = "round"
    expects_losses: bool = False
    fights: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    undecided: int = 0
    ships_lost: int = 0
    at_risk: int = 0
    fates: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)

    def add(self, ending: Ending) -> None:
        self.fights += 1
        self.wins.update(ending.winners)
        self.undecided += not ending.winners
        self.ships_lost += ending.players_lost_a_ship
        if self.expects_losses:
            self.at_risk += ending.players_fate in ("beaten", "captured")
        else:
            self.at_risk += ending.players_lost_a_ship or ending.players_fate == "captured"
        self.fates[ending.players_fate or ""] += 1
        self.lengths[ending.rounds] += 1

    @property
    def risk_in_words(self) -> str:
        return "are beaten" if self.expects_losses else f"lose a {self.ship_word} or are captured"

    def share(self, count: int) -> float:
        return count / self.fights if self.fights else 0.0

    def margin(self, count: int) -> float:
        """How far the truth may be, 19 times in 20. Wilson's interval, which is honest near 0% and 100%."""
        if not self.fights:
            return 1.0
        z2, share = 1.96**2 / self.fights, self.share(count)
        centre = (share + z2 / 2) / (1 + z2)
        return abs(centre - share) + sqrt(z2 * share * (1 - share) + z2 * z2 / 4) / (1 + z2)

    def chances(self) -> list[Chance]:
        rows = [Chance(f"Win for {side}", self.wins[side], "win") for side in self.sides]
        rows.append(Chance("Undecided", self.undecided, "undecided"))
        rows += [Chance(label, self.fates[fate], "loss") for fate, label in _FATES.items() if self.fates[fate]]
        return rows + [Chance(f"Players lose a {self.ship_word}", self.ships_lost, "loss")] * self.has_players

    @property
    def verdict(self) -> str | None:
        """By their risk. A fight that they mostly do not win is at least hard."""
        if not (self.has_players and self.fights):
            return None
        risk = self.share(self.at_risk)
        least = 0 if self.share(self.fates["won"]) >= 0.85 else 1 if self.share(self.fates["won"]) >= 0.5 else 2
        return _VERDICTS[max(least, bisect_right(_RISKS, risk))]

    def histogram(self, most_bars: int) -> list[tuple[str, int]]:
        """The fights' lengths in rounds, in as few equal bands as fit."""
        first, last = min(self.lengths, default=1), max(self.lengths, default=0)
        step = max(1, -((first - last - 1) // max(1, most_bars)))
        bands = [range(low, min(last, low + step - 1) + 1) for low in range(first, last + 1, step)]
        return [
            (f"{band[0]}–{band[-1]}" if len(band) > 1 else str(band[0]), sum(self.lengths[each] for each in band))
            for band in bands
        ]

    def as_json(self) -> dict[str, Any]:
        return {
            "fights": self.fights,
            "wins": {side: self.share(self.wins[side]) for side in self.sides},
            "undecided": self.share(self.undecided),
            "margins": {side: self.margin(self.wins[side]) for side in self.sides},
            "players_lose_a_ship": self.share(self.ships_lost),
            "players": {fate: self.share(self.fates[fate]) for fate in get_args(Fate)} if self.has_players else None,
            "verdict": self.verdict,
            "rounds": {str(length): self.share(self.lengths[length]) for length in sorted(self.lengths)},
        }
