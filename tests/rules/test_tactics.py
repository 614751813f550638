"""Each tactic, in both D6 games where they share it."""

import random

import pytest

from starcombat_tui.players.building.view import players_view
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.ship_tactics import CHARACTERS
from tests.table import LASERS, fight, sheet

GUNS = sheet(weapons=[LASERS])
UNARMED = sheet(weapons=[])
QUIET = {"move": "hold", "shots": {}}


@pytest.fixture(params=["d6-1e", "d6-prime"])
def rules(request):
    return request.param


def entry(name, side, model=GUNS, **more):
    return {"id": name, "name": name, "side": side, "ship": model, **more}


def theirs(name, model=GUNS, **more):
    return entry(name, "Rebels", model, **{"player": True, "orders": QUIET} | more)


def start(rules, *ships, seed=1, **more):
    near = {"range": "short"} if rules == "d6-1e" else {}
    return fight({"rules": rules, "ships": ships, **near, **more}, seed)


def ship(table, name="e"):
    return table.session.play.ships[name]


def target(table, name="e"):
    own = ship(table, name)
    return table.session.play.target_of(own) or own.crew[0].target


def course(table, name="e"):
    own = ship(table, name)
    return getattr(own, "stance", None) or own.orders.move, own.orders.jump


def weapons(table, name="e"):
    own = ship(table, name)
    if hasattr(own, "stance"):
        return [each.weapon or "Lasers" for each in own.crew for _ in range(each.declared)]
    return [shot.weapon for each in own.crew for shot in each.shots]


def test_nearest():
    table = start("d6-1e", theirs("far", range="long"), theirs("near"), entry("e", "E", tactics={"aim": "nearest"}))
    assert (target(table), table["e"]["why"]) == ("near", "the nearest")


def test_focus_finishes_the_most_damaged(rules):
    ships = theirs("a"), theirs("b", damage="heavy"), theirs("c", damage="light")
    assert target(start(rules, *ships, entry("e", "E", tactics={"aim": "focus"}))) == "b"


def test_spread_shares_the_targets_out(rules):
    table = start(rules, theirs("a"), theirs("b"), entry("e", "E", count=4), tactics={"E": {"aim": "spread"}})
    assert sorted(target(table, f"e-{n}") for n in (1, 2, 3, 4)) == ["a", "a", "b", "b"]


def test_threat_turns_on_the_heaviest_guns(rules):
    heavy = sheet(weapons=[LASERS | {"damage": "8D", "fire_control": "4D"}])
    ships = theirs("barge", UNARMED), theirs("light"), theirs("heavy", heavy)
    assert target(start(rules, *ships, entry("e", "E", tactics={"aim": "threat"}))) == "heavy"


def test_best_passes_over_what_it_cannot_harm(rules):
    ships = theirs("wall", sheet(hull="30D", weapons=[LASERS])), theirs("soft", sheet(hull="2D", weapons=[LASERS]))
    assert target(start(rules, *ships, entry("e", "E", tactics={"aim": "best"}))) == "soft"


def test_best_goes_for_its_sides_goal(rules):
    ships = theirs("escort"), theirs("barge", UNARMED), entry("e", "E", tactics="ace")
    assert target(start(rules, *ships, goals=[{"side": "E", "text": "Stop it", "stop": "barge"}])) == "barge"


def test_a_guard_turns_on_whoever_aims_at_its_ward(rules):
    ships = theirs("a", orders=QUIET | {"target": "e"}), theirs("b", orders=QUIET | {"target": "barge"})
    table = start(rules, *ships, entry("barge", "E", UNARMED), entry("e", "E", tactics={"guard": "barge"}))
    assert (target(table), table["e"]["why"]) == ("b", "guarding barge")


@pytest.mark.parametrize(
    ("damage", "drive", "expected"),
    [
        ("light", "x1", ("close", False)),
        ("heavy", "x1", ("flee", True)),
        ("heavy", "none", ("flee", False)),
        ("severe", "x1", ("flee", False)),
    ],
)
def test_it_breaks_off_at_its_damage_and_jumps_if_it_can(rules, damage, drive, expected):
    model = sheet(weapons=[LASERS], hyperdrive=drive)
    table = start(rules, theirs("a"), entry("e", "E", model, damage=damage, tactics={"break_off": "heavy"}))
    # Severe damage rules a jump out only in the first edition.
    assert course(table) == (expected[0], expected[1] or (damage, rules) == ("severe", "d6-prime"))
    assert (f"breaking off: {damage} damage" in table.log) == (expected[0] == "flee")


def test_a_squadron_breaks_off_by_its_losses(rules):
    table = start(rules, theirs("a", sheet(hull="40D")), entry("e", "E", count=4, tactics={"losses": "half"}))
    assert course(table.round("damage e-1 destroyed"), "e-4")[0] == "close"
    assert table.round("damage e-2 destroyed")["e-4"]["why"] == "breaking off: 2 of 4 lost"


def test_a_prize_is_ionized_and_not_shot(rules):
    assert weapons(start(rules, theirs("a"), entry("e", "E", sheet(), tactics="pirate"))) == ["Ion"]


def test_a_prize_is_held_once_it_cannot_evade_and_then_fire_is_held():
    table = start("d6-1e", theirs("a"), entry("e", "E", sheet(), tactics="pirate"))
    table.round("rolled e gunnery 99; rolled e damage 24; rolled a hull 8")
    assert weapons(table) == ["Tractor"]
    table.round("rolled e gunnery 99")
    assert (table["a"]["held_by"], weapons(table), table["e"]["why"]) == ("e", [], "holding fire: a can be boarded")


def test_a_prize_that_is_crippled_is_left_alone(rules):
    assert weapons(start(rules, theirs("a", damage="severe"), entry("e", "E", tactics="pirate"))) == []


@pytest.mark.parametrize(
    ("when", "prey", "fired"),
    [
        ("odds", "capital", "Torpedoes"),
        ("odds", "starfighter", "Lasers"),
        ("always", "starfighter", "Torpedoes"),
        ("never", "capital", "Lasers"),
    ],
)
def test_when_a_torpedo_is_worth_it(rules, when, prey, fired):
    armed = sheet(
        weapons=[LASERS, {"name": "Torpedoes", "kind": "torpedo", "fire_control": "2D", "damage": "9D", "ammo": 2}]
    )
    model = sheet(scale=prey, hull="3D", speed="2D" if prey == "capital" else "5D", shields="none")
    near = {"range": 5, "map": "none"} if rules == "d6-prime" else {}
    table = start(rules, theirs("a", model), entry("e", "E", armed, tactics={"torpedoes": when}), **near)
    assert weapons(table) == [fired]


@pytest.mark.parametrize(("skill", "several"), [("9D", True), ("2D", False)])
def test_when_a_further_shot_is_worth_it(rules, skill, several):
    crew = [{"name": "Pilot", "stations": ["pilot"]}, {"name": "Gunner", "gunnery": skill, "stations": ["Lasers"]}]
    table = start(rules, theirs("a"), entry("e", "E", crew=crew, tactics={"shots": "odds"}))
    assert (len(weapons(table)) > 1) == several


def test_a_battery_is_split_among_small_ships_and_not_against_one():
    cruiser = sheet(scale="capital", weapons=[LASERS | {"count": 24, "scale": "starfighter", "fire_control": "6D"}])
    many, one = (start("d6-1e", theirs("a", count=n), entry("e", "E", cruiser, tactics="warship")) for n in (3, 1))
    assert [share.guns for share in ship(many).crew[0].shots[0].split] == [8, 8]
    assert ship(one).crew[0].shots[0].split == ()


def test_the_gms_order_stands_until_it_is_given_back_or_its_target_is_out(rules):
    tough = sheet(hull="60D", weapons=[])
    ships = theirs("a", tough, damage="heavy"), theirs("b", tough), theirs("c", tough)
    table = start(rules, *ships, entry("e", "E", tactics={"aim": "focus"}))
    assert target(table.round("target e b").round()) == "b"
    assert target(table.play("tactics e")) == "a"
    assert target(table.round("target e c; damage c destroyed")) == "a"


def test_the_gm_can_call_back_a_ship_that_is_breaking_off(rules):
    table = start(rules, theirs("a", sheet(hull="60D")), entry("e", "E", tactics="freighter"))
    table.play(f"{'move' if rules == 'd6-1e' else 'stance'} e close")
    assert course(table) == course(table.round()) == ("close", False)


def test_a_sides_tactics_reach_newcomers_and_never_the_players(rules):
    table = start(rules, theirs("a"), entry("own", "E", player=True), entry("e", "E"), tactics={"E": "freighter"})
    table.play("add x-wing E")
    assert [each.id for each in table.session.play.roster if each.tactics] == ["e", "x-wing"]
    assert course(table, "x-wing")[0] == "flee"


def test_they_know_only_what_can_be_seen(rules):
    def plan(skill, evade, *hidden):
        crew = [{"name": "P", "piloting": skill, "gunnery": skill, "stations": ["pilot", "Lasers"]}]
        first = theirs("a", crew=crew, orders=QUIET | {"evade": evade})
        table = start(rules, first, theirs("b"), entry("e", "E", sheet(), count=3, tactics="ace"), *hidden)
        return [(target(table, each), weapons(table, each)) for each in ("e-1", "e-2", "e-3")]

    assert plan("1D", "never") == plan("12D", "always", theirs("lurker", UNARMED, hidden=True, damage="severe"))


def test_the_players_never_hear_why(rules):
    table = start(rules, theirs("a"), entry("e", "E", damage="heavy", tactics="patrol"))
    assert "breaking" in table.log and "breaking" not in players_view(table.session).model_dump_json()


@pytest.mark.parametrize(
    ("tactics", "cause"),
    [("corsair", "patrol"), ({"aim": "worst"}, "nearest"), ({"guard": "nobody"}, r"tactics\.guard")],
)
def test_wrong_tactics_are_refused(tactics, cause):
    with pytest.raises(Refusal, match=cause):
        start("d6-1e", theirs("a"), entry("e", "E", tactics=tactics))


MODELS = ["x-wing", "y-wing", "tie-fighter", "slave-i", "space-barge", "customs-frigate", "nebulon-b-frigate"]


@pytest.mark.parametrize("seed", range(6))
def test_random_fights_never_stick_and_every_order_is_one_that_would_be_taken(rules, seed):
    rng = random.Random(seed)
    ships = [
        entry(
            f"s{n}",
            "ABC"[n % rng.choice((2, 3))],
            rng.choice(MODELS),
            count=rng.randint(1, 2),
            tactics=rng.choice(list(CHARACTERS)),
        )
        | {"damage": rng.choice(["none", "none", "light", "heavy"])}
        for n in range(4)
    ]
    table = start(rules, *ships, seed=seed)
    for number in range(1, 9):
        if table.session.play.over:
            break
        assert table.session.play.round == number
        for words in orders_in_words(table.session.play) if rules == "d6-1e" else ():
            table.session.rules.apply(table.session.play, words)
        before = table.session.play.freeze()
        after = table.round().session.play.freeze()
        assert (table.play("undo").session.play.freeze(), table.play("redo").session.play.freeze()) == (before, after)


def orders_in_words(play):
    for own in (each for each in play.active if not each.stuck):
        yield ["move", own.id, own.orders.move]
        yield from ([task, own.id, "on"] for person in own.crew for task in person.tasks)
        for person in own.crew:
            for shot in set(person.shots):
                yield ["fire", f"{own.id}.{person.name}", shot.weapon, str(person.shots.count(shot)), shot.target]
