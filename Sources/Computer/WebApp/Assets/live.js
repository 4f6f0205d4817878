// This tab's line to the server: changes, sheets and toasts come in as events, and answers go
// back as posts.
import { refresh } from "./page.js";

const UNAUTHORIZED = 401;
const TOAST_MILLISECONDS = 8000;

/** The name that the server knows this tab by. */
export const tab = crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @type {EventSource | null} */
let source = null;
/** @type {() => void} */
let markReady = () => {};
/** Settles once the server knows this tab, and can therefore answer it with a sheet. */
let ready = Promise.resolve();
let toastTimer = 0;

export function whenReady() {
  return ready;
}

/**
 * @param {string} address
 * @param {HTMLFormElement | null} form
 * @param {HTMLElement | null} button
 */
export async function post(address, form, button) {
  const body = new URLSearchParams();
  if (form) new FormData(form).forEach((value, name) => body.append(name, String(value)));
  if (button instanceof HTMLButtonElement && button.name) body.append(button.name, button.value);
  await ready;
  const headers = { "Genki-Tab": tab };
  const response = await fetch(address, { method: "POST", body, headers, keepalive: true });
  if (response.status === UNAUTHORIZED) location.reload();
  return response;
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {(form: HTMLFormElement | null, button: HTMLElement | null) => void} answer
 *   Gets no form for Escape.
 */
export function showSheet(dialog, answer) {
  dialog.addEventListener("submit", (event) => {
    answer(dialog.querySelector("form"), /** @type {SubmitEvent} */ (event).submitter);
  });
  dialog.addEventListener("cancel", () => answer(null, null));
  dialog.showModal();
}

function removeSheet() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
}

/** @type {Record<string, (data: any) => void>} */
const handlers = {
  change() {
    markReady();
    document.body.dataset.live = "connected";
    refresh();
  },
  sheet({ number, html }) {
    removeSheet();
    document.body.insertAdjacentHTML("beforeend", html);
    const dialog = /** @type {HTMLDialogElement} */ (document.body.lastElementChild);
    showSheet(dialog, (form, button) => post(`/sheets/${number}`, form, button));
  },
  dismiss: removeSheet,
  toast({ html }) {
    const toast = /** @type {HTMLElement} */ (document.getElementById("toast"));
    toast.innerHTML = html;
    clearTimeout(toastTimer);
    toastTimer = window.setTimeout(() => toast.replaceChildren(), TOAST_MILLISECONDS);
  },
  go: ({ address }) => location.assign(address),
  reload: () => location.reload(),
  progress: (detail) => document.dispatchEvent(new CustomEvent("import-progress", { detail })),
  imported: () => document.dispatchEvent(new CustomEvent("import-done")),
};

function open() {
  if (source) return;
  const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));
  ready = new Promise((resolve) => {
    markReady = resolve;
  });
  source = new EventSource(`/events?tab=${tab}`);
  source.onopen = () => {
    offline.hidden = true;
    // The server keeps its news until a page asks. A failure shows as the stream's own.
    post("/hello", null, null).catch(() => {});
  };
  source.onerror = () => {
    // The server has dropped this tab's queue. It shows an unseen sheet again on reconnecting.
    removeSheet();
    offline.hidden = false;
    if (source && source.readyState === EventSource.CLOSED) location.reload();
  };
  for (const [name, handle] of Object.entries(handlers)) {
    source.addEventListener(name, (event) => handle(JSON.parse(event.data)));
  }
}

function close() {
  if (source) source.close();
  source = null;
  removeSheet();
}

export function connect() {
  open();
  window.addEventListener("pagehide", close);
  window.addEventListener("pageshow", open);
  // A browser allows six connections to a server, so a hidden tab gives its up, unless it is
  // waiting for an import.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) open();
    else if (!document.body.classList.contains("importing")) close();
  });
}
