"""The menu for combined fire: who leads, who joins in, and where the bonus goes."""

from functools import partial

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.checks import rolls_of
from starcombat_tui.rules.second_edition import combined, salvos
from starcombat_tui.rules.second_edition.crew import Crew
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.quick_menu import Pick, QuickMenu
from starcombat_tui.ui.games.roster.keys import picked
from starcombat_tui.ui.kit.actions import Action
from starcombat_tui.ui.kit.lines import Line, wrap
from starcombat_tui.ui.kit.pages import Page
from starcombat_tui.words import listed

Person = tuple[Ship, Crew]
_ALL_OF_IT = "99D"


def _word(each: Person) -> str:
    return f"{each[0].id}.{each[1].name}"


def _target(each: Person) -> str:
    return next(shot.target for shot in each[1].shots[each[1].fired :] if shot.target)


class CombinedFireMenu:
    def __init__(self, page: FightControls[Fight]) -> None:
        self.page, self.fight = page, page.session.play
        own, ships = picked(page), page.ships
        side = [(ship, person) for ship in self.fight.active if ship.side == own.side for person in ship.crew]
        gunners = [each for each in side if salvos.has_a_shot(*each)]
        aboard = [each for each in gunners if each[0].id in ships]
        alike = [each for each in gunners if aboard and _target(each) == _target(aboard[0])]
        parties = {tuple(map(_word, party)): party for party in (aboard, alike) if len(party) > 1}
        if not parties:
            raise Refusal(
                f"Combined fire needs two gunners with a shot to come: aboard {own.name}, or firing at its target."
            )
        self.parties = list(parties.values())

        def rank(each: Person) -> tuple[bool, bool, float, bool]:
            ship, person = each
            is_picked = (ship.id, person.name) == (own.id, page.cursor.crew)
            return not is_picked, ship.id not in ships, -ship.skill(person, "command").mean, each in gunners

        self.leaders = sorted((each for each in side if not each[0].barred(each[1])), key=rank)

    def show(self) -> None:
        keys = [
            Action[Page]("before", ("left",), "The leader before", lambda _: self._next_leader(-1), "leader"),
            Action[Page]("after", ("right",), "The next leader", lambda _: self._next_leader(1), "leader"),
            Action[Page](
                "party", ("tab",), "Other gunners", lambda _: self.parties.reverse(), "gunners" * bool(self.parties[1:])
            ),
        ]
        self.page.pages.push(QuickMenu(self.page, "Combined fire", self._picks, self._about, keys))

    def _next_leader(self, by: int) -> None:
        self.leaders = self.leaders[by:] + self.leaders[:by]

    def _picks(self) -> list[Pick]:
        give = partial(self.page.run, "combine", _word(self.leaders[0]), *map(_word, self.parties[0]))
        calls_off = [
            Pick(str(number), f"call off {name}'s", partial(self.page.run, "combine", f"{ship}.{name}", "off"))
            for number, (ship, name) in enumerate((each.leader for each in self.fight.state.volleys[:9]), start=1)
        ]
        to_damage = Pick("d", "all of it to damage", partial(give, _ALL_OF_IT))
        return [Pick("enter", "all of the bonus to hit", give), to_damage, *calls_off]

    def _name(self, each: Person) -> str:
        ship, person = each
        return person.name if ship.id == self.page.cursor.ship else f"{person.name} ({ship.name})"

    def _about(self, width: int) -> list[Line]:
        fight, leader, party = self.fight, self.leaders[0], self.parties[0]
        who = f"Leader: {self._name(leader)}. Gunners: {listed(map(self._name, party), most=6)}."
        lines = wrap(who, width, "title")[:2]
        try:
            attempt = combined.attempt_at(fight, combined.volley_of(fight, _word(leader), list(map(_word, party))))
        except Refusal as refusal:
            return lines + wrap(str(refusal), width, "warn")
        gunners, roll = salvos.with_a_shot(fight, attempt.volley), fight.modified(rolls_of(fight, attempt.check)[0])
        best, bonus = self._name(gunners[0]), salvos.bonus_for(len(gunners), 0)
        when = "when the orders end" if fight.declaring else "now"
        about = f"Command is rolled {when}: {roll.summary}. Only {best} fires, with {bonus.signed} if it succeeds."
        return lines + wrap(about, width, "accent")
