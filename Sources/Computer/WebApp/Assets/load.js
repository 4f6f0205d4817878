/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/**
 * Loads one of Debian's libraries, once, and only for a page that needs it.
 * @param {string} name
 */
export function load(name) {
  if (!loading.has(name)) {
    const address = `/assets/${name}`;
    const element = name.endsWith(".css")
      ? Object.assign(document.createElement("link"), { rel: "stylesheet", href: address })
      : Object.assign(document.createElement("script"), { src: address });
    loading.set(name, new Promise((resolve, reject) => Object.assign(element, { onload: resolve, onerror: reject })));
    document.head.append(element);
  }
  return loading.get(name);
}

/** @param {string} name A colour of the style sheet, which follows light and dark. */
export function color(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}
