"""The host takes a seat as a guest does: a press on the box, and in Liar's Dice its code."""

from collections.abc import Hashable

from kivy.uix.widget import Widget

from companion.guests import Hosting, Step
from companion.screens.kit import (
    Button,
    Card,
    Field,
    Page,
    Paragraph,
    Scroll,
    Slot,
    Stage,
    brief,
    card_title,
    theme,
)
from shared_rules import narration, sealing, telling
from shared_rules.refusal import Refused


def _problem(text: str) -> Widget:
    return Paragraph(text, 16, theme.RED, font=theme.BOLD)


class OwnSeatPage(Page):
    def __init__(self, stage: Stage, hosting: Hosting) -> None:
        super().__init__(stage)
        self.hosting, self.guest = hosting, hosting.own_seat.guest
        self._field: Field | None = None
        self._verdict = Slot()
        self._so_far = ""
        self._hand_before = self.guest.hand
        self.bind(parent=self._moved)

    @property
    def step(self) -> Step:
        return self.hosting.seating.step_of(self.guest)

    def shows(self) -> Hashable:
        return self.step, self.guest.problem

    def stale(self) -> bool:
        has_left = self.step is Step.WATCHING and not self.guest.problem
        return not self.hosting.link.record or has_left or self.guest.has_new_hand(self._hand_before)

    def build(self) -> Widget:
        self._let_keyboard_go()
        say, step, problem = self.say, self.step, self.guest.problem
        if step is not Step.TYPING:
            self._so_far = ""
        refusal = _problem(narration.refusal(problem, say)) if problem else None
        if step is Step.WATCHING:
            return self.frame(say("do-take-seat"), Scroll(refusal))
        record = self.hosting.link.record
        assert record
        name = brief(telling.name(record.game, self.guest.place, say))
        about = Card(
            card_title(say("guest-" + step.value)), Paragraph(say(f"guest-{step.value}-about", name), 16)
        )
        typing = self._typing() if step is Step.TYPING else []
        return self.frame(say("do-take-seat"), Scroll(about, *typing, refusal, *self._keys(step)))

    def _keys(self, step: Step) -> list[Widget]:
        say, keys = self.say, []
        if step is Step.SEATED:
            keys.append(Button("done", say("done"), self.stage.back, fill=theme.GOLD))
        if step in (Step.TYPING, Step.NEEDS_CODE) or (step is Step.SEATED and self.guest.has_code):
            keys.append(Button("new-code", say("guest-new-code"), self._ask_again))
        return [*keys, Button("leave", say("guest-leave"), lambda: self.hosting.seating.leave(self.guest))]

    def _typing(self) -> list[Widget]:
        # With suggestions the keyboard would learn the code.
        self._field = Field("code", lambda typed, _undo: typed.upper(), keyboard_suggestions=False)
        self._field.text = self._so_far  # the phone may have been turned
        self._field.bind(text=self._typed, on_text_validate=self._try_code)
        self._field.focus = self.stage.page is self
        self._verdict = Slot()
        # Above the line, as the keyboard covers what is below.
        return [self._verdict, Card(self._field, fill=theme.IVORY, pad=0)]

    def _typed(self, field: Field, text: str) -> None:
        self._so_far = text
        self._verdict.show(False, lambda: None)
        if len(sealing.read_code(text)) == sealing.CODE_LETTERS:
            self._try_code(field)

    def _try_code(self, field: Field) -> None:
        if not self.hosting.own_seat.type_code(field.text):
            self._verdict.show(True, lambda: _problem(self.say("guest-wrong-code")))

    def _ask_again(self) -> None:
        try:
            self.hosting.seating.wish(self.guest, self.guest.place)
        except Refused as refused:
            self.stage.refuse(refused)

    def _moved(self, _page: Widget, parent: Widget | None) -> None:
        if not parent:
            self._let_keyboard_go()

    def _let_keyboard_go(self) -> None:
        if self._field:
            self._field.focus = False
