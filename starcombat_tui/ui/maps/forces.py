"""The column beside the map: the platoons and their units, the battery cards and the re-arm track."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from starcombat_tui.rules.platoon.battlefield import Battlefield, Piece
from starcombat_tui.rules.platoon.state import LAUNCH, SEVERITIES, Platoon
from starcombat_tui.ui.kit.clicks import clickable
from starcombat_tui.ui.kit.lines import (
    MAIN_WIDTH,
    Line,
    columns,
    fit,
    joined,
    spread,
    squeezed,
    text,
    tinted,
    width_of,
    window,
    wrap,
)
from starcombat_tui.ui.maps.zone_board import LEGEND, SIGHT_LEGEND, Board, Look, flowed, token, tokens
from starcombat_tui.ui.maps.zone_grid import Grid

_SIDE_WIDTH, _WIDEST_SIDE = 28, 38
_LEGEND_LINES, _SHORT_LEGEND_LINES, _SHORTEST_NAME = 4, 2, 5
_TOKEN = re.compile("([a-z]{1,2}[0-9]+)")
_MARKS = {
    re.compile("(Ar|Ca|Si|Mo)−?[0-9]+"): "defence",
    re.compile("(!)"): "non-member",
    re.compile("(−[124])⁺?(?: .*)?"): "consequence",
    re.compile("(S)[1-4]"): "SPOTTED",
    re.compile("(O)[1-4]"): "OOC",
    re.compile("[0-9]+(fp)"): "fate points",
    re.compile("([□■])"): "morale",
    re.compile("(✓)"): "acted",
    _TOKEN: "hidden",
}


def flags(piece: Piece) -> Line:
    if piece.status:
        return text(piece.status, "dim")
    pieces = [
        text(f"S{piece.spotted}", "warn") if piece.spotted else [],
        text(f"O{piece.ooc}", "gm") if piece.ooc else [],
        *(text(f"{skill[:2]}{total}".replace("-", "−"), "dim") for skill, total in piece.defences),
        text("!", "bad") if not piece.member else [],
    ]
    return joined(pieces, " ")


def _unit_lines(pieces: Sequence[Piece], look: Look, width: int) -> dict[str, Line]:
    marks = max((width_of([token(piece, look)]) for piece in pieces), default=0)
    boxes = max((len(piece.morale) for piece in pieces if not piece.status), default=0)
    longest = max((width_of(text(piece.name)) for piece in pieces), default=0)
    counters = min(len("S1 Ar2"), max((width_of(flags(piece)) for piece in pieces if not piece.status), default=0))
    usual = max(_SHORTEST_NAME, min(longest, width - marks - boxes - counters - 4))
    lines = {}
    for piece in pieces:
        # A unit with many counters leaves the columns, so that the others need not give up their names.
        spare = width - marks - width_of(flags(piece)) - 4
        row = 0 if piece.status else boxes if usual + boxes <= spare else len(piece.morale)
        names = max(_SHORTEST_NAME, min(usual, spare - row + (not row)))
        name = text(squeezed(piece.name, names), "dim" if piece.status else "player" if piece.ours else "")
        morale = [(box, "bad" if box == "■" else "dim") for box in piece.morale]
        mark = text(piece.token.lower(), "dim") if piece.status else [token(piece, look)]
        line = columns([mark, name, morale], [marks, names, row]) + flags(piece)
        chosen = piece.id == look.unit
        lead = ("▸", "key") if chosen else ("✓" if piece.acted and not piece.status else " ", "good")
        line = tinted(fit([lead, *line], width), "cursor") if chosen else [lead, *line]
        lines[piece.id] = clickable(line, look.picking(piece.id)) if look.picking else line
    return lines


def _platoon_line(scene: Battlefield, platoon: Platoon, activated: str | None, width: int) -> Line:
    cuts = " ".join(sorted(f"−{SEVERITIES[each.severity]}{'⁺' * each.free_tag}" for each in platoon.consequences))
    facts = [
        text(cuts, "bad") if cuts else [],
        text(f"{platoon.spin} spin", "good") if platoon.spin else [],
        text(f"{platoon.fate}fp"),
        text("NOW", "now") if platoon.letter == activated else text("ACTED", "dim") if platoon.acted else [],
    ]
    role = "player bold" if platoon.side in scene.our_sides else "warn bold"
    return spread(text(f"{platoon.title} ", role), joined(facts, " "), width)


def _off_map(scene: Battlefield, look: Look, width: int) -> list[Line]:
    fighting = [piece for piece in scene.pieces if not piece.status]
    lines: list[Line] = []
    for card in scene.cards:
        line = text(f"Battery {card[0].platoon} ", "dim")
        for zone in card:
            role = "key" if zone.name in (look.aimed, look.here) else "dim"
            there = tokens(
                [piece for piece in fighting if piece.zone == zone.name], look, (width - 10) // len(card) - 2
            )
            line += [("[", role), *(there[0] if there else text("  ")), ("]", role)]
        lines.append(line)
    aircraft = [piece for piece in fighting if piece.aircraft and (piece.ours or piece.platoon)]
    waiting = [piece for piece in aircraft if not piece.zone]
    for box in sorted({piece.track for piece in waiting}, reverse=True) or [-1] * bool(aircraft):
        track = [("■", "accent") if each == box else ("□", "dim") for each in range(LAUNCH + 1)]
        there = tokens([piece for piece in waiting if piece.track == box], look, width - 22)
        lines.append([("RE-ARM ", "dim"), *track, (" LAUNCH! ", "dim"), *(there[0] if there else [])])
    return lines


def _short_legend(listed: Sequence[Line], width: int) -> list[Line]:
    """Of the marks that the list has just now, the least obvious first."""
    # A dim token is that of a unit that is out of the fight, and not of one that is hidden.
    shown = {words for line in listed for words, role in line if not ("dim" in role and _TOKEN.fullmatch(words))}
    found = (next(filter(None, map(pattern.fullmatch, sorted(shown))), None) for pattern in _MARKS)
    pairs = [(mark[1], means) for mark, means in zip(found, _MARKS.values(), strict=True) if mark]
    rows: list[Line] = []
    for mark, means in pairs:
        entry: Line = [(mark, ""), (f" {means}", "dim")]
        if row := next((row for row in rows if width_of(row + entry) + 2 <= width), None):
            row += [("  ", ""), *entry]
        else:
            rows.append(entry)
    return rows


def _with_legend(
    roll: Callable[[int], list[Line]], least: int, width: int, height: int
) -> tuple[list[Line], list[Line]]:
    """The list, and a legend that takes its room from the platoons that are not picked.

    `least` is the room that the list must keep. With 0, it keeps all that it can use.
    """
    if not least or height <= _SHORT_LEGEND_LINES:
        listed = roll(height)
        return listed, _short_legend(listed, width)[: height - len(listed)]
    for rows in range(1, _SHORT_LEGEND_LINES + 1):
        listed = roll(height - rows)
        legend = _short_legend(listed, width)
        if len(legend) <= rows or height - rows <= least:
            break
    return listed, legend[: height - len(listed)]


def _roll(scene: Battlefield, look: Look, activated: str | None, width: int, height: int) -> list[Line]:
    """The platoons that matter most just now show their units, and the others do while there is room."""
    heads = {platoon.letter: _platoon_line(scene, platoon, activated, width) for platoon in scene.platoons}
    if any(not piece.platoon for piece in scene.pieces):
        heads[""] = text("Enemies spotted", "warn bold")
    units = {letter: [piece for piece in scene.pieces if piece.platoon == letter] for letter in heads}
    picked = [piece.platoon for piece in scene.pieces if piece.id == look.unit]
    aimed = [piece.platoon for piece in scene.pieces if piece.id in look.targets]
    room, opened = height - len(heads), []
    for letter in dict.fromkeys([*picked, *aimed, *filter(heads.__contains__, [activated or "", ""]), *heads]):
        if letter in picked or len(units[letter]) <= room:
            opened.append(letter)
            room -= len(units[letter])
    shown = _unit_lines([piece for letter in opened for piece in units[letter]], look, width)
    lines, at = [], 0
    for letter, head in heads.items():
        lines.append(head)
        for piece in units[letter] if letter in opened else ():
            at = len(lines) if piece.id == look.unit else at
            lines.append(shown[piece.id])
    return [lines[place] for place in window(len(lines), at, height)]


def draw(scene: Battlefield, look: Look, width: int, height: int, activated: str | None = None) -> list[Line]:
    """The map, with the forces beside it."""
    grid, room = Grid(scene.map), width - min(_WIDEST_SIDE, _SIDE_WIDTH + max(0, width - MAIN_WIDTH)) - 1
    board = Board(scene, look, room, height - _LEGEND_LINES * (height >= 15), grid)
    side = min(_WIDEST_SIDE, width - board.width - 2)
    left, notes = board.lines()[:height], board.notes()
    legend = LEGEND | (SIGHT_LEGEND if look.unit else {})
    below = [line for note in [" · ".join(notes)] if note for line in wrap(note, board.width, "accent")]
    right = _off_map(scene, look, side)
    if len(left) + len(below) > height:
        right, below = right + [text(note, "accent") for note in notes], []
    explained = flowed([[(mark, ""), (f" {means}", "dim")] for mark, means in legend.items()], board.width, "  ")
    is_explained = len(left) + len(below) + len(explained) <= height
    left += below + (explained if is_explained else [])
    right = right[: height // 2]
    roll, room = partial(_roll, scene, look, activated, side), height - len(right)
    picked = [piece.platoon for piece in scene.pieces if piece.id == look.unit]
    # On the display no unit can be picked, so one that gave way to the legend could not be seen at all.
    least = len(scene.platoons) + sum(piece.platoon in picked for piece in scene.pieces) if picked else 0
    if is_explained or height - len(left) >= _SHORT_LEGEND_LINES:
        listed, key = roll(room), list[Line]()
        left += [] if is_explained else _short_legend(listed, board.width)
    else:
        listed, key = _with_legend(roll, least, side, room)
    right = [*listed, *([[]] if len(listed) + len(key) < room else []), *right, *key]
    rows = range(min(height, max(len(left), len(right))))
    return [
        [*fit(left[n] if n < len(left) else [], board.width + 1), *(right[n] if n < len(right) else [])] for n in rows
    ]
