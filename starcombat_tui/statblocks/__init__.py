"""Stat blocks as people paste them, read into ships and characters.

Text is stripped of markup (`plain`) and of its character blocks (`people`), cut at its labels (`labels`), sorted into
ships and weapons (`blocks`), and only then read for figures (`ship`). No step needs line breaks, since text from a PDF
may have none, or have them anywhere. JSON and YAML are sorted already (`trees`, `foundry`), and join at the last step.
"""

from bisect import bisect_left
from itertools import pairwise

from starcombat_tui.statblocks.blocks import find_blocks
from starcombat_tui.statblocks.crew_members import read_person
from starcombat_tui.statblocks.labels import fields
from starcombat_tui.statblocks.names import told_apart
from starcombat_tui.statblocks.paragraphs import with_ships_in_lines, with_weapons_in_lines
from starcombat_tui.statblocks.people import Person, without_people
from starcombat_tui.statblocks.plain import plain
from starcombat_tui.statblocks.reading import Reading, refused
from starcombat_tui.statblocks.ship import read_block
from starcombat_tui.statblocks.sorting import Block
from starcombat_tui.statblocks.trees import is_json, json_readings, read_tree

__all__ = ["Reading", "read_ships", "read_tree"]

LARGEST_PASTE = 1024 * 1024
MOST_PEOPLE = 20
_BESIDE = 600
"""With more characters of prose than this between them, a person is not a ship's crew."""
_PAST_A_CAPSULE = 1400


def read_ships(text: str, fallback_name: str = "", limit: int = LARGEST_PASTE) -> list[Reading]:
    """A reading for each block in the text, or one whose error says why there is none. It never raises."""
    if len(text) > limit:
        return [refused(f"This is past the limit of {limit // LARGEST_PASTE} MB of text.")]
    if is_json(text):
        return told_apart(json_readings(text, fallback_name))
    text, people = without_people(with_ships_in_lines(plain(text)))
    blocks = find_blocks(with_weapons_in_lines(fields(text)))
    starts = [0, *(_start_of(block, text) for block in blocks[1:]), len(text)]
    sources = [text[start:end].strip() for start, end in pairwise(starts)]
    alone = [person for person in people if not _joins_a_crew(person, people[0], blocks, starts)]
    readings = [
        read_block(block, fallback_name, source="\n".join([source, *(each.source for each in block.people)]))
        for block, source in zip(blocks, sources, strict=False)
    ]
    # The crew of a block that cannot be read are not lost with it.
    alone += [person for block, each in zip(blocks, readings, strict=True) if each.error for person in block.people]
    readings = told_apart(readings) + [read_person(person) for person in alone]
    return readings or [refused("No stat block was found. A ship needs at least Hull, and Space or Sublight Speed.")]


def _start_of(block: Block, text: str) -> int:
    """With its heading."""
    found = text.rfind(block.lead.strip(), max(0, block.start - len(block.lead) - 20), block.start)
    return block.start if found < 0 else found


def _joins_a_crew(person: Person, first: Person, blocks: list[Block], starts: list[int]) -> bool:
    """That of the ship beside them that names them. Else the one above, or below if the page puts its people first."""
    if not blocks:
        return False
    place = bisect_left(blocks, person.place, key=lambda block: block.start)
    above, below = blocks[max(0, place - 1) : place], blocks[place : place + 1]
    near = [each for each in above if person.place < _end_of_entry(each)]
    is_under_its_heading = bool(below) and starts[place] < person.place
    if is_under_its_heading or 0 <= blocks[0].start - first.place < _BESIDE:
        near = [each for each in below if each.start - person.place < _BESIDE] + near
    surname = person.name.lower().split()[-1:]
    names_them = [
        block
        for block in [*above, *below]
        if any(
            surname and surname[0] in each.value[:100].lower()
            for each in block.fields
            if each.key in ("crew", "crew skill")
        )
    ]
    ship = next(iter(names_them or near), None)
    if ship and len(ship.people) < MOST_PEOPLE:
        ship.people.append(person)
        return True
    return False


def _end_of_entry(block: Block) -> int:
    """How far its crew may stand."""
    figures = max(each.start for each in [*block.fields, *(block.weapons[-1].fields if block.weapons else ())])
    has_capsule = any(each.key == "capsule" for each in block.after[:1])
    return figures + (_PAST_A_CAPSULE if has_capsule else _BESIDE)
