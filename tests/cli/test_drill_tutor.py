"""``tenbou drill`` as a tutor, and as the plain drill that programs know."""

import json
import signal

import pytest

from tenbou.learn.drill.marking import expected
from tenbou.learn.drill.token import read_token
from tests.cli.test_drill_command import data, events, saved, wait_for  # noqa: F401 - data is a fixture

OWN = "drill --hands hands.csv --count 1"  # 1 han 40 fu, 1,300, with a closed wait


def names(ran):
    return " ".join(row["event"] for row in ran.rows)


def sitting(process, answer):
    """Every event, from a program that writes one line for each that `answer` has one for."""
    rows = []
    for line in process.stdout:
        rows.append(json.loads(line))
        if (typed := answer(rows[-1])) is not None:
            process.stdin.write(typed + "\n")
            process.stdin.flush()
    assert process.wait() == 0
    return rows


def right(row):
    return expected(read_token(row["token"])) if row["event"] == "question" else None


def test_a_program_for_the_release_gets_through_the_whole_course(spawn):
    def answer(row):
        return "30" if row.get("number", 1) % 9 == 0 and row["takes"] == "fu" else right(row)

    rows = sitting(spawn("drill --json --no-save --seed 1 --count 130"), answer)
    assert [row["event"] for row in rows] == ["question", "marking"] * 130 + ["summary"]
    assert {row["kind"] for row in rows[:-1:2]} == {"table", "parts", "fu", "han", "payment", "honba", "sanma"}


def test_plain_json_asks_no_probe(run):
    assert names(run(f"{OWN} --json", stdin="1000\n")) == "question marking summary"


def test_a_reply_to_a_probe_is_evidence(spawn, data):  # noqa: F811
    # One who counts 20 + 10 + 2 and rounds down.
    replies = {"wait": "2", "win": "10", "sum": "32", "fu": "30"}
    rows = sitting(
        spawn(f"{OWN} --json --tutor"), lambda row: "1000" if "token" in row else replies.get(row.get("topic"))
    )
    assert (rows[1]["event"], "expected" in rows[1]) == ("probe", False)
    assert rows[-2]["slips"] == ["fu_not_rounded_up"]
    assert [review.fits for review in saved(data)] == [{"fu_not_rounded_up"}]


@pytest.mark.parametrize("then", ["", "q\n", "?\n", "\n", "lots\n?\n"])
def test_a_probe_may_be_skipped_or_quit_and_the_answer_is_still_shown(run, data, then):  # noqa: F811
    ran = run(OWN, stdin="1000\n" + then)
    assert ran.out.index("? to skip") < ran.out.index("1,300")
    assert (ran.out.count("Perhaps you"), "tenbou guide fu" in ran.out) == (1, True)
    assert [review.correct for review in saved(data)] == [False]


def test_a_kill_at_a_probe_loses_no_answer(spawn, data):  # noqa: F811
    process = spawn(f"{OWN} --json --tutor")
    process.stdin.write("1000\n")
    process.stdin.flush()
    wait_for(process, "probe", 1)
    process.send_signal(signal.SIGKILL)
    process.wait()
    assert [review.correct for review in saved(data)] == [False]


@pytest.mark.parametrize(("options", "first"), [("--steps", ""), ("--kind steps", ""), ("", "steps\n")])
def test_a_hand_is_worked_in_steps(run, data, options, first):  # noqa: F811
    ran = run(f"{OWN} --json --tutor {options}", stdin=first + "1\n?\n1300\n")
    marked = [(row["step"], row["correct"]) for row in events(ran, "step_marking")]
    assert marked == [("han", True), ("fu", False), ("payment", True)]
    assert events(ran, "step")[-1]["value"]["fu"] == 40
    assert (
        [row["correct"] for row in events(ran, "marking")] == [review.correct for review in saved(data)] == [False]
    )


def test_a_hand_that_is_left_counts_only_if_a_step_was_wrong(run, data):  # noqa: F811
    run(f"{OWN} --steps", stdin="1\nq\n")
    assert not saved(data)
    run(f"{OWN} --steps", stdin="2\nq\n")
    assert [review.correct for review in saved(data)] == [False]


def test_a_stage_opens_with_its_lesson_once(run):
    assert "haneman" in run("drill", stdin="?\n").out.partition("Question 1")[0]
    assert "haneman" not in run("drill").out.partition("Question 1")[0]


def test_the_placement_test_skips_what_is_known(spawn, run):
    rows = sitting(spawn("drill --placement --json"), right)
    assert (rows[-2]["event"], rows[-2]["stage"]) == ("placement", "honba")
    assert run("drill --progress --json").json["stage"] == "honba"


def test_a_timed_round_has_ten_questions_and_keeps_the_best(spawn, run):
    summary = sitting(spawn("drill --kind timed --json"), right)[-1]
    assert (summary["answered"], summary["round"]["is_best"]) == (10, True)
    assert run("drill --kind timed", stdin="?\n" * 12).out.count("Your best: 10 of 10") == 2


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("kind", ["waits", "furiten", "comeback", "wait_fu_missed"])
def test_the_other_drills_are_asked_and_marked(run, kind, lang):
    line = f"drill --kind {kind} --seed 1 --count 1 --lang {lang}"
    answer = events(run(f"{line} --json", stdin="?\n"), "marking")[0]["expected"]
    assert {"en": "Right.", "ja": "正解！"}[lang] in run(line, stdin=f"what\n{answer}\n").out


@pytest.mark.parametrize("line", ["--placement --kind fu", "--kind timed --steps", "--placement --hands hands.csv"])
def test_a_test_has_questions_of_its_own(run, line):
    assert "together" in run(f"drill {line}").err
