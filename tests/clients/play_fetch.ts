// Each union of the document, through openapi-generator's typescript-fetch client. Run by `make clients`.
import { BatailleApi, Configuration, MastermindApi, PeopleApi, ToolsApi, ContestsApi } from "./fetch_client/index.js";
import type { LigneSaisie } from "./fetch_client/index.js";
import { same } from "./same.js";

declare const process: { argv: string[] };

const basePath = process.argv[2];
const { token } = await new ToolsApi(new Configuration({ basePath })).creerToken();
const configuration = new Configuration({ basePath, accessToken: token });
const [mastermind, bataille] = [new MastermindApi(configuration), new BatailleApi(configuration)];
const [tools, people] = [new ToolsApi(configuration), new PeopleApi(configuration)];

async function superMastermind(): Promise<void> {
  let { id, partie } = await mastermind.creerMastermind({
    nouveauMastermind: { regles: "super", joueurs: ["Alice", { bot: "debutant" }], secrets: [["ROUGE", 2, 3, 4, 5], 88776] },
  });
  same([partie.regles.nom, partie.regles.tailleCode], ["super", 5]);
  same(partie.joueurs.map((joueur) => joueur.nom === "Alice"), [true, false]);

  const lignes: LigneSaisie[] = [];
  while (partie.statut !== "terminee") {
    const { suggestion } = await tools.resoudre({ question: { regles: partie.regles, lignes } });
    const joue = await mastermind.jouerCode({ id, proposition: { jetons: suggestion } });
    lignes.push({ jetons: joue.jetons, indicateurs: joue.indicateurs });
    partie = joue.partie;
  }

  const { secrets, evenements } = await mastermind.exporterMastermind({ id });
  same(secrets[0]?.[0], "ROUGE");
  const codes = evenements.flatMap((e) => (e.type === "nouveau_code" && e.siege === 1 ? [e.jetons] : []));
  same(codes, lignes.map((ligne) => ligne.jetons));
  console.log(`typescript-fetch: Super Mastermind ended in round ${codes.length}`);
}

async function duel(): Promise<void> {
  const joueurs = [{ nom: "Alice", secret: "111" }, { nom: "Bob", secret: [2, 2, 2] }];
  const { id, partie } = await mastermind.creerMastermind({
    nouveauMastermind: { regles: { nom: "duel", tailleCode: 3 }, joueurs },
  });
  same([partie.regles.nom, partie.regles.tailleCode], ["duel", 3]);
  for (const couleur of [2, "2", 2]) await mastermind.ajouterJeton({ id, choixJeton: { couleur } });
  same((await mastermind.jouerCode({ id })).victoire, true);
  same((await mastermind.jouerCode({ id, proposition: { jetons: 111 } })).victoire, true);

  const suite = await mastermind.revancheMastermind({ id, revancheMastermind: { secret: [[3, 3, 3], "333"] } });
  same((await mastermind.jouerCode({ id: suite.id, proposition: { jetons: "333" } })).victoire, true);
}

async function simplifiee(): Promise<void> {
  let { id, partie } = await bataille.creerBataille({
    nouvelleBataille: { regles: { nom: "simplifiee", toursMax: 3 }, joueurs: ["Alice", { bot: "auto" }] },
  });
  while (partie.statut !== "terminee") partie = (await bataille.jouerTour({ id })).partie;
  const exported = await bataille.exporterBataille({ id });
  same([exported.partie.regles.nom, exported.partie.regles.toursMax], ["simplifiee", 3]);
  same(exported.evenements.filter((evenement) => evenement.type === "pli").length, 3);
}

async function lists(): Promise<void> {
  const { regles } = (await bataille.creerBataille({ nouvelleBataille: { regles: "nsi", joueurs: ["Alice"] } })).partie;
  same([regles.nom, "cartesCachees" in regles], ["nsi", true]);
  same((await bataille.listerBataille({ miennes: true, statut: "en_attente" })).parties.map((row) => row.regles), [regles]);

  const { parties } = await people.mesParties({ statut: "en_attente,terminee" });
  const rows = parties.map((row) => `${row.regles.nom} ${row.jeu === "mastermind" ? row.regles.tailleCode : row.jeu}`);
  same(rows.sort(), ["duel 3", "nsi bataille", "simplifiee bataille", "super 5"]);

  const menus = (await tools.listerRegles()).mastermind;
  same(menus.options.map((option) => ("valeurs" in option ? option.valeurs : option.max)), [4, 6, 8, 20, [true, false]]);
  same(menus.regles.map(({ options }) => options["taille_code"]), [4, 4, 5, 4]);

  const { concours } = await new ContestsApi(configuration).creerConcours({ nouveauConcours: { regles: "super" } });
  same(concours.regles.nom, "super");
}

await superMastermind();
await duel();
await simplifiee();
await lists();
