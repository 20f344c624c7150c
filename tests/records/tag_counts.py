"""Statistics counted straight from the tags of Tenhou's XML. Nothing here comes from Tenbou."""

import gzip
from collections import Counter, defaultdict
from urllib.parse import unquote
from xml.etree import ElementTree

YAKU = """menzen_tsumo riichi ippatsu chankan rinshan haitei houtei pinfu tanyao iipeikou
seat_wind seat_wind seat_wind seat_wind round_wind round_wind round_wind round_wind haku hatsu chun
double_riichi chiitoitsu chanta ittsu sanshoku sanshoku_doukou sankantsu toitoi sanankou shousangen honroutou
ryanpeikou junchan honitsu chinitsu renhou tenhou chiihou daisangen suuankou suuankou_tanki tsuuiisou ryuuiisou
chinroutou chuuren junsei_chuuren kokushi kokushi_13 daisuushii shousuushii suukantsu dora ura_dora aka_dora"""


def numbers(tag, key):
    return [int(each) for each in tag.get(key, "").split(",") if each]


def is_north(call):
    return call & 0x3C == 0x20


def takes_a_discard(call):
    """The two lowest bits say whose tile it was: 0 for one's own."""
    return bool(call & 3)


class TagCounts:
    def __init__(self, paths):
        self.totals, self.yaku, self.han, self.fu = Counter(), Counter(), Counter(), Counter()
        self.players, self.places = defaultdict(Counter), Counter()
        for path in paths:
            data = path.read_bytes()
            self.game(list(ElementTree.fromstring(gzip.decompress(data) if data[0] == 0x1F else data)))

    def game(self, tags):
        deals = [at for at, tag in enumerate(tags) if tag.tag == "INIT"]
        seats = 4 if tags[deals[0]].get("hai3") else 3
        header = next((tag for tag in tags if tag.tag == "UN"), {})
        names = [unquote(header.get(f"n{who}", "")) for who in range(seats)]
        self.totals["games"] += 1
        for name in names:
            self.players[name]["games"] += 1
        for start, end in zip(deals, [*deals[1:], None], strict=True):
            self.hand(tags[start:end], [self.players[name] for name in names])
        for final in filter(None, (tag.get("owari") for tag in tags)):
            tenths = [round(float(each) * (10 if at % 2 else 1)) for at, each in enumerate(final.split(","))]
            scores, results = tenths[::2][:seats], tenths[1::2][:seats]
            # Equal results in spite of uma show a shared place. With no uma, a tie goes by seat as usual.
            has_uma = len({result - score for result, score in zip(results, scores, strict=True)}) > 1
            ranks = [(result, 0 if has_uma else -who) for who, result in enumerate(results)]
            for name, own in zip(names, ranks, strict=True):
                self.places[name, seats, 1 + sum(other > own for other in ranks)] += 1

    def hand(self, tags, players):
        wins = [tag for tag in tags if tag.tag == "AGARI"]
        self.totals.update(hands=1, wins=len(wins), draws=sum(tag.tag == "RYUUKYOKU" for tag in tags))
        for who, player in enumerate(players):
            own = [tag for tag in tags if tag.get("who") == str(who)]
            paid = [numbers(tag, "ten")[1] for tag in wins if tag.get("fromWho") == str(who) and tag not in own]
            player.update(
                hands=1,
                riichi=any(tag.tag == "REACH" for tag in own),
                called=any(tag.tag == "N" and takes_a_discard(int(tag.get("m"))) for tag in own),
                deal_ins=bool(paid),
                deal_in_points=sum(paid),
            )
            for win in (tag for tag in own if tag.tag == "AGARI"):
                discards = sum(tag.tag[0].upper() == "DEFG"[who] and tag.tag[1:].isdigit() for tag in tags)
                tsumo, points = win.get("fromWho") == str(who), numbers(win, "ten")[1]
                player.update(wins=1, tsumo=tsumo, win_points=points, win_turns=discards + 1)
                self.value(win)

    def value(self, win):
        names, listed, yakuman = YAKU.split(), numbers(win, "yaku"), numbers(win, "yakuman")
        han = Counter({names[number]: 1 for number in yakuman})
        for number, worth in zip(listed[::2], listed[1::2], strict=True):
            han[names[number]] += worth
        if yakuman:
            self.totals["yakuman"] += 1
        else:
            self.han[han.total()] += 1
            han["kita"] = sum(map(is_north, numbers(win, "m")))  # which Tenhou lists among the dora
            han["dora"] -= han["kita"]
        self.yaku.update(name for name, worth in han.items() if worth > 0)
        if not (han["kokushi"] or han["kokushi_13"]):
            self.fu[numbers(win, "ten")[0]] += 1
