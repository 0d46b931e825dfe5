"""One short game in each of the shapes that authors hold.

Ann goes left into a pocket on turn 1, where right was safe. She is out on turn 4.
"""

import json
import pprint
import re

from snake_tui.battlesnake import protocol
from snake_tui.battlesnake.requests import request
from snake_tui.engine import Direction
from snake_tui.matches.lineup import RULES, Lineup, Seat, SeatKind
from snake_tui.matches.match import Match, Reply


def points(text):
    return [{"x": int(pair[0]), "y": int(pair[1])} for pair in text.split()]


def position(*bodies, rules="standard", side=11, health=70, food=""):
    snakes = [{"body": points(body), "health": health} for body in bodies]
    board = {"width": side, "height": side, "food": points(food)}
    ruleset = RULES[rules].with_settings(food_chance=0, minimum_food=0)
    world = protocol.world_in(board, ruleset, 0, snakes)
    seats = tuple(Seat(name, SeatKind.BOT) for name in ("Ann", "Bo", "Cy")[: len(bodies)])
    return Lineup(ruleset, world.level, seats, 0, id="game-a", position=world)


def played(lineup, *moves):
    """Each seat's request on each board, and the match at the end."""
    match, boards = Match(lineup), []
    for turn in (*zip(*(line.split() for line in moves), strict=True), None):
        boards.append([request(lineup, match.world, match.last_turn, n) for n in range(len(moves))])
        if turn:
            match.step([Reply(Direction(move), 12) for move in turn])
    return boards, match


POCKET = position("21 11 01 02 03 04 05 06 07 08 09", "88 87 86")
BOARDS, SERIES = played(POCKET, "down left left left", "left left left left")
REQUESTS = [seats[0] for seats in BOARDS]


def frames(boards=BOARDS, match=SERIES):
    def capitals(listed):
        return [{"X": point["x"], "Y": point["y"]} for point in listed]

    def snake(body, turn, out):
        death = (
            out and out.tick <= turn and {"Cause": out.fate, "Turn": out.tick, "EliminatedBy": ""}
        )
        you = body["you"]
        return {
            "ID": you["id"],
            "Name": you["name"],
            "Body": capitals(you["body"]),
            "Health": you["health"],
            "Latency": you["latency"],
            "Death": death or None,
        }

    outs = [contestant.out for contestant in match.world.contestants]
    return [
        {
            "Turn": turn,
            "Snakes": [snake(body, turn, out) for body, out in zip(seats, outs, strict=True)],
            "Food": capitals(seats[0]["board"]["food"]),
            "Hazards": [],
        }
        for turn, seats in enumerate(boards)
    ]


def lines(values, before=""):
    return "".join(f"{before}{json.dumps(value)}\n" for value in values)


def in_capitals(value):
    return re.sub(r'"\w+":', lambda key: key[0].upper(), json.dumps(value))


GAME = {
    "ID": "game-a",
    "Width": 11,
    "Height": 11,
    "Ruleset": {"name": "standard", "minimumFood": "0"},
}
SHAPES = {
    "official log": lines([REQUESTS[0]["game"], *REQUESTS, {"winnerId": "", "isDraw": False}]),
    "own log": lines(REQUESTS[:-1], '12:00:01 INFO {"worker": 1} {pid 7} MOVE '),
    "own log with start and end": "listening\n"
    + lines([REQUESTS[0], *REQUESTS[:-1], REQUESTS[-1] | {"turn": 90}]),
    "own log under a key": lines(
        {"level": "info", "data": {"state": body}} for body in REQUESTS[:-1]
    ),
    "own log as quoted text": lines({"msg": json.dumps(body)} for body in REQUESTS[:-1]),
    "own log as Python prints it": "it's up\n" + "".join(f"got {body}\n" for body in REQUESTS[:-1]),
    "own log from pprint": "\n".join(map(pprint.pformat, REQUESTS[:-1])),
    "own log printed into quoted text": lines({"msg": str(body)} for body in REQUESTS[:-1]),
    "indented requests in a list": json.dumps(REQUESTS[:-1], indent=2),
    "a page": json.dumps({"count": 5, "frames": frames()}),
    "pages out of order": lines([{"frames": frames()[3:]}, {"frames": frames()[:3]}]),
    "a download": json.dumps({"when": 1, "frames": frames(), "game": GAME}, indent=1),
    "a download in capitals": json.dumps({"Game": GAME, "Frames": frames()}),
    "a download in small letters": re.sub(
        r'"\w+":', lambda key: key[0].lower(), json.dumps({"Game": GAME, "Frames": frames()})
    ),
    "in a Markdown fence": f"```json\n{json.dumps({'Game': GAME, 'Frames': frames()})}\n```\n",
    "numbers as floats": lines(REQUESTS)
    .replace('"x": 1,', '"x": 1.0,')
    .replace('"y": 0', '"y": "0"'),
}
