"""Opening many records on a phone: the verdict, the statistics, and practising one's own wins."""

from tests.web.test_records_page import mjai_games
from tests.web.test_records_together import WRONG, games


def choose(app, files):
    chosen = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    app.page.locator("main [type=file]").set_input_files(chosen)
    app.idle()


def test_a_mismatch_among_many_files_is_at_the_top_and_a_tap_away(app):
    files = games(21) | {"late.xml": WRONG, "notes.txt": b"hello"} | games(130)
    choose(app.open("records.html"), files)
    assert app.page.locator("#verdict").get_attribute("data-status") == "mismatch"
    assert "131 games" in app.page.inner_text("#verdict")
    assert app.page.locator(".listed b").all_inner_texts()[:3] == ["late.xml", "notes.txt", "1.xml"]
    assert app.faults() == []
    app.tap("a.listed >> nth=0")
    assert "Aki -2,600 / はる +2,600" in app.page.inner_text("#verdict")
    app.page.go_back()
    app.page.wait_for_selector("#games")

    app.tap("a.listed >> nth=1")  # the storage has no copy of it, and the script has
    assert app.page.locator("#verdict").get_attribute("data-status") == "ok"
    app.reload()
    assert "choose 1.xml again" in app.page.inner_text("#again")
    choose(app, {"2.xml": files["2.xml"]})
    assert "1.xml" in app.page.inner_text(".toast")
    choose(app, {"1.xml": files["1.xml"]})
    assert "Dai1" in app.page.inner_text("#standings")
    assert app.page.locator(".toast.error").count() == 0


def test_too_many_files_are_refused_before_any_is_read(app):
    app.open("records.html").page.locator("main [type=file]").evaluate(
        """input => {
          const chosen = new DataTransfer();
          for (let n = 0; n <= 3000; n++) chosen.items.add(new File([], `${n}.xml`));
          input.files = chosen.files;
          input.dispatchEvent(new Event("change", {bubbles: true}));
        }"""
    )
    assert "up to 3,000 games" in app.page.inner_text(".toast.error")


def test_a_long_file_shows_how_far_it_has_come(app):
    app.open("records.html").page.evaluate(
        "document.addEventListener('tenbou:shown', () => (window.seen ??= []).push(document.body.innerText))"
    )
    choose(app, {"all.jsonl": mjai_games(200) + b" " * 2**20})
    assert "150 games so far" in app.page.evaluate("seen[0]")
    assert "200 games" in app.page.inner_text("#verdict")


def test_a_players_statistics_in_the_dark(new_app):
    app = new_app(locale="ja", color_scheme="dark").open("records.html")
    choose(app, games(2))
    app.tap(".subnav a >> nth=1")
    assert app.faults() == []
    app.page.select_option("[name=player]", "Aki")
    app.page.wait_for_selector("#rates")
    app.reload()
    rates = app.page.get_by_role("table", name="和了率・放銃率など")
    assert rates.get_by_role("row", name="和了").inner_text().split() == ["和了", "40.0%", "4回"]
    wins, deal_ins = (rates.locator("rect").nth(at).bounding_box()["width"] for at in (0, 1))
    assert round(wins / deal_ins, 1) == 2
    assert app.faults() == []
    with app.page.expect_download() as download:
        app.tap("[name=download]")
    assert len(download.value.path().read_text(encoding="utf-8").splitlines()) == 11
    app.tap(".subnav a >> nth=2")
    assert app.page.locator("#players tbody tr").first.inner_text().split()[:4] == ["1", "Aki", "2", "+86.0"]
    assert app.faults() == []


def test_a_pasted_link_is_told_how_to_get_a_file(app):
    app.open("records.html").tap("#paste summary")
    app.page.fill(
        "[name=pasted]", "https://game.mahjongsoul.com/?paipu=260101-0123abcd-0000-4000-8000-0123456789ab"
    )
    app.tap("#paste button")
    assert "Mahjong Soul replay" in app.page.inner_text(".toast.error")


def test_ones_own_wins_are_practised_under_the_records_rules(app):
    app.open("rules.html").tap("[name=preset][value=jpml]")  # no ippatsu: the second win would not be a mangan
    app.tap(".tabs [href='records.html']")
    choose(app, games(1))
    app.tap(".subnav a >> nth=3")
    assert app.faults() == []
    app.tap("[name=win]")
    app.tap(".drill-top a")  # the way back
    app.tap("[name=win]")
    for answer in ("2000", "2000/4000"):
        app.reload()
        app.page.fill("#answer", answer)
        app.page.press("#answer", "Enter")
        app.page.wait_for_selector("#verdict.right")
        tally = app.page.inner_text("#tally")
        app.tap("#next")
    assert tally.strip() == "2 / 2"
    assert "last of the wins of Aki" in app.page.inner_text("#outcome")


def test_the_same_files_are_kept_once(app, tmp_path):
    for name, data in games(21).items():
        (tmp_path / name).write_bytes(data)
    for _ in range(2):
        app.open("records.html").page.locator("main [type=file]").set_input_files(sorted(tmp_path.glob("*.xml")))
        app.page.wait_for_selector("#verdict")
    assert "21 games" in app.page.inner_text("#verdict")
    assert app.open("records.html").page.locator(".recent a").count() == 1


def test_the_tab_leads_back_to_the_game_and_then_to_the_start(app):
    choose(app.open("records.html"), games(2))
    app.tap("a.listed >> nth=1")
    app.tap("a.open >> nth=0")
    app.tap(".tabs [href='records.html']")
    assert "Dai2" in app.page.inner_text("#standings")
    app.tap(".tabs [href='records.html']")
    assert app.page.locator("#start").count() == 1


def test_a_refusal_outlasts_the_move_to_what_was_opened(app):
    sheet = b"Ann,Bo,Cy,Di\n40000,30000,20000,10000\n"
    choose(app.open("records.html"), {"may.csv": sheet, "june.csv": sheet.replace(b"Di", b"Ed")})
    assert app.page.inner_text("h1") == "may.csv"
    assert "june.csv was not opened. A sheet opens only by itself." in app.page.inner_text(".toast.error")
