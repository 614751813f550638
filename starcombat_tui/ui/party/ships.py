"""What the party screen does to a ship."""

from functools import partial
from pathlib import Path

from starcombat_tui.campaign import upkeep
from starcombat_tui.campaign.joining import d6_rules, free_name, ship_in_play
from starcombat_tui.campaign.party import Party, PartyShip, changed, free_id
from starcombat_tui.dice.seeded import seeded
from starcombat_tui.engine.field_errors import FieldError
from starcombat_tui.engine.rolls import Kind
from starcombat_tui.library.search import Listing, listings, search
from starcombat_tui.library.ships import read_ship
from starcombat_tui.refusal import Query, Refusal
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.session.session import fresh_seed
from starcombat_tui.ui.kit.ask import Ask
from starcombat_tui.ui.kit.form import FormPage
from starcombat_tui.ui.kit.form_parts import FormField, Values, notes_field
from starcombat_tui.ui.kit.lines import text
from starcombat_tui.ui.kit.menu import Menu, Option
from starcombat_tui.ui.party.controls import PartyControls
from starcombat_tui.ui.sheets.card import file_card
from starcombat_tui.ui.sheets.condition_fields import ConditionFields
from starcombat_tui.ui.sheets.d6_form import advice, sheet_form
from starcombat_tui.words import folded, listed

_NAME, _NOTES = FormField("name", "Name"), notes_field()
_NOBODY, _ASHORE, _USUAL = "nobody yet", "those with no ship", "its usual crew"
_NO_FAULTS = "none"


def _require_own_name(party: Party, ship: PartyShip) -> None:
    if any(folded(each.name) == folded(ship.name) and each.id != ship.id for each in party.ships):
        raise FieldError(f"There is already a ship called {ship.name}.", "name")


def add(page: PartyControls) -> None:
    library = [each for each in listings() if each.sheets == "d6"]

    def option(listing: Listing) -> Option:
        return Option(text(listing.name), partial(_christen, page, listing.path), partial(file_card, listing.path))

    page.pages.push(Menu(page.pages, "Add a ship", lambda typed: list(map(option, search(library, typed)[:200]))))


def add_imported(page: PartyControls, paths: list[Path]) -> None:
    """Several are a book for the library, and not a party."""
    if len(paths) == 1:
        _christen(page, paths[0])


def _christen(page: PartyControls, path: Path) -> None:
    party, sheet = page.party, read_ship(path)
    if not isinstance(sheet, ShipSheet):
        raise Refusal(f"{sheet.name} is for {sheet.game}.")
    ashore = [each for each in party.characters if not each.ship and not each.villain]
    about = f"Its usual crew is {listed(each.name for each in sheet.crew) or 'nobody'}."
    about += f" With no ship: {listed(each.name for each in ashore)}." if ashore else ""
    crews = [*[_ASHORE] * bool(ashore), _NOBODY]
    # People with attributes are characters who came with it, and not a stock crew.
    has_characters = any(each.attributes for each in sheet.crew)
    crew = FormField("crew", "Crew", about, [_USUAL, *crews] if has_characters else [*crews, _USUAL])

    def check(typed: Values) -> tuple[PartyShip, Party]:
        key = free_id(typed.get("name", ""), party.ships, "ship")
        ship = PartyShip.model_validate({"id": key, "name": typed.get("name"), "sheet": sheet.crewed_by(())})
        _require_own_name(party, ship)
        new = party.with_(ship)
        if typed["crew"] == _USUAL:
            new = upkeep.with_sheet(new, ship, sheet)
        elif typed["crew"] == _ASHORE:
            new = upkeep.manned(new, ship, ashore)
        return ship, new

    def keep(result: tuple[PartyShip, Party]) -> str:
        message = page.keep_form(f"{result[0].name} joins the party.", party, result[1])
        page.point_at(result[0])
        return message

    page.pages.push(
        FormPage(page.pages, sheet.name, [_NAME, crew], {"name": free_name(party, sheet.name)}, check, keep)
    )


def edit(page: PartyControls) -> None:
    party, ship = page.party, page.ship
    wear = ConditionFields(ship.sheet, ship.keys)

    stoppage = ship.stoppage(party.rules)
    about = f"They leave it {stoppage}. " * bool(stoppage) + "On the party screen, x rolls a repair."
    faults = [FormField("has_faults", "Faults", about, (ship.fault_words, _NO_FAULTS))] if ship.faults else []

    def check(typed: Values) -> Party:
        mended = {"faults": None} if typed.pop("has_faults", "") == _NO_FAULTS else {}
        new = changed(ship, **{"name": None, "notes": None} | wear.read(typed) | mended)
        _require_own_name(party, new)
        return party.with_(new)

    values = {"name": ship.name, "notes": ship.notes, **ship.keys, **wear.values}
    keep = partial(page.keep_form, f"{ship.name} is changed.", party)
    fields = [_NAME, *wear.fields, *faults, _NOTES]
    page.pages.push(FormPage(page.pages, ship.name + f", {stoppage}" * bool(stoppage), fields, values, check, keep))


def edit_sheet(page: PartyControls) -> None:
    party, ship = page.party, page.ship

    def keep(sheet: ShipSheet) -> str:
        message = page.keep_form(f"The sheet of {ship.name} is changed.", party, upkeep.with_sheet(party, ship, sheet))
        return f"{message} {advice(sheet)}".strip()

    page.pages.push(sheet_form(page.pages, f"The sheet of {ship.name}", party.entry_of(ship)["ship"], keep))


def restock(page: PartyControls) -> None:
    ship = page.ship
    if not (ship.ammo or ship.no_tools):
        raise Refusal(f"{ship.name} is fully stocked.")
    page.change(f"{ship.name} is restocked.", lambda party: upkeep.restocked(party, ship))


def refit(page: PartyControls) -> None:
    ship = page.ship
    if not ship.keys:
        raise Refusal(f"{ship.name} is already fresh.")
    page.change(f"{ship.name} is as good as new.", lambda party: upkeep.refitted(party, ship))


def _after_repair(ship: PartyShip, rules: str) -> str:
    left = ", ".join(filter(None, [f"{ship.damage} damage" * (ship.damage != "none"), ship.fault_words]))
    if stoppage := ship.stoppage(rules):
        return f"is still {stoppage}, with {left}"
    return f"now has {left}" if left else "now is undamaged"


def repair(page: PartyControls) -> None:
    ship = page.ship
    roll = d6_rules(page.party.rules).repair_roll(ship_in_play(page.party, ship))
    queried: set[int] = set()

    def take(typed: str) -> str:
        said = Kind().results(roll.kind, [typed])[0] if typed else None
        total = (roll.called(said) if said else roll.thrown(seeded(fresh_seed(), roll.key))).result
        if (doubt := roll.dice.doubt(str(total))) and total not in queried:
            queried.add(total)
            raise Query(f"{doubt} Enter again takes it.")
        rolled = f"{roll.who} rolls {total} against {roll.difficulty}"
        if total < (roll.difficulty or 0):
            return f"{rolled}: the repair fails."
        page.change(f"{roll.who} repairs {ship.name}.", lambda party: upkeep.repaired(party, ship))
        return f"{rolled}: {ship.name} {_after_repair(page.party.present(ship), page.party.rules)}."

    question = f"{roll.who}: {roll.summary}\n{roll.breakdown}\n\nType the total, or leave it empty and the app rolls."
    page.pages.push(Ask(page.pages, f"Repair {ship.name}", question, take))
