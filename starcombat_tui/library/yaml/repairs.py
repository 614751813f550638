"""The slips that people make in typing YAML, repaired. No line moves, so a message still gives the right one."""

import re
from collections.abc import Iterator
from functools import partial

_KEY = r"[A-Za-z][A-Za-z_ ]{0,30}"
_FENCE = re.compile(r"^```[a-zA-Z ]*$", re.MULTILINE)
_INDENT = re.compile(r"^[ \t-]+", re.MULTILINE)
_OPENS_TEXT = re.compile(rf"([ \t-]*+){_KEY}:[ \t]++[|>][-+0-9]*[ \t]*+(?:#.*)?")
_PROSE = re.compile(r"([ \t-]*+(?i:name|notes?):[ \t]++)([^\s'\"“‘|>\[{&*!#].*)")
_NUMBERED = re.compile(r"[^#]* #[0-9]+")
_COMMENT = re.compile(r"\s#(?![0-9])|\s\s#")
_SLIPS = [
    (re.compile(pattern), repaired)
    for pattern, repaired in (
        # A word processor's bullet, or a dash with no space after it.
        (rf"^([ \t]*+)(?:[–—•*][ \t]|-)(?={_KEY}:|\{{)", r"\1- "),
        (rf"^([ \t-]*+{_KEY}?)(?: ?[：=] ?|:(?=[\w+]))", r"\1: "),
        (r"(?<=:)[ \t]++-(?=[ \t]*+(?:$|[,}#]))", ' "-"'),
    )
]
# An entry whose dash has no space after it, and whose other keys line up under the first.
_TIGHT_ENTRY = re.compile(rf"^( *+)-{_KEY}:.*+\n\1 \S.*+(?:\n++\1 .*+)*+", re.MULTILINE)
# In brackets, a comment would swallow the closing one.
_NUMBERED_IN_BRACKETS = re.compile(
    r"([{,] ?(?i:name|notes?): )([^\s,{}\[\]#'\"“‘][^,{}\[\]#]*+(?<=\S )#[0-9][^,{}\[\]#]*+)(?=[,}])"
)
_CURLY = re.compile(r"(?<=[:,\[] )[“„]([^“”„\"\\,]*+,[^“”„\"\\]*+)”(?= ?[,}\]])")


def attempts(text: str) -> Iterator[str]:
    """The text as it was meant, and if that is not YAML, with more and more repaired."""
    text = "\n".join(_repaired_lines(text, slips=False)) if re.search("#[0-9]|[“„]", text) else text
    yield text
    repaired = "\n".join(_repaired_lines(_FENCE.sub("", text), slips=True))
    if repaired != text:
        yield repaired
    if (realigned := _TIGHT_ENTRY.sub(lambda entry: entry[0].replace("\n", "\n "), text)) != text:
        yield "\n".join(_repaired_lines(_FENCE.sub("", realigned), slips=True))
    for width in (2, 4, 8) if "\t" in text else ():
        yield _INDENT.sub(partial(_untabbed, width), repaired)


def _untabbed(width: int, indent: re.Match[str]) -> str:
    return indent[0].expandtabs(width)


def _repaired_lines(text: str, *, slips: bool) -> Iterator[str]:
    text_depth = None
    for line in text.split("\n"):
        # What is indented under notes: | is the user's text, whatever it looks like.
        if text_depth is not None and (not line.strip() or len(line) - len(line.lstrip()) > text_depth):
            yield line
            continue
        for pattern, repaired in _SLIPS if slips else ():
            line = pattern.sub(repaired, line)
        opened = _OPENS_TEXT.fullmatch(line)
        text_depth = len(opened[1]) if opened else None
        yield _quoted(line, slips)


def _in_quotes(pair: re.Match[str]) -> str:
    return "{}'{}'".format(pair[1], pair[2].rstrip().replace("'", "''"))


def _quoted(line: str, slips: bool) -> str:
    """Red #5 is a name with no comment in it, and a colon in a sentence starts no key."""
    prose = _PROSE.fullmatch(line.rstrip())
    if prose and (_NUMBERED.fullmatch(prose[2]) or (slips and ": " in prose[2] and not _COMMENT.search(prose[2]))):
        return _in_quotes(prose)
    if slips and not prose:
        line = _NUMBERED_IN_BRACKETS.sub(_in_quotes, line)
    is_bare = "{" in line and not re.search(r"[:,\[] ['\"]", line)
    return _CURLY.sub(r'"\1"', line) if is_bare and not prose else line
