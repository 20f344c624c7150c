"""A club's sheet on the Records page. Under Tenhou's rules its game is +50, +10, -20, -40."""

import io

import openpyxl
import pytest

from tenbou.messages import entry
from tests.web.game_pages import text_of

SHEET = "Date,Ann,Bo,Cy,<i>Di\n2026-01-05,40000,30000,20000,10000\n"


@pytest.fixture
def opened(ask):
    def opened(content, more="", name="club.csv", **options):
        data = content.encode() if isinstance(content, str) else content
        given = ask("records.html", uploads={"file": (name, data)})
        return ask(given.url + more, documents=given.store, **options)

    return opened


@pytest.mark.parametrize("name", ["club.csv", "download"])
def test_a_sheet_opens_as_standings_and_says_how_it_was_read(opened, name):
    html = opened(SHEET, name=name).html
    assert all(words in text_of(html) for words in ("+50.0", "-40.0", "Read as a column a player"))
    assert ("<i>Di" in html, 'name="layout"' in html, "<polyline" in html) == (False, False, True)


def test_the_rules_are_chosen_there(opened):
    assert "+60.0" in opened(SHEET, "&rules=mleague").html


@pytest.mark.parametrize(
    ("name", "encoding", "more"),
    [("髙橋", "cp932", ""), ("髙橋", "utf-16", ""), ("José", "cp1252", "&encoding=cp1252")],
)
def test_encodings(opened, name, encoding, more):
    assert f"<bdi>{name}</bdi>" in opened(SHEET.replace("Ann", name).encode(encoding), more).html


def test_a_refused_sheet_offers_the_choices_that_settle_it(opened):
    sheet = "Ann,Bo,Cy,Di\n15000,5000,-5000,-15000\n"
    html = opened(sheet).html
    assert ('name="figures"' in html, "Under Figures" in html, "<table" in html) == (True, True, False)
    html = opened(sheet, "&figures=gains").html
    assert ("+50.0" in html, 'name="figures"' in html) == (True, True)


def test_a_slip_in_a_choice_keeps_the_form(opened):
    html = opened(SHEET, "&since=soon").html
    assert ("is not a date" in html, 'value="soon"' in html, "<table" in html) == (True, True, False)


def test_downloads_follow_the_choices(opened):
    more = "&teams=Red%3DAnn,Bo&substitutes=Cy"
    page = opened(SHEET, more, form={"download": "html", "title": "Spring"}).download["text"]
    assert all(words in page for words in ("<h1>Spring</h1>", "Read as a column a player", "+60.0"))
    assert "1,Red,2,60," in opened(SHEET, more, form={"download": "teams"}).download["text"]
    assert "Cy" not in opened(SHEET, more, form={"download": "players"}).download["text"]


@pytest.mark.parametrize(
    ("sheet", "more", "advice", "field"),
    [
        ("Ann,Bo,Cy,Di\n15,5,-5,-15\n", "&rules=tenhou", "set Figures to", "figures"),
        (SHEET.replace("2026-01-05", "3/4/2026"), "&since=2026-04-01", "Choose a Date order", "date_order"),
        (SHEET.replace("Ann", "José").encode("cp1252"), "", "Choose another Encoding", "encoding"),
    ],
)
def test_advice_names_a_field_that_is_on_the_page(opened, sheet, more, advice, field):
    html = opened(sheet, more).html
    assert (advice in text_of(html), f'name="{field}"' in html, " --" in text_of(html)) == (True, True, False)


@pytest.mark.parametrize(("lang", "hint"), [("en", "a start of 30,000"), ("ja", "30,000点持ち")])
def test_a_hint_at_other_starting_points_names_no_option(opened, lang, hint):
    text = text_of(opened("Ann,Bo,Cy,Di\n45000,35000,25000,15000\n", lang=lang).html)
    assert (hint in text, "start_points" in text) == (True, False)


def test_every_message_that_names_a_flag_is_reworded_for_the_page():
    topics = {"sheet.error": "", "sheet.note": "note_", "game.standings.error": "", "game.standings.note": "note_"}
    flagged = {
        start + key
        for topic, start in topics.items()
        for key, text in entry("en", topic).items()
        if " --" in str(text)
    }
    assert flagged | {"wrong_encoding"} == entry("en", "web.standings.advice").keys()


def test_a_workbook_is_not_asked_for_its_encoding(opened):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in SHEET.splitlines():
        book.active.append(row.split(","))
    book.save(file)
    html = opened(file.getvalue(), name="club.xlsx").html
    assert ("+50.0" in html, 'name="encoding"' in html) == (True, False)
