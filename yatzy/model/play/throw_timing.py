"""When thrown dice hit the felt, so that picture and sound agree."""

BOUNCES = (0.36, 0.73, 1.0)  # shares of one die's time in motion; at the last it lies still
_FIRST_REST = 0.62


def rests(count: int) -> list[float]:
    """The shares of the whole roll after which so many dice lie still, one after another."""
    if count == 1:
        return [1.0]
    return [1 - (1 - _FIRST_REST) * later / (count - 1) for later in reversed(range(count))]
