"""Games for the scorekeeper's pages, and reading those pages."""

import re
from html import unescape
from urllib.parse import parse_qsl, urlencode

from tenbou.game import AbortiveDraw, Adjustment, Chombo, Draw, Game, Riichi, Ron, Tsumo, Winner
from tenbou.web.pages.game.saved_games import Saved

NAMES = ("Ann", "Bo", "Cy", "Di")
ID = "20260105-193000-00a1"
KEY, HERE = f"game:{ID}", f"table.html?game={ID}"
NEW = Game("tenhou", NAMES)
HAKU = "222m456p789s55s (555z)"
EVENTS = [
    Riichi(1),
    Ron([Winner(1, han=3, fu=30), Winner(2, han=6)], 3, riichi=[3], on_riichi_tile=True),
    Tsumo(Winner(2, {"hand": HAKU, "tsumo": True, "dora_indicators": "8s"})),
    Draw([0, 1], nagashi=[3], riichi=[1]),
    AbortiveDraw("four_kans", riichi=[2]),
    Adjustment([500, -1500, 0, 0], riichi_sticks=1, dealer=0, honba=4, round="south", note="<i>&"),
    Chombo(2, pays=0, penalty=20000),
    Adjustment([0, 0, -9000, 9000]),
    Tsumo(Winner(3, han=4, fu=25)),
    Ron(Winner(0, yakuman=1, liable=3), 2),
]


def mark(game):
    return Saved(ID, game.to_json()).mark


def links(html, part):
    return [address for address in map(unescape, re.findall(r'href="([^"]*)"', html)) if part in address]


def query(address):
    return dict(parse_qsl(address.partition("?")[2]))


def offered(html, name):
    return re.findall(rf'name="{name}" value="([\w-]+)"(?: checked)?>', html)


def text_of(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def hidden(html, form):
    """A form's hidden fields, as a query."""
    inside = html.partition(f'<form id="{form}"')[2].partition("</form>")[0]
    return urlencode(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', inside))
