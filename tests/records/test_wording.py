"""Naming the players in an audit."""

import pytest

from tenbou.records.wording import Words
from tenbou.wording.document import as_text
from tests.records.building import game
from tests.records.games import audited, east_only_game, ron


def test_score_changes_carry_names():
    words = Words(audited(game(ron(1, 0, 2000, (-2000, 0, 2000, 0)))), "en")
    said = " ".join(each["message"] for each in words.verdict()["mismatches"])
    assert (
        "has Aki -2,000 / はる 0 / Cho +2,000 / Dai 0; we make it Aki -2,000 / はる +2,000 / Cho 0 / Dai 0" in said
    )


@pytest.mark.parametrize(
    ("name", "lang", "title"),
    [
        ("2", "en", "Player “2” wins by tsumo"),
        ("0", "ja", "対局者「0」のツモ和了"),
        ("%EF%BC%92", "en", "Player “２” wins by tsumo"),
        ("2pin", "en", "2pin wins by tsumo"),
    ],
)
def test_a_name_that_is_a_number_is_marked_as_a_name(name, lang, title):
    report = audited(east_only_game().replace(b"Aki", name.encode()))
    assert title in as_text(Words(report, lang).game()).splitlines()
