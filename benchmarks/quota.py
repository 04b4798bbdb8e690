"""An address that has used up its storage quota, and still asks for long runs of Bataille."""

import httpx

from benchmarks.bystander import BYSTANDER, Call
from benchmarks.flood import CALLS, Flood, wire
from benchmarks.large import LONG_GAME
from benchmarks.load import TOKEN
from tests.support.process import ServerProcess

RATE_LIMIT = "0.001"
"""Makes the quota a megabyte in place of a gigabyte. What an address may store beyond its quota stays the same."""
_LONG_RUN = b'{"nombre": 1000}'
_GAMES = 40


def use_up_quota(server: ServerProcess, address: str, connections: int) -> tuple[Flood, list[list[Call]]]:
    """Returns the flood of long runs, and the calls that must go on during it. Each list of calls is made in turn."""
    own = {"Authorization": f"Bearer {TOKEN}", "X-Forwarded-For": address}
    with httpx.Client(base_url=server.url, headers=own, timeout=60) as http:

        def create(**changes: object) -> str:
            created = http.post("/batailles", json=LONG_GAME | {"delai": 3600} | changes).raise_for_status()
            return f"/batailles/{created.json()['id']}"

        shared, games = create(joueurs=["A"]), [create() for _ in range(_GAMES)]
        http.post(f"{shared}/joueurs", json={"nom": "B"}, headers=BYSTANDER).raise_for_status()
        statuses = (http.post(f"{game}/tour", content=_LONG_RUN).status_code for game in games * 2)
        assert 429 in statuses, "long runs are never refused"
        assert http.post("/batailles").status_code == 429, "the address is not past its quota"

    may_wait = connections >= CALLS  # its own calls then queue behind hundreds of its own requests
    calls = [
        [
            Call("own clocked move", "POST", f"{shared}/tour", own, may_wait=may_wait),
            Call("opponent's move", "POST", f"{shared}/tour"),
        ],
        [Call("opponent's view", "GET", shared), Call("view of a flooded game", "GET", games[-1])],
        [Call("own long run", "POST", f"{game}/tour", own, _LONG_RUN, (200, 429), may_wait) for game in games[-2:]],
    ]
    requests = [wire("POST", f"{game}/tour", _LONG_RUN) for game in games]
    return Flood(requests, connections), calls
