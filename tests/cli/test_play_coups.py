"""Reading a move of a game from one file as its player types it."""

import pytest

from app.cli.play.coups import UnreadableError, read_coup

_PAIR = {"type": "array", "prefixItems": [{"type": "integer"}] * 2}
_FIELDS = {
    "dire": {"texte": {"type": "string"}},
    "tirer": {"case": _PAIR, "force": {"type": "integer"}},
    "jeter": {"des": {"type": "array", "items": {"type": "integer"}}},
}
KINDS = {
    nom: {"hors_tour": nom in ("dire", "nulle"), "champs": {"properties": _FIELDS.get(nom, {})}}
    for nom in ("jouer", "defausser", "passer", "nulle", *_FIELDS)
}


def read(line, *coups, labels=None):
    listed = [{"siege": 1, "action": action, "corps": corps} for action, corps in coups]
    coup = read_coup(line, listed, KINDS, labels or {})
    return coup["action"], coup["corps"]


@pytest.mark.parametrize("line", ["e2 e4", "E2,E4", "e2-e4", "e2e4", "Jouer e2 e4", "vers=e4 de=e2"])
def test_two_values_are_read_however_they_are_written(line):
    wanted = ("jouer", {"de": "e2", "vers": "e4"})
    assert read(line, ("jouer", {"de": "e2", "vers": "e3"}), wanted) == wanted


@pytest.mark.parametrize("line", ["QH", "qh", "D♥", "dame de cœur", "the red queen"])
def test_a_card_is_read_from_its_id_its_name_or_its_cell(line):
    wanted = ("jouer", {"carte": "QH"})
    assert read(line, ("jouer", {"carte": "QD"}), wanted, labels={"QH": {"The red queen"}}) == wanted


@pytest.mark.parametrize(
    ("line", "others", "wanted"),
    [
        ("1 12", [{"de": 11, "vers": 2}], {"de": 1, "vers": 12}),
        ("(2, 3) (3, 4)", [{"de": [2, 3], "vers": [1, 4]}], {"de": [2, 3], "vers": [3, 4]}),
        ("q", [{"piece": "Q"}], {"piece": "q"}),
        ("-1", [{"pas": 1}], {"pas": -1}),
        ("7", [{"carte": 7}], {"carte": 7}),
    ],
)
def test_moves_that_look_alike_are_told_apart(line, others, wanted):
    assert read(line, *(("jouer", corps) for corps in [*others, wanted])) == ("jouer", wanted)


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("dire it's 5, [really]", ("dire", {"texte": "it's 5, [really]"})),
        ("tirer 2 3 9", ("tirer", {"case": ["2", "3"], "force": "9"})),
        ("tirer force=9 case=[2, 3]", ("tirer", {"case": [2, 3], "force": "9"})),
        ("jeter 1 1 6", ("jeter", {"des": ["1", "1", "6"]})),
    ],
)
def test_fields_that_the_game_does_not_list_are_filled_from_the_line(line, wanted):
    assert read(line, ("dire", None), ("tirer", None), ("jeter", None)) == wanted


def test_enter_plays_the_only_move_that_is_owed():
    assert read("", ("passer", {}), ("nulle", {})) == ("passer", {})


@pytest.mark.parametrize(
    ("line", "coups", "reason"),
    [
        ("", [("nulle", {})], "Type a move"),
        ("", [("jouer", {"n": 1})], "Type a move"),
        ("9", [("jouer", {"n": 1}), ("dire", None), ("jeter", None)], "not one of your possible moves"),
        ("12", [("jouer", {"de": 1, "vers": 2})], "not one of your possible moves"),
        ("1", [("jouer", {"n": 1}), ("defausser", {"n": 1})], r"Which one\? defausser 1 \| jouer 1"),
        ("1", [("jouer", {"de": 1, "vers": 2}), ("jouer", {"de": 2, "vers": 3})], r"Which one\? 1 2$"),
        ("passer", [("jeter", None)], "not open to you now"),
    ],
)
def test_a_line_that_could_be_a_slip_plays_nothing(line, coups, reason):
    with pytest.raises(UnreadableError, match=reason):
        read(line, *coups)
