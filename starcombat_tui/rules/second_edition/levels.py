"""The levels of difficulty. Each is taken at its top."""

LEVELS = ("very easy", "easy", "moderate", "difficult", "very difficult", "heroic")
VERY_EASY, EASY, MODERATE, DIFFICULT, VERY_DIFFICULT = range(5)


def top_of(level: int) -> int:
    return 5 * (max(VERY_EASY, level) + 1) if level <= DIFFICULT else 10 * (level - 1)


DIFFICULTIES = {word: top_of(level) for level, word in enumerate(LEVELS)}
