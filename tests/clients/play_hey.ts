// A game of each kind through the client that hey-api generates. Run by `make clients`.
import { client } from "./hey_client/client.gen.js";
import * as tapis from "./hey_client/index.js";
import { same } from "./same.js";

declare const process: { argv: string[] };

function ok<T>(answer: { data?: T; error?: tapis.Problem }): T {
  if (answer.data === undefined) throw new Error(answer.error?.detail);
  return answer.data;
}

async function superMastermind(): Promise<void> {
  let { id, partie } = ok(await tapis.creerMastermind({ body: { regles: "super", joueurs: ["Alice", { bot: "debutant" }] } }));
  same([partie.regles.nom, partie.regles.taille_code], ["super", 5]);

  const lignes: tapis.LigneSaisie[] = [];
  while (partie.statut !== "terminee") {
    const { suggestion } = ok(await tapis.resoudre({ body: { regles: partie.regles, lignes } }));
    const joue = ok(await tapis.jouerCode({ path: { id }, body: { jetons: suggestion } }));
    lignes.push({ jetons: joue.jetons, indicateurs: joue.indicateurs });
    partie = joue.partie;
  }

  const { secrets, evenements } = ok(await tapis.exporterMastermind({ path: { id } }));
  same(secrets.map((secret) => secret.length), [5, 5]);
  const codes = evenements.flatMap((e) => (e.type === "nouveau_code" && e.siege === 1 ? [e.jetons] : []));
  same(codes, lignes.map((ligne) => ligne.jetons));
  console.log(`hey-api: Super Mastermind ended in round ${codes.length}`);
}

async function simplifiee(): Promise<void> {
  const { id } = ok(await tapis.creerBataille({ body: { regles: { nom: "simplifiee", tours_max: 3 }, joueurs: ["A", "B"] } }));
  ok(await tapis.jouerTour({ path: { id }, body: { nombre: 3 } }));
  const { partie } = ok(await tapis.exporterBataille({ path: { id } }));
  same([partie.regles.nom, partie.tour], ["simplifiee", 3]);
}

async function lists(): Promise<void> {
  const { parties } = ok(await tapis.mesParties({ query: { statut: "en_cours,terminee" } }));
  same(parties.map((row) => (row.jeu === "mastermind" ? row.regles.taille_code : row.regles.nom)).sort(), [5, "simplifiee"]);
  same(ok(await tapis.listerMastermind({ query: { miennes: true, statut: "en_cours" } })).parties, []);
}

client.setConfig({ baseUrl: process.argv[2] });
client.setConfig({ auth: ok(await tapis.creerToken()).token });
await superMastermind();
await simplifiee();
await lists();
