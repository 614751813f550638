"""An address as a QR code, for a terminal."""

from itertools import zip_longest

import segno

_BLOCKS = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}


def qr_rows(address: str) -> list[str]:
    """The blocks are its light parts, so they are to be shown in white on black."""
    dark = [list(row) for row in segno.make_qr(address, error="L").matrix_iter(border=2)]
    pairs = zip_longest(dark[::2], dark[1::2], fillvalue=[0] * len(dark))
    return ["".join(_BLOCKS[cell] for cell in zip(upper, lower, strict=True)) for upper, lower in pairs]
