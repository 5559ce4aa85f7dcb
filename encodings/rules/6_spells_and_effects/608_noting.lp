% What is written down beforehand, because a card will ask about it later (CR 608.2i). 608_noted.lp reads it.

#defined task/1.
#defined bound/3.
#defined mentioned/1.
#defined turn_ends/0.
#defined crews/1.
#defined now_illegal/2.
#defined named_spell/2.
#defined activations/3.
#defined was_spell/3.
#defined linked/2.
#defined lands/3.

% CR 601.2i: rule(notes(Amount)) has a spell note that amount once its casting is finished.
to_note(Spell, Amount) :-
    task(become_cast), bound(here, source, Spell),
    ability(Spell, _, (static(_, rule(notes(Amount))); works_in(_, static(_, rule(notes(Amount)))))).
want_amount(here, Amount) :- to_note(_, Amount).
add(cast_with(Spell, noted(Amount, N))) :- to_note(Spell, Amount), amount(here, Amount, N).

% The names of the spells that each player has cast in this game.
cast_name(Spell, Player, Name) :-
    task(become_cast), mentioned(cast_namesake), bound(here, source, Spell), you(here, Player), name(Spell, Name).
add(named_spell(Player, Name)) :- cast_name(_, Player, Name).
add(cast_with(Spell, after_namesake)) :- cast_name(Spell, Player, Name), named_spell(Player, Name).

% CR 603.4: as a turn ends, each permanent that will ask about it gets its answer.
asks_last_turn(Permanent, Event) :- turn_ends, functions(Permanent, _, triggered(_, last_turn(Event), _)).
want_condition(of(Permanent), this_turn(Event)) :- asks_last_turn(Permanent, Event).
add(last_turn(Permanent, Event, true)) :- asks_last_turn(Permanent, Event), holds(of(Permanent), this_turn(Event)).
add(last_turn(Permanent, Event, false)) :- asks_last_turn(Permanent, Event), fails(of(Permanent), this_turn(Event)).

% CR 702.122c, 702.171c: which creatures crewed or saddled a permanent.
add(crewed(Creature, Source)) :- mentioned(crewed_source), crews(Creature), source(here, Source).
% That does not say which of the two it was, and cards ask for one: it matters if the permanent has both abilities.
gap(history_not_kept) :-
    mentioned(crewed_source), crews(_), source(here, Source), keyword(Source, crew(_)), keyword(Source, saddle(_)).

% CR 608.2b: a target that has become illegal is still one of the spell's targets.
bind(lost_target, true) :- mentioned(sole_target), now_illegal(_, _).

% CR 602.2: count_activations binds `times_activated` to how often this ability has been activated this turn.
want_steps(Effect) :- task(propose_activation(_, _, _)), mentioned(count_activations), bound(here, effect, Effect).
adjust(activations(Object, Id), 1, activated) :-
    task(propose_activation(Object, Id, _)), bound(here, effect, Effect), has_step(Effect, count_activations).
handled :- task(do(count_activations)).
own_activations(Id, N) :-
    task(do(count_activations)), source(here, Source), bound(here, effect, Effect),
    ability(Source, Id, activated(_, Effect, _)), activations(Source, Id, N).
bind(times_activated, Most) :- task(do(count_activations)), Most = #max { 0; N : own_activations(_, N) }.
% The count is kept by ability, and the stack entry does not say which it came of.
gap(history_not_kept) :- task(do(count_activations)), source(here, Source), permanent(Source), #count { Id : own_activations(Id, _) } != 1.

% CR 607.2q: the cards exiled for a permanent spell's own additional cost are exiled with the permanent.
performs(Event, add(linked(Spell, new(Card)))) :-
    mentioned(exiled_with_source), lands(Event, Card, exile), bound(here, purpose, spell(Spell)),
    ability(Spell, _, (static(_, Rule); works_in(_, static(_, Rule)))), Rule = rule(additional_cost(self, exile(_, _))).
performs(Event, add(linked(New, Card))) :- was_spell(Event, New, Spell), linked(Spell, Card).
