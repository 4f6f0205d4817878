// Draws what `Chart` in Swift describes.
import { color, load } from "./load.js";

/**
 * @typedef {{ at: number, title: string }} Marker
 * @typedef {{ name: string, tint: string, values: (number | null)[] }} Series
 * @typedef {object} Description
 * @property {"bars" | "line" | "area" | "lines" | "points" | "spans"} kind
 * @property {Series[]} series
 * @property {string[]} labels
 * @property {number[]} positions
 * @property {string} unit
 * @property {string[]} links
 * @property {Marker | null} level
 * @property {Marker[]} moments
 * @property {boolean} showsClock
 * @property {boolean} spansGaps
 * @property {Series | null} behind
 * @property {boolean} valuesAreClock
 */

const LINE_WIDTH = 2.5;
/** A line with more points than this gets small ones. */
const FEW_POINTS = 40;
/** Opacities, as the last two digits of a colour. */
const AREA_OPACITY = "33";
const BAND_OPACITY = "26";
const POINT_OPACITY = "80";
const DASHES = [4, 4];
const HOURS_PER_TICK = 3;
/** What Chart.js calls each kind. */
const TYPES = {
  bars: "bar",
  spans: "bar",
  line: "line",
  lines: "line",
  area: "line",
  points: "scatter",
};
/** The axis reaches this many times a target, so that its line is not at the very top. */
const HEADROOM = 1.5;
const LABEL_GAP = 6;
const LABEL_HEIGHT = 14;

/** @type {Map<HTMLCanvasElement, { destroy(): void }>} */
const drawn = new Map();

export async function drawCharts() {
  if (!document.querySelector("canvas[data-chart]")) return;
  await load("chart.js");
  const { Chart } = /** @type {any} */ (window);
  Chart.defaults.color = color("faint");
  Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
  for (const canvas of drawn.keys()) {
    if (!canvas.isConnected) erase(canvas);
  }
  for (const canvas of document.querySelectorAll("canvas")) {
    if (!canvas.dataset.chart || drawn.has(canvas)) continue;
    const description = JSON.parse(canvas.dataset.chart);
    drawn.set(canvas, new Chart(canvas, configuration(description)));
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
function configuration(chart) {
  const markers = {
    id: "markers",
    afterDatasetsDraw: (/** @type {any} */ canvas) => drawMarkers(canvas, chart),
  };
  return {
    type: TYPES[chart.kind],
    data: { labels: hasPositions(chart) ? undefined : chart.labels, datasets: datasets(chart) },
    plugins: [markers],
    options: {
      animation: false,
      maintainAspectRatio: false,
      spanGaps: chart.spansGaps,
      interaction: { mode: chart.kind === "points" ? "nearest" : "index", intersect: false },
      onClick: (/** @type {unknown} */ _, /** @type {{ index: number }[]} */ [hit]) => {
        if (hit && chart.links[hit.index]) location.assign(chart.links[hit.index]);
      },
      scales: { x: horizontalAxis(chart), y: verticalAxis(chart) },
      plugins: { legend: legend(chart), tooltip: tooltip(chart) },
    },
  };
}

/** @param {Description} chart */
function hasPositions(chart) {
  return chart.kind === "area" || chart.kind === "points";
}

/** @param {Description} chart */
function datasets(chart) {
  if (chart.kind === "spans") {
    const [starts, ends] = chart.series;
    const data = starts.values.map((start, at) =>
      start === null ? null : [start, ends.values[at]],
    );
    return [{ ...dataset(chart, starts, 0), data, borderSkipped: false }];
  }
  const own = chart.series.map((series, index) => dataset(chart, series, index));
  if (!chart.behind) return own;
  const { name, tint, values } = chart.behind;
  const ink = color(tint);
  const look = { borderColor: ink, backgroundColor: ink, borderWidth: 1.5, borderDash: DASHES };
  const pointRadius = values.length > FEW_POINTS ? 0 : 1.5;
  // A stack of its own keeps it from being added to the bars.
  const place = { type: "line", stack: "behind", order: -1 };
  return [...own, { label: name, data: values, pointRadius, ...look, ...place }];
}

/**
 * @param {Description} chart
 * @param {Series} series
 * @param {number} index
 */
function dataset(chart, { name, tint, values }, index) {
  const ink = color(tint);
  const plain = { label: name, data: values, backgroundColor: ink, borderColor: ink };
  if (TYPES[chart.kind] === "bar") {
    const isStacked = chart.kind === "bars" && chart.series.length > 1;
    return { ...plain, borderRadius: isStacked ? 2 : 6, maxBarThickness: 42 };
  }
  const placed = values.map((y, at) => ({ x: chart.positions[at], y }));
  if (chart.kind === "points") {
    return { ...plain, data: placed, backgroundColor: ink + POINT_OPACITY, borderWidth: 0 };
  }
  if (chart.kind === "area") {
    return {
      ...plain,
      data: placed,
      fill: "start",
      backgroundColor: ink + AREA_OPACITY,
      pointRadius: 0,
      borderWidth: LINE_WIDTH,
    };
  }
  if (index === 0 || chart.kind === "lines") {
    return { ...plain, pointRadius: values.length > FEW_POINTS ? 1.5 : 3, borderWidth: LINE_WIDTH };
  }
  // The other two series are the edges of a band, and the upper is filled down to the lower.
  const isUpperEdge = index === 2;
  const fill = isUpperEdge ? "-1" : false;
  return { ...plain, borderWidth: 0, pointRadius: 0, backgroundColor: ink + BAND_OPACITY, fill };
}

/** @param {Description} chart */
function horizontalAxis(chart) {
  const axis = {
    stacked: chart.kind === "bars",
    grid: { display: false, drawBorder: false },
    ticks: { maxRotation: 0, autoSkipPadding: 14 },
  };
  if (chart.kind === "points") {
    const ticks = { ...axis.ticks, ...(chart.showsClock && { callback: clockText }) };
    return { ...axis, ticks, title: { display: true, text: chart.labels[0] } };
  }
  if (chart.kind !== "area") return axis;
  return {
    ...axis,
    type: "linear",
    min: chart.positions[0],
    max: chart.positions[chart.positions.length - 1],
    ticks: {
      ...axis.ticks,
      callback: (/** @type {number} */ position) => positionText(chart, position),
      includeBounds: false,
      stepSize: chart.showsClock ? HOURS_PER_TICK : undefined,
    },
  };
}

/** @param {Description} chart */
function verticalAxis(chart) {
  return {
    position: "right",
    stacked: chart.kind === "bars",
    beginAtZero: chart.kind === "bars" || (chart.kind === "area" && chart.showsClock),
    // A night reads downwards.
    reverse: chart.kind === "spans",
    title: { display: chart.kind === "points", text: chart.series.length && chart.series[0].name },
    suggestedMax: chart.level ? chart.level.at * HEADROOM : undefined,
    grid: { color: color("line"), drawBorder: false, drawTicks: false },
    ticks: {
      maxTicksLimit: 5,
      padding: 8,
      ...(chart.valuesAreClock && { callback: clockText }),
      ...(chart.kind === "spans" && { stepSize: 2, maxTicksLimit: 13 }),
    },
  };
}

/** @param {Description} chart */
function legend(chart) {
  const hasSeveral = ["bars", "lines"].includes(chart.kind) && chart.series.length > 1;
  /** @param {{ datasetIndex: number }} item */
  function isNoEdgeOfBand({ datasetIndex }) {
    return chart.kind !== "line" || datasetIndex === 0 || datasetIndex >= chart.series.length;
  }
  return {
    display: hasSeveral || chart.behind !== null,
    position: "bottom",
    labels: { usePointStyle: true, boxHeight: 7, filter: isNoEdgeOfBand },
  };
}

/** @param {Description} chart */
function tooltip(chart) {
  /** @param {any[]} items */
  function title([item]) {
    if (!item) return "";
    return hasPositions(chart) ? positionText(chart, item.parsed.x) : item.label;
  }
  /** @param {any} item */
  function label(item) {
    if (chart.kind === "spans") return item.raw.map(clockText).join(" – ");
    if (chart.valuesAreClock) return `${item.dataset.label}: ${clockText(item.parsed.y)}`;
    const value = Number(item.parsed.y).toLocaleString(undefined, { maximumFractionDigits: 1 });
    return `${item.dataset.label}: ${value} ${chart.unit}`;
  }
  const filter = (/** @type {{ raw: unknown }} */ item) => item.raw !== null;
  return { displayColors: false, filter, callbacks: { title, label } };
}

/**
 * "2.5 km", or "14:30" on a chart that shows the clock.
 * @param {Description} chart
 * @param {number} position
 */
function positionText(chart, position) {
  if (chart.showsClock) return clockText(position);
  return `${Number(position.toFixed(1))} ${chart.labels[0]}`;
}

/** @param {number} hours After a midnight. */
function clockText(hours) {
  const time = new Date(0);
  time.setUTCMinutes(Math.round(hours * 60));
  return time.toLocaleTimeString("en-GB", { hour: "2-digit", minute: "2-digit", timeZone: "UTC" });
}

/**
 * @param {{ ctx: CanvasRenderingContext2D, chartArea: DOMRect, scales: any }} canvas
 * @param {Description} chart
 */
function drawMarkers({ ctx, chartArea, scales }, { level, moments }) {
  const { left, right, top, bottom } = chartArea;
  ctx.save();
  ctx.setLineDash(DASHES);
  if (level) {
    const y = scales.y.getPixelForValue(level.at);
    ctx.strokeStyle = ctx.fillStyle = color("faint");
    ctx.stroke(new Path2D(`M${left},${y}H${right}`));
    ctx.textAlign = "right";
    ctx.fillText(level.title, right, y - LABEL_GAP);
  }
  for (const moment of moments) {
    const x = scales.x.getPixelForValue(moment.at);
    // The last title goes on the other side of its line, so that two close ones stay apart.
    const isLast = moment === moments[moments.length - 1];
    ctx.strokeStyle = ctx.fillStyle = color(isLast ? "sleep" : "faint");
    ctx.stroke(new Path2D(`M${x},${top}V${bottom}`));
    ctx.textAlign = isLast ? "left" : "right";
    ctx.fillText(moment.title, isLast ? x + LABEL_GAP : x - LABEL_GAP, top + LABEL_HEIGHT);
  }
  ctx.restore();
}
