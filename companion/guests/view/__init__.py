"""The guests' page as HTML: a document that never changes, and the parts that go into it."""

from .document import document
from .views import Colors, Views, stamp_of

__all__ = ["Colors", "Views", "document", "stamp_of"]
