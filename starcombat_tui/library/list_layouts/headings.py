"""The headings of a table of numbers: which die each list is, and whose."""

import re
from typing import NamedTuple

from starcombat_tui.dice.lists import Die
from starcombat_tui.library.list_layouts.lines import CELL, Cell, Line

# "2 D6" is two dice only where it begins its cell. Elsewhere it may be "Player 2 D6".
_CELL_BEGINS = r'(?:^|(?<=[\t,;|"])|(?<=  ))'
_HOW_MANY = rf"(?:[12](?: ?[x×] ?)?|{_CELL_BEGINS}[12] )?"
LABEL = re.compile(rf"(?<![^\W_]){_HOW_MANY}d-?6(?:['’]?s)?(?![^\W_])|\b(?:one die|two dice)\b", re.I)
ROW_NUMBERS = re.compile(r"#|№|n[or]?\.?|(?:roll|row|num|number|index|line|place|pos|seq)\.? ?(?:#|no\.?)?", re.I)
_FILLER = re.compile(
    r"\b(?:rolls?|throws?|values?|lists?|results?|dice|die|numbers?|col|columns?)\b|\([^a-z()]{0,20}\)|['’]s\b", re.I
)
_PLAYER = re.compile(r" {0,8}(?:player|name|side) ?:\s*", re.I)
_TRIM = ' \t:=*#_-–—~,;|"“”'


class Heading(NamedTuple):
    die: Die
    cell: Cell
    name: str = ""
    """Where the heading itself says whose it is."""


def die_of(label: re.Match[str]) -> Die:
    return "2D6" if label[0].lower().startswith(("2", "two")) else "D6"


def headings_of(line: Line, separator: str) -> tuple[list[Heading], list[Cell]]:
    """The headings that name a die, and the cells that do not."""
    headings, others = [], []
    for phrase in line.phrases(separator):
        cells = _one_label_each(phrase)
        for cell in cells:
            if label := LABEL.search(cell.text):
                headings.append(Heading(die_of(label), cell, name_beside(cell.text, label)))
            else:
                others.append(cell)
    return headings, others


def _one_label_each(phrase: Cell) -> list[Cell]:
    labels = list(LABEL.finditer(phrase.text))
    if not labels or (len(labels) == 1 and phrase.start % CELL == 0 and phrase.end - phrase.start == CELL - 1):
        return [phrase]
    first = phrase.text[: labels[0].start()].strip()
    if ROW_NUMBERS.fullmatch(first) or not first:
        cuts = [label.start() for label in labels]
    else:
        cuts = [label.end() for label in labels[:-1]]
    spans = zip([0, *cuts], [*cuts, len(phrase.text)], strict=True)
    pieces = [(phrase.text[start:end], phrase.start + start) for start, end in spans]
    return [
        Cell(text.strip(), start + len(text) - len(text.lstrip()), start + len(text.rstrip()), phrase.line)
        for text, start in pieces
        if text.strip()
    ]


def name_beside(text: str, label: re.Match[str]) -> str:
    """What is left of "Blue's D6 rolls (1-50)"."""
    if text == label[0]:
        return ""
    before, after = (
        _FILLER.sub(" ", part).strip(f"{_TRIM}[]./") for part in (text[: label.start()], text[label.end() :])
    )
    if before.endswith("(") and after.startswith(")"):
        before, after = before[:-1], after[1:]
    parts = [part for part in (before, after) if any(map(str.isalpha, part))]
    name = tidied(re.sub(r"^(?:of|for)\b", "", " ".join(parts).strip(), flags=re.I))
    name = name[1:-1] if name.startswith("(") and name.endswith(")") else name
    return "" if name.lower() in ("", "x", "and") or re.fullmatch(r"[x×] ?\d+|\d+ ?[x×]", name) else name


def tidied(name: str) -> str:
    return " ".join(_PLAYER.sub("", name.strip(_TRIM), count=1).strip(_TRIM).split())


def declared_name(line: Line) -> str | None:
    """After "Player:", the whole line is one name, whatever it looks like."""
    found = _PLAYER.match(line.text)
    if found and len(_PLAYER.findall(line.text)) == 1 and line.text[found.end() :].strip(_TRIM):
        return " ".join(line.text[found.end() :].strip(" \t,;").split())
    return None


def names_of(line: Line, separator: str) -> list[Cell]:
    if name := declared_name(line):
        return [Cell(name, 0, len(line.text), line.number)]
    cells = line.phrases(separator if separator in line.text else "")
    if len(cells) == 1 and "\t" in line.text.strip():
        cells = line.phrases("\t")
    named = [cell._replace(text=tidied(cell.text)) for cell in cells]
    return [cell for cell in named if cell.text and cell.text.lower() not in ("v", "vs", "vs.", "player", "name")]


def run_together(cell: Cell, players: int) -> list[Cell]:
    """Names that have only one space between them, if it is plain where each ends."""
    for pattern in (r" (?:v|vs\.?|versus) ", r"(?<=\)) "):
        if len(names := re.split(pattern, cell.text, flags=re.I)) == players:
            return [cell._replace(text=name) for name in names]
    return [cell]
