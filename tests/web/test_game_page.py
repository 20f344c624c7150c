"""One game's entries and views. Figures are worked out by hand, under Tenhou rules unless others are named."""

import re

import pytest

from tenbou.game import AbortiveDraw, Adjustment, Draw, Game, Riichi, Ron, TimeUp, Tsumo, Winner
from tenbou.rules import PRESETS, Rules
from tenbou.web.pages.game.chart import chart
from tenbou.web.settings import Settings
from tests.web.game_pages import (
    EVENTS,
    HAKU,
    HERE,
    ID,
    KEY,
    NAMES,
    NEW,
    hidden,
    links,
    mark,
    offered,
    query,
    text_of,
)


@pytest.mark.parametrize(
    ("form", "scores"),
    [
        ("enter=win&winner=1&from=3&han=3&fu=30", (25000, 28900, 25000, 21100)),
        ("enter=win&winner=0&from=tsumo&han=6&fu=30&riichi1=1", (44000, 18000, 19000, 19000)),
        ("enter=win&winner=1&from=tsumo&han=yakuman&liable=2", (25000, 57000, -7000, 25000)),
        ("enter=win&winner=1&from=0&han=yakuman&times=counted&liable=2", (-7000, 57000, 25000, 25000)),
        ("enter=win&winner=1&from=0&han=1&fu=30&also2=1&han2=5", (16000, 26000, 33000, 25000)),
        ("enter=win&winner=1&from=0&han=5&also2=1&han2=5&also3=1&han3=5", (25000,) * 4),
        ("enter=win&winner=1&from=0&han=5&riichi0=1&on_riichi_tile=1", (17000, 33000, 25000, 25000)),
        ("enter=draw&riichi0=1&tenpai1=1", (25500, 26500, 23500, 23500)),
        ("enter=draw&nagashi1=1", (21000, 33000, 23000, 23000)),
        ("enter=abort&cause=four_riichi", (24000,) * 4),
        ("enter=chombo&player=0", (13000, 29000, 29000, 29000)),
        ("enter=chombo&player=0&pays=３，０００", (16000, 28000, 28000, 28000)),
        ("enter=adjust&change0=-1000&change1=1000&honba=0&dealer=0&round=east", (24000, 26000, 25000, 25000)),
    ],
)
def test_each_kind_of_entry_moves_the_points(post, form, scores):
    assert post(NEW, form).state.scores == scores


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ("enter=win&winner=1&from=3&han=1&fu=20", "more to choose"),
        ("enter=win&winner=1&from=1&han=5", "more to choose"),
        ("enter=win&winner=1&from=0&han=5&also2=1", "more to choose"),
        ("enter=win&winner=1&from=0&tiles=hand%3D123m", "tiles"),
        ("enter=adjust&change0=1000", "+1,000"),
        ("enter=adjust&change0=0&honba=0&dealer=0&round=east", "Change a score"),
        ("enter=adjust&change0=150&change1=-150", "A player's change: enter points in hundreds"),
        ("enter=adjust&sticks=x", "Sticks: enter a whole number"),
        ("enter=chombo&player=0&penalty=20", "Points off the result: enter points in hundreds"),
        ("enter=draw&correct=1", "no such event"),
        ("enter=draw&seen=0", "has changed"),
        ("declare=0&seen=0", "has changed"),
        ("delete=1&seen=0", "has changed"),
    ],
)
def test_a_refused_post_stores_nothing_and_says_why(post, form, cause):
    assert cause in post(NEW, form)


def test_a_triple_ron_pays_all_three_where_the_rules_allow(post):
    game = post(Game("majsoul", NAMES), "enter=win&winner=1&from=0&han=5&also2=1&han2=5&also3=1&han3=5")
    assert game.state.scores == (1000, 33000, 33000, 33000)


def test_liability_for_part_of_a_hand_is_asked_for(get, post):
    game = Game(Rules.preset("majsoul").replace(pao_whole_hand=False), NAMES)
    form = "enter=win&winner=1&from=tsumo&han=yakuman&times=2&liable=2"
    assert offered(get(game, form), "fed") == ["1", "2"]
    assert post(game, form).history[0].step.changes == (-16000, 64000, -40000, -8000)
    assert post(game, form + "&fed=2").history[0].step.changes == (0, 64000, -64000, 0)


@pytest.mark.parametrize(
    ("form", "missing"),
    [
        ("from=0&han=1", {20, 25}),
        ("from=tsumo&han=1", {20, 25, 110}),
        ("from=tsumo&han=2", {25}),
        ("from=0&han=2", {20}),
        ("from=0&han=2&riichi1=1", {20, 25}),
        ("from=0&han=1&riichi1=1", {20, 25, 30}),
    ],
)
def test_only_fu_that_a_hand_can_have_are_offered(get, form, missing):
    fu = set(map(int, offered(get(NEW, f"enter=win&winner=1&{form}"), "fu")))
    assert fu == {20, 25, *range(30, 111, 10)} - missing


def test_the_rules_decide_what_else_is_offered(get):
    yakuman = "enter=win&winner=1&from=tsumo&han=yakuman"
    assert offered(get(NEW, yakuman), "times") == ["1", "2", "3", "4", "counted"]
    single = Rules.preset("tenhou").replace(max_yakuman=1, counted_yakuman=False)
    assert offered(get(Game(single), yakuman), "times") == ["1"]
    assert "1" not in offered(get(NEW.add(Riichi(1)), yakuman), "han")
    assert offered(get(Game("tenhou-sanma"), "enter=abort"), "cause") == ["nine_terminals", "four_kans"]
    assert links(get(Game("mleague")), "enter=abort") == []


def test_a_second_press_takes_riichi_back(post):
    game = post(post(NEW, "declare=1"), "declare=2")
    assert game.state.scores == (25000, 24000, 24000, 25000)
    assert post(game, "declare=1").events == (Riichi(2),)


def test_no_tap_is_lost_or_repeated_while_a_riichi_is_awaited(ask, get, post):
    drawn = NEW.add(Draw())
    later, seen = drawn.add(Riichi(1)), f"seen={mark(drawn)}"
    assert post(later, f"{seen}&declare=2").state.riichi == (1, 2)
    assert post(later, f"{seen}&declare=1") == later
    assert post(drawn, f"seen={mark(later)}&declare=1") == drawn
    assert "has changed" in post(later.add(Draw([1])), f"{seen}&declare=2")
    [undo], [draw] = (links(get(drawn), part) for part in ("remove=", "enter=draw"))
    undoing, drawing = (ask(address, documents={KEY: later.to_json()}).html for address in (undo, draw))
    assert 'name="remove" value="2"' in undoing
    assert post(later, hidden(drawing, "draft-draw")).events[-1] == Draw([1])


def test_a_draft_begun_before_another_entry_cannot_be_confirmed_unawares(ask):
    later = NEW.add(Draw())
    html = ask(f"{HERE}&seen={mark(NEW)}&enter=draw&tenpai1=1", documents={KEY: later.to_json()}).html
    assert 'id="confirm"' not in html
    assert query(links(html, "tenpai1=1")[0])["seen"] == mark(later)


@pytest.mark.parametrize("number", range(1, len(EVENTS) + 1))
def test_a_correction_starts_from_what_was_entered(get, post, number):
    game = NEW.add(*EVENTS)
    [address] = links(get(game, f"view=history&event={number}"), "correct=")
    form = address.partition("?")[2]
    assert re.search(r'id="confirm"[^>]*">', get(game, form, lang="ja"))
    assert post(game, form).events == game.events


@pytest.mark.parametrize(
    ("rules", "han", "fu", "paid"),
    [("tenhou", 7, 40, 12000), ("tenhou", 4, 120, 8000), ("tenhou", 15, None, 32000), ("mleague", 13, 30, 24000)],
)
def test_correcting_the_discarder_keeps_han_and_fu_that_have_no_key(get, post, rules, han, fu, paid):
    game = Game(rules, NAMES).add(Ron(Winner(1, han=han, fu=fu), 2))
    form = links(get(game, "event=1"), "correct=")[0].partition("?")[2]
    corrected = post(game, form + "&from=3")
    assert corrected.events == (Ron(Winner(1, han=han, fu=fu), 3),)
    assert corrected.history[0].step.changes == (0, paid, 0, -paid)
    assert post(game, form + "&han=8").history[0].step.changes == (0, 16000, -16000, 0)


def test_a_counted_yakuman_starts_where_the_rules_say(get, post):
    game = Game(Rules.preset("tenhou").replace(counted_yakuman_han=14), NAMES)
    form = "enter=win&winner=1&from=0&han=yakuman&times=counted"
    assert re.findall(r"<small>(1\d[–+]\d*)<", get(game, form)) == ["11–13", "14+"]
    assert post(game, form).events[0].winners[0].han == 14


def test_under_pao_the_preview_gives_what_is_paid_in_all(get):
    html = get(NEW.add(Draw(), Riichi(3)), "enter=win&winner=2&from=tsumo&han=yakuman&liable=0")
    assert '"paid">32,300<' in html


def test_any_name_in_a_query_is_only_a_field(get):
    assert 'id="confirm"' in get(NEW, "enter=win&winner=1&from=0&han=5&self=1&address=2")


def test_house_rules_are_named_in_words(ask, get):
    rules = Rules.preset("tenhou").replace(double_ron=False)
    home = ask("table.html", documents={"settings": Settings(rules=rules).write()}, lang="ja").html
    for html in (home, get(Game(rules), "view=results", lang="ja")):
        assert "ダブロン" in html
        assert "double_ron" not in html


def test_what_no_longer_fits_after_a_correction_is_reported(get, post):
    game = NEW.add(Ron(Winner(1, han=5), 0), Draw())
    form = "enter=win&correct=1&winner=1&from=0&han=yakuman"
    assert "One entry would no longer fit." in get(game, form)
    corrected = post(game, form)
    assert "Not counted. The game is already over: a player went bust." in get(corrected, "view=history")
    assert "An entry no longer fits" in get(corrected)
    assert post(corrected, "remove=2").misfits == {}
    assert post(game, "enter=riichi&player=1&insert=1").events == (Riichi(1), *game.events)


# Bo and Cy win as non-dealers, then Di and Ann, and the east-only game is over.
OVER = Game(Rules.preset("tenhou").replace(game_length="east_only", extension=False), NAMES).add(
    *(Ron(Winner((dealer + 1) % 4, han=2, fu=30), dealer) for dealer in range(4))
)


@pytest.mark.parametrize(
    ("change", "told"),
    [
        # Ann keeps the deal, and from there the second hand's ron carries a honba.
        ("correct=1&enter=win&winner=0&from=1&han=5",
         "2. East 2 → East 1, 1 honba: Bo -2,000 → -2,300 · Cy +2,000 → +2,300"),
        ("correct=4&enter=abort&cause=four_kans", "This reopens the finished game, at East 4, 1 honba."),
        ("insert=4&enter=chombo&player=0&pays=30000", "went bust. One entry would no longer fit."),
        ("remove=3", "This reopens the finished game, at East 4. One later entry changes. 4. East 4 → East 3"),
        ("insert=4&enter=chombo&player=0&pays=30000", "4. East 4: not counted"),
        ("remove=last", "This reopens the finished game, at East 4."),
    ],
)  # fmt: skip
def test_what_a_change_does_to_the_rest_is_previewed(get, change, told):
    assert told in text_of(get(OVER, f"view=history&{change}"))
    assert 'id="revision"' in get(OVER, change, lang="ja")


def test_a_correction_is_not_made_before_its_warning_is_seen(get, post):
    going = OVER.before(2)
    harmless, moving = (f"correct=2&enter=win&winner={winner}&from=0&han=5" for winner in (2, 1))
    assert 'id="revision"' not in get(going, harmless)
    assert "Play goes on at East 2, 1 honba instead of East 3." in get(going, moving)
    unwarned, warned = (hidden(get(going, form), "draft-win") for form in (harmless, moving))
    assert "Check it" in post(going, f"{unwarned}&{moving}")
    assert post(going, f"{warned}&{moving}").state.dealer == 1
    assert post(going, f"{warned}&{harmless}").state.dealer == 2


def test_names_are_corrected_in_a_game_that_has_begun(get, post):
    [address] = links(get(OVER, "view=history"), "rename")
    assert re.findall(r'name="name\d" value="(\w*)"', get(OVER, address.partition("?")[2])) == list(NAMES)
    renamed = post(OVER, "rename=1&name0=Bo&name1=+Anne++Lee&name2=Cy&name3=Di")
    assert (renamed.names, renamed.events) == (("Bo", "Anne Lee", "Cy", "Di"), OVER.events)
    assert "name of their own" in post(OVER, "rename=1&name0=Bo&name1=b+o")


def test_each_row_of_the_history_leads_from_the_scores_before_to_those_after(get):
    game = NEW.add(Riichi(1), AbortiveDraw("four_kans", riichi=[2]), Ron(Winner(1, han=3, fu=30), 3, riichi=[0]))
    rows = re.findall(r'<a class="card saved.*?</a>', get(game, "view=history"), re.DOTALL)
    assert [text_of(row).partition(" Ann ")[2] for row in reversed(rows)] == [
        "0 25,000 Bo -1,000 24,000 Cy 0 25,000 Di 0 25,000",
        "0 25,000 Bo 0 24,000 Cy -1,000 24,000 Di 0 25,000",
        "-1,000 24,000 Bo +7,200 31,200 Cy 0 24,000 Di -4,200 20,800",
    ]
    assert "Riichi: Ann." in rows[0]


@pytest.mark.parametrize(
    "more",
    ["enter=win&winner=1&from=0&han=yakuman", "enter=draw", "enter=chombo", "enter=adjust", "view=history&remove=1",
     "view=results"],
)  # fmt: skip
def test_long_names_that_begin_alike_have_their_winds(get, more):
    game = Game("tenhou", [f"Alexander {letter}" for letter in "ABCD"]).add(Draw([1]))
    html = re.sub(r'<ol class="podium">.*?</ol>', "", get(game, more), flags=re.DOTALL)  # those are never cut
    cut = re.findall(r">([^<>]*)(?:</\w+>\s*)?<bdi>Alexander (\w)", html)
    assert set(cut) >= set(zip("NESW", "ABCD", strict=True))
    assert all(wind for wind, _ in cut)


def test_the_calculator_is_told_the_situation_and_its_hand_waits_for_confirmation(ask, get):
    game = Game(Rules.preset("mleague").replace(open_tanyao=False), NAMES).add(Draw(), Riichi(0))
    [out] = links(get(game, "enter=win&winner=0&from=1&han=5&also2=1"), "awaited%3D2")
    sent = query(out)
    token = sent.pop("for")
    situation = {"seat": "south", "round": "east", "honba": "1", "riichi_sticks": "1"}
    assert sent == situation | {"rules": "mleague", "options.open_tanyao": "false"}
    back = ask("table.html?from_calculator=" + token.replace("&", "%26") + f"&hand={HAKU}")
    assert back.store == {}
    assert query(back.url).items() >= {"game": ID, "seen": mark(game), "han": "5", "also2": "1"}.items()
    assert query("?" + query(back.url)["tiles2"]) == {"hand": HAKU}


@pytest.mark.parametrize("rules", PRESETS)
def test_every_view_and_form_is_drawn_with_names_as_text(get, rules):
    names = ["<script>", '"><b>', "{name}", "&amp;"][: Rules.preset(rules).players]
    game = Game(rules, names).add(Riichi(0), Tsumo(Winner(1, "999m456p789s234s11p")))
    forms = [f"enter={kind}&winner=0&from=1&han=yakuman&player=0" for kind in ("win", "draw", "chombo", "adjust")]
    for at, more in enumerate(["view=history&event=2", "view=comeback&riichi=1", "view=results&remove=2", *forms]):
        html = get(game, more, lang=("en", "ja")[at % 2])
        assert "&lt;script&gt;" in html
        assert "<script>" not in html
        assert '""><b>' not in html


def test_the_chart_puts_scores_on_its_levels():
    drawn = chart(NEW.add(Riichi(2), Adjustment([5000, -5000, 0, 0])))
    heights = {score: y for y, score in drawn.levels}
    assert [[y for _, y in line] for line in drawn.lines[:2]] == [
        [heights[25000], heights[30000]],
        [heights[25000], heights[20000]],
    ]
    assert heights[30000] < heights[20000]
    assert chart(NEW.add(Draw())).levels


@pytest.mark.parametrize("game", [NEW, NEW.add(TimeUp())])
def test_a_penalty_is_offered_beside_a_ruling_and_moves_no_score(get, post, game):
    assert "enter=penalty" in get(game, "enter=adjust")
    after = post(game, "enter=penalty&player=1&points=-5000&note=late")
    assert (after.state, after.penalties) == (game.state, (0, 5000, 0, 0))
    assert "Points off the result: enter points in hundreds" in post(game, "enter=penalty&player=1&points=150")
