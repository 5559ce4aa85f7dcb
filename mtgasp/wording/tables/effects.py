"""Words for the choices and notes of encodings/effects/."""

from __future__ import annotations

from collections.abc import Callable

PHRASES: dict[str, str | Callable[..., str]] = {
    "flip_result/2": "has {0} {1} the coin flip",
    "rolls/1": "rolls {0}",
    "unlocks/1": "unlocks {0}",
    "locks/1": "locks {0}",
    "no_locked_door/1": "{0} has no locked door",
    "skips_for/2": "skips the {0} for {1}",
    "does_not_skip/1": "does not choose to skip the {0}",
    "extra_copy_first/1": "puts the additional copy of {0} on the stack first",
    "place_of_an_extra_copy/0": "the place of an additional copy among several others",
    "noted_draw_replaced/0": "which card counts as drawn when another effect replaces that draw",
    "who_puts/1": "which player puts {0} onto the battlefield",
    "prevention_not_told/0": "how much damage that effect has prevented",
    "flips_two_ways/0": "has one of the coins win and another lose",
    "ignores_lowest/2": "{0} rolls {1} more, and ignores as many of the lowest",
    "x_cannot_be_zero/0": "X can't be 0",
    "transforms/1": "{0} transforms",
    "gets_emblem/1": "{0} gets an emblem",
    "becomes_monarch/1": "{0} becomes the monarch",
    "already_used/1": "that ability of {0} can be activated only once, and has been",
    "spares/1": "changes the target that was {0}",
    "targets_that_depend_on_each_other/0": "changing one of several targets that depend on each other",
    "mana_of_another_permission/0": "spending mana as any type on a card that another permission also lets be cast",
    "still_attacking/1": "whether a trigger still deals its damage now that {0} is attacking nothing",
    "attacking_as_it_enters/1": "whether {0} counts as attacking while it is still entering",
    "depth_in_a_shuffled_library/1": "the place of {0} among shuffled cards",
    "linked_exertion/1": "exerting {0} for a cost, when it has a trigger for being exerted as it attacks",
    "token_named_like_a_card/0": "telling a card's name from that of a token named after its subtypes",
    "phases_out/1": "{0} phases out",
    "phases_in/1": "{0} phases in",
    "as_it_phased_out/1": "what effects had made of {0} when it phased out",
    "trigger_of_a_former_controller/1": "whether {0} triggers an additional time as it changes hands",
    "phased_out_without_a_controller/1": "when {0} phases in, now that its controller has left",
    "different_graveyards/0": "the targets are not in one graveyard",
    "remembering_a_crowd/0": "what happened to each of very many tokens",
}
