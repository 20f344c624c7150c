"""Choosing one of a collection's players."""

from collections import Counter

from tenbou.errors import brief
from tenbou.messages import say
from tenbou.records.wording import player_name
from tenbou.values import fold
from tenbou.web.exchange import Request
from tenbou.web.pages.records.collection import Collection

_MOST_OFFERED = 60  # a year of ranked games has thousands of opponents; any other is typed
_NAMELESS = " "  # in an address, which drops what is empty


class Players:
    """`chosen` is a name as the records write it, or None. `fault` says why the address names nobody."""

    def __init__(self, request: Request, collection: Collection) -> None:
        self._lang = request.lang
        games = Counter(name for entry in collection.entries for name in dict.fromkeys(entry.names))
        names = sorted(games, key=lambda name: (-games[name], name))
        asked = request.query.get("typed", "").strip() or request.query.get("player")
        alike = (name for name in names if asked and fold(name) == fold(asked))
        self.chosen = asked if asked and asked in games else next(alike, None)
        is_unknown = asked and self.chosen is None
        self.fault = say(self._lang, "web.records.no_such_player", name=brief(asked)) if is_unknown else None
        self.has_more = len(names) > _MOST_OFFERED
        self.offered = [name for at, name in enumerate(names) if at < _MOST_OFFERED or name == self.chosen]

    def key(self, name: str | None) -> str:
        """What an address holds."""
        return "" if name is None else name or _NAMELESS

    def label(self, name: str) -> str:
        return player_name(name, self._lang) or say(self._lang, "records.stats.nameless")
