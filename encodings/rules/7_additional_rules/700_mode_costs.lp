% Modes that cost more, and modes that can't be chosen again (CR 700.2).

#defined task/1.
#defined bound/3.
#defined proposed_spell/2.
#defined spell_effect/1.
#defined own_static/4.
#defined casting_keyword/2.
#defined modal_choice/3.
#defined modal_option/2.
#defined effect_part/3.
#defined announced/1.
#defined picked_mode/1.
#defined last_resort/0.
#defined modes_misstated/0.
#defined want_casting_cost/1.
#defined resolutions/3.
#defined exhausted/2.
#defined zone/2.
#defined mode_given/1.

% CR 601.2b: where modes have costs, they are settled before the total cost is.
sells_modes(Effect) :- proposed_spell(Spell, _), own_static(Spell, _, _, mode_cost(_, _)), spell_effect(Effect).
sells_modes(Effect) :- proposed_spell(Spell, _), casting_keyword(Spell, escalate(_)), spell_effect(Effect).
want_targets(here, Effect) :- sells_modes(Effect).
mode_on_sale(Index) :-
    sells_modes(Effect), modal_option(Effect, Index), not lacks_targets_for(here, Effect, mode(Index)).
1 { bought_mode(Index) : mode_on_sale(Index) } Most :-
    sells_modes(Effect), modal_choice(Effect, _, Most), mode_on_sale(_), not mode_given(_).
bought_mode(Index) :- mode_on_sale(Index), mode_given(Index).

% CR 700.2h, 702.172a, 702.183a: spree and tiered. CR 702.120a: escalate is paid for each mode after the first.
required_cost(Spell, mode(Index), Cost) :- bought_mode(Index), own_static(Spell, _, _, mode_cost(Index, Cost)).
required_cost(Spell, mode(Index), Cost) :-
    bought_mode(Index), bought_mode(First), First < Index, casting_keyword(Spell, escalate(Cost)).
gap(price_of_modes(Card)) :- want_casting_cost(Card), own_static(Card, _, _, mode_cost(_, _)).

% Just those are then announced.
bind(bought_mode, Index) :- bought_mode(Index).
announcing_only(bought_mode).
modes_bought :- task(announce), bound(here, bought_mode, _), not last_resort, not modes_misstated.
:- modes_bought, picked_mode(Index), not bound(here, bought_mode, Index).
:- modes_bought, bound(here, bought_mode, Index), not picked_mode(Index).

% CR 700.2: fresh_modes(this_turn | ever), before a choice of modes, bars those that this object has had chosen.
handled :- task(do(fresh_modes(_))).
keeps_modes(Effect, Source, Span) :-
    announced(Effect), effect_part(Effect, always, fresh_modes(Span)), bound(here, source, Source).
lacks_targets_for(here, Effect, mode(Index)) :- keeps_modes(Effect, Source, this_turn), resolutions(Source, mode(Index), _).
lacks_targets_for(here, Effect, mode(Index)) :- keeps_modes(Effect, Source, ever), exhausted(Source, mode(Index)).
adjust(resolutions(Source, mode(Index)), 1, chosen) :- keeps_modes(_, Source, this_turn), picked_mode(Index).
add(exhausted(Source, mode(Index))) :- keeps_modes(_, Source, ever), picked_mode(Index).
% What was chosen is forgotten when the object leaves.
gap(history_not_kept) :- keeps_modes(_, Source, _), not zone(Source, _).


% CR 700.2d: a mode that may be chosen again has a copy for each further time, numbered 100 higher, with its own targets.
% A stated list of modes numbers its repeats in the same way.
#const mode_again = 100.
:- picked_mode(Index), Index > mode_again, not picked_mode(Index - mode_again).
