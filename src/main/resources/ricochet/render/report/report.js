// Draws each chart from a table of the page, which is there for readers without scripts.
(() => {
  const whole = Array.from({ length: 19 }, (_, power) => 10 ** power).flatMap((n) => [n, 2 * n, 5 * n]);
  const counts = { incrs: whole, format: new Intl.NumberFormat("en", { notation: "compact" }).format };
  const percent = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 3 });
  const rates = { incrs: undefined, format: percent.format };

  /**
   * Draws a bar for each row of a table, in red if its cell is marked.
   * @param {string} placeId
   * @param {string} tableId
   * @param {number} column
   * @param {{incrs: number[] | undefined, format: (value: number) => string}} scale
   */
  function draw(placeId, tableId, column, scale) {
    const place = document.getElementById(placeId);
    if (!place) return;
    const [head, ...rows] = /** @type {HTMLTableElement} */ (document.getElementById(tableId)).rows;
    const [across, up] = [head.cells[0].textContent, head.cells[column].textContent];
    const labels = rows.map((row) => row.cells[0].textContent);
    const cells = rows.map((row) => row.cells[column]);
    const values = cells.map((cell) => Number(cell.dataset.value) || 0);
    const ticks = labels.map((label) => label.replace(/^.*=/, "").slice(-16));
    const bars = { width: 0, points: { show: false }, paths: uPlot.paths.bars?.({ size: [0.85, 90] }) };
    const size = () => ({ width: place.clientWidth, height: 260 });
    const chart = new uPlot(
      {
        ...size(),
        padding: [12, 3 * ticks[ticks.length - 1].length, 0, 0],
        cursor: { y: false, points: { show: false }, drag: { x: false } },
        scales: {
          x: { time: false, range: [-0.6, rows.length - 0.4] },
          y: { range: (_, least, most) => [0, most * 1.05 || 0.01] },
        },
        axes: [
          {
            label: across,
            size: 30,
            incrs: whole,
            space: 14 + 7 * Math.max(...ticks.map((tick) => tick.length)),
            grid: { show: false },
            values: (_, places) => places.map((i) => ticks[Math.abs(i)]),
          },
          { label: up, incrs: scale.incrs, values: (_, places) => places.map(scale.format) },
        ],
        series: [
          { label: across, value: (_, i) => labels[i] ?? "point at a bar" },
          { ...bars, label: up, fill: "#2563eb", value: (_, value, series, i) => cells[i ?? -1]?.textContent ?? "–" },
          { ...bars, class: "marks", fill: "#b91c1c", points: { show: rows.length > 60, size: 7, fill: "#b91c1c" } },
        ],
      },
      [rows.map((_, i) => i), values, values.map((value, i) => (cells[i].classList.contains("marked") ? value : null))],
      place,
    );
    addEventListener("resize", () => chart.setSize(size()));
  }

  draw("invalid-rate", "folders", 1, rates);
  draw("unreachable-rate", "folders", 2, rates);
  draw("histogram", "bins", 1, counts);
})();
