"""Print the manual's table of `aim: best` against plain standing orders, with the same ships on both sides."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from starcombat_tui.rules.registry import rule_set
from starcombat_tui.session.forecast import MOST_ROUNDS
from starcombat_tui.session.session import started

MATCHES = {
    "One X-wing": ("d6-1e", {"x-wing": 1}),
    "Four TIE fighters": ("d6-1e", {"tie-fighter": 4}),
    "Three X-wings": ("d6-1e", {"x-wing": 3}),
    "Two Y-wings and two A-wings": ("d6-1e", {"y-wing": 2, "a-wing": 2}),
    "A freighter and three Z-95s": ("d6-1e", {"stock-light-freighter": 1, "z-95-headhunter": 3}),
    "A frigate and four TIEs": ("d6-1e", {"nebulon-b-frigate": 1, "tie-fighter": 4}),
    "Prime: three X-wings": ("d6-prime", {"x-wing": 3}),
    "Prime: two Y-wings and two TIEs": ("d6-prime", {"y-wing": 2, "tie-fighter": 2}),
}


def row(fights: int, title: str) -> str:
    rules, ships = rule_set(MATCHES[title][0]), MATCHES[title][1]
    wins: Counter[str] = Counter()
    # Each side is first in the list half of the time, since ties go by that order.
    for half, sides in enumerate((("Best", "Plain"), ("Plain", "Best"))):
        entries = [
            {"ship": ship, "count": n, "side": side, "name": f"{side} {ship}"}
            for side in sides
            for ship, n in ships.items()
        ]
        scenario = rules.scenario_form.model_validate({"ships": entries, "tactics": {"Best": {"aim": "best"}}})
        start = started(rules, scenario, 0).freeze()
        for seed in range(half, fights, 2):
            play = rules.thaw(start)
            play.seed = seed
            wins.update(rules.play_out(play, MOST_ROUNDS).winners or ["Undecided"])
    return (
        f"| {title} | "
        + " | ".join(str(round(100 * wins[each] / fights)) for each in ("Best", "Plain", "Undecided"))
        + " |"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fights", type=int, default=1000, help="for each match")
    print("| Each side has | `best` wins | Plain wins | Undecided |\n|---|---|---|---|")
    with ProcessPoolExecutor() as pool:
        for line in pool.map(partial(row, parser.parse_args().fights), MATCHES):
            print(line, flush=True)
