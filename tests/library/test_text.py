import pytest

from starcombat_tui.library.locations import ship_files
from starcombat_tui.library.text import LARGEST_FILE, cleaned, decode
from starcombat_tui.refusal import Refusal

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]
WESTERN = ["Plain", "Café", "Zoë “Ace” – 5×", "Größe ½"]


@pytest.mark.parametrize("name", [*WESTERN, "宇宙戦艦", "Сокол", "Star 🚀"])
def test_every_bundled_ship_reads_the_same_in_every_encoding(name):
    for path in ship_files().values():
        text = f"# {name}\n{path.read_text(encoding='utf-8')}"
        for encoding in UNICODE + ["cp1252"] * (name in WESTERN):
            assert decode(text.encode(encoding), "") == text, (path.name, encoding)


@pytest.mark.parametrize(
    "name", ["É", "Łódź", "Сокол", "千年隼", "Αετός", "ʂ", "Việt", "שלום", "صقر", "★", "\x1b[31mRenée"]
)
@pytest.mark.parametrize("more", ["", "s"])
def test_the_shortest_ship_in_utf8_keeps_its_name(name, more):
    text = f"name: {name}{more}\nhull: 3D\nspeed: 2D\n"
    assert decode(text.encode(), "") == text


@pytest.mark.parametrize("paste", ["é", "CafÃ©", "#\n", "宇"])
def test_a_paste_is_not_guessed_at(paste):
    assert cleaned(paste, "") == paste


def test_a_paste_is_cleaned_and_limited_as_a_file_is():
    assert cleaned("a\xa0b\r\n", "") == "a b\n"
    with pytest.raises(Refusal, match="1 MB"):
        cleaned("a" * (LARGEST_FILE + 1), "")


def test_utf16_without_its_mark_is_refused_and_never_garbled():
    with pytest.raises(Refusal, match="byte-order mark"):
        decode("name: Café\n".encode("utf-16-le"), "")
