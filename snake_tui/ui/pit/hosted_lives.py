"""The player's lives in a server's Pit, which count in their own statistics, records and feats."""

from sqlite3 import Connection

from snake_tui.runs.earned import Earned
from snake_tui.runs.modes.pit import all_time_table
from snake_tui.runs.pit_figures import best_of, feats_of, records
from snake_tui.runs.wording import QUIT
from snake_tui.server.messages import LifeSoFar
from snake_tui.storage import feats, lives
from snake_tui.storage.store import Store
from snake_tui.ui.look import snakes


class HostedLives:
    """The player's bests and feats. They are read once, so that a recap never has to wait."""

    def __init__(self, db: Connection) -> None:
        self._bests = lives.bests(db, all_time_table())
        self._earned = Earned(feats=feats.names(db))

    def add(self, store: Store, life: LifeSoFar) -> tuple[set[str], list[str]]:
        """Store a life that has ended or is being left. Gives its records, and any new skins."""
        figures, death = life.recap
        ending = (death and death.cause) or QUIT
        store.keep_life(
            lives.StoredLife(life.uid, all_time_table(), figures, is_hosted=True, ending=ending)
        )
        bests, earned = self._bests, self._earned
        self._bests = best_of(figures, bests or figures)
        self._earned = Earned(feats=earned.feats | feats_of(figures))
        return records(figures, bests), snakes.unlocked(self._earned, since=earned)
