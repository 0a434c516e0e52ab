"""A reason for a move, as data. yatzy/ui/text/reasons.py has the sentence for each point."""

from typing import Literal, NamedTuple

Point = Literal[
    # Of any two moves
    "only_move",
    "as_good",
    "as_good_to_win",
    "nearly_as_good_move",
    "more_in_all",
    "otherwise",
    # For a hold
    "aim",
    "aim_for_bonus",
    "better_for_bonus",
    "long_shot",
    "goal",
    "goal_pays",
    "more_alike",
    "higher_alike",
    "high_dice",
    "fewer_scratches",
    "spares_field",
    "saves_throws",
    "free_throw",
    "good_throw",
    "one_more",
    "safe_try",
    "one_of_each",
    "last_upper",
    "last_for_bonus",
    "last_pips",
    # Against the other hold
    "nearly_as_good",
    "nearly_as_good_for",
    "in_the_way",
    "filled_already",
    "rarely_works",
    "pays_little",
    # For an entry
    "the_most",
    "hard_to_get",
    "good_score",
    "least_waste",
    "earns_bonus",
    "on_course",
    "helps_bonus",
    "cheaper_scratch",
    "no_better_throw",
    "bad_throw",
    "costly_throw",
    "saved_throw",
    "saved_throws",
    "scratch_to_save",
    "missed_least",
    "stop_and_save",
    # Against the other entry
    "too_cheap",
    "too_good_to_scratch",
    "keep_for_a_bad_turn",
    "can_score_more",
    "short_of_bonus",
    "needed_for_bonus",
    # For the win
    "need",
    "throw_one_again",
    "wins",
    "safest",
    "last_hope",
    "win_chance",
    "win_goal",
    "win_by_keeping",
    "or_else",
]


class Reason(NamedTuple):
    """One sentence in favour of the better move, with what it names."""

    point: Point
    field: str = ""
    chance: float = 0
    points: float = 0  # or a face
    price: float = 0
    other_field: str = ""
