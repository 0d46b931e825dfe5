"""The player's lives in a server's Pit, which count in their own statistics, records and feats."""

from sqlite3 import Connection

from snake_tui.pit.figures import feats_of, records
from snake_tui.runs.earned import Earned
from snake_tui.runs.modes.pit import all_time_table
from snake_tui.runs.wording import QUIT
from snake_tui.server.messages import LifeSoFar
from snake_tui.storage import feats, lives
from snake_tui.storage.store import Store
from snake_tui.ui.look import snakes


def keep(store: Store, life: LifeSoFar) -> None:
    """Store a life that has ended, or that the player is leaving."""
    figures, death = life.recap
    ending = (death and death.cause) or QUIT
    store.keep_life(
        lives.StoredLife(life.uid, all_time_table(), figures, is_hosted=True, ending=ending)
    )


def what_is_new(db: Connection, life: LifeSoFar) -> tuple[set[str], list[str]]:
    """The figures in which a life has set a record, and the skins that it has unlocked."""
    figures = life.recap.figures
    earlier = feats.names(db, without_run=life.uid)
    skins = snakes.unlocked(Earned(feats=earlier | feats_of(figures)), since=Earned(feats=earlier))
    return records(figures, lives.bests(db, all_time_table(), life.uid)), skins
