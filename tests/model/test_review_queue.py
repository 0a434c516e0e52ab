from tests.storage.matches import id_of, scored, unreviewed
from yatzy.model.advice.review_queue import ReviewQueue

RULES = scored({"Anna": 5}).game.rules


def test_a_player_begun_at_the_end_of_another_has_every_game_reviewed(context, qtbot):
    store, queue = context.library._store, ReviewQueue(context.advisor, context.library, None)
    for name in ("Anna", "Ben", "Ben"):
        store.save(scored({name: 5}))

    def go_on(share):
        if share == 1 and unreviewed(store):
            queue.start(RULES, id_of(store, "Ben"), 2)
            queue._delay.start(0)  # it runs out while a slow review is under way

    queue.progressed.connect(go_on)
    shares = []
    queue.progressed.connect(shares.append)
    queue.start(RULES, id_of(store, "Anna"), 1)
    queue._delay.start(0)
    qtbot.waitUntil(lambda: shares.count(1) == 2, timeout=90_000)
    assert (unreviewed(store), sorted(shares)) == (set(), [0, 0, 0.5, 1, 1])


def test_a_closed_advisor_takes_no_question(context):
    context.advisor.close()
    context.advisor.ask("late", RULES, lambda _: 0, print)
    assert context.advisor.is_idle
