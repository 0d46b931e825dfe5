"""`snake-tui share` and `race`."""

import os
from argparse import Namespace
from pathlib import Path
from sqlite3 import Connection

from snake_tui.cli.output import print_json, print_line, print_note
from snake_tui.cli.runs import read_database, stored_run
from snake_tui.cli.screens import open_screen, take_keys_from_terminal
from snake_tui.errors import naming
from snake_tui.formats.codes.messages import CHAT_LIMIT, Found, read_message, share_line
from snake_tui.formats.replay_file import result_of
from snake_tui.runs.shared_run import SharedRun
from snake_tui.storage import runs
from snake_tui.system.files import MEGABYTE, read_text
from snake_tui.translation import tr
from snake_tui.ui import routes

MOST_BYTES = 16 * MEGABYTE


def share(arguments: Namespace) -> int:
    def shared(db: Connection) -> SharedRun:
        run = stored_run(db, arguments.id)
        record, options = runs.load(db, run)
        return SharedRun.of(record, run.name, options, arguments.stage)

    print_line(line := share_line(read_database(shared)))
    if len(line) > CHAT_LIMIT:
        command = f"snake-tui share {arguments.id}"
        if arguments.stage:
            command += f" --stage {arguments.stage}"
        print_note(
            tr("this is too long for most chats; send a file: {command} > run.txt", command=command)
        )
    return 0


def race(arguments: Namespace) -> int:
    """The words that are no files are read together, as they may be one wrapped or pasted line."""
    files = [word for word in arguments.codes if word == "-" or os.path.lexists(word)]
    words = [word for word in arguments.codes if word not in files]
    found = [*([read_message(" ".join(words))] if words else []), *map(_read_file, files)]
    shared, faults = (
        [run for message in found for run in message.runs],
        [fault for message in found for fault in message.faults],
    )
    if not arguments.verify:
        take_keys_from_terminal()
        return open_screen(routes.RACE(Found(shared, faults)), over_menu=True)
    results = [
        {"verified": True, "name": run.name, **result_of(run.played[0]), "differs": []}
        for run in shared
    ]
    print_json(results if len(results) > 1 else results[0])
    for fault in faults:
        print_note(str(fault))
    return 1 if faults else 0


def _read_file(word: str) -> Found:
    path = None if word == "-" else Path(word)
    text = read_text(path, limit=MOST_BYTES)
    with naming(path or tr("standard input")):
        return read_message(text)
