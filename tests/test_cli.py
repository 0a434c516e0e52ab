import json
import sys

import pytest

import yatzy
from tests import sheets
from tests.desktop.tools import attempt, run
from tests.playing import finished_game, new_game, played_out, solo
from yatzy import cli
from yatzy.game import Leave, Match, Write
from yatzy.game.record.rules import sheet_from_json

YATZY = (sys.executable, "-m", "yatzy")


def test_the_package_imports_neither_qt_nor_numpy():
    code = "import sys, yatzy; yatzy.read_record; print(*sys.modules)"
    assert not {"PySide6", "numpy"} & set(run(sys.executable, "-c", code).split())


@pytest.mark.parametrize(("options", "tables"), [((), 1), (("--no-cache",), 0)])
def test_solve_ends_with_the_expected_score(home, options, tables):
    result = attempt(*YATZY, "solve", "german", *options)
    assert (result.returncode, result.stdout) == (0, "245.871\n")
    assert result.stderr.endswith("100 %\n")
    assert len(list(home.rglob("*.table"))) == tables


@pytest.mark.parametrize(
    ("arguments", "score", "is_estimate"),
    [
        ("german --extra-yatzy 100", 254.588, False),
        ("american --extra-yatzy 0 --yatzy-points 50", 245.871, False),
        ("maxi", 496.633, False),
        ("maxi --bonus 0", None, True),
    ],
)
def test_solve_takes_house_rules_and_names_an_estimate(capsys, arguments, score, is_estimate):
    assert cli.main(["solve", *arguments.split()]) == 0
    out, err = capsys.readouterr()
    assert ("estimate" in err) == is_estimate
    assert float(out) == score if score else float(out) < 496


def test_a_table_is_made_and_measured(tmp_path, capsys):
    assert cli.main(["make-table", "short", str(tmp_path / "new")]) == 0
    (file,) = (tmp_path / "new").iterdir()
    assert capsys.readouterr().out.startswith(str(file))


def test_review_as_text_and_as_json(tmp_path, capsys):
    game, path = finished_game(players=["Åse", "山田"]), tmp_path / "game.yatzy"
    yatzy.write_record(game, path)
    assert cli.main(["review", str(path)]) == 0
    assert capsys.readouterr().out.startswith(f"{game.players[game.winners[0]]} won by ")
    assert cli.main(["review", str(path), "--json"]) == 0
    review = json.loads(capsys.readouterr().out)
    totals = [review["start"] + each["luck"] + each["skill"] for each in review["players"]]
    assert totals == pytest.approx([sheet.total for sheet in game.sheets], abs=0.01)


def test_a_review_names_the_head_start(tmp_path, capsys):
    game = yatzy.Game.new(yatzy.ruleset("german"), ["Anna", "Ben"], head_start=[30, 0])
    game, path = played_out(Match.new(game, seed=0)).game, tmp_path / "game.yatzy"
    yatzy.write_record(game, path)
    assert cli.main(["review", str(path)]) == 0
    verdict, _, _, anna, *_ = capsys.readouterr().out.splitlines()
    assert verdict.endswith("Anna had a head start of 30 points.")
    *parts, total = map(float, anna.split()[1:])
    assert (parts[:2], total) == ([245.87, 30], pytest.approx(sum(parts), abs=0.02))
    assert cli.main(["review", str(path), "--json"]) == 0
    review = json.loads(capsys.readouterr().out)
    for each, sheet in zip(review["players"], game.sheets, strict=True):
        parts = review["start"], each["head_start"], each["luck"], each["skill"]
        assert sum(parts) == pytest.approx(sheet.total, abs=0.01)


def test_a_simulated_head_start_counts_for_the_wins_and_not_for_the_mean(capsys):
    outputs = []
    for more in ([], ["--head-start", "400", "0"]):
        assert cli.main(["simulate", "easy", "expert", "--games=4", "--json", *more]) == 0
        outputs.append(json.loads(capsys.readouterr().out)["levels"][0])
    plain, ahead = outputs
    assert (ahead["mean"], ahead["head_start"], ahead["wins"]) == (plain["mean"], 400, 1)
    assert plain["wins"] < 1


def test_a_simulation_is_repeatable(capsys):
    outputs = []
    for seed in "112":
        assert cli.main(["simulate", "easy", "expert", "--games=4", "--json", "--seed", seed]) == 0
        outputs.append(json.loads(capsys.readouterr().out)["levels"])
    assert outputs[0] == outputs[1] != outputs[2]
    assert cli.main(["simulate", "easy", "expert", "--games=4"]) == 0
    assert "95 % interval" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "german", "--bonus", "999"], "999"),
        (["solve", "maxi", "--extra-yatzy", "50"], "german and american rules only"),
        (["make-table", "german", "pad.yatzy"], "pad.yatzy"),
        (["make-table", "german", ".", "--bonus", "0", "--bonus-chances"], "without a bonus"),
        (["review", "nowhere.yatzy"], "no file nowhere.yatzy"),
        (["review", "pad.yatzy"], "score pad"),
        (["simulate", "easy", "--games", "1"], "at least 2"),
        (["simulate", "easy", "expert", "--head-start", "50"], "each of the 2 seats"),
        (["simulate", "easy", "--head-start", "501"], "0 to 500"),
        (["--players", "Anna", "anna"], "like another"),
        (["--language", "xx"], "no language 'xx'"),
    ],
)
def test_bad_arguments_name_their_cause(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    yatzy.write_record(solo().play(Write(0, "ones", 1)), "pad.yatzy")
    with pytest.raises(SystemExit) as stop:
        sys.exit(cli.main(arguments))
    assert stop.value.code > 0
    assert cause in capsys.readouterr().err


def test_a_bad_argument_ends_the_program_without_a_traceback():
    result = attempt(*YATZY, "solve", "swiss")
    assert result.returncode > 0
    assert "swiss" in result.stderr
    assert "Traceback" not in result.stderr


def test_the_version():
    assert run(*YATZY, "--version") == f"Yatzy {yatzy.__version__}\n"


def test_the_self_test_passes_and_leaves_the_players_folder_alone(home):
    assert "self-test passed" in run(*YATZY, "--self-test")
    assert not home.exists()


def test_the_self_test_says_what_broke():
    code = (
        "import sys, yatzy.cli, yatzy.model.play.game_model as m;"
        "import yatzy.ui.self_test as t; t.LANGUAGES = ['en'];"
        "m.GameModel.toggle_hold = lambda *arguments: None;"
        "sys.exit(yatzy.cli.main(['--self-test']))"
    )
    result = attempt(sys.executable, "-c", code)
    assert (result.returncode, "the first die was not held" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("rules", "score"),
    [("scandinavian", "248.440"), ("danish5", "256.414"), ("danish6", "327.045")],
)
def test_a_shipped_table_gives_the_perfect_score_to_the_last_digit(capsys, rules, score):
    assert (cli.main(["solve", rules]), capsys.readouterr().out) == (0, f"{score}\n")


def test_a_review_says_that_the_total_of_who_left_is_an_expected_one(tmp_path, capsys):
    path = tmp_path / "game.yatzy"
    yatzy.write_record(played_out(Match.new(new_game()).play(Leave(0))), path)
    cli.main(["review", str(path)])
    assert "Anna (left; expected total)" in capsys.readouterr().out
    cli.main(["review", str(path), "--json"])
    assert [each["left"] for each in json.loads(capsys.readouterr().out)["players"]] == [
        True,
        False,
    ]


def test_a_sheet_file_takes_house_rules_and_comes_back_in_the_json(tmp_path, capsys):
    yatzy.write_sheet(sheets.sheet(sheets.TWINS), path := tmp_path / "ours.yatzy-sheet")
    arguments = ["--rules", str(path), "--bonus", "0", "--games", "2", "--json"]
    assert cli.main(["simulate", "easy", *arguments]) == 0
    data = json.loads(capsys.readouterr().out)
    assert sheet_from_json(data["sheet"]) == sheets.sheet(sheets.TWINS, bonus=0)
    assert cli.main(["solve", str(path), "--bonus", "0"]) == 0
    assert float(capsys.readouterr().out) == round(data["perfect"], 3)


def test_five_alike_as_a_full_house_give_the_published_mean(tmp_path, capsys):
    path = tmp_path / "ours.yatzy-sheet"
    yatzy.write_sheet(yatzy.ruleset("scandinavian"), path)
    path.write_text(path.read_text().replace("[3, 2]", '[3, 2], "same_face": true'))
    assert cli.main(["solve", str(path)]) == 0
    assert capsys.readouterr().out == "248.468\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve germn", "no rule set or file 'germn'"),
        ("solve gone.yatzy-sheet", "there is no file gone.yatzy-sheet"),
        ("solve game.yatzy", "game.yatzy: the file is not a Yatzy sheet"),
        ("solve short --columns 1,x", "such as 1,2,3"),
        ("review game.yatzy", "too rough"),
    ],
)
def test_what_is_wrong_with_the_rules_is_named(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    yatzy.write_record(solo(columns=(1, 1)), "game.yatzy")
    assert cli.main(arguments.split())
    assert cause in capsys.readouterr().err
