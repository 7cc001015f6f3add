"""Every colour that gridwright draws with, as `#rrggbb`."""

PAPER = "#ffffff"
INK = "#26312b"
LABEL = "#6b7570"
FADED = "#a9b1ac"
BOARD = "#fcfaf3"
RULE = "#b4bfae"

GRASS = "#d5ebb9"
BLADE = "#7aab57"
TRAIL = "#cdb07c"
LEAF = "#3f9450"
LEAF_LIGHT = "#66b765"
LEAF_DARK = "#1f5c36"
BARK = "#7a5230"
CANVAS = "#ffb347"
CANVAS_SHADE = "#ee8a2b"
CANVAS_DARK = "#6e3410"
COIN, COIN_RIM = "#ffd23f", "#7a5200"
BLOCKED = "#4a524d"

# Marks for the reader's attention: a strong colour for the outline, and a tint to go under it.
HIGHLIGHT, HIGHLIGHT_TINT = "#9a6a00", "#fff08f"
BECAUSE, BECAUSE_TINT = "#1f66c1", "#d6e8fb"
WRONG, WRONG_TINT = "#c9202c", "#fdd9d6"
SUPPOSED_TINT = "#e6d9f7"

# In seating order, so the fewer the players the more they differ. Twelve colours are too many to
# tell apart by eye alone: draw a letter or a number with each.
PLAYERS = (
    "#1f6fd0",  # blue
    "#f28a1e",  # orange
    "#1b7f4b",  # green
    "#f29ac4",  # pink
    "#5b2a86",  # purple
    "#f2dc3a",  # yellow
    "#d12b35",  # red
    "#6fd3ee",  # sky
    "#6b4423",  # brown
    "#9ad97a",  # lime
    "#b836bb",  # magenta
    "#969da5",  # grey
)


def ink_on(colour: str) -> str:
    """Dark or white, whichever reads better on this colour."""
    red, green, blue = bytes.fromhex(colour[1:])
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 135 else PAPER


def mixed(colour: str, other: str, share: float) -> str:
    """The colour with this share of another in it."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + share * (two - one)) for one, two in pairs).hex()
