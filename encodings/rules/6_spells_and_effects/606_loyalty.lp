% Loyalty abilities (CR 606).
%   rule(extra_loyalty(Permanents))         one more activation this turn, for each such effect
%   rule(repeat_loyalty(Permanents))        likewise, but only of a printed ability
%   rule(loyalty_limit(Permanents, Times))  so many each turn rather than one
%   rule(instant_loyalty(Permanents))       at any time
%   rule(loyalty_costs_more(Permanents, N)) N more loyalty counters are put on, or N fewer removed
%   rule(no_loyalty(Players))               not those of planeswalkers

#defined want_activation/2.
#defined loyalty_activations/2.     % loyalty_activations(Permanent, Count): this turn
#defined controller/2.

% CR 606.2: a loyalty symbol in its cost makes an ability a loyalty ability.
loyalty_ability(Object, Id) :- judged(Object, Id, Ability), costs_loyalty(Ability).

loyalty_rule(Context, Id, Rule, Permanents) :-
    loyalty_ability(_, _), standing(Context, Id, rule(Rule)),
    Rule = (extra_loyalty(Permanents); repeat_loyalty(Permanents); loyalty_limit(Permanents, _); instant_loyalty(Permanents)).
want_match(Context, Permanents, Object) :- loyalty_rule(Context, _, _, Permanents), loyalty_ability(Object, _).
loyalty_eased(Object, (Context, Id), Rule) :-
    loyalty_rule(Context, Id, Rule, Permanents), in_force(Context, Id, rule(Rule)),
    matches(Context, Permanents, Object).

% CR 606.3: at sorcery timing, and only if none of the permanent's loyalty abilities was activated this turn.
cannot_activate(Object, Id, "606.3", needs_sorcery_timing(Object)) :-
    loyalty_ability(Object, Id), controller(Object, Player), not sorcery_time(Player),
    not loyalty_eased(Object, _, instant_loyalty(_)).

loyalty_allowance(Object, Limit + Extra) :-
    loyalty_ability(Object, _),
    Limit = #max { 1; Times : loyalty_eased(Object, _, loyalty_limit(_, Times)) },
    Extra = #count { Effect : loyalty_eased(Object, Effect, (extra_loyalty(_); repeat_loyalty(_))) }.
gap(other_loyalty_ability(Object)) :- loyalty_ability(Object, granted(_, _, _)), loyalty_eased(Object, _, repeat_loyalty(_)).
cannot_activate(Object, Id, "606.3", loyalty_already_activated(Object)) :-
    loyalty_ability(Object, Id), loyalty_activations(Object, Used), loyalty_allowance(Object, Allowed), Used >= Allowed.

want(Context, Players) :- loyalty_ability(_, _), standing(Context, _, rule(no_loyalty(Players))).
cannot_activate(Object, Id, "602.5", forbidden_by(Source)) :-
    loyalty_ability(Object, Id), type(Object, planeswalker), controller(Object, Player),
    in_force(Context, _, rule(no_loyalty(Players))), selects(Context, Players, Player), source(Context, Source).

% CR 606.5: several loyalty costs are combined into one.
loyalty_priced(Object, Cost) :- judged(Object, _, activated(Cost, _, _)), Cost = loyalty(_).
loyalty_priced(Object, Cost) :- task(propose_activation(Object, _, Cost)), Cost = loyalty(_).
surcharged(Object, Cost) :- loyalty_priced(Object, Cost), standing(_, _, rule(loyalty_costs_more(_, _))).
want_match(Context, Permanents, Object) :-
    loyalty_priced(Object, _), standing(Context, _, rule(loyalty_costs_more(Permanents, _))).
combined_loyalty(Object, loyalty(Own), loyalty(Own + More)) :-
    surcharged(Object, loyalty(Own)), Own < a,
    More = #sum { N, Context, Id : in_force(Context, Id, rule(loyalty_costs_more(Permanents, N))),
                                   matches(Context, Permanents, Object) }.
cost_judged(Object, Id, Total) :- judged(Object, Id, activated(Cost, _, _)), combined_loyalty(Object, Cost, Total).
then(paying_costs, pay_cost(Total)) :- task(propose_activation(Object, _, Cost)), combined_loyalty(Object, Cost, Total).
gap(cost(Cost)) :- surcharged(Object, Cost), not combined_loyalty(Object, Cost, _).
