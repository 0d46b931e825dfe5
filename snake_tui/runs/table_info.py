"""What the stored key of a high-score table says about that table."""

from dataclasses import dataclass

from snake_tui.engine import Level
from snake_tui.text import printable


@dataclass(frozen=True)
class TableInfo:
    """A table that goes by its stored title. A mode whose keys say more has a subclass."""

    key: str
    stored_title: str = ""

    @property
    def title(self) -> str:
        """The title of a run in this table."""
        return printable(self.stored_title)

    @property
    def full_title(self) -> str:
        """The title in a list of every mode's tables."""
        return self.title

    def title_at(self, stage: int) -> str:
        """The title of a run that has come to this stage."""
        return self.title

    @property
    def levels(self) -> tuple[Level, ...]:
        """The levels, if they come with the game, so that a code need not carry them."""
        return ()

    @property
    def pack(self) -> str | None:
        return None

    @property
    def is_editable(self) -> bool:
        """Whether the user can edit its levels, so that several tables may have one title."""
        return False

    @property
    def has_records(self) -> bool:
        """Whether its runs can be watched, raced and shared."""
        return True

    @property
    def has_course_counts(self) -> bool:
        """Whether it has the course game's columns: growth, poison and gates."""
        return False
