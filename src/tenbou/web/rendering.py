"""Jinja, and what every template may use."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, ModuleLoader, StrictUndefined
from markupsafe import Markup, escape

from tenbou.messages import LANGUAGES, entry, say
from tenbou.scoring.score import Score
from tenbou.web import inline_tiles, pages, settings, tile_layout
from tenbou.web.assets import own_file
from tenbou.web.exchange import Request
from tenbou.web.links import calculator_link, link
from tenbou.wording import phrases, working
from tenbou.wording.document import Table

_TEMPLATES = Path(__file__).with_name("templates")
COMPILED = Path(__file__).with_name("compiled")  # only the static site has this, in place of the templates


def render(request: Request, template: str, /, **context: object) -> str:
    """A whole page, from a template that extends base.html."""
    page = pages.find(request.page)
    return (
        _environment(request.lang)
        .get_template(template)
        .render(request=request, current_tab=page and page.tab, module=page and page.module, **context)
    )


def refused(reason: str | None) -> dict[str, str]:
    """The attributes of a control that cannot be used now, and says why on a tap or on focus."""
    return {"aria-disabled": "true", "data-reason": reason} if reason else {}


def compile_templates(folder: Path) -> None:
    """Write each template as a module, which serves every language."""
    _environment(LANGUAGES[0]).compile_templates(folder, zip=None, ignore_errors=False)


@cache
def _environment(lang: str) -> Environment:
    """One for each language, so that macros know theirs without being told."""
    environment = Environment(
        loader=ModuleLoader(COMPILED) if COMPILED.is_dir() else FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"sort_keys": True, "ensure_ascii": False, "separators": (",", ":")}
    environment.globals.update(
        lang=lang,
        t=partial(say, lang),
        words=partial(entry, lang),
        link=link,
        calculator_link=calculator_link,
        own_file=own_file,
        refused=refused,
        tile_layout=tile_layout,
        inline_tiles=inline_tiles,
        phrases=phrases,
        working=working,
        LANGUAGES=LANGUAGES,
        SETTINGS=settings.CHOICES,
        TABS=pages.TABS,
        DEFAULT_RULES=settings.Settings().rules.name,
        DOCUMENTS={name: page.documents for name, page in pages.PAGES.items() if page.documents},
    )
    environment.filters.update(points="{:,}".format, capital=phrases.capital, labelled=_labelled, sums=_sums)
    environment.tests.update(
        score=lambda value: isinstance(value, Score), table=lambda value: isinstance(value, Table)
    )
    return environment


def _labelled(values: Iterable[str], labels: Mapping[str, str]) -> list[tuple[str, str]]:
    return [(value, labels[value]) for value in values]


def _sums(text: str) -> Markup:
    """Keep a sum on one line, and raise its exponent."""
    unbroken = re.sub(r"(?<=\d) ([×=→]) ", "\xa0\\1\xa0", text)
    # Japanese has no space before a figure, and a narrow column would otherwise break within it.
    parted = re.sub(r"(?<=て)(?=\d)", "<wbr>", str(escape(unbroken)))
    return Markup(re.sub(r"\^\((.*?)\)", r'<span class="unseen">^</span><sup>\1</sup>', parted))
