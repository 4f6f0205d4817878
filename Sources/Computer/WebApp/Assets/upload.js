// Sends dropped or chosen files, one after another, and shows how far each is.
import { tab, whenReady } from "./live.js";

/**
 * @param {"sending" | "reading" | null} phase
 * @param {number} fraction
 */
function show(phase, fraction) {
  document.body.classList.toggle("importing", phase !== null);
  const panel = document.querySelector(".working");
  if (!(panel instanceof HTMLElement)) return;
  const [bar, status] = /** @type {[HTMLProgressElement, HTMLElement]} */ ([...panel.children]);
  if (phase && panel.hidden) panel.parentElement && panel.parentElement.scrollIntoView({ block: "center" });
  panel.hidden = phase === null;
  bar.value = fraction;
  status.textContent = phase ? `${panel.dataset[phase]} ${Math.round(fraction * 100)}%` : "";
}

/** @param {File} file */
function send(file) {
  return new Promise((resolve) => {
    // Only XMLHttpRequest tells how much has been sent.
    const request = new XMLHttpRequest();
    request.open("POST", `/import?name=${encodeURIComponent(file.name)}`);
    request.setRequestHeader("Genki-Tab", tab);
    request.upload.onprogress = ({ loaded, total }) => show("sending", loaded / total);
    request.onloadend = () => request.status === 202 || resolve(null);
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
  document.addEventListener("import-progress", (event) => show("reading", /** @type {CustomEvent} */ (event).detail.fraction));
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
