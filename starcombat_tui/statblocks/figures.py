"""Single figures: a die code, Space, a multiplier, a scale, a range. Each takes the first, and says if it chose."""

import re

from starcombat_tui.dice.code import DieCode
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.fields import Scale
from starcombat_tui.statblocks.languages import english
from starcombat_tui.statblocks.reading import Remarks, cited

NONE = re.compile(
    r"(?:none|no|aucune?s?|keine?[rn]?|ningun[oa]?|n/?a|nil|zero|not applicable|unarmed|0(?![0-9.,]| ?[dD+]))\b"
    r"|[-–—]+(?![0-9 ])",
    re.I,
)
# Scanned text has the letter O for zero, and l or I for one.
CODE = re.compile(
    r"(?<![\w.])([0-9]{1,9}|[OolI](?=D)|1O) ?[dD](?:6(?![0-9]))?(?![a-zA-Z])(?: ?\+ ?([0-9]{1,9}+|[lI]\b))?"
)
_DIGITS = str.maketrans("OolI", "0011")
_BARE = re.compile(r"(\+ ?)?([0-9]{1,2})(?: ?\+ ?([0-9]))?(?![0-9]|[.,][0-9])")
_LOST_PLUS = re.compile(r"([0-9]{1,2})[dD](?:=| plus )?([12])\.?")
_DOUBT = re.compile(r"[0-9*?]|^ ?[+/-]|\b(?:or|if|when|only|unless|per|each|vs|against|scale)\b", re.IGNORECASE)
_BESIDE_THE_POINT = re.compile(
    r"\([^()]*(?:atmospher|back-?up|km/?h)[^()]*\)|[,;] [^,;]*(?:atmospher|back-?up)[^,;]*$", re.I
)
"""Another figure, for something that a fight in space never uses."""
_MULTIPLIER = re.compile(r"(?<![0-9])([0-9]{1,3} ?/ ?[0-9]{1,3}|[0-9]{0,3}[.,][0-9]{1,3}|[0-9]{1,3})(?![0-9])")
_NAMED_BANDS = re.compile(
    r"^short:? ([0-9-]{1,9})[,;/ ]{1,2}med(?:ium)?:? ([0-9-]{1,9})[,;/ ]{1,2}long:? ([0-9-]{1,9})", re.IGNORECASE
)
_FARTHEST_GUN, _FARTHEST_UNITS = 150, 600
"""A range past the first is in space units only if its label says so, and one past the second never is."""
_SCALES: tuple[tuple[str, Scale, bool], ...] = (
    (r"s[tar]{2,3} ?-?f[a-z]{3,6}r|fighter", "starfighter", True),
    (r"cap[ia]?t[aoi]?l", "capital", True),
    (r"death ?star|station|planet", "capital", False),
    (r"speeder|walker|character|vehicle|starship|transport|freighter", "starfighter", False),
)


def found_code(found: re.Match[str]) -> DieCode:
    return DieCode.parse(f"{found[1]}D+{found[2] or 0}".translate(_DIGITS))


def read_code(label: str, text: str, remarks: Remarks) -> DieCode | None:
    """None if the text holds no code. It refuses one that is past the limit."""
    if NONE.match(text):
        _settle(label, text, NONE.sub("", text, count=1), DieCode(), remarks)
        return DieCode()
    if slip := _LOST_PLUS.fullmatch(text):
        corrected = DieCode(int(slip[1]), int(slip[2]))
        remarks.guess(label, text, corrected)
        return corrected
    found, bare = CODE.search(text), _BARE.match(text)
    if found and not (bare and text[bare.end() :].lstrip().startswith(("(", ",", ";"))):
        try:
            code = found_code(found)
        except Refusal as refusal:
            raise Refusal(f"{label}: {refusal}") from None
        rest = text[found.end() :]
        # No book prints more than two pips, so more may be a count that ran into the code.
        is_odd = text[: found.start()].strip("+ ") or re.search("[OolI]", found[0]) or code.pips > 9
        _settle(label, text, "?" if is_odd or re.match(r" ?[dD]\b", rest) else rest, code, remarks)
        return code
    if not bare:
        return None
    code = DieCode(0, int(bare[2])) if bare[1] else DieCode(int(bare[2]), int(bare[3] or 0))
    _settle(label, text, text[bare.end() :] if bare[1] else "?", code, remarks)
    return code


def _settle(label: str, text: str, rest: str, taken: object, remarks: Remarks) -> None:
    """Words after a figure are a note. If they could change it, that is a warning too."""
    if _DOUBT.search(_BESIDE_THE_POINT.sub("", rest)):
        remarks.guess(label, text, taken)
    elif rest.strip(" .,;"):
        remarks.note(label, text)


def code_or_nothing(label: str, text: str | None, remarks: Remarks) -> DieCode:
    in_space = re.search(r"atmos[^,;]{0,20}[,;/] ?([^,;]{0,20}space.*)", text or "", re.IGNORECASE)
    if text and in_space and (code := read_code(label, in_space[1], Remarks())):
        remarks.guess(label, text, code)
        return code
    code = read_code(label, text, remarks) if text else None
    if code is None and text:
        remarks.guess(label, text, "0D")
    elif code is None:
        remarks.absent(label, "None is given, so it is 0D.")
    return code or DieCode()


def read_space(text: str, remarks: Remarks, label: str = "Space") -> int | None:
    if NONE.match(text) or re.match("immobile|stationary", text, re.IGNORECASE):
        _settle(label, text, NONE.sub("", text, count=1), 0, remarks)
        return 0
    found = re.search(r"[0-9]{1,9}", text)
    if not found:
        return None
    _settle(label, text, "?" if found.start() else text[found.end() :], int(found[0]), remarks)
    return int(found[0])


def read_hyperdrive(text: str | None, remarks: Remarks) -> str | None:
    if not text:
        remarks.absent("Hyperdrive", "None is given, so the ship has none.")
        return None
    if NONE.match(text) and not re.match("0[./]", text):
        _settle("Hyperdrive", text, NONE.sub("", text, count=1), "none", remarks)
        return None
    spelled = re.sub(r"(?<=[0-9]) ?(?:½|(?<= )1/2)", ".5", text)
    for sign, fraction in (("½", "1/2"), ("¼", "1/4"), ("¾", "3/4"), ("xl", "x1")):
        spelled = spelled.replace(sign, fraction)
    found = _MULTIPLIER.search(spelled)
    if not found:
        taken = "x2" if re.match("yes|standard", text, re.IGNORECASE) else None
        remarks.guess("Hyperdrive", text, taken or "none")
        return taken
    number = found[1].replace(" ", "").replace(",", ".")
    multiplier = f"x0{number}" if number.startswith(".") else f"x{number}"
    is_plain = re.fullmatch(r"(?:class)?[ x×*\[]*", spelled[: found.start()], re.IGNORECASE)
    _settle("Hyperdrive", text, spelled[found.end() :].lstrip("xX×]") if is_plain else "?", multiplier, remarks)
    return multiplier


def read_scale(text: str, remarks: Remarks) -> Scale | None:
    named = sorted(
        (found.start(), scale, exact)
        for pattern, scale, exact in _SCALES
        if (found := re.search(pattern, english(text), re.IGNORECASE))
    )
    if not named:
        return None
    _, scale, exact = named[0]
    if not exact:
        remarks.warn(
            "Scale",
            f"{cited(text)} was read as {scale}, the nearer of the two starship scales. The dice are unchanged.",
        )
        remarks.note("Scale", text)
    elif len(named) > 1:
        remarks.guess("Scale", text, scale)
    return scale


def read_range(text: str, remarks: Remarks, label: str = "Space range", on_the_ground: bool = False) -> str | None:
    """Short, medium and long, with the slips of the page corrected where their meaning is plain."""
    if re.search("(?i)space.*atmos|atmos.*space", label) and len(both := re.split(r"[,;] | / (?=\S+/\S+/)", text)) == 2:
        text = both[label.lower().startswith("atmos")]
    spelled = re.sub(r" ?([/-]) ?", r"\1", re.sub("[–—]", "-", text)).replace("\\", "/")
    spelled = re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", spelled)
    spelled = re.sub(r"([/-])\1", r"\1", spelled)
    spelled = _NAMED_BANDS.sub(r"\1/\2/\3", spelled)
    # One launcher may list a range for each kind of round.
    round_name = re.match(r"[A-Za-z ]{1,30}:? (?=[0-9])", spelled)
    spelled = spelled[round_name.end() :] if round_name else spelled
    found = re.match(r"[0-9]{1,4}(?:(?:[-/ ]|, ?)[0-9]{1,4}){2,5}(?![0-9]|\.[0-9])", spelled)
    steps = [int(step) for step in re.findall("[0-9]+", found[0])] if found else []
    # Each band may give both of its ends: 1-3/4-12/13-25.
    in_full = bool(found and re.fullmatch(r"[0-9]+-[0-9]+(?:/[0-9]+-[0-9]+){2}", found[0]))
    steps = [steps[0], *steps[1::2]] if in_full else steps
    if not found or len(steps) > 4 or steps != sorted(steps) or ("/" in found[0] and _has_two_bands(found[0])):
        if not NONE.match(text):
            remarks.warn("Range", f"{cited(text)} is not short/medium/long in hexes. It is in the notes instead.")
            remarks.note("Range", text)
        return None
    reach = "/".join(map(str, steps))
    reach = reach.replace("/", "-", 1) if len(steps) == 4 else reach
    rest = spelled[found.end() :]
    has_unit, says_space = (
        re.match(r" ?(?:k?m|met(?:er|re)s)\b", rest, re.IGNORECASE),
        bool(re.search("(?i)spa|raum", label)),
    )
    if steps[-1] > (_FARTHEST_UNITS if says_space and not has_unit else _FARTHEST_GUN) or (
        not says_space and (has_unit or on_the_ground)
    ):
        remarks.warn(
            "Range", f"{cited(text)} seems to be in metres, and not in space units. It is in the notes instead."
        )
        remarks.note("Range", text)
        return None
    is_plain = (in_full or reach == found[0]) and not has_unit
    _settle("Range", text, rest if is_plain and not round_name else "?", reach, remarks)
    return reach


def _has_two_bands(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9]+-[0-9]+/[0-9]+", text))


def read_fire_rate(text: str, remarks: Remarks) -> str | None:
    spelled = re.sub(r"(?i)^(?:once|1|one)(?: shot)? (?:every|per) ([0-9]+|other) rounds?", r"1/\1", text).replace(
        "other", "2"
    )
    if found := re.match(
        r"((?:1 ?/ ?)?[1-9][0-9]?)(?![0-9/.])(?: shots?)?(?: (?:per|a|each) round)?", spelled.replace("½", "1/2")
    ):
        _settle("Fire rate", text, spelled[found.end() :], found[1], remarks)
        return found[1]
    remarks.note("Fire rate", text)
    return None
