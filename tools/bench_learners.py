"""How well the drill finds simulated learners' habits: ``python -m tools.bench_learners``.

Each learner answers the events of ``tenbou drill --json``. The exit status is 1 if a target is missed.
"""

import io
import json
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, field
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Annotated, NamedTuple
from unittest.mock import patch

import typer

from tenbou.cli import main as tenbou
from tools.learners import HABITS, Event, Guesser, Learner

KINDS = ("payment", None)  # None is the whole course
MOST_WRONG, MOST_QUESTIONS, GUESSES = 10, 120, 30


class Wrong(NamedTuple):
    causes: set[str]
    marking: Event
    probes: int

    @property
    def named(self) -> bool:
        return bool(self.causes.intersection(self.marking["slips"][:1]))


@dataclass
class Sitting:
    questions: list[Event] = field(default_factory=list)
    wrong: list[Wrong] = field(default_factory=list)
    summary: Event = field(default_factory=dict)


def sit(learner: Learner, kind: str | None, seed: str, *, probed: bool = False) -> Sitting:
    """Run the command in this process, with the learner at its standard input and output."""
    sitting, printed, probes = Sitting(), io.StringIO(), 0
    guesser = isinstance(learner, Guesser)

    def hear() -> Event:
        nonlocal probes
        events = [json.loads(line) for line in printed.getvalue().splitlines()]
        printed.seek(0)
        printed.truncate()
        for event in events:
            if event["event"] == "unreadable":
                raise RuntimeError(f"{event} after {sitting.questions[-1]}")
            if event["event"] == "marking" and not event["correct"]:
                sitting.wrong.append(Wrong(set() if guesser else learner.causes(), event, probes))
            probes = probes + 1 if event["event"] == "probe" else 0
        return events[-1]

    def readline(_: int) -> bytes:
        if (event := hear())["event"] == "probe":
            return f"{learner.reply(event)}\n".encode()
        if event["event"] == "step":
            return f"{learner.step(event)}\n".encode()
        if len(sitting.wrong) >= MOST_WRONG and not guesser:
            return b"q\n"
        sitting.questions.append(event)
        return f"{learner.answer(event)}\n".encode()

    stdin = SimpleNamespace(isatty=lambda: False, buffer=SimpleNamespace(readline=readline))
    with TemporaryDirectory() as folder:
        argv = ["tenbou", "drill", "--json", "--no-save", "--data", folder, "--seed", seed]
        argv += ["--count", str(GUESSES if guesser else MOST_QUESTIONS), *["--kind", kind or ""] * bool(kind)]
        as_run = patch.multiple(sys, argv=argv + ["--tutor"] * probed, stdin=stdin, excepthook=sys.excepthook)
        with as_run, redirect_stdout(printed), suppress(SystemExit):
            tenbou()
    sitting.summary = hear()
    return sitting


class Measure(NamedTuple):
    name: str
    least: float | None = None
    most: float | None = None


FIRST = Measure("One habit: first in slips after the fifth wrong answer", least=0.9)
EARLY = Measure("One habit: first in slips for the first five")
WEAKNESS = Measure("One habit: is the top weakness after ten")
PROBED = Measure("Questions asked: true cause shown", least=0.98)
ONCE = Measure("Questions asked: wrong answers with no more than one question")
KNOWN = Measure('Questions asked: stated as "You did"')
FACT = Measure('"You did" is true', least=0.98)
LABELLED = Measure("Guessers given a weakness", most=0.1)
SENT = Measure("Guessers sent to the first stage", least=0.9)
NEAR = Measure("Near guessers given a weakness", most=0.1)
MANGAN = Measure("Those who always say mangan given a weakness", most=0.1)
SOUND = Measure("No habit: answers marked wrong", most=0)
HALF = Measure("Half-time habit: first in slips after the fifth")
HALF_WEAKNESS = Measure("Half-time habit: is the top weakness after ten")
TWO = Measure("Two habits: a true cause first in slips after the fifth")
TWO_WEAKNESS = Measure("Two habits: one is the top weakness after ten")
TWO_PROBED = Measure("Two habits, questions asked: a true cause shown")
MEASURES = (
    FIRST, EARLY, WEAKNESS, PROBED, ONCE, KNOWN, FACT, LABELLED, SENT, NEAR, MANGAN, SOUND, HALF, HALF_WEAKNESS,
    TWO, TWO_WEAKNESS, TWO_PROBED,
)  # fmt: skip
GUESSERS = {"any": LABELLED, "near": NEAR, "mangan": MANGAN}

Trial = tuple[Measure, str, bool]  # with who the learner was


def _with_habits(habits: list[str], kind: str | None, seed: str, rate: float = 1) -> Iterator[Trial]:
    who, slips = " + ".join(habits), {HABITS[habit] for habit in habits}
    sitting = sit(Learner(habits, Random(seed), rate), kind, seed)
    first, weakness = (
        (TWO, TWO_WEAKNESS) if habits[1:] else (FIRST, WEAKNESS) if rate == 1 else (HALF, HALF_WEAKNESS)
    )
    yield from ((first, who, wrong.named) for wrong in sitting.wrong[5:])
    yield from ((EARLY, who, wrong.named) for wrong in sitting.wrong[:5] if first is FIRST)
    yield from ((FACT, who, wrong.named) for wrong in sitting.wrong if wrong.marking["certain"])
    if len(sitting.wrong) == MOST_WRONG:
        yield weakness, who, sitting.summary["top_weakness"] in slips


def _probed(habits: list[str], kind: str | None, seed: str) -> Iterator[Trial]:
    who = " + ".join(habits)
    for wrong in sit(Learner(habits, Random(seed)), kind, seed, probed=True).wrong:
        yield TWO_PROBED if habits[1:] else PROBED, who, wrong.named
        if wrong.marking["certain"]:
            yield FACT, who, wrong.named
        if not habits[1:]:
            yield from ((ONCE, who, wrong.probes < 2), (KNOWN, who, wrong.marking["certain"]))


def _guessing(kind: str | None, seed: str, sort: str) -> Iterator[Trial]:
    sitting = sit(Guesser(Random(seed), sort), kind, seed)
    yield GUESSERS[sort], seed, sitting.summary["top_weakness"] is not None
    yield from ((FACT, "guesser", False) for wrong in sitting.wrong if wrong.marking["certain"])
    if sort != "near":
        # The course keeps them there. A drill that they chose goes on, and says where to go.
        stage = sitting.summary.get("needed_stage") if kind else sitting.questions[-1]["skill"]
        yield SENT, seed, stage == "limits"


def trials(kind: str | None, seed: int, habits: Iterable[str] = HABITS) -> Iterator[Trial]:
    """A learner with each habit, and for every third habit a half-time learner, one with two, and guessers."""
    sound = sit(Learner((), Random(seed)), kind, f"{seed}")
    yield from ((SOUND, "", at < len(sound.wrong)) for at in range(len(sound.questions)))
    for at, habit in enumerate(habits):
        own = f"{seed} {kind} {habit}"
        yield from _with_habits([habit], kind, own)
        yield from _probed([habit], kind, own)
        if (at + seed) % 3 == 0:
            two = [habit, Random(own).choice([other for other in HABITS if HABITS[other] != HABITS[habit]])]
            yield from _with_habits([habit], kind, own, rate=0.5)
            yield from _with_habits(two, kind, own)
            yield from _probed(two, kind, own)
            for sort in GUESSERS:
                yield from _guessing(kind, own, sort)


def is_met(measure: Measure, outcomes: list[bool]) -> bool:
    share = sum(outcomes) / len(outcomes)
    return (measure.least or 0) <= share <= (1 if measure.most is None else measure.most)


def _show(measure: Measure, by_learner: dict[str, list[bool]], each: bool) -> bool:
    outcomes = [outcome for own in by_learner.values() for outcome in own]
    met, (name, least, most) = is_met(measure, outcomes), measure
    target = f"at least {least:.0%}" if least else "" if most is None else f"at most {most:.0%}"
    print(f"  {name:64}{sum(outcomes) / len(outcomes):7.1%} of {len(outcomes):<6}{target}", "MISSED" * (not met))
    for who, own in by_learner.items() if each and most is None and measure not in (EARLY, ONCE, KNOWN) else ():
        if not all(own):
            print(f"      {who}: {sum(own)} of {len(own)}")
    return met


def main(
    first_seed: Annotated[int, typer.Option(help="The model was tuned on seeds below 200.")] = 200,
    seeds: Annotated[int, typer.Option(min=1)] = 1,
    each: Annotated[bool, typer.Option(help="Also list the learners who were misjudged.")] = False,
) -> None:
    met = []
    for kind in KINDS:
        found = defaultdict[Measure, defaultdict[str, list[bool]]](lambda: defaultdict(list))
        for seed in range(first_seed, first_seed + seeds):
            for measure, who, outcome in trials(kind, seed):
                found[measure][who].append(outcome)
        print(f"--kind {kind}" if kind else "The whole course")
        met += [_show(measure, found[measure], each) for measure in MEASURES if measure in found]
    raise typer.Exit(not all(met))


if __name__ == "__main__":
    typer.run(main)
