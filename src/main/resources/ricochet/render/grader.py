import re
import string
import unicodedata

STEPS = {"d": (1, 0), "l": (0, -1), "r": (0, 1), "u": (-1, 0)}
MOVE = "down|left|right|up|[dlru]"


def is_filler(c):
    return c in string.punctuation + string.whitespace + "\u2192\u21d2" or unicodedata.category(c)[0] in "PZ"


def grade(row, answer):
    """Grades an answer to a row of this dataset: optimal, valid, wrong or unreadable."""
    text = "" if answer is None else str(answer).lower()
    words = "".join(" " if is_filler(c) else c for c in text).strip(" ")
    if words == "unreachable" or (words == "1" and "-1" in text):
        return "optimal" if row["moves"] == -1 else "wrong"
    moves = [move[0] for move in re.findall(MOVE, words)]
    if not moves or re.sub(MOVE, "", words).strip(" "):
        return "unreadable"

    cells = {(y, x): c for y, line in enumerate(row["board"].split("\n")) for x, c in enumerate(line)}
    y, x = next(place for place, c in cells.items() if c == "R")
    for move in moves:
        if cells[y, x] == "G":
            return "wrong"  # Play ended before this move.
        dy, dx = STEPS[move]
        while cells.get((y + dy, x + dx), "D") != "D":
            y, x = y + dy, x + dx
            if row["goal_rule"] == "pass" and cells[y, x] == "G":
                break
    if cells[y, x] != "G":
        return "wrong"
    return "optimal" if len(moves) == row["moves"] else "valid"
