"""Whose each list of a table is."""

from itertools import groupby

from starcombat_tui.dice.lists import Die
from starcombat_tui.library.list_layouts.columns import Column
from starcombat_tui.library.list_layouts.grouping import Cuts, by_place, cut, even_cuts
from starcombat_tui.library.list_layouts.headings import Heading, run_together
from starcombat_tui.library.list_layouts.lines import CELL, Cell, Unreadable
from starcombat_tui.words import folded, quoted


def one_players(dice: list[Die]) -> bool:
    """No die comes back after the other."""
    return len(list(groupby(dice))) == len(set(dice))


def owners(headings: list[Heading], groups: list[list[Column]], names: list[Cell], runs_on: bool) -> list[str]:
    """A name for each heading. `runs_on` says that the rows are numbered on from one column to the next."""
    dice, line = [heading.die for heading in headings], headings[0].cell.line
    own = {heading.name for heading in headings}
    if len(own) > 1:
        return _named_in_headings(headings)
    # The same word in every heading may be no name, as in "D6 throws".
    if (word := own.pop()) and not (names and word.islower()):
        names = [headings[0].cell._replace(text=word)]
    cells = [heading.cell for heading in headings]
    # With single spaces, "Blue Red" over "D6 D6" may be two names.
    crowded = len(set(dice)) < len(dice) and cells[1].start - cells[0].end == 1 and cells[1].start % CELL > 0
    one_player = one_players(dice) and not (crowded and len(names) == 1 and " " in names[0].text and not word)
    if len(names) == 1 and not (one_player or runs_on):
        names = run_together(names[0], dice.count(dice[0]))
    if len(names) <= 1:
        if not (one_player or runs_on):
            advice = "Put each player's name above their lists, with two spaces or more between the names."
            raise Unreadable(line, f"These lists could be one player's or several players'. {advice}")
        return [names[0].text if names else ""] * len(headings)
    if len(set(dice)) == len(dice) == 2 or (len(dice) == 1 and len(groups[0]) % len(names)):
        # These can only be one player's, whatever gaps the name or the title has.
        return [" ".join(dict.fromkeys(name.text for name in names))] * len(dice)
    if len(names) == len(headings):
        return [name.text for name in names]
    if len({folded(name.text) for name in names}) < len(names):
        raise Unreadable(names[0].line, "Two players have the same name. Give each their own.")
    cuts = _shared(dice, groups, names) if len(names) < len(headings) else None
    if cuts is None:
        advice = "Put a name and a heading over each list."
        raise Unreadable(names[0].line, f"It is not clear which list is {quoted(names[-1].text)}'s. {advice}")
    return [name.text for name, theirs in zip(names, cut(dice, cuts), strict=True) for _ in theirs]


def _named_in_headings(headings: list[Heading]) -> list[str]:
    """In "Blue D6, 2D6, Red D6, 2D6", a name holds until the next."""
    found: list[str] = []
    for heading in headings:
        if not (heading.name or found):
            raise Unreadable(heading.cell.line, "Some of these headings name a player, and the first does not.")
        found.append(heading.name or found[-1])
    return found


def _shared(dice: list[Die], groups: list[list[Column]], names: list[Cell]) -> Cuts | None:
    even = even_cuts(len(dice), len(names))
    alike = even and len({tuple(each) for each in cut(dice, even)}) == 1
    if alike and len(set(dice)) > 1:
        return even
    forward, backward = _before_each_repeat(dice), [len(dice) - at for at in reversed(_before_each_repeat(dice[::-1]))]
    if forward == backward and len(forward) + 1 == len(names):
        return forward
    placing = by_place([Cell("", group[0].start, group[-1].end, 0) for group in groups], names)
    return placing.cuts if placing else even if alike else None


def _before_each_repeat(dice: list[Die]) -> Cuts:
    cuts = [0]
    for place, die in enumerate(dice):
        if die in dice[cuts[-1] : place]:
            cuts.append(place)
    return cuts[1:]
