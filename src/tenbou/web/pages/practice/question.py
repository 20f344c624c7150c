"""Asking a question, hearing each answer to it, and counting it once."""

from dataclasses import replace
from random import Random

from tenbou.errors import TenbouError
from tenbou.learn.drill.attempt import SHOW_ME
from tenbou.learn.drill.milestones import needs_shares, opens_stage
from tenbou.learn.drill.next_question import next_question
from tenbou.learn.drill.placement import is_over
from tenbou.learn.drill.token import write_token
from tenbou.learn.progress.passing import PLACEMENT, TIMED
from tenbou.learn.progress.reviews import new_id
from tenbou.values import as_whole_number
from tenbou.web.exchange import Request, Response
from tenbou.web.pages.practice import interludes
from tenbou.web.pages.practice.address import COURSE, Address, Seen
from tenbou.web.pages.practice.screens import draw
from tenbou.web.pages.practice.stored_progress import Store, StoredProgress, now
from tenbou.web.pages.practice.turn import Turn, round_at


def handle(request: Request, kept: StoredProgress) -> Response:
    here = Address.of(request)
    if kept.fault and here.kind in (TIMED, PLACEMENT):  # each goes by the answers that are saved
        raise kept.fault
    if not here.q:
        return _pose(request, kept, here)
    turn = Turn.at(here, kept, now(request))
    return _hear(request, turn) if request.posted else Response(draw(request, turn))


def _pose(request: Request, kept: StoredProgress, here: Address) -> Response:
    progress, rules, seen = kept.progress, request.rules, Seen(here.seen)
    # With the time, so that two sittings given one seed do not share their reviews' ids.
    random = Random(f"{request.seed} {now(request)}")
    if timed := round_at(here, progress, rules):
        if timed.is_over or "since" not in request.query:
            return Response(interludes.timed_round(request, here, timed), url=here.url if timed.is_over else None)
        question = timed.question(len(timed.answers), random, seen)
    elif here.kind == PLACEMENT and is_over(progress, rules, now(request)):
        return Response(url="practice.html")  # which says where the learner is placed
    else:
        kind = None if here.kind == COURSE else here.kind
        question = next_question(progress, rules, random, now(request), kind=kind, avoid=seen)
    # The start page offers the lesson itself, and says so.
    opening = (
        "1" if opens_stage(question, progress, rules) and not (kept.fault or "opened" in request.query) else ""
    )
    here = Address(*here[:3], write_token(question), new_id(random), question.purpose, opening=opening)
    # Drawn from its token, as it will be when marked: there an added kan is any open kan.
    return Response(draw(request, Turn.at(here, kept, now(request))), url=here.url)


def _hear(request: Request, before: Turn) -> Response:
    typed = SHOW_ME if "pass" in request.form else " ".join(request.form.get("answer", "").split())
    if before.attempt.is_over:
        return Response(draw(request, before))
    try:
        turn = before.heard(typed)
    except TenbouError as error:
        return Response(draw(request, before, typed, error), 400)
    store: Store = {}
    if before.counts:
        turn, store = turn.saved(now(request), as_whole_number(request.form.get("took")) or 0)
    review, here = turn.review, turn.here
    if (
        here.kind == TIMED
        and store
        and review
        and review.correct
        and not needs_shares(review, turn.attempt.history)
    ):
        return replace(_pose(request, turn.kept, here.onward(turn.attempt.question)), store=store)
    return Response(draw(request, turn), store=store, url=here.url)
