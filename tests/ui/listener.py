"""Prints what a screen reader is told over AT-SPI. It runs on Debian's own Python."""

import pyatspi


def announced(event):
    print("announced", event.any_data, sep="\t", flush=True)


def focused(event):
    if event.detail1:
        print("focused", event.source.name, sep="\t", flush=True)


pyatspi.Registry.registerEventListener(announced, "object:announcement")
pyatspi.Registry.registerEventListener(focused, "object:state-changed:focused")
print("listening\t", flush=True)
pyatspi.Registry.start()
