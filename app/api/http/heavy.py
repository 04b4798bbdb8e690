"""Work that takes many milliseconds. Each kind has a lane, which addresses get in turn."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import TypeVar

from app.api.http.rates import Rate
from app.api.http.requests import ApiRequest
from app.store.batcher import TIMEOUT
from app.store.lane import Lane

_T = TypeVar("_T")


def new_lanes() -> dict[Rate, Lane]:
    return {
        Rate.RUNS: Lane(timeout=TIMEOUT, rest=1),
        Rate.ROWS: Lane(timeout=30, rest=1),
        Rate.SOLVER: Lane(timeout=30),
    }


@asynccontextmanager
async def heavy(request: ApiRequest, rate: Rate) -> AsyncIterator[None]:
    """Do the work inside, and charge for it there: the next in line is then refused if nothing is left."""
    request.allowance.check(rate)
    async with request.app.state.lanes[rate].turn(request.allowance.address):
        request.allowance.check(rate)
        yield


def paid_turn(request: ApiRequest) -> AbstractAsyncContextManager[None]:
    """For one part of a long read that was paid for as a whole, and so is never refused half way."""
    lane: Lane = request.app.state.lanes[Rate.ROWS]
    return lane.turn(request.allowance.address)


async def think(request: ApiRequest, work: Callable[[], _T], cost: int = 1) -> _T:
    """Run `work` in the solver's thread."""
    if cost:
        request.allowance.spend(Rate.SOLVER, cost)
    async with request.app.state.lanes[Rate.SOLVER].turn(request.allowance.address):
        return await request.service.think(work)
