"""Parsing XML from anywhere: within limits, with no tree built and no entity expanded."""

import re
from collections.abc import Callable
from typing import NoReturn
from xml.parsers import expat

from tenbou.errors import TenbouError
from tenbou.records.errors import UnreadableRecord

MAX_DEPTH = 8  # a record has two levels
MAX_TAGS = 100_000  # a long game has 4,000

Attributes = dict[str, str]
Handler = Callable[[str, Attributes], None]

# Nine tags in ten are bare draws and discards. Each run of them is rewritten as one processing instruction of the
# same length, and so costs one call from the parser, which still judges what is a comment and where a fault lies.
_MOVES = re.compile(rb"<([T-WD-G][0-9]++)/>((?:<[T-WD-G][0-9]++/>)++)")


def parse(data: bytes, root: str, start: Handler, moves: Callable[[list[str]], None]) -> None:
    """Hand over each element below the root, or the names in a run of moves.

    `start` raises `ValueError` or `LookupError` for a bad element, and `moves` a `KeyError` with the bad name.
    """
    tags = data.count(b"<")
    parser = expat.ParserCreate(intern=None)
    opened: list[str] = []

    def refuse_doctype(name: str, *_: object) -> NoReturn:
        # Entities can be declared nowhere else.
        raise UnreadableRecord("xml_doctype" if name == root else "foreign")

    def start_root(tag: str, _: Attributes) -> None:
        if tag != root:
            raise UnreadableRecord("foreign")
        if tags > MAX_TAGS:
            raise UnreadableRecord("xml_too_long", limit=MAX_TAGS)
        opened.append(tag)
        parser.StartElementHandler, parser.ProcessingInstructionHandler = start, run
        # Following the depth costs as much as half the parsing, and there is none where elements close themselves.
        if tags - data.count(b"/>") > MAX_DEPTH:
            parser.StartElementHandler, parser.EndElementHandler = start_deeper, opened.remove

    def run(first: str, rest: str) -> None:
        names = [first, *rest.split("/><")]
        try:
            if first[1:].isdigit():  # or the instruction is the file's own
                moves(names)
        except KeyError as bad:
            read = sum(len(f"<{name}/>") for name in names[: names.index(bad.args[0]) + 1])
            column = parser.CurrentColumnNumber + read + 1
            raise UnreadableRecord("bad_element", line=parser.CurrentLineNumber, column=column) from None

    def start_deeper(tag: str, attributes: Attributes) -> None:
        opened.append(tag)
        if len(opened) > MAX_DEPTH:
            raise UnreadableRecord("xml_too_deep", limit=MAX_DEPTH)
        start(tag, attributes)

    parser.StartDoctypeDeclHandler = refuse_doctype
    parser.StartElementHandler = start_root
    try:
        parser.Parse(_MOVES.sub(_as_instruction, data, MAX_TAGS), True)
    except TenbouError:
        raise
    except (expat.ExpatError, ValueError, LookupError) as error:
        # Before the root, the last two are an encoding that the parser lacks.
        reason = "bad_xml" if isinstance(error, expat.ExpatError) or not opened else "bad_element"
        raise UnreadableRecord(reason, line=parser.ErrorLineNumber, column=parser.ErrorColumnNumber + 1) from None
    finally:
        # They refer back to the parser, which would then outlive the call.
        parser.StartElementHandler = parser.ProcessingInstructionHandler = None


def _as_instruction(run: re.Match[bytes]) -> bytes:
    """``<T52/><D52/><U3/>`` becomes ``<?T52  D52/><U3?>``."""
    return b"<?%b  %b?>" % (run[1], run[2][1:-2])
