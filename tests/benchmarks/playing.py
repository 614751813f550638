"""Play a forecast's fights with whichever Starcombat is on the path. It uses nothing that the first release lacks.

python playing.py SCENARIO prints the package's folder. It answers each line of seeds with the CPU time of those fights.
`players` after it flies the players as the forecast does, and `enemies` gives the Empire tactics. Those two are newer.
"""

import sys
import time
from pathlib import Path

import starcombat_tui
from starcombat_tui.session.forecast import MOST_ROUNDS
from starcombat_tui.session.session import set_up


def main():
    _, rules, first = set_up(Path(sys.argv[1]), 1)
    if "players" in sys.argv[2:]:
        rules.take_the_players_seats(first)
    if "enemies" in sys.argv[2:]:
        rules.give(first, ["tactics", "Empire", "patrol"])
    start = first.freeze()
    print(Path(starcombat_tui.__file__).parent, flush=True)
    for line in sys.stdin:
        began = time.process_time()
        for seed in line.split():
            play = rules.thaw(start)
            play.seed = int(seed)
            rules.play_out(play, MOST_ROUNDS)
        print(time.process_time() - began, flush=True)


if __name__ == "__main__":
    main()
