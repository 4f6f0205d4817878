// Starts a page: its charts and maps, its line to the server, and its forms.
import { copy, fillInToken } from "./copying.js";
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

enhance();
fillInToken();
document.addEventListener("submit", submit);
document.addEventListener("click", copy);
document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.id === "print") print();
});
if (isLive) {
  connect();
  acceptFiles();
} else {
  // The gallery shows a dialog with no queue behind it.
  const specimen = document.querySelector("dialog");
  if (specimen) showSheet(specimen, () => {});
}
