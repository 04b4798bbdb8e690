// A game of each kind through the client that openapi-typescript generates. Run by `make clients`.
import createClient, { type Client } from "openapi-fetch";
import { same } from "./same.js";
import type { components, paths } from "./tapis.js";

declare const process: { argv: string[] }; // all that is needed of Node's own types

type Schemas = components["schemas"];

function ok<T>(answer: { data?: T; error?: Schemas["Problem"] }): T {
  if (answer.data === undefined) throw new Error(answer.error?.detail);
  return answer.data;
}

async function mastermind(client: Client<paths>): Promise<void> {
  const creee = ok(await client.POST("/parties", { body: { joueurs: ["Alice", { bot: "knuth" }] } }));
  const params = { path: { id: creee.id } };

  const refused = await client.POST("/parties/{id}/codes", { params, body: { jetons: ["ROUGE"] } });
  same(refused.error?.type, "/problemes/code-incomplet");

  let partie = creee.partie;
  const lignes: Schemas["CodeJoue"][] = [];
  while (partie.statut !== "terminee") {
    const known = lignes.map(({ jetons, indicateurs }) => ({ jetons, indicateurs }));
    const { suggestion } = ok(await client.POST("/solveur", { body: { lignes: known } }));
    const joue = ok(await client.POST("/parties/{id}/codes", { params, body: { jetons: suggestion } }));
    lignes.push(joue);
    partie = joue.partie;
  }

  const { evenements } = ok(await client.GET("/parties/{id}/evenements", { params }));
  const codes: Schemas["Couleur"][][] = [];
  let motif: Schemas["Motif"] | undefined;
  for (const evenement of evenements) {
    if (evenement.type === "nouveau_code" && evenement.siege === 1) codes.push(evenement.jetons);
    if (evenement.type === "partie_terminee") motif = evenement.resultat.motif;
  }
  same(codes, lignes.map((ligne) => ligne.jetons));
  same(motif, "code_trouve");
  console.log(`TypeScript: Mastermind ended in round ${codes.length}`);
}

async function bataille(client: Client<paths>): Promise<void> {
  const donne = [["7S", "2H", "AS", "KS"], ["7H", "3H", "KD", "QD"]];
  const creee = ok(await client.POST("/batailles", { body: { joueurs: ["Alice", { bot: "auto" }], donne } }));
  const params = { path: { id: creee.id } };

  let partie = creee.partie;
  while (partie.statut !== "terminee") {
    partie = ok(await client.POST("/batailles/{id}/tour", { params, body: { nombre: 1 } })).partie;
  }

  const { evenements } = ok(await client.GET("/batailles/{id}/evenements", { params }));
  const posees: (string | null)[] = [];
  let gagnants: number[] = [];
  for (const evenement of evenements) {
    if (evenement.type === "pli") posees.push(...evenement.tapis.flat().map((carte) => carte && carte.id));
    if (evenement.type === "partie_terminee") gagnants = evenement.resultat.gagnants;
  }
  same(posees, ["7S", null, "AS", "7H", null, "KD", "KS", "QD"]);
  same(gagnants, [1]);
  console.log(`TypeScript: Bataille ended at trick ${partie.tour}`);
}

async function concours(client: Client<paths>): Promise<void> {
  const { id } = ok(await client.POST("/concours", { body: { manches: 1 } }));
  const params = { path: { id } };
  ok(await client.POST("/concours/{id}/participants", { params, body: { nom: "Alice" } }));
  let { partie } = ok(await client.POST("/concours/{id}/parties", { params }));

  const lignes: Schemas["LigneSaisie"][] = [];
  while (partie.statut !== "terminee") {
    const { suggestion } = ok(await client.POST("/solveur", { body: { lignes } }));
    const board = { path: { id: partie.id } };
    const joue = ok(await client.POST("/parties/{id}/codes", { params: board, body: { jetons: suggestion } }));
    lignes.push({ jetons: joue.jetons, indicateurs: joue.indicateurs });
    partie = joue.partie;
  }

  const { moi } = ok(await client.GET("/concours/{id}/classement", { params }));
  same([moi?.rang, moi?.total], [1, lignes.length]);
  console.log(`TypeScript: a contest's board scored ${lignes.length}`);
}

async function newcomer(): Promise<[Client<paths>, string]> {
  const baseUrl = process.argv[2];
  const { token } = ok(await createClient<paths>({ baseUrl }).POST("/tokens"));
  return [createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } }), token];
}

async function people(): Promise<void> {
  const [[lea], [noe], [heir, token]] = await Promise.all([newcomer(), newcomer(), newcomer()]);
  const { profil } = ok(await lea.PUT("/moi", { body: { pseudo: "Léa (TypeScript)" } }));
  const seek = async (client: Client<paths>) => ok(await client.POST("/batailles/rapide", { body: { delai: 300 } }));
  const [{ id, partie }] = await Promise.all([seek(lea), seek(noe)]);
  if (!profil || !id || !partie) throw new Error("no profile, or no game");

  await lea.PUT("/moi/token", { body: { token } });
  const page = ok(await heir.GET("/moi/parties", { params: { query: { a_jouer: true, jeu: "bataille" } } }));
  same(page.parties.map((row) => row.mes_sieges), [partie.mes_sieges]);
  for (const player of [heir, noe]) ok(await player.POST("/batailles/{id}/tour", { params: { path: { id } } }));
  ok(await noe.POST("/batailles/{id}/abandon", { params: { path: { id } } }));
  const { statistiques } = ok(await noe.GET("/profils/{id}", { params: { path: { id: profil.id } } }));
  same(statistiques.map((row) => row.victoires), [1]);
  same(ok(await heir.GET("/classement", { params: { query: { regles: "super" } } })).moi, null);

  await heir.DELETE("/moi");
  same(ok(await heir.GET("/moi")).profil, null);
  console.log(`TypeScript: ${profil.pseudo} won a quick game`);
}

const [client] = await newcomer();
await mastermind(client);
await bataille(client);
await concours(client);
await people();
