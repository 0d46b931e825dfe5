"""A right solution: a grid from 0, a deque for the body, and the turns in a dictionary."""

from collections import deque

n = int(input())
board = [[0] * n for _ in range(n)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r - 1][c - 1] = 1
turns = {}
for _ in range(int(input())):
    x, letter = input().split()
    turns[int(x)] = letter
dr, dc = [0, 1, 0, -1], [1, 0, -1, 0]
r, c, way, time = 0, 0, 0, 0
body = deque([(0, 0)])
board[0][0] = 2
while True:
    time += 1
    r += dr[way]
    c += dc[way]
    if r < 0 or c < 0 or r >= n or c >= n or board[r][c] == 2:
        break
    if board[r][c] != 1:
        tail_r, tail_c = body.popleft()
        board[tail_r][tail_c] = 0
    board[r][c] = 2
    body.append((r, c))
    if time in turns:
        way = (way + 1) % 4 if turns[time] == "D" else (way + 3) % 4
print(time)
