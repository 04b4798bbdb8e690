"""Work that takes many milliseconds. Each kind has a lane, which addresses get in turn."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import TypeVar

from app.api.http.rates import Rate, allowance
from app.service.service import Service

_T = TypeVar("_T")


@asynccontextmanager
async def heavy(rate: Rate) -> AsyncIterator[None]:
    """Do the work inside, and charge for it there: the next in line is then refused if nothing is left."""
    allowance().check(rate)
    async with allowance().turn(rate):
        allowance().check(rate)
        yield


def paid_turn() -> AbstractAsyncContextManager[None]:
    """For one part of a long read that was paid for as a whole, and so is never refused half way."""
    return allowance().turn(Rate.ROWS)


async def think(service: Service, work: Callable[[], _T], cost: int = 1) -> _T:
    """Run `work` in the solver's thread."""
    if cost:
        allowance().spend(Rate.SOLVER, cost)
    async with allowance().turn(Rate.SOLVER):
        return await service.think(work)
