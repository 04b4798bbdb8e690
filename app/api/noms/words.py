"""What class lists call their columns, and what their titles and totals say. All is without case or accents."""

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

_FILLER = re.compile(r"\(\w{1,2}\)|\b(et|and|de l|du|des|of)\b|(?<=['’])s\b|s\b")
_WHOSE = re.compile("eleve|etudiant|apprenant|student|pupil|participant|candidat|enfant|stagiaire")
_CAPTION = re.compile(
    r"[:=]|^#|\b(listes?|classes?|eleves|etudiants|participants|effectifs?|total|totaux|moyennes?|filles|garcons"
    r"|lycee|college|ecole|professeure?|enseignante?|mme|annee|trimestre|semestre|seconde|premiere|terminale|nsi"
    r"|imprimee?|editee?|exporte?e?|exported|generated|printed|report|source|nom|prenom|page \d+|points possible"
    r"|list|class|roster|students|pupils|average|school|teacher)\b"
)
_CODE = re.compile(r"\b\d|\b[A-Z]+\d|^(?i:groupe?)\b")


def heading(cell: str) -> str | None:
    """Which of `HEADINGS` it is, as `Nom de l'élève` is `nom`."""
    if len(cell) > 40:
        return None
    key = re.sub(r"[\W_]", "", _FILLER.sub("", _plain(cell).replace("_", " ")))
    return next((found for found in (key, _WHOSE.sub("", key)) if found in HEADINGS), None)


def is_caption(text: str) -> bool:
    """Such as `Liste des élèves` or `Total : 31`."""
    return bool(_CAPTION.search(_plain(text)))


def has_code(text: str) -> bool:
    """Such as `1G3`, `Groupe B` or a date. The number that tells namesakes apart is none."""
    return bool(_CODE.search(re.sub(r" \d{1,3}$", "", text)))


def is_wording(cell: str) -> bool:
    """Whether it could be part of a name, unlike a date, a class, an e-mail address or an `F`."""
    return any(map(str.isalpha, cell)) and not (has_code(cell) or "@" in cell or (len(cell) == 1 and cell.isascii()))


def _plain(text: str) -> str:
    return normalize(unicodedata.normalize("NFKD", text[:100])[:100])  # one character can spell out as eighteen
