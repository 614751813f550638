import pytest

from starcombat_tui.rules.hexes.chart import Chart
from starcombat_tui.rules.hexes.geometry import Hex
from starcombat_tui.rules.hexes.scene import MapScene, Marker
from starcombat_tui.ui.kit.lines import plain
from starcombat_tui.ui.maps.hex_camera import ZOOMS, centred
from starcombat_tui.ui.maps.hex_drawing import Overlay, draw_map
from tests.players import open_display
from tests.rules.prime.dogfight import duel
from tests.table import fight
from tests.ui.driver import Driver

MIDDLE = Hex.at(30, 30)


def marker(token, at, counter=None):
    return Marker(token, token, at, 0, "RE".index(token[0]), token[0] == "R", active=True, counter=counter)


def drawn(level, markers, overlay=None):
    camera = centred(level, [MIDDLE], 45, 12)
    return [plain(line) for line in draw_map(MapScene(Chart(), tuple(markers)), camera, overlay or Overlay())]


def on_the_map(gm):
    return "\n".join(line.partition("│")[0] for line in gm.lines if "│" in line)


@pytest.mark.parametrize(("rules", "model"), [("d6-prime", "x-wing"), ("momentum", "midge-skiff")])
@pytest.mark.parametrize("places", [({}, {}), ({"at": "0505"}, {"at": "5555"})])
def test_a_fight_opens_with_every_ship_in_sight(rules, model, places):
    ships = [
        {"ship": model, "name": "Ace", "side": "Red", "player": True, **places[0]},
        {"ship": model, "name": "Foe", "side": "Green", **places[1]},
    ]
    gm = Driver(fight({"rules": rules, "ships": ships}).session)
    for _ in ("the GM's screen", "the display"):
        assert all(token in on_the_map(gm) for token in ("RA", "GF"))
        assert not set("◄►▲▼") & set(gm.text)
        open_display(gm.pages, gm.page.session)


def test_the_view_fits_ships_that_are_placed_before_the_round_begins():
    gm = Driver(duel().session)
    assert "↓Bb" in on_the_map(gm)
    assert "↓Bb" in on_the_map(gm.command("place b 5505"))


def test_the_scale_holds_through_a_round():
    gm, scales = Driver.example("prime-dogfight").command("dice all app"), {}
    while (number := gm.page.session.play.round) < 4 and not gm.page.session.play.over:
        assert gm.lines
        scales.setdefault(number, set()).add(gm.page.view.lens.camera.level)
        gm.press("enter")
    assert [len(each) for each in scales.values()] == [1, 1, 1]


def test_the_map_follows_a_path_that_is_longer_than_the_screen():
    table = duel({"speed": "all-out"}, {"at": "3238"}).play("rolled a initiative 0; rolled b initiative 3")
    gm = Driver(table.until("move").session).press("0 0 0")
    assert all(each in on_the_map(gm) for each in ("↑", "•", "▼Aa", "▼Bb"))


@pytest.mark.parametrize("level", range(3))
def test_ships_off_the_screen_are_pointed_at(level):
    places = {"E1": (30, 2), "E2": (30, 58), "E3": (1, 30), "E4": (59, 30), "E5": (60, 30), "E6": (60, 31)}
    lines = drawn(level, [marker(token, Hex.at(*place)) for token, place in places.items()])
    assert "▲E1" in lines[ZOOMS[level].margin[1]]
    assert "▼E2" in lines[-1]
    assert any(line[ZOOMS[level].margin[0] :].startswith("◄E3") for line in lines)
    assert any(line.endswith("E4+2►") for line in lines)


@pytest.mark.parametrize("facing", range(6))
def test_no_name_hides_the_path(facing):
    path = [MIDDLE.step(facing, hexes) for hexes in range(1, 5)]
    ships = [marker("R1", MIDDLE), *(marker(f"E{n}", path[n].step(facing + 1 + n)) for n in (0, 1, 3))]
    assert "".join(drawn(2, ships, Overlay("R1", (MIDDLE, facing), path))).count("•") == 4


@pytest.mark.parametrize("level", range(3))
def test_each_counter_has_its_ships_token(level):
    ships = [marker(token, Hex.at(30, 5), Hex.at(column, 30)) for token, column in (("R1", 28), ("R2", 31))]
    text = "".join(drawn(level, [each._replace(active=False) for each in ships]))
    assert (text.count("◇"), text.count("R1"), text.count("R2")) == (2, 1, 1)


def test_the_arcs_are_named_in_words():
    text = "".join(drawn(2, [marker("R1", MIDDLE)], Overlay("R1", (MIDDLE, 0))))
    assert all(arc in text for arc in ("front", "left", "right", "back"))
    assert text.count("R") == 1
