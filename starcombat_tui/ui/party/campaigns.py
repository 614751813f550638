"""Choosing, starting and renaming the GM's campaigns."""

from functools import partial

from starcombat_tui.campaign import keeping
from starcombat_tui.campaign.campaigns import Campaign, all_campaigns, make_current, new_campaign, require_free_name
from starcombat_tui.engine.forms import as_name
from starcombat_tui.refusal import Refusal
from starcombat_tui.ui.kit.ask import Ask
from starcombat_tui.ui.kit.lines import columns, text
from starcombat_tui.ui.kit.menu import Menu, Option, narrowed
from starcombat_tui.ui.party.controls import PartyControls


def choose(page: PartyControls) -> None:
    if not page.is_at_home:
        raise Refusal("To change campaigns, open the party from the home screen.")

    def switch(campaign: Campaign) -> str:
        party = keeping.read_party(campaign)
        make_current(campaign)
        page.campaign, page.party, page.onward, page.cursor.place = campaign, party, None, 0
        return f"You are now playing {campaign.name}."

    def rename(typed: str) -> str:
        require_free_name(name := as_name(typed), page.campaign)
        return page.change(f"This campaign is now {name}.", lambda party: party.model_copy(update={"name": name}))

    def option(campaign: Campaign) -> Option:
        return Option(
            columns([text(campaign.name, "title"), text(campaign.summary(), "dim")], [24, 48]),
            partial(switch, campaign),
        )

    start = Ask(page.pages, "A new campaign", "Its name:", lambda typed: switch(new_campaign(as_name(typed))))
    name = Ask(page.pages, "Rename", "This campaign's new name:", rename, page.campaign.name)
    options = [
        *(option(each) for each in all_campaigns() if each != page.campaign),
        Option(text("New campaign…", "accent"), partial(page.pages.push, start)),
        Option(text(f"Rename {page.campaign.name}…", "accent"), partial(page.pages.push, name)),
    ]
    about = "Each campaign has its own party, and its own place in each adventure."
    page.pages.push(Menu(page.pages, "Campaigns", narrowed(options), about))
