/* exported BoardView */

/** A level as SVG, one unit to a cell. */
class BoardView {
  /**
   * @param {Level} level
   * @param {Collection["game"]} game
   */
  constructor(level, game) {
    const { height, width } = level;
    const grid = [
      ...Array.from({ length: height - 1 }, (_, row) => `M0 ${row + 1}h${width}`),
      ...Array.from({ length: width - 1 }, (_, column) => `M${column + 1} 0v${height}`),
    ];
    const obstacles = level.obstacles.map(([row, column]) => `M${column + 0.16} ${row + 0.16}h.68v.68h-.68z`);
    const walls = level.walls.map(([row, column, side]) => `M${column + 1} ${row + 1}${side === "D" ? "h-1" : "v-1"}`);
    const owner = game === "solo" ? "" : level.any_robot ? "any" : `r${level.target ?? 0}`;
    this.marks = shape("g", {});
    this.robots = level.robots.map((cell, robot) =>
      shape(
        "g",
        { class: `robot r${robot}`, transform: BoardView.at(cell) },
        shape("circle", { r: 0.4 }),
        game === "solo" ? shape("path", { d: "M-.13-.1v.12M.13-.1v.12" }) : shape("text", { y: 0.19 }, String(robot)),
      ),
    );
    this.element = shape(
      "svg",
      { class: "board", viewBox: `-.1 -.1 ${width + 0.2} ${height + 0.2}`, "aria-hidden": "true" },
      shape("rect", { class: "floor", width, height, rx: 0.15 }),
      shape("path", { class: "grid", d: grid.join("") }),
      shape("path", { class: "obstacles", d: obstacles.join("") }),
      shape(
        "g",
        { class: `goal ${owner}`, transform: BoardView.at(level.goal) },
        shape("rect", { x: -0.44, y: -0.44, width: 0.88, height: 0.88, rx: 0.14 }),
        shape("path", { d: "M-.14 .26V-.26L.22-.1-.14 .06" }),
      ),
      shape("path", { class: "walls", d: walls.join("") }),
      shape("rect", { class: "edge", x: -0.04, y: -0.04, width: width + 0.08, height: height + 0.08, rx: 0.15 }),
      this.marks,
      ...this.robots,
    );
  }

  /** @param {Cell} cell */
  static at([row, column]) {
    return `translate(${column + 0.5} ${row + 0.5})`;
  }

  /**
   * @param {string} style
   * @param {Cell} from
   * @param {Cell} to
   */
  static line(style, from, to) {
    return shape("path", { class: style, d: `M${from[1] + 0.5} ${from[0] + 0.5}L${to[1] + 0.5} ${to[0] + 0.5}` });
  }

  /**
   * A small arrow beside a robot, towards a side where it can go.
   * @param {Cell} cell
   * @param {Move} move
   */
  static arrow(cell, { robot, direction }) {
    const transform = `${BoardView.at(cell)} rotate(${90 * "RDLU".indexOf(direction)})`;
    return shape("path", { class: `arrow r${robot}`, transform, d: "M.6-.13l.13.13-.13.13" });
  }

  /**
   * Slides a robot. The marks show when it has arrived.
   * @param {number} robot
   * @param {Cell} from
   * @param {Cell} to
   */
  slide(robot, from, to) {
    this.robots[robot].setAttribute("transform", BoardView.at(to));
    this.animate(robot, [from, to], 70 + 70 * Math.sqrt(distance(from, to)));
  }

  /**
   * Lets a robot knock against what is in its way.
   * @param {Cell} cell
   * @param {Move} move
   */
  bump(cell, { robot, direction }) {
    const { down, across } = DIRECTIONS[direction];
    this.animate(robot, [cell, [cell[0] + down / 8, cell[1] + across / 8], cell], 120);
  }

  /**
   * @param {number} robot
   * @param {Cell[]} cells
   * @param {number} duration in milliseconds
   */
  animate(robot, cells, duration) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.element.getAnimations({ subtree: true }).forEach((animation) => animation.cancel());
    const steps = cells.map(([row, column]) => ({ transform: `translate(${column + 0.5}px, ${row + 0.5}px)` }));
    this.robots[robot].animate(steps, { duration, easing: "cubic-bezier(.4, 0, .8, .7)" });
    this.marks.style.setProperty("--arrival", `${duration}ms`);
  }

  /** The side of a cell on the screen, in pixels. */
  get cellSize() {
    return this.#toScreen().a;
  }

  /**
   * Where a pointer is, in cells from the middle of the first.
   * @param {PointerEvent} event
   * @returns {Cell}
   */
  locate(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.#toScreen().inverse());
    return [y - 0.5, x - 0.5];
  }

  #toScreen() {
    return /** @type {SVGSVGElement} */ (this.element).getScreenCTM() ?? new DOMMatrix();
  }
}
