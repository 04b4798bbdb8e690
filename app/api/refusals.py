"""Every type of problem, and the one table that maps refusals to them."""

from typing import NamedTuple

from app.jeux import exceptions as jeux
from app.jeux.mastermind import exceptions as mastermind
from app.jeux.message import Message
from app.service import errors as service
from app.service.concours import errors as concours


class ProblemType(NamedTuple):
    status: int
    title: Message
    explanation: Message


PROBLEMS = {
    "json-invalide": ProblemType(
        400,
        Message("Invalid JSON"),
        Message("The body is not JSON, or is nested too deeply. Check its quotes and commas."),
    ),
    "token-requis": ProblemType(
        401,
        Message("Token required"),
        Message(
            "The token is missing or malformed. Creating or joining a game gives you one, and so does POST "
            "/tokens. Send it whole, as Authorization: Bearer TOKEN."
        ),
    ),
    "token-remplace": ProblemType(
        401,
        Message("Token replaced"),
        Message(
            "This token was shut out, by PUT /moi/token or by the operator. Use the one that took its place, or get a "
            "code from POST /moi/liaisons with that one, and give it to POST /tokens."
        ),
    ),
    "acces-refuse": ProblemType(
        403,
        Message("Access refused"),
        Message(
            "Your token holds no seat or place here, or only the creator may do this. Send the token that you "
            "joined or created with."
        ),
    ),
    "solveur-desactive": ProblemType(
        403,
        Message("Solver turned off"),
        Message(
            "This server's operator has turned /solveur off. Work your guesses out yourself: bots still play, and "
            "finished games are reviewed."
        ),
    ),
    "introuvable": ProblemType(
        404,
        Message("Not found"),
        Message(
            "There is no such route, game, contest or profile. Check the path in Swagger UI, and the id: a game may be "
            "of another kind, or deleted."
        ),
    ),
    "methode-refusee": ProblemType(
        405,
        Message("Method not allowed"),
        Message("The route exists, but not with this method. Use one that the Allow header lists."),
    ),
    "requete-trop-lente": ProblemType(
        408, Message("Request too slow"), Message("A request must arrive whole within 10 seconds. Send it again.")
    ),
    "partie-non-commencee": ProblemType(
        409,
        Message("Game not started"),
        Message(
            "The game starts when its last seat is taken. Invite somebody or add a bot with /joueurs, and read the "
            "game with ?attendre=30 to wait for the start."
        ),
    ),
    "partie-complete": ProblemType(
        409,
        Message("Game full"),
        Message("Every seat is taken, or kept for somebody else. You can still watch, or create a game."),
    ),
    "partie-en-cours": ProblemType(
        409,
        Message("Game in progress"),
        Message(
            "This cannot be done while the game is being played. Play on or resign, and ask again once it is over."
        ),
    ),
    "partie-terminee": ProblemType(
        409,
        Message("Game over"),
        Message("The game has ended. Its view says how, in resultat, and what is left to do, in actions."),
    ),
    "pas-votre-tour": ProblemType(
        409,
        Message("Not your turn"),
        Message("Another seat is expected. Read the game with ?attendre=30 to wait for your turn."),
    ),
    "coup-illegal": ProblemType(
        409,
        Message("Illegal move"),
        Message("The rules of this game do not allow that move now. The detail says why: make another."),
    ),
    "coup-perime": ProblemType(
        409,
        Message("Stale move"),
        Message(
            "The game is no longer at the tour or siege that you named: most likely your move has already been "
            "played. Read the game again."
        ),
    ),
    "nom-deja-pris": ProblemType(
        409,
        Message("Name taken"),
        Message("Names are unique within a game or a contest, ignoring case. Choose another."),
    ),
    "pseudo-deja-pris": ProblemType(
        409,
        Message("Pseudo taken"),
        Message("A pseudo is unique on the server, ignoring case and accents, and is no bot's name. Choose another."),
    ),
    "token-deja-utilise": ProblemType(
        409,
        Message("Token already used"),
        Message("Only a token that has never held anything can replace yours. Get one from POST /tokens."),
    ),
    "trop-d-appareils": ProblemType(
        409,
        Message("Too many devices"),
        Message("A person has at most 100 tokens and unused codes. PUT /moi/token shuts out all but a new one."),
    ),
    "defi-en-attente": ProblemType(
        409,
        Message("Challenge waiting"),
        Message(
            "You may have one challenge waiting for a person, declined or not, and an address ten. Delete its game "
            "to withdraw it."
        ),
    ),
    "concours-termine": ProblemType(
        409,
        Message("Contest closed"),
        Message("Its ranking is final, and can still be read. Enter another, such as /concours/du-jour."),
    ),
    "concours-complet": ProblemType(
        409,
        Message("Contest full"),
        Message(
            "Participants times manches is at most 300,000, and invitations 2,000. Remove a place, or open "
            "another contest."
        ),
    ),
    "deja-inscrit": ProblemType(
        409,
        Message("Already entered"),
        Message("A token has one place in a contest. Send the other invitation with no token, and you get a new one."),
    ),
    "manches-epuisees": ProblemType(
        409,
        Message("No board left"),
        Message("You have played every board of this contest. Read its /classement to see how you did."),
    ),
    "code-complet": ProblemType(
        409, Message("Draft full"), Message("The draft has all its jetons. Play it, or take one back.")
    ),
    "code-vide": ProblemType(
        409,
        Message("Draft empty"),
        Message("The draft has no jeton to take back. Add one with /jetons, or play a whole code."),
    ),
    "trop-d-evenements": ProblemType(
        409,
        Message("Too many events"),
        Message("From its 10,000th event, a game takes no draft and gives no seat back. Play whole codes, or resign."),
    ),
    "vue-perimee": ProblemType(
        412,
        Message("Stale view"),
        Message("The game has changed since the view whose ETag you sent as If-Match. Read it again, then decide."),
    ),
    "corps-trop-grand": ProblemType(
        413,
        Message("Body too large"),
        Message("A request's body stops at 64 KiB, or 1 MiB for a workbook. Send only what Swagger UI lists."),
    ),
    "code-incomplet": ProblemType(
        422,
        Message("Incomplete code"),
        Message("The code has too few jetons. No turn was used: play again, with as many as regles.taille_code says."),
    ),
    "code-invalide": ProblemType(
        422,
        Message("Invalid code"),
        Message(
            "The code has too many jetons, a colour that is not in play, or a forbidden repeat. No turn was used: "
            "check the game's regles, and play again."
        ),
    ),
    "taille-code": ProblemType(
        422,
        Message("Code length out of bounds"),
        Message("taille_code goes from 2 to 6. Choose within that, or leave it out."),
    ),
    "taille-grille": ProblemType(
        422,
        Message("Board size out of bounds"),
        Message("Mastermind's tours_max goes from 1 to 20. Choose within that, or leave it out."),
    ),
    "cle-reutilisee": ProblemType(
        422,
        Message("Key reused"),
        Message("This Idempotency-Key was first sent with another request. Use one key per request."),
    ),
    "requete-invalide": ProblemType(
        422,
        Message("Invalid request"),
        Message(
            "A field, query parameter or header is wrong or unknown. Correct each one that errors names, and send the "
            "request again."
        ),
    ),
    "trop-de-requetes": ProblemType(
        429,
        Message("Too many requests"),
        Message("Your address has stored all that it may, or has too many calls waiting. Wait for Retry-After."),
    ),
    "en-tetes-trop-grands": ProblemType(
        431,
        Message("Headers too large"),
        Message("The URL and the headers together stop at 32 KiB. Clear any cookies for this host."),
    ),
    "erreur-interne": ProblemType(
        500,
        Message("Internal error"),
        Message("The server is at fault. Give its operator the request_id, which is in the log."),
    ),
    "indisponible": ProblemType(
        503,
        Message("Unavailable"),
        Message(
            "The server is overloaded or its database is away. Try again after Retry-After seconds, with the same"
            " Idempotency-Key or tour: if the database went away during the commit, the move may have been saved."
        ),
    ),
}

SLUGS: dict[type[Exception], str] = {
    jeux.RefusException: "requete-invalide",
    jeux.AccesRefuseException: "acces-refuse",
    jeux.PartieNonCommenceeException: "partie-non-commencee",
    jeux.PartieCompleteException: "partie-complete",
    jeux.PartieEnCoursException: "partie-en-cours",
    jeux.PartieTermineeException: "partie-terminee",
    jeux.PasVotreTourException: "pas-votre-tour",
    jeux.Refus: "coup-illegal",
    jeux.CoupPerimeException: "coup-perime",
    jeux.NomDejaPrisException: "nom-deja-pris",
    mastermind.CodeCompletException: "code-complet",
    mastermind.CodeVideException: "code-vide",
    mastermind.CodeIncompletException: "code-incomplet",
    mastermind.CodeInvalideException: "code-invalide",
    mastermind.TailleCodeException: "taille-code",
    mastermind.TailleGrilleException: "taille-grille",
    service.TokenRequiredError: "token-requis",
    service.TokenReplacedError: "token-remplace",
    service.TokenInUseError: "token-deja-utilise",
    service.TooManyDevicesError: "trop-d-appareils",
    service.DefiEnAttenteError: "defi-en-attente",
    service.PseudoTakenError: "pseudo-deja-pris",
    concours.ConcoursTermineError: "concours-termine",
    concours.ConcoursCompletError: "concours-complet",
    concours.DejaInscritError: "deja-inscrit",
    concours.ManchesEpuiseesError: "manches-epuisees",
    service.NotFoundError: "introuvable",
    service.KeyReusedError: "cle-reutilisee",
    service.StaleViewError: "vue-perimee",
    service.TooManyEventsError: "trop-d-evenements",
}
