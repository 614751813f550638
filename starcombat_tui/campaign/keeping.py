"""Reading and changing a campaign's party. A change is saved at once, and can be undone."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from starcombat_tui.campaign.campaigns import Campaign, all_campaigns, campaign_of, ready_made_campaigns, tag_of
from starcombat_tui.campaign.feeding import Cast, caught_up, parts_for, read_fight, start_following
from starcombat_tui.campaign.merging import fields_of, patch_between, patched, tree_of
from starcombat_tui.campaign.party import Party
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules import EDITIONS
from starcombat_tui.session import Session
from starcombat_tui.storage.campaigns import CampaignFile, FightRecord
from starcombat_tui.storage.folders import party_file
from starcombat_tui.words import listed

MOST_MEMBERS = 2000


@dataclass
class _Open:
    file: CampaignFile
    party: Party


def _stored(campaign: Campaign, file: CampaignFile) -> Party:
    tree = file.get("party")
    if tree is None and campaign.ready_made:
        from starcombat_tui.campaign.adventure import ready_made_party

        return ready_made_party(campaign.ready_made)
    try:
        return Party.model_validate(tree or {})
    except ValueError:
        raise Refusal(f"{campaign.folder}: Its party cannot be read. A newer Starcombat may have written it.") from None


def _up_to_date(campaign: Campaign, file: CampaignFile, live: Session | None) -> Party:
    party = _stored(campaign, file)
    if campaign.awaits_released_party(file):
        from starcombat_tui.campaign.released_party import with_released_party

        party = with_released_party(file, party)
    return caught_up(file, party, live)


@contextmanager
def _opened(campaign: Campaign, live: Session | None = None) -> Iterator[_Open]:
    with campaign.writing() as file:
        yield (opened := _Open(file, _up_to_date(campaign, file, live)))
        party = opened.party
        members = {key: [tree_of(fields_of(each)) for each in getattr(party, key)] for key in ("ships", "characters")}
        file.put("party", {"name": party.name, "rules": party.rules, **members})
        file.put("summary", party.summary)


def read_party(campaign: Campaign, live: Session | None = None) -> Party:
    """As it now stands. `live` is one of its fights that this app has open."""
    if not (live or campaign.is_behind()):
        with campaign.reading() as file:
            return _stored(campaign, file)
    # On a full disk, the same is read from the fights next time.
    with suppress(Refusal), _opened(campaign, live) as opened:
        return opened.party
    with campaign.reading(scratch=True) as file:
        return _up_to_date(campaign, file, live)


def catch_up_all() -> None:
    for campaign in [*all_campaigns(), *ready_made_campaigns()]:
        with suppress(Refusal):
            read_party(campaign)


def catch_up_with(session: Session) -> None:
    """As a fight is closed, so that the party has it even if its file is then lost."""
    if not session.encounter.read_only and (found := campaign_of(session.encounter)):
        with suppress(Refusal):
            read_party(found[0], session)


def change(campaign: Campaign, label: str, edit: Callable[[Party], Party]) -> Party:
    """`edit` is given the party as it is at this moment, and no other app can change it meanwhile."""
    with _opened(campaign) as opened:
        before, opened.party = opened.party, edit(opened.party)
        if len(opened.party.members) > max(MOST_MEMBERS, len(before.members)):
            raise Refusal(f"That is past the limit of {MOST_MEMBERS:,} ships and characters in a campaign.")
        if patch := patch_between(before, opened.party):
            opened.file.add_change(label, patch)
            # A newcomer may have the id of one that has left, and has no part in that one's last fight.
            opened.file.unfollow(key for key, (old, _) in patch.items() if old is None)
    return opened.party


def retrace(campaign: Campaign, *, undo: bool) -> str:
    """Undo or redo a change, and say what was done. What its fights have done since is left as it is."""
    with _opened(campaign) as opened:
        if not (step := opened.file.retrace(undo=undo)):
            return f"There is nothing to {'undo' if undo else 'redo'}."
        patch = {key: (new, old) if undo else (old, new) for key, (old, new) in step.patch.items()}
        opened.party, left = patched(opened.party, patch, insist=False)
    kept = f" What a fight has done to {listed(left)} since then stands." if left else ""
    return f"{'Undone' if undo else 'Redone'}: {step.label}{kept}"


def fight_started(campaign: Campaign, session: Session, cast: Cast, adventure: str = "", scene: str = "") -> None:
    with _opened(campaign) as opened:
        parts = parts_for(opened.party, cast)
        record = FightRecord(tag_of(session.encounter), "", adventure, scene)
        start_following(opened.file, opened.party, session, record, parts)
        if parts:
            opened.party = opened.party.model_copy(update={"rules": session.rules.name})
        if parts and session.rules.name in EDITIONS:
            opened.file.put("edition", session.rules.name)


def moved_on_from(campaign: Campaign, record: FightRecord) -> list[str]:
    """The names of those in a fight who have been in a later one, and so no longer take what it changes."""
    with campaign.reading() as file:
        following = file.following()
        gone = [key for key in file.cast(record.tag) if following.get(key, record.tag) != record.tag]
        members = _stored(campaign, file).members if gone else {}
    return [members[key].name for key in gone if key in members]


def follow_again(campaign: Campaign, session: Session, record: FightRecord) -> None:
    """Make an earlier fight the one that its members follow, and take what it has changed since they left it."""
    with _opened(campaign) as opened:
        file, before = opened.file, opened.party
        parts, following = file.cast(record.tag), file.following()
        returning = [key for key in parts if following.get(key, record.tag) != record.tag and key in before.members]
        for key in returning:
            # The GM has asked for this, so it goes before whatever has happened to them since.
            parts[key]["agreed"], parts[key]["before"] = fields_of(before.members[key]), {}
        file.keep_cast(record.tag, parts)
        file.follow(returning, record.tag)
        opened.party = read_fight(file, before, session, record)
        if patch := patch_between(before, opened.party):
            file.add_change(f"what {session.name} has changed.", patch)


def released_party_remark(campaign: Campaign) -> str:
    """The old file is read only once, so a later change to it must not pass in silence."""
    from starcombat_tui.campaign.released_party import released_digest

    with campaign.reading() as file:
        read = file.get("released")
    if read and party_file().is_file() and read != released_digest():
        return f"{party_file()} has changed since this party was made from it, and is no longer read."
    return ""
