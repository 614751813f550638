"""`starcombat forecast`: play a scenario many times."""

import sys
from argparse import Namespace

from starcombat_tui.campaign.starting import Start
from starcombat_tui.cli.output import say, say_json, say_table, warn
from starcombat_tui.library.locations import scenario_file
from starcombat_tui.refusal import Refusal
from starcombat_tui.session.forecast import MOST_FIGHTS, MOST_ROUNDS, USUAL_FIGHTS, Forecast
from starcombat_tui.session.session import fresh_seed
from starcombat_tui.session.tally import Tally
from starcombat_tui.words import bar, counted


def main(options: Namespace) -> None:
    fights = USUAL_FIGHTS if options.fights is None else options.fights
    if not 1 <= fights <= MOST_FIGHTS:
        raise Refusal(f"--fights must be from 1 to {MOST_FIGHTS:,}.")
    seed = fresh_seed() if options.seed is None else options.seed
    start = Start.of_file(scenario_file(options.scenario), options.scene, options.campaign)
    name, rules, play, _, remarks = start.set_up(seed)
    for remark in remarks:
        warn(remark)
    forecast = Forecast(rules, [play], fights, seed)
    try:
        while forecast.running:
            forecast.collect(0.2)
            _progress(f"{forecast.tally.fights} of {fights} fights; ctrl+c stops")
    except KeyboardInterrupt:
        if forecast.tally.fights and not options.json:
            _show(name, forecast.tally)
        raise
    finally:
        forecast.cancel()
        _progress("")
    if options.json:
        say_json(forecast.tally.as_json())
    else:
        _show(name, forecast.tally)


def _progress(line: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{line:<50}\r", end="", file=sys.stderr, flush=True)


def _show(name: str, tally: Tally) -> None:
    _progress("")
    longest = counted(MOST_ROUNDS, tally.round_word)
    say(f"{name}: {counted(tally.fights, 'fight')} on standing orders, each of at most {longest}")
    say()
    say_table(
        [
            (label, f"{tally.share(n):4.0%} ± {tally.margin(n):.1%}", bar(tally.share(n), 30))
            for label, n, _ in tally.chances()
        ]
    )
    say()
    bars = tally.histogram(13)
    most = max(number for _, number in bars)
    rows = [(label, f"{tally.share(n):4.0%}", bar(n / most, 40)) for label, n in bars]
    say_table([(f"{tally.round_word.capitalize()}s", "", ""), *rows])
