// A form's fields, made from the JSON schema of a move. `root` is that whole schema, which holds the definitions.

import { field, h, select } from "../ui/dom.js";
import { t } from "../ui/langue.js";

const SCALARS = ["integer", "number", "string"];
const DEPTH = 3; // levels of objects that get fields of their own: a dataclass may hold one of its own kind

/** A value as a player reads it. */
export function describeValue(value) {
  if (typeof value === "boolean") return value ? t("custom.yes") : t("custom.no");
  if (value === null) return "–";
  return typeof value === "object" ? `(${Object.values(value).map(describeValue).join(", ")})` : String(value);
}

/** Whether the value is of the field's type, and within its bounds. The server checks the rest. */
export function accepts(root, given, value) {
  const { type, choices, minimum = -Infinity, maximum = Infinity } = resolve(root, given);
  if (choices) return choices.includes(value);
  if (type === "integer" || type === "number") return typeof value === "number" && value >= minimum && value <= maximum;
  return !type || type === (Array.isArray(value) ? "array" : typeof value);
}

/** Gives the `controls`, and a function to `read` the value from the form's data. It is undefined if left empty. */
export function fieldsFor(root, given = root, { name = "coup", title = null, required = true, value } = {}) {
  const schema = resolve(root, given);
  const { type, choices, nullable, properties, prefixItems } = schema;
  if ((properties || prefixItems) && name.split(".").length <= DEPTH) {
    return group(root, schema, { name, title, required: required && !nullable, value });
  }

  const attributes = { name, required: required && !nullable };
  const one = (label, control, parse) => ({
    controls: field(label, control),
    read(data) {
      if (data.get(name) !== "") return parse(data.get(name));
      return required && nullable ? null : undefined;
    },
  });
  if (choices) {
    const options = choices.map((each, index) => ({ nom: index, libelle: describeValue(each) }));
    if (!attributes.required) options.unshift({ nom: "", libelle: "" });
    return one(title, select({ name }, options, choices.indexOf(value)), (index) => choices[index]);
  }
  const input = (more) => h("input", { ...attributes, autocomplete: "off", ...more });
  if (type === "string") return one(title, input({ value, maxlength: schema.maxLength }), String);
  if (SCALARS.includes(type)) {
    const bounds = { min: schema.minimum, max: schema.maximum, step: type === "integer" ? 1 : "any" };
    return one(title, input({ type: "number", value, ...bounds }), Number);
  }
  // The server reads a number that is sent as text, and says what is wrong with any other text.
  if (type === "array" && SCALARS.includes(resolve(root, schema.items ?? {}).type)) {
    const split = (text) => text.split(",").map((each) => each.trim()).filter(Boolean);
    return one(t("custom.list", { name: title }), input({ value: value?.join(", ") }), split);
  }
  return one(t("custom.json", { name: title }), input({ value: JSON.stringify(value) }), parseJson);
}

function group(root, { properties, prefixItems, required: names = [] }, { name, title, required, value }) {
  const parts = Object.entries(properties ?? prefixItems).map(([key, schema]) => {
    const own = properties ? key[0].toUpperCase() + key.slice(1).replaceAll("_", " ") : Number(key) + 1;
    return [key, fieldsFor(root, schema, {
      name: `${name}.${key}`,
      title: title ? `${title} · ${own}` : own,
      required: required && (!properties || names.includes(key)),
      value: value?.[key] ?? schema.default,
    })];
  });
  function read(data) {
    const entries = parts.map(([key, part]) => [key, part.read(data)]);
    if (!required && entries.every(([, each]) => each === undefined)) return undefined;
    return properties ? Object.fromEntries(entries) : entries.map(([, each]) => each);
  }
  return { controls: parts.map(([, part]) => part.controls), read };
}

/** Follows a reference, takes null out of a union, and lists the `choices` of a type that has few values. */
function resolve(root, schema) {
  if (schema.$ref) return resolve(root, root.$defs[schema.$ref.split("/").at(-1)]);
  const others = schema.anyOf?.filter(({ type }) => type !== "null");
  if (others?.length === 1) return { ...resolve(root, others[0]), nullable: true };
  if ("const" in schema) return { ...schema, choices: [schema.const] };
  return { ...schema, choices: schema.type === "boolean" ? [false, true] : schema.enum };
}

function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
