"""The slips of a verdict, laid out for the terminal."""

from tenbou.cli.prose import paragraph
from tenbou.learn.verdict import Verdict
from tenbou.learn.wording.verdict import accounts, others, remarks
from tenbou.messages import say
from tenbou.wording.document import BLANK, Document


def finding_lines(verdict: Verdict, lang: str) -> Document:
    """Any remarks, the likeliest finding with its step both ways and its advice, and the names of the others."""
    document: Document = [line for remark in remarks(verdict, lang) for line in paragraph(remark)]
    for told in accounts(verdict, lang)[:1]:
        document += [BLANK, *paragraph(told.name, style="heading"), *paragraph(told.did, "  ")]
        document += paragraph(told.your_way, say(lang, "learn.check.your_way"))
        document += paragraph(told.right_way, say(lang, "learn.check.right_way"))
        document += [BLANK, *paragraph(say(lang, f"learn.slip.{verdict.slips[0]}.advice"))]
    return document + [line for text in others(verdict, lang) for line in paragraph(text, style="faint")]
