"""The problem's three examples, and small cases that each catch a usual mistake."""

from snake_tui.translation import tr_noop

EXAMPLES = {
    title: text.replace("/", "\n") + "\n"
    for title, text in {
        tr_noop("Example 1: into the wall"): "6/3/3 4/2 5/5 3/3/3 D/15 L/17 D",
        tr_noop("Example 2: a long snake"): "10/4/1 2/1 3/1 4/1 5/4/8 D/10 D/11 D/13 L",
        tr_noop("Example 3: into itself"): "10/5/1 5/1 3/1 2/1 6/1 7/4/8 D/10 D/11 D/13 L",
        tr_noop("The tail is still body"): "5/3/1 2/1 3/1 4/3/3 D/4 D/5 D",
        tr_noop("An apple is eaten once"): "4/2/1 2/2 2/7/1 D/2 D/3 D/4 D/5 D/6 D/7 D",
        tr_noop("A full board is no win"): "2/3/1 2/2 2/2 1/2/1 D/2 D",
    }.items()
}
