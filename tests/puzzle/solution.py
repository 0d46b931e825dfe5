"""A student's solution. `python solution.py SLIP` makes that one slip."""

import sys

slips = sys.argv[1:]
words = iter(sys.stdin.read().split())
n = int(next(words))
apples = {(int(next(words)), int(next(words))) for _ in range(int(next(words)))}
turns = {int(next(words)): next(words) for _ in range(int(next(words)))}
if "axes" in slips:
    apples = {(c, r) for r, c in apples}
if "one digit" in slips:
    turns = {int(str(second)[0]): letter for second, letter in turns.items()}
if "small table" in slips:
    table = [""] * 10_000
    table[max(turns)] = "turn"
ways, way, body, second = [(0, 1), (1, 0), (0, -1), (-1, 0)], 0, [(1, 1)], 0


def turn(second):
    sign = {"D": 1, "L": -1}.get(turns.get(second), 0)
    return (way + (-sign if "sides" in slips else sign)) % 4


while True:
    second += 1
    if "turn first" in slips:
        way = turn(second)
    head = body[-1][0] + ways[way][0], body[-1][1] + ways[way][1]
    is_inside = min(head) >= 1 and max(head) <= (min(n, 99) if "board of 99" in slips else n)
    obstacles = body[1:] if "tail" in slips else body[-40:] if "short memory" in slips else body
    if "start cell" in slips:
        obstacles = [cell for cell in obstacles if cell != (1, 1)]
    if not is_inside or (head in obstacles and "no body" not in slips):
        break
    body.append(head)
    has_eaten = head in apples and not ("fasts on turns" in slips and second in turns)
    if not has_eaten:
        body.pop(0)
    elif "apple" not in slips:
        apples.remove(head)
    if "turn first" not in slips:
        way = turn(second)
    if ("stops" in slips and second == max(turns)) or ("caps time" in slips and second == 9_999):
        break
if "one less" in slips:
    second -= 1
if "one more" in slips:
    second += 1
print(second)
