"""The form for a scene's goals and cues."""

from starcombat_tui.engine.field_errors import FieldError, at
from starcombat_tui.engine.forms import as_flag, as_number
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.session.line_up import LineUp, ScenarioEntry
from starcombat_tui.ui.kit.form import FormPage
from starcombat_tui.ui.kit.form_parts import NO_YES, FormField, FormTable, Values
from starcombat_tui.ui.kit.pages import Pages

_KINDS = ("you say", "stop", "escape", "survive")


def _row(goal: ScenarioEntry) -> Values:
    kind = next((each for each in _KINDS if each in goal), _KINDS[0])
    own = {key: goal[key] for key in ("text", "side", "at_least", "secret") if key in goal}
    ships, rounds = goal.get("stop") or goal.get("escape"), goal.get("survive") or goal.get("within")
    return own | {"kind": kind} | {key: value for key, value in (("ships", ships), ("rounds", rounds)) if value}


def _goal(row: Values, line_up: LineUp) -> ScenarioEntry:
    kind, goal = row["kind"], {"text": row.get("text")}
    if ("ships" in row) != (kind in ("stop", "escape")):
        raise FieldError(
            f"Name {line_up.word}s if the goal is to stop them or that they escape, and only then.", "ships"
        )
    if kind == "survive" and "rounds" not in row:
        raise FieldError("Say how many must be survived.", "rounds")
    with at("side"):
        LineUp.set(goal, side=pick(row["side"], line_up.sides, "a side") if "side" in row else None)
    with at("rounds"):
        rounds = as_number(row["rounds"], 1, 9999) if "rounds" in row else None
    named = {kind: row["ships"]} if "ships" in row else {}
    LineUp.set(goal, **named, at_least=row.get("at_least"), secret=as_flag(row["secret"]))
    LineUp.set(goal, **{"survive" if kind == "survive" else "within": rounds})
    return goal


def scene_form(pages: Pages, line_up: LineUp) -> FormPage:
    names = ", ".join(entry.get("id") or entry["name"] for entry in line_up.ships)
    goals = [
        FormField("text", "Goal", "In your own words."),
        FormField("side", "Side", f"{', '.join(line_up.sides)}. Left empty, it is the players'.", width=8),
        FormField("kind", "Met by", "You tick it off, or the fight does.", _KINDS, 8),
        FormField("ships", f"{line_up.word.capitalize()}s", f"With commas between: {names}.", width=12),
        FormField("at_least", "No.", "How many of them are enough. Left empty, it takes all.", width=3),
        FormField("rounds", "Rounds", "To survive; or else the time limit, if there is one.", width=6),
        FormField("secret", "Secret", "The players do not see it.", NO_YES, 6),
    ]
    cues = [FormField("round", "Round", "It appears as this round begins.", width=6), FormField("text", "Read aloud")]

    def check(typed: Values) -> ScenarioEntry:
        new: ScenarioEntry = {"goals": [], "cues": {}}
        for number, row in enumerate(typed["goals"]):
            with at("goals", number):
                new["goals"].append(_goal(row, line_up))
        for number, row in enumerate(typed["cues"]):
            with at("cues", number, "round"):
                if (when := as_number(row.get("round", ""), 1, 9999)) in new["cues"]:
                    raise Refusal("That round has a cue already.")
            new["cues"][when] = row.get("text", "")
        line_up.try_with(new)
        form = line_up.rules.scenario_form.model_validate(new | {f"{line_up.word}s": []})
        return {"goals": form.model_dump(mode="json", exclude_defaults=True).get("goals"), "cues": new["cues"]}

    shown = {
        "goals": list(map(_row, line_up.options.get("goals", ()))),
        "cues": [{"round": number, "text": text} for number, text in line_up.options.get("cues", {}).items()],
    }
    tables = [FormTable("goals", "Goals", goals), FormTable("cues", "Cues", cues)]
    return FormPage(pages, "Goals and cues", tables, shown, check, lambda new: LineUp.set(line_up.options, **new))
