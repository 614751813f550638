"""What the GM pins on a ship or a person: tags, a note, and another name for the players to see."""

from dataclasses import replace
from typing import Any

from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.durations import Duration, label_and_duration
from starcombat_tui.engine.forms import as_name
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.rules.roster.battle import AnyBattle
from starcombat_tui.rules.roster.combatant import Combatant, Tag, names
from starcombat_tui.rules.roster.enlisting import numbered
from starcombat_tui.words import counted, folded, listed

MOST_TAGS = 20
LONGEST_NOTES = 10_000


@command("{tag}", "{WHO} LABEL…")
def tag(fight: AnyBattle, who: str, *words: str) -> None:
    """Pin a status or a condition on a {ship}{or_person}. It stays in view for good, or end: `for 2 {round}s`."""
    (ids, crew, subject), (label, duration) = fight.subject(who), label_and_duration(words, Duration("fight"))
    if duration.span == "roll" or not label:
        raise Refusal(f"Write a word, and if it lapses, for how many {fight.round_word}s. For one roll, use modifier.")
    new = Tag(as_name(label), crew, fight.round + duration.rounds - 1 if duration.span == "round" else None)
    for ship in fight.these(ids):
        others = [each for each in ship.tags if (folded(each.label), each.crew) != (folded(label), crew)]
        if len(others) >= MOST_TAGS:
            raise Refusal(f"That is past the limit of {MOST_TAGS} tags on {ship.name} and its crew.")
        fight.put(replace(ship, tags=(*others, new)))
    lasts = f", for {counted(duration.rounds, fight.round_word)}" if new.last_round else ""
    fight.tell_crews(fight.these(ids), f"{subject}: {new.label}{lasts}.", "gm")


@command("un{tag}", "{WHO} [LABEL…]")
def untag(fight: AnyBattle, who: str, *words: str) -> None:
    """Take off that tag, or all of theirs."""
    ids, crew, subject = fight.subject(who)
    ships = fight.these(ids)
    labels = list(dict.fromkeys(each.label for ship in ships for each in ship.tags if each.crew == crew))
    if not labels:
        raise Refusal(f"{subject} has no tags.")
    labels = [pick(" ".join(words), labels, f"a tag on {subject}")] if words else labels
    for ship in ships:
        fight.put(
            replace(ship, tags=tuple(each for each in ship.tags if each.crew != crew or each.label not in labels))
        )
    fight.tell_crews(ships, f"{subject}: no longer {listed(labels, 'or')}.", "gm")


@command("memo", "{SHIP} [TEXT…]")
def memo(fight: AnyBattle, who: str, *words: str) -> None:
    """Add a note that stays with a {ship}, for the GM's eyes. With no text, clear its notes."""
    ships, text = fight.find(who), " ".join(words).strip()
    if not (text or any(ship.notes for ship in ships)):
        raise Refusal(f"{names(ships)} has no notes.")
    for ship in ships:
        if len(notes := f"{ship.notes.rstrip()}\n{text}".strip() if text else "") > LONGEST_NOTES:
            raise Refusal(f"That is past the limit of {LONGEST_NOTES:,} characters in the notes of {ship.name}.")
        fight.put(replace(ship, notes=notes))
    fight.log(f"Note on {names(ships)}: {text}" if text else f"{names(ships)}: notes cleared.", "gm", secret=True)


@command("alias", "{SHIP} [NAME…]")
def alias(fight: AnyBattle, who: str, *words: str) -> None:
    """Disguise a {ship}: the players and the log see this name, and you see both. With no name, unmask it."""
    ships = fight.find(who)
    if words:
        disguise(fight, ships, as_name(" ".join(words)))
        real = names(replace(ship, name=ship.real_name or ship.name) for ship in ships)
        fight.log(f"The players see {real} as {names(fight.these(ship.id for ship in ships))}.", "gm", secret=True)
        return
    if not (masked := [ship for ship in ships if ship.real_name]):
        raise Refusal(f"{names(ships)} has no alias.")
    unmasked = [fight.put(replace(ship, name=ship.real_name, real_name="")) for ship in masked]
    fight.tell(masked, f"{names(masked)} turns out to be {names(unmasked)}.", "gm")


def disguise(fight: AnyBattle, ships: list[Combatant], name: str) -> None:
    for ship, new in zip(ships, names_for(fight, ships, name), strict=True):
        fight.put(replace(ship, name=new, real_name=ship.real_name or ship.name))


def names_for(fight: AnyBattle, ships: list[Combatant], name: str) -> list[str]:
    """One name for one ship, or numbered ones for a squadron, whose later ships will carry it too."""
    if len(ships) == 1:
        return [name]
    if len({ship.squadron for ship in ships}) > 1 or not ships[0].squadron:
        raise Refusal("Rename one ship, or ships of one squadron.")
    fight.state = replace(fight.state, squadrons=fight.state.squadrons | {ships[0].squadron: name})
    return [numbered(name, ship.id.rpartition("-")[2]) for ship in ships]


LABEL_COMMANDS: list[Command[Any]] = [tag, untag, memo, alias]
