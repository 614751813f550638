"""What is timed, against what, and the ratio that it should keep to."""

import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from statistics import median

from tests.benchmarks import fights
from tests.benchmarks.forecasts import fights_a_second
from tests.benchmarks.phones import with_phones
from tests.benchmarks.timing import BARE, BARE_KEY, Keys, Result, until
from tests.library.printing import print_book, ships
from tests.terminal import STARCOMBAT, Terminal

LONG_FIGHT = 10_000
SHORTEST_FORECAST = 5


def new(scenario):
    return [*STARCOMBAT, "new", scenario, "--seed", fights.SEED]


def reopened(bench, steps):
    return [*STARCOMBAT, "open", fights.ambush_after(bench.folder, steps)]


def usual_keys(command, lead=()):
    """Each leaves the fight as it found it."""
    return {
        "move the cursor": Keys(command, ["down", "up"], lead),
        "give an order": Keys(command, ["f", "c"], lead),
        "undo and redo": Keys(command, ["u", "U"], [*lead, "h", "f"]),
    }


def every_key(command):
    return usual_keys(command) | {"roll": Keys(command, ["r"], ["enter", "enter"], back=["u"])}


def home(bench):
    yield Result("Launch to the home screen", *bench.launches(STARCOMBAT, BARE), 1.5)


def reopen(bench):
    yield Result("Reopen a fight", *bench.launches(reopened(bench, 0), BARE), 2)


def key(bench):
    works = every_key(new("tie-ambush"))
    *times, bare = bench.keys(*works.values(), BARE_KEY)
    for name, measured in zip(works, times, strict=True):
        yield Result(f"A key, saving included: {name}", measured, bare, 3.5)


def second_edition(bench):
    raid, reopening = new("convoy-raid"), [*STARCOMBAT, "open", fights.fresh(bench.folder, "convoy-raid")]
    yield Result("Second edition: reopen a fight", *bench.launches(reopening, BARE), 2)
    works = usual_keys(raid) | {"roll": Keys(raid, ["r"], ["enter", "r", "enter"], back=["u"])}
    *times, turning, bare = bench.keys(*works.values(), Keys(raid, ["enter", "u"]), BARE_KEY)
    for name, measured in zip(works, times, strict=True):
        yield Result(f"Second edition: {name}", measured, bare, 3.5)
    yield Result("Second edition: a change of segment", turning, bare, 6)
    swarm = new(fights.large_ambush(bench.folder, 60, "d6-2e"))
    for name, work in (usual_keys(swarm) | {"roll": Keys(swarm, ["r"], ["enter"], back=["u"])}).items():
        yield Result(f"Second edition, 60 ships: {name}", *bench.keys(work, works[name]), 1.5)


def form(bench):
    # The sheet of a ship is the largest form, and all of it is checked at each key.
    sheet, typing = ["s", "/", *"falcon", "enter", "e"], [*"abc", *["backspace"] * 3]
    works = {"typing a name": [*sheet, "end"], "typing notes": [*sheet, "up", "end"]}
    *times, moving, bare = bench.keys(
        *(Keys(STARCOMBAT, typing, lead) for lead in works.values()),
        Keys(STARCOMBAT, ["tab", "shift+tab"], sheet),
        BARE_KEY,
    )
    for name, measured in zip([*works, "the next field"], [*times, moving], strict=True):
        yield Result(f"A key in a form: {name}", measured, bare, 6)


def segment(bench):
    yield Result("A change of segment", *bench.keys(Keys(new("tie-ambush"), ["enter", "enter", "u", "u"]), BARE_KEY), 6)


def plotting(bench):
    steps = Keys(new(fights.dogfight(bench.folder)), ["up", "left", "up", "down", "down", "down"], ["enter", "enter"])
    yield Result("A plotting key with 24 ships on the map", *bench.keys(steps, BARE_KEY), 8)


def against_a_new_fight(bench, title, works):
    usual = every_key(new("tie-ambush"))
    for name, work in works.items():
        yield Result(f"{title}: {name}", *bench.keys(work, usual[name]), 1.5)


def many_ships(bench):
    yield from against_a_new_fight(bench, "A key with 60 ships", every_key(new(fights.large_ambush(bench.folder, 60))))


def many_steps(bench):
    works = usual_keys(reopened(bench, LONG_FIGHT), ["enter"])
    yield from against_a_new_fight(bench, "A key after 10,000 steps", works)


def reopen_long(bench):
    yield Result("Reopen after 10,000 steps", *bench.launches(reopened(bench, LONG_FIGHT), reopened(bench, 0)), 1.1)


def whole_round(bench):
    works = (Keys(new(fights.melee(bench.folder, count)), ["F"], back=["u"], presses=4) for count in (240, 24))
    yield Result("A whole round with 240 ships, against 24", *bench.keys(*works), 20)


def hex_round(bench):
    for rules, title in (("d6-prime", "D6 Prime"), ("momentum", "Momentum")):
        scenarios = (fights.hex_melee(bench.folder, rules, count) for count in (500, 240))
        works = (Keys(new(each), ["F"], back=["u"], presses=2) for each in scenarios)
        yield Result(f"{title}: a round of 500 ships, against 240", *bench.keys(*works), 2.5)


def memory(bench):
    works = {
        "Memory in a fight": Keys(new("tie-ambush"), ["F", "enter", "u"]),
        "Memory in a fight, after 10,000 steps": Keys(reopened(bench, LONG_FIGHT), ["f", "c"], ["enter"]),
    }
    *sizes, bare = bench.memory(*works.values(), BARE_KEY)
    for name, size in zip(works, sizes, strict=True):
        yield Result(name, size, bare, 2, "MB")


def seconds(cores, *commands):
    """For them all to finish, side by side on those cores."""
    start = time.perf_counter()
    options = {"stdout": subprocess.DEVNULL, "preexec_fn": lambda: os.sched_setaffinity(0, cores)}
    for process in [subprocess.Popen(command, **options) for command in commands]:
        assert process.wait() == 0
    return time.perf_counter() - start


def forecast(bench):
    two = sorted(os.sched_getaffinity(0))[:2] if hasattr(os, "sched_getaffinity") else []
    if len(two) < 2:
        yield "A forecast's speed-up needs two cores, and a system that can hold a process to one."
        return

    def playing(number):
        return [*STARCOMBAT, "forecast", "tie-ambush", "--seed", "1", "--fights", str(number)]

    def loop(turns):
        return [sys.executable, "-c", f"for turn in range({turns}): turn * turn"]

    number = 200
    while (taken := seconds(two, playing(number))) < SHORTEST_FORECAST:
        number = int(number * 1.2 * SHORTEST_FORECAST / taken)
    turns = int(10**7 * taken / seconds(two, loop(10**7)))
    gains = [
        (
            seconds(two[:1], playing(number)) / seconds(two, playing(number)),
            seconds(two[:1], loop(2 * turns)) / seconds(two, loop(turns), loop(turns)),
        )
        for _ in range(max(1, bench.passes - 2))
    ]
    ours, plain = map(median, zip(*gains, strict=True))
    yield Result("A forecast's speed-up, against a plain loop's", ours, plain, 0.85, "×", at_least=True)


def first_figures(bench):
    # With no saved fight, the home screen opens on tie-ambush.
    setting_up = Keys(STARCOMBAT, [], ["down", "e", "tab"], env={"STARCOMBAT_HOME": str(bench.folder / "empty")})

    def measure(work):
        if work is BARE:
            yield from bench.launch(BARE)
            return
        with bench.ready(work) as terminal:
            sent = time.perf_counter()
            terminal.press("F")
            yield (until(terminal, "Win for") - sent) * 1000

    yield Result("A forecast's first figures, against a launch", *bench.medians(measure, [setting_up, BARE]), 3)


def library(bench):
    fights.stock(bench.folder / "stocked" / "ships", 1000)
    env, search = {"STARCOMBAT_HOME": str(bench.folder / "stocked")}, [*"korsha", *["backspace"] * 6]
    launches = bench.medians(lambda each: bench.launch(each, env), [STARCOMBAT, BARE], 3)
    yield Result("1,000 ships: launch to the home screen", *launches, 1.5)
    works = {"in the library": "s/", "for a new fight": "n"}
    *times, bare = bench.keys(*(Keys(STARCOMBAT, search, lead, env=env) for lead in works.values()), BARE_KEY)
    for name, measured in zip(works, times, strict=True):
        yield Result(f"1,000 ships: a key of search {name}", measured, bare, 10)


def phones(bench):
    yield from with_phones(bench, every_key(new("tie-ambush")))


def importing(bench):
    def milliseconds(path):
        home = tempfile.mkdtemp(dir=bench.folder)
        start = time.perf_counter()
        command = [*STARCOMBAT, "ships", "import", path]
        subprocess.run(command, env=os.environ | {"STARCOMBAT_HOME": home}, stdout=subprocess.DEVNULL, check=True)
        yield (time.perf_counter() - start) * 1000

    texts = {count: "\n".join(ships(count)) for count in (1000, 100)}
    for count, text in texts.items():
        (bench.folder / f"{count}.txt").write_text(text, encoding="utf-8")
        print_book(bench.folder / f"{count}.pdf", text)
    for kind, suffix in (("text", "txt"), ("a PDF", "pdf")):
        books = [bench.folder / f"{count}.{suffix}" for count in texts]
        yield Result(f"Import 1,000 ships from {kind}, against 100", *bench.medians(milliseconds, books), 12)


def party(bench):
    homes = [fights.campaign(bench.folder / name, *size) for name, size in (("long", (20, 200)), ("new", (1, 1)))]

    def to_the_party(env):
        with Terminal(STARCOMBAT, bench.size, env) as terminal:
            until(terminal, "help")
            terminal.press("p")
            yield (until(terminal, "award") - terminal.started) * 1000

    title = "A party of 20 ships and 200 fights, against a new one: launch to"
    yield Result(f"{title} the home screen", *bench.medians(partial(bench.launch, STARCOMBAT), homes, 9), 1.5)
    yield Result(f"{title} the party screen", *bench.medians(to_the_party, homes, 9), 1.5)


ROWS = {
    each.__name__.replace("_", "-"): each
    for each in (
        *(home, reopen, key, second_edition, form, segment, plotting, many_ships, many_steps, reopen_long),
        *(whole_round, hex_round, memory, forecast, fights_a_second, first_figures, library, importing, party, phones),
    )
}
