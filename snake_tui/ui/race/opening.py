"""The ways into a race against friends."""

from functools import partial

from snake_tui.play.codes.contents import encode
from snake_tui.play.codes.messages import Found, read_message
from snake_tui.play.shared_run import Contest, race_against, race_with_same_apples
from snake_tui.storage import friends
from snake_tui.translation import tr_n
from snake_tui.ui import routes
from snake_tui.ui.kit.context import Context
from snake_tui.ui.kit.destination import Destination


async def race(context: Context, sent: Found | str) -> Destination:
    """Keeps all the runs, or those in a message, and races the first and those like it."""

    def keep() -> Found:
        found = read_message(sent) if isinstance(sent, str) else sent
        for run in found.runs:
            encode(run)  # A replay file may be too long to keep.
            context.store.write(run.uid, partial(friends.add, run=run))
        return found

    runs, faults = await context.in_thread(keep)
    for fault in faults[:3]:
        context.warn(fault)
    setup, terms = race_against(runs)
    if others := len({run.uid for run in runs}) - len(terms.ghosts):
        context.inform(
            tr_n(
                "{count} more run is kept in Records, under Friends.",
                "{count} more runs are kept in Records, under Friends.",
                others,
            )
        )
    return routes.PLAY(setup, terms)


async def race_the_best(context: Context, contest: Contest) -> Destination | None:
    entries = await context.in_thread(lambda: context.store.read(friends.table, contest, ""))
    theirs = [entry.run for entry in entries if not entry.is_own]
    return routes.PLAY(*race_with_same_apples(theirs[0], theirs)) if theirs else None
