"""A right solution as in C: arrays of just the size needed, and a ring for the body."""

board = [[0] * 102 for _ in range(102)]
turn_at = [0] * 10001
ring_r, ring_c = [0] * 102, [0] * 102
n = int(input())
for i in range(n + 2):
    board[0][i] = 9
    board[n + 1][i] = 9
    board[i][0] = 9
    board[i][n + 1] = 9
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r][c] = 1
for _ in range(int(input())):
    x, letter = input().split()
    turn_at[int(x)] = 1 if letter == "D" else 3
head, tail, way = 0, 0, 1
ring_r[0], ring_c[0] = 1, 1
board[1][1] = 9
for time in range(1, 10001):
    r = ring_r[head] + [-1, 0, 1, 0][way]
    c = ring_c[head] + [0, 1, 0, -1][way]
    if board[r][c] == 9:
        break
    head = (head + 1) % 102
    ring_r[head], ring_c[head] = r, c
    if board[r][c] == 0:
        board[ring_r[tail]][ring_c[tail]] = 0
        tail = (tail + 1) % 102
    board[r][c] = 9
    way = (way + turn_at[time]) % 4
print(time)
