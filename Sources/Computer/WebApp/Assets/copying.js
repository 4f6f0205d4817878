// The settings that pairing a phone shows, and their Copy buttons.

const NOTICE_MILLISECONDS = 1500;

/** The pairing page gets its token from the address's fragment, which no server or log sees. */
export function fillInToken() {
  const token = location.hash.slice(1);
  if (location.pathname !== "/setup" || !token) return;
  for (const value of document.querySelectorAll(".copied")) {
    value.textContent = (value.textContent || "").replace("TOKEN", () => token);
  }
}

/** @param {MouseEvent} event */
export function copy({ target }) {
  if (!(target instanceof HTMLElement) || !target.dataset.copied) return;
  const row = /** @type {Element} */ (target.closest("li"));
  const selection = /** @type {Selection} */ (getSelection());
  selection.selectAllChildren(/** @type {Element} */ (row.querySelector(".copied")));
  // `navigator.clipboard` exists only over HTTPS, and a phone at home has plain HTTP.
  if (!document.execCommand("copy")) return;
  const title = target.textContent;
  if (title === target.dataset.copied) return;
  target.textContent = target.dataset.copied;
  setTimeout(() => target.replaceChildren(title || ""), NOTICE_MILLISECONDS);
}
