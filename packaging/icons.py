"""Makes the PNG, .ico and .icns files from yatzy.svg. Run it after changing the drawing."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from yatzy import folders
from yatzy.desktop import ICON_SIZES

ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic08": 256,
    b"ic13": 256,
    b"ic09": 512,
    b"ic14": 512,
    b"ic10": 1024,
}


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(folders.resource("icons", "yatzy.svg"))).render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def ico() -> bytes:
    """A directory of sizes, in which 0 stands for 256, followed by the pictures."""
    directory, pictures = struct.pack("<HHH", 0, 1, len(ICO_SIZES)), b""
    for size in ICO_SIZES:
        picture = png(size)
        offset = 6 + 16 * len(ICO_SIZES) + len(pictures)
        directory += struct.pack("<BBxxHHII", size % 256, size % 256, 1, 32, len(picture), offset)
        pictures += picture
    return directory + pictures


def icns() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in ICNS_SIZES.items()))


def write_icons(folder: Path) -> None:
    for size in ICON_SIZES:
        (folder / f"yatzy-{size}.png").write_bytes(png(size))
    (folder / "yatzy.ico").write_bytes(ico())
    (folder / "yatzy.icns").write_bytes(icns())


if __name__ == "__main__":
    write_icons(folders.resource("icons"))
