"""Compressing the large answers that never change. Each is compressed once, in a thread, so no move waits for it."""

import gzip
import threading
from collections.abc import Callable, Hashable
from functools import lru_cache

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import Scope
from werkzeug.http import parse_accept_header

_ONE_AT_A_TIME = threading.Lock()  # a whole class asks for the same file at once


def accepts_gzip(scope: Scope) -> bool:
    return parse_accept_header(Headers(scope=scope).get("accept-encoding", "")[:200]).quality("gzip") > 0


async def compressed(response: Response, content: Callable[..., bytes], *args: Hashable) -> Response:
    """`response`, with `content(*args)` as its body. The same arguments must give the same content."""

    def compress() -> bytes:
        with _ONE_AT_A_TIME:
            return _gzip(content, *args)

    headers = {name: value for name, value in response.headers.items() if name != "content-length"}
    if "etag" in headers:
        headers["etag"] = f"W/{headers['etag']}"
    return Response(await run_in_threadpool(compress), headers=headers | {"content-encoding": "gzip"})


@lru_cache(maxsize=256)
def _gzip(content: Callable[..., bytes], *args: Hashable) -> bytes:
    return gzip.compress(content(*args), compresslevel=6, mtime=0)
