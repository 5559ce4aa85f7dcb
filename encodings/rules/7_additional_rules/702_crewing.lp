% CR 702.122a, 702.171a: the cost tap_for_power(N), paid by tapping other creatures with a total power of at least N.
#defined task/1.                % task(Task)

known_part(tap_for_power(N)) :- any_part(tap_for_power(N)).

crew_selector(Context, and(in(battlefield), and(type(creature), and(controlled_by(you), and(other, non(tapped)))))) :-
    weighed(Context, tap_for_power(_)).
want(Context, Selector) :- crew_selector(Context, Selector).
crew_member(Context, Creature) :-
    crew_selector(Context, Selector), selects(Context, Selector, Creature), not kept_from_crewing(Context, Creature).

% CR 702.122d: rule(cant_crew(Creatures)).
want(Holder, Creatures) :- weighed(_, tap_for_power(_)), standing(Holder, _, rule(cant_crew(Creatures))).
kept_from_crewing(Context, Creature) :-
    crewing(Context, crew), in_force(Holder, _, rule(cant_crew(Creatures))), selects(Holder, Creatures, Creature).

% CR 609.4: rule(crews_harder(Creatures, N, crew | any)) has them count as stronger, for crew or also for saddle.
want(Holder, Creatures) :- weighed(_, tap_for_power(_)), standing(Holder, _, rule(crews_harder(Creatures, _, _))).
crewing(Context, (crew; any)) :- weighed(Context, tap_for_power(N)), source(Context, Vehicle), keyword(Vehicle, crew(N)).
crewing(Context, any) :- weighed(Context, tap_for_power(N)), source(Context, Mount), keyword(Mount, saddle(N)).
crew_bonus(Context, Creature, N, Holder, Id) :-
    crew_member(Context, Creature), in_force(Holder, Id, rule(crews_harder(Creatures, N, Use))), crewing(Context, Use),
    selects(Holder, Creatures, Creature).
able_crew(Context, Creature, Power + Bonus) :-
    crew_member(Context, Creature), power(Creature, Power), Power < big,
    Bonus = #sum { N, Holder, Id : crew_bonus(Context, Creature, N, Holder, Id) }.
able_crew(Context, Creature, big(High, Low)) :- crew_member(Context, Creature), power(Creature, big(High, Low)).

% A power that is too large to add up is enough by itself.
crew_power(Context, Creature, Power) :- able_crew(Context, Creature, Power), Power < big.
crew_power(Context, Creature, 999999) :- able_crew(Context, Creature, big(High, _)), High > 0.
part_unpayable(Context, tap_for_power(N), "702.122a", too_few_for(tap_for_power(N))) :-
    weighed(Context, tap_for_power(N)), #sum { Power, Creature : crew_power(Context, Creature, Power), Power > 0 } < N.

then((paid_in_place, paid_by_others, Place), pick_crew(N)) :-
    task(pay_cost(Cost)), cost_part(Cost, Place, tap_for_power(N)).

handled :- task(pick_crew(_)).
want_payable(here, tap_for_power(N)) :- task(pick_crew(N)).
{ crews(Creature) : crew_power(here, Creature, _) } :- task(pick_crew(_)), not named_crew(_).
crews(Creature) :- named_crew(Creature), crew_power(here, Creature, _).
crew_too_weak(N) :- task(pick_crew(N)), #sum { Power, Creature : crews(Creature), crew_power(here, Creature, Power) } < N.
:- crew_too_weak(_), not named_crew(_).
illegal("702.122a", too_few_for(tap_for_power(N))) :- crew_too_weak(N).

chooses(Player, pays_with(Creature), "702.122a") :- crews(Creature), you(here, Player), not named_crew(_).
propose(tap(Creature)) :- crews(Creature).
also_bind(paid, Creature) :- crews(Creature).
adjust(happened(crewed(Creature, Vehicle, crew)), 1, paid) :-
    mentioned(crews), crews(Creature), crewing(here, crew), source(here, Vehicle).
adjust(happened(crewed(Creature, Mount, saddle)), 1, paid) :-
    mentioned(crews), crews(Creature), crewing(here, any), not crewing(here, crew), source(here, Mount).
