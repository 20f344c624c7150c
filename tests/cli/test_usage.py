"""Mistakes on the command line."""

import re

import pytest

from tenbou.scoring.win_keys import WIN_KEYS

SCORE = "score 234m567m345p67s88p5s"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("--wareme", "There is no option '--wareme'"),
        (f"{SCORE} --wareme", "There is no option '--wareme'"),
        (f"{SCORE} --honba", "--honba needs a value."),
        (f"{SCORE} --riichi=true", "--riichi takes no value."),
        ("score", "HAND is missing."),
        ("--lang en", "COMMAND is missing."),
        ("points 3 30 40 50", "There are too many arguments: 40 50."),
    ],
)
def test_each_of_typers_errors_is_recognised(run, line, said):
    """They are told apart by what Typer keeps private, so this must pass before its version may rise."""
    ran = run(line)
    assert ran.status == 2
    assert ran.err.startswith(f"Error: {said}")


def test_typers_error_for_no_arguments_is_the_help(run):
    ran = run("")
    assert (ran.out + ran.err).startswith("Usage: tenbou")


@pytest.mark.parametrize(
    ("line", "slip", "meant"),
    [
        ("{}", "wiats", "waits"),
        (SCORE + " --{}", "ipatsu", "--ippatsu"),
        (SCORE + " --set {}=1", "red_five", "red_fives"),
        (SCORE + " --set sanma_tsumo={}", "halfs", "halves"),
        (SCORE + " --rules {}", "tenho", "tenhou"),
        (SCORE + " --why {}", "pinhu", "pinfu"),
        (SCORE + " --seat {}", "nort", "north"),
        (SCORE + """ --melds '[{{"kind": "{}", "tiles": "111z"}}]'""", "ankann", "ankan"),
        ("points {}", "mangn", "mangan"),
        ("audit . --{}", "exprot", "--export"),
        ("batch - --{}", "ouput", "--output"),
        ("settle 1 2 3 4 --{}", "rule", "--rules"),
        ("game {}", "tumo", "tsumo"),
        ("table {}", "quik", "quick"),
        ("yaku {}", "honitu", "honitsu"),
        ("drill --kind {}", "paymnt", "payment"),
    ],
)
def test_only_a_near_spelling_is_suggested(run, monkeypatch, folder, line, slip, meant):
    monkeypatch.setenv("TENBOU_DATA", str(folder))
    assert f"Did you mean {meant}?" in run(line.format(slip)).err
    for unrelated in ("aotenjou", "sashiuma", "kuikae", "best_of", "verbose", "debug", "cost"):
        ran = run(line.format(unrelated))
        assert (ran.status, re.findall("Did you mean.*", ran.err)) == (2, []), unrelated


def test_every_key_of_a_win_is_an_option(run):
    options = re.findall(r"^  --([\w-]+)", run("score --help").out, re.MULTILINE)
    assert set(WIN_KEYS) - {option.replace("-", "_") for option in options} == {"hand"}


@pytest.mark.parametrize("option", ["--aka", "--aka-dora"])
def test_red_fives_are_not_taken_for_indicators(run, option):
    ran = run(f"{SCORE} {option} 1")
    assert ran.status == 2
    assert "--dora" not in ran.err
