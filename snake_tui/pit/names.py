"""What the snakes are called."""

from collections.abc import Mapping
from functools import lru_cache

from snake_tui.text import printable

CROWN = "♦"
RIVALS = (
    *("Pip", "Fang", "Moss", "Tangle", "Bean", "Dart", "Fig", "Razor", "Dot", "Coil", "Nib", "Zip"),
    *("Pea", "Snap", "Twig", "Knot", "Bud", "Hiss", "Oat", "Spike", "Yam", "Hoop", "Sprig", "Jab"),
    *("Plum", "Bolt", "Reed", "Twist", "Nut", "Sting", "Kale", "Dash", "Leek", "Whorl"),
    *("Sage", "Nip"),
)
_shown = lru_cache(256)(printable)  # Each name in view is asked for at every tick.


def name_of(seat: int, people: Mapping[int, str]) -> str:
    """A person's own name, or else that of the rival in this seat."""
    if name := _shown(people.get(seat, "")):
        return name
    return RIVALS[seat] if seat < len(RIVALS) else f"{RIVALS[seat - len(RIVALS)]} II"
