"""Pictures of what a real terminal was sent, for looking at and for the docs.

Usage: python -m tests.camera FOLDER
It needs the fonts DejaVu Sans Mono and Noto Color Emoji, and for Korean, Nanum Gothic Coding.
"""

import os
import sys
import tempfile
import time
import unicodedata
from functools import cache

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len

from tests.terminal import COMMAND, Terminal

WIDTH, HEIGHT = 8, 16
PIT_SEED = "45-r2"  # A life that lasts, and in which the autopilot gets a rival.
DEFAULTS = ("#d0d0d0", "#101010")
# A terminal draws these itself, so that they meet. Each is rectangles in eighths of a character.
QUADRANTS = {"a": (0, 0, 4, 4), "b": (4, 0, 8, 4), "c": (0, 4, 4, 8), "d": (4, 4, 8, 8)}
BLOCKS = {
    **{char: [(0, 7 - n, 8, 8)] for n, char in enumerate("▁▂▃▄▅▆▇█")},
    **{char: [(0, 0, n + 1, 8)] for n, char in enumerate("▏▎▍▌▋▊▉")},
    **{
        char: [QUADRANTS[letter] for letter in letters]
        for char, *letters in [
            "▀ab",
            "▐bd",
            "▖c",
            "▗d",
            "▘a",
            "▝b",
            "▙acd",
            "▚ad",
            "▛abc",
            "▜abd",
            "▞bc",
            "▟bcd",
        ]
    },
}

# Likewise lines, by the sides of the character that they reach: left, right, up and down.
LINES = "─lr ━lr │ud ╭rd ╮ld ╰ru ╯lu ┌rd ┐ld └ru ┘lu ├rud ┤lud ┬lrd ┴lru ┼lrud ╴l ╶r ╵u ╷d"
ARMS = {char: sides for char, *sides in LINES.split()}


def draw_arms(draw, sides, ink, thickness, *, is_round):
    x, y = WIDTH // 2, HEIGHT // 2
    steps = [{"l": (-1, 0), "r": (1, 0), "u": (0, -1), "d": (0, 1)}[side] for side in sides]
    bends = [(x + dx * 2 * is_round, y + dy * 2 * is_round) for dx, dy in steps]
    for (dx, dy), bend in zip(steps, bends, strict=True):
        ends = sorted([bend, (x + dx * x, y + dy * y)])
        draw.line(ends, ink, thickness)
    if is_round:
        draw.line(bends, ink, thickness)


@cache
def font(is_bold, is_wide):
    if is_wide:
        return ImageFont.truetype("NanumGothicCoding.ttf", 16)
    return ImageFont.truetype("DejaVuSansMono-Bold.ttf" if is_bold else "DejaVuSansMono.ttf", 13.3)


@cache
def emoji(char):
    """The font has them in one size only."""
    image = Image.new("RGBA", (136, 128))
    noto = ImageFont.truetype("NotoColorEmoji.ttf", 109)
    ImageDraw.Draw(image).text((0, 0), char, font=noto, embedded_color=True)
    return image.resize((2 * WIDTH, HEIGHT), Image.Resampling.LANCZOS)


def colour(name, default):
    if name == "default":
        return default
    is_hex = len(name) == 6 and set(name) <= set("0123456789abcdef")
    return f"#{name}" if is_hex else name.removeprefix("bright").replace("brown", "olive")


@cache
def stamp(char):
    ink, paper = colour(char.fg, DEFAULTS[0]), colour(char.bg, DEFAULTS[1])
    ink, paper = (paper, ink) if char.reverse else (ink, paper)
    columns = max(1, cell_len(char.data))
    image = Image.new("RGB", (WIDTH * columns, HEIGHT), paper)
    draw = ImageDraw.Draw(image)
    for left, top, right, bottom in BLOCKS.get(char.data, ()):
        draw.rectangle((left, 2 * top, right - 1, 2 * bottom - 1), ink)
    if columns > 1 and unicodedata.category(char.data) == "So":
        image.paste(emoji(char.data), mask=emoji(char.data))
    elif char.data in ARMS:
        thickness = 3 if char.data == "━" else 1 + char.bold
        draw_arms(draw, ARMS[char.data], ink, thickness, is_round=char.data in "╭╮╰╯")
    elif char.data not in BLOCKS:
        draw.text((0, 0), char.data, ink, font(char.bold, columns > 1))
    return image


def picture(terminal):
    screen = terminal.screen
    image = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    for y in range(screen.lines):
        for x in range(screen.columns):
            if (char := screen.buffer[y][x]).data:
                image.paste(stamp(char), (x * WIDTH, y * HEIGHT))
    return image


def film(terminal, seconds, frame_s=0.02):
    """Output is gathered first and drawn afterwards, so that drawing cannot hold the game up."""
    start, lengths = time.perf_counter(), []
    for frame in range(1, round(seconds / frame_s) + 1):
        terminal.listen(start + frame * frame_s - time.perf_counter())
        lengths.append(len(terminal.output))
    whole, frames = terminal.output, []
    for length in lengths:
        terminal.output = whole[:length]
        frames.append(picture(terminal))
    return frames


def record(path, seconds, *game):
    with (
        tempfile.TemporaryDirectory() as os.environ["SNAKE_TUI_HOME"],
        Terminal(COMMAND, "autoplay", *game, "--watch") as terminal,
    ):
        terminal.answer_position()
        terminal.wait_for("Autopilot")
        frames = film(terminal, seconds, 0.04)
    sheet = Image.new("RGB", (frames[0].width, frames[0].height * len(frames[::10])))
    for number, frame in enumerate(frames[::10]):
        sheet.paste(frame, (0, number * frame.height))
    palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=40, loop=0)


if __name__ == "__main__":
    record(f"{sys.argv[1]}/play.gif", 24, "--pack", "clockwork", "--stage", 8, "--seed", 1)
    record(f"{sys.argv[1]}/pit.gif", 24, "pit", "--seed", PIT_SEED)
