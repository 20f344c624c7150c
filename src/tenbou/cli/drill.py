"""``tenbou drill``."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from tenbou.cli.drill_dialogue import Dialogue, now
from tenbou.cli.drill_files import export_progress, import_progress, read_own_hands
from tenbou.cli.drill_screen import Screen
from tenbou.cli.options import Count, Encoding, RulesName, Settings, find_rules, read_settings
from tenbou.cli.output import Output
from tenbou.cli.prose import wrapped
from tenbou.errors import brief
from tenbou.learn.drill.next_question import next_question
from tenbou.learn.drill.placement import placement_question
from tenbou.learn.drill.question import DrillError, Question
from tenbou.learn.drill.question_bank import skills_of
from tenbou.learn.drill.timed import LENGTH
from tenbou.learn.progress.passing import PLACEMENT, TIMED
from tenbou.learn.progress.report import report
from tenbou.learn.progress.reviews import Progress
from tenbou.learn.progress.wording import report_document
from tenbou.storage.progress import ProgressStore, data_folder
from tenbou.values import as_whole_number, fold_name

_NOT_REPEATED = 8  # questions


def drill(
    *,
    kind: Annotated[str | None, typer.Option("--kind", metavar="KIND")] = None,
    placement: Annotated[bool, typer.Option("--placement")] = False,
    steps: Annotated[bool, typer.Option("--steps")] = False,
    tutor: Annotated[bool, typer.Option("--tutor")] = False,
    count: Count = None,
    seed: Annotated[str | None, typer.Option("--seed", metavar="SEED")] = None,
    hands: Annotated[str | None, typer.Option(metavar="FILE")] = None,
    encoding: Encoding = "utf-8",
    rules: RulesName = None,
    settings: Settings = None,
    progress: Annotated[bool, typer.Option("--progress")] = False,
    export: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    import_: Annotated[str | None, typer.Option("--import", metavar="FILE")] = None,
    data: Annotated[Path | None, typer.Option(metavar="FOLDER")] = None,
    no_save: Annotated[bool, typer.Option("--no-save")] = False,
    out: Output,
) -> None:
    jobs = _given({"--progress": progress, "--export": export, "--import": import_})
    asking = _given({"--kind": kind, "--count": count, "--seed": seed, "--hands": hands, "--no-save": no_save})
    asking += _given({"--placement": placement, "--steps": steps, "--tutor": tutor})
    kind = PLACEMENT if placement and kind is None else kind
    named = fold_name(kind or "")
    fixed = (placement or named in (PLACEMENT, TIMED)) and {"--placement", "--kind", "--hands", "--steps"}
    for clashing in (jobs + asking[:1], [name for name in asking if fixed and name in fixed]):
        if len(clashing) > 1:
            raise DrillError("one_job", options=clashing)
    options = read_settings(settings)
    chosen = find_rules(rules or "tenhou").replace(options)
    store = ProgressStore(data_folder(data))
    if progress:
        found = report(store.load(), chosen, now())
        out.show(found.to_dict(), wrapped(report_document(found, out.lang)))
    elif export is not None:
        export_progress(store, export, out)
    elif import_ is not None:
        import_progress(store, import_, out)
    else:
        most, random = _read_count(count), Random(seed)
        screen = Screen(out, chosen, tutor=tutor or not out.as_json)
        dialogue = Dialogue(None if no_save else store, screen, in_steps=steps or named == "steps")
        questions: Iterator[Question]
        if hands is not None:
            own = read_own_hands(hands, encoding, None if named == "steps" else kind, chosen, options, out)
            questions = iter(own if seed is None else random.sample(own, len(own)))
        elif named == TIMED:
            questions, most = _timed(dialogue, random), min(most or LENGTH, LENGTH)
        elif named == PLACEMENT:
            questions = _placement(dialogue, random)
        else:
            skills_of(kind, chosen)  # a bad kind is refused before the welcome
            questions = _endless(dialogue, random, kind, seeded=seed is not None)
        dialogue.run(islice(questions, most), most)


def _given(options: dict[str, object]) -> list[str]:
    return [name for name, value in options.items() if value not in (None, False)]


def _read_count(count: str | None) -> int | None:
    number = as_whole_number(count)
    if count is not None and (number is None or number < 1):
        raise DrillError("bad_count", value=brief(count))
    return number


def _endless(dialogue: Dialogue, random: Random, kind: str | None, seeded: bool) -> Iterator[Question]:
    asked: list[Question] = []
    while True:
        # A kind with a seed is a quiz that can be shared, so what was stored before must not steer it.
        history = Progress(dialogue.reviews) if seeded and kind else dialogue.progress()
        screen = dialogue.screen
        question = next_question(
            history, screen.rules, random, now(), kind=kind, avoid=asked, plain=not screen.tutor
        )
        asked = [*asked[-_NOT_REPEATED:], question]
        yield question


def _timed(dialogue: Dialogue, random: Random) -> Iterator[Question]:
    timed = dialogue.begin_round()
    asked: list[Question] = []
    for number in range(LENGTH):
        asked.append(timed.question(number, random, asked))
        yield asked[-1]


def _placement(dialogue: Dialogue, random: Random) -> Iterator[Question]:
    screen, asked = dialogue.screen, list[Question]()
    while question := placement_question(dialogue.progress(), screen.rules, random, now(), asked):
        if not asked:
            screen.placement_begins()
        asked.append(question)
        yield question
    screen.placement_ends(dialogue.progress())
