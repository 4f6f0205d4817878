// Sends dropped or chosen files, one after another, and shows how far each is.
import { tab, whenReady } from "./live.js";

const ACCEPTED = 202;

/**
 * @param {"sending" | "reading" | null} phase
 * @param {number} fraction
 */
function show(phase, fraction) {
  document.body.classList.toggle("importing", phase !== null);
  const panel = document.querySelector(".working");
  if (!(panel instanceof HTMLElement)) return;
  const [bar, status] = /** @type {[HTMLProgressElement, HTMLElement]} */ ([...panel.children]);
  const card = /** @type {HTMLElement} */ (panel.parentElement);
  if (phase && panel.hidden) card.scrollIntoView({ block: "center" });
  panel.hidden = phase === null;
  bar.value = fraction;
  status.textContent = phase ? `${panel.dataset[phase]} ${Math.round(fraction * 100)}%` : "";
}

/**
 * Settles when the import is over, or the file was refused.
 * @param {File} file
 */
function send(file) {
  return new Promise((resolve) => {
    // Only XMLHttpRequest tells how much has been sent.
    const request = new XMLHttpRequest();
    request.open("POST", `/import?name=${encodeURIComponent(file.name)}`);
    request.setRequestHeader("Genki-Tab", tab);
    request.upload.onprogress = ({ loaded, total }) => show("sending", loaded / total);
    request.onloadend = () => {
      if (request.status !== ACCEPTED) resolve(null);
    };
    document.addEventListener("import-done", resolve, { once: true });
    request.send(file);
  });
}

/** @param {FileList | null} files */
async function sendAll(files) {
  const list = files ? [...files] : [];
  await whenReady();
  for (const file of list) {
    show("sending", 0);
    await send(file);
  }
  show(null, 0);
}

export function acceptFiles() {
  document.addEventListener("import-progress", (event) => {
    show("reading", /** @type {CustomEvent} */ (event).detail.fraction);
  });
  document.addEventListener("import-done", () => show(null, 0));
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.type !== "file") return;
    sendAll(target.files);
    target.value = "";
  });
  for (const name of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(name, (event) => {
      const { dataTransfer } = /** @type {DragEvent} */ (event);
      event.preventDefault();
      document.body.classList.toggle("dragging", name === "dragover");
      if (name === "drop" && dataTransfer) sendAll(dataTransfer.files);
    });
  }
}
