% Names

values(players, objects, amount).

% CR 107.3, 601.2h: what a cost binds.
word(name, x, "X", holds(amount), announced).
word(name, paid, "what was paid", holds(objects), announced).

% CR 603.2: what a trigger binds. A replacement effect's `it` may also be a player, who is then `that_player` too.
word(name, it, "that object", holds(objects)).
word(name, that_player, holds(players)).
word(name, that_much, "that number", holds(amount)).
word(name, its_x, "that spell's X", holds(amount)).
word(name, cast_before, "the number of such spells cast before it this turn", holds(amount)).
word(name, recipient, holds(players, objects)).
word(name, defender, holds(players, objects)).
word(name, targeter, holds(objects)).
word(name, activation, holds(objects)).
word(name, opposed, holds(objects), idle).
word(name, produced).

% CR 614, 615: what a replacement effect binds. Only an effect from a resolution can be used up.
word(name, damage_source, holds(objects)).
word(name, prevented, holds(amount)).
word(name, entering, holds(objects)).
word(name, shield, holds(amount)).
word(name, this_effect, idle).

% What instructions and selectors bind.
word(name, result, "the new object", holds(objects)).
word(name, damaged, "dealt damage this way", holds(objects)).
word(name, damaged_players, "each player dealt damage this way", holds(players)).
word(name, excess, "the excess damage", holds(amount)).
word(name, given_counters, "given counters this way", holds(objects)).
word(name, amassed, "the amassed Army", holds(objects)).
word(name, blighted, "the blighted creature", holds(objects)).
word(name, bolstered, "the bolstered creature", holds(objects)).
word(name, chosen_source, holds(objects)).
word(name, searchers, "each player who searched", holds(players)).
word(name, chooser, holds(players)).
word(name, cards_discarded, holds(amount)).
word(name, most_discarded, "the most that a player discarded", holds(amount)).
word(name, discovered, "the discovered card", holds(objects)).
word(name, drawn, "the drawn card", holds(objects)).
word(name, payer, holds(players)).
word(name, candidate, "that one", holds(players, objects)).
word(name, itself, holds(players, objects)).
word(name, roll, holds(amount)).
word(name, clash_margin, "your lead in the clash", holds(amount)).
word(name, resolutions, holds(amount)).
word(name, times_activated, "its activations this turn", holds(amount)).
words(name, did, flip).

% The names that the grammar makes up. Rules only compare them.
includes(name, label).
word(label, top, "the cards looked at", holds(objects)).
word(label, kept, "the cards taken", holds(objects)).
word(label, hit, holds(objects)).
word(label, drawn_before, "the cards drawn so far", holds(amount)).
word(label, tally, "the tally", holds(amount)).
word(label, found, "the cards found").
word(label, willing, "those who chose to", holds(players)).
word(label, pick(number), "choice {0}").
word(label, group(number), "group {0}").
word(label, each(number), "that one").
word(label, made(number), "made object {0}").
word(label, moved(number), "moved object {0}").
word(label, gone(number), "departed object {0}").
word(label, held(number), "held object {0}").
word(label, changed(number), "changed object {0}").
word(label, buried(number), "buried object {0}").
word(label, dealt(number), "earlier damage {0}").
word(label, life(number), "life total {0}").
words(label, casts, countered_source, given_up, held, offered, revealed, shielded).
