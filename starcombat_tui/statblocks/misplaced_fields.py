"""Figures that are not where they belong: on another figure's line, in a note, or with no label."""

import re
from itertools import pairwise

from starcombat_tui.statblocks.figures import CODE
from starcombat_tui.statblocks.labels import LabelledText
from starcombat_tui.statblocks.languages import english
from starcombat_tui.statblocks.mounts import Title, says_ammo, says_linked
from starcombat_tui.statblocks.plain import flat
from starcombat_tui.statblocks.reading import Remarks, cited
from starcombat_tui.statblocks.sorting import Block, WeaponBlock
from starcombat_tui.statblocks.titles import split_prose
from starcombat_tui.statblocks.vocabulary import PROSE
from starcombat_tui.words import folded

_LONGEST = 300
_LOAD_LABEL = re.compile(r"(?:\w+ )?(?:capacity|load|missiles|torpedoes|rockets|bombs|shots|rounds|charges)", re.I)
_CARRIED = re.compile(r"ammo|ammunition|carrie[sd]|holds|magazine|payload|total", re.IGNORECASE)
_ONLY_A_LOAD = re.compile(r"[0-9]+ (?:[a-z]+ )?(?!rounds)[a-z]+s(?: each| per [a-z]+)?\.?", re.IGNORECASE)
_NOT_ROUNDS = re.compile(
    r"cann?on|gun|laser|blaster|turret|mount|barrel|launcher|tube|pair|set|bank|group|batter|emitter|projector|"
    r"arc|side|wing|crew|operator|degree|meter|unit|\bton|credit|minute|second|hour|round|turn|link|point",
    re.IGNORECASE,
)
_SHIELD_LABEL = re.compile(r"front|fore|forward|particle|ray|energy", re.IGNORECASE)
_CREWS_SKILL = re.compile(r"(?:piloting|gunnery|transports)[a-z ]{0,30} [0-9]{1,2}D", re.IGNORECASE)
_DAMAGE_LABEL = re.compile(r"damage|strength|power$", re.IGNORECASE)


def _own(each: LabelledText) -> str:
    """Without the page's prose after it, which may speak of any weapon."""
    return flat(split_prose(each.value[:_LONGEST])[0])


def linking(title: Title, block: WeaponBlock, remarks: Remarks) -> str:
    """The words that say whether its guns fire together."""
    if says_linked(title.asides) or re.search("link|separate", title.asides, re.IGNORECASE):
        return title.asides
    for each in block.fields:
        value = _own(each)
        if each.key == "linked":
            if not re.match(r"no\b", value, re.IGNORECASE):
                return f"{title.asides} fire-linked {re.sub('(?i)^yes', '', value)}".strip()
        elif folded(each.label) == "combined damage":
            return f"{title.asides} fire-linked".strip()
        elif clause := next((part for part in re.split(r"[().;]", value) if says_linked(part)), ""):
            # A second code is for another way to fire: "5D (6D linked)".
            if each.key == "damage" and CODE.search(clause) and len(CODE.findall(value)) > 1:
                continue
            if each.key in PROSE and (title.guns or 1) > 1:
                remarks.warn("Count", f"Its linking is taken from {cited(clause.strip())}.")
            return f"{title.asides} {clause.strip()}".strip()
    return title.asides


def stray_ammo(block: WeaponBlock) -> str | None:
    for each in block.fields:
        value = _own(each)
        if each.key == "other" and _LOAD_LABEL.fullmatch(each.label) and re.match("[0-9]++(?![dD/-])", value):
            return f"ammo {value}"
        if each.key not in ("weapon fact", "range", "skill"):
            for clause in re.split(r"[();]|\. ", value):
                if says_ammo(clause) and (_CARRIED.search(clause) or _ONLY_A_LOAD.fullmatch(clause.strip())):
                    return clause.strip()
    return None


def unnamed_load(asides: str) -> str | None:
    """Brackets that count something other than guns or people, such as "(20 bursts)", count rounds."""
    found = re.search(r"\(([0-9]{1,4}) ((?:[a-z-]+ ){0,2}[a-z]+s)( each)?\)", asides, re.IGNORECASE)
    return f"{found[1]} rounds{found[3] or ''}" if found and not _NOT_ROUNDS.search(found[2]) else None


def stray_skills(block: Block, remarks: Remarks) -> str | None:
    """The crew's, under a label that is not known."""
    for each in block.fields:
        if each.key in ("other", "crew", "skill") and _CREWS_SKILL.search(english(value := _own(each))):
            remarks.warn("Crew skill", f"They are taken from {cited(f'{each.label}: {value}')}.")
            return value
    return None


def other_shields(block: Block, remarks: Remarks) -> str | None:
    """An empty Shields line may head a list by arc, and a living ship has dovin basals in their place."""
    for last, each in pairwise(block.fields):
        is_listed = last.key == "shields" and _SHIELD_LABEL.fullmatch(each.label)
        if (is_listed or folded(each.label).startswith("dovin basal")) and CODE.match(value := _own(each)):
            remarks.warn("Shields", f"They are taken from {cited(f'{each.label}: {value}')}.")
            return value
    return None


def other_damage(block: WeaponBlock, remarks: Remarks) -> str | None:
    """With no Damage line, Stun Damage, a beam's Strength or a last bare code is the only roll that it has."""
    for each in block.fields:
        if _DAMAGE_LABEL.search(each.label) and each.value:
            return flat(f"{each.label}: {each.value}")
    own, _, last = block.fields[-1].value.strip().rpartition("\n")
    if own and CODE.fullmatch(code := flat(last)):
        remarks.warn("Damage", f"It has no label, so it is the {cited(code)} on the last line.")
        block.fields[-1].value = own
        return code
    return None
