"""Statistics as tables that fit 80 columns. Their labels are under ``records.stats``."""

from collections.abc import Mapping, Sequence

from tenbou.messages import entry, printable, say
from tenbou.records.player_statistics import PlayerStatistics
from tenbou.records.statistics import Statistics
from tenbou.scoring.yaku import BONUSES
from tenbou.wording.document import BLANK, Document, Line, Table, width

RATES = ("wins", "deal_ins", "riichi", "called")  # each is a count of a player's hands
_NOTHING = "-"
_COLUMNS, _NARROWEST_NAME, _BAR = 80, 8, 24


def player_name(player: PlayerStatistics, lang: str) -> str:
    return printable(player.name) or say(lang, "records.stats.nameless")


def percent(count: int, total: int) -> str:
    """A share too small to show is still not 0."""
    if not total:
        return _NOTHING
    return "<0.1%" if 0 < count * 2000 < total else f"{count / total:.1%}"


def figure(value: float | None, decimals: int = 0) -> str:
    return _NOTHING if value is None else f"{value:,.{decimals}f}"


def summary(stats: Statistics, lang: str) -> str:
    """``3 games · 31 hands · 26 wins · 5 draws``."""
    counts = (
        say(lang, f"records.stats.count.{key}", count=getattr(stats, key))
        for key in ("games", "hands", "wins", "draws")
    )
    return say(lang, "records.stats.between").join(counts)


def frequencies(stats: Statistics, lang: str) -> dict[str, dict[str, int]]:
    """Under ``yaku``, ``dora``, ``han`` and ``fu``: how many of the scored wins have each, by its label."""
    ranked = sorted(stats.yaku.items(), key=lambda item: (-item[1], item[0]))
    han = {say(lang, "records.stats.han", han=han): count for han, count in sorted(stats.han.items())}
    return {
        "yaku": {say(lang, f"yaku.{name}.name"): count for name, count in ranked if name not in BONUSES},
        "dora": {say(lang, f"yaku.{name}.name"): count for name, count in ranked if name in BONUSES},
        "han": han | ({say(lang, "records.stats.yakuman"): stats.yakuman} if stats.yakuman else {}),
        "fu": {say(lang, "records.stats.fu", fu=fu): count for fu, count in sorted(stats.fu.items())},
    }


def player_tables(players: Sequence[PlayerStatistics], lang: str) -> list[Table]:
    """Places at each size of table, rates, and means. The first column is the name, in full."""
    labels, tables = entry(lang, "records.stats.column"), []

    def add(heading: str, head: Sequence[str], rows: list[tuple[PlayerStatistics, list[str]]]) -> None:
        if rows:
            named = [[player_name(player, lang), *cells] for player, cells in rows]
            title = say(lang, f"records.stats.heading.{heading}")
            tables.append(Table(named, "l" + "r" * len(head), [labels["player"], *head], title))

    for seats in (4, 3):
        head = [labels["games"], *labels["places"][:seats], labels["mean_place"]]
        add(f"places_{seats}", head, [(each, _places(each, seats)) for each in players if seats in each.places])
    rates = [(p, [f"{p.hands:,}", *(_rate(getattr(p, key), p.hands) for key in RATES)]) for p in players]
    add("rates", [labels[key] for key in ("hands", *RATES)], rates)
    means = [
        (p, [figure(p.mean_win), figure(p.mean_deal_in), figure(p.mean_turn, 1), _rate(p.tsumo, p.wins)])
        for p in players
    ]
    add("means", [labels[key] for key in ("mean_win", "mean_deal_in", "mean_turn", "tsumo")], means)
    return tables


def _places(player: PlayerStatistics, seats: int) -> list[str]:
    counts = player.places[seats]
    games = sum(counts)
    return [f"{games:,}", *(_rate(count, games) for count in counts), figure(player.mean_place(seats), 2)]


def _rate(count: int, total: int) -> str:
    return f"{count:,} {percent(count, total):>5}" if total else _NOTHING


def statistics_document(stats: Statistics, lang: str, most: int | None = None) -> Document:
    """`most` is how many players to show."""
    document: Document = [Line(summary(stats, lang), "strong")]
    players = stats.players
    if most is not None and len(players) > most:
        document.append(Line(say(lang, "records.stats.most_active", shown=most, count=len(players))))
    for table in player_tables(players[:most], lang):
        document += [BLANK, _fitted(table)]
    for key, counts in frequencies(stats, lang).items():
        if counts:
            heading = say(lang, f"records.stats.heading.{key}")
            document += [BLANK, _bars(counts, stats.scored_wins, heading)]
    return document


def _fitted(table: Table) -> Table:
    """Names give way to the figures."""
    columns = list(zip(table.head, *table.rows, strict=True))
    room = max(_NARROWEST_NAME, _COLUMNS - sum(2 + max(map(width, cells)) for cells in columns[1:]))
    return table._replace(rows=[[_shortened(name, room), *cells] for name, *cells in table.rows])


def _shortened(name: str, room: int) -> str:
    """The end is kept too, since that is where names such as those of bots differ."""
    keep = min(len(name), room)
    short = name
    while width(short) > room:
        keep -= 1
        short = name[: keep - keep // 3] + "…" + name[len(name) - keep // 3 :]
    return short


def _bars(counts: Mapping[str, int], total: int, heading: str) -> Table:
    rows = [
        [label, f"{count:,}", percent(count, total), "█" * round(_BAR * count / max(counts.values()))]
        for label, count in counts.items()
    ]
    return Table(rows, "lrrl", heading=heading)


def note_lines(stats: Statistics, lang: str) -> Document:
    document: Document = []
    for note in stats.notes:
        document += [Line(note.message(lang)), *(Line(f"  {line}", "faint") for line in note.lines(lang))]
    return [BLANK, *document] if document else []
