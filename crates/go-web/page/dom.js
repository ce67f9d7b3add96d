// Making elements. Text only ever goes in as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...Node} children
 * @returns {SVGElement}
 */
export function shape(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 * @returns {Made}
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * One of the elements of `index.html`.
 * @param {string} id
 * @returns {HTMLElement}
 */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @returns {boolean} Whether this is the static site, which has no server. */
export function isSolo() {
  return document.body.classList.contains("solo");
}

/**
 * The content security policy forbids a `style` attribute, and allows this.
 * @template {HTMLElement | SVGElement} Styled
 * @param {Styled} element
 * @param {Record<string, string | number>} variables
 * @returns {Styled}
 */
export function styled(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, `${value}`);
  return element;
}

/**
 * Before 15.4, Safari takes a dialog for a plain element, and the style sheet does the rest.
 * @param {HTMLDialogElement} dialog
 * @param {boolean} isOpen
 */
export function showDialog(dialog, isOpen) {
  if (!window.HTMLDialogElement) dialog.toggleAttribute("open", isOpen);
  else if (!isOpen) dialog.close();
  else if (!dialog.open) dialog.showModal();
}

/** @type {WeakMap<Element, string>} */
const sources = new WeakMap();

/**
 * Gives `parent` a child for each item. The child of an unchanged item stays, with its focus and
 * any click that has begun on it.
 * @template Item
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(item: Item) => Element} draw
 */
export function keep(parent, items, draw) {
  const old = new Map([...parent.children].map((child) => [sources.get(child), child]));
  const children = items.map((item) => {
    const source = JSON.stringify(item);
    const child = old.get(source) ?? draw(item);
    old.delete(source);
    sources.set(child, source);
    return child;
  });
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/**
 * A browser may forbid storage, and the page then works until it is reloaded.
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} key
 * @param {string} [value] What to keep from now on.
 * @returns {string}
 */
export function stored(store, key, value) {
  try {
    if (value !== undefined) window[store].setItem(key, value);
    return window[store].getItem(key) ?? "";
  } catch {
    return value ?? "";
  }
}
