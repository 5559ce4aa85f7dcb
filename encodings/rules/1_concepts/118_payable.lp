% Whether all of a cost but its mana can be paid (118.3). want_payable(Context, Cost) is answered by
% unpayable(Context, Cost, Rule, Reason). usable(Context, Part, Thing) says what a part can be paid with.

#defined want_payable/2.
#defined zone/2.  #defined tapped/1.  #defined player/1.  #defined copies/2.  #defined counters/3.  #defined life/2.
#defined bound/3.  #defined task/1.  #defined question/1.
#defined forbidden/2.       % forbidden(Event, Rule)

want_parts(Cost) :- want_payable(_, Cost).
within_payable(Context, Cost) :- want_payable(Context, Cost).
within_payable(Context, (First; Second)) :- within_payable(Context, and(First, Second)).
weighed(Context, Part) :- within_payable(Context, Part), #false : Part = and(_, _).

want(Context, Selector) :- weighed(Context, Part), takes(Part, _, _, Selector).
want(Context, you) :- weighed(Context, Part), takes(Part, _, _, _).
want_amount(Context, Number) :- weighed(Context, Part), takes(Part, _, Number, _), Number != all.
want_amount(Context, Amount) :- weighed(Context, Part), takes(Part, Deed, _, _), deed_amount(Deed, Amount).

offered_up(Context, Part, Deed, Thing) :-
    weighed(Context, Part), takes(Part, Deed, _, Selector), acts_on(Context, Selector, Thing).
deed_size(Context, Part, Thing, N) :-
    offered_up(Context, Part, Deed, Thing), deed_amount(Deed, Amount), amount(Context, Amount, N).
held(Thing, Kind, N) :- offered_up(_, _, remove_counters(Kind, _), Thing), counters(Thing, Kind, N).
held(Thing, Kind, 0) :- offered_up(_, _, remove_counters(Kind, _), Thing), not counters(Thing, Kind, _).

% The event by which the deed is done.
deed_event(Context, Part, Thing, tap(Thing)) :- offered_up(Context, Part, tap, Thing).
deed_event(Context, Part, Thing, untap(Thing)) :- offered_up(Context, Part, untap, Thing).
deed_event(Context, Part, Thing, sacrifice(Thing)) :- offered_up(Context, Part, sacrifice, Thing).
deed_event(Context, Part, Thing, discard(Thing, cost)) :- offered_up(Context, Part, discard, Thing).
deed_event(Context, Part, Thing, move(Thing, exile)) :- offered_up(Context, Part, exile, Thing).
deed_event(Context, Part, Thing, move(Thing, hand)) :- offered_up(Context, Part, return_to_hand, Thing).
deed_event(Context, Part, Thing, remove_counters(Thing, Kind, N)) :-
    offered_up(Context, Part, remove_counters(Kind, _), Thing), deed_size(Context, Part, Thing, N), N != 0.
deed_event(Context, Part, Thing, put_counters(Player, Thing, Kind, N, cost)) :-
    offered_up(Context, Part, put_counters(Kind, _), Thing), deed_size(Context, Part, Thing, N), N != 0,
    selects(Context, you, Player).
% CR 119.4: paying life is losing it.
deed_event(Context, Part, Player, lose_life(Player, N)) :-
    offered_up(Context, Part, pay_life(_), Player), deed_size(Context, Part, Player, N), N != 0.
deed_event(Context, Part, Player, mill(Player, N)) :-
    offered_up(Context, Part, mill(_), Player), deed_size(Context, Part, Player, N).

% unfit(Context, Part, Thing, Rule, Reason): the thing can't be paid. For tapping, see 107.5_tap_symbol.lp.
% CR 701.21a: a player sacrifices only a permanent that they control.
unfit(Context, Part, Thing, "701.21a", cannot_be_sacrificed(Thing)) :-
    offered_up(Context, Part, sacrifice, Thing), selects(Context, you, Player), not controls_permanent(Player, Thing).
controls_permanent(Player, Thing) :- zone(Thing, battlefield), controller(Thing, Player).

% CR 118.3, 119.4, 606.6, 701.17b: nobody pays more counters, life or cards than there are.
stock(Context, Part, Thing, N, "118.3", too_few_counters(Thing, Kind)) :-
    offered_up(Context, Part, remove_counters(Kind, _), Thing), held(Thing, Kind, N),
    #false : Part = loyalty(_).
stock(Context, loyalty(Change), Thing, N, "606.6", too_few_counters(Thing, Kind)) :-
    offered_up(Context, loyalty(Change), remove_counters(Kind, _), Thing), held(Thing, Kind, N).
stock(Context, Part, Player, N, "119.4", too_little_life(Player)) :-
    offered_up(Context, Part, pay_life(_), Player), life(Player, N).
stock(Context, Part, Player, 0, "119.4", too_little_life(Player)) :-
    offered_up(Context, Part, pay_life(_), Player), not life(Player, _).
want_amount(Context, cards_in(library, you)) :- weighed(Context, mill(_)).
stock(Context, Part, Player, N, "701.17b", library_too_small(Player)) :-
    offered_up(Context, Part, mill(_), Player), amount(Context, cards_in(library, you), N).
calculate(compare(N, Stock)) :- stock(Context, Part, Thing, Stock, _, _), deed_size(Context, Part, Thing, N).
unfit(Context, Part, Thing, Rule, Reason) :-
    stock(Context, Part, Thing, Stock, Rule, Reason), deed_size(Context, Part, Thing, N), N > 0,
    result(compare(N, Stock), 1).

% CR 614.17b: a cost that includes an event that can't happen can't be paid.
occurring(Event) :- deed_event(_, _, _, Event), standing(_, _, rule(cant(_))).
unfit(Context, Part, Thing, "614.17b", cannot_happen(Event)) :-
    deed_event(Context, Part, Thing, Event), forbidden(Event, _).

usable(Context, Part, Thing) :- offered_up(Context, Part, _, Thing), not unfit(Context, Part, Thing, _, _).
needed(Context, Part, N) :- weighed(Context, Part), takes(Part, _, Number, _), amount(Context, Number, N).
worth(Thing, 1) :- offered_up(_, _, _, Thing), not copies(Thing, _).
worth(Crowd, N) :- offered_up(_, _, _, Crowd), copies(Crowd, N).

short_of(Context, Part) :-
    needed(Context, Part, N), #sum { Worth, Thing : usable(Context, Part, Thing), worth(Thing, Worth) } < N.
one_payer(Part) :- takes(Part, _, 1, (self; you)).
part_unpayable(Context, Part, Rule, Reason) :- one_payer(Part), unfit(Context, Part, _, Rule, Reason).
part_unpayable(Context, Part, "118.3", too_few_for(Part)) :- short_of(Context, Part), not one_payer(Part).
part_unpayable(Context, Part, "118.3", too_few_for(Part)) :- short_of(Context, Part), not unfit(Context, Part, _, _, _).
unpayable(Context, Cost, Rule, Reason) :-
    want_payable(Context, Cost), cost_part(Cost, _, Part), part_unpayable(Context, Part, Rule, Reason).

% CR 601.2g: mana abilities come before the rest is paid, and may fill a graveyard or gain life. So where the mana is
% really paid, the search for it (payment/) judges these.
left_to_search(Reason) :-
    mana_searched, part_unpayable(_, _, _, Reason), Reason = (too_few_for(exile(_, _)); too_little_life(_)).
mana_searched :- bound(here, pay, true), task((act(_); pay_cost(_))).
mana_searched :- question(pay).

% CR 118.10: one object can't be tapped twice, or leave twice. So any two such parts, and all of them, need enough.
rival(Cost, tapping, Place, Part) :- cost_part(Cost, Place, Part), takes(Part, tap, _, _).
rival(Cost, leaving, Place, Part) :- cost_part(Cost, Place, Part), takes(Part, Deed, _, _), removes_object(Deed).
rival_in(Cost, pair(One, Other), Place, Part) :-
    rival(Cost, Use, One, _), rival(Cost, Use, Other, _), One < Other, rival(Cost, Use, Place, Part),
    Place = (One; Other).
rival_in(Cost, Use, Place, Part) :- rival(Cost, Use, Place, Part), #count { Each : rival(Cost, Use, Each, _) } > 2.
unpayable(Context, Cost, "118.10", too_few_for(Cost)) :-
    want_payable(Context, Cost), rival_in(Cost, Group, _, _),
    not short_of(Context, Each) : rival_in(Cost, Group, _, Each);
    #sum { Worth, Thing : rival_in(Cost, Group, _, Part), usable(Context, Part, Thing), worth(Thing, Worth);
           -N, Place : rival_in(Cost, Group, Place, Part), needed(Context, Part, N) } < 0.

% A choice between costs can be paid if either can.
want_payable(Context, (One; Other)) :- weighed(Context, or(One, Other)).
part_unpayable(Context, or(One, Other), Rule, Reason) :-
    weighed(Context, or(One, Other)), unpayable(Context, One, Rule, Reason), unpayable(Context, Other, _, _).

% A part that no rule here knows must not pass for free.
known_part(Part) :- takes(Part, _, _, _).
known_part(Part) :- any_part(Part), Part = (free; mana(_); or(_, _); repriced(_); repriced_unless(_, _)).
gap(cost(Part)) :- weighed(_, Part), not known_part(Part).
