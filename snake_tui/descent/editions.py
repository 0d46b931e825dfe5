"""The editions of Descent, and plans as text. New runs use the latest edition."""

import re

from snake_tui.descent.edition import Edition
from snake_tui.descent.first.contents import FIRST
from snake_tui.descent.first.room import FirstRoom
from snake_tui.descent.plan import Plan
from snake_tui.descent.room import Room
from snake_tui.descent.second.contents import SECOND
from snake_tui.descent.second.edition import SecondEdition
from snake_tui.descent.second.room import SecondRoom
from snake_tui.errors import InputError, NewerVersionError
from snake_tui.text import quoted
from snake_tui.translation import tr, tr_noop

EDITIONS: dict[int, Edition] = {edition.version: edition for edition in (FIRST, SECOND)}

_PLAN = re.compile(
    r"v(?P<version>[0-9]{1,4}) d(?P<depth>[0-9]) c(?P<pool>[0-9a-f]{1,16})"
    r"( s(?P<snake>[0-9]))?( (?P<week>[0-9]{4}-W[0-9]{2}))?(?P<endless> endless)?"
)
_SEED = re.compile(r"(-?[0-9]{1,18})(?:-([0-9])([0-9])([0-9a-f]{1,16}))?")


def latest() -> SecondEdition:
    edition = EDITIONS[max(EDITIONS)]
    assert isinstance(edition, SecondEdition)
    return edition


def new_plan(depth: int = 1, snake: int = 0, week: str = "") -> Plan:
    """A plan in the latest edition, with all its cards."""
    return Plan(latest(), depth, latest().cards, snake, week)


def first_room(plan: Plan, seed: int) -> Room:
    return (SecondRoom if isinstance(plan.edition, SecondEdition) else FirstRoom).first(plan, seed)


def parse_plan(text: str) -> Plan:
    version, known = re.match("v([0-9]{1,4}) ", text), latest().version
    if version and int(version[1]) > known:
        cause = tr_noop("it is a Descent of version {found}; this snake-tui plays up to {known}")
        raise NewerVersionError(tr(cause, found=int(version[1]), known=known), key="options")
    found = _PLAN.fullmatch(text)
    if found and (edition := EDITIONS.get(int(found["version"]))):
        pool = tuple(card for card in edition.cards if int(found["pool"], 16) >> card.id & 1)
        depth, snake = int(found["depth"]), int(found["snake"] or 0)
        plan = Plan(edition, depth, pool, snake, found["week"] or "", bool(found["endless"]))
        if _is_in_range(plan) and str(plan) == text:
            return plan
    raise InputError(tr("is not in the form that snake-tui writes"), key="options")


def seed_text(plan: Plan, seed: int) -> str:
    """All that decides a run. A dash adds the depth, the snake and the cards that were locked."""
    locked = sum(1 << card.id for card in plan.edition.cards if card not in plan.pool)
    is_plain = (plan.depth, plan.snake, locked) == (1, 0, 0)
    return str(seed) if is_plain else f"{seed}-{plan.depth}{plan.snake}{locked:x}"


def parse_seed(text: str) -> tuple[Plan, int]:
    if found := _SEED.fullmatch(text.lower()):
        seed, depth, snake, locked = found.groups(default="")
        pool = tuple(card for card in latest().cards if not int(locked or "0", 16) >> card.id & 1)
        plan = Plan(latest(), int(depth or 1), pool, int(snake or 0))
        if _is_in_range(plan) and pool:
            return plan, int(seed)
    raise InputError(tr("{text} is not a seed such as 4711 or 4711-213f", text=quoted(text)))


def _is_in_range(plan: Plan) -> bool:
    edition = plan.edition
    is_known = 1 <= plan.depth <= len(edition.depths) and plan.snake < len(edition.snakes)
    return is_known and plan.room_count > 0
