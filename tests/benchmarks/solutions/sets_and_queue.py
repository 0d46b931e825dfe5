"""A right solution: sets of numbered cells, and the turns in a queue."""

from collections import deque

n = int(input())
apples = set()
for _ in range(int(input())):
    r, c = map(int, input().split())
    apples.add(r * 100 + c)
turns = deque()
for _ in range(int(input())):
    x, letter = input().split()
    turns.append((int(x), letter))
r, c, dr, dc, time = 1, 1, 0, 1, 0
body = [101]
covered = {101}
while True:
    time += 1
    r, c = r + dr, c + dc
    cell = r * 100 + c
    if not (1 <= r <= n and 1 <= c <= n) or cell in covered:
        break
    body.append(cell)
    covered.add(cell)
    if cell in apples:
        apples.remove(cell)
    else:
        covered.remove(body.pop(0))
    if turns and turns[0][0] == time:
        if turns.popleft()[1] == "L":
            dr, dc = -dc, dr
        else:
            dr, dc = dc, -dr
print(time)
