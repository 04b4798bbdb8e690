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
from concurrent.futures import Future
from contextlib import AbstractContextManager, suppress
from functools import partial
from queue import SimpleQueue
from traceback import extract_stack
from typing import Any, ClassVar, NamedTuple, TypeVar, cast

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
_SLOW_MAX = 4  # the slow calls of one kind that one address may have running, since they all share the GIL

Solver = Callable[[Callable[[], Any]], Awaitable[Any]]


class StillThinkingError(NotYetError):
    pass


class _Interrupted(BaseException):
    """Raised inside a thread to stop its code. An author's `except Exception` does not catch it."""


class _Outcome(NamedTuple):
    result: Any = None
    error: Exception | None = None


class _Call:
    """An ordinary move passes through here, so it is handed over with one lock. A `Future` would double its cost."""

    _idle: ClassVar[list[tuple[threading.Thread, SimpleQueue["_Call"]]]] = []
    ended: Future[None]
    """Only for a call that is supervised."""

    def __init__(self, work: Callable[[Callable[[], None]], Any], file: str) -> None:
        self.outcome: list[_Outcome] = []
        """The call's thread and its supervisor may both add to this. The first item counts."""
        self._work, self._file, self._running = work, file, threading.Lock()
        self._began = self._step_began = time.monotonic()
        self._running.acquire()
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
        idle = threading.current_thread(), inbox
        with suppress(_Interrupted):
            while (call := inbox.get())._execute():
                cls._idle.append(idle)
                call._running.release()

    def _execute(self) -> bool:
        """Returns False if the call was given up meanwhile."""
        try:
            outcome = _Outcome(self._work(self._restart_timer))
        except Exception as error:
            outcome = _Outcome(error=error)
        self.outcome.append(outcome)
        return self.outcome[0] is outcome

    def _restart_timer(self) -> None:
        self._step_began = time.monotonic()

    def wait(self, seconds: float) -> bool:
        return self._running.acquire(timeout=seconds)

    def supervise(self) -> None:
        """Wait for the call, and if it passes a time limit, fail it and stop its thread."""
        while (left := min(self._step_began + STEP_SECONDS, self._began + TOTAL_SECONDS) - time.monotonic()) > 0:
            if self.wait(left):
                self.ended.set_result(None)
                return
        stack = extract_stack(sys._current_frames().get(self._thread.ident or 0))
        self.outcome.append(
            failure := _Outcome(error=blame(self._file, stack, "this ran for too long, and was stopped"))
        )
        self.ended.set_result(None)
        # The interruption is sent again and again, since the code may catch it or be asleep.
        while self.outcome[0] is failure and self._thread.is_alive():
            ident, interruption = ctypes.c_ulong(self._thread.ident or 0), ctypes.py_object(_Interrupted)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, interruption)
            self._thread.join(0.1)


class Thinking:
    """What all of a server's requests share: the solver's thread, and the count of slow calls."""

    def __init__(self, solver: Solver) -> None:
        self.solver = solver
        self.slow: dict[_Call, Hashable] = {}
        """The calls that did not end at once and are still running, each with its address, file and kind."""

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

    def run(self, key: Hashable, work: Callable[[Callable[[], None]], _T], file: str, kind: Hashable) -> _T:
        slow, owner = self._thinking.slow, (self._address, file, kind)
        if not (call := self._results.get(key)):
            if len(running := [call for call, each in slow.copy().items() if each == owner]) >= _SLOW_MAX:
                raise StillThinkingError(partial(_wait_a_little, running))
            call = self._results[key] = _Call(work, file)
            if not call.wait(_BRIEF):
                call.ended, slow[call] = Future(), owner
                call.ended.add_done_callback(lambda _: slow.pop(call))
                threading.Thread(target=call.supervise, name="tapis-timer", daemon=True).start()
        if not call.outcome:
            raise StillThinkingError(partial(_wait_a_little, [call]))
        if error := call.outcome[0].error:
            raise error
        return cast(_T, call.outcome[0].result)

    def report(self, error: Exception) -> None:
        log_failure("A game could not go on after a departure, so it has ended", error)


async def _wait_a_little(calls: list[_Call]) -> None:
    """Until one of the calls ends, or for a second: a command that holds its game's clock must renew that."""
    loop, ended = asyncio.get_running_loop(), asyncio.Event()
    for call in calls:
        call.ended.add_done_callback(lambda _: loop.is_closed() or loop.call_soon_threadsafe(ended.set))
    with suppress(TimeoutError):
        await asyncio.wait_for(ended.wait(), 1)
