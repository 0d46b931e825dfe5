"""Whether the mean of some scores is above or below a half, with a 5% risk of a false verdict.

Half of that risk is spent on looking after every score. For each possible mean, imagine betting on
every score that the truth is higher, and that it is lower. If that mean is the true one the bets
are fair, and by Ville's inequality their capital ever reaches 40 times its start with a chance of
at most 2.5%. A mean at which it does is ruled out. This is the betting method of Waudby-Smith and
Ramdas (2024), with an even mix of fixed stakes.

The other half is kept for one last look, at a limit that was fixed beforehand. That one is an
ordinary test, which needs far fewer scores: between equals, a lead is as likely as its opposite.
"""

from math import sqrt
from statistics import NormalDist

EVEN = 0.5
RUNNING_RISK = LAST_RISK = 0.025
STAKES = (0.1, 0.25, 0.5, 0.75, 0.95)  # Shares of the most that could be lost.
STEPS = 200


class Evidence:
    """What scores from 0 to 1 say of their mean. They come in the order that they were begun."""

    def __init__(self, means: list[float] | None = None) -> None:
        means = means or [step / STEPS for step in range(1, STEPS)]
        self._capital = {mean: [1.0] * 2 * len(STAKES) for mean in means}
        self._leads = self._squared_leads = 0.0
        self.count = 0

    @property
    def mean(self) -> float:
        return EVEN + self._leads / max(1, self.count)

    @property
    def is_decided(self) -> bool:
        return EVEN not in self._capital

    @property
    def interval(self) -> tuple[float, float]:
        """The means that are not ruled out. It has a half in it exactly if nothing is decided."""
        left = [self.mean, *self._capital]
        low = 0 if min(left) <= 1 / STEPS else min(left) - 0.4 / STEPS
        high = 1 if max(left) >= 1 - 1 / STEPS else max(left) + 0.4 / STEPS
        return round(low, 3), round(high, 3)

    def add(self, score: float) -> None:
        self.count += 1
        self._leads += score - EVEN
        self._squared_leads += (score - EVEN) ** 2
        for mean, before in list(self._capital.items()):
            gains = (score - mean) / mean, (mean - score) / (1 - mean)
            factors = (1 + stake * gain for gain in gains for stake in STAKES)
            after = self._capital[mean] = [a * b for a, b in zip(before, factors, strict=True)]
            if sum(after) * RUNNING_RISK >= len(after):
                del self._capital[mean]
        if self.is_decided:
            self._decide()

    def take_last_look(self) -> None:
        """Call this once, and only if the limit was reached."""
        # A few small leads one way may be offset by a rare large one, so one such is allowed for.
        spread = sqrt(self._squared_leads + EVEN**2)
        if abs(self._leads) > NormalDist().inv_cdf(1 - LAST_RISK / 2) * spread:
            self._decide()

    def _decide(self) -> None:
        """Rule out a half, and all that lies beyond it."""
        self._capital = {
            mean: capital
            for mean, capital in self._capital.items()
            if (mean - EVEN) * self._leads > 0
        }
