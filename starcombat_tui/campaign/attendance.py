"""Telling a fight in progress who has been marked absent, or present again, since it last heard."""

from contextlib import suppress

from starcombat_tui.campaign.campaigns import Campaign
from starcombat_tui.campaign.feeding import Part, find_character
from starcombat_tui.engine.common_state import Roller
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.fight import D6Fight
from starcombat_tui.session import Session
from starcombat_tui.storage.campaigns import FightRecord
from starcombat_tui.words import listed


def take_attendance(campaign: Campaign, session: Session, record: FightRecord) -> str:
    """Each change is an ordinary command, which can be undone. Returns what to tell the GM."""
    if session.play.over or session.encounter.read_only:
        return ""
    with campaign.reading() as file:
        parts: dict[str, Part] = file.cast(record.tag)
        people = {f"character/{each['id']}": each for each in (file.get("party") or {}).get("characters", ())}
    news = {
        key: bool(people[key].get("absent"))
        for key, part in parts.items()
        if key in people and people[key].get("absent") != part["agreed"].get("absent")
    }
    told: dict[bool, list[str]] = {True: [], False: []}
    for key, absent in news.items():
        fight = session.play
        found = find_character(fight, people[key]["id"], parts[key]) if isinstance(fight, D6Fight) else None
        # At a table where the app rolls for everyone, coming back changes nothing.
        if found and Roller(by_hand=False) not in fight.rollers:
            with suppress(Refusal):
                session.do(["dice", f"{found[0].id}.{found[1].name}", "app" if absent else "table"])
                told[absent].append(found[1].name)
    if news:
        with campaign.writing() as file:
            parts = file.cast(record.tag)
            for key, absent in news.items():
                parts[key]["agreed"]["absent"] = absent or None
            file.keep_cast(record.tag, parts)
    sentences = {True: "The app rolls for {}, marked absent.", False: "The table rolls for {} again."}
    return " ".join(sentences[absent].format(listed(names)) for absent, names in told.items() if names)
