"""A tournament game that is being set up, in a scenario's own keys."""

from contextlib import suppress

from starcombat_tui.engine.forms import LONGEST_NAME
from starcombat_tui.engine.list_commands import PRACTICE
from starcombat_tui.library.locations import ScenarioSource, is_bare_name
from starcombat_tui.library.lookup import look_up
from starcombat_tui.library.scenarios import scenario_document
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.tournament.charts import Charts
from starcombat_tui.rules.tournament.game import Game
from starcombat_tui.rules.tournament.ruleset import RULES
from starcombat_tui.rules.tournament.scenario import Scenario
from starcombat_tui.session.session import Session, fresh_seed, started
from starcombat_tui.storage.folders import user_path
from starcombat_tui.storage.saved import free_path
from starcombat_tui.ui.dice_lists import choosing
from starcombat_tui.ui.kit.form_parts import Values


class Pairing:
    """Who plays with what. Each player has their `name`, their `units` and the keys of their `list`."""

    def __init__(self, scenario: ScenarioSource | None) -> None:
        self.options: Values = {}
        self.players: list[Values] = [
            {"name": name, "units": [], "list": {"file": choosing.NEW}} for name in ("Blue", "Red")
        ]
        self._charts: dict[str, list[Charts]] = {}
        if scenario:
            form = scenario_document(scenario).read(Scenario)
            self.options = form.model_dump(mode="json", exclude_defaults=True, exclude={"rules", "format"})
            players = self.options.pop("players")
            names = [player["name"] for player in players]
            lists = choosing.spelled_out(self.options.pop("lists", PRACTICE), names, scenario.parent)
            self.players = [
                {"units": [], **each, "list": lists.get(each["name"], {"file": choosing.NEW})} for each in players
            ]
            if charts := self.options.get("charts"):
                beside = scenario.parent.absolute()
                self.options["charts"] = [
                    each if is_bare_name(each) else str(beside / user_path(each)) for each in charts
                ]

    @property
    def name(self) -> str:
        return str(self.options.get("name") or " v ".join(each["name"] for each in self.players)[:LONGEST_NAME].strip())

    @property
    def lists(self) -> choosing.Chosen:
        return {player["name"]: player["list"] for player in self.players}

    @property
    def charts(self) -> list[Charts]:
        """Those that can be read. The start of the game names the fault of any other."""
        files = self.options.get("charts", [])
        for file in set(files) - set(self._charts):
            self._charts[file] = []
            with suppress(Refusal):
                self._charts[file] = [look_up(file, Charts)]
        return [sheet for file in files for sheet in self._charts[file]]

    def tree(self, lists: choosing.Chosen) -> Values:
        players = [{"name": each["name"], "units": each["units"]} for each in self.players]
        heading = {"format": 1, "name": self.name, "rules": RULES.name, "lists": choosing.as_written(lists)}
        return heading | self.options | {"players": players}

    def game(self, lists: choosing.Chosen) -> Game:
        game = started(RULES, Scenario.model_validate(self.tree(lists)), fresh_seed())
        assert isinstance(game, Game)
        return game

    def _with_lists_made(self) -> choosing.Chosen:
        """Only once the rest is known to be sound, so that a refusal leaves no file behind."""
        lists = self.lists
        if not any(unit.weapons for unit in self.game(choosing.for_trial(lists)).units.values()):
            raise Refusal("No unit has weapons yet. Pick a player and press a.")
        choosing.make_new(lists)
        for player in self.players:
            player["list"] = lists[player["name"]]
        return lists

    def start(self) -> Session:
        session = Session.begin(self.name, RULES, self.game(self._with_lists_made()))
        session.save_as(free_path(self.name))
        return session

    def to_save(self) -> Values:
        return self.tree(self._with_lists_made())
