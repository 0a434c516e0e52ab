from contextlib import ExitStack, closing

import pytest

from yatzy.storage.store import Store


@pytest.fixture
def open_store(home):
    """Opens another window's store, on the same folder unless told otherwise."""
    with ExitStack() as stack:
        yield lambda folder=home: stack.enter_context(closing(Store(folder)))


@pytest.fixture
def store(open_store):
    return open_store()
