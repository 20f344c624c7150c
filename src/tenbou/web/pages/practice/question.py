"""Asking a question, marking its answer, and counting it once."""

from random import Random

from tenbou.errors import TenbouError
from tenbou.learn.drill.marking import Marking, give_up, mark
from tenbou.learn.drill.next_question import next_question
from tenbou.learn.drill.question import DrillError, Question
from tenbou.learn.drill.token import read_token, write_token
from tenbou.learn.drill.wording import bare_worth, prompt
from tenbou.learn.progress.document import is_sound
from tenbou.learn.progress.reviews import Progress, Review, new_id
from tenbou.learn.progress.schedule import has_passed
from tenbou.values import as_whole_number
from tenbou.web.exchange import Request, Response
from tenbou.web.pages.practice.address import COURSE, Address, Seen
from tenbou.web.pages.practice.explanation import explain
from tenbou.web.pages.practice.stored_progress import Store, StoredProgress, now
from tenbou.web.rendering import render

SHOW_ME = "?"


def handle(request: Request, kept: StoredProgress) -> Response:
    here = Address.of(request)
    if not here.q:
        return _pose(request, kept, here)
    question = read_token(here.q)
    if not is_sound(Review(here.id, 0, question.skill, 0, False)):
        raise DrillError("bad_token")
    if request.posted:
        return _hear(request, kept, here, question)
    marking = _mark(question, here.answer) if here.answer else None
    return Response(_draw(request, kept, here, question, marking))


def _pose(request: Request, kept: StoredProgress, here: Address) -> Response:
    kind = None if here.kind == COURSE else here.kind
    # With the time, so that two sittings given one seed do not share their reviews' ids.
    random = Random(f"{request.seed} {now(request)}")
    question = next_question(kept.progress, request.rules, random, now(request), kind=kind, avoid=Seen(here.seen))
    here = here._replace(q=write_token(question), id=new_id(random), why=question.purpose, answer="")
    # Drawn from its token, as it will be when marked: there an added kan is any open kan.
    return Response(_draw(request, kept, here, read_token(here.q)), url=here.url)


def _hear(request: Request, kept: StoredProgress, here: Address, question: Question) -> Response:
    typed = SHOW_ME if "pass" in request.form else request.form.get("answer", "").strip()
    try:
        marking = _mark(question, typed)
    except TenbouError as error:
        return Response(_draw(request, kept, here, question, typed=typed, refusal=error), 400)
    store: Store = {}
    if not kept.fault and not _review_at(here, kept.progress):
        review = marking.review(here.id, now(request), as_whole_number(request.form.get("took")) or 0)
        kept, store = kept.with_review(review)
    here = here._replace(answer=typed)
    return Response(_draw(request, kept, here, question, marking), store=store, url=here.url)


def _mark(question: Question, typed: str) -> Marking:
    return give_up(question) if typed in (SHOW_ME, "？") else mark(question, typed)


def _review_at(here: Address, progress: Progress) -> Review | None:
    return next((review for review in reversed(progress.reviews) if review.id == here.id), None)


def _draw(
    request: Request,
    kept: StoredProgress,
    here: Address,
    question: Question,
    marking: Marking | None = None,
    *,
    typed: str = "",
    refusal: TenbouError | None = None,
) -> str:
    reviews, review = kept.progress.reviews, _review_at(here, kept.progress)
    answered_before = review is not None and (marking is None or marking.correct != review.correct)
    if answered_before:
        marking = give_up(question)
    of_skill = [each for each in reviews if each.skill == question.skill]
    return render(
        request,
        "practice/marked.html" if marking else "practice/asked.html",
        fault=kept.fault,
        here=here,
        question=question,
        asked=prompt(question, request.lang),
        bare_worth=bare_worth,
        sitting=[each.correct for each in reviews if each.at >= here.since],
        typed=typed,
        refusal=refusal,
        marking=marking,
        told=marking and explain(marking, here.answer, request),
        review=review,
        answered_before=answered_before,
        just_passed=of_skill[-1:] == [review] and has_passed(of_skill) and not has_passed(of_skill[:-1]),
    )
