"""The start page, and progress as charts."""

from datetime import datetime
from math import ceil

from tenbou.learn.drill import placement
from tenbou.learn.drill.question_bank import can_drill
from tenbou.learn.progress import wording
from tenbou.learn.progress.passing import PASS_MARK, PASS_OUT_OF, PLACEMENT
from tenbou.learn.progress.position import Position, position, unopened
from tenbou.learn.progress.report import report
from tenbou.learn.progress.reviews import RECENT
from tenbou.learn.progress.schedule import standings
from tenbou.learn.progress.skills import SKILLS, course
from tenbou.learn.progress.trend import SHORTEST_STRETCH, trend
from tenbou.learn.progress.weakness import top_weakness
from tenbou.web.exchange import Request, Response
from tenbou.web.pages.practice.explanation import lesson_for_slip
from tenbou.web.pages.practice.stored_progress import StoredProgress, now
from tenbou.web.rendering import render

_SLIPS_SHOWN = 6
_DRILLS = ("table", "payment", "timed", "waits", "furiten", "comeback")


def start(request: Request, kept: StoredProgress) -> Response:
    rules, reviews = request.rules, kept.progress.reviews
    stood, here = standings(kept.progress), position(kept.progress, rules)
    stages = [stood[skill] for skill in course(rules)]
    tested = placement.is_over(kept.progress, rules, now(request))
    html = render(
        request,
        "practice/start.html",
        **_shared(request, kept, top_weakness(kept.progress), here),
        begun=bool(reviews),
        stages=stages,
        unopened=unopened(kept.progress, rules),
        due=[skill for skill in here.reached if stood[skill].passed and stood[skill].is_due(now(request))],
        just_tested=tested and PLACEMENT in reviews[-1].tags,
        test_length=0 if tested or "payment" in here.passed else placement.length(rules),
        drills=_DRILLS,
        pass_mark={"right": PASS_MARK, "out_of": PASS_OUT_OF},
    )
    return Response(html)


def progress(request: Request, kept: StoredProgress) -> Response:
    found = report(kept.progress, request.rules, now(request))
    practised = [each for each in found.skills if each.answered]
    skill = next((each.skill for each in practised if each.skill == request.query.get("skill")), "")
    stretches = trend([review for review in kept.progress.reviews if skill in ("", review.skill)])
    html = render(
        request,
        "practice/progress.html",
        **_shared(request, kept, found.top_weakness, found.position),
        stages=course(request.rules),
        report=found,
        practised=practised,
        recent=RECENT,
        slowest=_axis_top([each.seconds for each in practised]),
        slips=found.slips[:_SLIPS_SHOWN],
        skill=skill,
        stretches=stretches,
        dates=[datetime.fromtimestamp(each.until / 1000, request.now.tzinfo) for each in stretches],
        slowest_stretch=_axis_top([each.seconds for each in stretches]),
        needed=2 * SHORTEST_STRETCH,
    )
    return Response(html)


def _shared(request: Request, kept: StoredProgress, weakness: str | None, here: Position) -> dict[str, object]:
    return {
        "fault": kept.fault,
        "weakness": weakness,
        "can_drill": weakness and can_drill(weakness, request.rules),
        "here": here,
        "skills": SKILLS,
        "wording": wording,
        "lesson_for_slip": lesson_for_slip,
    }


def _axis_top(seconds: list[float | None]) -> int:
    return 10 * ceil(max(filter(None, seconds), default=1) / 10)
