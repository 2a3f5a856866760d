/* exported Progress */

/**
 * @typedef {object} Standing
 * @property {boolean} [starred]
 * @property {number} [best] the fewest moves in which the player has solved the level
 * @property {string} [path] the moves of an attempt that is under way
 * @property {boolean} [adopted] under a level's former key: this standing has been added to that of its present key
 */

/** What the player has done, kept in the browser's storage. Where that is refused, it lasts until the page is left. */
class Progress {
  /** @type {Map<string, Standing>} */
  #unsaved = new Map();
  #onlyStarred = false;

  /** @param {Level[]} levels */
  constructor(levels) {
    levels.forEach((level) => this.#adopt(level));
  }

  /** Whether only the starred levels are shown. This lasts as long as the tab, and holds for this page alone. */
  get onlyStarred() {
    try {
      return sessionStorage.getItem(location.pathname) === "true";
    } catch {
      return this.#onlyStarred;
    }
  }

  set onlyStarred(only) {
    this.#onlyStarred = only;
    try {
      sessionStorage.setItem(location.pathname, String(only));
    } catch {
      // The choice then lasts until the page is left.
    }
  }

  /** @param {Level} level */
  of(level) {
    return this.#read(level.key);
  }

  /**
   * @param {Level} level
   * @param {Standing} change
   */
  update(level, change) {
    this.#write(level.key, { ...this.of(level), ...change });
  }

  /** @param {Level} level */
  toggleStar(level) {
    this.update(level, { starred: !this.of(level).starred });
  }

  /**
   * Takes over, once, what a page of release 1.1.0 stored. That page still finds its own entry afterwards.
   * @param {Level} level
   */
  #adopt(level) {
    const former = this.#read(level.former_key);
    if (former.adopted || Object.keys(former).length === 0) return;
    const present = this.of(level);
    this.update(level, {
      starred: present.starred || former.starred,
      best: (former.best ?? Infinity) < (present.best ?? Infinity) ? former.best : present.best,
      path: present.path || former.path,
    });
    if (!this.#unsaved.has(level.key)) this.#write(level.former_key, { ...former, adopted: true });
  }

  /**
   * @param {string} key
   * @returns {Standing}
   */
  #read(key) {
    try {
      return this.#unsaved.get(key) ?? JSON.parse(localStorage.getItem(key) ?? "{}");
    } catch {
      return {};
    }
  }

  /**
   * @param {string} key
   * @param {Standing} standing
   */
  #write(key, standing) {
    try {
      localStorage.setItem(key, JSON.stringify(standing));
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, standing);
      byId("unsaved").hidden = false;
    }
  }
}
