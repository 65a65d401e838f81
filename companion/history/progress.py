"""How far a long job has got.

Import and export are generators that stop every few games, so that a screen can draw in between. What must be
one transaction runs in a thread instead: see `History.in_background`.
"""

from collections.abc import Generator
from dataclasses import dataclass, field

from shared_rules.refusal import Refused


@dataclass
class Progress:
    total: int = 0
    done: int = 0
    added: int = 0
    known: int = 0  # already in the history
    refused: list[tuple[str, Refused]] = field(default_factory=list)  # with the name in the archive
    deleted_there: list[int] = field(default_factory=list)  # regulars whom the backup's phone had deleted
    name: str = ""  # of the export, when it is done
    content: bytes = b""


Steps = Generator[Progress, None, None]
