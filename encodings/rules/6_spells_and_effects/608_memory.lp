% Instructions by which an effect remembers what it did, for its later sentences (CR 608.2c).
%   remember(Name, Selector)           binds the name to what the selector selects now
%   remember_origins(Name, Selector)   binds it to the objects that those were, before this effect moved them
%   needs_known(Players, Zone, Amount) the next instruction takes that many cards from there, and it matters which

#defined task/1.
#defined bound/3.
#defined some/1.        % some(unknown(Player, Zone)): the zone has unknown cards
#defined on_top/2.      % on_top(Card, Height)
#defined owner/2.

remembering(Name, Selector) :- task(do(remember(Name, Selector); remember_origins(Name, Selector))).
handled :- remembering(_, _).
want(here, Selector) :- remembering(_, Selector).
unbind(Name) :- remembering(Name, _).

also_bind(Name, Thing) :- task(do(remember(Name, Selector))), selects(here, Selector, Thing).

% Unknown cards among them stay unknown, and are a gap only if something later asks about them.
remembers_pile(Name, ref(Earlier), Pile) :-
    task(do(remember(Name, ref(Earlier)))), bound(here, Earlier, Pile), Pile = unknown_cards(_, _).
minds_unknown(here, Selector) :- remembers_pile(_, Selector, _).
also_bind(Name, Pile) :- remembers_pile(Name, _, Pile).

% CR 400.7, 608.2h: what an object was is known from its last known information.
origin_of(New, Old) :-
    task(do(remember_origins(_, Selector))), selects(here, Selector, New), bound(here, successor(Old), New).
also_bind(Name, Old) :- task(do(remember_origins(Name, _))), origin_of(_, Old).

handled :- task(do(needs_known(_, _, _))).
want(here, Players) :- task(do(needs_known(Players, _, _))).
want_amount(here, Amount) :- task(do(needs_known(_, library, Amount))).
gap(unknown_cards(Player, hand)) :-
    task(do(needs_known(Players, hand, _))), selects(here, Players, Player), some(unknown(Player, hand)).
gap(unknown_cards(Player, library)) :-
    task(do(needs_known(Players, library, Amount))), selects(here, Players, Player), some(unknown(Player, library)),
    amount(here, Amount, N), #count { Card : on_top(Card, _), owner(Card, Player) } < N.

% CR 113.7: remember_source(Name, Selector) binds the name to the source of an ability on the stack.
handled :- task(do(remember_source(_, _))).
want(here, Selector) :- task(do(remember_source(_, Selector))).
unbind(Name) :- task(do(remember_source(Name, _))).
also_bind(Name, Source) :-
    task(do(remember_source(Name, Selector))), selects(here, Selector, Frame), bound(Frame, source, Source).

% CR 608.2d: require(Condition) follows a choice, and discards the picks that were not allowed.
handled :- task(do(require(_))).
want_condition(here, Condition) :- task(do(require(Condition))).
dead_end :- task(do(require(Condition))), fails(here, Condition).
