// Building and updating elements. Text only ever becomes a text node, so a name cannot be markup.

const HANDLERS = ["onclick", "onchange", "onsubmit"];

/**
 * h("p", { class: ["note", late && "urgent"] }, "Hello ", nom). What is null or false is left out.
 * `vars` sets CSS variables, since the page's security policy forbids a style attribute.
 */
export function h(type, attributes = {}, ...children) {
  const element = document.createElement(type);
  for (const [name, value] of Object.entries(attributes)) {
    if (HANDLERS.includes(name)) element[name] = value;
    else if (name === "vars") for (const key in value) element.style.setProperty(`--${key}`, value[key]);
    else if (Array.isArray(value)) element.setAttribute(name, value.filter(Boolean).join(" "));
    else if (isShown(value)) element.setAttribute(name, value);
  }
  // A child that is left out keeps its place, so that its neighbours still match in `patch`.
  element.append(...children.flat(Infinity).map((child) => (isShown(child) ? child : "")));
  return element;
}

/** An `idle` button does nothing but, unlike a disabled one, keeps the keyboard's focus. */
export function button({ idle, onclick, ...attributes }, ...children) {
  const state = idle ? { "aria-disabled": true } : { onclick };
  return h("button", { type: "button", ...attributes, ...state }, children);
}

export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

export function link(href, attributes, ...children) {
  return h("a", { href, ...attributes }, children);
}

export function tag(text, kind) {
  return h("span", { class: ["tag", kind] }, text);
}

/** `choices` are { nom, libelle }. */
export function select(attributes, choices, chosen) {
  const option = ({ nom, libelle }) => h("option", { value: String(nom), selected: nom === chosen }, libelle);
  return h("select", attributes, choices.map(option));
}

/** `rows` are <tr> elements. */
export function dataTable(attributes, titles, rows) {
  return h("table", attributes,
    h("thead", {}, h("tr", {}, titles.map((title) => h("th", { scope: "col" }, title)))),
    h("tbody", {}, rows),
  );
}

export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Changes only what differs, so that focus, typed text and a click in progress all survive. */
export function render(root, ...children) {
  const hadFocus = root.contains(document.activeElement);
  patchChildren(root, h("div", {}, children));
  if (hadFocus && !root.contains(document.activeElement)) focusFirst(root);
}

export function focusStart(root) {
  focusFirst(root);
  scrollTo(0, 0);
}

function focusFirst(root) {
  (root.querySelector("[data-focus]") ?? root.querySelector("h1"))?.focus({ preventScroll: true });
}

function patchChildren(parent, model) {
  const [olds, news] = [[...parent.childNodes], [...model.childNodes]];
  news.forEach((node, index) => (olds[index] ? patch(olds[index], node) : parent.append(node)));
  olds.slice(news.length).forEach((node) => node.remove());
}

/** A new `id` or `data-key` makes a new element, whose animation starts again. */
function patch(node, model) {
  if (node.nodeName !== model.nodeName || node.id !== model.id || node.dataset?.key !== model.dataset?.key) {
    node.replaceWith(model);
  } else if (node instanceof Text) {
    if (node.data !== model.data) node.data = model.data;
  } else {
    if (node instanceof HTMLDetailsElement) model.open = node.open;
    for (const name of node.getAttributeNames()) if (!model.hasAttribute(name)) node.removeAttribute(name);
    for (const { name, value } of model.attributes) {
      if (node.getAttribute(name) === value) continue;
      if (name === "style") node.style.cssText = value;
      else node.setAttribute(name, value);
    }
    for (const name of HANDLERS) node[name] = model[name];
    patchChildren(node, model);
  }
}

function isShown(value) {
  return value !== null && value !== undefined && value !== false;
}
