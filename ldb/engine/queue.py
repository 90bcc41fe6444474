"""Decides which waiting stage starts next: the earliest in the plan, if a slot is free and the budget allows."""

import asyncio
import contextlib
import heapq
import itertools
from collections.abc import AsyncIterator
from dataclasses import dataclass, field

from ldb.plan import Pending
from ldb.spend import Ledger, Spender


@dataclass(order=True)
class _Ticket:
    position: int
    arrival: int
    spender: Spender | None = field(compare=False)
    turn: "asyncio.Future[None]" = field(compare=False, default_factory=asyncio.Future)


class Queue:
    def __init__(self, slots: int, ledger: Ledger, budget: float | None) -> None:
        self._slots, self._ledger, self._budget = slots, ledger, budget
        self._arrivals = itertools.count()
        self._waiting: list[_Ticket] = []
        self._running: dict[int, Spender | None] = {}
        self.expected: dict[int, list[Spender]] = {}
        """By position, paid stages that trials have yet to ask for. Money is kept for them, against later trials."""
        self.stopped: str | None = None

    def __len__(self) -> int:
        return len(self._running)

    def stop(self, reason: str) -> None:
        """Nothing more starts. What is running goes on, and is kept."""
        self.stopped = self.stopped or reason
        self._dispatch()

    @contextlib.asynccontextmanager
    async def turn(self, position: int, spender: Spender | None) -> AsyncIterator[None]:
        ticket = _Ticket(position, next(self._arrivals), spender)
        heapq.heappush(self._waiting, ticket)
        self._dispatch()
        try:
            await ticket.turn
            yield
        finally:
            self._running.pop(ticket.arrival, None)
            asyncio.get_running_loop().call_soon(self._dispatch)

    def _dispatch(self) -> None:
        while self._waiting and (self.stopped or len(self._running) < self._slots):
            ticket = self._waiting[0]
            refusal = self.stopped or self._over_budget(ticket)
            if refusal and self._running and not self.stopped:
                return  # What is running may turn out cheaper than expected.
            heapq.heappop(self._waiting)
            if ticket.turn.cancelled():
                continue
            if refusal:
                ticket.turn.set_exception(Pending(refusal))
            else:
                self._running[ticket.arrival] = ticket.spender
                ticket.turn.set_result(None)

    def _over_budget(self, ticket: _Ticket) -> str | None:
        if self._budget is None or ticket.spender is None:
            return None
        left = self._budget - self._ledger.spent()
        earlier = [spender for at, spenders in self.expected.items() if at < ticket.position for spender in spenders]
        kept = sum(self._ledger.estimate(spender)[0] or 0 for spender in earlier)
        estimates = [self._ledger.estimate(each)[0] for each in (ticket.spender, *self._running.values()) if each]
        # With no idea of its cost, a stage runs alone; after that there is one.
        unknown_beside_another = None in estimates and len(estimates) > 1
        if left <= 0 or unknown_beside_another or kept + sum(filter(None, estimates)) > left:
            need = f", and this is expected to cost ${estimates[0]:.2f}" if estimates[0] else ""
            return (
                f"over budget: ${max(left - kept, 0):.2f} of ${self._budget:g} is left{need}; raise budget= to carry on"
            )
        return None
