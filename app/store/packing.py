"""Compressing the text of finished games with zlib, using a preset dictionary of phrases that most games contain.

A packed JSON column is still text: `z` followed by Base64. Read such a column with `unpacked`.
"""

import zlib
from binascii import a2b_base64, b2a_base64

PACKED = "z"

# Never edit this dictionary: zlib could no longer read the games already packed. Text that it lacks still compresses.
_PHRASES = (
    b'{"type":"retirer_joueur","siege":{"type":"supprimer_jeton"{"type":"nouveau_jeton","siege":1,"couleur":"'
    b'{"type":"abandon","siege":1,"motif":"delai"}{"type":"revanche","id":"{"type":"joueur_pret","siege":2}]'
    b'"publique":true,"delai":"reservee":true,"profils":{"1":"precedente":"pool":"classee":true,"ont_joue":[1,2]'
    b'"board":{"concours":"","numero":1,"manche":1,"organisateur":"","date_fin":"simplifiee""solo""duel""optimal"'
    b'{"format":1,"jeu":"bataille","regles":{"nom":"classique","cartes_cachees":1,"ramassage":"gagnant_dabord",'
    b'"a_court":"perd","tours_max":"plus_de_cartes","state":{"donne":[],"mains":[["",""],["",""]],"prets":[0,0],'
    b'"repere":[0,""],"periode":null,"dernier_pli":[{"type":"pli","tour":1,"tapis":[["10S",null,"AH"],["KD"]],'
    b'"batailles":0,"gagnant":1,"melange":[],"cartes_restantes":[26,26]}]\n'
    b'[{"type":"ajouter_joueur","siege":1,"nom":"","bot":null},{"type":"ajouter_joueur","siege":2,"nom":"",'
    b'"bot":null},{"type":"debut_partie"},{"type":"nouveau_tour","siege":1,"tour":1}]\n'
    b'[{"type":"nouveau_code","siege":1,"tour":1,"jetons":["ROUGE","VERT","BLEU","JAUNE","NOIR","BLANC","ORANGE",'
    b'"VIOLET"],"indicateurs":["BONNE_PLACE","BONNE_PLACE","BONNE_COULEUR","BONNE_COULEUR"],"bonne_place":0,'
    b'"bonne_couleur":1},{"type":"passer_main","siege":2},{"type":"nouveau_tour","siege":2,"tour":1}]\n'
    b'{"type":"partie_terminee","resultat":{"issue":"defaite","motif":"tours_max","gagnants":[],"perdants":[1,2]}}]'
    b'{"format":1,"jeu":"mastermind","dossier":{"createur":"","date_creation":18,"entrainement":true,"version":'
    b',"token_hashes":{"1":"","2":""}},"partie":{"format":1,"regles":{"nom":"classique","nb_joueurs":2,'
    b'"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},"graine":"","statut":"terminee","sieges":'
    b'[[1,"",null,false,null],[2,"",null,false,null]],"fin":["code_trouve",[1]],"state":{"secrets":[],"tour":'
    b',"courant":1,"plateaux":[""],"brouillon":""}}}'
    b'{"regles":{"nom":"classique","nb_joueurs":2,"taille_code":4,"nb_couleurs":6,"tours_max":12,"doublons":true},'
    b'"joueurs":[{"siege":1,"nom":"","bot":null,"abandon":false,"profil":null},{"siege":2,"nom":"","bot":null,'
    b'"abandon":false,"profil":null}],"resultat":{"issue":"victoire","motif":"code_trouve","gagnants":[1],'
    b'"perdants":[2]},"entrainement":false,"delai":null,"date_creation":"20000+00:00","revanche":null}'
)


def compress(data: bytes) -> bytes:
    packer = zlib.compressobj(zdict=_PHRASES)
    return packer.compress(data) + packer.flush()


def decompress(data: bytes) -> bytes:
    """Raises `ValueError` if the data is corrupt, as the JSON parser does."""
    unpacker = zlib.decompressobj(zdict=_PHRASES)
    try:
        whole = unpacker.decompress(data)
    except zlib.error as error:
        raise ValueError("packed text is corrupt") from error
    if not unpacker.eof:
        raise ValueError("packed text is cut short")
    return whole


def packed(text: str) -> str:
    return text if text.startswith(PACKED) else PACKED + b2a_base64(compress(text.encode()), newline=False).decode()


def unpacked(text: str) -> str:
    return decompress(a2b_base64(text[1:])).decode() if text.startswith(PACKED) else text
