/* exported download */

/**
 * Saves levels in a form that solve reads. Text can't hold walls, so it is for the game of one robot.
 * @param {Collection} collection
 * @param {Level[]} levels
 * @param {"jsonl" | "txt"} format
 */
function download(collection, levels, format) {
  const records = levels.map((level) =>
    format === "txt" ? drawn(level, collection) : JSON.stringify(record(level, collection)) + "\n",
  );
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(records, { type: "application/octet-stream" }));
  link.download = `starred.${format}`;
  link.click();
}

/**
 * @param {Level} level
 * @param {Collection} collection
 */
function record(level, { game, rule, symbols }) {
  const { id, height, width, robots, goal, walls, obstacles, any_robot, target, must_turn, moves, path, tier } = level;
  return game === "solo"
    ? { id, board: rowsOf(level, symbols), moves, path, tier, goal_rule: rule }
    : { id, height, width, robots, goal, walls, obstacles, any_robot, target, must_turn, moves, path };
}

/**
 * @param {Level} level
 * @param {Collection} collection
 */
function drawn(level, { symbols }) {
  const name = level.id ? [`; ${level.id.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ")}`] : [];
  return [...name, ...rowsOf(level, symbols)].join("\n") + "\n\n";
}

/**
 * @param {Level} level
 * @param {string} symbols
 */
function rowsOf(level, symbols) {
  const [empty, obstacle, robot, goal] = symbols;
  const cells = Array.from({ length: level.height }, () => Array(level.width).fill(empty));
  level.obstacles.forEach(([row, column]) => (cells[row][column] = obstacle));
  level.robots.forEach(([row, column]) => (cells[row][column] = robot));
  cells[level.goal[0]][level.goal[1]] = goal;
  return cells.map((row) => row.join(""));
}
