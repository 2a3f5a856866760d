/* exported Puzzle */

/**
 * @typedef {object} Position
 * @property {number[]} cells where each robot is; cells are numbered in reading order
 * @property {number[]} axes the axes along which each robot has moved, as bits; 0 where that does not matter
 * @property {Move} [barred] under must_turn, the slide straight back after the last move
 */

/** The rules, on one level. */
class Puzzle {
  /**
   * A search gives up after so many positions. That is more than the largest level has cells, so with one robot it
   * never does. With four robots it looks about five moves ahead.
   */
  static MAX_POSITIONS = 5000;

  /**
   * @param {Level} level
   * @param {Collection["rule"]} rule
   */
  constructor(level, rule) {
    this.level = level;
    this.rule = rule;
    this.target = level.target ?? 0;
    /** @type {Position} */
    this.start = { cells: level.robots.map((cell) => this.number(cell)), axes: level.robots.map(() => 0) };
    this.goal = this.number(level.goal);
    this.obstacles = new Set(level.obstacles.map((cell) => this.number(cell)));
    this.walls = new Set(
      level.walls.flatMap(([row, column, side]) => {
        const cell = this.number([row, column]);
        return [cell + side, side === "D" ? `${cell + level.width}U` : `${cell + 1}L`];
      }),
    );
  }

  /** @param {Cell} cell */
  number([row, column]) {
    return row * this.level.width + column;
  }

  /**
   * @param {number} number
   * @returns {Cell}
   */
  cell(number) {
    return [Math.floor(number / this.level.width), number % this.level.width];
  }

  /**
   * Whether the level can be solved by bringing this robot to the goal.
   * @param {number} robot
   */
  mayFinish(robot) {
    return this.level.any_robot || robot === this.target;
  }

  /** @param {Position} position */
  isSolved({ cells, axes }) {
    const robot = cells.indexOf(this.goal);
    return robot >= 0 && this.mayFinish(robot) && (!this.level.must_turn || axes[robot] === ALONG_ROW + ALONG_COLUMN);
  }

  /**
   * The position after a slide, or null if the robot can't or may not move that way.
   * @param {Position} position
   * @param {Move} move
   * @returns {Position | null}
   */
  play(position, move) {
    if (Puzzle.isBarred(position, move)) return null;
    const [{ cells, axes }, { robot, direction }] = [position, move];
    const { down, across, axis, opposite } = DIRECTIONS[direction];
    let at = cells[robot];
    while (!this.walls.has(at + direction) && !(this.rule === "pass" && at === this.goal)) {
      const [row, column] = [this.cell(at)[0] + down, this.cell(at)[1] + across];
      const next = this.number([row, column]);
      const inside = row >= 0 && row < this.level.height && column >= 0 && column < this.level.width;
      if (!inside || this.obstacles.has(next) || cells.includes(next)) break;
      at = next;
    }
    if (at === cells[robot]) return null;
    if (!this.level.must_turn) return { cells: cells.with(robot, at), axes };
    return {
      cells: cells.with(robot, at),
      axes: this.mayFinish(robot) ? axes.with(robot, axes[robot] | axis) : axes,
      barred: { robot, direction: opposite },
    };
  }

  /**
   * @param {Position} position
   * @param {Move} move
   */
  static isBarred({ barred }, { robot, direction }) {
    return barred?.robot === robot && barred.direction === direction;
  }

  /**
   * Whether the goal lies between the two ends of a slide.
   * @param {Cell} from
   * @param {Cell} to
   */
  crossesGoal(from, to) {
    const { goal } = this.level;
    const [before, after] = [distance(from, goal), distance(goal, to)];
    return before > 0 && after > 0 && before + after === distance(from, to);
  }

  /**
   * @param {number} robot
   * @returns {Move[]}
   */
  movesOf(robot) {
    return /** @type {Direction[]} */ (Object.keys(DIRECTIONS)).map((direction) => ({ robot, direction }));
  }

  /**
   * The first move of a shortest way to the goal, and its length.
   * @param {Position} from a position that is not solved
   * @returns {{move: Move, length: number} | "unreachable" | "unknown"}
   */
  search(from) {
    const moves = from.cells.flatMap((_, robot) => this.movesOf(robot));
    /** @type {Map<string, {position: Position, first?: Move, length: number}>} */
    const seen = new Map([[Puzzle.#key(from), { position: from, length: 0 }]]);
    for (const { position, first, length } of seen.values()) {
      if (seen.size > Puzzle.MAX_POSITIONS) return "unknown";
      for (const move of moves) {
        const next = this.play(position, move);
        if (next && this.isSolved(next)) return { move: first ?? move, length: length + 1 };
        if (next && !seen.has(Puzzle.#key(next))) {
          seen.set(Puzzle.#key(next), { position: next, first: first ?? move, length: length + 1 });
        }
      }
    }
    return "unreachable";
  }

  /**
   * A shortest way as {@link search} gives it, or else the rest of the stored solution; null if neither is known.
   * @param {Position} position
   */
  way(position) {
    const found = this.search(position);
    return typeof found === "string" ? this.#follow(position) : found;
  }

  /**
   * The next move of the stored solution and the moves that are left, if that solution passes through a position.
   * @param {Position} position
   */
  #follow(position) {
    let at = this.start;
    for (const [played, move] of Puzzle.parse(this.level.path).entries()) {
      const isSame = Puzzle.#key({ ...at, barred: position.barred }) === Puzzle.#key(position);
      if (isSame && !Puzzle.isBarred(position, move)) return { move, length: this.level.moves - played };
      at = this.play(at, move) ?? at;
    }
    return null;
  }

  /** @param {Position} position */
  static #key({ cells, axes, barred }) {
    return `${cells} ${axes} ${barred?.robot}${barred?.direction}`;
  }

  /**
   * Reads a path such as DLUR or 1L 0D.
   * @param {string} path
   * @returns {Move[]}
   */
  static parse(path) {
    return [...path.matchAll(/(\d?)([DLRU])/g)].map(([, robot, direction]) => ({
      robot: Number(robot),
      direction: /** @type {Direction} */ (direction),
    }));
  }
}
