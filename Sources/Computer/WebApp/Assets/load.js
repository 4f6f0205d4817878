/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/**
 * Loads one of Debian's libraries, once, and only for a page that needs it.
 * @param {string} name
 */
export function load(name) {
  if (!loading.has(name)) {
    const element = elementFor(`/assets/${name}`);
    const loaded = new Promise((resolve, reject) => {
      element.onload = resolve;
      element.onerror = reject;
    });
    loading.set(name, loaded);
    document.head.append(element);
  }
  return loading.get(name);
}

/** @param {string} address */
function elementFor(address) {
  if (address.endsWith(".css")) {
    return Object.assign(document.createElement("link"), { rel: "stylesheet", href: address });
  }
  return Object.assign(document.createElement("script"), { src: address });
}

/** @param {string} name A colour of the style sheet, which follows light and dark. */
export function color(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}
