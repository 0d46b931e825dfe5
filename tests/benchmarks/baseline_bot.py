"""A yardstick for Hard that shares no code with it: one move ahead, by territory and hunger.

Usage: python -m tests.benchmarks.baseline_bot PORT [instant]
"""

import sys

from aiohttp import web

WAYS = {"up": (0, 1), "right": (1, 0), "down": (0, -1), "left": (-1, 0)}


def beside(cell):
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in WAYS.values()]


def distances(start, free):
    found, queue = {start: 0}, [start]
    for cell in queue:
        for near in beside(cell):
            if near in free and near not in found:
                found[near] = found[cell] + 1
                queue.append(near)
    return found


def choose(request):
    board = request["board"]
    bodies = {
        snake["id"]: [(at["x"], at["y"]) for at in snake["body"]] for snake in board["snakes"]
    }
    free = {(x, y) for x in range(board["width"]) for y in range(board["height"])}
    free -= {cell for body in bodies.values() for cell in body[:-1]}
    own, food = bodies.pop(request["you"]["id"]), [(at["x"], at["y"]) for at in board["food"]]
    theirs = [(distances(body[0], free), len(body)) for body in bodies.values()]

    def merit(step):
        _, cell = step
        if cell not in free:
            return -1e9
        mine = distances(cell, free)
        owned = [
            at
            for at, far in mine.items()
            if all(far + 1 < reach.get(at, 99) for reach, _ in theirs)
        ]
        is_risky = any(reach.get(cell) == 1 and length >= len(own) for reach, length in theirs)
        to_food = min((mine[at] for at in food if at in owned), default=15)
        return len(owned) - 4 * to_food - 500 * is_risky - 1000 * (len(mine) < len(own))

    return max(zip(WAYS, beside(own[0]), strict=True), key=merit)[0]


def circle(request):
    return list(WAYS)[request["turn"] % 4]


def main(port, how=""):
    async def answer(request):
        if request.path != "/move":
            return web.json_response({"apiversion": "1"})
        return web.json_response({"move": (circle if how else choose)(await request.json())})

    app = web.Application()
    app.router.add_route("*", "/{route:.*}", answer)
    web.run_app(
        app, host="127.0.0.1", port=int(port), access_log=None, print=lambda _: print(flush=True)
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
