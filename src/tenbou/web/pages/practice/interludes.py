"""The screens between questions: a stage's opening, and either end of a timed round."""

from tenbou.learn.drill.timed import LENGTH, Round
from tenbou.learn.drill.tutor_wording import best_text, result_text
from tenbou.learn.progress.passing import TIMED
from tenbou.learn.progress.skills import SKILLS, brings_lesson
from tenbou.messages import say
from tenbou.web.exchange import Request
from tenbou.web.links import link
from tenbou.web.pages.practice.address import Address
from tenbou.web.rendering import render


def opening(request: Request, here: Address, skill: str) -> str:
    lang, lesson, is_new = request.lang, SKILLS[skill].lesson, brings_lesson(skill, request.rules)
    return _draw(
        request,
        "opening",
        say(lang, "web.turn.new_stage"),
        say(lang, f"learn.progress.skill.{skill}"),
        [say(lang, f"guide.{lesson}.about.summary" if is_new else f"learn.drill.builds_on.{skill}")],
        (here._replace(opening="").url, say(lang, "web.turn.to_questions" if is_new else "web.turn.start")),
        lesson=lesson,
        lesson_first=is_new,
    )


def timed_round(request: Request, here: Address, timed: Round) -> str:
    lang = request.lang
    name, best = say(lang, "learn.timed.name"), best_text(timed, lang)
    if timed.is_over:
        again = link("practice.html", kind=TIMED), say(lang, "learn.timed.again")
        return _draw(request, "result", name, result_text(timed.result, lang), [best], again)
    about = say(lang, "learn.timed.about", count=LENGTH)
    return _draw(request, "round", "", name, [about, best], (here.url, say(lang, "web.turn.start")))


def _draw(
    request: Request, name: str, label: str, title: str, lines: list[str], onward: tuple[str, str], **more: object
) -> str:
    shown = {"name": name, "label": label, "heading": title, "lines": lines, "onward": onward}
    return render(request, "practice/interlude.html", **{"lesson": "", "lesson_first": False} | shown | more)
