// Swagger UI as a place to play: it uses the page's token, and takes ids from the answers.

import { get } from "./client/api.js";
import { keep, nameHeir, succeed, TOKEN, tokens } from "./client/keyring.js";
import { open } from "./client/owner.js";
import { inBrowser, inTab } from "./client/storage.js";

const JEUX = { mastermind: "parties", bataille: "batailles" }; // any other game's prefix is its name
const RESOURCE = /^\/((?!moi\/|profils\/)\w+\/(?!rapide)[\w-]+)/;
const PASTED = /([\w-]+)[^\w-]*$/; // an id comes with its quotes, or at the end of an invitation's link
const ROOT = new URL(".", location.href).pathname;

// A token from the start, so that no answer ever has to replace it.
if (!tokens().length) await get("moi");
const [shared] = tokens();
const filled = {}; // by prefix, the id that every route has

const ui = SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#swagger-ui",
  tryItOutEnabled: true,
  defaultModelsExpandDepth: -1,
  validatorUrl: null,
  syntaxHighlight: { activated: false }, // it freezes the page for seconds on a long run of tricks
  requestInterceptor: prepare,
  onComplete() {
    authorize(shared);
    for (const prefix of prefixes()) fillId(prefix, inTab.get(`docs.${prefix}`) ?? inBrowser.get(`docs.${prefix}`));
  },
});

// An id typed into one route is remembered at once, and goes to the others when the field is left.
for (const type of ["input", "focusout"]) {
  addEventListener(type, ({ target }) => {
    if (!target.matches?.("tr[data-param-name=id] input")) return;
    const prefix = target.closest(".opblock").querySelector("[data-path]").dataset.path.split("/")[1];
    const id = target.value.match(PASTED)?.[1];
    if (!id || !prefixes().includes(prefix)) return;
    rememberId(prefix, id);
    if (type === "focusout" && (id !== filled[prefix] || id !== target.value)) fillId(prefix, id);
  });
}

// Swagger UI leaves these without a name, out of the keyboard's reach, or a level too deep.
const MISSING = [
  ["textarea.body-param__text", "aria-label", "Request body"],
  [".examples-select-element", "aria-label", "Example"],
  ["pre.microlight", "tabindex", 0],
  ["h3.opblock-tag", "aria-level", 2],
];
new MutationObserver(() => {
  for (const [selector, name, value] of MISSING) {
    for (const element of document.querySelectorAll(`${selector}:not([${name}])`)) element.setAttribute(name, value);
  }
}).observe(document.body, { childList: true, subtree: true });

/** A token that was typed into Authorize goes as it is. Ours stands for whichever of the keyring's fits. */
async function prepare(request) {
  const path = new URL(request.url, location.href).pathname.slice(ROOT.length - 1);
  if (request.headers.Authorization === `Bearer ${shared}`) {
    const resource = tokens().length > 1 && path.match(RESOURCE)?.[1];
    const owner = resource && (await open(resource).catch(() => null));
    request.headers.Authorization = `Bearer ${owner?.token ?? tokens()[0] ?? shared}`;
  }
  const sent = request.headers.Authorization?.match(TOKEN)?.[0];
  const heir = path === "/moi/token" && request.body?.match(TOKEN)?.[0];
  // Beforehand, or the page in another tab would take the replacement for somebody else's.
  if (heir && tokens().includes(sent) && heir !== sent) nameHeir(sent, heir);
  request.responseInterceptor = (response) => {
    if (heir) replaced(sent, heir, response.ok);
    else if (response.ok) learn(sent, response.body ?? {});
    return response;
  };
  return request;
}

function replaced(sent, heir, done) {
  if (!done) return tokens().includes(sent) && nameHeir(sent, undefined);
  if (tokens().includes(sent)) succeed(sent);
  else if (!tokens().includes(heir)) keep(heir);
  if (ui.authSelectors.authorized().getIn(["token", "value"]) !== shared) authorize(heir);
}

function learn(sent, { token, partie, concours }) {
  if (partie || concours?.id) {
    // After Logout, or under a typed token, this is somebody else. Their seats are kept beside ours.
    const holder = token ?? sent;
    if (holder && !tokens().includes(holder)) keep(holder);
    if (token && !sent) authorize(token);
    const [prefix, id] = partie ? [JEUX[partie.jeu] ?? partie.jeu, partie.id] : ["concours", concours.id];
    if (id !== filled[prefix]) fillId(prefix, id); // not at every move: it redraws every route
    rememberId(prefix, id);
  }
}

/** Of contests, and of every game that the server has. */
function prefixes() {
  const paths = [...ui.specSelectors.specJson().get("paths").keys()];
  return [...paths.filter((path) => path.endsWith("/{id}/joueurs")).map((path) => path.split("/")[1]), "concours"];
}

function authorize(value) {
  const schema = ui.specSelectors.specJson().getIn(["components", "securitySchemes", "token"]);
  ui.authActions.authorize({ token: { name: "token", schema: schema.toJS(), value } });
}

/** Each tab keeps to its own game. A new one starts from the latest. */
function rememberId(prefix, id) {
  for (const store of [inTab, inBrowser]) store.set(`docs.${prefix}`, id);
}

function fillId(prefix, id) {
  if (!id) return;
  filled[prefix] = id;
  inTab.set(`docs.${prefix}`, id);
  for (const [path, operations] of ui.specSelectors.specJsonWithResolvedSubtrees().get("paths")) {
    if (!path.startsWith(`/${prefix}/{id}`)) continue;
    for (const [method, operation] of operations) {
      // Swagger UI files a value under the parameter's name and, once it is typed in, under its identity too.
      const parameter = operation.get("parameters").find((each) => each.get("name") === "id");
      ui.specActions.changeParam([path, method], "id", "path", id);
      ui.specActions.changeParamByIdentity([path, method], parameter, id);
    }
  }
}
