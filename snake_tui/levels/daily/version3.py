"""The third generator of the Daily: a layout, a goal, and one or two twists.

Every pairing of a goal with twists belongs to one weekday, the gentlest to Monday. A weekday goes
through its own in turn, so none returns within 23 weeks.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import cache, lru_cache
from itertools import combinations
from math import prod
from typing import NamedTuple

from snake_tui.engine import AppleKind, AppleRules, Level, Mission
from snake_tui.engine.chance import Chance
from snake_tui.engine.twists import TWISTS, clash
from snake_tui.levels.daily.layouts import LAYOUTS, WallPlan
from snake_tui.levels.daily.sketch import HEIGHT, WHOLE, WIDTH, Sketch
from snake_tui.levels.things import EXIT, NUMBERS
from snake_tui.translation import tr, tr_noop

TICKS_MS = (190, 182, 174, 166, 159, 152, 145)  # From Monday to Sunday.
USUAL_S, PAR_S = 44, 60  # The autopilot's time, and the time for three stars.
CYCLE_WEEKS = 46
MOVES_AN_APPLE, GOLDEN = 15.5, 8


class _Use(NamedTuple):
    """A twist as the Daily uses it. `pace` is the moves that an apple takes, against the usual."""

    phrase: str  # It ends the name of a Daily in which this is the second twist.
    danger: int
    pace: float = 1
    needs_random_apples: bool = False


# The generator keeps its own list, so that a new twist changes no Daily.
_USES = {
    "plenty": _Use(tr_noop("at harvest"), 0, 0.51, needs_random_apples=True),
    "runaways": _Use(tr_noop("on the run"), 2, 1.17, needs_random_apples=True),
    "portals": _Use(tr_noop("through portals"), 2, 0.72, needs_random_apples=True),
    "stones": _Use(tr_noop("among stones"), 2),
    "ice": _Use(tr_noop("on ice"), 1),
    "arrows": _Use(tr_noop("among arrows"), 1),
    "swap": _Use(tr_noop("back to front"), 2),
    "mirror": _Use(tr_noop("in the mirror"), 3, 0.92),
    "night": _Use(tr_noop("in the dark"), 3),
    "hunter": _Use(tr_noop("with a hunter"), 3),
    "tide": _Use(tr_noop("at high tide"), 4, 1.2),
    "sparks": _Use(tr_noop("under fire"), 4, 1.05),
}


def _apples(sketch: Sketch, meals: float) -> tuple[AppleRules, Mission]:
    return AppleRules(), Mission(growth=round(meals))


def _numbers(sketch: Sketch, meals: float) -> tuple[AppleRules, Mission]:
    """Numbers to eat in order, and a few apples besides."""
    step = min(20, round(meals * MOVES_AN_APPLE / 10))
    spare = round(meals - 10 * step / MOVES_AN_APPLE)
    sketch.chain(NUMBERS + EXIT, [WHOLE], step)
    return AppleRules(), Mission(growth=len(NUMBERS) + round(1.25 * spare + 1))


def _harvest(sketch: Sketch, meals: float) -> tuple[AppleRules, Mission]:
    """Golden apples to gather, on the way from one plain apple to the next."""
    sketch.scatter("$" * GOLDEN, apart=7)
    return AppleRules(), Mission(clear=True, growth=GOLDEN + round(meals - 4))


def _vault(sketch: Sketch, meals: float) -> tuple[AppleRules, Mission]:
    """The exit is behind a door in the border's corner, and the key is far from it."""
    right, bottom = WIDTH - 2, HEIGHT - 2
    sketch.fill((right - 3, bottom - 3, right, bottom - 3), "A")
    sketch.fill((right - 3, bottom - 3, right - 3, bottom), "A")
    sketch.chars[right - 1, bottom - 1] = EXIT
    sketch.scatter("a", (1, HEIGHT // 2, WIDTH // 2, bottom))
    return AppleRules(), Mission(growth=round(meals - 2))


def _poison(sketch: Sketch, meals: float) -> tuple[AppleRules, Mission]:
    rules = AppleRules(count=3, min_growth=1, odds=((AppleKind.POISON, 1),))
    return rules, Mission(growth=round(0.88 * meals), poison=round(0.4 * meals))


class _Goal(NamedTuple):
    """`set_out` draws what it needs, for a stage as long as so many plain apples."""

    set_out: Callable[[Sketch, float], tuple[AppleRules, Mission]]
    danger: int = 0
    suits_any_twist: bool = False


_GOALS = {
    "growth": _Goal(_apples, suits_any_twist=True),
    "exit": _Goal(_vault, suits_any_twist=True),
    "clear": _Goal(_harvest),
    "numbers": _Goal(_numbers),
    "poison": _Goal(_poison, danger=1),
}


class Recipe(NamedTuple):
    goal: str
    twists: tuple[str, ...]

    @property
    def features(self) -> tuple[object, ...]:
        """What a player would notice coming back."""
        return self.goal, self.twists, *self.twists

    @property
    def danger(self) -> int:
        return _GOALS[self.goal].danger + sum(_USES[name].danger for name in self.twists)


def _weekdays() -> list[list[Recipe]]:
    """Monday and Tuesday share the recipes with one twist, and the other days those with two."""
    chance, days = Chance("daily/3"), list[list[Recipe]]()
    for twist_count, day_count in ((1, 2), (2, 5)):
        recipes = [
            Recipe(name, twists)
            for name, goal in _GOALS.items()
            for twists in combinations(_USES, twist_count)
            if not clash(twists[0], twists[-1])
            and twists != ("night", "tide")  # The water would drive one against walls unseen.
            and (
                goal.suits_any_twist
                or not any(_USES[twist].needs_random_apples for twist in twists)
            )
        ]
        recipes = sorted(chance.shuffled(recipes), key=lambda recipe: recipe.danger)
        size = len(recipes) // day_count
        days += (chance.shuffled(recipes[n * size : (n + 1) * size]) for n in range(day_count))
    return days


@cache
def _calendar() -> list[Recipe]:
    """A recipe for each day of the cycle: of its weekday's, the least like recent ones."""
    left, days = _weekdays(), list[Recipe]()
    last_seen: dict[object, int] = {}

    def familiarity(recipe: Recipe) -> int:
        ages = (len(days) - last_seen.get(feature, -999) for feature in recipe.features)
        goal, pair, *twists = ages
        return 100 // (goal * goal) + 6000 // pair + sum(1000 // (age * age) for age in twists)

    while len(days) < 7 * CYCLE_WEEKS:
        weekday, half = len(days) % 7, 7 * CYCLE_WEEKS // 2
        if weekday < 2 and len(days) >= half:  # These have fewer recipes, and go round twice.
            recipe = days[len(days) - half]
        else:
            left[weekday].remove(recipe := min(left[weekday], key=familiarity))
        last_seen |= dict.fromkeys(recipe.features, len(days))
        days.append(recipe)
    return days


def recipe_of(day: date) -> Recipe:
    return _calendar()[(day.toordinal() - 1) % (7 * CYCLE_WEEKS)]  # Day 1 was a Monday.


def _layout_of(day: date) -> WallPlan:
    return LAYOUTS[day.toordinal() % len(LAYOUTS)]


def name_of(day: date) -> str:
    """Such as "Portals in the dark", in the player's language."""
    first, *second = recipe_of(day).twists
    where = _USES[second[0]].phrase if second else _layout_of(day).place
    return tr("{twist} {where}", twist=tr(TWISTS[first].title), where=tr(where))


@lru_cache(64)
def daily_level(day: date) -> Level:
    (goal, twists), layout, tick_ms = recipe_of(day), _layout_of(day), TICKS_MS[day.weekday()]
    sketch = Sketch(Chance(f"daily/3/{day.isoformat()}"))
    layout.draw(sketch)
    moves_an_apple = MOVES_AN_APPLE * layout.detour * prod(_USES[name].pace for name in twists)
    apples, mission = _GOALS[goal].set_out(sketch, USUAL_S * 1000 / tick_ms / moves_an_apple)
    return replace(
        sketch.finish(f"Daily {day.isoformat()}"),
        tick_ms=tick_ms,
        apples=apples,
        mission=replace(mission, par_ms=PAR_S * 1000),
        twists=twists,
    )
