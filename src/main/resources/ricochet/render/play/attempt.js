/* exported Attempt */

/** One level as it is played: the moves so far, and what the player is shown and told. */
class Attempt {
  /** @type {{move: Move, before: number[]}[]} */
  history = [];
  selected = 0;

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
    Puzzle.parse(progress.of(level).path ?? "").forEach((move) => this.#advance(move));
    const robots = this.position.map((cell) => this.puzzle.cell(cell));
    this.view = new BoardView({ ...level, robots }, collection.game);
    byId("board").style.setProperty("--columns", String(level.width));
    byId("board").replaceChildren(this.view.element);
    this.#changed();
  }

  get solved() {
    return this.puzzle.isSolved(this.position);
  }

  /** @param {number} robot */
  cellOf(robot, position = this.position) {
    return this.puzzle.cell(position[robot]);
  }

  /** @param {number} robot */
  select(robot) {
    if (robot < 0 || robot >= this.position.length) return;
    this.selected = robot;
    this.#show();
  }

  /** @param {Direction} direction */
  move(direction) {
    if (this.solved) return;
    const move = { robot: this.selected, direction };
    const from = this.cellOf(move.robot);
    if (!this.#advance(move)) return this.view.bump(from, move);
    this.view.slide(move.robot, from, this.cellOf(move.robot));
    this.#changed();
  }

  undo() {
    const last = this.history.pop();
    if (!last) return;
    this.selected = last.move.robot;
    this.view.slide(this.selected, this.cellOf(this.selected), this.cellOf(this.selected, last.before));
    this.position = last.before;
    this.#changed();
  }

  hint() {
    if (this.solved) return;
    const way = this.solo ? this.puzzle.search(this.position) : this.puzzle.follow(this.position);
    if (way === null || typeof way === "string") {
      const aim = this.solo ? "where the goal can be reached" : "the stored solution";
      return this.#tell("hint", `Undo ${counted(this.#movesAstray(), "move")} to get back to ${aim}.`);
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

  /** How many moves to undo before there is a hint to give. */
  #movesAstray() {
    const onTrack = this.history.findLastIndex(({ before }) =>
      this.solo ? this.puzzle.search(before) !== "unreachable" : this.puzzle.follow(before),
    );
    return this.history.length - onTrack;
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

  #changed() {
    const played = this.history.length;
    const path = this.history.map(({ move }) => move.robot + move.direction).join(" ");
    const best = Math.min(played, this.progress.of(this.level).best ?? played);
    this.progress.update(this.level, this.solved ? { best, path: "" } : { path });
    this.#show();
  }

  #show() {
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
      this.#tell("stuck", "The goal can no longer be reached. Undo or restart.");
    } else {
      const who = this.level.any_robot ? "any robot" : this.solo ? "the robot" : "robot 0";
      this.#tell(
        "playing",
        this.puzzle.rule === "pass" ? "Slide the robot into the flag." : `Bring ${who} to rest on the flag.`,
      );
    }
  }

  /** Draws the tracks so far, and where the selected robot can go. */
  #mark() {
    const tracks = this.history.map(({ move: { robot }, before }, played) => {
      const style = `track r${robot} ${played === this.history.length - 1 ? "latest" : ""}`;
      return BoardView.line(style, this.cellOf(robot, before), this.cellOf(robot, this.history[played + 1]?.before));
    });
    const open = this.puzzle
      .movesOf(this.selected)
      .filter((move) => !this.solved && this.puzzle.play(this.position, move));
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
