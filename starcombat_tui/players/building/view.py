"""The players' view of a fight."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from dataclasses import replace
from typing import Any

from starcombat_tui.engine.account import Account, ShipAccount
from starcombat_tui.engine.log import LogEntry
from starcombat_tui.engine.play import Play
from starcombat_tui.players.building.dice_table import dice_table
from starcombat_tui.players.building.maps import hex_map, zone_map
from starcombat_tui.players.building.rolls import later_rolls, open_rolls
from starcombat_tui.players.pictures import Band, Lane, Picture, Ranges
from starcombat_tui.players.view import Figure, Goal, LogLine, Person, PlayersView, Ship
from starcombat_tui.refusal import pick
from starcombat_tui.rules.hexes.scene import MapScene
from starcombat_tui.rules.platoon.battlefield import Battlefield
from starcombat_tui.rules.tournament.account import Rolled
from starcombat_tui.session import Session
from starcombat_tui.storage import drafts
from starcombat_tui.words import slug


def players_view(session: Session, side: str | None = None, *, last_entries: int | None = None) -> PlayersView:
    """For all the players together, or for one side. It has the whole log, unless only its end is asked for."""
    side = None if side is None else pick(side, session.play.sides, "a side in this fight")
    play = session.play if side is None else session.play.seen_by(side)
    if draft := drafts.read(session.encounter.path, session.head):
        play = copy(play)
        play.draft = draft
    account = session.rules.account(play)
    seen = [ship for ship in account.ships if not ship.unseen]
    ids = _public_ids(seen)
    own = {ship.id: ids[ship.id] for ship in seen if ship.player}
    entries = session.log() if last_entries is None else session.recent(last_entries)
    return PlayersView(
        name=session.name,
        rules=session.rules.name,
        side=side,
        round=account.round,
        round_word=account.round_word,
        ship_word=account.ship_word,
        segment=account.segment,
        outcome=account.outcome,
        ships=tuple(_ship(ship, ids[ship.id]) for ship in seen),
        open_rolls=open_rolls(session.rules, play, account, own),
        later_rolls=later_rolls(play, own),
        goals=tuple(
            Goal(side=goal.side, text=goal.text, state=goal.state, progress=goal.known_progress)
            for goal in account.goals
            if goal.known_progress is not None
        ),
        hazards=tuple(each.name for each in account.hazards if each.ships is None or set(each.ships) <= ids.keys()),
        picture=_picture(account, ids),
        log=tuple(_heard(entries, play, side)),
    )


def _public_ids(ships: Iterable[ShipAccount]) -> dict[str, str]:
    """By the fight's own ids. A ship that is not among them is not seen."""
    by_public: dict[str, str] = {}
    for ship in ships:
        public = stem = slug(ship.name, "ship")
        copies = 1
        while public in by_public:
            copies += 1
            public = f"{stem}_{copies}"
        by_public[public] = ship.id
    return {ship: public for public, ship in by_public.items()}


def _ship(ship: ShipAccount, public_id: str) -> Ship:
    figures, crew = (ship.figures, ship.crew) if ship.player else ((), ())
    return Ship(
        id=public_id,
        name=ship.name,
        side=ship.side,
        own=ship.player,
        in_fight=ship.in_fight,
        state=ship.looks.words,
        harm=ship.looks.harm,
        place=ship.place,
        shape=ship.shape,
        figures=tuple(Figure(label=each.label, value=each.value, brief=each.brief) for each in figures),
        crew=tuple(
            Person(name=each.name, condition=each.condition, skills=each.skills, trouble=each.trouble) for each in crew
        ),
    )


def _picture(account: Account, ids: Mapping[str, str]) -> Picture:
    match account.scene:
        case MapScene() as scene:
            return hex_map(scene, ids)
        case Battlefield() as battlefield:
            return zone_map(battlefield, ids)
        case Rolled() as rolled:
            return dice_table(rolled)

    def seen(ships: Iterable[str]) -> tuple[str, ...]:
        return tuple(ids[ship] for ship in ships if ship in ids)

    lanes = (
        Lane(
            ships=seen(lane.ships),
            bands=tuple(Band(name=name, ships=seen(ships)) for name, ships in lane.bands),
            places={ids[ship]: place for ship, place in lane.places if ship in ids},
        )
        for lane in account.lanes
    )
    return Ranges(lanes=tuple(lane for lane in lanes if lane.ships))


def _heard(entries: Iterable[LogEntry], play: Play[Any], side: str | None) -> Iterator[LogLine]:
    for entry in entries:
        if _may_hear(entry, play, side):
            yield _log_line(entry)
        yield from (LogLine(round=entry.round, tone=e.tone, text=e.text) for e in entry.echoes if side in e.sides)


def _may_hear(entry: LogEntry, play: Play[Any], side: str | None) -> bool:
    if side is not None and entry.heard_by is not None:
        return side in entry.heard_by
    if entry.secret or side is None:
        return not entry.secret
    if entry.roll:
        return not play.is_secret(entry.roll.ship)
    # An order that an earlier release logged does not say whose it is.
    return entry.private_to == (side,) or not (entry.private_to or entry.tone == "order")


def _log_line(entry: LogEntry) -> LogLine:
    # The figures behind a line, and the difficulty of a roll that is made, may be an enemy's.
    text = f"{entry.text}, {replace(entry.roll, against=()).summary}" if entry.roll else entry.text
    return LogLine(round=entry.round, tone=entry.tone, text=text)
