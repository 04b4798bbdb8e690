import json

from playwright.sync_api import expect

from tests.browser.gestures import retype, token_of


def operation(page, operation_id):
    block = page.locator(f".opblock[id$='-{operation_id}']")
    if "is-open" not in block.get_attribute("class"):
        block.locator(".opblock-summary-control").click()
    return block


def execute(page, operation_id, example=None, status=200):
    """Presses Execute, having typed nothing, and gives the answer."""
    block = operation(page, operation_id)
    if example:
        block.locator(".opblock-section-request-body .examples-select select").select_option(example)
    method = block.locator(".opblock-summary-method").inner_text()
    with page.expect_response(lambda response: response.request.method == method) as caught:
        block.locator("button.execute").click()
    assert caught.value.status == status, caught.value.text()
    expect(block.locator(".live-responses-table tbody .response-col_status")).to_have_text(str(status))
    return caught.value


def test_both_games_are_played_without_copying_a_token_or_an_id(visit):
    """One long story, because Swagger UI takes seconds to load and to unfold each route."""
    page = visit("/docs")
    expect(page.get_by_text("You can play right here")).to_be_visible()
    expect(page.locator(".models")).to_have_count(0)

    created = execute(page, "creer_mastermind", status=201).json()
    execute(page, "rejoindre_mastermind", "alice", 201)
    assert execute(page, "rejoindre_mastermind", "bob", 201).json()["partie"]["mes_sieges"] == [1, 2]
    bataille = execute(page, "creer_bataille", "donne", 201).json()

    page.reload()
    played = execute(page, "jouer_code", "texte")
    assert played.request.headers["authorization"] == f"Bearer {created['token']}"
    assert (played.json()["partie"]["id"], played.json()["siege"]) == (created["id"], 1)
    trick = execute(page, "jouer_tour").json()
    assert (trick["partie"]["id"], len(trick["plis"])) == (bataille["id"], 1)

    field = operation(page, "jouer_tour").get_by_placeholder("id", exact=True)
    field.fill("typed")
    expect(operation(page, "revanche_bataille").get_by_placeholder("id", exact=True)).to_have_value("typed")
    field.fill(bataille["id"])
    revanche = execute(page, "revanche_bataille").json()["id"]  # that deal is over in one trick
    expect(field).to_have_value(revanche)
    assert execute(page, "jouer_tour").json()["partie"]["id"] == revanche != bataille["id"]


def test_no_answer_replaces_the_token_that_the_page_and_every_tab_share(visit):
    first = visit("/docs")
    second = first.context.new_page()
    second.goto(first.url)
    operation(second, "creer_bataille")

    token = execute(first, "creer_mastermind", status=201).json()["token"]
    assert execute(first, "creer_token", status=201).json()["token"] != token
    assert execute(second, "creer_bataille", status=201).json()["token"] == token
    assert token_of(first) == token
    second.get_by_role("link", name="Play at the table").click()
    expect(second.get_by_role("region", name="Your games").get_by_role("listitem")).to_have_count(2)


def test_a_returning_user_plays_the_games_of_both_tokens_under_a_typed_id(visit, alice, carol):
    mine, older = (client.create("/batailles", joueurs=["Me", {"bot": "auto"}]) for client in (alice, carol))
    authorized = json.dumps({"token": {"name": "token", "value": carol.token}})
    stored = {"tapis.token": alice.token, "authorized": authorized, "tapis.docs.batailles": older.split("/")[2]}
    page = visit("/docs", stored=stored)
    assert older in execute(page, "jouer_tour").url

    operation(page, "jouer_tour").get_by_placeholder("id", exact=True).fill(mine.split("/")[2])
    page.reload()
    assert mine in execute(page, "jouer_tour").url
    expect(page.locator(".live-responses-table .microlight").first).to_contain_text("plis")
    expect(page.locator(".live-responses-table .microlight span[style]")).to_have_count(0)


def test_a_token_replaced_in_swagger_ui_is_replaced_for_the_page(visit, alice, bob):
    alice.create("/parties")
    page = visit("/docs", stored={"tapis.token": alice.token})
    retype(operation(page, "remplacer_token").locator("textarea"), json.dumps({"token": bob.token}))
    execute(page, "remplacer_token", status=204)
    assert token_of(page) == bob.token
    assert len(execute(page, "mes_parties").json()["parties"]) == 1


def test_two_friends_play_as_the_introduction_says_and_see_real_answers(visit):
    alice, bob = visit("/docs"), visit("/docs")
    for page in alice, bob:
        expect(page.get_by_text("With a friend").first).to_be_visible(timeout=60_000)
    created = execute(alice, "creer_mastermind", "ami", 201).json()
    operation(bob, "rejoindre_mastermind").get_by_placeholder("id", exact=True).fill(created["id"])
    assert execute(bob, "rejoindre_mastermind", "bob", 201).json()["partie"]["statut"] == "en_cours"
    assert execute(alice, "jouer_code").json()["partie"]["sieges_attendus"] == [2]

    refusal = operation(alice, "jouer_code").locator("tr.response[data-code='409']")
    expect(refusal).to_contain_text("It is seat 1's turn.")
    link = refusal.get_by_role("link", name="pas-votre-tour").evaluate("link => link.href")
    assert link == alice.url.removesuffix("docs") + "problemes/pas-votre-tour"


def test_an_id_pasted_by_hand_is_carried_on_with_or_without_what_surrounds_it(visit, server, alice):
    page = visit("/docs", stored={"tapis.token": alice.token})
    execute(page, "creer_bataille", status=201)
    for pasted in "{id}", '"{id}",', f"{server.url}/#batailles/{{id}} ":
        path = alice.create("/batailles", joueurs=["Alice", {"bot": "auto"}], graine="long")
        operation(page, "lire_bataille").get_by_placeholder("id", exact=True).fill(pasted.format(id=path.split("/")[2]))
        assert path in execute(page, "lire_bataille").url
        assert path in execute(page, "jouer_tour").url
