import pytest

from companion.history.names import regular, regulars_at
from companion.history.rounds import Story, Tally
from shared_rules.game_setup import ROLL_OFF
from shared_rules.table import Table
from tests.companion.history.kit import NOON, SHORT, everything, game, go_on, start_of, totals, watch
from tests.shared_rules.random_games import any_record


def test_a_game_kept_after_every_move_is_one_game_and_survives_a_restart(opened):
    record, first = game(SHORT), opened()
    watch(first, record)
    first.close()
    history = opened()
    (entry,) = history.games()
    assert (entry.date, entry.setup.names, entry.rounds, entry.winner) == (NOON, ["Anna", "Ben"], 2, 1)
    assert everything(history) == [record.packed]
    assert history.stored_size(record.setup.id) == len(record.packed)
    assert history.stored_size(b"else") == 0
    assert history.problem is None


def test_a_move_is_stored_when_keep_returns_even_if_the_app_is_killed(opened):
    watch(opened(), game(SHORT))
    assert everything(opened()) == [game(SHORT).packed]


def test_a_game_with_no_moves_is_held_but_not_listed(history):
    history.keep(game())
    assert history.stored_size(game().setup.id) == len(game().packed)
    assert history.games() == history.regulars() == []


def test_a_shorter_record_takes_nothing_away(history):
    history.keep(game(SHORT))
    for count in range(9):
        history.keep(start_of(game(SHORT), count))
    assert everything(history) == [game(SHORT).packed]
    assert totals(history)["Ben"].wins == 1


def test_other_peoples_games_with_the_same_id_are_kept_and_each_can_grow(history):
    other_table = game("0 roll, 0 claim 65", names=("Cleo", "Dan"))
    other_game = game("0 roll", kind="liars-dice")
    for record in (game(SHORT), other_table, other_game):
        watch(history, record)
    history.keep(go_on(other_table, "1 lift 21"))
    assert everything(history) == [other_game.packed, other_table.packed, game(SHORT).packed]


def test_a_game_that_the_box_took_up_at_an_earlier_move_is_one_game(history):
    watch(history, game(SHORT))
    taken_up = game("0 roll, 0 claim 54, 1 lift 66")
    watch(history, taken_up)
    assert everything(history) == [taken_up.packed]
    assert totals(history) == {"Anna": Tally(doubted=1), "Ben": Tally(bad_lifts=1)}
    assert history.stored_size(taken_up.setup.id) == len(taken_up.packed)


def test_a_live_game_is_not_replayed_for_a_move(history, monkeypatch):
    record = max((any_record(seed, 300) for seed in range(10)), key=lambda each: len(each.moves))
    played, play = [], Table.play
    monkeypatch.setattr(Table, "play", lambda self, move: (played.append(move), play(self, move)))
    watch(history, record)
    assert len(played) == 2 * len(record.moves) > 100  # once by the watcher, once by the history


def test_a_deleted_game_does_not_come_back_from_the_box(opened):
    history, record = opened(), game("0 roll, 0 claim 54, 1 lift 31")
    history.keep(record)
    history.delete_game(history.games()[0].number)
    history.close()
    history = opened()
    watch(history, game(SHORT))
    assert history.games() == history.players() == []
    assert history.stored_size(record.setup.id) >= len(game(SHORT).packed)


def test_a_deleted_game_does_not_bar_another_with_its_id(history):
    history.keep(game(SHORT))
    history.delete_game(history.games()[0].number)
    other = game("0 roll", kind="liars-dice")
    history.keep(other)
    assert everything(history) == [other.packed]


def test_deleting_a_game_takes_it_out_of_the_totals(history):
    history.keep(game(SHORT))
    before = totals(history)
    history.keep(game(SHORT, ("Anna", "Cleo"), b"next"))
    history.delete_game(history.games()[0].number)
    assert totals(history) == before


def test_a_deleted_player_leaves_no_trace_and_the_others_keep_their_games(history, path):
    record = game("1 leave, join Zebedee, 0 roll, 0 claim 54, 2 lift 31", ("Anna", "ZEBEDEE ", "Bot 3"))
    history.keep(game(names=("Zebedee", "Anna"), id=b"idle"))
    watch(history, record)
    anna = totals(history)["Anna"]
    history.delete_player(next(player.number for player in history.players() if player.name != "Anna"))
    # The box still has the name, and the game goes on.
    history.keep(go_on(record, "0 roll, 0 claim 31, 2 roll"))
    assert totals(history) == {"Anna": anna}
    assert history.games()[0].setup.names == ["Anna", "", "Bot 3", ""]
    assert history.last_table().names == ["Anna", "Bot 3", ""]
    assert [len(history.record(entry.number).moves) for entry in history.games()] == [8]
    assert history.stored_size(record.setup.id) == len(record.packed)
    history.keep(go_on(record, "2 claim 66, 3 lift 31"))
    assert list(totals(history)) == ["Anna"]
    assert not any(b"zebedee" in file.read_bytes().lower() for file in path.parent.iterdir())


def test_default_names_and_bots_are_not_regulars(history):
    names = ("", "Player 2", "spieler 3", "Spiller 10", "Bot 1", "Robby", "  ", "Player One", "Guest", "GÆST")
    history.keep(game("0 roll", names, bots=bytes((0, 0, 0, 0, 0, 2, 0, 0, 0, 0))))
    assert history.regulars() == ["Player One"]


def test_a_regular_is_one_person_however_the_name_is_typed(history):
    history.keep(game(SHORT, ("ju\u0308rgen ", "Ben")))
    history.clock.now += 60
    history.keep(game(SHORT, ("Jürgen", "Søren"), b"next"))
    assert history.regulars() == ["Søren", "Jürgen", "Ben"]
    assert totals(history)["Jürgen"].games == 2


@pytest.mark.parametrize(
    "spellings",
    [
        ("O'Neil", "O’Neil", "O´Neil", "O`Neil", "Oʼneil", "o‘neil"),
        ("Jo-Jo", "Jo–Jo", "Jo\N{NON-BREAKING HYPHEN}Jo"),
        ('Al "Ace"', "Al „Ace“", "Al\N{NO-BREAK SPACE}“Ace”"),
        ("Hanna", "Han\N{SOFT HYPHEN}na", "\N{ZERO WIDTH SPACE}Hanna", "Hanna. ", "Ｈanna"),
        ("Kim ❤", "Kim ❤\N{VARIATION SELECTOR-16}"),
        ("İpek", "ipek", "Ipek"),
        ("Ștefan", "Ştefan"),
    ],
)
def test_a_regular_is_one_person_however_a_keyboard_or_a_chat_spelled_them(spellings):
    assert len(set(map(regular, spellings))) == 1


def test_names_that_people_tell_apart_are_two_regulars():
    names = ("Rene", "René", "Jo Jo", "Jo-Jo", "O'Neil", "ONeil", "Kim ❤", "Kim", "...")
    assert len(set(map(regular, names)) - {""}) == len(names)


def test_two_people_of_one_name_are_not_merged_and_can_be_told_apart_afterwards(history):
    history.keep(game(SHORT, ("Anna", "anna")))
    assert totals(history) == {}
    history.name_seat(1, 1, "Anna B")
    assert {name: total.wins for name, total in totals(history).items()} == {"Anna": 0, "Anna B": 1}


def test_somebody_who_leaves_and_joins_again_has_played_one_game(history):
    history.keep(game("0 leave, join Anna, 1 leave, 2 leave", ("Anna", "Ben", "Cleo")))
    assert totals(history)["Anna"] == Tally(games=1, wins=1)


def test_names_are_never_sql(history):
    names = ("'); DROP TABLE games; --", '%_"?[b]🎲')
    history.keep(game(SHORT, names))
    assert set(history.regulars()) == set(names)
    history.delete_player(history.players()[0].number)
    assert history.games()[0].setup.names == [names[0], ""]


def test_the_last_table_is_as_they_sat_at_the_end(history):
    assert history.last_table() is None
    rules = {"lives": 3, "pass": True}
    watch(history, game("join Dan, 0 reseat 2, 1 leave", ("Anna", "Ben", ""), rules=rules, bots=b"\0\0\3"))
    table = history.last_table()
    assert (table.names, table.bots, table.starts) == (["", "Anna", "Dan"], b"\3\0\0", ROLL_OFF)
    assert (table.game, table.rules["lives"], table.rules["pass"]) == ("mia", 3, True)


def test_a_missed_or_imported_game_does_not_replace_the_last_table(history):
    watch(history, game(SHORT))
    history.keep(game(SHORT, ("", ""), b"late"))
    history.add(game(SHORT, ("Cleo", "Dan"), b"file"))
    assert history.last_table().names == ["Anna", "Ben"]


def test_a_game_with_default_names_does_not_replace_a_table_with_names(history):
    watch(history, game(SHORT))
    watch(history, game("0 roll", ("", "Guest"), b"anon"))
    assert history.last_table().names == ["Anna", "Ben"]


def test_pages_cover_every_game_and_player_once_in_order(history):
    for number in range(25):
        history.add(game(SHORT, ("Anna", f"Guest {number}"), number.to_bytes(4)), NOON - number // 3)
    anna = next(player for player in history.players(99) if player.name == "Anna")
    for fetch in (history.games, history.players, lambda *page: history.games(*page, player=anna)):
        seen = fetch(4, None)
        while page := fetch(4, seen[-1]):
            seen += page
        assert seen == fetch(99, None) == sorted(seen, key=lambda each: (-each.date, -each.number))
        assert len(seen) >= 25


def test_form_is_the_latest_finished_games_oldest_first(history):
    for number, names in enumerate([("Anna", "Ben")] * 2 + [("Ben", "Anna")]):
        history.keep(game(SHORT, names, number.to_bytes(4)))
    history.keep(game("0 roll", id=b"live"))
    anna = next(player for player in history.players() if player.name == "Anna")
    assert history.form(anna) == [False, False, True]
    assert history.form(anna, 2) == [False, True]


def test_totals_kept_move_by_move_equal_those_of_the_whole_games(opened, tmp_path):
    watched, whole = opened(), opened(tmp_path / "whole.sqlite")
    records = [any_record(seed, 120) for seed in range(40)]
    for record in records:
        watch(watched, record)
        whole.keep(record)
    assert everything(watched) == everything(whole) == [record.packed for record in reversed(records)]
    assert totals(watched) == totals(whole)
    caught = sum(
        tally.caught
        for record in records
        for seat, tally in enumerate(Story.of(record).tallies())
        if seat in regulars_at(record.game, record.game.names).get("anna", ())
    )
    assert totals(watched)["Anna"].caught == caught > 5
    for entry in watched.games(99):
        watched.delete_game(entry.number)
    assert watched.players() == []
