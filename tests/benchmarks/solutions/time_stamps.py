"""A right solution with no body: a cell knows when it was entered. It goes from turn to turn."""

n = int(input())
apples = [tuple(map(int, input().split())) for _ in range(int(input()))]
turns = [input().split() for _ in range(int(input()))]
turns.append(["10001", "L"])


def play():
    entered = {(1, 1): 0}
    r, c, way, time, length = 1, 1, 0, 0, 1
    for x, letter in turns:
        while time < int(x):
            time += 1
            r += (way == 1) - (way == 3)
            c += (way == 0) - (way == 2)
            if min(r, c) < 1 or max(r, c) > n:
                return time
            if (r, c) in entered and time - entered[r, c] <= length:
                return time
            if (r, c) in apples and (r, c) not in entered:
                length += 1
            entered[r, c] = time
        way = (way - 1 if letter == "L" else way + 1) % 4
    return time


print(play())
