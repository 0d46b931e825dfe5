"""What Help says about the Pit, with the numbers of a tuning."""

from snake_tui.number_words import Spelled
from snake_tui.pit.tuning import PitTuning
from snake_tui.translation import tr, tr_n


def rules_text(tuning: PitTuning) -> str:
    cost = tuning.dash_cost
    return tr(
        "A head that hits a wall or any snake dies, and the body becomes apples. Make the others "
        "run into you. The action key dashes, and costs {segments}. The longest snake wears the "
        "crown: it scores {score}, and is worth {worth}. Arrows in the top row point to the crown, "
        "and to a ★ where apples are about to fall.",
        segments=tr_n("{n:word} segment", "{n:word} segments", cost, n=Spelled(cost)),
        score=_multiple(tuning.crown_score_factor),
        worth=_multiple(tuning.crown_worth_factor),
    )


def apple_text(growth: int, points: int) -> str:
    return tr_n(
        "{n:Word} cell longer, and {points} points.",
        "{n:Word} cells longer, and {points} points.",
        growth,
        n=Spelled(growth),
        points=points,
    )


def _multiple(factor: int) -> str:
    words = {2: tr("double"), 3: tr("triple")}
    return words.get(factor) or tr("{n:word} times as much", n=Spelled(factor))
