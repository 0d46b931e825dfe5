"""What is fixed before a match's first tick: its rules, its board and who sits where."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from uuid import UUID, uuid5

from snake_tui.engine import Level
from snake_tui.engine.battlesnake import VARIANTS, as_in_version_1
from snake_tui.engine.chance import Chance
from snake_tui.engine.party import PARTY
from snake_tui.engine.starts import NoRoomError
from snake_tui.engine.world import Ruleset, World
from snake_tui.errors import InputError
from snake_tui.matches.titles import seat_title
from snake_tui.runs import setup
from snake_tui.text import composed, printable, quoted
from snake_tui.translation import tr, tr_n, tr_noop

RULES = {rules.name: rules for rules in (PARTY, *VARIANTS)}
MOST_PEOPLE, MAX_NAME = 4, 32
USUAL_TIMEOUT_MS = 500
# The settings that a match may change, with the least and the most of each.
SETTING_LIMITS = {
    "hazard_damage": (-100, 100),
    "food_chance": (0, 100),
    "minimum_food": (0, 2500),
    "shrink_every": (1, 10_000),
}
_HOST_AND_PORT = re.compile(r"(([\w.-]+|\[[\w:.]+\]):[0-9]+|localhost|[0-9]+(\.[0-9]+){3})(/.*)?")


def rules_of(name: str, version: int) -> Ruleset:
    """Party rules are the same in every version."""
    rules = RULES[name]
    return as_in_version_1(rules) if version == 1 and rules.is_battlesnake else rules


class SeatKind(StrEnum):
    HUMAN = "human"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    BOT = "bot"


class Seat(NamedTuple):
    """A bot's `url` is never written to a replay. `looks` are its colour, head and tail.

    A bot that we have started has the `command` that did so, and a file for its `output`.
    """

    name: str
    kind: SeatKind
    url: str = ""
    looks: tuple[str, str, str] = ("#888888", "default", "default")
    command: str = ""
    output: Path | None = None

    @property
    def title(self) -> str:
        return seat_title(self.name)


def new_id() -> str:
    return str(UUID(bytes=os.urandom(16), version=4))


@dataclass(frozen=True)
class Lineup:
    """A match before its first tick. One that has a `position` starts there, as practice."""

    rules: Ruleset
    level: Level
    seats: tuple[Seat, ...]
    seed: int
    timeout_ms: int = USUAL_TIMEOUT_MS
    id: str = field(default_factory=new_id)
    position: World | None = None

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.kind is SeatKind.HUMAN]

    @property
    def has_bots(self) -> bool:
        return any(seat.kind is SeatKind.BOT for seat in self.seats)

    @property
    def is_solo(self) -> bool:
        return self.rules.is_solo(len(self.seats))

    def snake_id(self, seat: int) -> str:
        return str(uuid5(UUID(int=seat), self.id))

    def shared_name(self, seat: int) -> str:
        """A seat's name for files and other bots.

        It hides the address of a bot that was given no name.
        """
        name, url = self.seats[seat].name, self.seats[seat].url
        is_address = url and name.startswith(_address(url)[:MAX_NAME])
        return f"Bot {seat + 1}" if is_address else name

    def open_round(self, number: int) -> World:
        if self.position is None:
            return self.rules.open_round(self.level, len(self.seats), self.seed, number)
        world = self.position.copy()
        world.rules, world.chance = self.rules, Chance(f"match/{self.seed}/{world.tick}")
        return world

    def taken_over(self, position: World, seats: tuple[Seat, ...]) -> "Lineup":
        rules = position.rules.with_settings(rounds_to_win=1)
        return replace(self, rules=rules, seats=seats, id=new_id(), position=position)

    def again(self, seed: int | None = None) -> "Lineup":
        return replace(self, seed=setup.new_seed() if seed is None else seed, id=new_id())

    def checked(self) -> "Lineup":
        count, name = len(self.seats), self.rules.name
        if self.position and count != len(self.position.contestants):
            cause = tr_n(
                "the position has {count} snake, and so needs one seat",
                "the position has {count} snakes, and so needs as many seats",
                len(self.position.contestants),
            )
            raise InputError(cause)
        least, most = min(self.rules.settings.snakes), max(self.rules.settings.snakes)
        if not least <= count <= most:
            cause = tr_noop("{rules} rules seat {least} to {most} snakes, not {count}")
            raise InputError(tr(cause, rules=name, least=least, most=most, count=count))
        if len(self.people) > MOST_PEOPLE:
            raise InputError(tr("one keyboard seats {most} people at most", most=MOST_PEOPLE))
        if self.has_bots and not self.rules.is_battlesnake:
            raise InputError(tr("a bot plays by Battlesnake's rules, not by party rules"))
        try:
            self.open_round(0)
        except NoRoomError:
            cause = tr_n(
                "no room for {count} snake to start", "no room for {count} snakes to start", count
            )
            raise InputError(cause, source=self.level.name) from None
        return self


def parse_seats(texts: Sequence[str]) -> tuple[Seat, ...]:
    """Read seats that are typed as `[NAME=]SEAT`. Names that would be the same are numbered."""
    seats = list(map(parse_seat, texts))
    urls = {seat.url for seat in seats if seat.url}
    for number, (text, seat) in enumerate(zip(texts, seats, strict=True)):
        is_shared = sum(_address(url) == _address(seat.url) for url in urls) > 1
        if is_shared and not split_seat(text)[0]:  # Only their paths tell them apart.
            seats[number] = seat._replace(name=seat.name + urlsplit(seat.url).path.rstrip("/"))
    counts, seen = Counter(seat.name for seat in seats), Counter[str]()
    for number, seat in enumerate(seats):
        seen[seat.name] += 1
        if counts[seat.name] > 1:
            seats[number] = seat._replace(name=f"{seat.name} {seen[seat.name]}")
    return tuple(seats)


def parse_seat(text: str) -> Seat:
    name, what = split_seat(text)
    if what.lower() in set(SeatKind) - {SeatKind.BOT}:
        return Seat(name or what.lower(), SeatKind(what.lower()))
    url = f"http://{what}" if _HOST_AND_PORT.fullmatch(what) else what
    if not _address(url) or printable(url) != url:
        cause = tr_noop(
            "unknown seat {seat}; a seat is human, easy, normal, hard, or a bot's http(s) URL"
        )
        raise InputError(tr(cause, seat=quoted(what, 60)))
    return Seat(name or _address(url)[:MAX_NAME], SeatKind.BOT, url)


def _address(url: str) -> str:
    """The host and port of an http(s) URL, or nothing for any other text."""
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.hostname and parts.scheme in ("http", "https"):
            return parts.hostname + (f":{parts.port}" if parts.port else "")
    return ""


def split_seat(text: str) -> tuple[str, str]:
    """The name, which may be empty, and the rest. A URL may have an `=` of its own."""
    name, sign, rest = text.partition("=")
    if not sign or "://" in name or ("/" in name and _HOST_AND_PORT.fullmatch(name)):
        return "", text.strip()
    return composed(printable(name)).strip()[:MAX_NAME], rest.strip()
