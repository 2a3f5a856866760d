/* exported Puzzle, DIRECTIONS */

/**
 * @typedef {[row: number, column: number]} Cell
 * @typedef {"D" | "L" | "R" | "U"} Direction
 * @typedef {{robot: number, direction: Direction}} Move
 */

/**
 * A level as the page is given it. Each wall is the D or R side of a cell.
 * @typedef {object} Level
 * @property {string} key names the level's progress in the browser's storage
 * @property {string | null} id
 * @property {number} height
 * @property {number} width
 * @property {Cell[]} robots
 * @property {Cell} goal
 * @property {[row: number, column: number, side: Direction][]} walls
 * @property {Cell[]} obstacles
 * @property {boolean} any_robot
 * @property {number} moves
 * @property {string} path
 * @property {string | null} tier
 */

/** @typedef {{game: "solo" | "robots", rule: "stop" | "pass", levels: Level[]}} Collection */

const DIRECTIONS = {
  D: { down: 1, across: 0, word: "down" },
  L: { down: 0, across: -1, word: "left" },
  R: { down: 0, across: 1, word: "right" },
  U: { down: -1, across: 0, word: "up" },
};

/** The rules, on one level. A position is the robots' cells, numbered in reading order. */
class Puzzle {
  /** More than the cells of the largest level, so a search with one robot always ends in an answer. */
  static MAX_POSITIONS = 5000;

  /**
   * @param {Level} level
   * @param {Collection["rule"]} rule
   */
  constructor(level, rule) {
    this.level = level;
    this.rule = rule;
    this.start = level.robots.map((cell) => this.number(cell));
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

  /** @param {number[]} position */
  isSolved(position) {
    return this.level.any_robot ? position.includes(this.goal) : position[0] === this.goal;
  }

  /**
   * The position after a slide, or null if the robot can't move that way.
   * @param {number[]} position
   * @param {Move} move
   */
  play(position, { robot, direction }) {
    const { down, across } = DIRECTIONS[direction];
    let at = position[robot];
    while (!this.walls.has(at + direction) && !(this.rule === "pass" && at === this.goal)) {
      const [row, column] = [this.cell(at)[0] + down, this.cell(at)[1] + across];
      const next = this.number([row, column]);
      const inside = row >= 0 && row < this.level.height && column >= 0 && column < this.level.width;
      if (!inside || this.obstacles.has(next) || position.includes(next)) break;
      at = next;
    }
    return at === position[robot] ? null : position.map((cell, other) => (other === robot ? at : cell));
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
   * @param {number[]} from a position that is not solved
   * @returns {{move: Move, length: number} | "unreachable" | "unknown"}
   */
  search(from) {
    const moves = from.flatMap((_, robot) => this.movesOf(robot));
    /** @type {Map<string, {position: number[], first?: Move, length: number}>} */
    const seen = new Map([[from.join(), { position: from, length: 0 }]]);
    for (const { position, first, length } of seen.values()) {
      if (seen.size > Puzzle.MAX_POSITIONS) return "unknown";
      for (const move of moves) {
        const next = this.play(position, move);
        if (next && this.isSolved(next)) return { move: first ?? move, length: length + 1 };
        if (next && !seen.has(next.join())) {
          seen.set(next.join(), { position: next, first: first ?? move, length: length + 1 });
        }
      }
    }
    return "unreachable";
  }

  /**
   * The next move of the stored solution and the moves that are left, if that solution passes through a position.
   * @param {number[]} position
   */
  follow(position) {
    let at = this.start;
    for (const [played, move] of Puzzle.parse(this.level.path).entries()) {
      if (at.join() === position.join()) return { move, length: this.level.moves - played };
      at = this.play(at, move) ?? at;
    }
    return null;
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
