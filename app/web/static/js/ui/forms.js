// What holds for every form: a stray Enter or tap commits nothing, and what was typed outlasts a new drawing.

const FIELDS = "input:not([readonly]), select, textarea";
const DOUBLE_TAP = { milliseconds: 600, pixels: 24 };

let lastClick = null;
let guarded = null;

/** Call it when the screen has changed under the finger: the second half of a double tap would hit something else. */
export function ignoreSecondTap() {
  guarded = lastClick;
}

export function guardClick(event) {
  if (!event.detail) return; // it came from the keyboard
  const isSecond = guarded && event.timeStamp - guarded.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(event.clientX - guarded.clientX, event.clientY - guarded.clientY) < DOUBLE_TAP.pixels;
  lastClick = event;
  if (!isSecond) return;
  event.preventDefault();
  event.stopPropagation();
}

/** In a form of several fields, Enter goes to the next. Held down, it would press whatever takes the focus. */
export function guardEnter(event) {
  const { key, repeat, isComposing, target } = event;
  if (key !== "Enter" || isComposing || target.matches("textarea")) return;
  if (repeat) {
    event.preventDefault();
    event.stopPropagation();
  } else if (target.matches("form :is(input, select)") && target.form.querySelectorAll(FIELDS).length > 1) {
    event.preventDefault();
    nextStop(target)?.focus();
  }
}

function nextStop(field) {
  const stops = [...field.form.querySelectorAll(`${FIELDS}, button:not([type=button])`)];
  const isStop = (each) => !each.closest("details:not([open])") && (each.type !== "radio" || each.checked);
  return stops.slice(stops.indexOf(field) + 1).find(isStop);
}

/** Notes what the forms under `root` hold. Gives a function that puts it back as they are drawn again. */
export function carryOver(root) {
  const isSet = (field) => (isTicked(field) ? field.checked : field.value !== field.defaultValue);
  const values = new Map(fields(root).filter(([, field]) => isSet(field)).map(([key, field]) => [key, field.value]));
  let unfolded = Boolean(root.querySelector("details[open]"));

  // In the order of the form, since a choice decides which fields come after it.
  function restore() {
    for (let found; (found = fields(root).find(([key]) => values.has(key))); ) {
      const [key, field] = found;
      Object.assign(field, isTicked(field) ? { checked: true } : { value: values.get(key) });
      values.delete(key);
      field.dispatchEvent(new Event("change", { bubbles: true }));
    }
    const details = root.querySelector("details");
    if (details && unfolded) [details.open, unfolded] = [true, false];
  }

  return (signal) => {
    const observer = new MutationObserver(restore);
    observer.observe(root, { childList: true, subtree: true });
    signal.addEventListener("abort", () => observer.disconnect());
  };
}

/** Each with a key that is the same in every language. */
function fields(root) {
  const all = [...root.querySelectorAll(FIELDS)].filter(({ type }) => type !== "file");
  const rank = (field) => all.filter(({ name }) => name === field.name).indexOf(field);
  return all.map((field) => [`${field.name} ${isTicked(field) ? field.value : rank(field)}`, field]);
}

function isTicked({ type }) {
  return type === "radio" || type === "checkbox";
}
