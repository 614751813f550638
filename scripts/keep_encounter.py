"""Make tests/fixtures/encounters/NAME.starcombat and NAME.json from NAME.script: keep_encounter.py NAME

The script's first line is a comment that names its example. Every later release must open the fight, so it is never
made again once it has been released.
"""

import json
import sys
from pathlib import Path

from starcombat_tui.engine.commands import split
from starcombat_tui.library.locations import scenario_file
from starcombat_tui.session import Session

if __name__ == "__main__":
    stem = Path(__file__).resolve().parent.parent / "tests" / "fixtures" / "encounters" / sys.argv[1]
    example, *lines = Path(f"{stem}.script").read_text(encoding="utf-8").splitlines()
    session = Session.start(scenario_file(example.removeprefix("# ")), seed=1)
    for words in filter(None, map(split, lines)):
        session.do(words, sure=True)
    session.save_as(Path(f"{stem}.starcombat"))
    kept = {"state": session.as_json(), "open": [prompt.key for prompt in session.play.prompts]}
    Path(f"{stem}.json").write_text(json.dumps(kept) + "\n", encoding="utf-8")
    session.close()
