import plistlib
import re

import contents
from run import CONSTRAINTS, ROOT
from yatzy.ui.text.language import LANGUAGES

NSIS_LANGUAGES = {
    "en": "English",
    "de": "German",
    "da": "Danish",
    "sv": "Swedish",
    "nb": "Norwegian",
    "fi": "Finnish",
    "nl": "Dutch",
    "fr": "French",
}


def test_the_installer_has_every_sentence_in_every_language_of_the_game():
    texts = (ROOT / "packaging/installer-texts.nsh").read_text(encoding="utf-8")
    blocks = texts.split("!insertmacro MUI_LANGUAGE ")[1:]
    sentences = {block.split()[0]: re.findall(r"LangString (\w+)", block) for block in blocks}
    assert {NSIS_LANGUAGES[code] for code in LANGUAGES} <= sentences.keys()
    used = re.findall(r"\$\((\w+)\)", (ROOT / "packaging/installer.nsi").read_text())
    assert all(sorted(names) == sorted(used) for names in sentences.values())


def test_macos_learns_of_the_file_type_and_the_languages():
    properties = plistlib.loads(plistlib.dumps(contents.macos_properties()))
    (opened,), (declared,) = (
        properties[key] for key in ("CFBundleDocumentTypes", "UTExportedTypeDeclarations")
    )
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["yatzy"]
    assert set(properties["CFBundleLocalizations"]) == set(LANGUAGES)


def test_the_notice_is_that_of_the_pinned_qt():
    (version,) = re.findall(r"PySide6_Essentials==(\d+\.\d+)", CONSTRAINTS.read_text())
    notice = (ROOT / "packaging/licence-texts/Qt-third-party.txt").read_text(encoding="utf-8")
    assert notice.startswith(f"Code by others in Qt {version}\n")


def test_only_the_translations_in_use_are_kept():
    used = ["PySide6/Qt/translations/qtbase_da.qm", "yatzy/_resources/translations/yatzy_nb.qm"]
    unused = ["PySide6/translations/qtbase_ja.qm", "yatzy/_resources/translations/yatzy_nb.ts"]
    kept = contents.slim([(name, name, "DATA") for name in used + unused])
    assert [name for name, _source, _kind in kept] == used


def test_the_game_uses_no_module_that_the_bundle_leaves_out():
    """A lazy import would otherwise fail only in a player's hands."""
    files = (ROOT / "yatzy").rglob("*.py")
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    used = set(re.findall(r"^ *(?:import|from) ([\w.]+)", source, re.MULTILINE))
    used |= {f"numpy.{name}" for name in re.findall(r"\bnp\.(\w+)", source)}
    assert "numpy.float32" in used
    assert used & set(contents.UNUSED_MODULES) == set()
