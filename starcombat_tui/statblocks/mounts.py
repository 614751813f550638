"""How many guns a weapon's line gives, how they are linked, where they point and what they carry."""

import re
from typing import Any, NamedTuple

from starcombat_tui.statblocks.reading import Remarks, cited

MOST = 9999
_UNITS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = dict(zip(_UNITS.split(), range(1, 20), strict=True)) | dict(
    zip(_TENS.split(), range(20, 91, 10), strict=True)
)
_UNIT, _TEN = _UNITS.replace(" ", "|"), _TENS.replace(" ", "|")
_TO_99 = rf"(?:(?:{_TEN})(?:[ -](?:{_UNIT}))?|{_UNIT})"
_NUMBER = rf"(?:[0-9]{{1,3}}(?:,[0-9]{{3}}){{1,2}}|[0-9]{{1,6}}|{_TO_99})"
_HUNDREDS = re.compile(rf"^(a|{_UNIT}) hundred(?:(?: and)? ({_TO_99}))? ", re.IGNORECASE)
_SETS = re.compile(rf"(?:(?:sets|banks|groups) of ({_NUMBER})|pairs of) ", re.IGNORECASE)
COUNT = re.compile(
    rf"\(?({_NUMBER})(?: ?[x×])?\)? (?!mm\b|cm\b|degree|meter\b|inch\b|[dD]\b|km\b)(?=[^\s(/+-])", re.IGNORECASE
)
_COUNT_AFTER = re.compile(rf"[(\[][x×]? ?({_NUMBER}) ?[x×]?(?:[)\]]|(?=[,;] ))| [x×] ?([0-9]{{1,4}})\b", re.IGNORECASE)
_COUNT_ASIDE = re.compile(
    rf"(?:^|\()({_NUMBER}) (?:[a-z]+ )?(?:cann?ons|guns|lasers|launchers|tubes|turrets|mounts)\b", re.I
)
_ON_EACH_SIDE = re.compile(rf"\b({_NUMBER}) (?:(?:on|under|in|at) )?(?:each|either|per) (?:side|wing)", re.IGNORECASE)
_LINKED = re.compile(
    r"f[ir]{2}e?d?[ –-]{0,3}(?:l[a-z]{1,3}k(?:e?d)?|inked|lined)\b|\blink(?:ed)?\b|\bf[-/]l\b|"
    r"(?:fire[sd]?|slaved) (?:together|as one|in unison|simultaneously)",
    re.IGNORECASE,
)
_SEPARATE = re.compile(
    r"(?:fired? )?(?:sep[ae]rate|independent|individual)(?:ly)?|(?:not|non|un)[ -]?(?:fire.)?linked", re.I
)
_OPTIONAL = re.compile(r"\b(?:can|may|cannot|if|or|when|optional\w*)\b|linkable", re.IGNORECASE)
_ABOUT_FIRING = re.compile(rf"{_LINKED.pattern}|link|singl|\bfire|alternat|optional|desired", re.IGNORECASE)
_LINKED_WITHIN = re.compile(
    r"\beach (?:with|has|of|(?:turret |battery |is )?(?:fire.?)?linked)|"
    r"\b(?:cann?ons|guns|lasers|blasters|barrels) (?:each|per (?:turret|battery|mount))",
    re.IGNORECASE,
)
_GROUPS = re.compile(rf"({_NUMBER}) (?:[a-z-]+ ){{0,2}}(?:pairs|sets|groups|banks|batteries)\b", re.IGNORECASE)
_GROUP_SIZE = re.compile(
    rf"(?:(?:sets|groups|banks|batteries) of|linked(?: in| by|(?= \w+ (?:and|by) \w))) ({_NUMBER})s?\b|(pairs?)\b",
    re.IGNORECASE,
)
_ROUNDS = (
    r"(?:torp\w*|missi?les?|rounds?|shots?|bombs?|rockets?|mines?|charges?|warheads?|grenades?|shells?|"
    r"slugs?|projectiles?|canisters?|bullets?|grutchins?|reloads?|salvos?|uses)"
)
_AMMO = re.compile(
    rf"\b({_NUMBER}) (?:(?!per |a |each |every )[a-z-]+ ){{0,2}}{_ROUNDS}\b(?! (?:launch|tube|to\b|of\b))"
    rf"|\b({_NUMBER})-(?:shot|round|torpedo|missile|rocket|bomb)\b(?! (?:burst|salvo|volley|delay))"
    rf"|\b(?:ammo|ammunition|payload|magazine|capacity|carries|carrying|holds|stores|load|total)"
    rf"(?: of| is|:)? (?:up to )?({_NUMBER})\b"
    rf"|(?:\(|(?<=linked[,;] ))({_NUMBER}) "
    r"(?=(?:each|total|in all|in total|carried|aboard|on ?board|loaded)[),;]|(?:per|in each) (?:launcher|tube))",
    re.IGNORECASE,
)
_BEFORE_A_RATE = re.compile(r"\b(?:every|after|takes|requires|within|for|fires?|once per) $", re.IGNORECASE)
_AFTER_A_RATE = re.compile(
    r"(?: per| a| each| every| ?/) ?(?:round|turn|salvo|volley)| (?:re)?charg(?!es)| between| at a", re.I
)
_TIMES = re.compile(r"\b([0-9]{1,2}) ?[x×] ?([0-9]{1,3})\b")
_RACKS = re.compile(rf"\b({_NUMBER}) (?:magazines|racks|clips|drums) (?:of|with) $", re.IGNORECASE)
_EACH = re.compile(r"\b(?:each|ea|apiece|per(?! (?:round|turn|ship)))\b|/ ?(?:launcher|tube)", re.IGNORECASE)
_ARCS = {
    **dict.fromkeys(
        ("front", "forward", "fore", "bow", "foward", "fron", "fornt", "font", "frnt", "frontal", "fwd"), "front"
    ),
    **dict.fromkeys(("back", "rear", "aft", "stern", "bakc", "bak", "bck"), "back"),
    **dict.fromkeys(("left", "port", "lef", "letf", "lft"), "left"),
    **dict.fromkeys(("right", "starboard", "rigth", "rigt", "rght", "righ", "starbord"), "right"),
    **dict.fromkeys(("turret", "turrent", "turet", "turrett", "turreted", "all", "any", "360"), "turret"),
}
ARC = re.compile(rf"(?<![a-z])({'|'.join(_ARCS)})s?\b", re.IGNORECASE)
_SHARE = re.compile(rf"(?<![\w,])({_NUMBER})(?![0-9]) ?(?:[a-z]+ ){{0,3}}?{ARC.pattern}", re.IGNORECASE)
_EACH_SIDE = re.compile(r"\b([0-9]{1,4}) (?:on |to )?(?:each|per|either) side", re.IGNORECASE)
_IN_EACH_ARC = re.compile(
    rf"({_NUMBER}) (?:in |on |to )?(?:each|per|every)(?: fire)?(?: arc| facing)?\.?", re.IGNORECASE
)
_BOTH_SIDES = re.compile(r"\b([0-9]{1,4}) (?:left|port) (?:and|&) (?:right|starboard)\b", re.IGNORECASE)
_LIST_OF_ARCS = re.compile(rf"{ARC.pattern}(?:(?:,|,? and| &) {ARC.pattern}){{1,3}}", re.IGNORECASE)
_OTHER_WAY = re.compile(r"\b(?:not|except|but|(?:broad)?sides|(?:and|or) (?:dorsal|ventral))\b", re.IGNORECASE)
_TURRETS_AT = re.compile(rf"(?<=[0-9] )turrets? \({ARC.pattern}\)", re.IGNORECASE)
_SHARE_AFTER = re.compile(rf"{ARC.pattern} ?[(:x]? ?([0-9]{{1,4}})\b", re.IGNORECASE)


class Title(NamedTuple):
    name: str
    guns: int | None
    asides: str
    """What it has in brackets, or after its name."""
    is_counted_after: bool = False


def _number(text: str) -> int:
    digits = text.replace(",", "")
    return int(digits) if digits.isdecimal() else sum(_NUMBERS.get(word, 0) for word in re.split("[ -]", text.lower()))


def read_title(title: str) -> Title:
    title = re.sub(
        r"^([0-9]{1,3})(?=[A-Z][a-z]{2})|^(?:Weapon )?[0-9]{1,2}[.:] ", lambda glued: f"{glued[1] or ''} ", title
    )
    title = re.sub(r"(?i)\bsingle[ -](?=shot|use)", "1 ", title).replace("(1 use)", "(1 shot)")
    title = re.sub(r"^(?:a )?pair of ", "2 ", title.strip(" *:"), flags=re.IGNORECASE)
    title = re.sub(r"^([2-9])-(?=[A-Z][a-z]{2}[^(]*[a-z]s\b)", r"\1 ", title)
    title = _HUNDREDS.sub(lambda words: f"{100 * (_number(words[1]) or 1) + _number(words[2] or '')} ", title)
    title = re.sub(r"^([1-9])(?:\.(?=[0-9]00 )| (?=000 ))", r"\1", title)
    title = re.sub(r"^([0-9]{1,2}) ?[x×] ?([2-6]) (?=[A-Z])", r"\1 sets of \2 ", title)
    guns, is_counted_after = None, False
    if found := COUNT.match(title):
        guns, title = _number(found[1]), title[found.end() :]
    elif found := _COUNT_AFTER.search(title):
        guns, is_counted_after = _number(found[1] or found[2]), found[0].strip("()").isdecimal()
        title = (
            title[: found.start()] + ("(" if title[found.end() :].startswith((",", ";")) else "") + title[found.end() :]
        )
    if guns and (found := re.match("pairs of ", title, re.IGNORECASE)) and re.search("each pair|in pairs", title):
        guns, title = 2 * guns, title[found.end() :]
    elif guns and (found := _SETS.match(title)) and _LINKED.search(title):
        title = f"{title[found.end() :]} ({guns} sets)"
        guns *= _number(found[1] or "2")
    parts = re.split(r"(?=[(\[])|, | [-–] |: | (?=with [0-9])", title, maxsplit=1)
    name, asides = parts[0], parts[1] if len(parts) > 1 else ""
    if guns is None and (found := re.fullmatch(rf".*(?: [-–]|:) ({_NUMBER})", title)):
        guns, asides = _number(found[1]), ""
    if linked := _LINKED.search(name):
        name, asides = name[: linked.start()] + name[linked.end() :], f"{linked[0]} {asides}"
    asides = asides.replace("[", "(").replace("]", ")").replace("(, ", "(").strip(" *:")
    return Title(" ".join(name.split()).strip(" *:.,-"), guns, asides, is_counted_after)


def implied_guns(asides: str) -> int | None:
    """A count that only the words in brackets give: "(2 cannons)", "(one on each wing)"."""
    if found := _COUNT_ASIDE.search(asides):
        return _number(found[1])
    return 2 * _number(found[1]) if (found := _ON_EACH_SIDE.search(asides)) else None


def is_understood(asides: str) -> bool:
    """Whether the figures say all that a title's brackets do."""
    for pattern in (_SEPARATE, _AMMO, _LINKED, _EACH):
        asides = pattern.sub("", asides)
    return not re.search(r"\w", asides)


def read_mounts(guns: int, asides: str, remarks: Remarks) -> int:
    """Fire-linked guns are one mount."""
    if guns == 1 or not _LINKED.search(_SEPARATE.sub("", asides)):
        return guns
    # "Can be fixed forward" says nothing of the linking.
    clauses = [each for each in re.split(r"[,;()]", asides) if _ABOUT_FIRING.search(each)]
    if any(map(_OPTIONAL.search, clauses)) or _SEPARATE.search(asides):
        remarks.warn("Count", f"{cited(asides)} leaves the linking open, so the {guns} mounts fire separately.")
        return guns
    mounts = 1
    groups, size = _GROUPS.search(asides), _GROUP_SIZE.search(asides)
    if not (groups or size) and _LINKED_WITHIN.search(asides):
        remarks.warn("Count", f"{cited(asides)} was read as guns linked within each of {guns} mounts.")
        return guns
    if groups or size:
        mounts = _number(groups[1]) if groups else guns // max(1, _number(size[1]) if size and size[1] else 2)
        mounts = min(max(mounts, 1), guns)
    if groups or size or re.search("[0-9]", _AMMO.sub("", asides)):
        remarks.warn("Count", f"{guns} guns with {cited(asides)} were read as {mounts}.")
    else:
        remarks.derived.append(f"{remarks.weapon}: {guns} fire-linked guns are one mount.")
    return mounts


def read_arcs(text: str | None, guns: int | None, mounts: int, remarks: Remarks) -> dict[str, Any]:
    """The weapon's count, and its arc or arcs."""
    if each := _IN_EACH_ARC.fullmatch(text or ""):
        text = ", ".join(f"{each[1]} {arc}" for arc in ("front", "left", "right", "back"))
    text = text and re.sub(r"(?<=[a-z]),(?=[0-9])", ", ", _EACH_SIDE.sub(r"\1 left, \1 right", text))
    text = text and _TURRETS_AT.sub(r"\1 mounts", text)
    text = text and _with_every_share(text, guns)
    named = list(dict.fromkeys(_ARCS[word.lower()] for word in ARC.findall(text or "")))
    if not text or not named:
        arc = "turret" if re.search("turret", remarks.weapon, re.IGNORECASE) else "front"
        if text:
            remarks.guess("Fire arc", text, arc)
        else:
            remarks.absent("Fire arc", f"None is given, so it is {arc}.")
        return {"count": mounts, "arc": arc}
    spread = _spread(text, guns)
    is_even = guns == len(named) > 1 or (set(named) == {"left", "right"} and mounts % 2 == 0)
    if not spread and guns and is_even and "turret" not in named and _LIST_OF_ARCS.fullmatch(text):
        spread = dict.fromkeys(named, guns // len(named))
        remarks.guess("Fire arc", text, "the same number in each")
    batteries = sum(spread.values())
    if guns and mounts < guns and batteries == mounts > 1:
        # The arcs count the linked groups, and not their guns.
        guns = mounts
    if guns and 0 < batteries < guns and guns % batteries == 0 and "batter" in text.lower():
        spread = {arc: number * guns // batteries for arc, number in spread.items()}
        remarks.derived.append(f"{remarks.weapon}: {guns} guns in {batteries} batteries are spread evenly.")
    total = sum(spread.values())
    is_plain = not re.search(r"\w", re.sub(r"\b(?:and|arcs?|only|fixed|[0-9]+)\b", "", ARC.sub("", text), flags=re.I))
    is_compound = len(ARC.findall(text)) > max(1, len(_SHARE.findall(text)), len(_SHARE_AFTER.findall(text)))
    if not 0 < total <= MOST or total != (guns or total):
        arc = "turret" if len(named) > 3 and is_plain else max(spread, key=spread.__getitem__, default=named[0])
        if spread:
            remarks.warn("Fire arc", f"{cited(text)} makes {total} guns, not {guns}. The count is kept, all at {arc}.")
            remarks.note("Fire arc", text)
        elif len(named) > 1 or _OTHER_WAY.search(text):
            remarks.guess("Fire arc", text, arc)
        elif not is_plain:
            remarks.note("Fire arc", text)
        return {"count": mounts, "arc": arc}
    if guns is None and total > 1:
        remarks.warn("Count", f"None is given, so it is the {total} that the arcs hold.")
    if guns and mounts < guns:
        # Guns that are linked cannot point different ways, so each arc has at least one mount.
        spread = {arc: max(1, number * mounts // guns) for arc, number in spread.items()}
        if sum(spread.values()) != mounts:
            remarks.warn("Count", f"Linked guns in {len(spread)} arcs were read as {sum(spread.values())} mounts.")
    if is_compound:
        remarks.guess("Fire arc", text, ", ".join(f"{number} {arc}" for arc, number in spread.items()))
    elif not is_plain:
        remarks.note("Fire arc", text)
    count = sum(spread.values())
    return {"count": count, "arcs": spread} if len(spread) > 1 else {"count": count, "arc": next(iter(spread))}


def _with_every_share(text: str, guns: int | None) -> str:
    """A list may leave out a number that its total implies: "front, 2 left", "3 left and right"."""
    both = _BOTH_SIDES.sub(r"\1 left, \1 right", text)
    for spelled in (text, both, f"1 {text}" if ARC.match(text) else text):
        if sum(_spread(spelled, guns).values()) == guns:
            return spelled
    return text


def _spread(text: str, guns: int | None) -> dict[str, int]:
    if guns and guns % 4 == 0 and re.match(rf"{guns // 4} (?:in |to )?(?:each|per)\b", text, re.IGNORECASE):
        return dict.fromkeys(("front", "left", "right", "back"), guns // 4)
    first = _SHARE.search(text)
    after = _SHARE_AFTER.match(text)
    after = None if after and first and first.start() == after.start(2) else after
    # Numbers that only start after a semicolon are another way to mount the same guns.
    if first and not after and ";" in text[: first.start()]:
        return {}
    shares = [(number, arc) for arc, number in _SHARE_AFTER.findall(text)] if after else []
    for found in () if after else _SHARE.finditer(text):
        # Of front/left, the side is what tells the mount from its twin.
        side = re.match(r"(?: ?/ ?\w+)??(?: ?[/-] ?)(left|right)\b", text[found.end() :], re.IGNORECASE)
        is_side = _ARCS[found[2].lower()] in ("left", "right")
        shares.append((found[1], side[1] if side and not is_side else found[2]))
    spread: dict[str, int] = {}
    for number, word in shares:
        arc = _ARCS[word.lower()]
        spread[arc] = spread.get(arc, 0) + _number(number)
    return {arc: number for arc, number in spread.items() if number}


def says_ammo(text: str) -> bool:
    return _load(_TIMES.sub(r"\1 racks of \2", text)) is not None


def _load(text: str) -> re.Match[str] | None:
    """Shots in a turn are a rate, and the rounds between shots are a time. Neither is what is carried."""
    for found in _AMMO.finditer(text):
        before, after = text[max(0, found.start() - 20) : found.start()], text[found.end() :]
        if not (_BEFORE_A_RATE.search(before) or _AFTER_A_RATE.match(after)):
            return found
    return None


def says_linked(text: str) -> bool:
    return bool(_LINKED.search(text))


def read_ammo(line: str | None, asides: str, guns: int, remarks: Remarks) -> int | None:
    """All the rounds aboard, which a weapon's mounts share."""
    text = _TIMES.sub(r"\1 racks of \2", line or asides)
    if line and re.match("unlimited|infinite|n/a", line, re.IGNORECASE):
        return None
    found = re.search(rf"\b({_NUMBER})\b", text, re.IGNORECASE) if line else _load(text)
    if not found:
        if line:
            remarks.guess("Ammo", line, "never running out")
        return None
    rounds = _number(next(group for group in found.groups() if group))
    rounds *= _number(racks[1]) if (racks := _RACKS.search(text[: found.start()])) else 1
    rest = text[: found.start()] + text[found.end() :]
    if _EACH.search(re.split(r"[(;]|, (?=[0-9])", text[found.end() :])[0]) or _EACH.search(text[: found.start()]):
        if guns > 1:
            remarks.derived.append(f"{remarks.weapon}: {rounds} rounds for each of {guns} makes {rounds * guns}.")
        rounds *= guns
    elif guns > 1 and not re.search("total|shared|in all", text, re.IGNORECASE):
        remarks.warn("Ammo", f"{cited(text)} was read as {rounds} in all, not {rounds} for each of the {guns}.")
    if rounds > MOST or re.search("[0-9]", rest):
        remarks.guess("Ammo", text, min(rounds, MOST))
    return min(rounds, MOST)
