import dataclasses
import pickle
from dataclasses import FrozenInstanceError, dataclass, field

import pytest

from starcombat_tui.engine.frozen import quick_init, replace


@quick_init
@dataclass(frozen=True, slots=True, kw_only=True)
class Point:
    x: int
    y: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Named(Point):
    name: str = ""


@dataclass(frozen=True, slots=True)
class Checked:
    size: int

    def __post_init__(self):
        if self.size < 0:
            raise ValueError("too small")


@dataclass(frozen=True)
class Unslotted:
    x: int


@pytest.mark.parametrize("old", [Point(x=1), Named(x=1, y=2, name="a"), Unslotted(1)])
def test_a_copy_is_what_dataclasses_would_make(old):
    new = replace(old, x=5)
    assert (type(new), new.x, old.x) == (type(old), 5, 1)
    assert new == dataclasses.replace(old, x=5) == pickle.loads(pickle.dumps(new))
    for each in (old, new):
        with pytest.raises(FrozenInstanceError):
            each.x = 6


def test_a_copy_is_checked_if_its_class_has_a_check():
    with pytest.raises(ValueError, match="too small"):
        replace(Checked(1), size=-1)


def test_a_field_that_does_not_exist_is_an_error():
    with pytest.raises(AttributeError, match="z"):
        replace(Point(x=1), z=1)


def test_a_quick_init_takes_the_same_arguments():
    assert dataclasses.astuple(Point(x=1)) == (1, 0)
    for wrong in ({}, {"x": 1, "z": 1}):
        with pytest.raises(TypeError, match=r"Point\.__init__"):
            Point(**wrong)


def test_a_quick_init_refuses_a_class_that_it_would_fill_wrongly():
    @dataclass(frozen=True, slots=True, kw_only=True)
    class Bag:
        items: list = field(default_factory=list)

    for kind in (Bag, Checked, Unslotted):
        with pytest.raises(TypeError, match=kind.__name__):
            quick_init(kind)
