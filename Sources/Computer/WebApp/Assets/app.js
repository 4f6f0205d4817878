import { connect, post, showSheet } from "./live.js";
import { enhance, refresh } from "./page.js";
import { acceptFiles } from "./upload.js";

enhance();
if (document.body.hasAttribute("data-live")) {
  connect();
  acceptFiles();
} else {
  // The gallery shows a dialog with no queue behind it.
  const specimen = document.querySelector("dialog");
  if (specimen) showSheet(specimen, () => {});
}

document.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.getAttribute("method") !== "post") return;
  event.preventDefault();
  if (!document.body.hasAttribute("data-live")) return;
  const response = await post(form.getAttribute("action") || "", form, event.submitter);
  if (response.status !== 204) return;
  form.reset();
  refresh();
});

// The pairing page gets its token from the address's fragment, which no server or log sees.
for (const field of document.querySelectorAll("input")) {
  if (location.pathname === "/setup" && location.hash) field.value = field.value.replace("TOKEN", location.hash.slice(1));
}
document.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement && target.hasAttribute("data-copy")) target.select();
});
