/* Looks for a forced loss after a move. It shares no code with the workbench, and it is in C so
 * that it can search deeper. Boards have at most 128 cells, and no new food or hazard appears.
 *
 * Input, as numbers: width height wraps hazard_damage deepest move (up, right, down, left);
 * the count of snakes, and each one's health, length and cells, head first, with ours first;
 * the count and cells of the food; the count and cells of the hazards. A cell is y * width + x.
 * Output: "refuted N" if the others can kill it within N turns, or else "held N".
 */
#include <stdio.h>
#include <stdlib.h>

#define SNAKES 4
#define TURNS_A_SEARCH 3000000L
#define BIT(cell) ((Cells)1 << (cell))

typedef unsigned __int128 Cells;
typedef struct { int head, tail, owed, health, is_alive; Cells cells; } Snake;
typedef struct { Snake snakes[SNAKES]; Cells food; } Board;

int width, height, wraps, damage, count, hunters;
int trail[SNAKES][512]; /* Every cell that a snake has been on. `head` and `tail` index it. */
Cells hazards;
long turns_left;

int number(void) { int value; if (scanf("%d", &value) != 1) exit(2); return value; }
int head_of(Board *board, int n) { return trail[n][board->snakes[n].head]; }
int length(Snake *snake) { return snake->head - snake->tail + 1 + snake->owed; }

int beside(int cell, int way) {
    int x = cell % width + (way == 1) - (way == 3), y = cell / width + (way == 0) - (way == 2);
    if (wraps) return (y + height) % height * width + (x + width) % width;
    return x < 0 || y < 0 || x >= width || y >= height ? -1 : y * width + x;
}

int distance(int one, int other) {
    int across = abs(one % width - other % width), down = abs(one / width - other / width);
    if (wraps && width - across < across) across = width - across;
    if (wraps && height - down < down) down = height - down;
    return across + down;
}

Cells staying(Board *board, int n) {
    Snake *snake = &board->snakes[n];
    return snake->owed ? snake->cells : snake->cells & ~BIT(trail[n][snake->tail]);
}

/* The cells that a snake can enter. A hunter's are nearest to us first, and ours roomiest first. */
int options(Board *board, int n, int *found) {
    Cells solid = 0;
    int size = 0, ranks[4];
    for (int i = 0; i < count; i++) if (board->snakes[i].is_alive) solid |= staying(board, i);
    for (int way = 0; way < 4; way++) {
        int cell = beside(head_of(board, n), way), rank = 0, at = size;
        if (cell < 0 || solid & BIT(cell)) continue;
        for (int on = 0; on < 4; on++) {
            int next = beside(cell, on);
            rank -= next >= 0 && !(solid & BIT(next));
        }
        if (hunters >> n & 1) rank = distance(cell, head_of(board, 0));
        for (int i = 1; n == 0 && i < count; i++)
            if (hunters >> i & 1 && board->snakes[i].is_alive) rank -= distance(cell, head_of(board, i));
        for (size++; at && ranks[at - 1] > rank; at--) ranks[at] = ranks[at - 1], found[at] = found[at - 1];
        ranks[at] = rank, found[at] = cell;
    }
    return size;
}

Board after(Board *before, int *targets) {
    Board board = *before;
    Cells solid = 0;
    for (int n = 0; n < count; n++) {
        Snake *snake = &board.snakes[n];
        if (!snake->is_alive || !(snake->is_alive = targets[n] >= 0)) continue;
        Cells body = staying(before, n), head = BIT(targets[n]);
        if (snake->owed) snake->owed--; else snake->tail++;
        trail[n][++snake->head] = targets[n];
        snake->cells = body | head;
        snake->health -= 1 + (hazards & head ? damage : 0);
        if (before->food & head) snake->health = 100, snake->owed++, board.food &= ~head;
        if ((snake->is_alive = snake->health > 0)) solid |= body;
    }
    Board moved = board;
    for (int n = 0; n < count; n++) {
        if (!moved.snakes[n].is_alive) continue;
        if (solid & BIT(targets[n])) board.snakes[n].is_alive = 0;
        for (int i = 0; i < count; i++)
            if (i != n && moved.snakes[i].is_alive && targets[i] == targets[n]
                && length(&moved.snakes[i]) >= length(&moved.snakes[n])) board.snakes[n].is_alive = 0;
    }
    return board;
}

int can_kill(Board *board, int *targets, int n, int turns);

int is_lost(Board *board, int turns) {
    int others = 0, found[4], targets[SNAKES];
    if (!board->snakes[0].is_alive) return 1;
    for (int n = 1; n < count; n++) others += board->snakes[n].is_alive;
    if (!turns || (count > 1 && !others) || turns_left < 0) return 0;
    for (int i = options(board, 0, found), at = 0; at < i; at++) {
        targets[0] = found[at];
        if (!can_kill(board, targets, 1, turns)) return 0;
    }
    return 1;
}

/* Only the hunters that are near try every move. That can miss a kill, but never invents one. */
int can_kill(Board *board, int *targets, int n, int turns) {
    if (n == count) {
        Board next = after(board, targets);
        turns_left--;
        return is_lost(&next, turns - 1);
    }
    int found[4] = {-1}, size = board->snakes[n].is_alive ? options(board, n, found) : 0;
    if (!size || !(hunters >> n & 1) || distance(head_of(board, n), head_of(board, 0)) > 2 * turns) size = 1;
    for (int at = 0; at < size; at++) {
        targets[n] = found[at];
        if (can_kill(board, targets, n + 1, turns)) return 1;
    }
    return 0;
}

int main(void) {
    Board board = {0};
    width = number(), height = number(), wraps = number(), damage = number();
    int deepest = number(), move = number(), targets[SNAKES], held = 0;
    count = number();
    for (int n = 0; n < count; n++) {
        Snake *snake = &board.snakes[n];
        snake->health = number(), snake->is_alive = 1, snake->head = 200, snake->tail = 201;
        for (int left = number(); left; left--) {
            int cell = number();
            if (snake->cells & BIT(cell)) snake->owed++; else trail[n][--snake->tail] = cell;
            snake->cells |= BIT(cell);
        }
    }
    for (int left = number(); left; left--) board.food |= BIT(number());
    for (int left = number(); left; left--) hazards |= BIT(number());
    /* Each set of the others hunts in turn. "held" is the least depth that one hunter reached. */
    for (hunters = 0, held = deepest; hunters < 1 << count; hunters += 2) {
        int turns = 0;
        for (turns_left = TURNS_A_SEARCH; turns < deepest && turns_left > 0;) {
            targets[0] = beside(head_of(&board, 0), move);
            if (can_kill(&board, targets, 1, ++turns)) return printf("refuted %d\n", turns), 0;
        }
        if (turns_left <= 0 && __builtin_popcount(hunters) <= 1 && turns - 1 < held) held = turns - 1;
    }
    printf("held %d\n", held);
}
