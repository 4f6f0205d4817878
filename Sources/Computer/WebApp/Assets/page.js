// Keeps the page current by fetching it again and replacing only the cards that changed.
import { drawCharts } from "./charts.js";
import { drawMaps } from "./maps.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** Each card as the server sent it, before charts and the person changed it. */
const sent = new WeakMap([...main.children].map((card) => [card, card.outerHTML]));
let isFetching = false;
let isStale = false;

export function enhance() {
  drawCharts();
  drawMaps();
  filter();
}

export async function refresh() {
  isStale = true;
  if (isFetching) return;
  isFetching = true;
  try {
    while (isStale) {
      isStale = false;
      const response = await fetch(location.pathname + location.search);
      const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
      if (response.ok && fresh) update([...fresh.children]);
    }
  } catch (error) {
    // The event stream tells the person when the server is away.
  } finally {
    isFetching = false;
  }
}

/** @param {Element[]} cards */
function update(cards) {
  const old = [...main.children];
  cards.forEach((card, index) => {
    const [before, html] = [old[index], card.outerHTML];
    if (before && sent.get(before) === html) return;
    sent.set(card, html);
    if (before) replace(before, card);
    else main.append(card);
  });
  for (const card of old.slice(cards.length)) card.remove();
  enhance();
}

/**
 * Keeps what the person has opened, typed and focused.
 * @param {Element} before
 * @param {Element} card
 */
function replace(before, card) {
  const selector = "details, input:not([type=hidden], [type=file]), select, button";
  /** @param {Element} part */
  const name = (part) => `${part.tagName} ${part.id} ${part.getAttribute("name")} ${part.getAttribute("aria-label")} ${part.tagName === "BUTTON" ? part.getAttribute("value") : ""}`;
  const [parts, focused] = [[...before.querySelectorAll(selector)], document.activeElement];
  before.replaceWith(card);
  for (const part of card.querySelectorAll(selector)) {
    const index = parts.findIndex((each) => name(each) === name(part));
    if (index < 0) continue;
    const [twin] = parts.splice(index, 1);
    if (part instanceof HTMLDetailsElement && twin instanceof HTMLDetailsElement) part.open = twin.open;
    if (part instanceof HTMLInputElement && twin instanceof HTMLInputElement && twin.value !== twin.defaultValue) part.value = twin.value;
    if (twin === focused && part instanceof HTMLElement) part.focus({ preventScroll: true });
  }
}

function filter() {
  const search = document.getElementById("search");
  if (!(search instanceof HTMLInputElement)) return;
  const wanted = search.value.trim().toLowerCase();
  const rows = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".searched li")]);
  for (const row of rows) {
    const [title, words] = [row.querySelector("span"), row.querySelector("b")];
    row.hidden = !`${title && title.textContent} ${words && words.dataset.words}`.toLowerCase().includes(wanted);
  }
  /** @type {HTMLElement} */ (document.getElementById("no-match")).hidden = rows.some((row) => !row.hidden);
}

document.addEventListener("input", filter);
