"""Serves the Hard of whichever commit is on the path, with the same CPU time for every move.

So two commits think equally long, however busy the machine is. Usage: python timed_hard.py MS
"""

import os
import random
import sys
import time

from aiohttp import web

from snake_tui.battlesnake.server import _read
from snake_tui.matches.rivals.search import hard


async def answer(request):
    asked = request.path == "/move" and _read(await request.json())
    if not asked:
        return web.json_response({"apiversion": "1", "move": "up"})
    view, seed, _ = asked
    deadline = time.perf_counter() + int(sys.argv[1]) / 1000
    return web.json_response({"move": hard(view, random.Random(seed), deadline)})


if __name__ == "__main__":
    time.perf_counter = time.process_time
    app = web.Application()
    app.router.add_route("*", "/{route:.*}", answer)
    web.run_app(app, host="127.0.0.1", port=int(os.environ["PORT"]), access_log=None, print=None)
