// Swagger UI as a place to play: it takes the token and the game's id from the answers.

import { recall, remember } from "./storage.js";

const PREFIXES = ["parties", "batailles"];
const OPENS_PARTIE = new RegExp(`/(${PREFIXES.join("|")})(/[^/]+/(joueurs|revanche))?$`);

const ui = SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#swagger-ui",
  tryItOutEnabled: true,
  persistAuthorization: true,
  defaultModelsExpandDepth: -1,
  validatorUrl: null,
  responseInterceptor: learn,
  onComplete: () => PREFIXES.forEach((prefix) => fillId(prefix, recall(`docs.${prefix}`))),
});

function learn(response) {
  const { token, partie } = (response.ok && response.body) || {};
  if (token) authorize(token);
  const prefix = partie && response.url.match(OPENS_PARTIE)?.[1];
  if (prefix) {
    remember(`docs.${prefix}`, partie.id);
    fillId(prefix, partie.id);
  }
  return response;
}

function authorize(value) {
  const schema = ui.specSelectors.specJson().getIn(["components", "securitySchemes", "token"]);
  ui.authActions.authorizeWithPersistOption({ token: { name: "token", schema: schema.toJS(), value } });
}

function fillId(prefix, id) {
  if (!id) return;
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
