import configparser
import os
import sys
from xml.etree import ElementTree

import pytest

from tests.desktop.tools import linux_only, run, tool, wait_for, windows_only
from yatzy.desktop import APP_ID, launcher, start_menu, xdg_menu

LANGUAGES = {"de", "da", "sv", "nb", "fi", "nl", "fr"}


@pytest.fixture(autouse=True)
def share(tmp_path, monkeypatch):
    folder = tmp_path / "my share"
    for variable in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "APPDATA"):
        monkeypatch.setenv(variable, str(folder))
    return folder


def read_entry(path):
    parser = configparser.ConfigParser(interpolation=None)
    parser.optionxform = str
    parser.read(path, encoding="utf-8")
    return parser["Desktop Entry"]


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no launchers")
def test_install_and_remove_can_both_be_repeated(share):
    assert not launcher.is_installed()
    launcher.remove()
    assert not share.exists()
    entry = launcher.install()
    assert launcher.install() == entry
    assert entry.is_relative_to(share)
    assert launcher.is_installed()
    launcher.remove()
    assert not launcher.is_installed()
    assert [file for file in share.rglob("*") if "yatzy" in file.name.lower()] == []


def test_macos_is_told_what_to_do_instead(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert not launcher.is_supported()
    with pytest.raises(OSError, match="Applications folder"):
        launcher.install()


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no launchers")
def test_the_command_reports_into_a_pipe_whatever_the_users_name(tmp_path):
    folder = str(tmp_path / "Łukasz 李")
    user = os.environ | {"XDG_DATA_HOME": folder, "APPDATA": folder, "PYTHONIOENCODING": "cp1252"}
    assert r"\u0141ukasz" in run(sys.executable, "-m", "yatzy", "--install-launcher", env=user)


@windows_only
class TestOnWindows:
    def test_the_shortcut_leads_to_a_program_outside_the_ansi_code_page(self, tmp_path):
        program = tmp_path / "Łæ 李.exe"
        program.touch()
        shortcut = start_menu.install([str(program), "-m", "yatzy"])
        assert "-m yatzy".encode("utf-16-le") in shortcut.read_bytes()
        assert start_menu.is_installed([str(program)])
        assert not launcher.is_installed()

    def test_the_shortcut_carries_the_id_of_the_window(self):
        import ctypes

        if hasattr(ctypes.windll.ntdll, "wine_get_version"):
            pytest.skip("Wine accepts a shortcut's properties, but does not store them")
        assert APP_ID.encode("utf-16-le") in launcher.install().read_bytes()

    def test_a_shortcut_that_cannot_be_written_is_reported(self, share):
        (share / "Microsoft/Windows/Start Menu/Programs/Yatzy.lnk").mkdir(parents=True)
        with pytest.raises(OSError, match=r"Yatzy\.lnk"):
            launcher.install()


@linux_only
class TestOnLinux:
    def test_the_files_pass_the_validators(self, share):
        assert run(tool("desktop-file-validate"), launcher.install()) == ""
        (metainfo,) = (share / "metainfo").iterdir()
        run(tool("appstreamcli"), "validate", "--no-net", metainfo)

    def test_the_files_agree_on_the_id(self, share):
        path = launcher.install()
        metainfo = ElementTree.parse(share / "metainfo" / f"{APP_ID}.metainfo.xml")
        assert metainfo.findtext("launchable") == path.name == f"{APP_ID}.desktop"
        assert metainfo.findtext("id") == read_entry(path)["Icon"] == APP_ID
        assert len(list(share.glob(f"icons/hicolor/*/apps/{APP_ID}.*"))) == 8

    def test_the_texts_are_translated(self, share):
        entry = read_entry(launcher.install())
        for key in ("GenericName", "Comment", "Keywords"):
            assert {f"{key}[{language}]" for language in LANGUAGES} <= set(entry)
        metainfo = ElementTree.parse(share / "metainfo" / f"{APP_ID}.metainfo.xml")
        for path in ("summary", "description/p"):
            language = "{http://www.w3.org/XML/1998/namespace}lang"
            assert {text.get(language) for text in metainfo.findall(path)} == {None, *LANGUAGES}

    def test_a_game_file_opens_with_the_game_until_removal(self, tmp_path):
        for needed in ("update-mime-database", "update-desktop-database"):
            tool(needed)
        game = tmp_path / "evening.yatzy"
        game.write_text("{}")
        look_up = [tool("gio"), "info", "--attributes=standard::content-type", game]
        environment = os.environ | {"XDG_DATA_DIRS": str(tmp_path / "no system files")}
        launcher.install()
        assert "application/x-yatzy" in run(*look_up, env=environment)
        assert APP_ID in run(tool("gio"), "mime", "application/x-yatzy", env=environment)
        launcher.remove()
        assert "application/x-yatzy" not in run(*look_up, env=environment)

    @pytest.mark.parametrize("folder", ["my games", "Würfel 🎲", "100% a=b", "a\"b'c$d`e\\f;&"])
    def test_the_entry_starts_a_program_wherever_it_is(self, folder, tmp_path):
        program = tmp_path / folder / "yatzy"
        program.parent.mkdir()
        program.write_text('#!/bin/sh\nprintf "%s|" "$@" > "$0.new" && mv "$0.new" "$0.heard"\n')
        program.chmod(0o755)
        game = tmp_path / "last night.yatzy"
        entry = xdg_menu.install([str(program), "-m", "yatzy"])
        assert run(tool("desktop-file-validate"), entry) == ""
        run(tool("gio"), "launch", entry, game)
        heard = program.with_suffix(".heard")
        wait_for(heard.exists)
        assert heard.read_text() == f"-m|yatzy|{game}|"

    def test_an_entry_for_another_copy_is_not_ours_and_is_replaced(self):
        xdg_menu.install(["/moved/away/yatzy"])
        assert not launcher.is_installed()
        assert read_entry(launcher.install())["TryExec"] == sys.executable

    def test_a_relative_data_home_is_ignored(self, tmp_path, monkeypatch):
        monkeypatch.setenv("HOME", str(tmp_path))
        monkeypatch.setenv("XDG_DATA_HOME", "relative")
        assert launcher.install().parent == tmp_path / ".local/share/applications"

    def test_a_folder_that_cannot_be_written_is_named(self, share):
        share.write_text("a file where the folder should be")
        with pytest.raises(OSError, match="my share"):
            launcher.install()

    def test_a_path_that_is_not_utf8_is_refused_before_anything_is_written(self, share):
        with pytest.raises(OSError, match="not UTF-8"):
            xdg_menu.install(["/W\udcfcrfel/yatzy"])
        assert not share.exists()
