from playwright.sync_api import expect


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
    with page.expect_response(lambda response: response.request.resource_type == "fetch") as caught:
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
    revanche = execute(page, "revanche_bataille").json()["id"]  # that deal is over in one trick
    expect(field).to_have_value(revanche)
    assert execute(page, "jouer_tour").json()["partie"]["id"] == revanche != bataille["id"]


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
