"""The game's own themes, which stand beside Textual's."""

from textual.theme import BUILTIN_THEMES, Theme

COLOUR_BLIND = "snake-colour-blind"

OWN_THEMES = (
    Theme(
        name="snake-dark",
        primary="#5fd787",
        secondary="#5f87d7",
        accent="#ffd75f",
        success="#5fd787",
        warning="#ffaf5f",
        error="#ff6b6b",
        foreground="#dfe6ee",
        background="#0f1114",
        surface="#1a1d22",
        panel="#262a31",
        variables={"block-cursor-foreground": "#0f1114"},
    ),
    Theme(
        name="snake-light",
        primary="#17753f",
        secondary="#3a62ad",
        accent="#9a5b00",
        success="#17753f",
        warning="#a85400",
        error="#c22f2f",
        foreground="#222a33",
        background="#fbfaf6",
        surface="#efede4",
        panel="#e0ddd0",
        dark=False,
        variables={"block-cursor-foreground": "#ffffff"},
    ),
    Theme(
        name=COLOUR_BLIND,
        primary="#56b4e9",
        secondary="#999999",
        accent="#f0e442",
        success="#56b4e9",
        warning="#e69f00",
        error="#e69f00",
        foreground="#eeeeee",
        background="#101010",
        surface="#1c1c1c",
        panel="#2a2a2a",
        variables={"block-cursor-foreground": "#101010"},
    ),
)
THEMES = {theme.name: theme for theme in OWN_THEMES} | BUILTIN_THEMES
