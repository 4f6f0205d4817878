// Draws routes with Leaflet, on a plain background unless the person has named a tile server.
import { color, load } from "./load.js";

/** @typedef {{ id: string, points: number[][] }} Line A part of the workout with that id. */

const MAP_OPTIONS = {
  preferCanvas: true,
  attributionControl: false,
  scrollWheelZoom: false,
  zoomSnap: 0.25,
};
const FIT_OPTIONS = { padding: [18, 18], maxZoom: 18 };
const DEEPEST_TILE_ZOOM = 19;

/** @type {WeakSet<Element>} */
const drawn = new WeakSet();

export function drawMaps() {
  for (const element of document.querySelectorAll("[data-routes]")) {
    if (!drawn.has(element)) draw(/** @type {HTMLElement} */ (element));
    drawn.add(element);
  }
}

/** Leaflet, once it is loaded. */
function leaflet() {
  return /** @type {any} */ (window).L;
}

/** @param {HTMLElement} element */
async function draw(element) {
  const fetching = fetch(element.dataset.routes || "");
  await Promise.all([load("leaflet.js"), load("leaflet.css")]);
  const response = await fetching;
  /** @type {Line[]} */
  const lines = await response.json();

  const map = leaflet().map(element, MAP_OPTIONS);
  if (element.dataset.tiles) addTiles(map, element.dataset.tiles);
  leaflet().control.scale({ imperial: false }).addTo(map);
  const workoutCount = new Set(lines.map((line) => line.id)).size;
  if (workoutCount === 0) map.setView([0, 0], 1);
  else if (workoutCount === 1) addOneRoute(map, lines);
  else addManyRoutes(map, lines);
}

/**
 * Tile servers ask to be told which site is calling, and OpenStreetMap's to be credited.
 * @param {any} map
 * @param {string} address
 */
function addTiles(map, address) {
  const layer = leaflet().tileLayer(address, { maxZoom: DEEPEST_TILE_ZOOM });
  layer.on("tileloadstart", (/** @type {any} */ { tile }) => {
    tile.referrerPolicy = "origin";
  });
  layer.addTo(map);
  if (address.includes("openstreetmap")) {
    leaflet().control.attribution({ prefix: "© OpenStreetMap contributors" }).addTo(map);
  }
}

/**
 * A strong line, with a dot at its start.
 * @param {any} map
 * @param {Line[]} lines
 */
function addOneRoute(map, lines) {
  addLines(map, lines, { weight: 4, opacity: 1 });
  const dot = { radius: 6, color: color("card"), fillColor: color("text"), fillOpacity: 1 };
  leaflet().circleMarker(lines[0].points[0], dot).addTo(map);
}

/**
 * Faint lines that add up where they overlap, each leading to its workout.
 * @param {any} map
 * @param {Line[]} lines
 */
function addManyRoutes(map, lines) {
  const shapes = addLines(map, lines, { weight: 2, opacity: 0.4 });
  for (const [index, shape] of shapes.entries()) {
    shape.on("click", () => location.assign(`/workouts/${lines[index].id}`));
  }
}

/**
 * @param {any} map
 * @param {Line[]} lines
 * @param {{ weight: number, opacity: number }} stroke
 */
function addLines(map, lines, stroke) {
  const style = { ...stroke, color: color("walk") };
  const shapes = lines.map((line) => leaflet().polyline(line.points, style));
  map.fitBounds(leaflet().featureGroup(shapes).getBounds(), FIT_OPTIONS);
  for (const shape of shapes) shape.addTo(map);
  return shapes;
}
