"""The stray characters that browsers, PDFs and terminals leave in a paste."""

import re

MARK = "•"
"""Starts a line that was a bullet, a heading or bold: the likeliest place for a name."""

_CHARACTERS = (
    dict.fromkeys([*range(0x09), *range(0x0E, 0x20), *range(0x7F, 0xA0), *range(0xD800, 0xE000)], " ")
    | dict.fromkeys(map(ord, "\xa0\u1680\u202f\u205f\u3000"), " ")
    | dict.fromkeys(range(0x2000, 0x200B), " ")
    | dict.fromkeys([0xAD, 0xFEFF, 0xFFFE, 0xFFFF, 0x2060, 0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F)], "")
    | dict.fromkeys(range(0x2066, 0x206A), "")
    | dict.fromkeys(map(ord, "\r\x0b\x0c\x85\u2028\u2029"), "\n")
    | dict.fromkeys(map(ord, "‐‑‒−"), "-")
    # A PDF's bullets come from a font's private characters.
    | dict.fromkeys(range(0xF020, 0xF100), MARK)
    | {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
    | {ord(old): new for old, new in {"ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "⁄": "/"}.items()}
)
_BROKEN_WORD = re.compile(r"[\xad\ufffe\x02¬] ?\n{0,2} ?(?=[^\W\d_A-Z])")
"""A soft hyphen, or the sign that a scanner puts for one, and any end of a line after it."""
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


def tidy_characters(text: str) -> str:
    return _BROKEN_WORD.sub("", _COLOUR.sub("", text).replace("\r\n", "\n")).translate(_CHARACTERS)
