% Selectors that tell objects by where they came from.

#defined asked_selector/1.  % asked_selector(Selector): the evaluator needs it
#defined ask_test/3.        % ask_test(Context, Selector, Thing)
#defined context_root/3.    % context_root(Context, Frame, View)
#defined considered/1.      % considered(Event): an event value in this step
#defined bound/3.           % bound(Context, Name, Value)
#defined mentioned/1.       % mentioned(Word): it occurs in an ability of the board's cards
#defined formerly/2.        % formerly(Spell, Card): the object that was cast
#defined zone/2.            % zone(Object, Zone)

% CR 400.7j: followed(Which) is those objects, or what this effect turned them into by moving them.
selector_means(followed(Which), or(Which, successor_of(Which))) :- asked_selector(followed(Which)).
related_to(Context, successor_of(Which), New, followed(Which), Old) :-
    ask_test(Context, successor_of(Which), New), context_root(Context, Frame, _), bound(Frame, successor(Old), New).
related_to(Context, successor_of(Which), Thing, Which, nobody) :-
    ask_test(Context, successor_of(Which), Thing), context_root(Context, Frame, _), not bound(Frame, successor(_), Thing).

% Unknown cards that the effect has looked at or moved may be among them, though they are no objects.
in_group(anything, Pile) :- mentioned(followed), bound(here, _, Pile), Pile = unknown_cards(_, _).

% CR 400.7h: cast_from(Cards) is a spell that one of those cards became.
carried(Card, Spell, formerly(Spell, Card)) :-
    succeeds(Card, Spell), mentioned(cast_from), not zone(Card, stack).
related_to(Context, cast_from(Cards), Spell, Cards, Card) :-
    ask_test(Context, cast_from(Cards), Spell), formerly(Spell, Card).
related_to(Context, cast_from(Cards), Thing, Cards, nobody) :-
    ask_test(Context, cast_from(Cards), Thing), not formerly(Thing, _).

% "Dealt damage this way" is the name `damaged`.
performs(Event, also_bind(damaged, Permanent)) :-
    mentioned(damaged), considered(Event), Event = damage(_, Permanent, _, noncombat), zone(Permanent, battlefield).
performs(Event, also_bind(damaged_players, Player)) :-
    mentioned(damaged_players), considered(Event), Event = damage(_, Player, _, noncombat), player(Player).

% "That had a counter put on it this way" is the name `given_counters`.
performs(Event, also_bind(given_counters, Permanent)) :-
    mentioned(given_counters), considered(Event), Event = put_counters(_, Permanent, _, N, effect), N != 0.
