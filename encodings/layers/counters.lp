% Counters that change characteristics, as continuous effects.
#defined some/1.                % some(counters(Object, Kind))
#defined counter_time/3.        % counter_time(Object, Kind, Timestamp): when the latest one was put on

% CR 122.1a, 613.4c: counters on power and toughness. Each kind has its own rule, which costs nothing while it is absent.
counter_change("+1/+1", 1, 1) :- some(counters(_, "+1/+1")).
counter_change("-1/-1", -1, -1) :- some(counters(_, "-1/-1")).
counter_change("+1/+0", 1, 0) :- some(counters(_, "+1/+0")).
counter_change("+0/+1", 0, 1) :- some(counters(_, "+0/+1")).
counter_change("+2/+2", 2, 2) :- some(counters(_, "+2/+2")).
counter_change("+2/+0", 2, 0) :- some(counters(_, "+2/+0")).
counter_change("+0/+2", 0, 2) :- some(counters(_, "+0/+2")).
counter_change("+1/+2", 1, 2) :- some(counters(_, "+1/+2")).
counter_change("-1/-0", -1, 0) :- some(counters(_, "-1/-0")).
counter_change("-0/-1", 0, -1) :- some(counters(_, "-0/-1")).
counter_change("-0/-2", 0, -2) :- some(counters(_, "-0/-2")).
counter_change("-2/-1", -2, -1) :- some(counters(_, "-2/-1")).
counter_change("-2/-2", -2, -2) :- some(counters(_, "-2/-2")).

layer_effect(counters(Kind), nobody, always, has_counter(Kind),
             modify_pt(product(total(counters(Kind), itself), Power), product(total(counters(Kind), itself), Toughness))) :-
    counter_change(Kind, Power, Toughness).
effect_time(counters(Kind), t(0)) :- counter_change(Kind, _, _).

% CR 122.1j: hone counters on an Equipment strengthen its bearer.
layer_effect(honed(Object), of(Object), is(self, subtype("Equipment")), attached_to_source,
             modify_pt(total(counters("hone"), self), 0)) :-
    some(counters(Object, "hone")).
effect_time(honed(Object), t(0)) :- some(counters(Object, "hone")).

% CR 122.1b, 613.1f: keyword counters.
keyword_counter(Object, "flying", flying) :- some(counters(Object, "flying")).
keyword_counter(Object, "first strike", first_strike) :- some(counters(Object, "first strike")).
keyword_counter(Object, "double strike", double_strike) :- some(counters(Object, "double strike")).
keyword_counter(Object, "deathtouch", deathtouch) :- some(counters(Object, "deathtouch")).
keyword_counter(Object, "decayed", decayed) :- some(counters(Object, "decayed")).
keyword_counter(Object, "exalted", exalted) :- some(counters(Object, "exalted")).
keyword_counter(Object, "haste", haste) :- some(counters(Object, "haste")).
keyword_counter(Object, "hexproof", hexproof) :- some(counters(Object, "hexproof")).
keyword_counter(Object, "indestructible", indestructible) :- some(counters(Object, "indestructible")).
keyword_counter(Object, "lifelink", lifelink) :- some(counters(Object, "lifelink")).
keyword_counter(Object, "menace", menace) :- some(counters(Object, "menace")).
keyword_counter(Object, "reach", reach) :- some(counters(Object, "reach")).
keyword_counter(Object, "shadow", shadow) :- some(counters(Object, "shadow")).
keyword_counter(Object, "trample", trample) :- some(counters(Object, "trample")).
keyword_counter(Object, "vigilance", vigilance) :- some(counters(Object, "vigilance")).

layer_effect(counter(Object, Kind), of(Object), always, self, grant(keyword(Keyword))) :-
    keyword_counter(Object, Kind, Keyword).
% CR 613.7c: counters date from the latest of their kind; those that a board starts with, from their object.
effect_time(counter(Object, Kind), Time) :- keyword_counter(Object, Kind, _), counter_time(Object, Kind, Time).
effect_time(counter(Object, Kind), Time) :-
    keyword_counter(Object, Kind, _), not counter_time(Object, Kind, _), object_time(Object, Time).
