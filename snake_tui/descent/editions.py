"""The editions of Descent with their revisions, and plans and seeds as text.

This is the one module that knows which editions there are. New runs use the latest revision.
"""

import re
from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

from snake_tui.descent.first.contents import FIRST
from snake_tui.descent.first.room import FirstRoom
from snake_tui.descent.plan import Plan, monday_of, week_of, weekly_seed
from snake_tui.descent.room import Room
from snake_tui.descent.second.edition import SecondEdition
from snake_tui.descent.second.patches import REVISIONS
from snake_tui.descent.second.room import SecondRoom
from snake_tui.errors import InputError, NewerVersionError, not_ours
from snake_tui.revisions import MARK, Revision, Revisions
from snake_tui.text import quoted
from snake_tui.translation import tr, tr_noop


class EditionEntry(NamedTuple):
    """An edition's revisions, what opens a run of it, and what names it in a table's key."""

    revisions: Revisions[Any]
    first_room: Callable[[Plan, int], Room]
    table_word: str


EDITIONS = {
    1: EditionEntry(Revisions(FIRST), FirstRoom.first, ""),
    2: EditionEntry(REVISIONS, SecondRoom.first, "v2"),
}
NEWEST_VERSION = max(EDITIONS)

_PLAN = re.compile(
    r"v(?P<version>[0-9]{1,4}) d(?P<depth>[0-9]) c(?P<pool>[0-9a-f]{1,16})"
    r"( s(?P<snake>[0-9]))?( (?P<week>[0-9]{4}-W[0-9]{2}))?(?P<endless> endless)?"
    rf"( (?P<mark>{MARK}))?"
)
_SEED = re.compile(rf"(-?[0-9]{{1,18}})(?:-([0-9])([0-9])([0-9a-f]{{1,16}}))?(?:-({MARK}))?")


def latest() -> SecondEdition:
    """The tuning that a new run gets. It is for the screens and options that have no run."""
    return REVISIONS.latest.tuning


def new_plan(
    depth: int = 1, snake: int = 0, week: str = "", revision: Revision[SecondEdition] | None = None
) -> Plan:
    """A plan with all the cards, by default in the latest revision."""
    revision = revision or REVISIONS.latest
    return Plan(revision, depth, revision.tuning.cards, snake, week)


def unmarked_plan(depth: int = 1, snake: int = 0) -> Plan:
    """The plan for a seed that is only a number: the first revision, with all its cards."""
    return new_plan(depth, snake, revision=REVISIONS.first)


def weekly_plan(day: date) -> Plan:
    """The plan of a day's week. A patch that comes in the week waits until the next one."""
    week, revision = week_of(day), REVISIONS.released_before(monday_of(day))
    return new_plan(1, weekly_seed(week) % len(revision.tuning.snakes), week, revision)


def first_room(plan: Plan, seed: int) -> Room:
    return EDITIONS[plan.edition.version].first_room(plan, seed)


def example_room(plan: Plan, seed: int, number: int) -> Room:
    """A room from anywhere in a run of the newest edition, to be looked at."""
    return SecondRoom.example(plan, seed, number)


def parse_plan(text: str) -> Plan:
    version = re.match("v([0-9]{1,4}) ", text)
    if version and int(version[1]) > NEWEST_VERSION:
        cause = tr_noop("it is a Descent of version {found}; this snake-tui plays up to {known}")
        message = tr(cause, found=int(version[1]), known=NEWEST_VERSION)
        raise NewerVersionError(message, key="options")
    found = _PLAN.fullmatch(text)
    if found and (entry := EDITIONS.get(int(found["version"]))):
        revision = entry.revisions.stored(found["mark"] or "")
        pool_bits = int(found["pool"], 16)
        pool = tuple(card for card in revision.tuning.cards if pool_bits >> card.id & 1)
        depth, snake = int(found["depth"]), int(found["snake"] or 0)
        plan = Plan(revision, depth, pool, snake, found["week"] or "", bool(found["endless"]))
        if _is_in_range(plan) and str(plan) == text:
            return plan
    raise not_ours("options")


def seed_text(plan: Plan, seed: int) -> str:
    """All that decides a run, for a player to type. Older editions have none.

    A dash adds the depth, the snake and the cards that were locked, and another the revision.
    """
    if plan.edition.version != NEWEST_VERSION:
        return ""
    locked = sum(1 << card.id for card in plan.edition.cards if card not in plan.pool)
    parts = [str(seed)]
    if (plan.depth, plan.snake, locked) != (1, 0, 0):
        parts.append(f"{plan.depth}{plan.snake}{locked:x}")
    if plan.revision.mark:
        parts.append(plan.revision.mark)
    return "-".join(parts)


def parse_seed(text: str) -> tuple[Plan, int]:
    """The plan and the seed that `seed_text` printed. With no mark, it is the first revision's."""
    if found := _SEED.fullmatch(text.lower()):
        seed, depth, snake, locked, mark = found.groups(default="")
        revision, locked_bits = REVISIONS.marked(mark), int(locked or "0", 16)
        pool = tuple(card for card in revision.tuning.cards if not locked_bits >> card.id & 1)
        plan = Plan(revision, int(depth or 1), pool, int(snake or 0))
        if _is_in_range(plan) and pool:
            return plan, int(seed)
    raise InputError(tr("{text} is not a seed such as 4711 or 4711-213f", text=quoted(text)))


def _is_in_range(plan: Plan) -> bool:
    edition = plan.edition
    is_known = 1 <= plan.depth <= len(edition.depths) and plan.snake < len(edition.snakes)
    return is_known and plan.room_count > 0
