import pytest

from tests.ui.conftest import shared_tables  # noqa: F401
from yatzy.model.app_context import AppContext
from yatzy.model.settings import Settings


@pytest.fixture
def context(qtbot, shared_tables):  # noqa: F811
    """The models of a window, without one."""
    context = AppContext(Settings({"reduce_motion": True, "pace": "instant"}))
    yield context
    context.close()


@pytest.fixture
def heard():
    """heard(model, *signals) is the growing list of their emissions: name, then arguments."""

    def listen(model, *names):
        emissions = []
        for name in names:
            getattr(model, name).connect(lambda *args, name=name: emissions.append((name, *args)))
        return emissions

    return listen
