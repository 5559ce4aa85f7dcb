% What has happened this turn, asked with trigger words (603_trigger_events.lp):
%   times_this_turn(Trigger), total_this_turn(Trigger)   how many events fit, and the sum of their amounts
%   this_turn(Trigger)                                   whether any does
%   such_that_this_turn(Trigger)                         a selector: `itself` in the trigger is the thing tested
% The quantity history(Event) is kept only on boards where some card asks, so that other states merge and loops recur.
pass(both).

#defined mentioned/1.       % mentioned(Word): it occurs on a card that the board or its actions name
#defined cast_with/2.
#defined last/2.

% A keyword that asks derives keeps_history, and all is kept. A card that asks in its own words says about what.
keeps_history :- mentioned((spectacle; freerunning; prowl; mayhem; miracle; bloodthirst; daybound; nightbound; become)).
asks_history :- mentioned((this_turn; times_this_turn; total_this_turn; such_that_this_turn; nth_each_turn)).
asks_history :- mentioned((things_this_turn; spell_limit; draws_after; storm; surge)).
gap(history_not_kept) :- looks_over(_, _, _, _), not keeps_history, not asks_history.

condition_means(this_turn(or(First, Second)), or(this_turn(First), this_turn(Second))) :-
    asked_condition(this_turn(or(First, Second))).
condition_means(this_turn(one_or_more(Trigger)), this_turn(Trigger)) :- asked_condition(this_turn(one_or_more(Trigger))).
recalls(Context, Trigger) :- ask_condition(Context, this_turn(Trigger)).
decided(Context, this_turn(Trigger), true) :-
    ask_condition(Context, this_turn(Trigger)), past_fits(Context, Trigger, _, true).
past_misses(Context, Trigger, Past) :- past_fits(Context, Trigger, Past, (false; unknown)).
decided(Context, this_turn(Trigger), false) :-
    ask_condition(Context, this_turn(Trigger)), looks_over(Context, Trigger, Kind, _),
    past_misses(Context, Trigger, Past) : past_event(Kind, Past).
gap(history_not_kept) :- decided(Context, this_turn(Trigger), false), past_fits(Context, Trigger, _, unknown).

% The history does not tell one combat of a turn from another.
condition_means(this_combat(Trigger), this_turn(Trigger)) :- asked_condition(this_combat(Trigger)).
mentioned((this_turn; first_combat)) :- mentioned(this_combat).
gap(history_not_kept) :- decided(_, this_combat(_), true), combat_over.

turn_tally(times_this_turn(Trigger), times, Trigger) :- asked_amount(times_this_turn(Trigger)).
turn_tally(total_this_turn(Trigger), total, Trigger) :- asked_amount(total_this_turn(Trigger)).
amount_means(times_this_turn(or(First, Second)), sum(times_this_turn(First), times_this_turn(Second))) :-
    asked_amount(times_this_turn(or(First, Second))).
amount_means(times_this_turn(one_or_more(Trigger)), times_this_turn(Trigger)) :-
    asked_amount(times_this_turn(one_or_more(Trigger))).

% things_this_turn(Trigger): how many things did it. Where one may have done it twice, the events do not tell.
amount_means(things_this_turn(Trigger), times_this_turn(Trigger)) :- asked_amount(things_this_turn(Trigger)).
past_doer(Context, Trigger, Past, Thing) :-
    ask_amount(Context, things_this_turn(Trigger)), past_fits(Context, Trigger, Past, true), Past = past(Event, _, _),
    looks_over(Context, Trigger, Kind, _), occurrence(Event, Kind, Thing, _).
gap(history_not_kept) :- past_doer(_, _, past(_, _, Times), _), Times != 1.
gap(history_not_kept) :- past_doer(Context, Trigger, One, Thing), past_doer(Context, Trigger, Other, Thing), One < Other.

recalls(Context, Trigger) :- ask_amount(Context, Amount), turn_tally(Amount, _, Trigger).
past_counts(Context, Amount, Past, Truth) :-
    ask_amount(Context, Amount), turn_tally(Amount, _, Trigger), past_fits(Context, Trigger, Past, Truth).
gap(history_not_kept) :- past_counts(_, _, _, unknown).

calculate(times(Size, Times)) :- turn_tally(_, total, _), past(Event, _, Times), event_amount(Event, Size).
past_share(Context, Amount, Past, 0) :- past_counts(Context, Amount, Past, (false; unknown)).
past_share(Context, Amount, Past, Times) :-
    past_counts(Context, Amount, Past, true), turn_tally(Amount, times, _), Past = past(_, _, Times).
past_share(Context, Amount, Past, Times) :-
    past_counts(Context, Amount, Past, true), Past = past(Event, _, Times), not event_amount(Event, _).
past_share(Context, Amount, Past, Share) :-
    past_counts(Context, Amount, Past, true), turn_tally(Amount, total, _), Past = past(Event, _, Times),
    event_amount(Event, Size), result(times(Size, Times), Share).

past_place(Kind, Past, Place) :-
    past_event(Kind, Past), Place = #count { Earlier : past_event(Kind, Earlier), Earlier <= Past }.
past_sum(Context, Amount, Kind, 0, 0) :-
    ask_amount(Context, Amount), turn_tally(Amount, _, Trigger), looks_over(Context, Trigger, Kind, _).
past_addition(Context, Amount, Kind, Place, plus(Sum, Share)) :-
    past_sum(Context, Amount, Kind, Place - 1, Sum), past_place(Kind, Past, Place),
    past_share(Context, Amount, Past, Share).
calculate(Addition) :- past_addition(_, _, _, _, Addition).
past_sum(Context, Amount, Kind, Place, Sum) :-
    past_addition(Context, Amount, Kind, Place, Addition), result(Addition, Sum).
evaluated(Context, Amount, Sum) :- past_sum(Context, Amount, Kind, Place, Sum), not past_place(Kind, _, Place + 1).

ask_condition(with(Context, itself, Thing), this_turn(Trigger)) :-
    ask_test(Context, such_that_this_turn(Trigger), Thing).
tested(Context, such_that_this_turn(Trigger), Thing, Truth) :-
    ask_test(Context, such_that_this_turn(Trigger), Thing),
    decided(with(Context, itself, Thing), this_turn(Trigger), Truth).

% CR 505.1b: main phases are counted within the turn.
#defined second_main_over/0.
present_step(second_main) :- step(main2), not second_main_over.

% How a spell, or the spell that became a permanent, was cast (CR 400.7d): kicked, from(Zone), cast, ...
condition_means(cast_with(Detail), is(self, was_cast_with(Detail))) :- asked_condition(cast_with(Detail)).
listed_selector(was_cast_with(Detail)) :- asked_selector(was_cast_with(Detail)).
listed(was_cast_with(Detail), Object) :- cast_with(Object, Detail).
listed(was_cast_with(Detail), Object) :- last(Object, cast_with(Detail)).
% Who cast it, which need not be who controls it now.
related_to(Context, cast_by(Players), Thing, Players, Player) :-
    ask_test(Context, cast_by(Players), Thing), caster(Thing, Player).
related_to(Context, cast_by(Players), Thing, Players, nobody) :-
    ask_test(Context, cast_by(Players), Thing), not caster(Thing, _).
caster(Object, Player) :- cast_with(Object, by(Player)).
caster(Object, Player) :- last(Object, cast_with(by(Player))).
