/* exported Attempt */

/** One level as it is played: the moves so far, and what the player is shown and told. */
class Attempt {
  /** @type {{move: Move, before: Position}[]} */
  history = [];

  /**
   * @param {Collection} collection
   * @param {Level} level
   * @param {Progress} progress
   */
  constructor(collection, level, progress) {
    this.level = level;
    this.progress = progress;
    this.solo = collection.game === "solo";
    this.puzzle = new Puzzle(level, collection.rule);
    this.position = this.puzzle.start;
    this.selected = this.puzzle.target;
    Puzzle.parse(progress.of(level).path ?? "").forEach((move) => this.#advance(move));
    const robots = this.position.cells.map((cell) => this.puzzle.cell(cell));
    this.view = new BoardView({ ...level, robots }, collection.game);
    byId("board").style.setProperty("--columns", String(level.width));
    byId("board").replaceChildren(this.view.element);
    // A level of no moves is solved by opening it. Any other is not saved yet, since another tab may be playing it.
    if (this.solved) this.#save();
    this.show();
  }

  /** The moves to go on from when the level is opened again. */
  get unfinishedPath() {
    return this.solved ? "" : this.history.map(({ move }) => move.robot + move.direction).join(" ");
  }

  get solved() {
    return this.puzzle.isSolved(this.position);
  }

  /** @param {number} robot */
  cellOf(robot, position = this.position) {
    return this.puzzle.cell(position.cells[robot]);
  }

  /** @param {number} robot */
  select(robot) {
    if (robot < 0 || robot >= this.position.cells.length) return;
    this.selected = robot;
    this.show();
  }

  /**
   * Whether the selected robot can go that way.
   * @param {Direction} direction
   */
  canMove(direction) {
    return !this.solved && this.puzzle.play(this.position, { robot: this.selected, direction }) !== null;
  }

  /** @param {Direction} direction */
  move(direction) {
    if (this.solved) return;
    const move = { robot: this.selected, direction };
    const from = this.cellOf(move.robot);
    if (Puzzle.isBarred(this.position, move)) {
      this.show(`Robot ${move.robot} may not slide straight back until another robot has moved.`);
    }
    if (!this.#advance(move)) return this.view.bump(from, move);
    this.view.slide(move.robot, from, this.cellOf(move.robot));
    this.#save();
    this.show();
  }

  undo() {
    const last = this.history.pop();
    if (!last) return;
    this.selected = last.move.robot;
    this.view.slide(this.selected, this.cellOf(this.selected), this.cellOf(this.selected, last.before));
    this.position = last.before;
    this.#save();
    this.show();
  }

  hint() {
    if (this.solved) return;
    const way = this.puzzle.way(this.position);
    if (!way) {
      const astray = this.history.length - this.history.findLastIndex(({ before }) => this.puzzle.way(before));
      const aim = this.solo ? "the goal can be reached" : "there is a hint to give";
      return this.#tell("hint", `Undo ${counted(astray, "move")} to get back to where ${aim}.`);
    }
    const { robot, direction } = way.move;
    this.select(robot);
    const to = this.cellOf(robot, this.puzzle.play(this.position, way.move) ?? this.position);
    this.view.marks.append(
      BoardView.line(`suggestion r${robot}`, this.cellOf(robot), to),
      shape("circle", { class: `suggestion r${robot}`, r: 0.28, transform: BoardView.at(to) }),
    );
    const who = this.solo ? "Go" : `Move robot ${robot}`;
    this.#tell("hint", `${who} ${DIRECTIONS[direction].word}. The goal is ${counted(way.length, "move")} away.`);
  }

  /** @param {Move} move */
  #advance(move) {
    const after = this.puzzle.play(this.position, move);
    if (after) {
      this.history.push({ move, before: this.position });
      this.position = after;
      this.selected = move.robot;
    }
    return after !== null;
  }

  #save() {
    const best = Math.min(this.history.length, this.progress.of(this.level).best ?? Infinity);
    this.progress.update(this.level, { path: this.unfinishedPath, ...(this.solved && { best }) });
  }

  /** @param {string} [refusal] why a move was not made */
  show(refusal) {
    const played = this.history.length;
    byId("played").textContent = String(played);
    byId("best").textContent = String(this.progress.of(this.level).best ?? "–");
    this.view.robots.forEach((robot, number) =>
      robot.classList.toggle("selected", !this.solo && number === this.selected),
    );
    [...byId("robots").children].forEach((button, number) => (button.ariaPressed = String(number === this.selected)));
    this.#mark();
    if (this.solved) {
      const verdict = played === this.level.moves ? "That is the fewest!" : `It can be done in ${this.level.moves}.`;
      this.#tell("solved", `Solved in ${counted(played, "move")}. ${verdict}`);
    } else if (this.puzzle.search(this.position) === "unreachable") {
      this.#tell("stuck", `${this.#nearMiss() ?? ""} The goal can no longer be reached. Undo or restart.`.trim());
    } else {
      this.#tell("playing", refusal ?? this.#nearMiss() ?? this.#task());
    }
  }

  #task() {
    if (this.puzzle.rule === "pass") return "Slide the robot into the flag.";
    const who = this.level.any_robot ? "any robot" : this.solo ? "the robot" : `robot ${this.puzzle.target}`;
    const turn = " It must turn: move along a row and along a column. No robot may slide straight back.";
    return `Bring ${who} to rest on the flag.${this.level.must_turn ? turn : ""}`;
  }

  /** Why the last move did not solve the level, if it looked as though it would. */
  #nearMiss() {
    const last = this.history.at(-1);
    if (!last || !this.puzzle.mayFinish(last.move.robot)) return null;
    const { robot } = last.move;
    const who = this.solo ? "The robot" : `Robot ${robot}`;
    if (this.position.cells[robot] === this.puzzle.goal) {
      const owed = this.position.axes[robot] === ALONG_ROW ? "column" : "row";
      return `${who} is on the flag, but has not turned yet: it must also move along a ${owed}.`;
    }
    const crossed = this.puzzle.crossesGoal(this.cellOf(robot, last.before), this.cellOf(robot));
    return crossed ? `${who} slid across the flag without stopping.` : null;
  }

  /** Draws the tracks so far, and where the selected robot can go. */
  #mark() {
    const tracks = this.history.map(({ move: { robot }, before }, played) => {
      const style = `track r${robot} ${played === this.history.length - 1 ? "latest" : ""}`;
      return BoardView.line(style, this.cellOf(robot, before), this.cellOf(robot, this.history[played + 1]?.before));
    });
    const open = this.puzzle.movesOf(this.selected).filter(({ direction }) => this.canMove(direction));
    this.view.marks.replaceChildren(...tracks, ...open.map((move) => BoardView.arrow(this.cellOf(move.robot), move)));
  }

  /**
   * @param {"playing" | "hint" | "stuck" | "solved"} state
   * @param {string} message
   */
  #tell(state, message) {
    byId("player").dataset.state = state;
    byId("message").textContent = message;
  }
}
