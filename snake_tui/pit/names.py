"""What the snakes are called."""

from snake_tui.pit.picture import Frame
from snake_tui.text import printable

CROWN = "♦"
RIVALS = (
    *("Pip", "Fang", "Moss", "Tangle", "Bean", "Dart", "Fig", "Razor", "Dot", "Coil", "Nib", "Zip"),
    *("Pea", "Snap", "Twig", "Knot", "Bud", "Hiss", "Oat", "Spike", "Yam", "Hoop", "Sprig", "Jab"),
    *("Plum", "Bolt", "Reed", "Twist", "Nut", "Sting", "Kale", "Dash", "Leek", "Whorl"),
    *("Sage", "Nip"),
)


def name_of(frame: Frame, seat: int) -> str:
    """A person's own name, or else that of the rival in this seat."""
    if name := printable(frame.names.get(seat, "")):
        return name
    return RIVALS[seat] if seat < len(RIVALS) else f"{RIVALS[seat - len(RIVALS)]} II"
