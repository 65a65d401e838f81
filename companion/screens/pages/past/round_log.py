"""What was said and done in one past round, as lines. Its reveal is not among them."""

from collections.abc import Iterator
from itertools import groupby, islice
from typing import NamedTuple

from companion.history.rounds import Story
from shared_rules import moves, narration, undoing
from shared_rules.record import Record
from shared_rules.table import NOBODY, Table
from shared_rules.words import Say

from .. import ending

MOST_MOVES = 60  # the last of a round; a real one has a few
# What goes with every turn would bury what was said.
_ROUTINE = (moves.LOOK, moves.HAND_OVER, moves.READY, moves.BELIEVE, moves.DEAL)
_ON_THE_CARD = (moves.SHOW, moves.TELL)  # of a round that has a result
_CLAIMS = (moves.CLAIM, moves.SAID, moves.SPEAK)
_OF_THE_CUP = (*moves.SHAKES, moves.WAS_BLIND)


class LogLine(NamedTuple):
    text: str
    claimer: int = NOBODY  # if the text is their entered claim
    remark: str = ""


class _Told(NamedTuple):
    place: int  # of the move in the record
    kind: int
    line: LogLine


def lines(record: Record, story: Story, at: int, say: Say) -> list[LogLine]:
    """A round with no entered claim is one line, beside anything unusual."""
    told = _without_undone(record, story, at, say)
    result = story.rounds[at].result
    if result:
        told = [each for each in told if each.kind not in _ON_THE_CARD]
    if result and result.told:  # so the claims are shown beside the real dice
        return [each.line for each in told if each.kind not in _CLAIMS]
    if any(each.line.claimer != NOBODY for each in told):
        return list(_with_spoken_claims_counted(told, say))
    was_spoken = any(each.kind == moves.SPEAK for each in told) or (result and not result.claim)
    unusual = [each.line for each in told if each.kind not in (moves.SPEAK, *_OF_THE_CUP)]
    return [LogLine(say("past-all-aloud")), *unusual] if was_spoken else unusual


def _with_spoken_claims_counted(told: list[_Told], say: Say) -> Iterator[LogLine]:
    for is_spoken, run in groupby(told, lambda each: each.kind == moves.SPEAK):
        if is_spoken:
            yield LogLine(say("past-some-aloud", len(list(run))))
        else:
            yield from (each.line for each in run)


def _without_undone(record: Record, story: Story, at: int, say: Say) -> list[_Told]:
    """A move that was taken back leaves only a note."""
    span, judged_at = story.moves_in(at), story.rounds[at].judged_at
    start = max(span.start, min(span.stop - MOST_MOVES, span.stop if judged_at is None else judged_at))
    told: list[_Told] = []
    last_undoable, undo_from, aside_at = b"", 0, 0
    sentences: dict[bytes, str] = {}  # of the moves that could be taken back
    for index, (move, game) in enumerate(islice(record.steps(), start, span.stop), start):
        kind = moves.kind_of(move)
        sentence = ending.tell_last_move(record.moves[max(0, index - 1) : index + 1], game, say)
        if kind == moves.TAKE_BACK:
            kind = moves.kind_of(game.undone)
            if kind in undoing.BESIDE_THE_PLAY:
                told = [each for each in told if each.place != aside_at]
            else:
                told = [
                    each for each in told if each.place < undo_from or each.kind in undoing.BESIDE_THE_PLAY
                ]
            if kind not in moves.SHAKES and game.undone in sentences:
                sentence = say("past-taken-back", sentences[game.undone])
            told.append(_Told(index, kind if kind in moves.SHAKES else moves.TAKE_BACK, LogLine(sentence)))
        elif line := _line(kind, sentence, game, index == judged_at, say):
            told.append(_Told(index, kind, line))
        if move == game.aside:
            aside_at, sentences[move] = index, sentence
        elif move == game.undoable:
            undo_from = undo_from if undoing.undone_together(last_undoable, kind) else index
            sentences[move] = sentence
        last_undoable = game.aside or game.undoable
    return told


def _line(kind: int, sentence: str, game: Table, is_the_result: bool, say: Say) -> LogLine | None:
    if is_the_result:
        comings_and_goings = sentence.removeprefix(narration.result(game, say)).strip()
        return LogLine(comings_and_goings) if comings_and_goings else None
    if game.result and game.result.kind == kind:
        # It was overruled, and what had waited for it is told after the result that stands.
        return LogLine(say("past-overruled", narration.result(game, say)))
    if kind in _CLAIMS and game.standing:
        remark = say("past-passed") if game.was_a_pass() else ""
        return LogLine(game.describe(game.standing, say), game.claimer, remark)
    is_routine = kind in _ROUTINE or (kind == moves.ROLL and game.rolls <= 1)
    return None if is_routine and not game.again else LogLine(sentence)
