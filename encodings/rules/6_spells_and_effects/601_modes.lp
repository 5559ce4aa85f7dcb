% Choosing the modes of a spell or ability and calling for its targets (CR 601.2b, 601.2c, 603.3c, 603.3d).
% `announce` and `stack_trigger(Level)` run in the scope that will become the stack entry.

#defined task/1.
#defined bound/3.
#defined cast_with/2.

announced(Effect) :- task((announce; stack_trigger(_))), bound(here, effect, Effect).
handled :- announced(_).
outlined(Effect) :- announced(Effect).
then(lastly, put_on_stack(Level)) :- task(stack_trigger(Level)), not last_resort, not without_mode.

% CR 603.3d: a trigger with no way to have all its targets is removed from the stack. CR 601.2c: anything else cannot
% be announced.
{ last_resort } :- announced(Effect), target_slot(Effect, _, slot(_, Min, _, _, _)), Min != 0.
note(no_legal_target(Source), "603.3d") :- last_resort, task(stack_trigger(_)), bound(here, source, Source).
illegal("601.2c", no_legal_target(Source)) :- last_resort, task(announce), bound(here, source, Source).

% CR 700.2a, 700.2b: a mode that cannot have its targets cannot be chosen. CR 702.42a: entwine chooses them all.
want_targets(here, Effect) :- announced(Effect), modal_choice(Effect, _, _).
possible_mode(Index) :-
    announced(Effect), modal_option(Effect, Index), not lacks_targets_for(here, Effect, mode(Index)).

modes_asked(Effect, Min, Max) :- announced(Effect), modal_choice(Effect, Min, Max).
want_amount(here, (Min; Max)) :- modes_asked(_, Min, Max).
mode_total(Total) :- modes_asked(Effect, _, _), Total = #count { Index : modal_option(Effect, Index) }.
entwined :- bound(here, source, Spell), cast_with(Spell, entwined), bound(here, kind, spell).
mode_range(Least, Most) :- modes_asked(_, Min, Max), amount(here, Min, Least), amount(here, Max, Most), not entwined.
mode_range(Total, Total) :- mode_total(Total), entwined.
too_few_modes :- mode_range(Least, _), #count { Index : possible_mode(Index) } < Least.

Least { picked_mode(Index) : possible_mode(Index) } Most :- mode_range(Least, Most), not too_few_modes, not last_resort.
bind(mode, Index) :- picked_mode(Index).
chooses(Player, mode(Index), "700.2") :- picked_mode(Index), bound(here, you, Player).

% Where modes are stated, just those are chosen.
stated_mode(Index) :- mode_range(_, _), mode_given(Index), not too_few_modes, not last_resort.
modes_misstated :- stated_mode(Index), not possible_mode(Index).
modes_misstated :- stated_mode(_), mode_range(Least, Most), not Least <= #count { Index : stated_mode(Index) } <= Most.
illegal("700.2a", modes_misstated) :- modes_misstated.
:- stated_mode(Index), not picked_mode(Index), not modes_misstated.
:- stated_mode(_), picked_mode(Index), not stated_mode(Index), not modes_misstated.

% CR 603.3c: a trigger with no mode is removed from the stack.
illegal("700.2a", no_legal_mode) :- too_few_modes, task(announce).
without_mode :- task(stack_trigger(_)), modes_asked(_, _, _), not picked_mode(_).

% The slots that this announcement fills, in the order of their numbers.
called_for(Effect, always) :- announced(Effect), not overloaded.
called_for(Effect, mode(Index)) :- announced(Effect), picked_mode(Index).
called_for(Effect, When) :- announced(Effect), cost_calls_for(Effect, When).
cost_calls_for(Effect, cast_with(Detail)) :-
    target_slot(Effect, cast_with(Detail), _), bound(here, source, Source), cast_with(Source, Detail).
cost_calls_for(Effect, non(cast_with(Detail))) :-
    target_slot(Effect, non(cast_with(Detail)), _), bound(here, source, Source), not cast_with(Source, Detail).

slot_to_fill(Number, Slot) :-
    called_for(Effect, When), target_slot(Effect, When, Slot), Slot = slot(Number, _, _, _, _), not last_resort.

% An action's list of targets is dealt out to the slots in order; each must leave enough for those after it.
then((firstly, Number), choose_targets(Slot, Reserved, Remaining)) :-
    slot_to_fill(Number, Slot), not without_mode,
    Reserved = #sum { Min, Later : slot_to_fill(Later, slot(_, Min, _, _, _)), Later > Number, Min < 1000000 },
    Remaining = #count { Later : slot_to_fill(Later, _), Later > Number }.

targets_listed :- task(announce), bound(here, given_target(_), _).
targets_listed :- announced(Effect), target_slot(Effect, _, _), bound(here, given_target(_), _).
illegal("601.2c", takes_no_targets) :- targets_listed, not slot_to_fill(_, _), not too_few_modes, not partly_unknown.
partly_unknown :- announced(Effect), effect_part(Effect, _, unknown(_, _)).
