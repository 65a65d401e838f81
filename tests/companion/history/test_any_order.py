"""Playing, renaming, merging, deleting and restoring, in any order, leave figures that the games bear out."""

import random
from contextlib import suppress

import pytest

from companion.history import exporting, importing, names
from companion.history.packed import renamed_setup
from companion.history.rounds import Story, Tally
from shared_rules.record import Record
from shared_rules.refusal import Illegal
from tests.companion.history.kit import SHORT, finish, game, totals
from tests.shared_rules.random_games import any_record

NAMES = ("Anna", "anna ", "Ben", "Cleo", "Jürgen", "Guest", "", "Ольга (Olga)")
BOX = b"box id"
STEPS = 25


def figures(history):
    return {names.regular(name): total for name, total in totals(history).items()}


def counted_afresh(history):
    counted = {}
    for entry in history.games(STEPS):
        story = Story.of(history.record(entry.number))
        for key, seats in names.regulars_at(story.game, story.game.names).items():
            tally = sum((story.tallies()[seat] for seat in seats), Tally())
            tally.games = int(story.game.over)
            counted[key] = counted.get(key, Tally()) + tally
    return counted


class CarelessUser:
    def __init__(self, history, seed):
        self.history, self.chance, self.on_box, self.backups = history, random.Random(seed), [], []

    def act(self):
        players, games = self.history.players(), self.history.games()
        deeds = [self.play, self.play, self.fetch_again]
        if len(players) > 1:
            deeds += [self.rename, self.merge, self.name_seat, self.delete, self.back_up]
        with suppress(Illegal):
            self.chance.choice(deeds)(self.chance.sample(players, len(players)), games)

    def play(self, *_):
        model = any_record(self.chance.randrange(10**6), 40)
        record = Record(renamed_setup(model.setup, self.chance.choices(NAMES, k=len(model.setup.names))))
        for move in model.moves:
            record.play(move)
        self.on_box.append(record)
        self.history.keep(record, BOX, len(self.on_box))

    def fetch_again(self, *_):
        before = figures(self.history)
        for serial, record in enumerate(self.on_box, 1):
            self.history.keep(record, BOX, serial, live=False)
        assert figures(self.history) == before

    def rename(self, players, _):
        self.history.rename(players[0].number, self.chance.choice(NAMES))

    def merge(self, players, _):
        self.history.merge(players[0].number, players[-1].number)

    def name_seat(self, _, games):
        self.history.name_seat(self.chance.choice(games).number, 1, self.chance.choice(NAMES))

    def delete(self, players, games):
        self.history.delete_player(players[0].number)
        self.history.delete_game(games[0].number)

    def back_up(self, *_):
        self.backups.append(finish(exporting.export_all(self.history)).content)
        finish(importing.import_file(self.history, self.chance.choice(self.backups)))


@pytest.mark.parametrize("seed", range(6))
def test_the_figures_are_those_of_the_games_and_no_game_is_there_twice(history, seed):
    user = CarelessUser(history, seed)
    for _ in range(STEPS):
        user.act()
        ids = [entry.setup.id for entry in history.games(STEPS)]
        assert (figures(history), len(set(ids))) == (counted_afresh(history), len(ids))
    assert figures(history) and history.problem is None


def test_nobody_takes_the_name_of_two_namesakes_whom_they_played(history):
    history.add(game("0 roll", ("Anna", "Anna", "Ben")))
    ben = history.player_named("Ben").number
    with pytest.raises(Illegal, match="name-of-a-rival"):
        history.rename(ben, "anna")
    history.add(game(SHORT, ("Anna", "Cleo"), b"next"))
    with pytest.raises(Illegal, match="name-of-a-rival"):
        history.merge(ben, history.player_named("Anna").number)
    assert history.record(1).game.names == ["Anna", "Anna", "Ben"]
