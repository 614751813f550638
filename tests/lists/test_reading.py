import random
import re

import pytest

from starcombat_tui.library.dice_lists import fresh_lists, parse_lists, read_lists, written
from starcombat_tui.refusal import Refusal
from tests.lists.layouts import BLUE, RED, SHEET, layout


def read(text):
    return list(parse_lists(text, "list.txt").sheet.players)


def brief(text):
    """Rows are written with slashes between."""
    return "; ".join(
        f"{each.name}: {' '.join(map(str, each.d6))} / {' '.join(map(str, each.two_d6))}".strip(" /")
        for each in read(text.replace("/", "\n"))
    )


def numbers(players):
    return [(each.d6, each.two_d6) for each in players]


@pytest.fixture
def seeds(request):
    return range(30_000 if request.config.getoption("--long") else 700)


def test_the_usual_layout_is_read_down_each_column():
    assert read(SHEET) == [BLUE, RED]


@pytest.mark.parametrize(
    "changed",
    [
        lambda text: re.sub("^", "> > ", text, flags=re.M),
        lambda text: re.sub("^", "  JD> ", text, flags=re.M),
        lambda text: re.sub("^", ": ", text, flags=re.M),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace(" 2D6", "2 D6"),
        lambda text: f"#41\n\n{text}\n-- \nThe judge\n07 12 34 56 78\n",
        lambda text: re.sub(" {2,}", "\t", text),
        lambda text: re.sub(" {2,}", ",", text),
        lambda text: re.sub(" {2,}", ";", text),
        lambda text: re.sub(" +", " ", text),
        lambda text: f"From: judge@example.org\nDate: 3 March 1998\n\n{text}\nGood luck\n-- \nThe judge\n555 0100\n",
    ],
)
def test_the_usual_layout_survives_the_mail(changed):
    assert read(changed(SHEET)) == [BLUE, RED]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_any_encoding_and_line_ending(encoding, tmp_path):
    (tmp_path / "list").write_bytes(SHEET.replace("\n", "\r\n").encode(encoding))
    assert read_lists(tmp_path / "list").sheet.players == (BLUE, RED)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("5/3/6/2", "Player: 5 3 6 2"),
        ("Blue/5 1/3 4/6", "Blue: 5 3 6 1 4"),
        ("Blue,Red/5,1/3,4", "Blue: 5 3; Red: 1 4"),
        ("Blue/5/3//Red/1/4", "Blue: 5 3; Red: 1 4"),
        ("D6/1/2/3/4/5/6", "Player: 1 2 3 4 5 6"),
        ("D6 2D6/1 7/2 8/3 9", "Player: 1 2 3 / 7 8 9"),
        ("Blue/2D6  D6/7    1/8    2", "Blue: 1 2 / 7 8"),
        ("Blue/D6  2D6/5   8/3   9/6", "Blue: 5 3 6 / 8 9"),
        ("Blue/D6  2D6/5   8/    4", "Blue: 5 / 8 4"),
        ("Blue:/D6:/5/3/2D6:/8/6/Red 5/D6/1/2D6/7", "Blue: 5 3 / 8 6; Red 5: 1 / 7"),
        ("Blue  Red/D6    D6/5     1/2D6   2D6/8     9", "Blue: 5 / 8; Red: 1 / 9"),
        ("Blue/D6: 5, 3, 6/2D6: 8, 6, 11", "Blue: 5 3 6 / 8 6 11"),
        ("Blue,D6,5,3,6/Blue,2D6,8,6,11/Red,D6,1,1,2", "Blue: 5 3 6 / 8 6 11; Red: 1 1 2"),
        ("Blue's D6 rolls (100)/5/3/Blue's 2D6 rolls (100)/8/6", "Blue: 5 3 / 8 6"),
        ("Blue (D6),Blue (2D6)/5,8/3,6", "Blue: 5 3 / 8 6"),
        ("blue_d6;blue_2d6/5,0;8,0/3;6", "blue: 5 3 / 8 6"),
        ("Player 1 D6,Player 2 D6/5.0,1/03,2", "Player 1: 5 3; Player 2: 1 2"),
        (
            "Kor (Klingon D6)     Blue/D6   2D6             D6   2D6/5    8               1    7",
            "Kor (Klingon D6): 5 / 8; Blue: 1 / 7",
        ),
        ("Blue   Red/D6     D6   2D6/5      1    7", "Blue: 5; Red: 1 / 7"),
        ("Blue Captain  (FED)/D6   2D6/5    8", "Blue Captain (FED): 5 / 8"),
        ("D6,,2D6,/Blue,Red,Blue,Red/5,1,8,7", "Blue: 5 / 8; Red: 1 / 7"),
        ("| # | D6 | 2D6 |/|---|---|---|/| 1 | 5 | 8 |/| 2 | 3 | 6 |", "Player: 5 3 / 8 6"),
        (",D6,2D6/0,5,8/1,3,6", "Player: 5 3 / 8 6"),
        ("D6/1. 5   3. 6/2. 3   4. 2", "Player: 5 3 6 2"),
        ("Blue/#,D6,2D6,#,D6,2D6/1,5,8,3,6,11/2,3,6,4,2,9", "Blue: 5 3 6 2 / 8 6 11 9"),
        ("Blue/D6,2D6,Used/5,8,/3,6,", "Blue: 5 3 / 8 6"),
        ("D6 | 2D6/5 1 | 8 12/3   | 6", "Player: 5 3 1 / 8 6 12"),
        ("D6,2D6,Notes/5,8,photon A, turn 1/3,6,", "Player: 5 3 / 8 6"),
        ("2D6;D6;Roll/8;5;1/6;3;2", "Player: 5 3 / 8 6"),
        ("Blue/D6  2D6/5   8/3   -", "Blue: 5 3 / 8"),
        ("Blue        Red/D6    2D6   D6/5     8     1", "Blue: 5 / 8; Red: 1"),
        ("Blue       Red/D6 shots   D6 shots/5          1", "Blue: 5; Red: 1"),
        ("Game 41,Moderator/D6,,/5,1,2/3,6,2", "Game 41 Moderator: 5 3 1 6 2 2"),
        ("Blue/2 D6/3/5/4", "Blue:  / 3 5 4"),
        ("Blue/1 x D6   2 x D6/5        4", "Blue: 5 / 4"),
        ("Blue/D6,2D6/5,1,8,12/3,,9,", "Blue: 5 3 1 / 8 9 12"),
        ("D6/5 1/3 1//6 1/2 1//4 1", "Player: 5 3 6 2 4 1 1 1 1 1"),
        ("1998/Blue/D6/5/3", "Blue: 5 3"),
    ],
)
def test_other_layouts(text, expected):
    assert brief(text) == expected


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "No dice list"),
        ("D6/5/7/3", 3, "D6 makes 1 to 6, not 7"),
        ("2D6/5/1", 3, "2D6 makes 2 to 12, not 1"),
        ("D6/5/0", 3, "not 0"),
        ("D6/5/-3/2", 3, '"-3" is not a number'),
        ("D6/5/3.5", 3, '"3.5" is not a number'),
        ("D6/5/x/2", 3, '"x" is not a number'),
        ("D6/5/3/l", 4, '"l" is not a number'),
        ("D6  2D6/5   8/3   1O", 3, '"1O" is not a number'),
        ("D6  2D6/5   ?/3   7", 2, '"\\?" is not a number'),
        ("D6/5 1/3 2*/2D6/8 9", 3, '"2\\*" is not a number'),
        ("D6/5/(3)/2", 3, "not a plain number"),
        ("D6/5 1/3/6 2", 3, "short only at its foot"),
        ("D6,,2D6/5,,8/,3,9", 3, "same columns"),
        ("D6/5   1   2/3       4", 3, "missing from this row"),
        ("D6/1. 5/2. 3/4. 6", 4, "4 comes after 2"),
        ("D6/1 5/2 3/3 6", 2, "dice or the numbers of the rows"),
        ("D6/1 2 3/-----/5 3 6/2 2 1", 2, "numbers of the columns"),
        ("D6/" + "5 1/" * 5 + "/" + "3 2/" * 5, 8, "carry on the columns above, or begin new ones"),
        ("Blue/D6/5 1/3x/Red/D6/2", 4, '"3x" is not'),
        ("Blue/D6;/5;1/?;//Red/D6/2", 4, '"\\?" is not'),
        ("Blue/13/5/3", 2, '"13" is not'),
        ("D6: 5 3 6/    2 1 4", 2, "across or down"),
        ("D6  2D6  D6  2D6/5   8    1   7", 1, "one player's or several"),
        ("D6 2D6/5 3 8/2 4 9", 1, "two ways"),
        ("Blue/D6/5/Blue/D6/3", 5, "already"),
        ("Blue/D6/5/Red/2D6/8", 5, "player before"),
        ("Blue/D6/5//Red/3", 6, "no heading"),
        ("Blue/D6/2D6/8", 2, "no numbers"),
        ("Turn,D6,2D6/1,5,8/1,3,6", 1, "not headed"),
        ("Player,D6/Blue,5/Red,3", 2, "No dice list"),
        ("D6,Red/5,1/3,4", 1, "not headed"),
        ("D6/5/six", 3, '"six" is not'),
        ("D6/5/O", 3, '"O" is not'),
        ("D6/5/-/2", 3, '"-" is not'),
        ("D6,2D6/5,8/NaN,8", 3, '"NaN" is not'),
        ("5 8/3 9/6 11/2 4", 1, "D6"),
        ("D6  2D6/5/3", 1, "2 headings"),
        ("A" * 201 + "/D6/5", 2, "limit of 200"),
    ],
)
def test_what_is_wrong_or_unclear_is_refused_with_its_line(text, line, cause):
    with pytest.raises(Refusal, match=f"^list.txt:{line}: .*{cause}"):
        brief(text)


def test_a_slip_never_moves_a_column_to_the_list_beside_it():
    with pytest.raises(Refusal, match=r"list.txt:6: D6 makes 1 to 6, not 7"):
        read(SHEET.replace("5   1 ", "5   7 ", 1))


@pytest.mark.slow
def test_any_layout_is_read_rightly_or_refused_with_its_line(seeds):
    for seed in seeds:
        text, players, clean = layout(random.Random(seed))
        try:
            found = read(text)
        except Refusal as refusal:
            assert not clean and re.match(r"list.txt:\d+: ", str(refusal)), f"{seed}: {refusal}\n{text}"
        else:
            assert found == players if clean else numbers(found) == numbers(players), f"{seed}\n{text}"


@pytest.mark.slow
def test_one_spoilt_number_in_any_layout_is_refused(seeds):
    for seed in seeds:
        rng = random.Random(seed)
        text, _, clean = layout(rng)
        rows = [row for row in re.finditer(r'^[>\d \t,;".)]+$', text, flags=re.M) if re.search(r"\d", row[0])]
        row = rng.choice(rows)
        start, end = (row.start() + place for place in list(re.finditer(r"\d+", row[0]))[-1].span())
        spoilt = text[:start] + rng.choice(["0", "13", "x", "?", "l", "5x"]) + text[end:]
        if clean:
            with pytest.raises(Refusal, match=f"^list.txt:{text.count(chr(10), 0, start) + 1}: "):
                read(spoilt)


@pytest.mark.parametrize("rolls", [1, 3, 10, 11, 37, 100, 101, 1000])
def test_a_new_list_reads_back_with_its_fingerprint(rolls):
    sheet = fresh_lists(["Blue", "Kor, of the D6", "41", "宇宙"], rolls)
    mailed = re.sub("^", "> ", written(sheet).replace("Fingerprint: ", "Fingerprint:\n"), flags=re.M)
    for text in (written(sheet), mailed):
        assert parse_lists(text, "") == (sheet, sheet.fingerprint)


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "list").write_text("5\n" * 600_000)
    with pytest.raises(Refusal, match="limit of 1 MB"):
        read_lists(tmp_path / "list")
