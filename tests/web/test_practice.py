"""The Practice page: asking, marking, counting once, and keeping progress."""

import html
import json
import re
from urllib.parse import parse_qsl, urlencode

import pytest

from tenbou import Rules
from tenbou.learn.drill.marking import expected
from tenbou.learn.drill.token import read_token
from tenbou.learn.guide import LESSONS
from tenbou.learn.progress.document import read_document, write_document
from tenbou.learn.progress.reviews import Progress, Review
from tenbou.learn.progress.skills import SKILLS
from tenbou.learn.progress.trend import trend
from tenbou.learn.slips.kinds import SLIPS
from tenbou.web.links import link
from tenbou.web.pages.practice.explanation import lesson_for_slip
from tenbou.web.settings import Settings

NOW = 1_767_225_600_000
PROGRESS = "practice.html?view=progress"
# Riichi on a closed wait by ron: 20 + 10 + 2 = 32, so 1 han 40 fu, 1,300.
KANCHAN = {"skill": "payment", "hand": "123m456p789s24s99p", "win": "3s", "riichi": 1, "seat": "south"}
CELL = {"skill": "table_30", "han": 3, "fu": 30}  # 3,900
UNREADABLE = ["{", '{"format": "tenbou-progress", "version": 2, "reviews": []}']


def asking(keys):
    return link("practice.html", kind="course", since=NOW, q=urlencode(keys | {"rules": "tenhou"}), id="one")


def words(page, element="main"):
    inner = re.search(rf"<{element}\b.*?</{element}>", page.html, re.S)[0]
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", inner)).split())


def href(page, start):
    return html.unescape(re.search(rf'<a {start}[^>]*?href="([^"]+)"', page.html)[1])


def history(marks, skill="limits", **more):
    return [Review(f"{skill}{n}", n, skill, 1000 * (n + 1), mark == "1", **more) for n, mark in enumerate(marks)]


def stored(reviews):
    return {"progress": write_document(Progress(reviews))}


def saved(page):
    return read_document(page.store["progress"]).reviews


def skipping(ask, page, **more):
    """The marked page that follows a probe."""
    return ask(page.url, form={"pass": "1"}, documents=page.store, **more)


@pytest.mark.parametrize("skill", [skill for skill in SKILLS if SKILLS[skill].plain])
def test_each_skill_is_asked_and_marked_in_both_languages(ask, skill):
    rules = Rules.preset("tenhou").replace({"fu_scoring": "round_numbers"} if skill == "table_no_fu" else {})
    documents = Settings().saving(rules=rules)
    page = ask(f"practice.html?kind={skill}", time=NOW, documents=documents)
    question = read_token(dict(parse_qsl(page.url.partition("?")[2]))["q"])
    assert ask(page.url, seed=99, documents=documents).html == page.html  # a reload
    wrong = "39" if question.takes in ("fu", "han") else "100"
    for lang, answer, outcome in [
        ("en", expected(question), "right"),
        ("ja", wrong, "wrong"),
        ("ja", "?", "shown"),
    ]:
        marked = ask(page.url, form={"answer": answer}, lang=lang, documents=documents)
        assert f'class="verdict {outcome}"' in marked.html
        assert [(review.skill, review.correct) for review in saved(marked)] == [(skill, outcome == "right")]
        assert re.search(r"lesson-(\w+)", marked.html)[1] in LESSONS


def test_a_diagnosis_draws_the_tiles_that_it_names(ask):
    page = skipping(ask, ask(asking(KANCHAN), form={"answer": "1000"}))
    did = re.search("Perhaps you left out the 2 fu.*?</p>", page.html)[0]
    assert re.findall(r"tiles.svg#(\w+)", did) == ["2s", "4s"]


@pytest.mark.parametrize("address", ["practice.html", "practice.html?kind=course", PROGRESS])
def test_a_slip_from_a_later_version_stops_nothing(ask, address):
    unknown = frozenset({"from_a_later_version"})
    for marks in ("0", "0000"):
        documents = stored(history(marks, fits=unknown, chances=unknown))
        assert ask(address, documents=documents, time=NOW).status == 200


def test_a_wrong_answer_has_its_slip_both_ways_and_is_saved(ask):
    page = skipping(ask, ask(asking(KANCHAN), form={"answer": "1000", "took": "7300"}, time=NOW), time=NOW + 9)
    assert re.search(r"You said 1,000 The answer 1,300 .* Your way .*30 fu.* The right way .*40 fu", words(page))
    assert '<details id="other-slips"><summary' in page.html
    assert 'href="lesson-fu.html"' in page.html
    assert 'href="./?hand=123m45699p24789s&amp;' in page.html
    (review,) = saved(page)
    assert review[:5] == ("one", NOW, "payment", 7300, False)
    assert {"wait_fu_missed", "fu_not_rounded_up"} <= review.fits


@pytest.mark.parametrize("answer", ["", "/", "39", "<b>lots", "9" * 500])
def test_an_unreadable_answer_is_asked_again_and_not_counted(ask, answer):
    page = ask(asking(CELL), form={"answer": answer})
    assert (page.store, page.url) == ({}, None)
    assert f'name="answer" value="{html.escape(answer)}"' in page.html
    assert "This was not counted." in page.html


@pytest.mark.parametrize(
    ("keys", "paid"),
    [
        (KANCHAN, "1,300"),
        (CELL | {"dealer": 1}, "5,800"),
        ({"skill": "limits", "yakuman": 1, "tsumo": 1}, "8,000/16,000"),
    ],
)
def test_a_marked_question_opens_in_the_calculator(ask, keys, paid):
    marked = ask(asking(keys), form={"answer": "?"})
    address = html.unescape(re.search(r'class="onward"><a href="([^"]+)"', marked.html)[1])
    assert re.search(rf'class="figure"[^>]*>{paid}<', ask(address).html)


def test_only_the_first_answer_counts(ask):
    first = ask(asking(CELL), form={"pass": "1", "answer": "3900"}, time=NOW)
    assert [review.correct for review in saved(first)] == [False]
    reloaded = ask(first.url, documents=first.store)
    assert (reloaded.html, reloaded.store) == (first.html, {})
    for form in (None, {"answer": "3900"}):
        again = ask(asking(CELL), form=form, documents=first.store)
        assert again.store == {}
        assert "answered this one already" in again.html


def test_questions_do_not_come_round_again_at_once(ask):
    address, tokens = "practice.html?kind=table_30", set()
    for _ in range(9):
        page = ask(address, time=NOW)
        tokens.add(dict(parse_qsl(page.url))["q"])
        address = href(ask(page.url, form={"answer": "?"}), 'id="next"')
    assert len(tokens) == 9


def test_the_fourth_right_answer_passes_a_stage(ask):
    for marks, passes in [("11", False), ("111", True), ("1111", False)]:
        page = ask(asking(CELL), form={"answer": "3900"}, time=NOW, documents=stored(history(marks, "table_30")))
        assert ("Passed: Table: 30 fu." in page.html) == passes


def test_the_start_page_says_where_the_course_stands(ask):
    assert re.search("0 of 13 stages passed Mangan and above .* Read the lesson", words(ask("practice.html")))
    page = ask("practice.html", documents=stored(history("1111")), time=NOW)
    assert re.search("1 of 13 stages passed Table: 30 fu 1 stage is due .* Continue the course", words(page))


@pytest.mark.parametrize("query", ["kind=tabel", "kind=course&q=nonsense&id=a", asking(CELL)[14:] + "%20!"])
def test_a_bad_address_is_refused(ask, query):
    assert ask(f"practice.html?{query}").status == 400


def test_progress_is_charted_for_all_skills_or_one(ask):
    slip = frozenset(["wait_fu_missed"])
    documents = stored(history("1000011111") + history("000", "fu", fits=slip, chances=slip))
    page = ask(PROGRESS + "&skill=limits", documents=documents)
    assert 'aria-label="Right: 20% at first, and 100% now."' in page.html
    assert 'aria-label="Time to answer: 1.0 s at first, and 8.0 s now."' in page.html
    assert "Mangan and above Right 60% Time to answer 7.5 s" in words(page)
    assert "3 in 3" in words(page)
    assert "The charts begin after 10 answers." in ask(PROGRESS + "&skill=fu", documents=documents).html


def test_a_trend_takes_in_every_answer_however_many():
    stretches = trend(history("10" * 501))
    assert (len(stretches), sum(each.answered for each in stretches)) == (16, 1002)


def test_every_slip_has_a_lesson():
    assert {lesson_for_slip(slip) for slip in (*SLIPS, "from_a_later_version")} <= set(LESSONS)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_an_export_merges_into_other_progress(ask, encoding):
    text = ask(PROGRESS, form={"action": "export"}, documents=stored(history("101"))).download["text"]
    file = ("mine.json", json.dumps(json.loads(text), indent=2).encode(encoding))
    page = ask(PROGRESS, uploads={"file": file}, documents=stored(history("1") + history("11", "han")))
    assert page.notice["text"] == "Reviews added: 2. Already there: 1."
    assert set(saved(page)) == {*history("101"), *history("11", "han")}


@pytest.mark.parametrize("data", [*map(str.encode, UNREADABLE), b"\xff\xfe", b""])
def test_a_bad_import_changes_nothing(ask, data):
    page = ask(PROGRESS, uploads={"file": ("x.json", data)}, documents=stored(history("1")))
    assert (page.status, page.store, page.notice["kind"]) == (400, {}, "error")


@pytest.mark.parametrize("text", UNREADABLE)
def test_stored_progress_that_cannot_be_read_is_reported_and_untouched(ask, text):
    documents = {"progress": text}
    for address in ("practice.html", PROGRESS):
        assert "It has been left as it is." in ask(address, documents=documents).html
    marked = ask(asking(CELL), form={"answer": "3900"}, documents=documents)
    assert ("verdict right" in marked.html, "answers are not saved" in marked.html, marked.store) == (
        True,
        True,
        {},
    )
    good = ("x.json", stored(history("1"))["progress"].encode())
    assert ask(PROGRESS, uploads={"file": good}, documents=documents).store == {}
    assert ask(PROGRESS, form={"action": "export"}, documents=documents).download["text"] == text
    assert ask(PROGRESS, form={"action": "discard"}, documents=documents).store == {"progress": None}


def test_sound_progress_is_never_discarded(ask):
    assert ask(PROGRESS, form={"action": "discard"}, documents=stored(history("1"))).store == {}
