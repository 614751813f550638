"""What `pytest -m "not slow"` leaves out of a test with many like cases."""

import pytest


def first_is_quick(cases):
    first, *others = cases
    return [first, *(pytest.param(each, marks=pytest.mark.slow) for each in others)]


def seeds(number):
    return first_is_quick(range(number))
