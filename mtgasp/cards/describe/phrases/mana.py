"""The words for mana and its costs."""

from __future__ import annotations

MANA = {
    "add_mana/2": "{0} get[s] {1}",
    "fixed/2": "{1:n} of {0:types}",
    "one_type/2": "{1:n} mana of one type ({0:types})",
    "any_mix/2": "{1:n} mana in any mix ({0:types})",
    "any_color": "any colour",
    "chosen_color": "the chosen colour",
    "produced": "a type that was produced",
    "commander_identity": "your commander's colours",
    "could_produce/1": "what {0} could produce",
    "colored/1": "a colour among {0:types}",
    "carrying/2": "{0} [{1}]",
    "only/1": "only for {0}",
    "casting/1": "casting {0}",
    "activating/2": "activating {1:kind}abilities of {0}",
    "costs/2": "{0} costs {1}",
    "less/2": "{0:types} less, {1:times}",
    "more/2": "{0:types} more, {1:times}",
    "tapped_for_mana/3": "{1} is tapped for {2:kind}mana by {0}",
    "retype/2": "{0:types} becomes {1:types}",
    "keeps_mana/2": "{0:each} keep[s] unspent mana ({1:types})",
    "cant_activate/3": "{0:each} cannot activate {2:kind}abilities of {1}",
}
