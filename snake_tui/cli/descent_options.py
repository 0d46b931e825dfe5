"""From Descent's options to the run that they mean."""

from argparse import Namespace
from dataclasses import replace

from snake_tui.cli.values import FullSeed, does_not_go_with
from snake_tui.descent.editions import new_plan, parse_seed, unmarked_plan
from snake_tui.descent.plan import Plan
from snake_tui.errors import naming
from snake_tui.levels.daily import today
from snake_tui.runs.modes.descent import DESCENT, WEEKLY
from snake_tui.runs.setup import Setup


def chosen_descent(arguments: Namespace) -> Setup:
    seed, others = arguments.seed, {"--depth": arguments.depth, "--snake": arguments.snake}
    if arguments.weekly:
        _refuse_any({"--seed": seed} | others, "--weekly")
        return WEEKLY.of(today())
    if seed is None:
        plan = _with_choices(new_plan(), arguments)
        return DESCENT.setup(plan.depth, snake=plan.snake)
    if not isinstance(seed, FullSeed):
        return DESCENT.planned(_with_choices(unmarked_plan(), arguments), seed)
    with naming("--seed"):
        plan, number = parse_seed(seed.text)
    if seed.names_a_plan:
        _refuse_any(others, f"--seed {seed.text}")
    return DESCENT.planned(_with_choices(plan, arguments), number)


def _refuse_any(options: dict[str, object], other: str) -> None:
    """Refuse any of these options that was given, as none of them goes with `other`."""
    for option, value in options.items():
        if value is not None:
            raise does_not_go_with(option, other)


def _with_choices(plan: Plan, arguments: Namespace) -> Plan:
    """A plan with the depth and the snake that were asked for. An old seed may not have them."""
    names = [snake.name for snake in plan.edition.snakes]
    name, depth = arguments.snake or names[plan.snake], arguments.depth or plan.depth
    seed = f"--seed {getattr(arguments.seed, 'text', arguments.seed)}"
    if name not in names:
        raise does_not_go_with(f"--snake {name}", seed)
    if depth > len(plan.edition.depths):
        raise does_not_go_with(f"--depth {depth}", seed)
    return replace(plan, depth=depth, snake=names.index(name))
