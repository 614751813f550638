"""What the party screen does to a character."""

from functools import partial

from starcombat_tui.campaign import upkeep
from starcombat_tui.campaign.party import Character, Party, PartyShip, changed, free_id
from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.field_errors import FieldError, at
from starcombat_tui.engine.forms import as_name
from starcombat_tui.refusal import Refusal, whole_number
from starcombat_tui.rules.d6.fields import SKILLS
from starcombat_tui.rules.d6.skills import ATTRIBUTE_OF, ATTRIBUTES, skill_name
from starcombat_tui.rules.d6.wounds import FIVE_WOUNDS
from starcombat_tui.ui.kit.form import FormPage
from starcombat_tui.ui.kit.form_parts import FormField, FormTable, Values, notes_field
from starcombat_tui.ui.kit.lines import columns, text
from starcombat_tui.ui.kit.menu import Menu, Option, narrowed
from starcombat_tui.ui.party.controls import PartyControls
from starcombat_tui.ui.party.stations import StationsPage
from starcombat_tui.words import closest, counted, folded, listed, quoted

_HEALTH = ("well", *FIVE_WOUNDS.conditions)
_UNCOUNTED = "Left empty, the player keeps count."
_EVERYONE, _PRESENT = "everyone", "all who are here"
_FIELDS = [
    FormField("name", "Name"),
    FormField("player", "Player", "Who plays them."),
    *(
        FormField(name, name.capitalize(), "Such as 3D+1. Its skills fall back on it. Left empty, it is 2D.")
        for name in ATTRIBUTES
    ),
    FormField("force_points", "Force points", _UNCOUNTED),
    FormField("character_points", "Character Points", _UNCOUNTED),
    FormField("health", "Health", "", _HEALTH),
    notes_field(),
]
_SKILLS = FormTable(
    "skills",
    "Skills",
    [
        FormField("skill", "Skill", f"Any skill. A fight uses {listed(SKILLS)}.", width=30),
        FormField("code", "Dice", "The whole code, with its attribute in it, such as 5D+1.", width=8),
    ],
)


def _skills(rows: list[Values]) -> Values:
    found: dict[str, DieCode] = {}
    for number, row in enumerate(rows):
        with at("skills", number, "skill"):
            name = skill_name(as_name(row.get("skill", "")))
            if folded(name) in (*ATTRIBUTES, *map(folded, found)):
                raise Refusal(f"{name} is there twice.")
        with at("skills", number, "code"):
            found[name] = DieCode.parse(row.get("code", ""))
    return {name: found.pop(name, None) for name in SKILLS} | {"skills": found or None}


def _slips(person: Character) -> str:
    """Any skill is taken, so one that is misspelt must be pointed out."""
    odd = ((name, closest(name, ATTRIBUTE_OF)) for name in person.skills or () if folded(name) not in ATTRIBUTE_OF)
    return "".join(
        f" {quoted(name)} is kept as a skill of its own. Did you mean {meant}?" for name, meant in odd if meant
    )


def edit(page: PartyControls, person: Character | None) -> None:
    """A new one comes aboard the ship that is picked."""
    party, picked = page.party, page.picked
    ship = picked if isinstance(picked, PartyShip) else party.ship(picked.ship if picked else None)
    values: Values = person.model_dump(mode="json", exclude_defaults=True) if person else {}
    if person:
        values["skills"] = [{"skill": name, "code": str(code)} for name, code in person.learned.items()]
        values["health"] = _HEALTH[person.wounds]

    def check(typed: Values) -> Character:
        fields = {each.key: typed.get(each.key) for each in _FIELDS} | _skills(typed["skills"])
        fields["wounds"] = _HEALTH.index(fields.pop("health") or "well")
        key = free_id(typed.get("name", ""), party.characters, "character")
        blank = Character(id=key, name=key, ship=ship.id if ship else None, villain=bool(picked and picked.villain))
        upkeep.with_character(party, new := changed(person or blank, **fields))
        return new

    def keep(new: Character) -> str:
        label = (
            f"{new.name} is changed." if person else f"{new.name} joins the {'villains' if new.villain else 'party'}."
        )
        message = page.keep_form(label, party, party.with_(new)) + _slips(new)
        page.point_at(new)
        return message

    def seat(new: Character) -> None:
        if ship and not person:
            page.pages.push(StationsPage(page, new, ship))

    title = person.name if person else "A new character" + (f" aboard {ship.name}" if ship else "")
    page.pages.push(FormPage(page.pages, title, [*_FIELDS, _SKILLS], values, check, keep, then=seat))


def raise_skill(page: PartyControls) -> None:
    person = page.person

    def take(skill: str, paid: bool) -> str:
        cost = f", for {counted(upkeep.cost_to_raise(person, skill), 'Character Point')}" * paid
        label = f"{person.name} raises {skill} to {upkeep.one_pip_more(person.skill(skill))}{cost}."
        return page.change(label, lambda party: upkeep.raised(party, person, skill, paid=paid))

    def pay(skill: str) -> str | None:
        if person.character_points is None:
            return take(skill, paid=False)
        cost = upkeep.cost_to_raise(person, skill)
        ways = [
            Option(
                text(f"Pay {counted(cost, 'Character Point')} of {person.character_points}"), partial(take, skill, True)
            ),
            Option(text("Free of charge"), partial(take, skill, False)),
        ]
        page.pages.push(Menu(page.pages, f"{person.name}: raise {skill}", narrowed(ways)))
        return None

    def option(skill: str, aside: str) -> Option:
        code = person.skill(skill)
        cells = [text(skill, "title"), text(f"{code} → {upkeep.one_pip_more(code)}"), text(aside, "dim")]
        return Option(columns(cells, [30, 14, 20]), partial(pay, skill))

    learned = list(map(folded, person.learned))
    others = [skill for skill in (*SKILLS, *sorted(ATTRIBUTE_OF)) if skill not in learned]
    known = [*(option(each, "") for each in person.learned), *(option(each, "new") for each in dict.fromkeys(others))]

    def options(typed: str) -> list[Option]:
        name = skill_name(typed)
        is_new = typed and folded(name) not in (*learned, *others, *ATTRIBUTES)
        return [*narrowed(known)(name), *([option(as_name(name[:60]), "of your own")] if is_new else [])]

    page.pages.push(Menu(page.pages, f"{person.name}: raise a skill by one pip", options))


def award(page: PartyControls) -> None:
    party = page.party
    players = [each for each in party.characters if not each.villain]
    groups = {_PRESENT: [each for each in players if not each.absent], _EVERYONE: players}
    groups = ({_EVERYONE: players} if groups[_PRESENT] == players else groups) if players else {}
    names = [each.name for each in party.characters]
    groups |= {each.id if names.count(each.name) > 1 else each.name: [each] for each in party.characters}
    if not groups:
        raise Refusal("There is nobody to award anything to. c adds a character.")
    fields = [
        FormField("character_points", "Character Points", "How many more each gets. A minus takes some away."),
        FormField("force_points", "Force points", "How many more each gets."),
        FormField("to", "To", "", list(groups)),
    ]

    def check(typed: Values) -> tuple[str, list[int]]:
        numbers = []
        for field in fields[:2]:
            with at(field.key):
                numbers.append(whole_number(typed.get(field.key, "0"), "This", -999, 999))
        if not any(numbers):
            raise FieldError("Type how many.", "character_points")
        upkeep.awarded(party, groups[typed["to"]], *numbers)
        return typed["to"], numbers

    def keep(result: tuple[str, list[int]]) -> str:
        who, numbers = result
        points = listed(
            counted(n, noun) for n, noun in zip(numbers, ("Character Point", "Force point"), strict=True) if n
        )
        keys = [key for key, number in zip(("character_points", "force_points"), numbers, strict=True) if number]
        new = [each.name for each in groups[who] if any(getattr(each, key) is None for key in keys)]
        said = page.change(f"{points} to {who}.", lambda party: upkeep.awarded(party, groups[who], *numbers))
        return said + f" For {listed(new)}, counting starts here from 0. e sets a true count." * bool(new)

    page.pages.push(FormPage(page.pages, "Award points", fields, {}, check, keep))


def heal(page: PartyControls) -> None:
    person = page.person
    if not person.wounds:
        raise Refusal(f"{person.name} is not wounded.")
    better = upkeep.healed(page.party, person).present(person)
    page.change(f"{person.name} is now {_HEALTH[better.wounds]}.", lambda party: upkeep.healed(party, person))


def switch_absent(page: PartyControls) -> None:
    person = page.person
    label = f"{person.name} is back." if person.absent else f"{person.name} is absent, and the app rolls for them."
    page.change(label, lambda party: party.with_(changed(party.present(person), absent=not person.absent)))


def move(page: PartyControls) -> None:
    person = page.person

    def ashore(party: Party) -> Party:
        return party.with_(changed(party.present(person), ship=None))

    def board(ship: PartyShip) -> None:
        page.pages.push(StationsPage(page, person, ship))

    ships = sorted(page.party.ships, key=lambda ship: (ship.id == person.ship, ship.villain != person.villain))
    options = [Option(text(ship.name, "title"), partial(board, ship)) for ship in ships]
    options.append(Option(text("No ship"), lambda: page.change(f"{person.name} is on no ship.", ashore)))
    page.pages.push(Menu(page.pages, f"Move {person.name} to", narrowed(options)))
