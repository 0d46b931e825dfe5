"""The server's password: where it is kept, and the delay that makes guessing it slow."""

import hmac
import os
import secrets
import stringprep
import unicodedata
from asyncio import Lock, sleep
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic

from snake_tui.errors import InputError
from snake_tui.server import limits
from snake_tui.system.files import MEGABYTE, read_text, save_file
from snake_tui.translation import tr

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # None that is mistaken for another.
FORGET_S = 600.0  # After which the wrong tries from an address no longer count.


def made_up() -> str:
    """A new random password, in three groups of three characters."""
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(3)) for _ in range(3))


def file_in(folder: Path) -> Path:
    return folder / "password"


def keep(folder: Path, password: str) -> None:
    folder.mkdir(0o700, parents=True, exist_ok=True)
    save_file(file_in(folder), password + "\n", is_secret=True)


def read_or_create(folder: Path) -> str:
    """The password of a server's folder. One is made up the first time."""
    if not os.path.lexists(path := file_in(folder)):
        keep(folder, made_up())
    lines = read_text(path, limit=MEGABYTE).strip().splitlines()
    if len(lines) != 1:
        cause = tr("it must have one line, the password; remove it to have a new one made")
        raise InputError(cause, source=str(path))
    return lines[0]


def _sasl_prepared(password: str) -> str:
    """A password as SASLprep maps it. asyncssh does that to some passwords before we see them."""
    seen = "".join(char for char in password if not stringprep.in_table_b1(char))
    return unicodedata.normalize("NFKC", seen)


@dataclass
class _Tries:
    """The tries at the password from one address."""

    next_at: float
    delay_s: float = 0
    lock: Lock = field(default_factory=Lock)


class Password:
    """The server's password. An empty one lets everybody in.

    `secret` is the key for its digests, and is never shown.
    """

    def __init__(self, text: str, secret: bytes) -> None:
        self.text, self._secret = text, secret
        self._tries: dict[str, _Tries] = {}

    def proof(self, key: str) -> str:
        """A digest of a key and this password. An account that has it is not asked again."""
        return self._digest(f"{key} {self.text}")

    async def check(self, given: str, address: str) -> bool:
        """Say whether this is the password. Each wrong one from an address waits longer.

        Each address gets one answer at a time, so more connections guess no faster.
        """
        long_ago = monotonic() - FORGET_S
        self._tries = {at: tries for at, tries in self._tries.items() if tries.next_at > long_ago}
        tries = self._tries.setdefault(address, _Tries(monotonic()))
        async with tries.lock:
            await sleep(tries.next_at - monotonic())  # Hanging up does not skip the delay.
            theirs, ours = (self._digest(_sasl_prepared(text)) for text in (given, self.text))
            if not self.text or hmac.compare_digest(theirs, ours):
                return True
            tries.delay_s = min(2 * tries.delay_s, limits.LONGEST_DELAY_S) or limits.FIRST_DELAY_S
            tries.next_at = monotonic() + tries.delay_s
            await sleep(tries.delay_s)
            return False

    def _digest(self, text: str) -> str:
        return hmac.new(self._secret, text.encode(errors="replace"), "sha256").hexdigest()
