// Keeps the page current by fetching it again and replacing only the cards that changed.
import { drawCharts } from "./charts.js";
import { drawMaps } from "./maps.js";

/** The elements that the person can open, type in or focus. */
const CONTROLS = "details, input:not([type=hidden], [type=file]), textarea, select, button";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** Each card as the server sent it, before charts and the person changed it. */
const sentHTML = new WeakMap([...main.children].map((card) => [card, card.outerHTML]));
let isFetching = false;
let isStale = false;

export function enhance() {
  drawCharts();
  drawMaps();
  applySearch();
}

/** Calls that come during a fetch lead to one more fetch between them. */
export async function refresh() {
  isStale = true;
  if (isFetching) return;
  isFetching = true;
  try {
    while (isStale) {
      isStale = false;
      const response = await fetch(location.pathname + location.search);
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      const freshMain = page.querySelector("main");
      if (response.ok && freshMain) update([...freshMain.children]);
    }
  } catch (error) {
    // The event stream tells the person when the server is away.
  } finally {
    isFetching = false;
  }
}

/** @param {Element[]} cards */
function update(cards) {
  const oldCards = [...main.children];
  for (const [index, card] of cards.entries()) {
    const oldCard = oldCards[index];
    if (oldCard && sentHTML.get(oldCard) === card.outerHTML) continue;
    sentHTML.set(card, card.outerHTML);
    if (oldCard) replace(oldCard, card);
    else main.append(card);
  }
  for (const card of oldCards.slice(cards.length)) card.remove();
  enhance();
}

/**
 * Keeps what the person has opened, typed, picked and focused.
 * @param {Element} oldCard
 * @param {Element} card
 */
function replace(oldCard, card) {
  const oldControls = [...oldCard.querySelectorAll(CONTROLS)];
  const focused = document.activeElement;
  oldCard.replaceWith(card);
  for (const control of card.querySelectorAll(CONTROLS)) {
    const index = oldControls.findIndex((each) => identity(each) === identity(control));
    if (index < 0) continue;
    const [oldControl] = oldControls.splice(index, 1);
    carryState(oldControl, control);
    if (oldControl === focused && control instanceof HTMLElement) {
      control.focus({ preventScroll: true });
    }
  }
}

/**
 * What tells a control from the others of its card.
 * @param {Element} control
 */
function identity(control) {
  const parts = [control.tagName, control.id];
  parts.push(control.getAttribute("name") || "", control.getAttribute("aria-label") || "");
  if (control.matches("button, [type=radio]")) parts.push(control.getAttribute("value") || "");
  return parts.join(" ");
}

/**
 * @param {Element} from
 * @param {Element} to
 */
function carryState(from, to) {
  if (from instanceof HTMLDetailsElement && to instanceof HTMLDetailsElement) {
    to.open = from.open;
  }
  if (isField(from) && isField(to)) {
    const wasTyped = from.value !== from.defaultValue;
    if (wasTyped) to.value = from.value;
  }
  if (from instanceof HTMLInputElement && to instanceof HTMLInputElement) {
    if (from.checked !== from.defaultChecked) to.checked = from.checked;
  }
  if (from instanceof HTMLSelectElement && to instanceof HTMLSelectElement) {
    const isStillOffered = [...to.options].some((option) => option.value === from.value);
    if (wasPicked(from) && isStillOffered) to.value = from.value;
  }
}

/** @param {HTMLSelectElement} list */
function wasPicked(list) {
  const sentIndex = [...list.options].findIndex((option) => option.defaultSelected);
  return list.selectedIndex !== Math.max(sentIndex, 0);
}

/**
 * @param {Element} control
 * @returns {control is HTMLInputElement | HTMLTextAreaElement}
 */
function isField(control) {
  return control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement;
}

/** Hides the rows that do not match the search field, where the page has one. */
function applySearch() {
  const search = document.getElementById("search");
  if (!(search instanceof HTMLInputElement)) return;
  const wanted = search.value.trim().toLowerCase();
  const rows = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".searched li")]);
  for (const row of rows) {
    const title = /** @type {HTMLElement} */ (row.querySelector("span"));
    const figure = /** @type {HTMLElement} */ (row.querySelector("b"));
    row.hidden = !`${title.textContent} ${figure.dataset.words}`.toLowerCase().includes(wanted);
  }
  for (const card of /** @type {HTMLElement[]} */ ([...main.querySelectorAll(".card")])) {
    if (card.matches(".unsearched")) card.hidden = wanted !== "";
    if (card.querySelector(".searched")) card.hidden = !card.querySelector("li:not([hidden])");
  }
  const noMatch = /** @type {HTMLElement} */ (document.getElementById("no-match"));
  noMatch.hidden = rows.some((row) => !row.hidden);
}

document.addEventListener("input", applySearch);
