"""Small second-edition fights. An idle ship's cautious move is no action, so its crew have all their dice."""

from tests.rules.prime.dogfight import IDLE, sheet
from tests.table import fight

_ENTRY_KEYS = ("player", "damage", "crew", "hidden", "count", "raised", "wounds", "skeleton", "knocked_out", "tactics")
TURRET = {"name": "Cannon", "fire_control": "1D+2", "damage": "4D", "arc": "turret"}
FREIGHTER = sheet(
    space=3,
    maneuverability="1D",
    weapons=[TURRET],
    crew=[
        {"name": "Ria", "piloting": "5D", "gunnery": "5D", "stations": ["pilot", "Cannon"]},
        {
            "name": "Odo",
            "shields": "4D",
            "astrogation": "5D",
            "repair": "6D",
            "stations": ["shields", "navigator", "repair"],
        },
    ],
)
DESTROYER = sheet(
    scale="capital",
    space=6,
    maneuverability="1D",
    weapons=[
        {"name": "Turbolasers", "fire_control": "4D", "damage": "5D", "arcs": {"front": 20, "left": 20, "right": 20}},
        {"name": "Beam", "kind": "tractor", "fire_control": "4D", "damage": "6D", "range": "1-5/15/30"},
    ],
    crew=[
        {"name": "Helm", "piloting": "5D", "stations": ["pilot"]},
        {"name": "Guns", "gunnery": "4D", "stations": ["Turbolasers"]},
        {"name": "Beam crew", "gunnery": "4D", "stations": ["Beam"]},
    ],
)


def ship(name, model=None, was=None, **options):
    """`was` is its speed before the first round, if that is not the one it is ordered to."""
    entry = {key: options.pop(key) for key in list(options) if key in _ENTRY_KEYS}
    orders = {key: value for key, value in (IDLE | {"tail": False} | options).items() if value is not None}
    speed = was or orders.get("speed", "cruising")
    return {
        "id": name,
        "name": name,
        "side": name[0],
        "ship": model or sheet(),
        "speed": speed,
        "orders": orders,
        **entry,
    }


def duel(a=None, b=None, *more, **scenario):
    return fight({"rules": "d6-2e", "ships": [ship("a", **a or {}), ship("b", **b or {}), *more], **scenario})


def a_first(script=""):
    return "; ".join(filter(None, ["rolled a initiative 12; rolled b initiative 2", script]))


def distance(table, one="a", other="b"):
    return table.json["distances"][one][other]


def struck(table, margin, *lines, on="b"):
    """A hit from the GM, with these rolls on the table."""
    table.play(f"rolled {on} impact {10 + margin}; rolled {on} hull 10")
    for line in lines:
        table.play(f"rolled {on} system {line}")
    return table.play(f"hit {on} 4D")
