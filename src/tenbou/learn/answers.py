"""Answers as players write or say them."""

import re
from functools import cache
from itertools import product
from typing import NamedTuple, SupportsIndex

from tenbou.errors import TenbouError, brief
from tenbou.learn.spoken_names import spoken_name
from tenbou.scoring.price import MAX_FU, MAX_HAN, price
from tenbou.values import as_whole_number, fold

AnyAnswer = str | SupportsIndex | None  # None is no yaku

_LONGEST = 120
_NO_YAKU = re.compile(
    r"no[\s_-]*yaku|yaku[\s_-]*nashi|none|(?:役|やく|ヤク)[がは]?\s*(?:なし|無し?|ナシ|[な無]い)|無役"
)
_LIMIT = r"(?:kiriage |counted |double |triple )?(?:mangan|haneman|(?:san)?baiman|yakuman)"
_LIMIT_NAME = re.compile(
    rf"{_LIMIT}|(?:切り上げ)?満貫|跳ね?満|三?倍満|(?:数え|ダブル|トリプル)?役満|(?:マンガ|ハネマ|バイマ)ン"
)
_UNITS = {"han": "han|[翻飜]|ハン", "fu": "fu|符"}
_ALL = re.compile(r"all|each|オール|おーる|∀|ずつ|(?<=\d)a\b|(?<=\d)\s*[x×*]\s*[23]\b")
_FILLER = re.compile(
    r"tsumo|ron|points?|pts?|(?:non[ -]?)?dealer|[親子][がはに]?|ツモ|ロン|点|てん|です|[\"「」()!。:=]|\.(?!\d)"
)
_WITH_HONBA = re.compile(r"(?<![親子])は|with honba(?=\D*\d)|\bis\b|→|[-=]>")
_ABOUT_HONBA = re.compile(r"with honba|本場込み?で?|(?<![\d,])\d{1,2} ?(?:本場で?|honba)")
_TOTAL = re.compile(r"\(?(?:合?計|total:?) ?\d[\d,]*点?\)?$|[ (]\d[\d,]* (?:in all|(?:in )?total)\)?\.?$")
_TOTAL_WORD = re.compile(r"合?計|in all|(?:in )?total")
_ASIDE = re.compile(r"\d[^(]*\(\s*\d")
_SEPARATOR = re.compile(r"(?:[\s/\\,、・·;|~〜ー‐-―&の-]|and)+")
_NUMBER = re.compile(r"[1-9]\d{0,2}(?:[,.'’、 ]\d{3})(?!\d)|\d+", re.ASCII)
_TWO_SHARES = re.compile(r"([1-9]\d0)\D([1-9]\d0)")
_THOUSANDS = re.compile(r"(\d{1,3})(?:\.(\d{1,3}))?k\b")
_YES = ("yes", "y", "1", "true", "dealer", "はい", "親")
_NO = ("no", "n", "0", "false", "non-dealer", "non dealer", "いいえ", "子")
_KANJI_DIGITS = str.maketrans("〇一二三四五六七八九", "0123456789")
_KANJI_NUMBER = re.compile(r"(?=\d*[万千百十])(?:(\d{1,2})万)?(?:(\d?)千)?(?:(\d?)百)?(?:(\d?)十)?(\d{0,4})")


class AnswerError(TenbouError):
    """An answer that cannot be read. It is neither right nor wrong."""

    _catalogue = "learn.answer"


class Answer(NamedTuple):
    amounts: tuple[int, ...]  # smallest first; none for "no yaku"
    each: bool = False  # the one amount is what every payer pays
    han: int | None = None
    fu: int | None = None

    def __str__(self) -> str:
        return "/".join(map(str, self.amounts)) + " all" * self.each or "no yaku"


def read_answer(answer: AnyAnswer) -> Answer:
    """Read ``3,900点``, ``1000/2000``, ``2000 all`` or ``no yaku``, and any han and fu written with it."""
    number = None if isinstance(answer, str) else as_whole_number(answer)  # 3900.0 is 3900
    text = str(answer) if number is None else brief(number)
    quoted, words = brief(text), _folded(text)
    if _NO_YAKU.fullmatch(_FILLER.sub("", words).strip()):
        return Answer(())
    words, stated = _counts_taken(words)
    words, limits = _LIMIT_NAME.subn(" ", words)
    # A total counts only where it is all that is given.
    shares = _TOTAL.sub("", words)
    words = _TOTAL_WORD.sub(" ", shares if _NUMBER.search(shares) else words)
    each = bool(_ALL.search(words))
    # "3900は4200" is the payment, then the payment with honba.
    words = _ABOUT_HONBA.sub(" ", _WITH_HONBA.split(words)[-1])
    if _ASIDE.search(words):
        raise AnswerError("aside", value=quoted)
    words = _FILLER.sub(" ", _ALL.sub(" ", words)).strip(" ,、")
    if not words and (limits or stated):
        raise AnswerError("no_figure", value=quoted)
    amounts = sorted(_amounts(words, quoted) if _NUMBER.search(words) else _named_amounts(text, words))
    if amounts == [0]:
        return Answer(())
    if len(amounts) == 3 and amounts[0] == amounts[1]:  # each of three payers
        del amounts[0]
    if len(amounts) > 2:
        raise AnswerError("too_many", value=quoted)
    if len(amounts) == 2 and amounts[0] == amounts[1]:
        amounts, each = amounts[:1], True
    return Answer(tuple(amounts), each and len(amounts) == 1, **stated)


def read_counts(reply: AnyAnswer) -> dict[str, int]:
    """The ``han`` and ``fu`` of ``3 han 30 fu``, or of either alone. Empty if there is anything else."""
    if not isinstance(reply, str):
        return {}
    rest, stated = _counts_taken(_folded(reply))
    return {} if _SEPARATOR.sub("", _FILLER.sub("", _LIMIT_NAME.sub("", rest))) else stated


def _counts_taken(words: str) -> tuple[str, dict[str, int]]:
    stated: dict[str, int] = {}
    for unit, pattern in _UNITS.items():
        if found := re.search(rf"(?<!\d)(\d{{1,3}})\s*(?:{pattern})", words):
            stated[unit] = read_number(found[1], unit)
            words = words.replace(found[0], " ", 1)
    return words, stated


def read_points(reply: AnyAnswer) -> int:
    """One number of points, which may be 0."""
    number = as_whole_number(
        re.sub("[ ,]", "", _FILLER.sub("", _folded(reply))) if isinstance(reply, str) else reply
    )
    if number is None or number < 0:
        raise AnswerError("bad_points", value=brief(reply))
    return number


def read_yes_no(reply: AnyAnswer) -> bool:
    """The reply to "as the dealer's win?", which may also name the winner."""
    word = _folded(str(reply)).strip(".!。").removesuffix("です")
    if word not in _YES + _NO:
        raise AnswerError("yes_or_no", value=brief(reply))
    return word in _YES


def read_number(value: object, unit: str) -> int:
    """A count of ``han`` or ``fu``, with or without its unit. "No yaku" is 0 han."""
    words = _folded(value) if isinstance(value, str) else value
    if isinstance(words, str):
        words = "0" if unit == "han" and _NO_YAKU.fullmatch(words) else re.sub(rf"(?:{_UNITS[unit]})$", "", words)
    number, limit = as_whole_number(words), MAX_HAN if unit == "han" else MAX_FU
    if number is None or not 0 <= number <= limit:
        raise AnswerError("bad_han" if unit == "han" else "bad_fu", value=brief(value), limit=limit)
    return number


def _folded(text: str) -> str:
    """With every number in plain digits."""
    if len(text) > _LONGEST:
        raise AnswerError("too_long", limit=_LONGEST)
    if not (words := " ".join(fold(text).split())):
        raise AnswerError("empty")
    words = words.replace("三倍満", "倍満").translate(_KANJI_DIGITS)
    words = _THOUSANDS.sub(lambda found: found[1] + (found[2] or "").ljust(3, "0"), words)
    return _KANJI_NUMBER.sub(_in_digits, words)


def _in_digits(found: re.Match[str]) -> str:
    *counts, ones = found.groups()
    places = zip(counts, (10_000, 1000, 100, 10), strict=True)
    number = sum(int(count or 1) * place for count, place in places if count is not None)
    return str(number + int(ones or 0)) if number else found[0]


def _amounts(words: str, quoted: str) -> list[int]:
    first, *between, last = _NUMBER.split(words)
    if first or last or not all(map(_SEPARATOR.fullmatch, between)):
        raise AnswerError("unreadable", value=quoted)
    amounts: list[int] = []
    for number in _NUMBER.findall(words):
        # No payment is 300,500, so there the comma parts two.
        pair = _TWO_SHARES.fullmatch(number)
        amounts += map(int, pair.groups() if pair else [re.sub(r"\D", "", number)])
    if amounts != [0] and min(amounts) < 100:
        raise AnswerError("too_small", value=quoted)
    return amounts


def _named_amounts(text: str, words: str) -> tuple[int, ...]:
    meanings = _spoken_names().get(_sound(words), set())
    if len(meanings) > 1:
        raise AnswerError("two_meanings", value=brief(text), known=[str(Answer(each)) for each in sorted(meanings)])
    if not meanings:
        raise AnswerError("unreadable", value=brief(text))
    return min(meanings)


def _sound(name: str) -> str:
    katakana = re.sub("[ぁ-ゖ]", lambda kana: chr(ord(kana[0]) + 0x60), name)
    return re.sub(r"[\sー・'/-]", "", katakana)


@cache
def _spoken_names() -> dict[str, set[tuple[int, ...]]]:
    """Names such as ザンク, with what each can mean."""
    names: dict[str, set[tuple[int, ...]]] = {}
    for han, fu, dealer, tsumo in product(range(1, 7), (25, *range(20, 80, 10)), (False, True), (False, True)):
        value = price(han, fu, dealer=dealer, tsumo=tsumo)
        for name in spoken_name(value) or ():
            sound = _sound(re.sub("オール|ooru", "", name))
            names.setdefault(sound, set()).add(tuple(sorted(value.payments.values())))
    return names
