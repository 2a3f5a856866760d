// Draws the histogram from the table under it, which is there for readers without scripts.
(() => {
  const place = document.getElementById("histogram");
  if (!place) return;
  const rows = [.../** @type {HTMLTableElement} */ (document.getElementById("bins")).tBodies[0].rows];
  const labels = rows.map((row) => row.cells[0].textContent);
  const size = () => ({ width: place.clientWidth, height: 280 });
  const whole = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10].flatMap((n) => [n, 2 * n, 5 * n]);
  const compact = new Intl.NumberFormat("en", { notation: "compact" });
  const chart = new uPlot(
    {
      ...size(),
      cursor: { y: false, points: { show: false }, drag: { x: false } },
      scales: {
        x: { time: false, range: [-0.6, rows.length - 0.4] },
        y: { range: (_, least, most) => [0, most * 1.05] },
      },
      axes: [
        {
          label: "Moves",
          size: 30,
          incrs: whole,
          space: 14 + 8 * labels[labels.length - 1].length,
          grid: { show: false },
          values: (_, ticks) => ticks.map((i) => labels[Math.abs(i)]),
        },
        { label: "Boards", incrs: whole, values: (_, ticks) => ticks.map(compact.format) },
      ],
      series: [
        { label: "Moves", value: (_, i) => labels[i] ?? "point at a bar" },
        {
          label: "Boards",
          value: (_, boards) => boards?.toLocaleString("en") ?? "–",
          fill: "#2563eb",
          width: 0,
          points: { show: false },
          paths: uPlot.paths.bars?.({ size: [0.85, 90] }),
        },
      ],
    },
    [rows.map((_, i) => i), rows.map((row) => Number(row.dataset.boards))],
    place,
  );
  addEventListener("resize", () => chart.setSize(size()));
})();
