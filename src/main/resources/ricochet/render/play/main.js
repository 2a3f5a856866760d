// Shows the level whose number is in the address, or else the sheet, and hands it the keys.
(() => {
  /** @type {Collection} */
  const collection = JSON.parse(byId("data").dataset.collection ?? "");
  const progress = new Progress(collection.levels);
  const sheet = new LevelSheet(collection, progress);
  const player = new Player(collection, progress, sheet);
  const screen = () => (byId("player").hidden ? sheet : player);

  const route = () => {
    const index = Number(location.hash.slice(1)) - 1;
    const playing = index in collection.levels;
    byId("player").hidden = !playing;
    byId("sheet").hidden = playing;
    if (playing) player.open(index);
    else sheet.open(player.attempt && player.index);
  };
  // Each screen scrolls to its own place when it opens.
  history.scrollRestoration = "manual";
  addEventListener("hashchange", () => {
    const before = screen();
    route();
    if (screen() !== before) ignoreSecondTap();
  });
  // Another tab may have saved progress, also while this page was put away in the browser's history.
  addEventListener("storage", () => screen().refresh());
  addEventListener("pageshow", (event) => event.persisted && screen().refresh());
  addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && screen().press(event.key)) event.preventDefault();
  });
  route();
})();
