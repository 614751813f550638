"""The names of weapons and ships, which have no label: each is the end of the field before it."""

import re

from starcombat_tui.statblocks.characters import MARK
from starcombat_tui.statblocks.figures import CODE
from starcombat_tui.statblocks.mounts import COUNT
from starcombat_tui.statblocks.plain import flat

WEAPON_NOUN = re.compile(
    r"laser|blaster|cann?on|torpedo|missile|launcher|batter|tractor|projector|\bguns?\b|turret|\bbomb|\bmines?\b|"
    r"\btubes?\b|emplacement|beam|rocket|jammer|generator|driver|kanone|gesch[uü]tz|werfer|strahl|torpille|ca[ñn][oó]n|láser|misil",
    re.IGNORECASE,
)
_REMARK = re.compile(r"\s*\((?![0-9x]+\))[^()]{1,200}\) (?=\S)")
_PAGE = r"(?:\b(?:pp?|pg|pages?)\.? ?[0-9]|#[0-9])"
_REFERENCE = re.compile(
    rf" ?[(\[][^()\[\]]*{_PAGE}[^()\[\]]*[)\]]|"
    r"(?: [-–—] (?!mark|mk|model|type|variant|version)[^,–—]{1,60},|,| [-–—]) (?:pp?|pg|pages?)\.? ?[0-9][0-9 ,–-]*$",
    re.I,
)
_CAPTION = re.compile(
    r"^(?:An?|Two|Three|Above|Below|Left|Right)\b[ :]|^[^()]* (?:on|over|in|at|near|during|[a-z]+ing) "
)
_LONGEST = 300
_WORD = re.compile(r"\([^()]*\)\S*|\[[^\[\]]*\]\S*|[^\s(]+|\(")
_FIGURE = re.compile(r"[0-9/+-]*[0-9O][dD](?:\+[0-9])?[*.,;]*|[0-9.,/-]+[/-][0-9.,]+[kKmM]*|\+[0-9]")
_GLUED = re.compile(r"^([0-9]+D(?:\+[12])?+)(?!6\b)(?=[0-9]+ [A-Z]|[A-Z][a-z])")
_EFFECT = re.compile(r"(?:ioni[sz]ation|ion|stun|physical|energy)(?: damage)?|damage|each", re.IGNORECASE)
_SHARE = re.compile(r"[0-9]+ (?:front|back|left|right|rear|aft)(?![\w-])")
_SERIES = re.compile(r"mk\.?|mark|class|type|model|series|of|to|or|and|per|for|pages?|pg?\.?", re.IGNORECASE)
_FOOTNOTE = re.compile(rf"{MARK}?(?:\(|[a-z]|Note\b)")
_FURNITURE = re.compile(
    r"jump to|navigation|from (?:the )?d6|holocron|wiki|\b(?:log|sign) ?in\b|view source|main page|contents|"
    r"^\W*(?:edit|search|page|read|talk|share|home|menu|discussion|(?:view )?history|tools|stat\w*|game stats)\W*$|"
    r"^\W*(?:(?:rpg|d6|weg|game|ship|vehicle|technical|2e|star wars) ){0,4}"
    r"(?:stat(?:s|istics| ?block)|spec(?:s|ifications)|description|overview|data|information|details)\W*$|"
    r"^\W*(?:(?:created|designed|written|submitted|converted|posted|stats|art|image) )?by\b|"
    r"^\W*(?:fan[ -]?(?:made|on)|homebrew|unofficial|stub|work in progress|under construction)\W*$|"
    r"\.(?:jpe?g|png|gif)|https?:|^\W*(?:page )?[0-9]+\W*$",
    re.IGNORECASE,
)


def split_title(value: str, *, has_own: bool = True) -> tuple[str, str]:
    """A field's own value, and the weapon's name after it. A heading such as Weapons has no value of its own."""
    lines = value.split("\n")
    first = next((number for number, line in enumerate(lines) if line), 0) + has_own
    if first >= len(lines):
        return _split_run(value) if has_own else ("", value)
    if not has_own and (remark := _REMARK.match(value)):
        own, title = split_title(value[remark.end() :], has_own=False)
        return remark[0] + own, title
    start = _title_line(lines, first)
    own, title = "\n".join(lines[:start]), "\n".join(lines[start:])
    if not has_own or title.startswith(MARK):
        return own, title
    # A line may have been broken anywhere, even inside the value or the name.
    run_own, run_title = _split_run(flat(value))
    is_counted = COUNT.match(title)
    if not is_counted and COUNT.match(run_title) and len(run_title) > len(title):
        return run_own, run_title
    if start == first:
        begun = _split_run(own)[1]
        wraps = _is_unfinished(own) or not re.match(r"\W*[A-Z]|[0-9]+ ?x? \w", title)
        is_effect = _EFFECT.fullmatch(begun) and not re.match("Cann?on|Gun|Batter", title)
        if wraps or (begun and not is_effect and not is_counted):
            return (run_own, run_title) if run_title else (own, title) if WEAPON_NOUN.search(title) else (value, "")
    return own, title


def _title_line(lines: list[str], first: int) -> int:
    recent = range(len(lines) - 1, max(first, len(lines) - 6) - 1, -1)
    marked = [each for each in recent if lines[each].startswith(MARK) and not _is_sentence(lines[each])]
    # A footnote's asterisk looks like a bullet.
    headings = [each for each in marked if not _FOOTNOTE.match(lines[each])]
    named = [each for each in marked if WEAPON_NOUN.search(lines[each]) or COUNT.match(lines[each], 1)]
    if best := [each for each in headings if each in named and _is_title_case(lines[each])] or headings or named:
        return best[0]
    for number in recent[:-1]:
        line, above = lines[number], lines[number - 1]
        carries_on = _FOOTNOTE.match(line) or line.count(")") > line.count("(") or _is_sentence(line)
        unfinished = len(above) < 60 and _is_title_case(above) and not re.search(r"[.)*]$|[0-9]D", above)
        if not carries_on and (COUNT.match(line) or not unfinished):
            return number
    return recent[-1]


def one_line(title: str) -> str:
    """Lines under a weapon's name that describe it are set off by a comma."""
    first, *rest = title.strip().split("\n")
    is_apart = rest and not _is_unfinished(first) and (first.startswith(MARK) or _is_sentence(" ".join(rest)))
    return flat(f"{first}, {' '.join(rest)}" if is_apart else title)


def _is_unfinished(text: str) -> bool:
    return text.count("(") > text.count(")") or bool(re.search(r"(?:[,;/+-]|\b(?:to|or|and|x))$", text[-8:]))


def _is_sentence(line: str) -> bool:
    return line.endswith(".") and len(re.sub(r"\([^()]*\)", "", line).split()) > 6


def _is_title_case(text: str) -> bool:
    words = re.findall(r"(?<![\w'’-])[^\W\d_]{4,}", re.sub(r"\([^()]*\)", "", text))
    return all(not word[0].islower() for word in words)


def _split_run(value: str) -> tuple[str, str]:
    """With no line break to go by, a name runs from its count, or is the capitalised words at the end."""
    value = re.sub(rf" [*{MARK}](?=\w)", " ", _GLUED.sub(r"\1 ", value.strip()))
    words = list(_WORD.finditer(value, max(0, len(value) - _LONGEST)))
    start = len(words)
    capitals = True
    for number in range(len(words) - 1, 0, -1):
        word, before = words[number][0], words[number - 1][0]
        if _FIGURE.fullmatch(word) or before == "+" or (word.endswith((".", ";")) and len(word) > 3):
            break
        is_count = word[0] != "(" and COUNT.match(value, words[number].start()) and not _SERIES.fullmatch(before)
        # In "3 right Ion Cannon" the number belongs to the arc.
        is_count = is_count and not _SHARE.match(value, words[number].start())
        if is_count and before != "/" and (capitals or WEAPON_NOUN.search(value, words[number].start())):
            start = number
            if number == 1 or before[0] == "(" or not COUNT.match(value, words[number - 1].start()):
                break
        elif word[0].islower() and word not in ("of", "and", "x"):
            capitals = capitals and (start == len(words) and bool(WEAPON_NOUN.search(value, words[number].start())))
        elif capitals and word.lstrip(f"*{MARK}\"“'")[:1].isupper():
            start = number
    if start == len(words):
        return value, ""
    return value[: words[start].start()].rstrip(f" *{MARK}-"), value[words[start].start() :]


def split_prose(value: str) -> tuple[str, str]:
    """A field's own value, with the lines that it wraps onto, and whatever the page has after it."""
    lines = value.strip("\n").split("\n")
    end = 1
    while end < min(len(lines), 12):
        so_far, line = " ".join(lines[:end]), lines[end]
        is_open = so_far.count("(") > so_far.count(")") and ")" in "".join(lines[end : end + 3])
        carries_on = re.match(r"[a-z(/+]|-? ?[0-9.]+(?:$|[/,D]| [a-z(/-])", line)
        # A page's number may follow a value that is complete.
        carries_on = None if line.isdecimal() and CODE.fullmatch(so_far.strip()) else carries_on
        if not (is_open or carries_on or (_is_unfinished(so_far[-8:].replace("(", "")) and so_far != "-")):
            break
        end += 1
    return "\n".join(lines[:end]), "\n".join(lines[end:])


def bare_name(title: str) -> str:
    """Without its page references, or a label that says what it is."""
    return re.sub(
        r"(?i)^(?:ship|starship|vessel|vehicle|title|starfighter): ", "", _REFERENCE.sub("", title[:_LONGEST])
    ).strip()


def ship_title(lead: str, description: str) -> tuple[str, bool]:
    """The heading above a block, and whether the block's own words or the layout bear it out."""
    lines = lead.strip().split("\n")
    known = _words(description)
    for distance, line in enumerate(reversed(lines[-8:])):
        title = bare_name(re.sub(r"^[0-9]{1,2}[A-Z]?[.)] ", "", flat(line[:_LONGEST])))
        is_heading = 0 < len(title) <= 80 and not _is_sentence(title) and not title.endswith((".", "!", "?"))
        if not is_heading or _FURNITURE.search(title) or not re.search(r"[^\W_]", title):
            continue
        if _is_caption(title, known):
            continue
        if known & _words(title) and (_is_title_case(title) or len(title.split()) <= 6):
            # A long heading wraps.
            above = flat(lines[-2][:_LONGEST]) if len(lines) == 2 and not distance and MARK not in line else ""
            wraps = len(above) < 45 and known & _words(above) and not _words(above) & _words(title)
            return _recased(f"{above} {title}" if wraps else title, description), True
        # Other languages give a heading only its first capital.
        is_alone = len(lines) == 1 and title[0].isupper() and len(title.split()) <= 4 and not title.endswith(":")
        if distance == 0 and ": " not in title and (_is_title_case(title) or line.startswith(MARK) or is_alone):
            return _recased(title, description), len(lines) == 1 or line.startswith(MARK)
    # A heading at the very top may have other lines between it and the block.
    top = flat(lines[0])
    is_name = lines[0].startswith(MARK) and 0 < len(top) <= 80 and not _FURNITURE.search(top)
    return (_recased(top, description) if is_name else ""), False


def _is_caption(line: str, known: set[str]) -> bool:
    """It says what a picture shows, in words that the block does not use."""
    return bool(_CAPTION.search(line)) and not _is_title_case(line) and bool(_words(line) - known)


def entry_heading(text: str, own: str) -> str:
    """A heading that the prose under it speaks of, as the next entry in a book would have. `own` names this one."""
    lines = text[:2000].strip().split("\n")
    for number, line in enumerate(lines[:-1][:6]):
        heading, prose = flat(line), flat(" ".join(lines[number + 1 :]))
        is_heading = len(heading) < 50 and heading[:1].isupper() and _is_title_case(heading) and heading[-1].isalnum()
        names = _words(heading) & _words(" ".join(re.findall(r"\b[Tt]he((?: [A-Z][\w-]*)+)", prose)))
        if (
            is_heading
            and names - _words(own)
            and not (WEAPON_NOUN.search(heading) or _FURNITURE.search(heading) or ":" in heading)
        ):
            return heading
    return ""


def _words(text: str) -> set[str]:
    return set(re.findall(r"[\w-]{3,}", text.lower())) - {"the", "and"}


def _recased(title: str, description: str) -> str:
    """A book's heading in capitals takes the spelling that its block gives each word."""
    if not title.isupper():
        return title
    words = reversed(re.findall(r"[\w'’-]+", description))
    spelled = {word.upper(): word for word in words if not word.islower()}
    return re.sub(
        r"[\w'’-]+",
        lambda word: spelled.get(word[0]) or (word[0].capitalize() if word[0].isalpha() and word[0][3:] else word[0]),
        title,
    )


def paragraphs(text: str) -> str:
    """A page's prose without its menus."""
    prose = [line for line in text.split("\n") if len(line.split()) > 9 and not _FURNITURE.search(line[:80])]
    return flat("\n".join(prose))
