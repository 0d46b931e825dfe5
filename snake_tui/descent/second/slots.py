"""A hand as a row of slots, each with one card or with two that are fused."""

from collections.abc import Sequence

from snake_tui.descent.second.charms import Held

Slot = tuple[Held, ...]


def slots_of(hand: Sequence[Held]) -> list[Slot]:
    slots: list[Slot] = []
    for held in hand:
        if held.is_fused:
            slots[-1] += (held,)
        else:
            slots.append((held,))
    return slots


def without(hand: Sequence[Held], slot: int) -> tuple[Held, ...]:
    return tuple(held for n, cards in enumerate(slots_of(hand)) if n != slot for held in cards)


def fusable(hand: Sequence[Held]) -> Slot:
    """The first two cards that are at their top level and alone in their slots, or else none."""
    alone = (first for first, *others in slots_of(hand) if not others)
    ready = [held for held in alone if held.level == held.card.top_level()]
    return tuple(ready[:2]) if len(ready) >= 2 else ()


def fused(hand: Sequence[Held]) -> tuple[Held, ...]:
    """The hand with those two cards in the slot of the first."""
    first, second = fusable(hand)
    rest = [held for held in hand if held is not second]
    rest.insert(rest.index(first) + 1, second._replace(is_fused=True))
    return tuple(rest)
