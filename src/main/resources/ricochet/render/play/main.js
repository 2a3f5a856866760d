// Shows the level whose number is in the address, or else the sheet, and hands it the keys.
(() => {
  /** @type {Collection} */
  const collection = JSON.parse(byId("data").dataset.collection ?? "");
  const progress = new Progress();
  const sheet = new LevelSheet(collection, progress);
  const player = new Player(collection, progress);

  const route = () => {
    const index = Number(location.hash.slice(1)) - 1;
    const playing = index in collection.levels;
    byId("player").hidden = !playing;
    byId("sheet").hidden = playing;
    if (playing) player.open(index);
    else sheet.open(player.attempt && player.index);
  };
  addEventListener("hashchange", route);
  addEventListener("keydown", (event) => {
    const screen = byId("player").hidden ? sheet : player;
    if (!event.ctrlKey && !event.metaKey && !event.altKey && screen.press(event.key)) event.preventDefault();
  });
  route();
})();
