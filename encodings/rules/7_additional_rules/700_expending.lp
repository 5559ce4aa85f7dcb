% CR 700.14: a player expends N as the mana that they have spent on spells this turn reaches N.

#defined mentioned/1.
#defined trigger_word/1.
#defined listening/2.
#defined happened/2.
#defined history/2.
#defined spent_on/3.        % spent_on(Spell, all, N): see 601_mana_spent.lp
#defined you/2.

mentioned(mana_spent) :- mentioned(expends).
asks_history :- mentioned(expends).

event_pattern(expends(you, N), expends(N), you, anything) :- trigger_word(expends(you, N)).
occurrence(cast(Player, Spell), expends(N), Player, Player) :-
    trigger_word(expends(_, N)), happened(cast(Player, Spell), _), spent_on(Spell, all, Now),
    Before = #sum { Mana, Earlier : history(cast(Player, Earlier), _), spent_on(Earlier, all, Mana) },
    Before < N, Before + Now >= N.

% The mana spent on a spell that the board only lists, or that convoke may have helped with, is not known.
expending(Player, Spell) :- listening(Context, expends(_, _)), you(Context, Player), happened(cast(Player, Spell), _).
expending(Player, Earlier) :- expending(Player, _), history(cast(Player, Earlier), _).
gap(mana_spent_on(Spell)) :- expending(_, Spell), not spent_on(Spell, all, _).
