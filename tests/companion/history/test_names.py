"""Renaming, merging and deleting: the figures follow, and no route undoes it or counts a game twice."""

import pytest

from companion.history import exporting, importing, periods, rescuing
from companion.history.league import Scope
from shared_rules.refusal import Refused
from tests.companion.history.kit import NOON, SHORT, everything, finish, game, go_on, start_of, totals, watch

ALWAYS = Scope(periods.ALL_TIME)


@pytest.fixture
def other(opened, tmp_path):
    return opened(tmp_path / "other.sqlite")


def backup(history):
    return finish(exporting.export_all(history)).content


def take(history, raw):
    return finish(importing.import_file(history, raw))


def number(history, name):
    return history.player_named(name).number


def tables(history):
    return [entry.setup.names for entry in history.games()]


def games_and_wins(history):
    return {name: (total.games, total.wins) for name, total in totals(history).items()}


def why(change, *values):
    with pytest.raises(Refused) as refusal:
        change(*values)
    return refusal.value.why


def test_after_reinstalling_the_box_neither_doubles_a_game_nor_brings_a_name_back(history, other):
    watch(history, game(SHORT))
    history.delete_player(number(history, "Ben"))
    take(other, backup(history))
    assert other.stored_size(game().setup.id) < len(game(SHORT).packed)
    other.keep(game(SHORT))
    other.keep(game(SHORT, id=b"past"), live=False)
    assert tables(other) == [["Anna", ""]] * 2
    assert games_and_wins(other) == {"Anna": (2, 0)}
    assert other.stored_size(game().setup.id) == len(game(SHORT).packed)


def test_a_friends_backup_doubles_nothing_and_deletes_nobody_unasked(history, other):
    for each in (history, other):
        each.keep(game(SHORT))
    history.delete_player(number(history, "Ben"))
    history.rename(number(history, "Anna"), "Anne")
    progress = take(other, backup(history))
    assert (progress.known, progress.deleted_there) == (1, [number(other, "Ben")])
    other.keep(game(SHORT, id=b"past"), live=False)
    assert games_and_wins(other) == {"Anna": (2, 0), "Ben": (2, 2)}


def test_an_older_backup_brings_back_a_deleted_game_without_the_deleted_name(history):
    history.keep(game(SHORT))
    history.keep(game(SHORT, id=b"next"))
    older = backup(history)
    history.delete_game(1)
    history.delete_player(number(history, "Ben"))
    assert take(history, older).added == 1
    assert tables(history) == [["Anna", ""]] * 2


def test_a_deleted_game_stays_deleted_after_reinstalling(history, other):
    history.keep(game(SHORT))
    history.keep(game(SHORT, id=b"kept"))
    history.delete_game(1)
    take(other, backup(history))
    other.keep(game(SHORT), live=False)
    assert everything(other) == everything(history)


def test_a_rescue_brings_no_deleted_name_back(opened, path):
    history = opened()
    history.keep(game(SHORT))
    history.keep(game(SHORT, id=b"torn"))
    history.database.connection.execute("UPDATE games SET packed = x'01ff' WHERE number = 2")
    history.games()
    history.keep(game(SHORT, id=b"next"))
    history.delete_player(number(history, "Ben"))
    finish(rescuing.rescue(history, history.database.set_aside))
    assert tables(history) == [["Anna", ""]] * 2


def test_somebody_new_may_have_a_deleted_name_and_gets_none_of_the_old_games(history):
    history.keep(game(SHORT))
    history.delete_player(number(history, "Ben"))
    history.clock.now += 86400
    watch(history, game(SHORT, id=b"next"))
    history.add(game(SHORT, id=b"long"), NOON - 86400)
    assert games_and_wins(history) == {"Anna": (3, 0), "Ben": (1, 1)}


def test_a_renamed_regular_keeps_games_figures_and_colour_while_the_box_plays_on(history):
    history.keep(game(SHORT, ("Anna", "Bne"), b"past"))
    live = start_of(game(SHORT, ("Anna", "Bne")), 3)
    watch(history, live)
    color = history.color_of("Bne")
    history.rename(number(history, "Bne"), " Ben")
    watch(history, game(SHORT, ("Anna", "Bne")))
    assert tables(history) == [["Anna", "Ben"]] * 2
    assert games_and_wins(history) == {"Anna": (2, 0), "Ben": (2, 2)}
    assert (history.color_of("Ben"), history.color_of("Bne")) == (color, None)
    assert history.last_table().names == ["Anna", "Ben"]


@pytest.mark.parametrize(
    ("name", "reason"),
    [("anna", "name-of-another"), ("", "own-name"), ("Guest", "own-name"), ("a\nb", "bad-name")],
)
def test_renaming_never_merges_and_takes_no_stand_in(history, name, reason):
    history.keep(game(SHORT))
    assert why(history.rename, number(history, "Ben"), name) == reason
    assert everything(history) == [game(SHORT).packed]


def test_merged_regulars_are_one_in_all_figures_in_later_games_and_in_a_backup(history, other):
    history.keep(game(SHORT, ("Anna", "Jürgen"), b"game"))
    history.keep(game(SHORT, ("Juergen", "Anna"), b"typo"))
    history.merge(number(history, "Juergen"), number(history, "Jürgen"))
    take(other, backup(history))
    for each in (history, other):
        each.keep(game(SHORT, ("Anna", "juergen"), b"next"))
        assert games_and_wins(each) == {"Anna": (3, 1), "Jürgen": (3, 2)}
        assert each.duels(number(each, "Anna"), ALWAYS) == [("Jürgen", 1, 0, 2)]
        assert each.color_of("Juergen") == each.color_of("Jürgen") == 1
        assert each.player_named("Jürgen").aliases == ("Juergen",)


def test_a_merged_name_is_somebody_else_at_the_same_table_or_once_it_is_freed(history):
    history.keep(game(SHORT, ("Anna", "Max"), b"game"))
    history.keep(game(SHORT, ("Anna", "Maxi"), b"typo"))
    history.merge(number(history, "Maxi"), number(history, "Max"))
    history.keep(game(SHORT, ("Max", "Maxi"), b"both"))
    history.keep(game(SHORT, ("Anna", "Maxi"), b"next"))
    assert games_and_wins(history) == {"Anna": (3, 0), "Max": (3, 2), "Maxi": (2, 2)}


def test_two_who_have_played_each_other_cannot_be_merged(history):
    history.keep(game(SHORT))
    assert why(history.merge, number(history, "Anna"), number(history, "Ben")) == "two-people"


def test_a_default_seat_is_named_afterwards_and_the_box_does_not_undo_it(history):
    history.keep(game(SHORT, id=b"past"))
    record = game("join , 1 leave, 0 leave", ("", ""))
    history.keep(record)
    history.name_seat(2, 2, "ben")
    assert why(history.name_seat, 2, 0, "Ben") == "name-at-table"
    history.name_seat(2, 0, "Cleo")
    history.keep(go_on(record, "void, 0 leave"))
    assert tables(history)[0] == ["Cleo", "", "Ben"]
    assert games_and_wins(history) == {"Anna": (1, 0), "Ben": (2, 2), "Cleo": (1, 0)}
    history.name_seat(2, 0, "")
    assert history.player_named("Cleo") is None


def test_a_regular_keeps_their_colour_on_any_seat_and_a_newcomer_gets_a_free_one(history, other):
    history.keep(game(SHORT))
    history.keep(game("0 roll", ("Cleo", "Ben", "Anna"), b"next"))
    colors = [history.color_of(name) for name in ("Anna", "Ben", "Cleo", "Nobody", "")]
    assert colors == [0, 1, 2, None, None]
    history.delete_game(1)
    take(other, backup(history))
    assert [other.color_of(name) for name in ("Anna", "Ben", "Cleo")] == [0, 1, 2]


def test_a_file_from_before_the_box_fell_back_is_the_same_game(history):
    lost_way = start_of(game(SHORT), 7)
    taken = game("0 roll, 0 claim 54, 1 lift 66, 1 roll, 1 claim 54, 0 lift 31")
    history.add(lost_way)
    assert (history.add(taken), history.add(lost_way)) == (True, False)
    assert everything(history) == [taken.packed]


def test_a_game_counts_for_the_name_that_a_seat_ends_with(history):
    record = game("0 roll, 0 claim 54, 1 lift 31", ("Anna", "Bne"))
    watch(history, record)
    history.keep(go_on(record, "0 roll, 1 rename Ben"))
    assert {name: total.good_lifts for name, total in totals(history).items()} == {"Anna": 0, "Ben": 1}
    assert tables(history) == [history.last_table().names] == [["Anna", "Ben"]]
    history.keep(go_on(record, "1 take-back"))
    assert sorted(history.regulars()) == ["Anna", "Bne"]


def test_an_undone_joining_leaves_no_regular(history):
    watch(history, game("join Cleo, take-back, 0 roll, later join Dan, 0 claim 54, 1 lift 31"))
    assert tables(history) == [["Anna", "Ben", "Dan"]]
    assert sorted(history.regulars()) == ["Anna", "Ben", "Dan"]


def test_a_deleted_name_leaves_waiting_joins_renamings_and_its_earlier_spellings(history, path):
    record = game("0 roll, later join Zebeedee, 0 claim 54, 1 lift 31, 2 rename Zebedee")
    watch(history, record)
    history.keep(game("0 rename Anna, 0 roll", ("Zebedee", "Ben"), b"slip"))
    history.delete_player(number(history, "Zebedee"))
    history.keep(go_on(record, "0 roll"))
    assert tables(history) == [["Anna", "Ben"], ["Anna", "Ben", ""]]
    assert not any(b"zebe" in file.read_bytes().lower() for file in path.parent.iterdir())


BOX = b"box id"


def test_a_rematch_on_the_box_counts_for_a_regular_who_was_renamed_at_home(history):
    table = ("Anna", "Bne")
    history.keep(game(SHORT, table, b"gam1"), BOX, 1)
    history.rename(history.player_named("Bne").number, "Ben")
    # The live game comes first, and then the one that was missed.
    history.keep(game("0 roll", table, b"gam3"), BOX, 3)
    history.keep(game(SHORT, table, b"gam2"), BOX, 2, live=False)
    history.keep(game(SHORT, table, b"gam3"), BOX, 3)
    history.keep(game(SHORT, table, b"gam4"), BOX, 4)
    assert {name: total.wins for name, total in totals(history).items()} == {"Anna": 0, "Ben": 4}


def test_at_another_table_the_old_name_is_somebody_new(history):
    history.keep(game(SHORT, ("Anna", "Jonas"), b"gam1"), BOX, 1)
    history.rename(history.player_named("Jonas").number, "Jonas K")
    history.keep(game(SHORT, ("Cleo", "Jonas"), b"gam2"), BOX, 2)
    assert (totals(history)["Jonas K"].games, totals(history)["Jonas"].games) == (1, 1)


def test_a_seat_that_was_named_for_one_game_is_not_named_in_the_rematch(history):
    for serial in (1, 2):
        history.keep(game(SHORT, ("", "Ben"), b"gam%d" % serial), BOX, serial)
    history.name_seat(2, 0, "Anna")
    history.name_seat(2, 1, "Cleo")
    history.keep(game(SHORT, ("", "Ben"), b"gam3"), BOX, 3)
    assert history.games()[0].setup.names == ["", "Ben"]
