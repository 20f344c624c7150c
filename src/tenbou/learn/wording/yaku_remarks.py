"""What a yaku's entry adds to its row in the list: its other English names, and how to turn a local one on."""

from tenbou.learn.wording.yaku_list import names, worth_text
from tenbou.learn.yaku_list import Yaku, yaku_entry
from tenbou.messages import say
from tenbou.rules import Rules
from tenbou.rules.options import LOCAL_YAKU
from tenbou.scoring.english_names import english_names
from tenbou.scoring.yaku import ROWS
from tenbou.wording import phrases


def other_names(yaku: Yaku, lang: str) -> str:
    """``Mahjong Soul, EMA: Under the Sea · WRC: Last Tile Draw``; nothing if all are the entry's own names."""
    sources: dict[str, list[str]] = {}
    for source, name in english_names(yaku.id).items():
        sources.setdefault(name, []).append(source)
    if yaku.is_flowers or set(map(_letters, sources)) <= set(map(_letters, names(yaku).values())):
        return ""
    parts = [say(lang, "yaku_list.called", name=name, sources=each) for name, each in sources.items()]
    return say(lang, "term.dot").join(parts)


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


def how_to_play(yaku: Yaku, rules: Rules, lang: str) -> str:
    """The setting that adds a local yaku to these rules, and its worth then; nothing if it would not occur."""
    switch = ROWS[yaku.id].comes_with or yaku.id
    if yaku.example or switch not in LOCAL_YAKU:
        return ""
    changed = rules.replace(local_yaku=(*rules.local_yaku, switch))
    played = yaku_entry(yaku.id, changed)
    setting = phrases.setting("local_yaku", changed.local_yaku)
    return say(lang, "yaku_list.turn_on", setting=setting, worth=worth_text(played, lang)) if played.example else ""
