"""Holds ricochet_task.py, in the working folder, to what Java made of the same replies and answers."""

import json
import pathlib
import runpy
import sys

task = runpy.run_path("ricochet_task.py")
answer, grade, Episode = task["answer"], task["grade"], task["Episode"]


def check_episode(row, path):
    """A shortest solution scores 1 with its last move and not before, and what is no move changes nothing."""
    episode = Episode(row)
    start = episode.reset()
    moves = path.split() if " " in path or path[0].isdigit() else list(path)
    steps = []
    for move in moves:
        for unreadable in ["sideways", "", "7", "9D", f"{move} {move}", None]:
            try:
                episode.step(unreadable)
            except ValueError:
                continue
            raise AssertionError((row, unreadable))
        steps.append(episode.step(move))
    assert [step[1:] for step in steps] == [(0, False)] * (len(moves) - 1) + [(1, True)], (row, path, steps)
    assert steps[0][0] != start == episode.reset(), (row, start)


def check_giving_up(row):
    """The answer that there is no solution ends an episode, and scores only if it is true."""
    episode = Episode(row)
    for reply in ["-1", "I see no way. <answer>no solution</answer>"]:
        start = episode.reset()
        assert episode.step(reply) == (start, float(row["moves"] == -1), True), row
        try:
            episode.step(reply)
        except ValueError:
            continue
        raise AssertionError(row)


episode = Episode({"board": "R.\nDG", "moves": 2, "goal_rule": "stop"})
assert episode.reset() == "@.\n#*"
assert episode.step("up") == ("@.\n#*", 0, False)
assert episode.step("I go right. <answer>R</answer>") == (".@\n#*", 0, False)
assert episode.step("D") == ("..\n#@", 0.5, True)

cases = json.loads(pathlib.Path(sys.argv[1]).read_text(encoding="utf-8"))
seen = set()
for number, (reply, solo, robots, row, answers, grades) in enumerate(cases):
    assert (answer(reply), answer(reply, robots=True)) == (solo, robots), (reply, solo, robots)
    assert [grade(row, text) for text in answers] == grades, (row, answers, grades)
    seen.update(grades)
    if row["moves"] > 0 and number < 3000:
        check_episode(row, path=answers[1])
    if row["moves"] != 0 and number < 300:
        check_giving_up(row)

OPENINGS = ["{", "\\boxed{", "<answer>", '"path":[', "<u>", "[", "<a b", "answer:\n", "( ", "\n ", "#### ", "a "]
for opening in OPENINGS:
    assert answer(opening * 100_000) is None, opening
    assert answer(opening * 100_000 + "\\boxed{DR}") == "DR", opening

print(f"agreed on {len(cases)} replies, with the grades {', '.join(sorted(seen))}")
