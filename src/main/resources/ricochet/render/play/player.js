/* exported Player */

/** The screen on which a level is played: it turns keys, clicks and swipes into moves. */
class Player {
  /** @type {Record<string, Direction>} */
  static ARROWS = { ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R", ArrowUp: "U" };

  /** A pointer that travels fewer pixels than this has clicked. */
  static SWIPE = 20;

  /** A tap that does nothing else picks a robot from this many pixels away, however small the robot is drawn. */
  static FINGER = 24;

  /** @type {Attempt | undefined} */
  attempt;
  index = 0;

  /**
   * @param {Collection} collection
   * @param {Progress} progress
   * @param {LevelSheet} sheet
   */
  constructor(collection, progress, sheet) {
    this.collection = collection;
    this.progress = progress;
    this.sheet = sheet;
    /** @type {Record<string, () => void>} */
    const actions = {
      undo: () => this.attempt?.undo(),
      restart: () => this.#restart(),
      hint: () => this.attempt?.hint(),
      star: () => this.#star(),
      previous: () => this.#go(sheet.before(this.index)),
      next: () => this.#go(sheet.after(this.index)),
      onward: () => {
        this.#go(sheet.after(this.index));
        ignoreSecondTap();
      },
      back: () => this.#go(-1),
    };
    Object.entries(actions).forEach(([id, action]) =>
      byId(id).addEventListener("click", (event) => {
        action();
        // After a click the keys go on playing; whoever came by Tab keeps their place.
        if (event.detail > 0) byId("board").focus({ preventScroll: true });
      }),
    );
    byId("board").addEventListener("pointerdown", (event) => this.#point(event));
    // Chromium takes a quick swipe for a fling, and would spend the next tap on stopping it. Two fingers still zoom.
    byId("board").addEventListener("touchmove", (event) => event.touches.length === 1 && event.preventDefault(), {
      passive: false,
    });
  }

  /** @param {number} index */
  open(index) {
    const level = this.collection.levels[index];
    this.index = index;
    byId("number").textContent = `Level ${index + 1}`;
    byId("about").textContent = [`${level.height}×${level.width}`, level.tier].filter(Boolean).join(" · ");
    byId("name").textContent = level.id;
    byId("fewest").textContent = String(level.moves);
    byId("robots").replaceChildren(...level.robots.map((_, robot) => this.#button(robot)));
    this.attempt = undefined;
    this.refresh();
    byId("board").focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** Shows the level's progress as it is stored now. */
  refresh() {
    const level = this.collection.levels[this.index];
    const { starred = false, path = "" } = this.progress.of(level);
    byId("star").ariaPressed = String(starred);
    byId("onward").textContent = this.sheet.after(this.index) < 0 ? "All levels" : "Next level";
    if (this.attempt?.unfinishedPath === path) this.attempt.show();
    else this.attempt = new Attempt(this.collection, level, this.progress);
  }

  /**
   * @param {string} key
   * @returns {boolean} whether the key means something here
   */
  press(key) {
    const button = document.querySelector(`#player [aria-keyshortcuts~="${CSS.escape(key)}" i]`);
    if (key in Player.ARROWS) this.attempt?.move(Player.ARROWS[key]);
    else if (button instanceof HTMLElement) button.click();
    else if (key === "Enter" && this.attempt?.solved && !document.activeElement?.matches("button"))
      this.#go(this.sheet.after(this.index));
    else return false;
    return true;
  }

  /** @param {number} robot */
  #button(robot) {
    const button = document.createElement("button");
    button.className = `r${robot}`;
    button.textContent = button.ariaKeyShortcuts = String(robot);
    button.ariaLabel = `Robot ${robot}`;
    button.addEventListener("click", () => this.attempt?.select(robot));
    return button;
  }

  /**
   * A press on a robot picks it. A swipe moves the picked robot, and so does a click to one side of it.
   * @param {PointerEvent} pressed
   */
  #point(pressed) {
    const attempt = this.attempt;
    if (!attempt || pressed.button !== 0 || !pressed.isPrimary) return;
    const robot = Player.#robotNear(pressed, 0.5, attempt);
    attempt.select(robot);
    byId("board").setPointerCapture(pressed.pointerId);
    byId("board").onpointerup = (released) => {
      byId("board").onpointerup = null;
      const [down, across] = [released.clientY - pressed.clientY, released.clientX - pressed.clientX];
      if (Math.hypot(down, across) >= Player.SWIPE) attempt.move(Player.#towards(down, across));
      else if (robot < 0) Player.#tapBesideRobots(pressed, attempt);
    };
  }

  /**
   * Moves the picked robot towards a tap. If it can't go that way, a finger may have just missed another robot.
   * @param {PointerEvent} pressed
   * @param {Attempt} attempt
   */
  static #tapBesideRobots(pressed, attempt) {
    const [row, column] = attempt.view.locate(pressed);
    const from = attempt.cellOf(attempt.selected);
    const direction = Player.#towards(row - from[0], column - from[1]);
    const reach = pressed.pointerType === "touch" ? Player.FINGER / attempt.view.cellSize : 0;
    const missed = Player.#robotNear(pressed, reach, attempt);
    if (attempt.canMove(direction) || missed < 0 || missed === attempt.selected) attempt.move(direction);
    else attempt.select(missed);
  }

  /**
   * The robot nearest to a pointer, or -1 if none is within reach.
   * @param {PointerEvent} pressed
   * @param {number} reach in cells, from the middle of a robot
   * @param {Attempt} attempt
   */
  static #robotNear(pressed, reach, attempt) {
    const [row, column] = attempt.view.locate(pressed);
    const gaps = attempt.position.cells
      .map((_, robot) => attempt.cellOf(robot))
      .map((cell) => Math.max(Math.abs(cell[0] - row), Math.abs(cell[1] - column)));
    const nearest = Math.min(...gaps);
    return nearest <= reach ? gaps.indexOf(nearest) : -1;
  }

  /**
   * @param {number} down
   * @param {number} across
   * @returns {Direction}
   */
  static #towards(down, across) {
    if (Math.abs(down) > Math.abs(across)) return down > 0 ? "D" : "U";
    return across > 0 ? "R" : "L";
  }

  #restart() {
    const level = this.collection.levels[this.index];
    this.progress.update(level, { path: "" });
    this.attempt = new Attempt(this.collection, level, this.progress);
  }

  #star() {
    this.progress.toggleStar(this.collection.levels[this.index]);
    this.refresh();
  }

  /** @param {number} index a level, or -1 for the sheet */
  #go(index) {
    location.hash = index < 0 ? "" : String(index + 1);
  }
}
