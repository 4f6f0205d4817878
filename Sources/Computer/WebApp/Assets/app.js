// Starts a page: its charts and maps, its line to the server, and its forms.
import { connect, post, showSheet } from "./live.js";
import { enhance, refresh } from "./page.js";
import { acceptFiles } from "./upload.js";

const NO_CONTENT = 204;
const isLive = document.body.hasAttribute("data-live");

/**
 * Posts a form without leaving the page.
 * @param {SubmitEvent} event
 */
async function submit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.getAttribute("method") !== "post") return;
  event.preventDefault();
  if (!isLive) return;
  const response = await post(form.getAttribute("action") || "", form, event.submitter);
  if (response.status !== NO_CONTENT) return;
  form.reset();
  refresh();
}

/** The pairing page gets its token from the address's fragment, which no server or log sees. */
function fillInToken() {
  const token = location.hash.slice(1);
  if (location.pathname !== "/setup" || !token) return;
  for (const field of document.querySelectorAll("input")) {
    field.value = field.value.replace("TOKEN", token);
  }
}

/** @param {FocusEvent} event */
function selectForCopying({ target }) {
  if (target instanceof HTMLInputElement && target.hasAttribute("data-copy")) target.select();
}

enhance();
fillInToken();
document.addEventListener("submit", submit);
document.addEventListener("focusin", selectForCopying);
if (isLive) {
  connect();
  acceptFiles();
} else {
  // The gallery shows a dialog with no queue behind it.
  const specimen = document.querySelector("dialog");
  if (specimen) showSheet(specimen, () => {});
}
