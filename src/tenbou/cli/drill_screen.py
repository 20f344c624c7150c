"""What a drill shows: text for a learner, or one line of JSON an event for a program."""

from collections.abc import Sequence
from statistics import median
from typing import Any, NamedTuple

from tenbou.cli.findings import finding_lines
from tenbou.cli.guide import lesson_lines
from tenbou.cli.output import Output
from tenbou.cli.prose import wrapped
from tenbou.errors import TenbouError
from tenbou.learn.drill import tutor_wording as words
from tenbou.learn.drill.attempt import Attempt
from tenbou.learn.drill.marking import Marking
from tenbou.learn.drill.milestones import needs_shares, passes_stage
from tenbou.learn.drill.question import TableQuestion
from tenbou.learn.drill.steps import Steps, can_be_stepped
from tenbou.learn.drill.timed import LENGTH, Round
from tenbou.learn.drill.token import write_token
from tenbou.learn.drill.wording import feedback, lesson_for, question_lines, question_steps
from tenbou.learn.guide import lesson
from tenbou.learn.progress.passing import PLACEMENT
from tenbou.learn.progress.position import position
from tenbou.learn.progress.reviews import Progress, Review
from tenbou.learn.progress.skills import SKILLS, brings_lesson, course
from tenbou.learn.progress.weakness import top_weakness
from tenbou.learn.progress.wording import stage_lines, weakness_sentences
from tenbou.learn.slips.probes import Probe
from tenbou.messages import say
from tenbou.rules import Rules
from tenbou.wording import phrases
from tenbou.wording.document import BLANK, Document, Line
from tenbou.wording.working import steps_table


class Screen(NamedTuple):
    out: Output
    rules: Rules
    tutor: bool  # false for a program that knows only `question`, `unreadable`, `marking` and `summary`

    def _say(self, key: str, **details: object) -> str:
        return say(self.out.lang, f"learn.drill.{key}", **details)

    def _show(self, event: str, data: dict[str, Any], document: Document) -> None:
        if document or self.out.as_json:
            self.out.show({"event": event, **data}, wrapped(document))

    def tell(self, document: Document) -> None:
        if not self.out.as_json:
            self.out.show(None, wrapped(document))

    def welcome(self) -> None:
        self.tell([Line(self._say("welcome", rules=phrases.rules_text(self.rules, self.out.lang)), "faint")])

    def stage_opens(self, skill: str) -> None:
        name, lang = SKILLS[skill].lesson, self.out.lang
        title = [BLANK, Line(self._say("new_stage", skill=skill), "strong"), BLANK]
        text: Document = []
        if not brings_lesson(skill, self.rules):
            text = [Line(self._say(f"builds_on.{skill}"))]
        elif not self.out.as_json:
            text = lesson_lines(lesson(name, self.rules, lang), lang)
        self._show("stage", {"skill": skill, "lesson": name}, [*title, *text])

    def question(self, attempt: Attempt, number: int, count: int | None) -> None:
        question, steps, lang = attempt.question, attempt.steps, self.out.lang
        place = self._say("number_of", number=number, count=count) if count else self._say("number", number=number)
        title = [place, say(lang, f"learn.progress.skill.{question.skill}")]
        if question.purpose not in ("chosen", "course"):
            title.append(self._say(f"purpose.{question.purpose}"))
        body = words.opening_lines(steps, lang) if steps else question_lines(question, lang)
        data = {"number": number, "token": write_token(question), **question.to_dict()}
        data |= (_step_keys(steps) if steps else {}) | {"text": "\n".join(line.text for line in body)}
        self._show("question", data, [BLANK, Line(say(lang, "term.dot").join(title), "heading"), *body])

    def offer_steps(self, attempt: Attempt) -> bool:
        """Whether the question could be worked in steps, and is not."""
        if offered := can_be_stepped(attempt.question) and not attempt.steps:
            self.tell([Line(say(self.out.lang, "learn.steps.offer"), "faint")])
        return offered

    def step(self, steps: Steps) -> None:
        text, why = words.step_line(steps, self.out.lang), words.fu_skipped(steps, self.out.lang)
        self._show(
            "step", _step_keys(steps) | {"text": text}, [BLANK, *[Line(why, "faint")] * bool(why), Line(text)]
        )

    def probe(self, probe: Probe, is_first: bool) -> None:
        lang = self.out.lang
        asked = Line(self._say("probe_line", ask=probe.text(lang), hint=probe.hint(lang)))
        self._show("probe", probe.to_dict(lang), [*[Line(self._say("before_probe"), "strong")] * is_first, asked])

    def refusal(self, error: TenbouError) -> None:
        refusal = error.to_dict(self.out.lang)
        self._show("unreadable", refusal, [Line(refusal["message"])])

    def steps_marked(self, steps: Steps, which: slice) -> None:
        for name, marking in [*zip(steps.names, steps.markings, strict=False)][which]:
            self._show("step_marking", {"step": name, **self._marking_keys(marking)}, self._marked(marking))

    def marking(self, attempt: Attempt, review: Review) -> None:
        assert attempt.marking
        lang, document = self.out.lang, Document()
        if steps := attempt.steps:
            data = steps.to_dict(lang) | {"text": words.steps_total(steps, lang)}
            document += [BLANK, Line(data["text"], "strong")] if len(steps.markings) > 1 else []
        else:
            data, document = self._marking_keys(attempt.marking), self._marked(attempt.marking)
        if needs_shares(review, attempt.history):
            data["text"] += "\n" + self._say("needs_shares")
            data["needs_shares"] = True
            document.append(Line(self._say("needs_shares")))
        if passes_stage(review, attempt.history):
            document.append(Line(self._say("skill_passed", skill=review.skill), "faint"))
        self._show("marking", data, document)

    def _marking_keys(self, marking: Marking) -> dict[str, Any]:
        return marking.to_dict(self.out.lang) | {"text": "\n".join(feedback(marking, self.out.lang))}

    def _marked(self, marking: Marking) -> Document:
        lang = self.out.lang
        headline, *said = feedback(marking, lang)
        document: Document = [Line(headline, "strong")]
        document += finding_lines(marking.verdict, lang) if marking.verdict else map(Line, said)
        if marking.correct:
            return document + [Line(found, "faint") for found in [words.yaku_found(marking, lang)] if found]
        if working := question_steps(marking.question, lang):
            document += [BLANK, steps_table(working, lang)]
        name = lesson_for(marking)
        return [
            *document,
            Line(self._say("lesson", title=say(lang, f"guide.{name}.about.title"), name=name), "faint"),
        ]

    def round_begins(self, timed: Round) -> None:
        lines = [say(self.out.lang, "learn.timed.about", count=LENGTH), words.best_text(timed, self.out.lang)]
        self.tell([Line(text) for text in lines if text])

    def placement_begins(self) -> None:
        self.tell([Line(words.placement_about(self.rules, self.out.lang))])

    def placement_ends(self, progress: Progress) -> None:
        here, lang = position(progress, self.rules), self.out.lang
        passed = [skill for skill in course(self.rules) if skill in here.passed]
        document = [BLANK, Line(words.placement_result(here, self.rules, lang)), *stage_lines(here, lang)]
        self._show("placement", {"stage": here.stage, "passed": passed}, document)

    def summary(self, reviews: Sequence[Review], progress: Progress, timed: Round | None) -> None:
        answered, correct, lang = len(reviews), sum(review.correct for review in reviews), self.out.lang
        weakness, here = top_weakness(progress), position(progress, self.rules, plain=not self.tutor)
        data: dict[str, Any] = {"answered": answered, "correct": correct, "top_weakness": weakness}
        data |= {"needed_stage": here.needed} if here.needed else {}
        document = Document()
        if timed and timed.is_over:
            data["round"] = timed.to_dict()
            document += [BLANK, Line(words.result_text(timed.result, lang), "strong")]
            document += [Line(text) for text in [words.best_text(timed, lang)] if text]
        elif answered:
            seconds = median(review.took for review in reviews) / 1000
            document += [
                BLANK,
                Line(self._say("summary", answered=answered, correct=correct, seconds=seconds), "strong"),
            ]
        if answered:
            document += map(Line, weakness_sentences(weakness, lang) if weakness else ())
            document += (
                stage_lines(here, lang) if here.needed and not any(PLACEMENT in r.tags for r in reviews) else []
            )
        self._show("summary", data, document)


def _step_keys(steps: Steps) -> dict[str, Any]:
    asking = steps.asking
    value = {"value": asking.to_dict()["value"]} if isinstance(asking, TableQuestion) else {}
    return {"step": steps.step, "takes": asking.takes, "takes_no_yaku": steps.step == "han", **value}
