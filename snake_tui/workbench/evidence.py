"""A confidence interval for a mean that stays valid however often it is looked at.

For each possible mean, imagine betting on every score that the truth is higher, and that it is
lower. If that mean is the true one the bets are fair, and by Ville's inequality their capital ever
reaches 20 times its start with a chance of at most 5%. A mean at which it does is ruled out.
This is the betting method of Waudby-Smith and Ramdas (2024), with an even mix of fixed stakes.
"""

RISK = 0.05
STAKES = (0.1, 0.25, 0.5, 0.75, 0.95)  # Shares of the most that could be lost.
STEPS = 200


class Evidence:
    """Of scores from 0 to 1, in the order in which they were begun."""

    def __init__(self, means: list[float] | None = None) -> None:
        means = means or [step / STEPS for step in range(1, STEPS)]
        self._capital = {mean: [1.0] * 2 * len(STAKES) for mean in means}
        self._total, self.count = 0.0, 0

    @property
    def mean(self) -> float:
        return self._total / self.count if self.count else 0.5

    @property
    def interval(self) -> tuple[float, float]:
        """Widened to the nearest means that are ruled out."""
        left = self._capital or [self.mean]
        return round(max(0.0, min(left) - 1 / STEPS), 3), round(min(1.0, max(left) + 1 / STEPS), 3)

    def rules_out(self, mean: float) -> bool:
        return mean not in self._capital

    def add(self, score: float) -> None:
        self._total, self.count = self._total + score, self.count + 1
        for mean, before in list(self._capital.items()):
            gains = (score - mean) / mean, (mean - score) / (1 - mean)
            factors = (1 + stake * gain for gain in gains for stake in STAKES)
            after = self._capital[mean] = [a * b for a, b in zip(before, factors, strict=True)]
            if sum(after) * RISK >= len(after):
                del self._capital[mean]
