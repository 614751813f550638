"""One report for all the fights of an adventure."""

import re
from contextlib import closing

from starcombat_tui.campaign.campaigns import Campaign, whereabouts
from starcombat_tui.campaign.keeping import read_party
from starcombat_tui.campaign.outline import Progress, Scene
from starcombat_tui.campaign.party import Party
from starcombat_tui.players.building.view import players_view
from starcombat_tui.refusal import Refusal
from starcombat_tui.reports.for_gm import gm_report
from starcombat_tui.reports.for_players import players_report
from starcombat_tui.reports.markdown import escaped, quotations, table
from starcombat_tui.reports.parts import document
from starcombat_tui.session import Session


def adventure_report(progress: Progress, campaign: Campaign, *, players: bool, side: str | None = None) -> str:
    """The fights come in the order of play. The players are told of no scene that they have not been in."""
    by_key = {scene.key: scene for scene in progress.scenes}
    rows, fights, seen = [], [], set[str]()
    for key in filter(by_key.__contains__, progress.fights):
        outcome, report = _fight(progress, by_key[key], players, side, seen)
        rows.append((by_key[key].name, outcome))
        # Users' own # are escaped, so these are all headings.
        fights.append(re.sub(r"(?m)^#", "##", report).strip())
    if not players:
        waiting = (scene for scene in progress.scenes if scene.key not in progress.fights)
        rows += [(scene.name, "Skipped" if scene.key in progress.skipped else "Not yet played") for scene in waiting]
    blocks = [
        *([] if players else quotations(progress.adventure.notes)),
        table(("Scene", "Outcome"), rows) if rows else "No scene has been played yet.",
        *([] if side else _party_blocks(read_party(campaign), seen if players else None)),
        *fights,
    ]
    return document(progress.adventure.name, blocks)


def _fight(progress: Progress, scene: Scene, players: bool, side: str | None, seen: set[str]) -> tuple[str, str]:
    """How it stands, and its report. `seen` gains the names of the players' own ships and people."""
    if not (found := whereabouts(progress.fights[scene.key])):
        return "Its fight is no longer saved", ""
    try:
        session = Session.open(found[0], write=False)
    except Refusal as refusal:
        return "Its fight cannot be read", "" if players else f"# {escaped(scene.name)}\n\n{escaped(str(refusal))}"
    with closing(session):
        if players:
            view = players_view(session, side)
            seen.update(name for ship in view.ships if ship.own for name in (ship.name, *(p.name for p in ship.crew)))
            return view.outcome or "Not yet over", players_report(view)
        return session.play.outcome or "Not yet over", gm_report(session)


def _party_blocks(party: Party, seen: set[str] | None) -> list[str]:
    known = [key for key, each in party.members.items() if seen is None or (each.name in seen and not each.villain)]
    ships = [(ship.name, ship.described(party.rules) or "fresh") for ship in party.ships if ship.key in known]
    people = [
        (person.name, ", ".join([person.health or "well", *person.points]))
        for person in party.characters
        if person.key in known
    ]
    return ["## The party as it now stands", table(("Name", "State"), [*ships, *people])] if ships or people else []
