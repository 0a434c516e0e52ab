"""What makes the game a desktop program: its menu entry, a safe start and the error log."""

# Desktops want a reversed domain name. home.arpa is reserved and belongs to nobody (RFC 8375).
APP_ID = "arpa.home.yatzy"
ICON_SIZES = (16, 32, 48, 64, 128, 256, 512)
