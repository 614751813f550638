"""One scenario with several numbers of one of its ships."""

from copy import deepcopy

from starcombat_tui.campaign.starting import Ready, Start
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.rules.roster.ruleset import BattleRules
from starcombat_tui.session.line_up import ScenarioEntry, set_count
from starcombat_tui.words import listed, slug


def _spellings(entry: ScenarioEntry, word: str) -> list[str]:
    """The one that commands know it by first."""
    written = entry.get(word)
    sheet = written.get("name", "") if isinstance(written, dict) else written
    return [
        each
        for each in (entry.get("id"), entry.get("name") and slug(entry["name"], ""), sheet and slug(sheet, ""))
        if each
    ]


def varied(start: Start, wanted: str, counts: range, seed: int) -> list[Ready]:
    if not isinstance(start.rules, BattleRules):
        raise Refusal(start.rules.no_forecast)
    word = "unit" if "units" in start.rules.scenario_form.model_fields else "ship"
    whole = start.scenario.model_dump(mode="json", exclude_unset=True)
    names = [_spellings(entry, word) if "party" not in entry else [] for entry in whole[f"{word}s"]]
    name = pick(
        wanted,
        dict.fromkeys(each for known in names for each in known),
        f"a {word} of this scenario that can be varied",
    )
    places = [n for n, known in enumerate(names) if known[:1] == [name]] or [
        n for n, known in enumerate(names) if name in known
    ]
    if len(places) > 1:
        raise Refusal(f"{name} could be {listed((names[place][0] for place in places), 'or')}. Give each its own id.")
    found = []
    for count in counts:
        tree = deepcopy(whole)
        set_count(tree[f"{word}s"][places[0]], count, tree[f"{word}s"], tree.get("goals", []))
        start.scenario = start.rules.scenario_form.model_validate(tree)
        found.append(start.set_up(seed))
    return found
