"""The host takes a seat by typing the code that a guest would scan."""

from kivy.uix.widget import Widget

from companion.guests import Hosting
from companion.screens.kit import Card, Field, Page, Paragraph, Scroll, Stage, theme
from shared_rules import sealing


class OwnSeatPage(Page):
    def __init__(self, stage: Stage, hosting: Hosting) -> None:
        super().__init__(stage)
        self.hosting = hosting
        self._field: Field | None = None
        self._so_far = ""
        self._code_before = hosting.own_seat.code
        self.bind(parent=self._moved)

    def stale(self) -> bool:
        record, is_seated = self.hosting.link.record, self.hosting.own_seat.code != self._code_before
        return is_seated or not record or record.game.under_way()

    def build(self) -> Widget:
        self._let_keyboard_go()
        # With suggestions the keyboard would learn the code.
        self._field = Field("code", lambda typed, _undo: typed.upper(), keyboard_suggestions=False)
        self._field.text = self._so_far  # the phone may have been turned
        self._field.bind(text=self._try_code, on_text_validate=self._try_code)
        self._field.focus = self.stage.page is self
        about = Card(Paragraph(self.say("invite-type-about"), 16))
        return self.frame(self.say("guest-join"), Scroll(about, Card(self._field, fill=theme.IVORY, pad=0)))

    def _try_code(self, field: Field, *_: object) -> None:
        self._so_far = field.text
        code = sealing.read_code(field.text)
        if len(code) == sealing.CODE_LETTERS:
            self.stage.send(self.hosting.own_seat.sit(code))

    def _moved(self, _page: Widget, parent: Widget | None) -> None:
        if not parent:
            self._let_keyboard_go()

    def _let_keyboard_go(self) -> None:
        if self._field:
            self._field.focus = False
