import hashlib
import hmac
from collections import Counter
from itertools import permutations

from app.jeux.bataille.partie import Partie as Bataille
from app.jeux.hasard import Hasard, empreinte
from app.jeux.mastermind.partie import Partie as Mastermind
from app.service.identifiers import new_graine


def is_uniform(counts, cells):
    """Pearson's test, at about four standard deviations on either side."""
    expected = counts.total() / cells
    chi2 = sum((n - expected) ** 2 / expected for n in counts.values()) + (cells - len(counts)) * expected
    return abs(chi2 - (cells - 1)) < 4 * (2 * (cells - 1)) ** 0.5


def test_the_uniformity_test_can_fail():
    biased = Counter(Hasard(str(n), "x").tirer(256) % 100 for n in range(5000))
    assert not is_uniform(biased, 100)


def test_draws_follow_the_documented_construction():
    stream = b"".join(hmac.digest("é".encode(), f"donne:{n}".encode(), "sha256") for n in range(4))
    words = [int.from_bytes(stream[i : i + 4], "big") for i in range(0, len(stream), 4)]
    n = 2**31 + 1  # rejects about half of the words
    kept = [word % n for word in words if word < 2**32 - 2**32 % n]
    hasard = Hasard("é", "donne")
    assert 8 < len(kept) < 24
    assert [hasard.tirer(n) for _ in kept] == kept


def test_the_empreinte_cannot_stand_in_for_the_graine_as_an_hmac_key():
    graine = new_graine()
    assert empreinte(graine) == hashlib.sha256(graine.encode()).hexdigest()
    assert hmac.digest(graine.encode(), b"x", "sha256") != hmac.digest(bytes.fromhex(empreinte(graine)), b"x", "sha256")


def test_every_order_of_a_shuffle_is_as_likely():
    orders = Counter(tuple(Hasard(str(n), "x").melanger("abcde")) for n in range(6000))
    assert set(orders) == set(permutations("abcde"))
    assert is_uniform(orders, 120)


def test_secrets_are_uniform_with_and_without_doublons():
    for doublons, codes in (True, 1296), (False, 360):
        parties = (Mastermind.create({"doublons": doublons}, str(n)) for n in range(6000))
        assert is_uniform(Counter(tuple(secret) for partie in parties for secret in partie.tirage()), codes)


def test_one_seats_secret_says_nothing_of_the_others():
    pairs = (Mastermind.create({}, str(n)).tirage() for n in range(3000))
    assert is_uniform(Counter((un[0], deux[0]) for un, deux in pairs), 36)


def test_every_card_is_as_likely_in_every_place_of_a_deal():
    for nom, size in ("classique", 52), ("simplifiee", 32):
        donnes = (Bataille.create({"nom": nom}, str(n)).tirage() for n in range(2500))
        assert is_uniform(Counter(place for un, deux in donnes for place in enumerate(un + deux)), size * size)
