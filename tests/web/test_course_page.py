"""The course on the Practice start page and in Progress."""

import html
import re

import pytest

from tenbou import Rules
from tenbou.learn.progress.document import write_document
from tenbou.learn.progress.reviews import Progress, Review
from tenbou.learn.progress.skills import SKILLS, course
from tenbou.web.settings import Settings

NOW = 1_767_225_600_000
TENHOU = Rules.preset("tenhou")
NO_FU = TENHOU.replace(fu_scoring="round_numbers")


def answers(skill, count, correct=True, **more):
    return [Review(f"{skill}{n}", NOW - 99 + n, skill, 1000, correct, **more) for n in range(count)]


def opened(ask, reviews, rules=TENHOU, address="practice.html"):
    documents = Settings().saving(rules=rules) | {"progress": write_document(Progress(reviews))}
    return html.unescape(ask(address, documents=documents, time=NOW).html)


def href(page, name):
    found = re.search(rf'<a id="{name}"[^>]*href="([^"]+)"', page)
    return found and found[1]


@pytest.mark.parametrize(("rules", "lesson"), [(TENHOU, "formula"), (NO_FU, "payments")], ids=["fu", "no fu"])
def test_a_stage_opens_with_its_lesson_until_it_is_begun(ask, rules, lesson):
    assert href(opened(ask, answers("limits", 1), rules), "lesson") is None
    assert href(opened(ask, answers("limits", 4), rules), "lesson") == f"lesson-{lesson}.html"


@pytest.mark.parametrize("rules", [NO_FU, Rules.preset("kansai")], ids=["no fu", "kansai"])
def test_every_link_of_the_start_page_opens(ask, rules):
    links = set(re.findall(r'href="((?:practice|lesson-)[^"]+)"', opened(ask, [], rules)))
    assert {"practice.html?kind=placement", "practice.html?kind=timed"} <= links
    assert {ask(link, documents=Settings().saving(rules=rules)).status for link in links} == {200}


def test_the_weakness_card_drills_its_slip_where_the_rules_allow(ask):
    slip = frozenset(["wait_fu_missed"])
    reviews = answers("payment", 5, False, fits=slip, chances=slip)
    assert href(opened(ask, reviews), "drill-weakness") == "practice.html?kind=wait_fu_missed"
    assert href(opened(ask, reviews, NO_FU), "drill-weakness") is None


@pytest.mark.parametrize("address", ["practice.html", "practice.html?view=progress"])
def test_a_guesser_is_told_where_to_start(ask, address):
    page = opened(ask, answers("payment", 10, False), address=address)
    assert "It builds on “Mangan and above”, so start there." in page
    assert 'id="weakness"' not in page


@pytest.mark.parametrize("rules", [TENHOU, NO_FU, Rules.preset("kansai")], ids=["fu", "no fu", "kansai"])
def test_every_stage_is_announced_with_its_lesson_at_hand(ask, rules):
    reviews = []
    for stage in course(rules):
        page = opened(ask, reviews, rules, "practice.html?kind=course")
        assert ('id="opening"' in page, href(page, "lesson")) == (True, f"lesson-{SKILLS[stage].lesson}.html")
        reviews += answers(stage, 4)
