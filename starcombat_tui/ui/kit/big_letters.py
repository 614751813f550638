"""Letters three lines high, to be read across a table."""

_LETTERS = "ACDEFGILMNOPRSTUVB0123456789 "
_ROWS = (
    "┏━┓┏━╸╺┳┓┏━╸┏━╸┏━╸╺┳╸╻  ┏┳┓┏┓╻┏━┓┏━┓┏━┓┏━┓╺┳╸╻ ╻╻ ╻┏┓ ┏━┓╺┓ ┏━┓┏━┓╻ ╻┏━╸┏━┓┏━┓┏━┓┏━┓   ",
    "┣━┫┃   ┃┃┣╸ ┣╸ ┃╺┓ ┃ ┃  ┃┃┃┃┗┫┃ ┃┣━┛┣┳┛┗━┓ ┃ ┃ ┃┃┏┛┣┻┓┃┃┃ ┃ ┏━┛╺━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫   ",
    "╹ ╹┗━╸╺┻┛┗━╸╹  ┗━┛╺┻╸┗━╸╹ ╹╹ ╹┗━┛╹  ╹┗╸┗━┛ ╹ ┗━┛┗┛ ┗━┛┗━┛╺┻╸┗━╸┗━┛  ╹┗━┛┗━┛  ╹┗━┛┗━┛   ",
)


def big(word: str) -> list[str]:
    """A letter that the font lacks stands small in its place."""
    return [
        "".join(
            row[3 * _LETTERS.index(letter) :][:3] if letter in _LETTERS else f" {letter if number == 1 else ' '} "
            for letter in word.upper()
        )
        for number, row in enumerate(_ROWS)
    ]
