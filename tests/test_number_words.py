import pytest

from snake_tui.number_words import Spelled


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ("word", {3: "three", 12: "12"}),
        ("Word", {4: "Four"}),
        ("nth", {2: "second", 10: "10th", 12: "12th", 21: "21st", 22: "22nd", 23: "23rd"}),
        ("part", {2: "half", 3: "a third", 10: "1/10"}),
        (",", {1234: "1,234"}),
    ],
)
def test_a_number_is_spelled_out_if_it_is_small(form, words):
    assert {number: format(Spelled(number), form) for number in words} == words
