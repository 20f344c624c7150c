"""What a browser kept under an earlier release still opens."""

from pathlib import Path

import pytest

from tenbou import Rules
from tenbou.web.pages.records import uploads
from tenbou.web.settings import Settings
from tests.records.games import audited

FIXTURES = Path(__file__).with_name("fixtures")


def test_settings_of_the_first_format():
    read = Settings.read((FIXTURES / "settings-format-1.json").read_bytes())
    assert read == Settings("ja", "dark", "on", Rules.preset("ema").replace(open_tanyao=False))
    assert read.rules.name == "Club"


def test_a_kept_record_of_the_first_format():
    documents = {"record:0123456789": (FIXTURES / "record-format-1.json").read_text(encoding="utf-8")}
    (file,), damaged = uploads.recent(documents)
    assert (file.name, file.opened, damaged) == ("game.xml", 1_767_225_600, [])
    assert audited(file.data).status == "ok"


@pytest.mark.parametrize("kind", ["record", "collection"])
def test_kept_games_of_the_first_formats_have_every_view(ask, kind):
    documents = {"record:0123456789": (FIXTURES / f"{kind}-format-1.json").read_text(encoding="utf-8")}
    shown = {"game=1": "Everything checks out", "view=statistics&player=Aki": "5,000", "view=standings": "+43.0"}
    for query, text in shown.items():
        assert text in ask(f"records.html?record=0123456789&{query}", documents=documents).html
    assert ask("records.html?record=0123456789&view=practice&win=1", documents=documents).url


def test_a_kept_sheet_of_the_first_format(ask):
    documents = {"record:0123456789": (FIXTURES / "sheet-format-1.json").read_text(encoding="utf-8")}
    assert "+50.0" in ask("records.html?record=0123456789", documents=documents).html
