"""A finished game, an evening and a league in words, and as pictures to share."""

from collections.abc import Sequence

from companion.history.evening import Attendee, Evening
from companion.history.league import Row
from companion.history.rounds import Story
from companion.screens.kit import Look, Stage, brief
from shared_rules.reveal import Told
from shared_rules.table import Table
from shared_rules.words import Say

from .. import ending
from . import parts, poster
from .poster import Poster

_MOST_NAMED = 3  # payers


def look_of(line: Attendee, stage: Stage) -> Look:
    """As on their seat, with nobody else at the table."""
    seats = line.seat + 1
    return stage.people.of([""] * line.seat + [line.name], [line.bot] * seats)[line.seat]


def who_buys(evening: Evening, stage: Stage) -> str:
    names = [brief(look_of(line, stage).name, 7) for line in evening.payers]
    if not names:
        return ""
    if len(names) == 1:
        return stage.say("tonight-buys", names[0])
    if len(names) > _MOST_NAMED:
        return stage.say("tonight-many-buy", len(names))
    return stage.say("tonight-buy", f"{', '.join(names[:-1])} & {names[-1]}")


def places(evening: Evening) -> list[int]:
    """From 1. Equal records share one."""
    records = [(line.wins, line.losses) for line in evening.lines]
    return [records.index(record) + 1 for record in records]


def losses(line: Attendee, say: Say) -> str:
    return say("tonight-lost", line.losses, line.games)


def outlasted(row: Row, say: Say) -> str:
    return say("league-outlasted", say("odds-percent", round(100 * row.outlasted)))


def of_game(story: Story, date: int | None, stage: Stage) -> Poster:
    game, say = story.game, stage.say
    looks, ahead, names = stage.people.at(game), story.places(), ending.names_of(game, say)
    unit = say("rule-" + game.LIVES)
    lines = [
        poster.Placing(ahead[seat] + 1, looks[seat], f"{unit}: {lives}" if lives else "")
        for seat, lives in sorted(enumerate(game.lives), key=lambda each: ahead[each[0]])
    ]
    about = [parts.game_name(game.setup, say), say("past-rounds", len(story.results()))]
    if date is not None:
        about.append(parts.date_of(date, say))
    title, more = parts.news(names, game.winner, game.payers, say, room=9)
    return Poster(title, " · ".join(about), lines, more)


def of_evening(evening: Evening, boldest: tuple[Table, Told] | None, stage: Stage) -> Poster:
    say = stage.say
    lines = [
        poster.Placing(place, look_of(line, stage), f"{say('past-wins', line.wins)}\n{losses(line, say)}")
        for place, line in zip(places(evening), evening.lines, strict=True)
    ]
    day = parts.date_of(evening.period.since, say)
    highlight = _bluff(*boldest, say) if boldest else None
    return Poster(day, say("tonight-games", len(evening.games)), lines, who_buys(evening, stage), highlight)


def _bluff(game: Table, turn: Told, say: Say) -> tuple[str, str]:
    name = ending.namer(game, say, 7)(turn.seat)
    return say("tonight-boldest"), say(
        "had-bluff", name, game.describe(turn.found, say), game.describe(turn.claim, say)
    )


def of_league(rows: Sequence[Row], about: str, stage: Stage) -> Poster:
    say = stage.say
    lines = []
    for row in rows:
        note = f"{outlasted(row, say)}\n{say('past-won-of', row.wins, row.games)}"
        lines.append(poster.Placing(row.place, stage.people.one(row.name), note, str(row.rating)))
    return Poster(say("league"), about, lines)
