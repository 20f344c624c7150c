"""How a replayed hand can end: a player's win with all its flags, or a kind of draw."""

from tenbou.records.errors import ImpossiblePlay
from tenbou.records.events import Act, DrawKind
from tenbou.records.replay import Replay
from tenbou.scoring.readiness import completing_kinds, waits_of
from tenbou.scoring.win import Win
from tenbou.tiles import Hand, Tile
from tenbou.tiles.masks import ORPHANS, WINDS, is_one_kind
from tenbou.tiles.tile import mask_of
from tenbou.tiles.wind import WINDS as SEATS

_ROBBED_KANS = (Act.SHOUMINKAN, Act.ANKAN)
_OFFERS = (Act.DISCARD, Act.KITA, *_ROBBED_KANS)  # the actions whose tile another player can win on


def win_of(replay: Replay, who: int, ura_indicators: tuple[Tile, ...], honba: int, sticks: int) -> Win:
    """A player's win on the last tile played. Whether it is complete is found when it is scored."""
    hand, player, last = replay.hand, replay.players[who], replay.last
    tsumo = last.who == who
    if not last.tile or (last.act is not Act.DRAW if tsumo else last.act not in _OFFERS):
        raise ImpossiblePlay("nothing_to_win_on", who=who)
    if not tsumo:
        _check_ron(replay, who, last.tile)
    first_turn, dealer = replay.is_first_turn(who), who == hand.dealer
    last_tile = len(replay.drawn) == replay.wall
    replacement = tsumo and replay.replacing is not None
    local = replay.rules.local_yaku
    return Win(
        Hand(player.held[1:] if tsumo else player.held, player.melds),
        last.tile,
        seat=SEATS[(who - hand.dealer) % len(replay.players)],
        round=SEATS[hand.round % 4],
        tsumo=tsumo,
        riichi=player.riichi and not player.double_riichi,
        double_riichi=player.double_riichi,
        ippatsu=player.ippatsu,
        rinshan=replacement and (replay.replacing is not Act.KITA or replay.rules.kita_rinshan),
        chankan=last.act in _ROBBED_KANS,
        haitei=last_tile and tsumo and not replacement,
        houtei=last_tile and last.act is Act.DISCARD,
        tenhou=first_turn and tsumo and dealer and not replacement,
        chiihou=first_turn and tsumo and not dealer and not replacement,
        renhou=first_turn and last.act is Act.DISCARD and (replay.rules.renhou != "none" or "renhou" in local),
        tsubame_gaeshi="tsubame_gaeshi" in local and _declares_riichi(replay),
        kanburi="kanburi" in local and last.act is Act.DISCARD and replay.replacing not in (None, Act.KITA),
        dora_indicators=hand.dora_indicators,
        ura_indicators=ura_indicators if player.riichi else (),
        kita=player.kita,
        honba=honba,
        riichi_sticks=sticks,
    )


def _check_ron(replay: Replay, who: int, tile: Tile) -> None:
    player = replay.players[who]
    waits = waits_of(player.held, replay.rules)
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
    ready = tuple(who for who, player in enumerate(players) if waits_of(player.held, rules))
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
        and all((waits_of(player.held, replay.rules) >> last.tile.kind) & 1 for player in others),
    }
    return [kind for kind, holds in possible.items() if holds]
