import yatzy
from yatzy.model.settings import Settings


def test_settings_move_to_another_computer_and_leave_its_own_alone(qtbot, monkeypatch, tmp_path):
    old = Settings({"muted": True})
    old.theme, old.language, old.geometry = "dark", "da", "AAAA"
    old.remember_house_rules(yatzy.ruleset("german", bonus=50))
    monkeypatch.setenv("YATZY_HOME", str(tmp_path / "other"))
    Settings().language = "de"
    Settings().remember_house_rules(yatzy.ruleset("danish5", bonus=10))
    Settings().merge(old.export() | {"volume": 999, "unknown": 1})
    new = Settings()
    assert (new.theme, new.language, new.geometry) == ("dark", "de", "")
    assert (new.muted, new.volume) == (False, 75)
    assert (new.rules("german").bonus, new.rules("danish5").bonus) == (50, 10)
    with qtbot.assertNotEmitted(new.changed):
        new.merge(old.export())
