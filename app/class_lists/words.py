"""What class lists call their columns, and what their titles and totals say. Case and accents are ignored."""

import re
import unicodedata

from app.jeux.texte import normalize

# Each in order of preference, for a list that has several.
FAMILY = (
    *("nomdefamille", "lastname", "surname", "familyname", "patronyme", "last", "nachname", "apellido"),
    *("nom", "name", "nomdenaissance", "nompatronymique", "nomdusage", "nomusuel"),
)
GIVEN = (
    *("prenom", "firstname", "givenname", "forename", "first", "vorname", "nombre", "prenom1"),
    *("prenomdusage", "prenomusuel", "preferredname"),
)
WHOLE = (
    *("nomprenom", "prenomnom", "nomcomplet", "fullname", "lastnamefirstname", "firstnamelastname", "lastfirst"),
    *("eleve", "etudiant", "apprenant", "student", "pupil", "learner", "participant", "candidat", "identite"),
)
HEADINGS = {*FAMILY, *GIVEN, *WHOLE}

_FILLER = re.compile(r"\b(et|and|de l|du|des|of|premier)\b|\(\w{1,2}\)|(?<=['’])s\b|s\b")
_WHOSE = re.compile("eleve|etudiant|apprenant|student|pupil|participant|candidat|enfant|stagiaire")
_CAPTION = re.compile(
    r"[:=]|^#|\b(listes?|classes?|eleves|etudiants|participants|effectifs?|total|totaux|moyennes?|filles|garcons"
    r"|lycee|college|ecole|professeure?|enseignante?|mme|annee|trimestre|semestre|seconde|premiere|terminale|nsi"
    r"|imprimee?|editee?|exporte?e?|exported|generated|printed|report|source|nom|prenom|page \d+|points"
    r"|list|class|roster|students|pupils|average|school|teacher|subject|course|academie|etablissement|matiere)\b"
)
_CODE = re.compile(r"\b\d|\b[A-Z]+\d|^(?i:groupe?)\b")
_NOT_A_NAME = re.compile(
    r"\b(class|classe|division|groupe?|section|niveau|options?|sexe?|gender|role|statut|status|regime|mail|email)s?\b"
)
# What accents become in the wrong encoding. Some signs and capitals are wrong only in the middle of a word.
GARBLED = re.compile(
    r"\ufffd|Ã[\x80-\xbf]|ƒ|[^\W\d][€‚„†‡ˆ‰‹›˜™¡-¥]|[€‚†‡ˆ‰‹™¡-¥µ][a-z]"
    r"|[^\W\d][“”•–—…ŽŠŒŸ][a-z]|[a-z][ŽŠŒŸÆÏÕ]|[a-z]‘(?![aeiouA-ZÀ-Ý])"
)


def heading(cell: str) -> str | None:
    """The entry of `HEADINGS` that the cell stands for: `Nom de l'élève` gives `nom`."""
    key = re.sub(r"[\W_]", "", _FILLER.sub("", _plain(cell).replace("_", " "))) if 2 < len(cell) <= 40 else ""
    return next((found for found in (key, key and _WHOSE.sub("", key)) if found in HEADINGS), None)


def heads_no_name(cell: str) -> bool:
    """Whether this heading, such as `Classe`, says that its column holds no part of a name."""
    return bool(_NOT_A_NAME.search(_plain(cell)))


def is_caption(text: str) -> bool:
    """Such as `Liste des élèves` or `Total : 31`."""
    return bool(_CAPTION.search(_plain(text)))


def has_code(text: str) -> bool:
    """Such as `1G3`, `Groupe B` or a date. The number that tells namesakes apart is not a code."""
    return bool(_CODE.search(re.sub(r" \d{1,3}$", "", text)))


def is_full_name(text: str) -> bool:
    """Whether two words start with a capital, unlike `Barème` or `Note maximale`."""
    return sum(not word[0].islower() for word in text.split()) > 1


def is_words(cell: str) -> bool:
    """Whether the cell could be part of a name, unlike a date, a class, an e-mail address or an `F`."""
    return any(map(str.isalpha, cell)) and not (has_code(cell) or "@" in cell or (len(cell) == 1 and cell.isascii()))


def _plain(text: str) -> str:
    return normalize(unicodedata.normalize("NFKD", text[:100])[:100])  # one character can spell out as eighteen
