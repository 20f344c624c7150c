"""The failures to read a game record, and to replay one."""

from tenbou.errors import TenbouError


class UnreadableRecord(TenbouError):
    """The bytes are not a game record, or one that is cut short, damaged or past a limit."""

    code = "unreadable"
    _catalogue = "records.error"


class ForeignRecord(UnreadableRecord):
    """A replay's link, or a platform's own format. The message says how to obtain a file that can be read."""

    _catalogue = "records.foreign"


class ImpossiblePlay(TenbouError):
    """The record can be read, but no game could have gone as it says."""

    _catalogue = "records.play"
