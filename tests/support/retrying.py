"""A client that sends each request again, under the same key, until a failing server answers it."""

import time
from collections import Counter
from collections.abc import Collection
from itertools import count
from typing import Any

import httpx

from app.service.identifiers import new_token

PATIENCE = 90
_HANG = 45  # the server promises an answer, if only a 503, well within this, even while it starts again


class Retrying:
    def __init__(self, url: str) -> None:
        self._http = httpx.Client(base_url=url, headers={"Authorization": f"Bearer {new_token()}"}, timeout=_HANG)
        self._keys = count()
        self.tally: Counter[str] = Counter()

    def send(self, method: str, path: str, body: object = None, refusals: Collection[int] = ()) -> dict[str, Any]:
        """The answer, or the problem if its status is one of `refusals`."""
        headers, give_up = {"Idempotency-Key": str(next(self._keys))}, time.monotonic() + PATIENCE
        while time.monotonic() < give_up:
            try:
                response = self._http.request(method, path, json=body, headers=headers)
            except (httpx.NetworkError, httpx.RemoteProtocolError):  # a timeout would be a hang, and is not caught
                self.tally["broken connections"] += 1
            else:
                if response.is_success or response.status_code in refusals:
                    self.tally["replays"] += "idempotent-replayed" in response.headers
                    return dict(response.json())
                assert response.status_code == 503, response.text
                assert response.headers["retry-after"]
                self.tally["503"] += 1
            time.sleep(0.1)
        raise TimeoutError("the server did not recover")

    def rows(self, path: str, field: str) -> list[dict[str, Any]]:
        """Of every page. `path` has a query already."""
        page = self.send("GET", path)
        rows = list(page[field])
        while page["curseur_suivant"]:
            page = self.send("GET", f"{path}&curseur={page['curseur_suivant']}")
            rows += page[field]
        return rows

    def close(self) -> None:
        self._http.close()
