# PyInstaller's recipe for every platform. bundle.py runs it.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

import contents
import licences
import yatzy
from yatzy.desktop import APP_ID

ROOT = Path(SPECPATH).parent
ICONS = ROOT / "resources" / "icons"
onefile = "--onefile" in sys.argv

analysis = Analysis(
    [str(ROOT / "yatzy" / "__main__.py")],
    pathex=[str(ROOT)],
    hookspath=[str(ROOT / "packaging" / "hooks")],
    hiddenimports=contents.hidden_imports(),
    excludes=contents.UNUSED_MODULES,
    datas=[(str(ROOT / "resources"), contents.RESOURCES)],
)
binaries = contents.slim(analysis.binaries)
datas = contents.slim(analysis.datas) + licences.collect(binaries)

program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    *([binaries, datas] if onefile else []),
    exclude_binaries=not onefile,
    name="yatzy",
    # A single file cannot be a macOS application, so there it is a command.
    console=sys.platform == "linux" or (onefile and sys.platform == "darwin"),
    icon=str(ICONS / "yatzy.ico") if sys.platform == "win32" else None,
    version=contents.windows_version() if sys.platform == "win32" else None,
    upx=False,
)
if not onefile:
    folder = COLLECT(program, binaries, datas, name="yatzy", upx=False)
    # Does nothing except on macOS.
    BUNDLE(
        folder,
        name="Yatzy.app",
        icon=str(ICONS / "yatzy.icns"),
        bundle_identifier=APP_ID,
        version=yatzy.__version__,
        info_plist=contents.macos_properties(),
    )
