from tests.table import fight

LASERS = {"name": "Lasers", "fire_control": "2D", "damage": "5D", "range": "1-3/12/25"}
TORPEDOES = {"name": "Torpedoes", "kind": "torpedo", "fire_control": "2D", "damage": "9D", "ammo": 2, "range": "1/3/7"}
ION = {"name": "Ion", "kind": "ion", "fire_control": "2D", "damage": "4D"}
TRACTOR = {"name": "Tractor", "kind": "tractor", "fire_control": "2D", "damage": "5D"}
IDLE = {"move": "hold", "speed": "cautious", "shots": {}, "evade": "never", "shields": "never"}
_ENTRY_KEYS = ("player", "at", "facing", "damage", "crew", "hidden", "count")


def sheet(**changes):
    """Unless changed, one person with 4D in everything flies it."""
    codes = {"space": 8, "maneuverability": "3D", "hull": "4D", "shields": "2D", "hyperdrive": "x1"}
    return {"name": "Fighter", **codes, "weapons": [LASERS, TORPEDOES, ION, TRACTOR], **changes}


def ship(name, model=None, **options):
    entry = {key: options.pop(key) for key in list(options) if key in _ENTRY_KEYS}
    orders = IDLE | options
    speed = orders["speed"]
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
    """Two ships that do nothing unless told to, nose to nose and two hexes apart."""
    ships = [
        ship("a", **{"at": "3040", "facing": "N"} | (a or {})),
        ship("b", **{"at": "3038", "facing": "S"} | (b or {})),
    ]
    return fight({"rules": "d6-prime", "ships": [*ships, *more], **scenario})


def still(table, script=""):
    """A round in which cautious ships stay where they are."""
    staying = [
        f"fly {ship.id} 0" for ship in table.session.play.active if ship.speed == "cautious" and not ship.unsteered
    ]
    return table.round("; ".join(filter(None, [*staying, script])))


def hit(table, margin, face=4, more=""):
    script = f"rolled a gunnery 9; rolled a damage {2 + margin}; rolled b hull 2; rolled b system {face}"
    return still(table, f"{script}; {more}" if more else script)
