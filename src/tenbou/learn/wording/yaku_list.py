"""The yaku list in words."""

from typing import Any

from tenbou.learn.yaku_list import Yaku
from tenbou.messages import entry, say
from tenbou.rules import Rules, in_force
from tenbou.scoring.arithmetic import CHIITOITSU_FU
from tenbou.scoring.score import Score
from tenbou.scoring.yaku import YAKUMAN_HAN
from tenbou.tiles import Wind, write_tiles
from tenbou.wording import phrases
from tenbou.wording.document import Handout, Table


def word(yaku: Yaku, key: str, lang: str) -> str:
    """Its name, gloss or condition."""
    return say(lang, f"yaku_list.flowers.{key}" if yaku.is_flowers else f"yaku.{yaku.id}.{key}")


def names(yaku: Yaku) -> dict[str, str]:
    sources = {"japanese": ("ja", "name"), "romaji": ("en", "name"), "english": ("en", "gloss")}
    return {kind: word(yaku, key, lang) for kind, (lang, key) in sources.items()}


def condition(yaku: Yaku, rules: Rules, lang: str) -> str:
    """What it needs, with whatever these rules change."""
    changes = {
        "needs_hatsu": yaku.id == "ryuuiisou" and rules.ryuuiisou_needs_hatsu,
        "no_fu": yaku.id == "chiitoitsu" and yaku.example and not yaku.example.fu,
        "own_fu": yaku.id == "chiitoitsu" and yaku.example and yaku.example.fu not in (None, 0, CHIITOITSU_FU),
        "four_alike": yaku.id == "chiitoitsu" and rules.four_alike_as_two_pairs,
        "alone": yaku.id == "renhou" and yaku.example and in_force(rules).renhou not in ("han", "yakuman"),
        "too_few": not yaku.is_bonus and 0 < yaku.han < rules.min_han,
        "too_few_open": 0 < yaku.open < rules.min_han <= yaku.closed,
    }
    sentences = [
        say(lang, f"yaku_list.change.{key}", fu=rules.chiitoitsu_fu) for key, applies in changes.items() if applies
    ]
    return say(lang, "term.sentence_gap").join([word(yaku, "condition", lang), *sentences])


def han_text(yaku: Yaku, closed: bool, lang: str) -> str:
    han = yaku.closed if closed else yaku.open
    if han and yaku.is_bonus:
        return say(lang, "yaku_list.each", han=han)
    return phrases.han_text(han, han >= YAKUMAN_HAN, lang) if han else ""


def worth_text(yaku: Yaku, lang: str) -> str:
    """``2 han closed, 1 han open.``"""
    if not yaku.example:
        return say(lang, "yaku_list.not_played")
    key = "closed_only" if not yaku.open else "either" if yaku.open == yaku.closed else "lowered"
    key = key if yaku.closed else "open_only"
    text = say(lang, f"yaku_list.{key}", closed=han_text(yaku, True, lang), open=han_text(yaku, False, lang))
    return phrases.capital(text)


def circumstances(example: Score, lang: str) -> str:
    """All that the example's score depends on besides its tiles."""
    win = example.win
    parts = [phrases.way(win.tsumo, lang), *phrases.claims(win, lang)]
    if win.seat == Wind.EAST or "seat_wind" in example.yaku:
        parts.append(say(lang, "yaku_list.given.seat", wind=win.seat))
    if "round_wind" in example.yaku:
        parts.append(say(lang, "yaku_list.given.round", wind=win.round))
    for key in ("dora_indicators", "ura_indicators"):
        if tiles := getattr(win, key):
            parts.append(say(lang, f"yaku_list.given.{key}", tiles=write_tiles(tiles)))
    if win.kita:
        parts.append(say(lang, "yaku_list.given.kita", count=win.kita))
    return say(lang, "term.comma").join(parts)


def heading(yaku: Yaku, lang: str) -> str:
    """The group that it is listed in."""
    if not yaku.example:
        return say(lang, "yaku_list.absent")
    if yaku.is_bonus:
        return say(lang, "yaku_list.bonuses")
    return phrases.capital(han_text(yaku, bool(yaku.closed), lang))


def title(rules: Rules, lang: str) -> str:
    return say(lang, "yaku_list.title") + say(lang, "term.dot") + phrases.rules_text(rules, lang)


def handout(listed: list[Yaku], rules: Rules, lang: str) -> Handout:
    groups: dict[str, list[list[str]]] = {}
    for yaku in listed:
        worth, example = (han_text(yaku, closed, lang) for closed in (True, False)), yaku.example
        shown = (phrases.hand_text(example, lang), circumstances(example, lang)) if example else ("", "")
        row = [*names(yaku).values(), *worth, condition(yaku, rules, lang), *shown]
        groups.setdefault(heading(yaku, lang), []).append(row)
    head = entry(lang, "yaku_list.head")
    return Handout(title(rules, lang), [Table(rows, "l" * len(head), head, name) for name, rows in groups.items()])


def yaku_row(yaku: Yaku, rules: Rules, lang: str) -> dict[str, Any]:
    """`example` is a win record."""
    return {
        "id": yaku.id,
        **names(yaku),
        "played": bool(yaku.example),
        "bonus": yaku.is_bonus,
        "closed": yaku.closed,
        "open": yaku.open,
        "condition": condition(yaku, rules, lang),
        "example": yaku.example.win.to_dict() if yaku.example else None,
    }
