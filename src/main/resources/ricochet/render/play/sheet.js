/* exported LevelSheet */

/** The screen of all levels, where they are picked and downloaded. */
class LevelSheet {
  /**
   * @param {Collection} collection
   * @param {Progress} progress
   */
  constructor(collection, progress) {
    this.collection = collection;
    this.progress = progress;
    this.cards = collection.levels.map((level, index) => this.#card(level, index));
    byId("levels").append(...this.cards);
    this.#drawWhenInView();
    this.#filter(progress.onlyStarred);
    byId("only-starred").addEventListener("click", () => this.#filter(!progress.onlyStarred));
    for (const format of /** @type {const} */ (["jsonl", "txt"])) {
      byId(format).addEventListener("click", () => download(collection, this.#starred(), format));
    }
  }

  /** @param {number} [index] the level that was just left */
  open(index) {
    this.refresh();
    if (index !== undefined) part(this.cards[index], "a").focus();
  }

  /**
   * The next level that the sheet shows, or -1.
   * @param {number} index
   */
  after(index) {
    return this.collection.levels.findIndex((level, other) => other > index && this.#shows(level));
  }

  /**
   * The previous level that the sheet shows, or -1.
   * @param {number} index
   */
  before(index) {
    return this.collection.levels.findLastIndex((level, other) => other < index && this.#shows(level));
  }

  /**
   * The arrow keys go from card to card, and S stars one.
   * @param {string} key
   * @returns {boolean} whether the key means something here
   */
  press(key) {
    const shown = this.cards.filter((card) => card.offsetParent);
    const at = shown.findIndex((card) => card.contains(document.activeElement));
    if (key in Player.ARROWS && shown.length > 0) {
      const { down, across } = DIRECTIONS[Player.ARROWS[key]];
      const columns = shown.filter((card) => card.offsetTop === shown[0].offsetTop).length;
      part(at < 0 ? shown[0] : (shown[at + across + down * columns] ?? shown[at]), "a").focus();
    } else if (key.toLowerCase() === "s" && at >= 0) part(shown[at], "button").click();
    else return false;
    return true;
  }

  /**
   * @param {Level} level
   * @param {number} index
   */
  #card(level, index) {
    const card = part(document.importNode(/** @type {HTMLTemplateElement} */ (byId("card")).content, true), "li");
    part(card, "a").setAttribute("href", `#${index + 1}`);
    part(card, "b").textContent = `#${index + 1}`;
    part(card, ".moves").textContent = counted(level.moves, "move");
    part(card, "bdi").textContent = level.id;
    part(card, "button").ariaLabel = `Star level ${index + 1}`;
    part(card, "button").addEventListener("click", () => {
      this.progress.toggleStar(level);
      this.refresh();
    });
    return card;
  }

  /** Drawing thousands of boards at once would hold up the page, so each is drawn as its card nears the screen. */
  #drawWhenInView() {
    const { levels, game } = this.collection;
    /** @param {IntersectionObserverEntry[]} entries */
    const draw = (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        const level = levels[this.cards.findIndex((card) => card === target)];
        part(target, ".preview").replaceChildren(new BoardView(level, game).element);
        observer.unobserve(target);
      }
    };
    const observer = new IntersectionObserver(draw, { rootMargin: "50%" });
    this.cards.forEach((card) => observer.observe(card));
  }

  /** @param {boolean} onlyStarred */
  #filter(onlyStarred) {
    this.progress.onlyStarred = onlyStarred;
    byId("only-starred").ariaPressed = String(onlyStarred);
    byId("levels").classList.toggle("only-starred", onlyStarred);
  }

  /** @param {Level} level */
  #shows(level) {
    return !this.progress.onlyStarred || this.progress.of(level).starred;
  }

  #starred() {
    return this.collection.levels.filter((level) => this.progress.of(level).starred);
  }

  /** Shows the progress as it is stored now. */
  refresh() {
    const { levels } = this.collection;
    let solved = 0;
    levels.forEach((level, index) => {
      const { starred = false, best } = this.progress.of(level);
      const card = this.cards[index];
      solved += best === undefined ? 0 : 1;
      card.classList.toggle("starred", starred);
      card.classList.toggle("perfect", best === level.moves);
      part(card, "button").ariaPressed = String(starred);
      part(card, ".result").textContent = best === undefined ? "" : `✓ ${best}`;
    });
    const stars = this.#starred().length;
    byId("solved").textContent = `${solved} of ${levels.length} solved`;
    byId("meter").style.width = `${(100 * solved) / levels.length}%`;
    byId("stars").textContent = String(stars);
    ["jsonl", "txt"].forEach((format) => byId(format).toggleAttribute("disabled", stars === 0));
  }
}
