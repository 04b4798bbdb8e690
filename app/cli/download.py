"""Fetching a game's export from a server."""

import json
from contextlib import suppress

import httpx

from app.cli.play.address import as_link

SIZE_MAX = 50_000_000
"""Bytes: several times the longest game."""


class DownloadError(Exception):
    """Its message is a sentence."""


def download_export(url: str) -> bytes:
    """From the export's own address, the game's, or its link in the web page."""
    if link := as_link(url):
        url = f"{link['url']}/{link['prefix']}/{link['id']}/export"
    response, body = _get(url)
    if response.is_success:
        return body
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        raise DownloadError(json.loads(body)["detail"])
    raise DownloadError(f"the server answers HTTP {response.status_code}.")


def _get(url: str) -> tuple[httpx.Response, bytes]:
    body = bytearray()
    try:
        with httpx.stream("GET", url, timeout=httpx.Timeout(5, read=60), follow_redirects=True) as response:
            if response.headers.get("Content-Type", "").startswith("text/event-stream"):
                raise DownloadError("it is a stream of events, not an export.")
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > SIZE_MAX:
                    raise DownloadError("it is far larger than any export.")
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError, OverflowError) as error:
        raise DownloadError(f"{str(error).rstrip('.') or 'no answer'}.") from None
    return response, bytes(body)
