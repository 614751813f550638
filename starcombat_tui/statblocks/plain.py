"""Wiki markup, HTML and Markdown as plain lines. Every pattern stops at its own opener, so none can backtrack far."""

import html
import re
from collections.abc import Iterable

from starcombat_tui.statblocks.characters import MARK, tidy_characters
from starcombat_tui.statblocks.languages import with_usual_dice
from starcombat_tui.statblocks.opend6 import as_usual_lines, is_opend6
from starcombat_tui.statblocks.tables import untabled
from starcombat_tui.statblocks.vocabulary import key_of

_MARKUP = [
    (re.compile(pattern, re.IGNORECASE | re.MULTILINE), replacement)
    for pattern, replacement in (
        (r"<!--(?:(?!<!--|-->)[\s\S])*+-->|__[A-Z]{3,20}__|^```[a-z]*$", ""),
        # Text that is struck out has been replaced by what stands beside it.
        (r"<(ref|script|style|s|del|strike|gallery)\b[^<>]*(?<!/)>(?:(?!</?\1\b)[\s\S])*+</\1>", ""),
        (r"~~[^~\n]*+~~", ""),
        (r"\[edit(?: \| edit source| source)?\]|(?<=\S)\[[0-9]{1,2}\](?!\()", ""),
        (r"</t[dh]>\s{0,40}<t[dh]\b[^<>]*>", "\t"),
        (r"<li\b[^<>]*>", "\n* "),
        (r"</?(?:br|p|div|tr|li|ul|ol|d[ldt]|h[1-6r]|table)\b[^<>]*>", "\v"),
        (r"</?(?:[biuas]|em|strong|span|font|su[bp]|small|big|center|nowiki|ref|img|t[dh]|tbody|pre)\b[^<>]*>", ""),
        (r"\[\[(?:file|image|category):[^\[\]]*\]\]|!\[[^\[\]]*\]\([^()]*\)", ""),
        (r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]", r"\1"),
        (r"\[\[(?:file|image):[^\[\]]*\]\]", ""),
        (r"\[https?://[^\s\[\]]*+ ?([^\[\]]*)\]", r"\1"),
        (r"\[([^\[\]]*)\]\((?:https?:|[/#])[^()]*\)", r"\1"),
        (r"\\(?=[-+*_.()\[\]]|$)", ""),
    )
]
_SPLIT_WORD = re.compile(r"(?<=[A-Za-z][a-z])-\n(?=[a-z])(?!link|class|wing)")
_LONGEST_LIST = 2000
_TEMPLATE = re.compile(r"\{\{([^{}]*)\}\}")
_BOLD = re.compile(r"'{2,}|\*\*|__")
_BOLD_START = re.compile(r"(?:'''|\*\*)([^'*]{1,200})(?:'''|\*\*)")
_LEADER = re.compile(r"(?:[\s:;>•·▪◦●■#=]|\*(?!\*\w)|[-–—+](?![0-9]| [0-9]+/))*")
_ITALIC = re.compile(r"(?<![\w*)])[*_]([A-Za-z][^*_]{0,80})[*_](?![\w*])")
_ONE_LINE_FIGURE = re.compile(r"(?:[,;:] | [-–] | \()((?i:fire control|fire arc|arc|range|ammo|damage)):? ")
_ONE_LINE_WEAPON = re.compile(rf"(?:[0-9A-Z][\w-]* ){{0,5}}[A-Z][\w-]*(?: \([a-z -]+\))?(?={_ONE_LINE_FIGURE.pattern})")
_LISTED_VALUE = re.compile(
    rf"{MARK}?((?i:[a-z ]{{0,20}}(?:torpedo|missile|rocket|bomb|mine|warhead)e?s?): )?"
    r"(?:[0-9]{1,2}D(?![a-z])|[0-9.,-]{1,12} ?/ ?[0-9.,]{1,8} ?/)(?![^\n]*[A-Z][a-z]+: )"
)


def plain(text: str) -> str:
    text = re.sub(r"&#?\w{1,10};", lambda entity: html.unescape(entity[0]), text.replace("&amp;", "&"))
    text = with_usual_dice(tidy_characters(text))
    for pattern, replacement in _MARKUP:
        text = pattern.sub(replacement, text)
    for _ in range(3):
        text = _TEMPLATE.sub(_template, text)
    # A break inside a table's cell must not end its row, so breaks become lines only now.
    lines = "\n".join(untabled(text.split("\n"))).replace("\v", "\n").split("\n")
    lines = as_usual_lines(lines) if is_opend6(text) else lines
    return _SPLIT_WORD.sub("", "\n".join(_with_listed_values(filter(None, map(_plain_line, lines)))))


def _with_listed_values(lines: Iterable[str]) -> list[str]:
    """Figures listed under a weapon's label, one for each kind of round, are its value and not more weapons."""
    joined: list[str] = []
    is_listing = False
    for line in lines:
        if is_listing and len(joined[-1]) < _LONGEST_LIST and (found := _LISTED_VALUE.match(line)):
            joint = " " if joined[-1].endswith(":") else "; "
            joined[-1] += joint + line.lstrip(MARK).replace(": ", " ", bool(found[1]))
        else:
            label = line.rpartition("\n")[2].lstrip(MARK)
            label, colon, value = label.partition(":")
            is_open = bool(colon) and not re.search("[0-9]", value)
            is_listing = is_open and key_of(label[:40]) in ("range", "damage", "fire control", "weapon fact")
            joined.append(line)
    return joined


def unbolded(text: str) -> str:
    return _BOLD.sub("", text)


def flat(text: str) -> str:
    """On one line, with no marks, and with words that a line's end split made whole."""
    text = _SPLIT_WORD.sub("", text).replace("-\n", "-")
    return " ".join(text.replace(MARK, " ").split()).lstrip(" ,;:|").rstrip(" ,;:|")


def _template(found: re.Match[str]) -> str:
    """An infobox's parameters are labelled lines. Other templates are the wiki's furniture."""
    pairs = [part.partition("=") for part in found[1].split("|")[1:]]
    lines = [
        f"{re.sub('[0-9_]', ' ', key).strip().title()}: {value.strip()}"
        for key, _, value in pairs
        if value.strip() and not key.strip().lower().startswith(("image", "caption"))
    ]
    return "\n{}\n".format("\n".join(lines)) if any(key_of(key) for key, equals, _ in pairs if equals) else ""


def _plain_line(line: str) -> str:
    leader = _LEADER.match(line)
    assert leader
    body = line[leader.end() :].rstrip("= \t")
    bold = _BOLD_START.match(body)
    if bold and key_of(bold[1]) and ":" not in body[: bold.end() + 3] and body[bold.end() : bold.end() + 1] == " ":
        body = f"{bold[1]}: {body[bold.end() :].lstrip(' ').removeprefix('- ')}"
    marked = bold or leader[0].strip(" \t:;>")
    body = " ".join(_ITALIC.sub(r"\1", unbolded(body)).split())
    if (
        len(body) < 300
        and (weapon := _ONE_LINE_WEAPON.match(body))
        and len(re.findall(r"(?i)damage:? [0-9]", body)) == 1
    ):
        figures = _ONE_LINE_FIGURE.sub(lambda label: f"\n{label[1].title()}: ", body[weapon.end() :])
        return MARK + weapon[0] + (figures.removesuffix(")") if body[weapon.end() :].startswith(" (") else figures)
    return MARK + body if marked and body else body
