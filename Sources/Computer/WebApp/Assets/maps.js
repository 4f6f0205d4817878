// Draws routes with Leaflet, on a plain background unless the person has named a tile server.
import { color, load } from "./load.js";

/**
 * @typedef {{ points: number[][] }} Line An unbroken part of one route.
 * @typedef {[id: string, times: number, moves: number[]]} CompactLine
 * @typedef {{ name: string, corners: number[][] }} Place
 * @typedef {{ places: Place[], towns: { name: string, at: number[] }[] }} Landmarks
 */

const MAP_OPTIONS = {
  preferCanvas: true,
  attributionControl: false,
  zoomControl: false,
  scrollWheelZoom: false,
  zoomSnap: 0.25,
};
const FIT_OPTIONS = { padding: [18, 18], maxZoom: 18 };
const DEEPEST_TILE_ZOOM = 19;
/** From further out than this a route is a speck, so places are marked and towns are not. */
const CLOSE_ZOOM = 9;
/** With no more than these, nothing would stand out from faint lines, so none is faint. */
const FEW_LINES = 60;
const FEW_TIMES = 3;
const STRONG_LINE = { weight: 4, opacity: 1 };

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
  const routes = await response.json();

  const map = leaflet().map(element, MAP_OPTIONS);
  if (element.dataset.tiles) addTiles(map, element.dataset.tiles);
  const { zoomIn, zoomOut, unit } = element.dataset;
  leaflet().control.zoom({ zoomInTitle: zoomIn, zoomOutTitle: zoomOut }).addTo(map);
  leaflet().control.scale({ metric: unit !== "mi", imperial: unit === "mi" }).addTo(map);
  if (element.dataset.kind === "one") {
    addOneRoute(map, routes);
  } else {
    addLandmarks(map, JSON.parse(element.dataset.landmarks || ""), element);
    addAllRoutes(map, routes);
  }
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
  const parts = lines.map((line) => line.points);
  const shape = leaflet().polyline(parts, { ...STRONG_LINE, color: color("walk") });
  map.fitBounds(shape.getBounds(), FIT_OPTIONS);
  shape.addTo(map);
  dot(parts[0][0], "text").addTo(map);
}

/**
 * Each route once, stronger the more often it was walked, and leading to its latest workout. The
 * latest of all has a colour of its own, and lies on top.
 * @param {any} map
 * @param {{ stepsPerDegree: number, lines: CompactLine[] }} routes
 */
function addAllRoutes(map, { stepsPerDegree, lines }) {
  const ink = color("walk");
  const mostTimes = Math.max(2, ...lines.map(([, times]) => times));
  const leastHabit = lines.length <= FEW_LINES && mostTimes <= FEW_TIMES ? 0.5 : 0;
  const latest = lines.length > 0 ? lines[0][0] : null;
  for (const [id, times, moves] of [...lines].reverse()) {
    const habit = Math.max(leastHabit, ((times - 1) / (mostTimes - 1)) ** 2);
    const usualStyle = { color: ink, weight: 1.2 + 2.3 * habit, opacity: 0.35 + 0.55 * habit };
    const style = id === latest ? { ...STRONG_LINE, color: color("steps") } : usualStyle;
    const shape = leaflet().polyline(pointsReachedBy(moves, stepsPerDegree), style);
    shape.on("mouseover", () => shape.setStyle(STRONG_LINE));
    shape.on("mouseout", () => shape.setStyle(style));
    shape.on("click", () => location.assign(`/workouts/${id}`));
    shape.addTo(map);
  }
}

/**
 * @param {number[]} moves Steps north and east, by turns.
 * @param {number} stepsPerDegree
 */
function pointsReachedBy(moves, stepsPerDegree) {
  const points = [];
  let north = 0;
  let east = 0;
  for (let index = 0; index < moves.length; index += 2) {
    north += moves[index];
    east += moves[index + 1];
    points.push([north / stepsPerDegree, east / stepsPerDegree]);
  }
  return points;
}

/**
 * Opens on the first place, and lets the card's buttons lead to the others.
 * @param {any} map
 * @param {Landmarks} landmarks
 * @param {HTMLElement} element
 */
function addLandmarks(map, { places, towns }, element) {
  const placeMarks = leaflet().layerGroup(places.map((place) => placeMark(map, place)));
  const townNames = leaflet().layerGroup(towns.map((town) => label(town.name, town.at)));
  map.on("zoomend", () => {
    const isClose = map.getZoom() >= CLOSE_ZOOM;
    map.removeLayer(isClose ? placeMarks : townNames);
    map.addLayer(isClose ? townNames : placeMarks);
  });
  map.fitBounds(places[0].corners, FIT_OPTIONS);

  const card = /** @type {Element} */ (element.closest(".card"));
  for (const button of card.querySelectorAll("[data-place]")) {
    const place = places[Number(button.getAttribute("data-place"))];
    const corners = place ? place.corners : places.flatMap((each) => each.corners);
    const padding = place ? FIT_OPTIONS.padding : [60, 40];
    button.addEventListener("click", () => map.fitBounds(corners, { ...FIT_OPTIONS, padding }));
  }
}

/**
 * @param {any} map
 * @param {Place} place
 */
function placeMark(map, { name, corners }) {
  const center = leaflet().latLngBounds(corners).getCenter();
  const mark = leaflet().featureGroup([dot(center, "walk"), label(name, center)]);
  return mark.on("click", () => map.fitBounds(corners, FIT_OPTIONS));
}

/**
 * @param {unknown} position
 * @param {string} tint
 */
function dot(position, tint) {
  const style = { radius: 6, color: color("card"), fillColor: color(tint), fillOpacity: 1 };
  return leaflet().circleMarker(position, style);
}

/**
 * @param {string} name
 * @param {unknown} position
 */
function label(name, position) {
  // Leaflet would read a string as HTML.
  const html = Object.assign(document.createElement("span"), { textContent: name });
  const icon = leaflet().divIcon({ html, className: "landmark", iconSize: [0, 0] });
  return leaflet().marker(position, { icon, keyboard: false });
}
