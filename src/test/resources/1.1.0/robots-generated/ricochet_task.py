"""Grades replies to Ricochet's sliding-robot puzzles, as its `grade` command does. Needs only Python 3.9 or newer.

answer(reply)     the final answer in a model's whole reply
grade(row, text)  optimal, valid, wrong or unreadable
compute_score     for verl
reward            for TRL
process_results   for lm-evaluation-harness
"""

from __future__ import annotations

import importlib
import json
import pathlib
import re
import string
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

SCORES = {"optimal": 1.0, "valid": 0.5, "wrong": 0.0, "unreadable": 0.0}


def answer(reply: str | None, robots: bool = False) -> str | None:
    """Letters such as DLUR, moves of several robots such as "1L 0D", "-1" for no solution, a count, or None.

    The board is not looked at. With `robots`, any digit before a move names a robot, and not only a clear one.
    """
    codes = _codes(_final_passage(reply or ""))
    if re.fullmatch(r"w*-[-w]*", codes):
        return "-1"
    if re.fullmatch(r"[mn]\d+", codes):
        return str(int(codes[1:]))
    moves = re.sub(r"m\d+", "", codes)
    moves = re.sub("[dlru]+", "" if re.search("[DLRU]", moves) else lambda arrows: arrows[0].upper(), moves)
    if re.fullmatch("[DLRU]+", moves):
        return moves
    if not robots and not re.search("@|n0", moves):
        return None
    named = re.sub(r"@(\d)(?=@\1)", "", moves.replace("n", "@"))
    if not named or re.search(r"^[^@]|[^@\dDLRU]|\d(?![DLRU])", named):
        return None
    return " ".join(turn[0] + move for turn in named.split("@")[1:] for move in turn[1:])


def grade(row: Mapping[str, Any], answer: object) -> str:
    """Grades a bare answer to a row of a generated dataset or of its prompts, by playing it."""
    truth = json.loads(row["reward_model"]["ground_truth"]) if "reward_model" in row else row
    text = None if answer is None else str(answer)
    if text is None:
        return "unreadable"
    words = "".join(" " if _is_filler(c) else c for c in text.lower()).strip(" ")
    if words == "unreachable" or (words == "1" and "-1" in text):
        return "optimal" if truth["moves"] == -1 else "wrong"
    if truth.get("ask") == "count":
        if not re.fullmatch("[0-9]+", text):
            return "unreadable"
        return "optimal" if text == str(truth["moves"]) else "wrong"

    game = _Robots(truth) if _has_robots(truth) else _Solo(truth)
    if game.is_solved() and not words:
        return "optimal"
    moves = game.read(text, words)
    if not moves:
        return "unreadable"
    for robot, direction in moves:
        if game.is_solved() or robot >= len(game.robots):
            return "wrong"
        game.slide(robot, direction)
    if not game.is_solved():
        return "wrong"
    return "optimal" if len(moves) == truth["moves"] else "valid"


def compute_score(data_source: str, solution_str: str, ground_truth: str, extra_info: object = None) -> float:
    """verl's reward function."""
    return SCORES[_grade_reply(ground_truth, solution_str)]


def reward(completions: Sequence[str | Sequence[Mapping[str, Any]]], **columns: Any) -> list[float]:
    """TRL's reward function. A completion is a text, or chat messages."""
    return [
        SCORES[_grade_reply(columns["reward_model"][row]["ground_truth"], _said(completion))]
        for row, completion in enumerate(completions)
    ]


def process_results(doc: Mapping[str, Any], results: Sequence[str]) -> dict[str, float]:
    """lm-evaluation-harness's metrics: the score, and whether the reply has each grade."""
    verdict = _grade_reply(doc["reward_model"]["ground_truth"], results[0])
    return {"score": SCORES[verdict], **{name: float(name == verdict) for name in SCORES}}


def load(**_settings: object) -> Any:
    """Gives lm-evaluation-harness this file's folder, wherever it has been moved, through the harness's own loader."""
    return importlib.import_module("datasets").load_dataset(str(pathlib.Path(__file__).resolve().parent))


def _grade_reply(ground_truth: str, reply: str | None) -> str:
    truth = json.loads(ground_truth)
    found = answer(reply, _has_robots(truth))
    # A robot that starts on the goal has no moves to list.
    return "optimal" if found == "0" and truth["moves"] == 0 else grade(truth, found)


def _has_robots(truth: Mapping[str, Any]) -> bool:
    return str(truth["board"]).startswith("{")


def _said(completion: str | Sequence[Mapping[str, Any]]) -> str | None:
    """The text of the assistant's last message."""
    if isinstance(completion, str):
        return completion
    said = [message.get("content") for message in completion if message.get("role", "assistant") == "assistant"]
    content = said[-1] if said else None
    return "".join(part.get("text") or "" for part in content) if isinstance(content, list) else content


# Playing

_Cell = tuple[int, int]
_STEPS = {"d": (1, 0), "l": (0, -1), "r": (0, 1), "u": (-1, 0)}
_MOVE = "down|left|right|up|[dlru]"


def _is_filler(c: str) -> bool:
    return c in string.punctuation or c in " \t\n\r\v\f\u2192\u21d2" or unicodedata.category(c)[0] in "PZ"


def _beside(cell: _Cell, direction: str) -> _Cell:
    return cell[0] + _STEPS[direction][0], cell[1] + _STEPS[direction][1]


def _cells(pairs: Iterable[Sequence[int]]) -> list[_Cell]:
    return [(pair[0], pair[1]) for pair in pairs]


class _Game:
    robots: list[_Cell]
    goal: _Cell
    any_robot = False

    def is_solved(self) -> bool:
        return self.goal in (self.robots if self.any_robot else self.robots[:1])

    def slide(self, robot: int, direction: str) -> None:
        while self.can_step(self.robots[robot], _beside(self.robots[robot], direction)):
            self.robots[robot] = _beside(self.robots[robot], direction)

    def can_step(self, start: _Cell, end: _Cell) -> bool:
        raise NotImplementedError

    def read(self, text: str, words: str) -> list[tuple[int, str]]:
        """Each move's robot and direction; nothing if anything else stands among the moves."""
        raise NotImplementedError


class _Solo(_Game):
    def __init__(self, truth: Mapping[str, Any]) -> None:
        board: str = truth["board"]
        self.rows = board.split("\n")
        self.robots = [divmod(board.index("R"), len(self.rows[0]) + 1)]
        self.goal = divmod(board.index("G"), len(self.rows[0]) + 1)
        self.goal_stops = truth["goal_rule"] == "pass"

    def can_step(self, start: _Cell, end: _Cell) -> bool:
        row, column = end
        is_free = 0 <= row < len(self.rows) and 0 <= column < len(self.rows[0]) and self.rows[row][column] != "D"
        return is_free and not (self.goal_stops and start == self.goal)

    def read(self, text: str, words: str) -> list[tuple[int, str]]:
        if _PATTERNS["markup"].search(text) or re.sub(_MOVE, "", words).strip(" "):
            return []
        return [(0, move[0]) for move in re.findall(_MOVE, words)]


class _Robots(_Game):
    def __init__(self, truth: Mapping[str, Any]) -> None:
        position = json.loads(truth["board"])
        self.robots = _cells(position["robots"])
        (self.goal,) = _cells([position["goal"]])
        self.any_robot = position.get("any_robot", False)
        self.free = {(row, column) for row in range(position["height"]) for column in range(position["width"])}
        self.free -= set(_cells(position.get("obstacles", [])))
        self.walls = {frozenset({(r, c), _beside((r, c), side.lower())}) for r, c, side in position.get("walls", [])}

    def can_step(self, start: _Cell, end: _Cell) -> bool:
        return end in self.free and end not in self.robots and frozenset({start, end}) not in self.walls

    def read(self, text: str, words: str) -> list[tuple[int, str]]:
        colours = [regex for name, regex in _WORDS if re.fullmatch(r"=@\d", name)]
        move = re.compile(f" *(?:(?:robot *)?([0-9]|{'|'.join(colours)}) *(?:robot *)?)?({_MOVE})")
        moves, robot, at = [], -1, 0
        while found := move.match(words, at):
            if found[1]:
                robot = int(found[1]) if found[1].isdigit() else colours.index(found[1])
            moves.append((robot, found[2][0]))
            at = found.end()
        is_bare = at == len(words) and not _PATTERNS["markup"].search(text)
        return moves if is_bare and moves and moves[0][0] >= 0 else []


# Finding the answer


def _final_passage(reply: str) -> str:
    """The marked passage that starts last, or else all that follows the reasoning."""
    text = _PATTERNS["think_end"].split(reply)[-1]
    if _PATTERNS["think"].search(text):
        return ""
    passages = [(-1, text)]
    if (end := _last("tag_end", text)) and (tag := _last("tag", text[: end.start()])):
        passages.append((tag.start(), _up_to("tag_end", text, tag.end())))
    for box in _PATTERNS["box"].finditer(text):
        # A box that holds another starts before it, so each is followed only as far as the next.
        if (inside := _enclosed(_up_to("box", text, box.end()), "{}")) is not None:
            passages.append((box.start(), inside))
    if label := _last("label", text):
        line = _up_to("line_end", text, label.end())
        passages.append((label.start(), line if _codes(line) else _block(text, label.end(), line)))
    if field := _last("field", text):
        if text.startswith("[", field.end()):
            passages.append((field.start(), _enclosed(text[field.end() + 1 :], "[]") or ""))
        else:
            value = _PATTERNS["field_value"].match(text, field.end())
            passages.append((field.start(), value[0] if value else ""))
    return max(passages)[1]


def _block(text: str, label_end: int, line: str) -> str:
    """What a code fence holds, or else the next paragraph or list."""
    start = _next("visible", text, label_end + len(line))
    fence = _next("fence", text, label_end)
    if fence <= start and fence < len(text):
        return text[fence : _next("fence", text, fence + len("```"))]
    return _up_to("block_end", text, start)


def _enclosed(text: str, brackets: str) -> str | None:
    """The text up to the bracket that closes one opened just before it."""
    depth = 1
    for at, c in enumerate(text):
        if c in brackets:
            depth += 1 if c == brackets[0] else -1
            if depth == 0:
                return text[:at]
    return None


def _last(name: str, text: str) -> re.Match[str] | None:
    return max(_PATTERNS[name].finditer(text), key=lambda found: found.start(), default=None)


def _up_to(name: str, text: str, start: int) -> str:
    return text[start : _next(name, text, start)]


def _next(name: str, text: str, start: int) -> int:
    found = _PATTERNS[name].search(text, start)
    return found.start() if found else len(text)


def _codes(text: str) -> str:
    """The codes of a text's words, one after another; a lone "!" if any word is refused."""
    codes = []
    for word in _WORD.finditer(text):
        code = _WORDS[(word.lastindex or 0) - 1][0][1:]
        if code == "!":
            return code
        if code.endswith("#"):
            code = code[0] + re.sub("[^0-9]+", "", word[0])
        elif code == "$":
            code = word[0].upper().replace(" ", "").replace(",", "")
        codes.append(code)
    return "".join(codes)


def _any_of(rules: Iterable[Sequence[str]]) -> re.Pattern[str]:
    return re.compile("|".join(f"({regex})" for _, regex in rules), re.ASCII | re.IGNORECASE)


_GRAMMAR = r"""
# How answers are written. Java reads this file, and ricochet_task.py is shipped with a copy of it.
#
# A line is a name and a regular expression, which ignores ASCII case. Lines of one name are alternatives. So that both
# languages agree and take linear time, there is no capturing or repeated group, and no ".", "$" or "\b".

# Markup whose own letters spell moves, such as <u>, \left and u'D'. It makes an answer unreadable to the strict grade.
markup      </[a-z]+\s*>|\[/[a-z]+\]|(?-i:\\[a-z])|(?:```|~~~)[dr][ \r]*\n\s*[^`~\s]
markup      <(?:u|ul|dl|dd)/?>\s*[a-z]|[a-z]\s*<(?:u|ul|dl|dd)/?>|(?<![a-z"'])(?-i:[ur])["'][a-z]

# Where the final answer stands in a reply.
think       <think>
think_end   </think>
tag         <answer>
tag_end     </answer>
box         \\boxed ?\{
label       answer[*_} \t]{0,4}[:\uff1a]|answer[*_ \t]{1,4}is(?![a-z])|####
line_end    [\r\n]|</answer>
field       ["'](?:answer|moves|path)["']\s*:\s*
field_value "[^"]*"|'[^']*'|[^\s,}\]]*
fence       ```|~~~
visible     \S
block_end   \n[ \t\r]*\n(?![ \t]*(?:\d{1,9}[.):]|[-*\u2022] |[*]{0,2}(?:step|move) \d))|</answer>

# The words of an answer: the first line that matches is taken. After "=" stands the code that a match leaves, in which
# "$" is the letters of the match and "#" its digits. "!" ends the reading: the answer is null.
=           [\s,;:.*_"'{})\]>$#+=&^\u00a0\u00b7\u2000-\u200d\u2014\u2018-\u201f\u2022\u2026\u202f\u2705\u27e8\u27e9\u3000-\u3002\ufe0f\ufeff\uff0c\uff1a]+
=           (?<![a-z"'])(?-i:[ur])(?=["'][a-z])
=$          [dlru][dlru ,]*(?<![ ,])(?![a-z])
=D          down(?:wards?)?|south(?:wards?)?(?![a-z])
=L          left(?:wards?)?|west(?:wards?)?(?![a-z])
=R          right(?:wards?)?|east(?:wards?)?(?![a-z])
=U          up(?:wards?)?|north(?:wards?)?(?![a-z])

# Arrows are moves only where no letter or word is.
=d          [\u2193\u21d3\u2b07]|\\downarrow|\\u2193
=l          [\u2190\u21d0\u27f5\u2b05]|\\(?:long)?leftarrow|\\u2190
=r          [\u2192\u21d2\u2794\u279c\u27a1\u27f6\u2b95]|\\(?:long)?rightarrow|\\(?:to|implies)(?![a-z])|\\u2192
=u          [\u2191\u21d1\u2b06]|\\uparrow|\\u2191

# There is no solution ("-"), and the other words of a sentence that says so ("w").
=-          [-\u2212\u2013]1(?!\d)|(?:impossible|unreachable|unsolvable|infeasible)(?![a-z])
=-          (?:not|isn['\u2019]t)[ _](?:possible|reachable|solvable|(?:a|any) (?:solution|path))
=-          (?:does not|doesn['\u2019]t) (?:exist|have (?:a|any) solution)
=-          no[ _-](?:(?:valid|possible|such) )?(?:solutions?|paths?|route|way|sequence(?: of moves)?)
=-          (?:can ?not|can['\u2019]t|(?:can|will) never|unable to) (?:be (?:reached|solved|done)|reach|get to|(?:stop|rest|come to rest) (?:on|at))

# A step number or a count in brackets ("m"), a robot ("@"), and any other number ("n").
=           step ?#?\d{1,9}(?!\d)
=m#         [(\[](?:(?:in|length|total|moves):? )?\d{1,9}(?:[ -](?:move|step|slide)s?)?(?:,? (?:in )?total)?[)\]]
=m#         (?<![a-z])\d{1,9}(?:[.):](?!\d)|(?= [-\u2013\u2014] ))
=@#         robot[\s"':#_]{0,4}\d(?!\d)
=n#         \d{1,9}(?!\d)
=@0         red
=@1         green
=@2         blue
=@3         yellow
=@4         purple
=@5         orange
=@6         cyan
=@7         pink

# Signs of a choice, a negation or a negative number.
=!          (?<=[dlru]{2})[/|][dlru]{2}|(?<=[dlru]{2} )[/|] [dlru]{2}|!=|(?<!~)~~(?!~)|<(?:del|strike)>|[-\u2013]\d

# Markup, code fences and end-of-text tokens.
=           <[|\uff5c][^<>]{1,40}>|\[/[a-z]{1,9}\]|\[(?:eos|end|b|i|code)\]|\[u\](?=[^\[]*\[/u\])|<u>(?=[^<]*</u>)|<eos>
=           </[a-z][\w-]*>|<(?!(?:down|left|right|up)/?>)(?-i:[a-z])[\w-]*(?: [^<>=]*=[^<>]*)? ?/?>|&(?:nbsp|gt|quot);
=           (?-i:\\(?:text[a-z]{0,2}|math[a-z]{2,3}|left|right|[bB]igg?[lr]?|[lr]angle|q?quad|cdot|boxed|fbox)(?![a-z]))
=           \\(?:displaystyle|underline|operatorname|(?:begin|end)\{[a-z*]{1,20}\})|(?-i:\\[nrt])
=           (?:```|~~~)(?!down|left|right|up)(?-i:[a-z]{1,20})(?![^\r\n])

# Joining words.
=           (?:and|then|next|first|second|third|finally|last(?:ly)?|followed by|after that|afterwards?|to(?: the)?)(?![a-z])
=           (?:go|moves?|slides?|steps?|(?:the )?robot|direction|colou?r|(?:final )?answer|as follows)(?![a-z])
=w          (?:the|this|there|it|that|an?|is|are|has|exists?|for|from|on|at|so|thus|therefore|hence|s)(?![a-z])
=w          (?:goal|target|g|puzzle|board|start|solution|path|possible|found|reach(?:es|ing)?|solve|stop|get)(?![a-z])
=w          no(?=[,.])|sorry|unfortunately

=           [(\[<\\-]+(?=[(\[<\\-])|[(\[<\\`~|/!\u2013-]
=!          [\s\S]
"""

_RULES = [line.split(maxsplit=1) for line in _GRAMMAR.splitlines() if line and not line.startswith("#")]
_WORDS = [rule for rule in _RULES if rule[0].startswith("=")]
_WORD = _any_of(_WORDS)
_PATTERNS = {name: _any_of(rule for rule in _RULES if rule[0] == name) for name, _ in _RULES if name[0] != "="}
