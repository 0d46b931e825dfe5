import pytest

from snake_tui.engine import Direction
from snake_tui.server.keyboard import Keyboard

WAYS = {"up": "up", "left": "left", "w": "up", "a": "left", "m": "down", "2": "down", "ф": "right"}


@pytest.mark.parametrize("size", [1, 2, 100])
@pytest.mark.parametrize(
    ("typed", "turns"),
    [
        ("\x1b[A\x1bOD\x1b[B", "up left"),
        ("wxA2", "up left down"),
        ("ㅈцф", "up up right"),
        ("\x1b[<0;2;2m\x1b[<35;12;2M\x1b[2;3R\x1b[I\x1b[1;2A\x1bOM", ""),
        ("\x1b\x1b[A\x1bw", "up up"),
    ],
)
def test_keys_are_told_from_reports_however_they_are_cut_into_packets(typed, turns, size):
    keyboard, data = Keyboard(), typed.encode()
    keyboard.ways = {key: Direction(way) for key, way in WAYS.items()}
    packets = (data[at : at + size] for at in range(0, len(data), size))
    assert [way for packet in packets for way in keyboard.read(packet).turns] == turns.split()
