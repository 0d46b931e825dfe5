"""Seeded chance, built on `random()` alone: the one sequence Python promises to keep."""

from __future__ import annotations

import copy
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed)

    def below(self, bound: int) -> int:
        return int(self._random.random() * bound)

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random.random())

    def weighted(self, odds: Sequence[tuple[T, float]]) -> T:
        # Not sum(): its rounding of floats differs between Python versions.
        total = 0.0
        for _, weight in odds:
            total += weight
        point = self._random.random() * total
        for item, weight in odds[:-1]:
            point -= weight
            if point < 0:
                return item
        return odds[-1][0]

    def copy(self) -> Chance:
        twin = copy.copy(self)
        twin._random = copy.copy(self._random)
        return twin
