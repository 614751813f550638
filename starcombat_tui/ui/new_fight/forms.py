"""The forms and questions of the new-fight screen."""

import json
from typing import Any

from starcombat_tui.dice.seeded import faces
from starcombat_tui.engine.faults import at
from starcombat_tui.engine.forms import as_flag
from starcombat_tui.refusal import Query, pick, whole_number
from starcombat_tui.rules.first_edition import condition
from starcombat_tui.rules.first_edition.harm import STATES
from starcombat_tui.rules.first_edition.ranges import BANDS
from starcombat_tui.rules.first_edition.scenario import Scenario, ShipForm
from starcombat_tui.session.line_up import LineUp, sheet_of, ship_of
from starcombat_tui.session.party import Entry
from starcombat_tui.session.session import fresh_seed
from starcombat_tui.ui.ask import Ask
from starcombat_tui.ui.crew_table import crew_table, seated
from starcombat_tui.ui.form import Field, FormPage, Table, Values
from starcombat_tui.ui.pages import Pages
from starcombat_tui.words import folded

NO_YES = ("no", "yes")
_HEALTH = ("well", "wounded", "out")
_OPENING = "opening"


def _tidy(entry: Entry) -> Entry:
    """Checked, and spelled as a file would spell it."""
    tidy: Entry = ShipForm.model_validate(entry).model_dump(mode="json", exclude_defaults=True)
    ship_of(tidy)
    return tidy


def _replace(entry: Entry, new: Entry) -> None:
    entry.clear()
    entry.update(new)


def details_form(pages: Pages, line_up: LineUp, entry: Entry) -> FormPage:
    sheet = sheet_of(entry)
    stocked = {f"ammo {number}": weapon for number, weapon in enumerate(sheet.weapons) if weapon.ammo is not None}
    fields = [
        Field("name", "Name", "A squadron's ships are numbered after it."),
        Field("side", "Side", f"Any name. So far: {', '.join(line_up.sides)}."),
        Field("player", "Players fly it", "Their rolls are typed, and the ship is kept as part of the party.", NO_YES),
        Field("count", "How many", "More than one makes a squadron in formation."),
        Field("hidden", "Hidden", "It takes no part, and the players see nothing of it, until you reveal it.", NO_YES),
        Field("arrives", "Arrives in round", "A reminder to reveal it."),
        Field("range", "Range", "Its own range to its enemies, in place of the opening one.", (_OPENING, *BANDS)),
        Field("move", "Move", "Its first order.", ("close", "flee", "hold")),
        Field("damage", "Damage", "", STATES),
        *(Field(key, f"{weapon.name} left", f"A full load is {weapon.ammo}.") for key, weapon in stocked.items()),
        Field("notes", "Notes", "Only you see these."),
    ]
    values = {"count": 1, **entry, "move": entry.get("orders", {}).get("move", "close")}
    values["hidden"] = entry.get("hidden", "arrives" in entry)
    values |= {key: entry.get("ammo", {}).get(weapon.name, weapon.ammo) for key, weapon in stocked.items()}

    def check(typed: Values) -> Entry:
        new = {key: value for key, value in entry.items() if key not in [each.key for each in fields]}
        ammo: dict[str, int] = {}
        for key, weapon in stocked.items():
            with at(key):
                left = whole_number(typed.pop(key, str(weapon.ammo)), "The number of rounds")
            ammo |= {weapon.name: left} if left != weapon.ammo else {}
        orders = dict(new.get("orders", {}))
        LineUp.set(orders, move=typed.pop("move").replace("close", ""))
        side: str = typed.get("side") or entry["side"]
        typed["side"] = next((each for each in line_up.sides if folded(each) == folded(side)), side)
        LineUp.set(new, **typed | {"ammo": ammo, "orders": orders, "range": typed["range"].replace(_OPENING, "")})
        new = _tidy({"name": sheet.name} | new)
        LineUp.set(new, count=new.get("count"), hidden=as_flag(typed["hidden"]) or "arrives" in new)
        if new.get("damage") != entry.get("damage"):
            LineUp.set(new, knocked_out=None, shields_lost=new.get("damage") and new.get("shields_lost"))
        with at("count"):
            line_up.require_room(new.get("count", 1) - entry.get("count", 1))
        return new

    return FormPage(pages, f"Ship: {entry['name']}", fields, values, check, lambda new: _replace(entry, new))


def crew_form(pages: Pages, line_up: LineUp, entry: Entry) -> FormPage:
    ship = ship_of(entry)
    crew = [
        member
        | {"health": _HEALTH[person.wounds]}
        | ({} if person.force_points is None else {"force_points": person.force_points})
        for member, person in zip(json.loads(ship.sheet.body)["crew"], ship.crew, strict=True)
    ]
    table = crew_table(
        ", ".join(ship.sheet.stations), "", Field("health", "Health", "Out is incapacitated.", _HEALTH, 7)
    )

    def check(typed: Values) -> Entry:
        people: list[dict[str, Any]] = seated(typed["crew"], ship.sheet.stations)
        wounds = {
            each.get("name", "?"): _HEALTH.index(health) for each in people if (health := each.pop("health")) != "well"
        }
        new = {**entry, "crew": people}
        LineUp.set(new, wounds=wounds, force_points=None)
        if "orders" in new and any("by" in shot for shot in new["orders"].get("shots", ())):
            new["orders"] = {key: value for key, value in new["orders"].items() if key != "shots"}
        return _tidy(new) | {"crew": _tidy(new).get("crew", [])}

    return FormPage(pages, f"Crew of {entry['name']}", [table], {"crew": crew}, check, lambda new: _replace(entry, new))


def settings_form(pages: Pages, line_up: LineUp) -> FormPage:
    parts: list[Field | Table] = [
        Field("name", "Name of the fight", f"Left empty, it is: {line_up.name}. The players see it."),
        Field("range", "Opening range", "", ("medium", "long", "out", "short")),
        Field(
            "dice",
            "Who rolls",
            "The players for their own ships, the app for all, or the table for all.",
            ("players", "app", "table"),
        ),
        Field(
            "simultaneous_fire",
            "Simultaneous fire",
            "A ship's hit lands even if an earlier hit has stopped it.",
            NO_YES,
        ),
        Field("allies", "Allied sides", "With commas between, and a semicolon between alliances."),
        Field("neutral", "Neutral sides", "With commas between."),
        Field("notes", "Notes", "Only you see these."),
        Table(
            "hazards",
            "Hazards",
            [
                Field("name", "Name", "An asteroid field or the like, which every ship rolls against each round."),
                Field("skill", "Skill", "Left empty, it is piloting.", width=12),
                Field("difficulty", "Difficulty", width=10),
                Field("damage", "Damage", "A die code, for a ship that fails.", width=8),
            ],
        ),
    ]
    options = line_up.options
    values = (
        options
        | options.get("settings", {})
        | {
            "allies": "; ".join(map(", ".join, options.get("allies", ()))),
            "neutral": ", ".join(options.get("neutral", ())),
        }
    )

    def check(typed: Values) -> Entry:
        typed["settings"] = {key: typed.pop(key) for key in ("dice", "simultaneous_fire")}
        for key, groups in (("allies", typed.get("allies", "").split(";")), ("neutral", [typed.get("neutral", "")])):
            with at(key):
                sides = [
                    [pick(word.strip(), line_up.sides, "a side") for word in group.split(",") if word.strip()]
                    for group in groups
                ]
            typed[key] = list(filter(None, sides)) if key == "allies" else sides[0]
        tidy = Scenario.model_validate(typed | {"ships": []}).model_dump(mode="json", exclude_defaults=True)
        return {key: value for key, value in tidy.items() if value}

    return FormPage(pages, "Settings", parts, values, check, lambda new: _replace(options, new))


def repair_question(pages: Pages, line_up: LineUp, entry: Entry) -> Ask:
    roll = condition.repair_roll(ship_of(entry))
    pool, queried = roll.pool, set()

    def take(typed: str) -> str:
        total = whole_number(typed, "The total") if typed else sum(faces(fresh_seed(), "repair", pool.dice)) + pool.pips
        if not pool.lowest <= total <= pool.highest and total not in queried:
            queried.add(total)
            raise Query(f"{pool} makes {pool.lowest} to {pool.highest}, not {total}. Enter again takes it.")
        if total < (roll.difficulty or 0):
            return f"{roll.who} rolls {total} against {roll.difficulty}: the repair fails."
        line_up.repair(entry)
        left = f"has {entry['damage']} damage" if "damage" in entry else "is undamaged"
        return f"{roll.who} rolls {total} against {roll.difficulty}: {entry['name']} now {left}."

    question = f"{roll.who}: {roll.summary}\n{roll.breakdown}\n\nType the total, or leave it empty and the app rolls."
    return Ask(pages, f"Repair {entry['name']}", question, take)
