"""Lessons as a path, and the search of the glossary and the yaku list."""

import html
import re

import pytest

from tenbou import PRESETS, Rules
from tenbou.learn.guide import LESSONS, glossary, search_terms, search_yaku
from tenbou.learn.progress.skills import SKILLS, course
from tenbou.messages import LANGUAGES, entry
from tenbou.scoring.yaku import BONUS_NAMES, YAKU
from tenbou.web.links import link
from tenbou.web.settings import Settings

TENHOU = Rules.preset("tenhou")
VARIED = [*map(Rules.preset, PRESETS), TENHOU.replace(fu_scoring="fixed_30"), TENHOU.replace(uma=[1, 2, 3, 4])]


def main(page):
    return re.search(r"<main.*</main>", page.html, re.S)[0]


def links(page):
    article = re.search(r"<article.*</article>", page.html, re.S)[0]
    return [html.unescape(href) for href in re.findall(r'<a [^>]*?href="([^"]+)"', article)]


@pytest.mark.parametrize("rules", VARIED, ids=repr)
def test_every_link_of_every_lesson_leads_to_a_page(ask, rules):
    documents, found = Settings().saving(rules=rules), set()
    for name in LESSONS:
        page = ask(f"lesson-{name}.html", documents=documents)
        assert not re.search(r"tenbou [a-z]|\s--[a-z]", main(page))
        assert any(href.startswith("practice.html") for href in links(page))
        found.update(href for href in links(page) if not href.startswith("lesson-"))
    assert {href for href in found if ask(href, documents=documents).status != 200} == set()


@pytest.mark.parametrize("rules", [TENHOU, TENHOU.replace(fu_scoring="fixed_30")], ids=["fu", "no_fu"])
def test_next_leads_through_the_stages_in_order(ask, rules):
    documents, address, drilled = Settings().saving(rules=rules), f"lesson-{LESSONS[0]}.html", []
    while address:
        page = ask(address, documents=documents)
        kinds = [href.partition("?kind=")[2] for href in links(page)]
        drilled += [kind for kind in kinds if kind in course(rules)][:1]
        address = (found := re.search(r'class="card next" href="(.*?)"', page.html)) and found[1]
    firsts = {SKILLS[skill].lesson: skill for skill in reversed(course(rules))}
    assert drilled == [skill for skill in course(rules) if skill in firsts.values()]


def shown(page):
    return re.findall(r'<article id="(\w+)"|<div id="term-(\w+)"', page.html)


@pytest.mark.parametrize(
    ("address", "typed", "first"),
    [
        *(
            ("yaku.html", text, "tanyao")
            for text in ("Tanyao", " all  simples ", "たんやお", "ﾀﾝﾔｵ", "断幺九", "断么")
        ),
        *(("yaku.html", text, "chiitoitsu") for text in ("chitoi", "7 pairs", "七対", "チートイ")),
        ("yaku.html", "ittsū", "ittsu"),
        ("yaku.html", "花牌", "kita"),
        *(("glossary.html", text, "kanchan") for text in ("middle wait", "KANCHAN", "かんちゃ", "嵌")),
        ("glossary.html", "fu", "fu"),
        ("glossary.html", "east seat", "oya"),
    ],
)
def test_a_search_is_in_the_address_and_puts_the_best_first(ask, address, typed, first):
    for lang in LANGUAGES:
        page = ask(link(address, q=typed), lang=lang)
        assert "".join(shown(page)[0]) == first
        assert f'name="q" value="{typed}"' in page.html


def test_everything_is_found_by_each_of_its_names():
    for lang in LANGUAGES:
        for term in glossary(TENHOU, lang):
            assert all(
                term.id in search_terms(name).ids for name in (term.name, term.japanese, term.reading) if name
            )
        for yaku in (*YAKU, *BONUS_NAMES):
            assert all(yaku in search_yaku(entry(lang, f"yaku.{yaku}.{key}")).ids for key in ("name", "gloss"))


def test_a_search_that_finds_nothing_says_where_to_look(ask):
    assert 'href="glossary.html?q=kanchan"' in ask("yaku.html?q=kanchan").html
    assert "Did you mean Kanchan?" in ask("glossary.html?q=kanchn").html
    assert "Not in these rules" in ask("yaku.html?q=daisharin").html
    page = ask(link("glossary.html", q='"><script>'))
    assert (shown(page), "<script>" in main(page)) == ([], False)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("preset", ["kansai", "majsoul-local"])
def test_the_longest_yaku_lists_are_light_and_have_every_face(ask, preset, lang):
    page = ask("yaku.html", lang=lang, documents=Settings().saving(rules=Rules.preset(preset))).html
    assert len(page.encode()) < 79_000  # of a page's 150 KB; styles, scripts and tiles take the rest
    assert set(re.findall(r'<use href="#(\w+)"', page)) == set(re.findall(r'<use id="(\w+)"', page)) != set()


def test_rules_with_flowers_list_flowers(ask):
    page = main(ask("yaku.html", documents=Settings().saving(rules=Rules.preset("kansai"))))
    assert "<h3>Hanapai</h3>" in page
    assert "Kita" not in page
