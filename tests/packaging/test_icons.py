import pytest
from PySide6.QtGui import QImage, QImageReader

import icons
from yatzy import folders
from yatzy.desktop import ICON_SIZES


def pictures(name):
    reader = QImageReader(str(folders.resource("icons", name)))
    for index in range(max(reader.imageCount(), 1)):
        reader.jumpToImage(index)
        yield reader.read()


def pixels(image):
    converted = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
    return bytes(converted.constBits())


@pytest.mark.parametrize(
    ("name", "sizes"),
    [
        *((f"yatzy-{size}.png", {size}) for size in ICON_SIZES),
        ("yatzy.ico", {16, 24, 32, 48, 64, 128, 256}),
        ("yatzy.icns", {32, 64, 128, 256, 512, 1024}),
    ],
)
def test_each_icon_shows_the_current_drawing(qapp, name, sizes):
    found = {picture.width(): picture for picture in pictures(name)}
    assert found.keys() == sizes
    size = min(sizes)
    drawn = QImage.fromData(icons.png(size))
    # Processors round the shading differently.
    assert max(abs(a - b) for a, b in zip(pixels(found[size]), pixels(drawn), strict=True)) <= 4
