from tests.playing import new_game, played_out
from tests.storage.matches import rename
from yatzy.game import Match, Mode
from yatzy.model.settings import Seat, Settings

OUTCOMES = ("match_ready", "resume_wanted", "daily_already_played", "name_refused")


def test_empty_seats_are_left_out_and_the_pad_takes_people_only(context, heard):
    setup, signals = context.setup, heard(context.setup, *OUTCOMES)
    setup.set_seat(1, Seat(" Anna "))
    setup.add_computer()
    setup.start()
    setup.start(Mode.PAD)
    assert [(match.levels, match.game.players[0], match.mode) for _, match in signals] == [
        ((None, "medium"), "Anna", Mode.ORDINARY),
        ((None,), "Anna", Mode.PAD),
    ]


def test_a_refused_name_is_signalled_with_its_seat(context, heard):
    setup, signals = context.setup, heard(context.setup, *OUTCOMES)
    setup.add_seat()
    setup.set_seat(1, Seat("Anna"))
    setup.set_seat(2, Seat("anna"))
    setup.start()
    assert [(name, index, error.fault) for name, index, error in signals] == [
        ("name_refused", 2, "twice")
    ]


def test_the_daily_game_is_started_then_resumed_then_counted(context, heard):
    setup, signals = context.setup, heard(context.setup, *OUTCOMES)
    setup.set_seat(0, Seat("Anna"))
    setup.start(Mode.DAILY)
    match = signals[0][1]
    match = context.library.save(match.play(match.next_throw()))
    setup.start(Mode.DAILY)
    match = context.library.save(played_out(match))
    setup.start(Mode.DAILY)
    assert [name for name, *_ in signals] == list(OUTCOMES[:3])
    assert (signals[1][1], signals[2][1].total) == (match.id, match.game.sheet.total)


def test_choosing_what_the_command_line_gave_remembers_it(qtbot):
    settings = Settings({"language": "de", "theme": "dark"})
    settings.language = "de"
    assert (Settings().language, Settings().theme) == ("de", "system")


def test_the_seats_follow_a_renaming_and_a_merge(context):
    setup = context.setup
    context.library.save(played_out(Match.new(new_game(players=["Ana", "Anna", "Ben"]))))
    setup.seats = [Seat("ana "), Seat("Anna"), Seat("Ben")]
    setup.start()
    rename(context.library, "Ben", "Benny")
    rename(context.library, "Ana", "Anna")
    assert setup.names == ["", "Anna", "Benny"]
    assert context.settings.seats == [["Anna", None], ["Benny", None]]


def test_every_computer_gets_a_name_of_its_own(context):
    context.setup.seats = [Seat("", "easy")] * 7 + [Seat("pip 2")]
    names = context.setup.names
    assert names[:4] == ["Pip", "Bobo", "Fizz", "Pip 3"]
    assert len(set(names)) == 8
