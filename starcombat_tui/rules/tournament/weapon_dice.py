"""Which chart and which dice a weapon takes, and when that is in doubt."""

from collections.abc import Sequence

from starcombat_tui.rules.tournament.charts import Chart, Charts
from starcombat_tui.rules.tournament.kinds import DICE_WORDS, KINDS, chart_kind, usual_kind
from starcombat_tui.rules.tournament.weapons import Weapon, spelled
from starcombat_tui.words import closest, quoted


def chart_for(weapon: Weapon, files: Sequence[Charts]) -> Chart | None:
    """Under its own name before any other. The file that was given last goes first."""
    if weapon.stated == 0:
        return None
    own = (chart for kind in (weapon.kind, weapon.table) for file in files[::-1] if (chart := file.of(kind)))
    shared = weapon.usual and chart_kind(weapon.kind)
    others = (chart for file in files[::-1] for chart in file.charts if shared and chart_kind(chart.name) == shared)
    return next(own, None) or next(others, None)


def dice_for(weapon: Weapon, files: Sequence[Charts]) -> int:
    """None, one or two. Whatever has a chart rolls."""
    chart = chart_for(weapon, files)
    return (chart.thrown or weapon.dice or 1) if chart else weapon.dice


def doubt_about(weapon: Weapon, files: Sequence[Charts]) -> str:
    """Why its dice may be the wrong ones, which would shift every later number. Empty if they are sure."""
    chart, dice, kind = chart_for(weapon, files), dice_for(weapon, files), usual_kind(weapon.kind)
    takes = f"{quoted(weapon.kind)} takes {DICE_WORDS[dice]}"
    if weapon.stated is not None:
        return "" if weapon.stated == dice else f"{takes} by its chart, and not {DICE_WORDS[weapon.stated]}."
    if weapon.is_phaser or (chart and (chart.dice or not kind or not KINDS[kind][0])):
        return ""
    if not kind:
        meant = closest(weapon.kind, KINDS)
        return f"{quoted(weapon.kind)} is not a known weapon, so it takes D6." + f" Is it {meant}?" * bool(meant)
    if KINDS[kind][0] != dice:
        cause = "by its chart" if weapon.usual else "in this game"
        return f"{takes} {cause}, but the {kind} takes {DICE_WORDS[KINDS[kind][0]]}."
    return ""


def by_dice(weapons: Sequence[Weapon], files: Sequence[Charts]) -> list[tuple[str, str]]:
    """Each list with the weapons that take from it. Those in doubt stand apart, with a question mark."""
    groups: dict[tuple[bool, int], list[Weapon]] = {}
    for weapon in weapons:
        groups.setdefault((bool(doubt_about(weapon, files)), dice_for(weapon, files) or 3), []).append(weapon)
    return [
        (DICE_WORDS[dice % 3].replace("no", "No") + "?" * doubted, spelled(same, dice=False))
        for (doubted, dice), same in sorted(groups.items())
    ]
