// Draws what `Chart` in Swift describes.
import { color, load } from "./load.js";

/**
 * @typedef {{ at: number, title: string }} Mark
 * @typedef {{ kind: "bars" | "line" | "area", labels: string[], positions: number[], unit: string, links: string[],
 *   series: { name: string, tint: string, values: (number | null)[] }[], level: Mark | null, moments: Mark[],
 *   showsClock: boolean }} Description
 */

/** @type {Map<HTMLCanvasElement, { destroy(): void }>} */
const drawn = new Map();

export async function drawCharts() {
  if (!document.querySelector("canvas[data-chart]")) return;
  await load("chart.js");
  const { Chart } = /** @type {any} */ (window);
  Chart.defaults.color = color("faint");
  Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
  for (const canvas of drawn.keys()) if (!canvas.isConnected) erase(canvas);
  for (const canvas of document.querySelectorAll("canvas")) {
    if (canvas.dataset.chart && !drawn.has(canvas)) drawn.set(canvas, new Chart(canvas, configuration(JSON.parse(canvas.dataset.chart || ""))));
  }
}

/** @param {HTMLCanvasElement} canvas */
function erase(canvas) {
  const chart = drawn.get(canvas);
  if (chart) chart.destroy();
  drawn.delete(canvas);
}

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
  for (const canvas of drawn.keys()) erase(canvas);
  drawCharts();
});

/** @param {Description} chart */
function datasets({ kind, series, positions }) {
  return series.map(({ name, tint, values }, index) => {
    const base = { label: name, data: values, backgroundColor: color(tint), borderColor: color(tint) };
    if (kind === "bars") return { ...base, borderRadius: series.length > 1 ? 2 : 6, maxBarThickness: 42 };
    if (kind === "area") {
      const data = values.map((y, at) => ({ x: positions[at], y }));
      return { ...base, data, fill: "start", backgroundColor: `${color(tint)}33`, pointRadius: 0, borderWidth: 2.5 };
    }
    if (index === 0) return { ...base, pointRadius: values.length > 40 ? 1.5 : 3, borderWidth: 2.5 };
    return { ...base, borderWidth: 0, pointRadius: 0, backgroundColor: `${color(tint)}26`, fill: index === 2 && "-1" };
  });
}

/** @param {Description} chart */
function configuration(chart) {
  const isArea = chart.kind === "area";
  /** @param {number} position */
  const place = (position) => {
    if (!chart.showsClock) return `${Number(position.toFixed(1))} ${chart.labels[0]}`;
    return new Date(Math.round(position * 60) * 60000).toISOString().slice(11, 16);
  };
  const numeric = { type: "linear", min: chart.positions[0], max: chart.positions[chart.positions.length - 1] };
  const ticks = isArea ? { callback: place, includeBounds: false, stepSize: chart.showsClock ? 3 : undefined } : {};
  return {
    type: chart.kind === "bars" ? "bar" : "line",
    data: { labels: isArea ? undefined : chart.labels, datasets: datasets(chart) },
    plugins: [{ id: "marks", afterDatasetsDraw: (/** @type {any} */ canvas) => drawMarks(canvas, chart) }],
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "index", intersect: false },
      onClick: (/** @type {unknown} */ _, /** @type {{ index: number }[]} */ [hit]) => {
        if (hit && chart.links[hit.index]) location.assign(chart.links[hit.index]);
      },
      scales: {
        x: { ...(isArea ? numeric : {}), stacked: chart.kind === "bars", grid: { display: false, drawBorder: false }, ticks: { maxRotation: 0, autoSkipPadding: 14, ...ticks } },
        y: {
          position: "right", stacked: chart.kind === "bars", beginAtZero: chart.kind === "bars" || chart.showsClock,
          suggestedMax: chart.level ? chart.level.at * 1.5 : undefined, grid: { color: color("line"), drawBorder: false, drawTicks: false }, ticks: { maxTicksLimit: 5, padding: 8 },
        },
      },
      plugins: {
        legend: { display: chart.kind === "bars" && chart.series.length > 1, position: "bottom", labels: { usePointStyle: true, boxHeight: 7 } },
        tooltip: {
          displayColors: false,
          callbacks: {
            title: (/** @type {any[]} */ [item]) => (isArea ? place(item.parsed.x) : item.label),
            label: (/** @type {any} */ item) => `${item.dataset.label}: ${Number(item.parsed.y).toLocaleString(undefined, { maximumFractionDigits: 1 })} ${chart.unit}`,
          },
        },
      },
    },
  };
}

/**
 * @param {{ ctx: CanvasRenderingContext2D, chartArea: DOMRect, scales: any }} canvas
 * @param {Description} chart
 */
function drawMarks({ ctx, chartArea, scales }, { level, moments }) {
  /** @type {(title: string, tint: string, from: number[], to: number[], label: number[]) => void} */
  const mark = (title, tint, from, to, label) => {
    ctx.save();
    ctx.strokeStyle = ctx.fillStyle = color(tint);
    ctx.setLineDash([4, 4]);
    ctx.stroke(new Path2D(`M${from}L${to}`));
    ctx.textAlign = "right";
    ctx.fillText(title, label[0], label[1]);
    ctx.restore();
  };
  if (level) {
    const y = scales.y.getPixelForValue(level.at);
    mark(level.title, "faint", [chartArea.left, y], [chartArea.right, y], [chartArea.right, y - 6]);
  }
  for (const moment of moments) {
    const x = scales.x.getPixelForValue(moment.at);
    const isLast = moment === moments[moments.length - 1];
    mark(moment.title, isLast ? "sleep" : "faint", [x, chartArea.top], [x, chartArea.bottom], [x + (isLast ? 6 + ctx.measureText(moment.title).width : -6), chartArea.top + 14]);
  }
}
