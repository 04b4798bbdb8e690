"""Running bots and authors' code so that they hold up nothing but their own request.

An author's code runs in another thread. Its caller waits a few milliseconds, which is enough for an ordinary move.
After that, the command steps aside with `StillThinkingError`, and is run again when the result is ready.
"""

import asyncio
import ctypes
import sys
import threading
import time
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import Future, InvalidStateError
from contextlib import AbstractContextManager, suppress
from functools import partial
from queue import SimpleQueue
from traceback import extract_stack
from typing import Any, TypeVar, cast

from app.jeux.custom.errors import blame
from app.jeux.runner import Runner, using
from app.service.logs import log_failure
from app.store.errors import NotYetError
from app.store.transaction import CommandState
from app.store.turns import ADDRESS

_T = TypeVar("_T")
STEP_SECONDS, TOTAL_SECONDS = 8, 120
"""The time limits: for one move, a bot's or a person's, and for all the moves that one request sets off."""
_BRIEF = 0.01
_SLOW_MAX = 4  # the slow calls that one address may have running in one game's file, since they all share the GIL

Solver = Callable[[Callable[[], Any]], Awaitable[Any]]


class StillThinkingError(NotYetError):
    pass


class _Interrupted(BaseException):
    """Raised inside a thread to stop its code. An author's `except Exception` does not catch it."""


class _Call:
    _idle: list[tuple[threading.Thread, SimpleQueue["_Call"]]] = []  # noqa: RUF012 (the threads are shared)

    def __init__(self, work: Callable[[Callable[[], None]], Any], file: str) -> None:
        self.future: Future[Any] = Future()
        self._work, self._file = work, file
        self._began = self._step_began = time.monotonic()
        try:
            self._thread, inbox = self._idle.pop()
        except IndexError:
            inbox = SimpleQueue()
            self._thread = threading.Thread(target=self._serve, args=[inbox], name="tapis-jeu", daemon=True)
            self._thread.start()
        inbox.put(self)

    @classmethod
    def _serve(cls, inbox: SimpleQueue["_Call"]) -> None:
        """A thread whose call has been given up is never used again, so no interruption can reach another call."""
        with suppress(_Interrupted, InvalidStateError):
            while True:
                inbox.get()._execute()
                cls._idle.append((threading.current_thread(), inbox))

    def _execute(self) -> None:
        try:
            result = self._work(self._restart_timer)
        except Exception as error:
            self.future.set_exception(error)
        else:
            self.future.set_result(result)

    def _restart_timer(self) -> None:
        self._step_began = time.monotonic()

    def supervise(self) -> None:
        """Wait for the call, and if it passes a time limit, fail it and stop its thread."""
        while (left := min(self._step_began + STEP_SECONDS, self._began + TOTAL_SECONDS) - time.monotonic()) > 0:
            with suppress(TimeoutError):
                self.future.exception(left)
                return
        stack = extract_stack(sys._current_frames().get(self._thread.ident or 0))
        with suppress(InvalidStateError):  # the call has ended just in time
            self.future.set_exception(blame(self._file, stack, "this ran for too long, and was stopped"))
            while self._thread.is_alive():  # again and again, since the code may catch it or be asleep
                ident, interruption = ctypes.c_ulong(self._thread.ident or 0), ctypes.py_object(_Interrupted)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, interruption)
                self._thread.join(0.1)


class Thinking:
    """What all of a server's requests share: the solver's thread, and the count of slow calls."""

    def __init__(self, solver: Solver) -> None:
        self.solver = solver
        self.slow: dict[Future[Any], tuple[str, str]] = {}
        """The calls that did not end at once and are still running, each with its address and its file."""

    def in_command(self, command: CommandState) -> AbstractContextManager[None]:
        return using(ServerRunner(self, command.address.name, command.memo))

    async def read(self, work: Callable[[], _T]) -> _T:
        """For a read that may run an author's code. It is to a read what the writer's retries are to a command."""
        runner = ServerRunner(self, ADDRESS.get().name, {})
        while True:
            try:
                with using(runner):
                    return work()
            except StillThinkingError as thinking:
                await thinking.wait()


class ServerRunner(Runner):
    def __init__(self, thinking: Thinking, address: str, results: dict[Hashable, Any]) -> None:
        """`results` lasts for all the runs of one command."""
        self._thinking, self._address, self._results = thinking, address, results
        self._plans_needed: dict[Hashable, Callable[[], Any]] = {}

    def plan(self, key: Hashable, work: Callable[[], _T]) -> _T | None:
        if key not in self._results:
            self._plans_needed[key] = work
        return cast(_T | None, self._results.get(key))

    def require_plans(self) -> None:
        """The command has passed all its checks by now, so no bot thinks for a table that is refused."""

        async def make_plans() -> None:
            for key, work in self._plans_needed.items():
                self._results[key] = await self._thinking.solver(work)

        if self._plans_needed:
            raise NotYetError(make_plans)

    def run(self, key: Hashable, work: Callable[[Callable[[], None]], _T], file: str) -> _T:
        slow, owner = self._thinking.slow, (self._address, file)
        if key not in self._results:
            if len(running := [future for future, each in slow.copy().items() if each == owner]) >= _SLOW_MAX:
                raise StillThinkingError(partial(_wait_a_little, running))
            call = _Call(work, file)
            self._results[key] = call.future
            try:
                call.future.exception(_BRIEF)
            except TimeoutError:
                slow[call.future] = owner
                call.future.add_done_callback(slow.pop)
                threading.Thread(target=call.supervise, name="tapis-timer", daemon=True).start()
        if not (future := self._results[key]).done():
            raise StillThinkingError(partial(_wait_a_little, [future]))
        return cast(_T, future.result())

    def report(self, error: Exception) -> None:
        log_failure("A game could not go on after a departure, so it has ended", error)


async def _wait_a_little(futures: list[Future[Any]]) -> None:
    """Until one of the calls ends, or for a second: a command that holds its game's clock must renew that."""
    loop, ended = asyncio.get_running_loop(), asyncio.Event()
    for future in futures:
        future.add_done_callback(lambda _: loop.is_closed() or loop.call_soon_threadsafe(ended.set))
    with suppress(TimeoutError):
        await asyncio.wait_for(ended.wait(), 1)
