% Triggers on mana being made. Those that are mana abilities resolve at once (605.4a): see 603_triggering.lp.
%
%     tapped_for_mana(Players, Selector, Yield)     106.12_tapping_for_mana.lp
%     mana_added(Players, Selector, Yield)          an ability of such a source makes such a player add mana

#defined listening/2.       % listening(Context, Trigger)
#defined happened/2.        % happened(Event, Times)
#defined mana_heard/3.      % mana_heard(Context, Trigger, Event): test the trigger against the event

mana_heard(Context, Trigger, produced(Player, Source, How, Bundle)) :-
    listening(Context, Trigger), happened(produced(Player, Source, How, Bundle), _).

mana_test(Context, Trigger, Event, Players, Player, Selector, Yield) :-
    mana_heard(Context, Trigger, Event),
    Trigger = mana_added(Players, Selector, Yield), Event = produced(Player, _, _, _).

want_match(Context, Players, Player) :- mana_test(Context, _, _, Players, Player, _, _).
want_match(Context, Selector, Source) :- mana_test(Context, _, produced(_, Source, _, _), _, _, Selector, _).
want_yield(Context, Yield, Bundle) :- mana_test(Context, _, produced(_, _, _, Bundle), _, _, _, Yield).
mana_sets_off(Context, Trigger, produced(Adder, Source, How, Bundle)) :-
    mana_test(Context, Trigger, produced(Adder, Source, How, Bundle), Players, Player, Selector, Yield),
    matches(Context, Players, Player), matches(Context, Selector, Source), yield_met(Context, Yield, Bundle).
fires(Context, Trigger, Event) :- mana_sets_off(Context, Trigger, Event), happened(Event, _).

about(produced(Player, Source, How, Bundle), Name, Value) :-
    happened(produced(Player, Source, How, Bundle), _),
    (Name, Value) = ((it, Source); (that_player, Player); (produced, Bundle)).
