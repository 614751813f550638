"""`starcombat forecast`: play a scenario many times."""

import sys
from argparse import Namespace

from starcombat_tui.campaign.starting import Start
from starcombat_tui.campaign.varying import varied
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
    readies = varied(start, options.vary[0], options.vary[1], seed) if options.vary else [start.set_up(seed)]
    for remark in readies[0].remarks:
        warn(remark)
    forecast = Forecast(start.rules, [each.play for each in readies], fights, seed, as_ordered=options.as_ordered)
    by_count = dict(zip(options.vary[1], forecast.tallies, strict=True)) if options.vary else {}

    def show() -> None:
        _progress("")
        if options.vary:
            _show_counts(readies[0].name, options.vary[0], by_count)
        else:
            _show(readies[0].name, forecast.tally)

    try:
        while forecast.running:
            forecast.collect(0.2)
            _progress(f"{forecast.played} of {fights} fights; ctrl+c stops")
    except KeyboardInterrupt:
        if forecast.played and not options.json:
            show()
        raise
    finally:
        forecast.cancel()
        _progress("")
    if not options.json:
        show()
    elif options.vary:
        say_json({"counts": {str(count): tally.as_json() for count, tally in by_count.items()}})
    else:
        say_json(forecast.tally.as_json())


def _show_counts(name: str, ship: str, by_count: dict[int, Tally]) -> None:
    first = next(iter(by_count.values()))
    say(f"{name}: {counted(first.fights, 'fight')} for each number of {ship}")
    say()
    sides = list(dict.fromkeys(side for tally in by_count.values() for side in tally.sides))
    rows = [("Number", *(f"{side} win" for side in sides), *(("Verdict", "Players' risk", "") * first.has_players))]
    for count, tally in by_count.items():
        risk = tally.share(tally.at_risk)
        theirs = (tally.verdict or "", f"{risk:4.0%} ± {tally.margin(tally.at_risk):.0%}", bar(risk, 20))
        rows.append(
            (str(count), *(f"{tally.share(tally.wins[side]):4.0%}" for side in sides), *theirs * first.has_players)
        )
    say_table(rows)


def _progress(line: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{line:<50}\r", end="", file=sys.stderr, flush=True)


def _show(name: str, tally: Tally) -> None:
    longest = counted(MOST_ROUNDS, tally.round_word)
    say(f"{name}: {counted(tally.fights, 'fight')}, each of at most {longest}")
    if tally.verdict:
        say(f"For the players this is {tally.verdict}.")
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
