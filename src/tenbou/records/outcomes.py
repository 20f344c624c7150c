"""How a replayed hand can end: a player's win with all its flags, or a kind of draw."""

from collections.abc import Iterator
from typing import Any

from tenbou.records.errors import ImpossiblePlay
from tenbou.records.events import Act, DrawKind, StatedWin
from tenbou.records.replay import Replay
from tenbou.scoring.readiness import completing_kinds
from tenbou.scoring.win import Win
from tenbou.tiles import Hand, Tile
from tenbou.tiles.masks import ORPHANS, WINDS, is_one_kind
from tenbou.tiles.tile import mask_of
from tenbou.tiles.wind import WINDS as SEATS

_ROBBED_KANS = (Act.SHOUMINKAN, Act.ANKAN)
_OFFERS = (Act.DISCARD, Act.KITA, *_ROBBED_KANS)  # the actions whose tile another player can win on


def win_of(replay: Replay, stated: StatedWin, honba: int, sticks: int) -> Win:
    """A player's win on the last tile played. Whether it is complete is found when it is scored."""
    who = stated.who
    hand, player, last = replay.hand, replay.players[who], replay.last
    tsumo = last.who == who
    if not last.tile or (last.act is not Act.DRAW if tsumo else last.act not in _OFFERS):
        raise ImpossiblePlay("nothing_to_win_on", who=who)
    if not tsumo:
        _check_ron(replay, who, last.tile)
    record: dict[str, Any] = {
        "win": last.tile,
        "seat": SEATS[(who - hand.dealer) % len(replay.players)],
        "round": SEATS[hand.round % 4],
        "tsumo": tsumo,
        "dora_indicators": hand.dora_indicators,
    }
    if player.riichi:
        record["double_riichi" if player.double_riichi and not stated.untimed else "riichi"] = True
        record["ura_indicators"] = stated.ura_indicators or ()
    for key, value in (
        ("ippatsu", player.ippatsu),
        ("kita", player.kita),
        ("honba", honba),
        ("riichi_sticks", sticks),
    ):
        if value:  # each key given costs time to read
            record[key] = value
    for key in _tsumo_flags(replay, who) if tsumo else _ron_flags(replay, who):
        if not stated.untimed or key == "chankan":
            record[key] = True
    return Win.parse(Hand(player.held[:-1] if tsumo else player.held, player.melds), **record)


def _tsumo_flags(replay: Replay, who: int) -> Iterator[str]:
    if replay.replacing is not None:
        if replay.replacing is not Act.KITA or replay.rules.kita_rinshan:
            yield "rinshan"
    elif len(replay.drawn) == replay.wall:
        yield "haitei"
    elif replay.is_first_turn(who):
        yield "tenhou" if who == replay.hand.dealer else "chiihou"


def _ron_flags(replay: Replay, who: int) -> Iterator[str]:
    act, local = replay.last.act, replay.rules.local_yaku
    if act in _ROBBED_KANS:
        yield "chankan"
    elif act is Act.DISCARD:
        if len(replay.drawn) == replay.wall:
            yield "houtei"
        if replay.is_first_turn(who) and (replay.rules.renhou != "none" or "renhou" in local):
            yield "renhou"
        if "tsubame_gaeshi" in local and _declares_riichi(replay):
            yield "tsubame_gaeshi"
        if "kanburi" in local and replay.replacing not in (None, Act.KITA):
            yield "kanburi"


def _check_ron(replay: Replay, who: int, tile: Tile) -> None:
    player = replay.players[who]
    waits = player.waits(replay.rules)
    passed = replay.river[player.waiting_since : -1 if replay.last.act is Act.DISCARD else None]
    if (waits >> tile.kind) & 1 and waits & mask_of(player.discards + passed):
        raise ImpossiblePlay("furiten", who=who)
    if replay.last.act is Act.ANKAN and mask_of([*player.held, tile]) != ORPHANS:
        raise ImpossiblePlay("nothing_to_win_on", who=who)


def deposits(replay: Replay, by_ron: bool) -> tuple[int, ...]:
    """Who put a riichi stick down. None is paid when the declaring discard deals in."""
    return tuple(replay.riichi[:-1] if by_ron and _declares_riichi(replay) else replay.riichi)


def _declares_riichi(replay: Replay) -> bool:
    return replay.last.act is Act.DISCARD and replay.players[replay.last.who].ippatsu


def tenpai(replay: Replay, melds_use_up_waits: bool) -> tuple[int, ...]:
    players, rules = replay.players, replay.rules
    ready = tuple(who for who, player in enumerate(players) if player.waits(rules))
    if melds_use_up_waits:
        return tuple(who for who in ready if completing_kinds(Hand(players[who].held, players[who].melds), rules))
    return ready


def nagashi(replay: Replay) -> tuple[int, ...]:
    """Who discarded only terminals and honours, and had none of them called."""
    return tuple(
        who
        for who, player in enumerate(replay.players)
        if not player.was_called and not mask_of(player.discards) & ~ORPHANS
    )


def possible_draws(replay: Replay) -> list[DrawKind]:
    """The draws that could end the hand here under some rules, the likeliest first."""
    last, players = replay.last, replay.players
    if not last.tile:
        return []
    if last.act is Act.DRAW:
        orphans = (mask_of(players[last.who].held) & ORPHANS).bit_count()
        return [DrawKind.NINE_TERMINALS] * (replay.is_first_turn(last.who) and orphans >= 9)
    discarded = last.act is Act.DISCARD
    kans = [who for who, player in enumerate(players) for meld in player.melds if meld.is_kan]
    winds = mask_of(replay.river) if len(replay.river) == len(players) == 4 and not replay.interrupted else 0
    others = [player for who, player in enumerate(players) if who != last.who]
    possible = {
        DrawKind.FOUR_WINDS: discarded and is_one_kind(winds) and winds & WINDS,
        DrawKind.FOUR_RIICHI: discarded and len(replay.riichi) == 4 and players[last.who].ippatsu,
        DrawKind.FOUR_KANS: len(kans) >= 4 and len(set(kans)) > 1,
        DrawKind.EXHAUSTIVE: discarded and len(replay.drawn) == replay.wall,
        DrawKind.TRIPLE_RON: len(others) == 3
        and last.act in _OFFERS
        and all((player.waits(replay.rules) >> last.tile.kind) & 1 for player in others),
    }
    return [kind for kind, holds in possible.items() if holds]
