"""Running text, wrapped to the terminal."""

import re
import shutil

from tenbou.wording.document import Document, Line, Style, width

_LONGEST_LINE = 88
_SHORTEST_LINE = 30

# Japanese breaks between any two characters, except before closing marks and small kana and after opening ones.
_NO_START = "、。，．・：；？！）」』］ー〜ぁぃぅぇぉっゃゅょァィゥェォッャュョ々"
_NO_END = "（「『［"
_WORD = r"[!-~×–^“”’]+[翻符点萬筒索本枚]?|[ァ-ヶー]{1,10}|ません|ます|です|\S"
_UNBREAKABLE = re.compile(rf"(\s*)([{_NO_END}]*(?:{_WORD})[{_NO_START}]*)")


def columns() -> int:
    return max(_SHORTEST_LINE, min(shutil.get_terminal_size().columns, _LONGEST_LINE))


def wrap(text: str, room: int) -> list[str]:
    """Lines no wider than `room`, unless one word is."""
    lines = [""]
    for gap, word in _UNBREAKABLE.findall(text):
        if lines[-1] and width(lines[-1] + gap + word) > room:
            lines.append(word)
        else:
            lines[-1] += gap + word if lines[-1] else word
    return lines


def paragraph(text: str, lead: str = "", style: Style = "plain") -> list[Line]:
    """Text that hangs beside a lead, such as a bullet or an indent."""
    indent = " " * width(lead)
    lines = wrap(text, columns() - len(indent))
    return [Line((indent if at else lead) + line, style) for at, line in enumerate(lines)]


def wrapped(document: Document) -> Document:
    """With each line that is too long broken into several. Tables stay as they are."""
    blocks: Document = []
    for block in document:
        if isinstance(block, Line) and width(block.text) > columns():
            blocks += paragraph(block.text, style=block.style)
        else:
            blocks.append(block)
    return blocks
