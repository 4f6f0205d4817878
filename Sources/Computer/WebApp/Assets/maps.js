// Draws routes with Leaflet, on a plain background unless the person has named a tile server.
import { color, load } from "./load.js";

/** @type {WeakSet<Element>} */
const drawn = new WeakSet();

export function drawMaps() {
  for (const element of document.querySelectorAll("[data-routes]")) {
    if (!drawn.has(element)) draw(/** @type {HTMLElement} */ (element));
    drawn.add(element);
  }
}

/** @param {HTMLElement} element */
async function draw(element) {
  const [response] = await Promise.all([fetch(element.dataset.routes || ""), load("leaflet.js"), load("leaflet.css")]);
  /** @type {{ id: string, points: number[][] }[]} */
  const routes = await response.json();
  const { L } = /** @type {any} */ (window);
  const map = L.map(element, { preferCanvas: true, attributionControl: false, scrollWheelZoom: false, zoomSnap: 0.25 });
  const { tiles } = element.dataset;
  if (tiles) {
    // Tile servers ask to be told which site is calling, and OpenStreetMap's to be credited.
    L.tileLayer(tiles, { maxZoom: 19 }).on("tileloadstart", (/** @type {any} */ { tile }) => (tile.referrerPolicy = "origin")).addTo(map);
    if (tiles.includes("openstreetmap")) L.control.attribution({ prefix: "© OpenStreetMap contributors" }).addTo(map);
  }
  L.control.scale({ imperial: false }).addTo(map);
  const isOverview = new Set(routes.map((route) => route.id)).size > 1;
  const style = { color: color("walk"), weight: isOverview ? 2 : 4, opacity: isOverview ? 0.4 : 1 };
  const lines = routes.map(({ id, points }) => L.polyline(points, style).on("click", () => isOverview && location.assign(`/workouts/${id}`)));
  if (lines.length === 0) {
    map.setView([0, 0], 1);
    return;
  }
  map.fitBounds(L.featureGroup(lines).getBounds(), { padding: [18, 18], maxZoom: 18 });
  for (const line of lines) line.addTo(map);
  if (!isOverview) L.circleMarker(routes[0].points[0], { radius: 6, color: color("card"), fillColor: color("text"), fillOpacity: 1 }).addTo(map);
}
