"""What a player has earned, which unlocks skins."""

from typing import NamedTuple


class Earned(NamedTuple):
    stars: int = 0
    feats: frozenset[str] = frozenset()
