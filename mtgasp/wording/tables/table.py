"""Words for what a board states of a game in progress, where it cannot be so or does not tell enough."""

from __future__ import annotations

from collections.abc import Callable

PHRASES: dict[str, str | Callable[..., str]] = {
    "face_down_copy/1": "{0} cannot have both `face_down` and `copy_of`",
    "origin_not_told/1": "say with `exiled_from` which zone {0} was exiled from",
    "origin_not_asked/1": "`exiled_from` is given, but {0} is not exiled until something leaves the battlefield",
    "not_a_class/1": "`level` is for a Class, and {0} is not one; a leveler has level counters",
    "paired_twice/1": "{0} can be paired with only one creature",
    "cannot_be_paired/2": "{0} cannot be paired with {1}, which has another controller",
    "attacks_out_of_turn/1": "only the active player's creatures can be `attacking`, and {0} is not theirs",
    "attacks_own_side/1": "{0} can't be attacking its own controller's side",
    "attacks_no_defender/1": "{0} needs a player, planeswalker or battle to attack",
    "protector_not_told/1": "give the battle that {0} attacks a `protector`",
    "not_a_battle/1": "`protector` is for a battle, and {0} is not one",
    "blocks_for_another/2": "only the player whom {1} attacks can block it, and {0} is not theirs",
    "no_limited_trigger/1": "`triggered` is given, but {0} has no ability that triggers only once each turn",
    "no_such_cost/2": "{0} has no {1} cost",
    "no_such_stacked_ability/1": "{0} has no such activated ability that uses the stack",
    "ability_not_told/1": "say with `ability` which ability of {0} this is",
    "x_not_told/1": "say with `x` what X is for {0}",
    "nothing_lasts/1": "{0} is no instant or sorcery; give the effect of its ability with `source` or `text`",
    "does_more_than_last/1": "this does more than make effects that last ({0}); give the part that lasts as `text`",
    "modes_misstated/0": "those modes cannot be chosen",
    "cost_not_open/2": "{0} cannot be cast for its {1} cost now, or from there",
    "needs_another_cost/1": "{0} cannot be cast from there for its mana cost",
    "two_alternative_costs/0": "only one alternative cost can be paid",
    "cannot_pay_with/1": "the cost cannot take {0}",
    "cannot_be_copied/1": "it cannot enter as a copy of {0}",
    "target_is_gone/0": "a target that is stated for a trigger is not there",
    "ignores/1": "nothing asks for `{0}`",
    "copy_not_told/1": "how {0} became a copy, with what exceptions and for how long; list its ability under `effects`",
    "payment_not_told/1": "what was paid as a cost of {0}, which the board does not tell",
    "choice_left_open/1": "an earlier choice of any other type or name, which may be one that these actions bring in",
    "the_initiative/0": "the initiative, and venturing into Undercity",
}
