import pytest

from starcombat_tui.dice.code import DieCode
from starcombat_tui.refusal import Refusal


@pytest.mark.parametrize(
    ("typed", "spelled"),
    [
        ("3D", "3D"),
        ("3d", "3D"),
        ("3D+0", "3D"),
        ("0D+2", "0D+2"),
        ("+2", "0D+2"),
        (" 4d + 1 ", "4D+1"),
        ("4D6+1", "4D+1"),
        ("0", "0D"),
    ],
)
def test_codes_as_people_type_them(typed, spelled):
    assert str(DieCode.parse(typed)) == spelled


@pytest.mark.parametrize("typed", ["", "D", "3", "3D+", "3D8", "3D+1D", "-1D", "3D-1", "three", "3D 2", "3.5D", "²"])
def test_rubbish_is_refused(typed):
    with pytest.raises(Refusal, match="not a die code"):
        DieCode.parse(typed)


@pytest.mark.parametrize("typed", ["101D", "9" * 5000 + "D"])
def test_the_limit_is_named(typed):
    with pytest.raises(Refusal, match="limit of 100 dice"):
        DieCode.parse(typed)


def test_pips_never_carry():
    assert DieCode(2, 2) + DieCode(1, 2) == DieCode(3, 4)


def test_a_code_cut_to_no_dice_keeps_its_pips_and_no_further():
    assert [str(DieCode(2, 2).cut(dice)) for dice in (1, 2, 3)] == ["1D+2", "0D+2", "0D"]


@pytest.mark.parametrize(
    ("typed", "signed"), [("+1D", "+1D"), ("1d", "+1D"), ("-2", "−2"), ("2", "+2"), ("−1D+1", "−1D+1")]
)
def test_changes(typed, signed):
    assert DieCode.parse_change(typed).signed == signed
