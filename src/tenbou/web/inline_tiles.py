"""Messages that name tiles, for a page that draws them."""

import re
from collections.abc import Iterator

from tenbou.messages import fill, template_for
from tenbou.scoring.score import Score
from tenbou.web.tile_layout import Cluster, Laid, example, lay_meld
from tenbou.wording.phrases import hand_text

_GROUP = re.compile(r"([(\[]?(?:[0-9]+[mpsz])+[)\]]?)")


def marked(lang: str, key: str, /, **details: object) -> str:
    """As `say`, but with tiles and readings as mpsz between backticks."""
    template = re.sub(r"\{(\w+):tiles\}", r"`{\1}`", template_for(lang, key, details))
    # English leaves mpsz as it is.
    hands = {name: f"`{hand_text(value, 'en')}`" for name, value in details.items() if isinstance(value, Score)}
    return fill(lang, template, **details | hands)


def pieces(text: str) -> Iterator[str | Cluster]:
    """The words and the groups of tiles of a marked text, in order."""
    for at, stretch in enumerate(text.split("`")):
        for place, part in enumerate(_GROUP.split(stretch) if at % 2 else [stretch]):
            yield _cluster(part) if place % 2 else part


def _cluster(group: str) -> Cluster:
    shown = example(group)
    return Cluster("held", [Laid(tile) for tile in shown]) if isinstance(shown, list) else lay_meld(shown)
