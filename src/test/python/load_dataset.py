"""Loads a generated folder with Hugging Face datasets, and tries the grader of its card."""

import pathlib
import re
import sys

import datasets

folder, grades = map(pathlib.Path, sys.argv[1:])
card = {}
exec(re.search(r"^```python\n(.*?)^```", (folder / "README.md").read_text(), re.S | re.M)[1], card)
grade = card["grade"]

dataset = datasets.load_dataset(str(folder))
rows = [row for split in dataset.values() for row in split]
for row in rows:
    if row["path"] is None:
        assert (grade(row, -1), grade(row, "D")) == ("optimal", "wrong"), row
    else:
        assert grade(row, row["path"]) == "optimal", row
        assert grade(row, row["path"] + "U") == grade(row, "unreachable") == "wrong", row

cases = [line.split("\t") for line in grades.read_text().splitlines()[1:]]
fewest = {"stop": {"...D": 7, ".D.R": -1}, "pass": {"...D": 2, ".D.R": 2}}
for board, rule, answer, expected in cases:
    row = {"board": board.replace("/", "\n"), "goal_rule": rule, "moves": fewest[rule][board[:4]]}
    assert grade(row, answer) == expected, (answer, expected)

print(f"graded {len(rows)} rows in {', '.join(dataset)}")
