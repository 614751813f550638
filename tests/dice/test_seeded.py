from hashlib import shake_256

import pytest

from starcombat_tui.dice.seeded import faces, seeded


@pytest.mark.parametrize("sides", [3, 6, 10])
def test_the_faces_are_the_digits_of_the_hash(sides):
    for dice in [*range(12), 1000]:
        number = int.from_bytes(shake_256(b"7/2/key").digest(dice + 16), "big")
        assert faces(7, "2/key", dice, sides) == tuple(number // sides**place % sides + 1 for place in range(dice))


def test_each_further_draw_of_a_roll_has_its_own_identity():
    draw = seeded(7, "key")
    assert [draw(9, 6) for _ in range(3)] == [faces(7, each, 9) for each in ("key", "key/1", "key/2")]
