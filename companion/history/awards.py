"""Titles for the end of a game. Like all statistics here, they know only what was revealed."""

from dataclasses import dataclass

from shared_rules import phrases
from shared_rules.table import Table
from shared_rules.words import Say

from .rounds import Story, judged_call

MOST_SHARING = 2  # a title that half the table has is none
LEAST_COMEBACK = 2  # rounds survived on the last life


@dataclass(frozen=True)
class Award:
    key: str
    seats: tuple[int, ...]
    count: int

    def title(self, say: Say) -> str:
        return say("award-" + self.key)

    def holders(self, game: Table, say: Say) -> str:
        return " & ".join(phrases.name(game, seat, say) for seat in self.seats)

    def reason(self, say: Say) -> str:
        return say(f"award-{self.key}-reason", self.count)


def awards(story: Story) -> list[Award]:
    """Rarest first, so a screen with room for three takes the first three."""
    tallies = story.tallies()
    calls = filter(None, map(judged_call, story.results()))
    exact = [call.caller for call in calls if call.exact and call.right]
    counts = {
        "spot-on": [exact.count(seat) for seat in range(len(tallies))],
        "good-lifts": [tally.good_lifts for tally in tallies],
        "caught": [tally.caught for tally in tallies],
        "doubted": [tally.doubted for tally in tallies],
        "bad-lifts": [tally.bad_lifts for tally in tallies],
    }
    given = _for_winner(story)
    for key, by_seat in counts.items():
        most = max(by_seat)
        seats = tuple(seat for seat, count in enumerate(by_seat) if count == most)
        if most and len(seats) <= MOST_SHARING and len(seats) < len(by_seat):
            given.append(Award(key, seats, most))
    return given


def _for_winner(story: Story) -> list[Award]:
    winner, results = story.game.winner, story.results()
    if winner is None:
        return []
    if len(results) > 1 and not any(result.seat == winner and result.change < 0 for result in results):
        return [Award("untouched", (winner,), len(results))]
    on_last = 0
    for each in story.rounds:
        if each.counts and winner < len(each.lives):
            on_last = on_last + 1 if each.lives[winner] == 1 else 0
    # The first of those rounds is the one that brought them there.
    survived = on_last - 1
    return [Award("comeback", (winner,), survived)] if survived >= LEAST_COMEBACK else []
