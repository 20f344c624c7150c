"""Progress: its document, merging, the schedule and weaknesses."""

import json
from pathlib import Path

import pytest

from tenbou import Rules
from tenbou.learn.progress.document import MAX_LENGTH, read_document, write_document
from tenbou.learn.progress.report import report
from tenbou.learn.progress.reviews import MAX_REVIEWS, Progress, ProgressError, Review
from tenbou.learn.progress.schedule import standings
from tenbou.learn.progress.weakness import commonest_slips, top_weakness
from tenbou.learn.progress.wording import report_document
from tenbou.wording.document import as_text

# Every later release must read this file, so it is never edited.
FORMAT_1 = (Path(__file__).parent / "fixtures/progress-format-1.json").read_text(encoding="utf-8")
START, DAY = 1767225600000, 86_400_000
WAIT, ROUNDING, DEALER = "wait_fu_missed", "fu_not_rounded_up", "dealer_mixed_up"


def test_a_format_1_document_is_read_and_written_back():
    progress = read_document("\ufeff" + FORMAT_1)
    assert progress.reviews == (
        Review("aaaaaaaaa1", START, "limits", 2500, True, set(), {DEALER}),
        Review("aaaaaaaaa2", START + 60_000, "payment", 31000, False, {WAIT, ROUNDING}, {WAIT, ROUNDING, DEALER}),
        Review("aaaaaaaaa3", START + 120_000, "payment", 18000, False),
    )
    assert json.loads(write_document(progress)) == json.loads(FORMAT_1)


def test_merging_keeps_each_review_once_in_either_order():
    one, two, three = read_document(FORMAT_1).reviews
    here, there = Progress([one, three]), Progress([two, three])
    assert here.merged(there.reviews).reviews == there.merged(here.reviews).reviews == (one, two, three)


def test_the_fullest_document_keeps_the_newest_and_can_be_read_back():
    progress = Progress(Review(f"{n:010}", START + n, "payment", 9999, True) for n in range(MAX_REVIEWS + 1))
    assert progress.reviews[0].at == START + 1
    assert read_document(write_document(progress)).reviews == progress.reviews


def changed(**keys):
    return json.dumps(json.loads(FORMAT_1) | keys)


BAD_ROWS = [
    None, [], ["a", 1, 0, 1, 1, ""], ["", 1, 0, 1, 1, "", ""], [5, 1, 0, 1, 1, "", ""], ["a", -1, 0, 1, 1, "", ""],
    ["a", 10**20, 0, 1, 1, "", ""], ["a", 1, 2, 1, 1, "", ""], ["a", 1, -1, 1, 1, "", ""],
    ["a", 1, 0, 1.5, 1, "", ""],
    ["a", 1, 0, 1, 2, "", ""], ["a", 1, 0, 1, 1, "8", ""], ["a", 1, 0, 1, 1, "", []],
]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "not_json"),
        (FORMAT_1[:-20], "not_json"),
        ("[" * 100_000, "not_json"),
        (" " * (MAX_LENGTH + 1), "too_long"),
        ("[]", "not_progress"),
        (changed(format="tenbou-game"), "not_progress"),
        (changed(version=2, reviews=None), "newer_document"),
        (changed(version="1"), "bad_key"),
        (changed(slips=["\x1b[2J"]), "bad_key"),
        (changed(reviews=[0] * (MAX_REVIEWS + 1)), "too_many"),
        *((changed(reviews=[row]), "bad_review") for row in BAD_ROWS),
    ],
    ids=lambda value: value[-32:],
)
def test_a_bad_document_is_refused_with_its_cause(text, reason):
    with pytest.raises(ProgressError) as raised:
        read_document(text)
    assert raised.value.reason == reason


def sitting(marks, at=START, took=3000):
    return [Review(f"{at}-{n}", at + n, "limits", took, mark == "o") for n, mark in enumerate(marks)]


def limits(*sittings):
    return standings(Progress(review for each in sittings for review in each))["limits"]


@pytest.mark.parametrize(("marks", "passed"), [("ooo", False), ("oooo", True), ("oxooo", True), ("oxoxoo", False)])
def test_four_right_of_five_pass_a_skill(marks, passed):
    assert limits(sitting(marks)).passed == passed


def test_a_skill_comes_back_sooner_when_it_was_wrong_or_slow():
    def wait(marks, took):
        return limits(sitting("oooo"), sitting(marks, START + 3 * DAY, took)).due - START - 3 * DAY

    assert 0 < wait("xxoo", 3000) < wait("oooo", 60_000) < wait("oooo", 3000)


def answers(*rows):
    return Progress(
        Review(str(n), START + n, "payment", 1000, not fits, frozenset(fits), frozenset(chances))
        for n, (fits, chances) in enumerate(rows)
    )


def test_one_wrong_answer_is_no_weakness_and_a_cured_one_is_let_go():
    wrong, right = ([WAIT], [WAIT]), ([], [WAIT])
    assert top_weakness(answers(wrong)) is None
    assert top_weakness(answers(wrong, wrong)) == WAIT
    assert top_weakness(answers(*[wrong] * 5, *[right] * 10)) is None


@pytest.mark.parametrize(("cleared", "blamed"), [(WAIT, ROUNDING), (ROUNDING, WAIT)])
def test_of_two_slips_that_fit_the_one_avoided_elsewhere_is_cleared(cleared, blamed):
    both = ([WAIT, ROUNDING], [WAIT, ROUNDING])
    progress = answers(both, ([], [cleared]), both, ([], [cleared]), both)
    assert top_weakness(progress) == blamed
    assert commonest_slips(progress) == [(blamed, 3, 3)]


def test_the_report_gives_accuracy_and_speed():
    found = report(Progress(sitting("oo", took=2000) + sitting("xo", START + 9, 9000)), Rules.preset("ema"), START)
    assert found.skills[0][:5] == ("limits", 4, 3, 0.75, 2.0)
    assert "75%" in as_text(report_document(found, "en"))


def test_skills_and_slips_of_a_later_release_are_kept():
    progress = read_document(FORMAT_1.replace(WAIT, "z_new_slip").replace("payment", "new_skill"))
    assert "new_skill" in write_document(progress)
    assert "z_new_slip" in as_text(report_document(report(progress, Rules.preset("ema"), START), "ja"))
