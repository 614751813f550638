import pytest
from reportlab.pdfgen.canvas import Canvas

from starcombat_tui.library.books import read_book
from starcombat_tui.library.pdf import LARGEST_PDF
from starcombat_tui.refusal import Refusal
from starcombat_tui.statblocks import read_ships
from tests.library.printing import print_book, ships
from tests.statblocks.invented import BLOCK, differences, figures


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "almanac.pdf"


@pytest.mark.parametrize(
    "layout",
    [{}, {"across": True}, {"columns": 1}, {"columns": 3, "across": True}, {"turned": True, "across": True}],
    ids=str,
)
def test_a_book_gives_the_ships_that_its_text_does(pdf, layout):
    text = "\n".join(ships(14))
    readings, remark = read_book(print_book(pdf, text, **layout))
    assert [figures(each.sheet) for each in readings] == [figures(each.sheet) for each in read_ships(text)]
    assert ([each.warnings for each in readings], remark) == ([()] * 14, "")
    assert not any(word in each.source for each in readings for word in ("Chapter", "Almanac", "STARSHIPS", "201"))


def test_a_heading_across_the_page_ends_the_columns_above_it(pdf):
    book = Canvas(str(pdf))
    for top, name in ((780, "Gannet"), (480, "Petrel")):
        book.setFont("Helvetica", 9)
        book.drawString(
            50, top + 20, "Here is another of the many small ships that ply the lanes of the Outer Rim. " * 2
        )
        lines = BLOCK.replace("Gannet", name).replace(", starship shields", ",\nstarship shields").splitlines()
        for number, line in enumerate(lines):
            book.drawString(50 + 270 * (number // 20), top - 12 * (number % 20), line)
    book.save()
    assert [differences(each.sheet) for each in read_book(pdf).readings] == [{}, {"name": "Petrel"}]


def test_values_that_are_set_far_from_their_labels_are_not_a_column(pdf):
    book = Canvas(str(pdf))
    for number, line in enumerate(BLOCK.splitlines()):
        label, colon, value = line.partition(":")
        book.drawString(40, 760 - 16 * number, label + colon)
        book.drawString(200, 760 - 16 * number, value.strip())
    book.save()
    assert [differences(each.sheet) for each in read_book(pdf).readings] == [{}]


def test_a_table_of_ships_is_read_by_its_rows(pdf):
    book = Canvas(str(pdf))
    for number, row in enumerate(["Name Hull Space Shields Maneuverability", "Tern 2D 9 1D 3D", "Skua 5D 4 2D 1D"]):
        for column, cell in enumerate(row.split()):
            book.drawString(50 + 95 * column, 700 - 16 * number, cell)
    book.save()
    found = [(each.name, str(each.sheet.hull), each.sheet.space) for each in read_book(pdf).readings]
    assert found == [("Tern", "2D", 9), ("Skua", "5D", 4)]


def test_words_and_figures_that_are_broken_at_a_lines_end_are_joined(pdf):
    text = BLOCK.replace("Maneuverability", "Maneuver-\nability").replace("1-4/11", "1-\n4/11")
    text = text.replace("2 Pulse Lasers", "2 Pulse Lasers (fire-\nlinked)").replace("Ion Cannon", "Ion Can-\nnon")
    assert [differences(each.sheet) for each in read_book(print_book(pdf, text)).readings] == [{"1.count": 1}]


def test_a_sidebar_is_left_out_and_a_block_in_a_box_is_not(pdf):
    aside = [
        "Dock Gossip",
        "They say that any pilot who flies one of these",
        "gains +1D to talk their way out of trouble.",
    ]
    lines = BLOCK.splitlines()
    place = lines.index("2 Pulse Lasers") + 1
    book = Canvas(str(pdf))
    book.rect(40, 150, 520, 630)
    book.rect(45, 760 - 14 * (place + 2) - 4, 400, 42)
    for number, line in enumerate([*lines[:place], *aside, *lines[place:]]):
        book.drawString(50, 760 - 14 * number, line)
    book.save()
    (reading,) = read_book(pdf).readings
    assert (differences(reading.sheet), reading.warnings, "Gossip" in reading.source) == ({}, (), False)


def test_progress_is_told_of_each_page(pdf):
    told = []
    read_book(print_book(pdf, "\n".join(ships(7))), lambda *place: told.append(place))
    assert told == [(1, 3), (2, 3), (3, 3)]


def scan(pdf, stamp="", last=""):
    book = Canvas(str(pdf))
    for _ in range(3):
        book.rect(50, 50, 400, 600, fill=1)
        book.drawString(50, 15, stamp)
        book.showPage()
    for number, line in enumerate(last.splitlines()):
        book.drawString(50, 700 - 14 * number, line)
    book.save()
    return pdf


@pytest.mark.parametrize("extras", [{}, {"stamp": "Order 1138"}, {"last": "Printed in the Core Worlds."}], ids=str)
def test_a_scan_is_refused_with_the_reason(pdf, extras):
    with pytest.raises(Refusal, match=r"almanac\.pdf: .*it is a scan.*OCR"):
        read_book(scan(pdf, **extras))


def test_pages_that_are_only_pictures_are_not_passed_over_in_silence(pdf):
    readings, remark = read_book(scan(pdf, last=BLOCK))
    assert ([each.name for each in readings], "no text on 3 pages of 4" in remark) == (["Gannet"], True)


def test_a_locked_a_damaged_and_a_huge_pdf_are_each_refused(pdf):
    with pytest.raises(Refusal, match="needs a password"):
        read_book(print_book(pdf, BLOCK, encrypt="mynock"))
    pdf.write_bytes(print_book(pdf, BLOCK).read_bytes()[:300])
    with pytest.raises(Refusal, match="damaged"):
        read_book(pdf)
    with pdf.open("ab") as file:
        file.truncate(LARGEST_PDF + 1)
    with pytest.raises(Refusal, match="limit of 200 MB"):
        read_book(pdf)


def test_text_past_its_limit_is_refused(tmp_path):
    (path := tmp_path / "book.txt").write_bytes(b"x\n" * (3 * 1024 * 1024))
    with pytest.raises(Refusal, match="limit of 5 MB"):
        read_book(path)
