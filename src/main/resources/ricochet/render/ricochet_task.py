"""Grades replies to Ricochet's sliding-robot puzzles, as its `grade` command does. Needs only Python 3.9 or newer.

answer(reply)      the final answer in a model's whole reply
grade(row, text)   optimal, valid, wrong or unreadable
Episode(row)       a puzzle that an agent plays move by move
compute_score      for verl
reward             for TRL
without_image_tag  for TRL, on prompts with pictures
process_results    for lm-evaluation-harness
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

    The board is not looked at. Pass `robots=True` in the full game, so that any digit before a move names a robot.
    Otherwise "3R" gives None, since it could also mean three steps.
    """
    passages = _passages_last_to_first(reply or "")
    marks = [text for kind, text in passages if kind == _MARK]
    if marks and _read_passage(marks[0], robots) is not None:
        passages = [(kind, text) for kind, text in passages if kind in (_MARK, _POSSIBLE_MARK)]
    # A passage of this kind has the last word even if it holds no answer.
    decisive = _MARK if marks else _LABEL
    for kind, text in passages:
        found = _read_passage(text, robots)
        if found is not None or kind == decisive:
            return found
    return None


def grade(row: Mapping[str, Any], answer: object) -> str:
    """Grades a bare answer to a row of a generated dataset or of its prompts, by playing it."""
    if answer is None:
        return "unreadable"
    truth, text = _truth(row), str(answer)
    words = _without_punctuation(text)
    if words == "unreachable" or (words == "1" and "-1" in text):
        return "optimal" if truth["moves"] == -1 else "wrong"
    if truth.get("ask") == "count":
        if not re.fullmatch("[0-9]+", text):
            return "unreadable"
        return "optimal" if text == str(truth["moves"]) else "wrong"

    game = _new_game(truth)
    if game.is_solved() and not words:
        return "optimal"
    moves = game.read_moves(text)
    if not moves:
        return "unreadable"
    for robot, direction in moves:
        if game.is_solved() or robot >= len(game.robots):
            return "wrong"
        game.slide(robot, direction)
    return game.grade()


class Episode:
    """A puzzle of either game that an agent plays move by move. `symbols` draw empty, obstacle, robot and goal."""

    def __init__(self, row: Mapping[str, Any], symbols: str = ".#@*") -> None:
        if len(symbols) != 4:
            raise ValueError(f"symbols must be four characters, for empty, obstacle, robot and goal, not {symbols!r}")
        self._truth = _truth(row)
        self._symbols = symbols
        self.reset()

    def reset(self) -> str:
        """Puts the robots back on their starts, and gives the drawing, as a prompt has it."""
        self._game = _new_game(self._truth)
        self._gave_up = False
        return self._game.draw(self._symbols)

    def step(self, move: str) -> tuple[str, float, bool]:
        """Plays one move, such as "D" or "1L", and gives the drawing, the score and whether the episode has ended.

        The move may stand in a whole reply. The score is 0 until the goal is reached, and then that of all the moves.
        The answer that there is no solution ends the episode too, with that answer's score.
        Anything else raises ValueError and changes nothing, as does a step after the end.
        """
        game = self._game
        if game.is_solved() or self._gave_up:
            raise ValueError("the episode has ended; reset() starts again")
        found = answer(move, _has_robots(self._truth)) if isinstance(move, str) else None
        if found == "-1":
            self._gave_up = True
            return game.draw(self._symbols), SCORES[grade(self._truth, found)], True
        moves = game.read_moves(found or "")
        if len(moves) != 1 or moves[0][0] >= len(game.robots):
            raise ValueError(f"expected one move, such as {game.example_move}, or -1, not {move!r:.100}")
        game.slide(*moves[0])
        return game.draw(self._symbols), SCORES[game.grade()], game.is_solved()


def compute_score(
    data_source: str, solution_str: str, ground_truth: str, extra_info: object = None, **_settings: object
) -> float:
    """verl's reward function. verl may add keywords of its own, such as the address of a reward model."""
    return SCORES[_grade_reply(ground_truth, solution_str)]


def reward(completions: Sequence[str | Sequence[Mapping[str, Any]]], **columns: Any) -> list[float]:
    """TRL's reward function. A completion is a text, or chat messages."""
    return [
        SCORES[_grade_reply(columns["reward_model"][row]["ground_truth"], _reply_text(completion))]
        for row, completion in enumerate(completions)
    ]


def without_image_tag(row: Mapping[str, Any]) -> dict[str, Any]:
    """For `dataset.map`. TRL places a picture by itself, and would leave the prompt's <image> in as text."""
    return {"prompt": [{**turn, "content": re.sub(r"<image>\n*", "", turn["content"])} for turn in row["prompt"]]}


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


def _truth(row: Mapping[str, Any]) -> Mapping[str, Any]:
    """The board, its fewest moves and its goal rule, from a row of prompts or of boards."""
    return json.loads(row["reward_model"]["ground_truth"]) if "reward_model" in row else row


def _has_robots(truth: Mapping[str, Any]) -> bool:
    return str(truth["board"]).startswith("{")


def _reply_text(completion: str | Sequence[Mapping[str, Any]]) -> str | None:
    """The text of the assistant's last message, without the parts that are reasoning."""
    if isinstance(completion, str):
        return completion
    said = [message.get("content") for message in completion if message.get("role", "assistant") == "assistant"]
    content = said[-1] if said else None
    if not isinstance(content, list):
        return content
    spoken = [part for part in content if not part.get("thought") and part.get("type") in (None, "text", "output_text")]
    return "".join(part.get("text") or "" for part in spoken)


# Playing

_Cell = tuple[int, int]
_STEPS = {"d": (1, 0), "l": (0, -1), "r": (0, 1), "u": (-1, 0)}
_OPPOSITES = {"d": "u", "l": "r", "r": "l", "u": "d"}
_MOVE = "down|left|right|up|[dlru]"

# Where walls meet, by the sum of their sides: 1 above, 2 below, 4 left, 8 right.
_JOINTS = " ╵╷│╴┘┐┤╶└┌├─┴┬┼"


def _without_punctuation(text: str) -> str:
    """The text in lower case, with a space for each punctuation mark and for each arrow between moves."""
    filler = string.punctuation + " \t\n\r\v\f\u2192\u21d2"
    return "".join(" " if c in filler or unicodedata.category(c)[0] in "PZ" else c for c in text.lower()).strip(" ")


def _beside(cell: _Cell, direction: str) -> _Cell:
    return cell[0] + _STEPS[direction][0], cell[1] + _STEPS[direction][1]


def _cells(pairs: Iterable[Sequence[int]]) -> list[_Cell]:
    return [(pair[0], pair[1]) for pair in pairs]


def _new_game(truth: Mapping[str, Any]) -> _Game:
    return _FullGame(truth) if _has_robots(truth) else _SoloGame(truth)


class _Game:
    """A puzzle in play."""

    example_move: str

    def __init__(self, truth: Mapping[str, Any], robots: list[_Cell], goal: _Cell) -> None:
        self.fewest_moves = truth["moves"]
        self.robots = robots
        self.goal = goal
        self.moves_played = 0

    def slide(self, robot: int, direction: str) -> None:
        """A slide that goes nowhere counts as a move too."""
        self.moves_played += 1
        while self.can_step(self.robots[robot], _beside(self.robots[robot], direction)):
            self.robots[robot] = _beside(self.robots[robot], direction)

    def grade(self) -> str:
        """The grade of the moves so far."""
        if not self.is_solved():
            return "wrong"
        return "optimal" if self.moves_played == self.fewest_moves else "valid"

    def is_solved(self) -> bool:
        raise NotImplementedError

    def can_step(self, start: _Cell, end: _Cell) -> bool:
        raise NotImplementedError

    def read_moves(self, text: str) -> list[tuple[int, str]]:
        """Each move's robot and direction in a bare answer; nothing if anything else stands among the moves."""
        raise NotImplementedError

    def draw(self, symbols: str) -> str:
        raise NotImplementedError


class _SoloGame(_Game):
    example_move = "D"

    def __init__(self, truth: Mapping[str, Any]) -> None:
        board: str = truth["board"]
        self.rows = board.split("\n")
        self.goal_ends_slide = truth["goal_rule"] == "pass"
        line_length = len(self.rows[0]) + 1
        super().__init__(truth, [divmod(board.index("R"), line_length)], divmod(board.index("G"), line_length))

    def is_solved(self) -> bool:
        return self.robots[0] == self.goal

    def can_step(self, start: _Cell, end: _Cell) -> bool:
        row, column = end
        is_free = 0 <= row < len(self.rows) and 0 <= column < len(self.rows[0]) and self.rows[row][column] != "D"
        return is_free and not (self.goal_ends_slide and start == self.goal)

    def read_moves(self, text: str) -> list[tuple[int, str]]:
        words = _without_punctuation(text)
        if _PATTERNS["markup"].search(text) or re.sub(_MOVE, "", words).strip(" "):
            return []
        return [(0, move[0]) for move in re.findall(_MOVE, words)]

    def draw(self, symbols: str) -> str:
        rows = [row.replace("R", ".") for row in self.rows]
        row, column = self.robots[0]
        rows[row] = rows[row][:column] + "R" + rows[row][column + 1 :]
        return "\n".join(rows).translate(str.maketrans(".DRG", symbols))


class _FullGame(_Game):
    example_move = "0D"

    def __init__(self, truth: Mapping[str, Any]) -> None:
        position = json.loads(truth["board"])
        super().__init__(truth, _cells(position["robots"]), _cells([position["goal"]])[0])
        self.height: int = position["height"]
        self.width: int = position["width"]
        self.obstacles = set(_cells(position.get("obstacles", [])))
        self.walls = {frozenset({(r, c), _beside((r, c), side.lower())}) for r, c, side in position.get("walls", [])}
        self.targets = range(len(self.robots)) if position.get("any_robot") else [position.get("target", 0)]
        self.must_turn: bool = position.get("must_turn", False)
        self.axes_moved_along: list[set[str]] = [set() for _ in self.robots]
        self.slide_back: tuple[int, str] | None = None

    def slide(self, robot: int, direction: str) -> None:
        """Under must_turn, a slide straight back moves nothing."""
        if self.must_turn and (robot, direction) == self.slide_back:
            self.moves_played += 1
            return
        start = self.robots[robot]
        super().slide(robot, direction)
        if self.robots[robot] != start:
            self.axes_moved_along[robot].add("row" if direction in "lr" else "column")
            self.slide_back = robot, _OPPOSITES[direction]

    def is_solved(self) -> bool:
        return any(
            self.robots[robot] == self.goal and (not self.must_turn or len(self.axes_moved_along[robot]) == 2)
            for robot in self.targets
        )

    def can_step(self, start: _Cell, end: _Cell) -> bool:
        return not self.has_wall(start, end) and end not in self.obstacles and end not in self.robots

    def has_wall(self, cell: _Cell, neighbour: _Cell) -> bool:
        """The edge of the board is a wall too."""
        on_board = [0 <= row < self.height and 0 <= column < self.width for row, column in (cell, neighbour)]
        return on_board[0] != on_board[1] or frozenset({cell, neighbour}) in self.walls

    def read_moves(self, text: str) -> list[tuple[int, str]]:
        words = _without_punctuation(text)
        colours = [regex for code, regex in _WORDS if re.fullmatch(r"@\d", code)]
        move = re.compile(f" *(?:(?:robot *)?([0-9]|{'|'.join(colours)}) *(?:robot *)?)?({_MOVE})")
        moves, robot, at = [], -1, 0
        while found := move.match(words, at):
            if found[1]:
                robot = int(found[1]) if found[1].isdigit() else colours.index(found[1])
            moves.append((robot, found[2][0]))
            at = found.end()
        is_bare = at == len(words) and not _PATTERNS["markup"].search(text)
        return moves if is_bare and moves and moves[0][0] >= 0 else []

    def draw(self, symbols: str) -> str:
        empty, obstacle, robot, goal = list(symbols)
        texts = {**dict.fromkeys(self.obstacles, obstacle), self.goal: goal}
        for number, cell in enumerate(self.robots):
            texts[cell] = f"{robot}{number}/{goal}" if cell == self.goal else f"{robot}{number}"
        widths = [2] * self.width
        for (_, column), text in texts.items():
            widths[column] = max(widths[column], len(text))
        lines = []
        for row in range(self.height + 1):
            lines.append(self.draw_walls_above(row, widths))
            if row < self.height:
                cells = [texts.get((row, column), empty).rjust(width) + " " for column, width in enumerate(widths)]
                lines.append(self.draw_row(row, cells))
        return "\n".join(" " + line for line in lines)

    def draw_row(self, row: int, cells: Sequence[str]) -> str:
        return "".join(
            ("│" if self.has_wall((row, column - 1), (row, column)) else " ") + cell
            for column, cell in enumerate([*cells, ""])
        )

    def draw_walls_above(self, row: int, widths: Sequence[int]) -> str:
        line = ""
        for column in range(self.width + 1):
            above = self.has_wall((row - 1, column - 1), (row - 1, column))
            below = self.has_wall((row, column - 1), (row, column))
            left = self.has_wall((row - 1, column - 1), (row, column - 1))
            right = self.has_wall((row - 1, column), (row, column))
            line += _JOINTS[above + 2 * below + 4 * left + 8 * right]
            if column < self.width:
                line += ("─" if right else " ") * (widths[column] + 1)
        return line


# Finding the passages of a reply that may hold its answer

_MARK = "mark"  # What stands in <answer>...</answer> or \boxed{...}.
_POSSIBLE_MARK = "possible mark"  # A mark if it holds an answer: what follows "final answer:" or an unclosed tag.
_LABEL = "label"  # What follows "answer:", "answer is", or a JSON field such as "answer".
_POSSIBLE_LABEL = "possible label"  # Counts only if it holds an answer, since "####" may as well start a heading.


def _passages_last_to_first(reply: str) -> list[tuple[str, str]]:
    """The kind and text of each passage after the reasoning, then all that text; none if the reasoning never ends.

    An empty mark is left out.

    A box is followed only as far as the next box, a tag as far as the next tag, and a label as far as the next
    landmark that is no box. So no character is read more than a few times.
    """
    passages = []
    box_limit = label_limit = len(reply)
    closing_tag = None
    reasoning_end = 0
    for landmark in reversed(list(_LANDMARK.finditer(reply))):
        kind = _name_of_rule(landmark, _LANDMARKS)
        after = reply[landmark.end() : box_limit if kind == "box" else label_limit]
        if kind == "reasoning_start":
            return []
        if kind == "reasoning_end":
            reasoning_end = landmark.end()
            break
        if kind == "tag_end":
            closing_tag = landmark.start()
        elif kind == "tag_start" and closing_tag is not None:
            passages.append((_MARK, reply[landmark.end() : closing_tag]))
            closing_tag = None
        elif kind == "tag_start":
            # A stop string takes the closing tag away, and then the answer may fill several lines.
            passages += [(_POSSIBLE_MARK, after), (_POSSIBLE_MARK, _line_or_block(after))]
        elif kind == "final_label":
            passages += [(_POSSIBLE_MARK, _line_or_block(after)), (_LABEL, _line_or_block(after))]
        elif kind in ("label", "possible_label"):
            passages.append((_LABEL if kind == "label" else _POSSIBLE_LABEL, _line_or_block(after)))
        elif kind in ("field", "solution_field"):
            passages.append((_LABEL if kind == "field" else _POSSIBLE_LABEL, _json_value(after)))
        elif kind == "box" and (inside := _enclosed(after, "{}")) is not None:
            passages.append((_MARK, inside))
        if kind == "box":
            box_limit = landmark.start()
        else:
            label_limit = landmark.start()
    passages.append((_POSSIBLE_LABEL, reply[reasoning_end:]))
    return [(kind, text) for kind, text in passages if kind != _MARK or _codes(text)]


def _line_or_block(text: str) -> str:
    """The first line of a text. If that says nothing, what a code fence holds, or else the next paragraph or list."""
    line = text[: _index_of("line_end", text, 0)]
    if not all(code in _BRACKETS for code in _codes(line)):
        return line
    start = _index_of("visible", text, len(line))
    fence = _index_of("fence", text, 0)
    if fence <= start and fence < len(text):
        return text[fence : _index_of("fence", text, fence + len("```"))]
    return text[start : _index_of("block_end", text, start)]


def _json_value(text: str) -> str:
    """The list, string or number that a text starts with."""
    if text.startswith("["):
        return _enclosed(text[1:], "[]") or ""
    value = _PATTERNS["field_value"].match(text)
    return value[0] if value else ""


def _enclosed(text: str, brackets: str) -> str | None:
    """The text up to the bracket that closes one opened just before it."""
    depth = 1
    for at, c in enumerate(text):
        if c in brackets:
            depth += 1 if c == brackets[0] else -1
            if depth == 0:
                return text[:at]
    return None


def _index_of(name: str, text: str, start: int) -> int:
    """Where the next match of a pattern starts, or the text's length if there is none."""
    found = _PATTERNS[name].search(text, start)
    return found.start() if found else len(text)


# Reading a passage, by the codes that the grammar gives to its words:
#   D L R U  a move       m3  a step number, or a count of moves        -  "no solution"
#   d l r u  an arrow     n3  any other number                          w  another word of that sentence
#   ( )      a bracket    @3  a robot                                   !  a word that can't be part of an answer

_BRACKETS = ("(", ")")


def _read_passage(text: str, robots: bool) -> str | None:
    codes = "".join(_without_brackets(_codes(text)))
    if re.fullmatch(r"w*-[-w]*", codes):
        return "-1"
    if re.fullmatch(r"[mn]\d+", codes):
        return str(int(codes[1:]))
    return _moves(codes, robots)


def _without_brackets(codes: list[str]) -> list[str]:
    """Drops the brackets, and with them the moves that they spell again. The text's end closes every open bracket."""
    kept: list[str] = []
    open_brackets = []
    after_last_bracket = 0
    for code in codes + [")"] * codes.count("("):
        if code not in _BRACKETS:
            kept.append(code)
            continue
        if code == "(":
            open_brackets.append((after_last_bracket, len(kept)))
        elif open_brackets and not _drop_second_spelling(kept, *open_brackets.pop()):
            return ["!"]
        after_last_bracket = len(kept)
    return kept


def _drop_second_spelling(kept: list[str], before_start: int, inside_start: int) -> bool:
    """Drops what a bracket holds if it repeats the moves before it. False if it holds other moves than those."""
    before = "".join(kept[before_start:inside_start])
    moves_before = _moves_and_arrows(before)
    # A lone right arrow only leads on to the bracket, as in "(D) -> (R)".
    if moves_before in ("", "r"):
        return True
    inside = "".join(kept[inside_start:])
    if not _moves_and_arrows(inside):
        return True
    again = _moves(inside, robots=True)
    del kept[inside_start:]
    if not re.search("[DLRU]", before):
        # These arrows have just been spelled out, so they are moves even if letters follow.
        kept[before_start:] = map(_arrows_to_letters, kept[before_start:])
    # The bracket may repeat all that came before, leave out the robots, or explain only the last word.
    return again is not None and again in (_moves(before, robots=True), _moves(moves_before, robots=True), kept[-1])


def _moves(codes: str, robots: bool) -> str | None:
    moves = re.sub(r"m\d*", "", codes)
    moves = re.sub("[dlru]+", "", moves) if re.search("[DLRU]", moves) else _arrows_to_letters(moves)
    if re.fullmatch("[DLRU]+", moves):
        return moves
    return _robot_moves(moves.replace("n", "@")) if robots or re.search("@|n0", moves) else None


def _robot_moves(codes: str) -> str | None:
    """A robot makes all the moves that follow its name."""
    named = re.sub(r"@(\d)(?=@\1)", "", codes)
    if not named or re.search(r"^[^@]|[^@\dDLRU]|\d(?![DLRU])", named):
        return None
    return " ".join(turn[0] + move for turn in named.split("@")[1:] for move in turn[1:])


def _moves_and_arrows(codes: str) -> str:
    return re.sub("[^DLRUdlru]+", "", codes)


def _arrows_to_letters(codes: str) -> str:
    return codes.translate(str.maketrans("dlru", "DLRU"))


# The grammar


def _codes(text: str) -> list[str]:
    """The codes of a text's words, without the words that are ignored; only "!" if any word is refused."""
    codes = []
    for word in _WORD.finditer(text):
        code = _name_of_rule(word, _WORDS)
        if code == "!":
            return [code]
        if code == "$":
            codes.append(word[0].upper())
        elif code.endswith("#"):
            codes.append(code[0] + re.sub("[^0-9]+", "", word[0]))
        elif code:
            codes.append(code)
    return codes


def _name_of_rule(match: re.Match[str], rules: Sequence[tuple[str, str]]) -> str:
    """Which rule made a match of `_one_group_each`."""
    return rules[(match.lastindex or 0) - 1][0]


def _one_group_each(rules: Iterable[tuple[str, str]]) -> str:
    return "|".join(f"({regex})" for _, regex in rules)


def _compile(regex: str) -> re.Pattern[str]:
    return re.compile(regex, re.ASCII | re.IGNORECASE)


_GRAMMAR = r"""
#include grammar.txt
"""

_RULES = [line.split(maxsplit=1) for line in _GRAMMAR.splitlines() if line and not line.startswith("#")]
_PATTERNS = {
    name: _compile("|".join(regex for same_name, regex in _RULES if same_name == name))
    for name, _ in _RULES
    if name[0] not in "@="
}
_LANDMARKS = [(name[1:], regex) for name, regex in _RULES if name[0] == "@"]
_LANDMARK = _compile(f"(?={_PATTERNS['landmark_initial'].pattern})(?:{_one_group_each(_LANDMARKS)})")
_WORDS = [(name[1:], regex) for name, regex in _RULES if name[0] == "="]
_WORD = _compile(_one_group_each(_WORDS))
