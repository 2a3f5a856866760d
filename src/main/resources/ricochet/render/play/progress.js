/* exported Progress */

/**
 * @typedef {object} Standing
 * @property {boolean} [starred]
 * @property {number} [best] the fewest moves in which the player has solved the level
 * @property {string} [path] the moves of an attempt that is under way
 */

/** What the player has done, kept in the browser's storage. Where that is refused, it lasts until the page is left. */
class Progress {
  /** @type {Map<string, Standing>} */
  #unsaved = new Map();

  /**
   * @param {Level} level
   * @returns {Standing}
   */
  of(level) {
    try {
      return this.#unsaved.get(level.key) ?? JSON.parse(localStorage.getItem(level.key) ?? "{}");
    } catch {
      return {};
    }
  }

  /**
   * @param {Level} level
   * @param {Standing} change
   */
  update(level, change) {
    const standing = { ...this.of(level), ...change };
    try {
      localStorage.setItem(level.key, JSON.stringify(standing));
      this.#unsaved.delete(level.key);
    } catch {
      this.#unsaved.set(level.key, standing);
      byId("unsaved").hidden = false;
    }
  }

  /** @param {Level} level */
  toggleStar(level) {
    this.update(level, { starred: !this.of(level).starred });
  }
}
