"""Which weapons under a ship's block are on the ship: not another fit's, another ship's, or a launcher's rounds."""

import re
from dataclasses import replace

from starcombat_tui.statblocks.figures import CODE
from starcombat_tui.statblocks.labels import LabelledText
from starcombat_tui.statblocks.plain import flat
from starcombat_tui.statblocks.reading import Remarks, cited
from starcombat_tui.statblocks.sorting import Block, WeaponBlock
from starcombat_tui.statblocks.titles import entry_heading
from starcombat_tui.statblocks.vocabulary import HEADS
from starcombat_tui.words import listed

_FIRST_FIT = re.compile(r"\b(?:(?i:standard|stock|default|one)|[A1I])\b")
_UNARMED = re.compile(r"\W*(?:none|unarmed|aucune?|keine|ningun[oa])\W*(?:\n|$)", re.IGNORECASE)
_ROUND = re.compile(r"\b(?:torpedo|missile|rocket|bomb|mine|warhead|charge)e?s?$", re.IGNORECASE)


def mounted(block: Block, remarks: Remarks) -> list[WeaponBlock]:
    """The others go to the notes, with a warning."""
    weapons = _with_their_rounds(block.weapons, remarks)
    end, why = _end_of_its_own(block, weapons)
    own = weapons[:end]
    either = [each for each in own[1:] if each.fit.lower() == "or"]
    for others, reason in ((either, 'What comes after "or" is another fit'), (weapons[end:], why)):
        if others:
            named = listed([each.title[:60] or "a weapon" for each in others], most=4)
            remarks.warn("Weapons", f"{reason}: {named}. It is only in the notes.")
            remarks.note("Not mounted", "; ".join(f"{each.title} {as_text(each.fields)}" for each in others))
    return own[:1] + [each for each in own[1:] if each.fit.lower() != "or"]


def as_text(fields: list[LabelledText]) -> str:
    return " ".join(flat(f"{each.label}: {each.value}") for each in fields)


def _end_of_its_own(block: Block, weapons: list[WeaponBlock]) -> tuple[int, str]:
    """How many are its own, and why the rest are not."""
    said = next((each.value for each in block.fields if each.key == "weapons"), "")
    if _UNARMED.match(said):
        return 0, "The ship is unarmed, so what follows is another ship's or another fit"
    has_a_fit = False
    own = " ".join([block.lead[-200:], *(each.value[:100] for each in block.fields if each.key in HEADS)])
    for number, each in enumerate(weapons):
        if heading := entry_heading(each.above, own):
            return number, f"What comes after {cited(heading)} seems to be another ship's"
        if each.fit.lower() not in ("", "or"):
            # The weapons that every fit has may come before the first.
            if number and (has_a_fit or not _FIRST_FIT.search(each.fit)):
                return number, f"{cited(each.fit)} is another fit"
            has_a_fit = True
    return len(weapons), ""


def _with_their_rounds(weapons: list[WeaponBlock], remarks: Remarks) -> list[WeaponBlock]:
    """A launcher with no damage of its own takes the figures that it lacks from the first round listed under it."""
    kept: list[WeaponBlock] = []
    launcher, is_loaded = None, False
    for each in weapons:
        if launcher is None or "arc" in each.keys or not _ROUND.search(each.title.partition("(")[0].strip()):
            kept.append(each)
            has_damage = any(line.key == "damage" and CODE.search(line.value) for line in each.fields)
            launcher, is_loaded = (
                None if has_damage or not re.search("(?i)launch|tube|rack|bay", each.title) else each,
                False,
            )
            continue
        if not is_loaded:
            launcher.fields = [line for line in launcher.fields if line.key != "damage"]
            launcher.fields += [replace(line) for line in each.fields if line.key not in launcher.keys - {"damage"}]
            launcher.keys |= each.keys
            remarks.warn("Weapons", f"{cited(launcher.title)} fires its first round, {each.title[:60]}. See its notes.")
        launcher.fields.append(LabelledText("note", each.title, as_text(each.fields)))
        is_loaded = True
    return kept
