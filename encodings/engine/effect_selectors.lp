% Selectors, measures and conditions for what spells and abilities commonly ask.
pass(both).

#defined bound/3.
#defined initiative/1.
#defined some/1.                % some(stacked(Level, Frame)): the frame is on the stack
#defined linked/2.              % linked(Source, Exiled)
#defined monarch/1.             % monarch(Player)
#defined spells_last_turn/2.    % spells_last_turn(Player, N)
#defined mentioned/1.

% for_some(Players, Condition): the condition holds with one of them as ref(candidate).
condition_means(for_some(Players, Condition), exists(and(Players, such_that(Condition)))) :-
    asked_condition(for_some(Players, Condition)).
ask_condition(with(Context, candidate, Thing), Condition) :- ask_test(Context, such_that(Condition), Thing).
tested(Context, such_that(Condition), Thing, Truth) :-
    ask_test(Context, such_that(Condition), Thing), decided(with(Context, candidate, Thing), Condition, Truth).

% CR 400.7j: within_reach(Things, State): one of them, or what this effect made of it, exists and is in that state.
condition_means(within_reach(Things, State), exists(and(present, and(or(Things, became_of(Things)), State)))) :-
    asked_condition(within_reach(Things, State)).
related_to(Context, became_of(Things), New, or(Things, became_of(Things)), Old) :-
    ask_test(Context, became_of(Things), New), context_root(Context, Frame, _), bound(Frame, successor(Old), New).
tested(Context, became_of(Things), Thing, false) :-
    ask_test(Context, became_of(Things), Thing), context_root(Context, Frame, _), not bound(Frame, successor(_), Thing).

% CR 607.2a: the cards that the source's other ability exiled.
tested_as(Context, exiled_with_source, Card, exists(and(self, holder_of(Card)))) :-
    ask_test(Context, exiled_with_source, Card), linked(_, Card).
tested(Context, exiled_with_source, Thing, false) :- ask_test(Context, exiled_with_source, Thing), not linked(_, Thing).
listed_selector(holder_of(Card)) :- asked_selector(holder_of(Card)).
listed(holder_of(Card), Source) :- linked(Source, Card).

% CR 115.9b: a spell or ability that targets something of that kind.
tested_as(Context, targets(Kind), Thing, exists(and(aimed_at_by(Thing), Kind))) :- ask_test(Context, targets(Kind), Thing).
listed_selector(aimed_at_by(Thing)) :- asked_selector(aimed_at_by(Thing)).
listed(aimed_at_by(Frame), Target) :- mentioned(targets), bound(Frame, target(_), Target).
listed(aimed_at_by(Spell), Target) :-
    mentioned(targets), some(stacked(_, Frame)), bound(Frame, kind, spell), bound(Frame, source, Spell),
    bound(Frame, target(_), Target).

% The thing itself if it is a player, or else its controller.
selector_means(answering_for(Things), and(player, or(Things, controller_of(Things)))) :- asked_selector(answering_for(Things)).

% CR 700.9: an Aura modifies a permanent only if they have one controller.
tested_as(Context, wearing_own_aura, Thing,
          is(exactly(Thing), wearing(and(subtype("Aura"), controlled_by(controller_of(exactly(Thing))))))) :-
    ask_test(Context, wearing_own_aura, Thing).

% CR 725.1.
listed_selector(monarch) :- asked_selector(monarch).
listed(monarch, Player) :- monarch(Player).

% CR 726.1.
listed_selector(with_initiative) :- asked_selector(with_initiative).
listed(with_initiative, Player) :- initiative(Player).

listed_measure(spells_last_turn) :- ask_measure(_, spells_last_turn, _).
tally(spells_last_turn, Player, N) :- spells_last_turn(Player, N).
keeps_history :- mentioned(spells_last_turn).
