"""Holds the slide rule of ricochet_task.py, in the working folder, to the cases of slides.jsonl."""

import json
import pathlib
import runpy
import sys

task = runpy.run_path("ricochet_task.py")


def drawing(position):
    rows = [["."] * position["width"] for _ in range(position["height"])]
    for symbol, cells in [("D", position["obstacles"]), ("R", position["robots"]), ("G", [position["goal"]])]:
        for row, column in cells:
            rows[row][column] = symbol
    return "\n".join("".join(row) for row in rows)


def games(position, rule):
    """Each game that can play a case: the full game has no pass rule, and the solo game has no walls or helpers."""
    if rule == "stop":
        yield task["_FullGame"]({"board": json.dumps(position), "moves": -1})
    if len(position["robots"]) == 1 and not position["walls"]:
        yield task["_SoloGame"]({"board": drawing(position), "goal_rule": rule, "moves": -1})


played = 0
for line in pathlib.Path(sys.argv[1]).read_text(encoding="utf-8").splitlines():
    case = json.loads(line)
    robot, direction = int(case["move"][0]), case["move"][1].lower()
    for game in games(case["position"], case["goal_rule"]):
        game.slide(robot, direction)
        assert list(game.robots[robot]) == case["ends"], case
        played += 1

print(f"agreed on {played} slides")
