"""Send many requests, a bounded number at a time, and hand over each outcome as it arrives."""

import asyncio
import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field, replace

from annotator.domain.judges import Limits, Parameters
from annotator.errors import Cancelled
from annotator.i18n import tr
from annotator.llm import truncation
from annotator.llm.adapting import Adaptation, adaptation_to
from annotator.llm.client import Client, Completion
from annotator.llm.failures import FATAL, PASSING, Failure
from annotator.llm.form import Judgement
from annotator.llm.prompts import Prompt, estimated_tokens
from annotator.progress import Progress

FIRST_BACKOFF = 0.5
MAX_WAIT = 600.0
MAX_RATE_LIMITS = 8
"""How often one request waits for a rate limit before it counts as failed."""
MAX_FAILURES_IN_A_ROW = 8
"""So many requests without any reply, one after another, mean that the server is down."""
MAX_REFUSED_ALIKE = 10
"""So many items refused in the same words, with no reply between, mean that the fault is not the items'."""
TICK = 0.1
"""How often, in seconds, a waiting run notices that it was cancelled."""

_REQUEST_ID = re.compile(r"\b(?=[\w-]*\d)[\w-]{8,}", re.ASCII)


@dataclass(frozen=True)
class Request:
    prompt: Prompt
    parameters: Parameters
    item: str
    """The id of the item that it is about. It is never sent."""

    @property
    def reply_tokens(self) -> int:
        """What a reply is expected to take: a reason for each dimension and a few errors, or a whole answer."""
        form = self.prompt.form
        expected = 70 * (max(len(form.dimensions), 2) + 2 * bool(form.errors)) if form else 500
        return min(expected, self.parameters.max_tokens or expected)


@dataclass(frozen=True)
class RequestOutcome:
    index: int
    parameters: Parameters
    """As they were sent, without any that the server rejects."""
    completion: Completion
    judgement: Judgement | None = None
    failure: Failure | None = None


@dataclass
class Tally:
    wanted: int
    done: int = 0
    failures: Counter[str] = field(default_factory=Counter)
    details: dict[str, str] = field(default_factory=dict)
    """For each cause, what the first such failure said."""
    requests: int = 0
    """Every request sent, retries included."""
    tokens: int = 0
    """As the server counted them, or estimated where it did not."""
    left_out: set[str] = field(default_factory=set)
    """Parameters that the server rejected, so that the run went on without them."""
    renamed_limit: bool = False
    """The length limit went as max_completion_tokens, at the server's wish."""
    without_limit: int = 0
    """Replies to requests that the server took only without the length limit."""
    at_once: int | None = None
    """How many requests went at once in the end, where the server had no room for as many as were asked."""
    ended_by: str = ""
    """ "cap", "cancel" or "error", where the run ended early."""
    why: str = ""

    @property
    def remaining(self) -> int:
        """What a second run would ask for."""
        return self.wanted - self.done


def run_requests(
    client: Client,
    count: int,
    request: Callable[[int], Request],
    keep: Callable[[Sequence[RequestOutcome]], None],
    limits: Limits,
    progress: Progress,
) -> Tally:
    """Ask for `request(0)` to `request(count - 1)`. Every callback runs on the calling thread.

    An error raised by `keep` ends the run at once, since replies that cannot be saved are not worth paying for.
    """
    return asyncio.run(_Run(client, count, keep, limits, progress).drive(request))


class _Run:
    def __init__(
        self,
        client: Client,
        count: int,
        keep: Callable[[Sequence[RequestOutcome]], None],
        limits: Limits,
        progress: Progress,
    ) -> None:
        self._client, self._keep, self._limits, self._progress = client, keep, limits, progress
        self._tally = Tally(count)
        self._flying: dict[asyncio.Task[RequestOutcome | None], int] = {}  # with the tokens set aside for each
        self._changes: dict[str, object] = {}
        self._resume_at = 0.0
        self._unanswered = 0
        self._refused_items: dict[str, set[str]] = defaultdict(set)  # by the words of the refusal
        self._dearest = 0
        self._sending = 0

    async def drive(self, request: Callable[[int], Request]) -> Tally:
        tally = self._tally
        async with aclosing(self._client):
            try:
                self._progress(0, tally.wanted)
                for index in range(tally.wanted):
                    if not await self._start(index, request(index)):
                        break
                while self._flying:
                    await self._collect()
            except Cancelled:
                self._end("cancel", tr("Cancelled. The replies so far are saved."))
                self._save([task for task in self._flying if task.done()])
            finally:
                for task in self._flying:
                    task.cancel()
                await asyncio.gather(*self._flying, return_exceptions=True)
        return tally

    async def _start(self, index: int, request: Request) -> bool:
        """Wait for a free worker, and for room under the cap on tokens."""
        estimate = request.prompt.tokens + request.reply_tokens
        while self._flying and (len(self._flying) >= self._workers() or not self._affordable(estimate)):
            await self._collect()
        if not self._affordable(estimate):
            self._end("cap", tr("The run stopped at its cap on tokens."))
        if not self._tally.ended_by:
            self._flying[asyncio.create_task(self._ask(index, request))] = max(estimate, self._dearest)
        return not self._tally.ended_by

    @property
    def _at_once(self) -> int:
        return self._tally.at_once or self._limits.workers

    def _workers(self) -> int:
        """Under a cap on tokens, the first request goes alone to show what one really costs."""
        return 1 if self._limits.tokens and not self._dearest else self._at_once

    def _affordable(self, estimate: int) -> bool:
        promised = self._tally.tokens + sum(self._flying.values()) + max(estimate, self._dearest)
        return self._limits.tokens is None or promised <= self._limits.tokens

    async def _collect(self) -> None:
        finished, _ = await asyncio.wait(self._flying, timeout=TICK, return_when=asyncio.FIRST_COMPLETED)
        self._save(list(finished))
        self._progress(self._tally.done + self._tally.failures.total(), self._tally.wanted)

    def _save(self, finished: Sequence[asyncio.Task[RequestOutcome | None]]) -> None:
        for task in finished:
            del self._flying[task]
        if outcomes := [outcome for task in finished if (outcome := task.result())]:
            self._keep(outcomes)
        for outcome in outcomes:
            if outcome.failure:
                self._tally.failures[outcome.failure.cause] += 1
                self._tally.details.setdefault(outcome.failure.cause, outcome.failure.detail)
            else:
                self._tally.done += 1

    async def _ask(self, index: int, request: Request) -> RequestOutcome | None:
        """None where the run ended before this was settled."""
        outcome = await self._send(index, request)
        if outcome and truncation.may_be_cut(request.prompt, outcome.completion):
            outcome = await self._unless_cut(outcome, request)
        return outcome if outcome is None or outcome.failure else _read(outcome, request.prompt)

    async def _unless_cut(self, outcome: RequestOutcome, request: Request) -> RequestOutcome | None:
        # What was set aside for the request, which is now paid for, has to cover this second one.
        if self._limits.tokens is not None and self._tally.tokens + sum(self._flying.values()) > self._limits.tokens:
            self._end("cap", tr("The run stopped at its cap on tokens."))
        brief = request.parameters.model_copy(update={"max_tokens": truncation.PROBE_REPLY_TOKENS})
        padded = Request(truncation.padded(request.prompt), brief, request.item)
        probe = await self._send(outcome.index, padded, is_probe=True)
        if probe is None:
            return None
        if probe.failure:
            return replace(outcome, failure=probe.failure)
        if not truncation.was_cut(outcome.completion, probe.completion):
            return outcome
        counted = f"{outcome.completion.prompt_tokens:,}"
        return replace(outcome, failure=Failure("truncated", tr("It read {count} tokens.", count=counted)))

    async def _send(self, index: int, request: Request, *, is_probe: bool = False) -> RequestOutcome | None:
        """With its retries. The outcome has a failure only where no completion came."""
        outcome, tries = None, Counter[bool]()
        adaptations: list[Adaptation] = []
        while await self._may_send():
            own_changes = {name: value for each in adaptations for name, value in each.values.items()}
            parameters = request.parameters.model_copy(update=self._changes | own_changes)
            allowed = self._at_once
            try:
                completion = await self._complete(request.prompt, parameters)
            except Failure as failure:
                outcome = RequestOutcome(index, parameters, Completion(), failure=failure)
                if adaptation := adaptation_to(failure, parameters):
                    adaptations.append(adaptation)
                    continue
                if failure.cause == "crowded" and allowed > 1:
                    if allowed == self._at_once:  # else another request of that crowd has lowered it already
                        self._tally.at_once = max(min(allowed, len(self._flying)) // 2, 1)
                    continue
                self._note_refusal(failure, request.item)
                limited = failure.cause == "rate_limit"
                tries[limited] += 1
                if not await self._back_off(
                    failure, tries[limited], MAX_RATE_LIMITS if limited else self._limits.retries
                ):
                    break
            else:
                if not is_probe:  # its length limit is ours, so what became of that is nothing to report
                    self._adopt(adaptations)
                self._count(request.prompt, completion)
                return RequestOutcome(index, parameters, completion)
        return outcome

    async def _complete(self, prompt: Prompt, parameters: Parameters) -> Completion:
        self._sending += 1
        try:
            return await self._client.complete(prompt, parameters)
        finally:
            self._sending -= 1

    async def _may_send(self) -> bool:
        tally = self._tally
        while not tally.ended_by:
            pause = self._resume_at - time.monotonic()
            if pause <= 0 and self._sending < self._at_once:
                break
            await asyncio.sleep(min(pause, TICK) if pause > 0 else TICK)
        if self._limits.requests is not None and tally.requests >= self._limits.requests:
            self._end("cap", tr("The run stopped at its cap on requests."))
        tally.requests += not tally.ended_by
        return not tally.ended_by

    async def _back_off(self, failure: Failure, tries: int, most: int) -> bool:
        """Wait, if asking again may help."""
        wait = min(FIRST_BACKOFF * 2 ** (tries - 1), 30) if failure.wait is None else failure.wait
        if failure.cause in FATAL:
            self._end("error", str(failure))
        elif failure.cause in PASSING and wait > MAX_WAIT:
            self._end("error", tr("The server asks for a wait of more than ten minutes. Run again later."))
        elif failure.cause in PASSING and tries <= most:
            if failure.cause == "rate_limit":  # it holds for the account, so every worker waits
                self._resume_at = max(self._resume_at, time.monotonic() + wait)
            else:
                await asyncio.sleep(wait)
            return True
        elif failure.cause in PASSING | {"protocol"}:
            self._unanswered += 1
            if self._unanswered >= MAX_FAILURES_IN_A_ROW:
                self._end("error", tr("The server keeps failing. {cause}", cause=str(failure)))
        return False

    def _note_refusal(self, failure: Failure, item: str) -> None:
        """Refusals for moderation or size have causes of their own, and so never count."""
        if failure.cause == "rejected":
            items = self._refused_items[_REQUEST_ID.sub("", failure.detail)]
            items.add(item)
            if len(items) >= MAX_REFUSED_ALIKE:
                self._end("error", tr("Ten items were refused in the same words. {cause}", cause=str(failure)))

    def _adopt(self, adaptations: Sequence[Adaptation]) -> None:
        """A reply has shown that these changes were what the server wanted."""
        for each in adaptations:
            if each.how == "left_out_once":
                self._tally.without_limit += 1
                continue
            self._changes |= each.values
            if each.how == "renamed":
                self._tally.renamed_limit = True
            else:
                self._tally.left_out.add(each.parameter)

    def _count(self, prompt: Prompt, completion: Completion) -> None:
        cost = (completion.prompt_tokens or prompt.tokens) + (
            completion.reply_tokens or estimated_tokens(completion.text)
        )
        self._tally.tokens += cost
        self._dearest = max(self._dearest, cost)
        self._unanswered = 0
        self._refused_items.clear()

    def _end(self, by: str, why: str) -> None:
        if self._tally.ended_by in ("", "cap"):
            self._tally.ended_by, self._tally.why = by, why


def _read(outcome: RequestOutcome, prompt: Prompt) -> RequestOutcome:
    completion = outcome.completion
    if completion.fault or prompt.form is None:
        return replace(outcome, failure=completion.fault)
    try:
        return replace(outcome, judgement=prompt.form.read(completion.text, prompt.material))
    except Failure as failure:
        return replace(outcome, failure=failure)
