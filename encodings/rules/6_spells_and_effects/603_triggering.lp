% The task `notice`: turn the events that have happened into triggered abilities that wait for the stack (CR 603.2).
%
% A firing(Context, Id, Ability, Occasion) is one ability triggering for one occasion: usually one event, but all of
% them together for "one or more". 603_trigger_frames.lp says what it remembers.

#defined task/1.
#defined happened/2.        % happened(Event, Times)
#defined mana_ability/1.
#defined triggered_this_turn/2.
#defined history/2.
#defined bound/3.

handled :- task(notice).
clear(happened(Event)) :- task(notice), happened(Event, _).

heard(Context, Id, Ability, Part, Event) :-
    listener(Context, Id, Ability, When), Ability = triggered(Trigger, _, _), trigger_part(Trigger, Part),
    in_time(Part, When), fires(Context, Part, Event), happened(Event, _), not silenced(Context, Event).

% CR 603.7b: an ability that triggers only once picks one of several simultaneous occasions.
only_once(Context, Id) :- candidate_firing(_, Context, Id, Trigger), trigger_part(Trigger, once_each_turn(_)).
withheld(Firing) :- candidate_firing(Firing, of(Object), Id, _), triggered_this_turn(Object, Id).
once_among(Context, Id, Firing) :-
    only_once(Context, Id), candidate_firing(Firing, Context, Id, _), not withheld(Firing).
once_is_open(Context, Id) :- once_among(Context, Id, One), once_among(Context, Id, Other), One < Other.
{ triggers(Firing) : once_among(Context, Id, Firing) } = 1 :- once_is_open(Context, Id).
triggers(Firing) :- candidate_firing(Firing, Context, Id, _), not withheld(Firing), not once_is_open(Context, Id).
possible_firing(Firing) :- candidate_firing(Firing, _, _, _), not withheld(Firing).
chooses(Player, trigger_for(Object), "603.7b") :-
    triggers(Firing), once_among(Context, Id, Firing), once_is_open(Context, Id), you(Context, Player),
    firing_detail(Firing, it, Object).

% How many times it triggers: for each time the event happened, each of a crowd, and each additional time.
firing_repeats(Firing, Times) :-
    possible_firing(Firing), Firing = firing(Context, Id, _, each(Event)), happened(Event, Times),
    not only_once(Context, Id), not per_counter(Firing, _).
% CR 603.2c: "a counter is put on" happens once for each counter.
per_counter(Firing, times(Times, Amount)) :-
    occasion_of(Firing, (counter_put(_, _); counter_removed(_, _)), Event), happened(Event, Times), event_amount(Event, Amount).
calculate(Product) :- per_counter(_, Product).
firing_repeats(Firing, Times) :-
    possible_firing(Firing), Firing = firing(Context, Id, _, each(_)), per_counter(Firing, Product),
    result(Product, Times), not only_once(Context, Id).
firing_repeats(Firing, 1) :- candidate_firing(Firing, Context, Id, _), only_once(Context, Id).
firing_repeats(Firing, 1) :- possible_firing(Firing), Firing = firing(_, _, _, (together; to(_); by(_))).

#defined crowd_listening/2.
listener_count(Firing, 1) :- candidate_firing(Firing, of(Object), _, _), not crowd_listening(Object, _).
firing_factors(Firing, Repeats, Listeners, Extra + 1) :-
    firing_repeats(Firing, Repeats), listener_count(Firing, Listeners),
    Extra = #count { Rule : triggers_again(Firing, Rule) }.
firing_count(Firing, Repeats) :- firing_factors(Firing, Repeats, 1, 1).
firing_product(Firing, Repeats, Listeners, Extra) :-
    firing_factors(Firing, Repeats, Listeners, Extra), (Listeners, Extra) != (1, 1).
calculate(times(Repeats, Listeners)) :- firing_product(_, Repeats, Listeners, _).
calculate(times(Each, Extra)) :- firing_product(_, Repeats, Listeners, Extra), result(times(Repeats, Listeners), Each).
firing_count(Firing, Count) :-
    firing_product(Firing, Repeats, Listeners, Extra), result(times(Repeats, Listeners), Each),
    result(times(Each, Extra), Count).

% CR 605.4a: a triggered mana ability resolves at once.
want_kind(Ability) :- listener(_, _, Ability, _).
immediate(Firing) :- possible_firing(Firing), Firing = firing(_, _, Ability, _), mana_ability(Ability).

% CR 603.4: an intervening "if", like a "while", must hold just after the event.
while_condition(Firing, Condition) :-
    occasion_of(Firing, Part, _), candidate_firing(Firing, _, _, Trigger),
    trigger_part(Trigger, while(Condition, Inner)), trigger_part(Inner, Part).
firing_condition(Firing, Condition) :-
    possible_firing(Firing), Firing = firing(_, _, triggered(_, Condition, _), _), not while_condition(Firing, _).
firing_condition(Firing, and(While, Condition)) :-
    while_condition(Firing, While), Firing = firing(_, _, triggered(_, Condition, _), _).

firing_mark(Firing, triggered_this_turn(Object, Id)) :-
    candidate_firing(Firing, of(Object), Id, _), only_once(of(Object), Id).
firing_mark(Firing, none) :- candidate_firing(Firing, Context, Id, _), not only_once(Context, Id).
firing_mark(Firing, none) :- candidate_firing(Firing, f(_), _, _).

adjust(waiting(frame(Firing)), Count, Firing) :-
    triggers(Firing), firing_condition(Firing, always), firing_count(Firing, Count), not immediate(Firing).
add(Mark) :- triggers(Firing), firing_condition(Firing, always), firing_mark(Firing, Mark), Mark != none.
note(triggers(Source), "603.2") :-
    triggers(Firing), firing_condition(Firing, always), binds(Firing, source, Source), not immediate(Firing).

then((secondly, Firing), within(frame(Firing), confirm_trigger(Condition, Count, Mark))) :-
    triggers(Firing), firing_condition(Firing, Condition), Condition != always,
    firing_count(Firing, Count), firing_mark(Firing, Mark), not immediate(Firing).

then((firstly, (Firing, Copy)), within(frame(Firing), do(Effect))) :-
    triggers(Firing), immediate(Firing), firing_condition(Firing, always),
    Firing = firing(_, _, triggered(_, _, Effect), _), firing_count(Firing, Count), Count <= 1000, Copy = 1..Count.
then((firstly, (Firing, Copy)), within(frame(Firing), do(if(Condition, Effect, nothing)))) :-
    triggers(Firing), immediate(Firing), firing_condition(Firing, Condition), Condition != always,
    Firing = firing(_, _, triggered(_, _, Effect), _), firing_count(Firing, Count), Count <= 1000, Copy = 1..Count.
too_large(triggered_mana_abilities) :- immediate(Firing), firing_count(Firing, Count), Count > 1000.
note(triggered_mana_ability(Source), "605.4a") :- triggers(Firing), immediate(Firing), binds(Firing, source, Source).

handled :- task(confirm_trigger(_, _, _)).
want_condition(here, Condition) :- task(confirm_trigger(Condition, _, _)).
confirmed(Count, Mark) :- task(confirm_trigger(Condition, Count, Mark)), holds(here, Condition).
inherits(confirmed, here) :- confirmed(_, _).
adjust(waiting(frame(confirmed)), Count, confirmed) :- confirmed(Count, _).
add(Mark) :- confirmed(_, Mark), Mark != none.
note(triggers(Source), "603.4") :- confirmed(_, _), bound(here, source, Source).
note(condition_stops_trigger(Source), "603.4") :-
    task(confirm_trigger(_, _, _)), not confirmed(_, _), bound(here, source, Source).
