"""A process that saves runs, and prints each one's uid once it is on disk."""

import sys

from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.options import PlayOptions
from snake_tui.storage import runs
from snake_tui.storage.places import Places
from snake_tui.storage.store import Store

if __name__ == "__main__":
    store = Store(Places.find(), lambda news: print(news, file=sys.stderr))
    for _ in range(int(sys.argv[1])):
        attempt = Attempt(CLASSIC.setup(), PlayOptions())
        while not attempt.run.is_over:
            attempt.step(None)
            if attempt.run.ticks % 4 == 0 or attempt.run.is_over:
                store.keep(attempt, "Saver")
        store.release(attempt.uid, for_good=True)
        store.read(runs.by_uid, attempt.uid)
        if store.failure is None:
            print(attempt.uid, flush=True)
    sys.exit(not store.close())
