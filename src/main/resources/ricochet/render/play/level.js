/* exported DIRECTIONS, distance */

/**
 * @typedef {[row: number, column: number]} Cell
 * @typedef {"D" | "L" | "R" | "U"} Direction
 * @typedef {{robot: number, direction: Direction}} Move
 */

/**
 * A level as the page is given it. Each wall is the D or R side of a cell.
 * @typedef {object} Level
 * @property {string} key names the level's progress in the browser's storage
 * @property {string} former_key the name under which pages of release 1.1.0 stored its progress
 * @property {string | null} id
 * @property {number} height
 * @property {number} width
 * @property {Cell[]} robots
 * @property {Cell} goal
 * @property {[row: number, column: number, side: Direction][]} walls
 * @property {Cell[]} obstacles
 * @property {boolean} any_robot
 * @property {number} [target] the robot that must reach the goal; 0 if absent
 * @property {boolean} [must_turn] whether that robot must move along a row and along a column, and none may slide back
 * @property {number} moves
 * @property {string} path
 * @property {string | null} tier
 */

/** @typedef {{game: "solo" | "robots", rule: "stop" | "pass", symbols: string, levels: Level[]}} Collection */

const [ALONG_ROW, ALONG_COLUMN] = [1, 2];

const DIRECTIONS = /** @type {const} */ ({
  D: { down: 1, across: 0, axis: ALONG_COLUMN, word: "down", opposite: "U" },
  L: { down: 0, across: -1, axis: ALONG_ROW, word: "left", opposite: "R" },
  R: { down: 0, across: 1, axis: ALONG_ROW, word: "right", opposite: "L" },
  U: { down: -1, across: 0, axis: ALONG_COLUMN, word: "up", opposite: "D" },
});

/**
 * How many rows and columns lie between two cells.
 * @param {Cell} from
 * @param {Cell} to
 */
function distance(from, to) {
  return Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]);
}
