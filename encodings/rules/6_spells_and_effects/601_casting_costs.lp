% Which costs a spell is cast for (CR 601.2b). Increases, reductions and payment are in costs/.
%
% While a spell is proposed, its scope binds each `way` that permits it: normal, free, paying(Detail, Cost) in place
% of its mana cost, or adding(Detail, Cost) to it. The Detail of the way and of each optional cost that its caster picks
% is kept as cast_with(Spell, Detail).

#defined want_casting_cost/1.
#defined bound/3.
#defined ability/3.
#defined mana_cost/2.
#defined commander_casts/3.     % commander_casts(Owner, Card, Times): from the command zone
#defined cast_with/2.
#defined alternative_cost/3.    % alternative_cost(Spell, Detail, Cost)
#defined optional_cost/3.       % optional_cost(Spell, Detail, Cost)
#defined mentioned/1.
#defined cost_taken/3.
#defined costs_stated/1.
#defined named_base/3.
#defined priced_by/2.

priced(Spell) :- task((propose_spell(_); judge_spell(_))), bound(here, source, Spell).
priced(Card) :- want_casting_cost(Card).

% own_rule(Object, Id, Rule): a rule about casting this very card, whose condition holds.
own_static(Object, Id, Condition, Rule) :- priced(Object), ability(Object, Id, static(Condition, rule(Rule))).
own_static(Object, Id, Condition, Rule) :-
    priced(Object), ability(Object, Id, works_in(_, static(Condition, rule(Rule)))).
casting_static(Object, Id, Condition, Rule) :-
    own_static(Object, Id, Condition, Rule),
    Rule = (additional_cost(self, _); optional_cost(self, _); alternative_cost(self, _)).
want_condition(of(Object), Condition) :- casting_static(Object, _, Condition, _).
own_rule(Object, Id, Rule) :- casting_static(Object, Id, Condition, Rule), holds(of(Object), Condition).

% CR 118.9: at most one alternative cost replaces the mana cost. CR 118.6: having no mana cost is unpayable.
alternative_cost(Spell, alternative, Cost) :- own_rule(Spell, _, alternative_cost(self, Cost)).
want_match(Context, Spells, Spell) :- priced(Spell), standing(Context, _, rule(may_cast_for(Spells, _))).
alternative_cost(Spell, alternative, Cost) :-
    priced(Spell), in_force(Context, _, rule(may_cast_for(Spells, Cost))), matches(Context, Spells, Spell).

base_option(normal, mana(ManaCost)) :- proposed_spell(Spell, _), bound(here, way, normal), mana_cost(Spell, ManaCost).
base_option(Detail, Cost) :- proposed_spell(Spell, _), bound(here, way, normal), alternative_cost(Spell, Detail, Cost).
base_option(without_paying, free) :- proposed_spell(_, _), bound(here, way, free).
base_option(Detail, Cost) :- proposed_spell(_, _), bound(here, way, paying(Detail, Cost)).
base_option(Detail, and(mana(ManaCost), Cost)) :-
    proposed_spell(Spell, _), bound(here, way, adding(Detail, Cost)), mana_cost(Spell, ManaCost).
illegal("118.6", has_no_mana_cost(Spell)) :- proposed_spell(Spell, _), not base_option(_, _).

% CR 118.9d: what a way adds is added to an alternative cost too.
added_to_alternative(Added, Detail, and(Alternative, Cost)) :-
    proposed_spell(Spell, _), bound(here, way, adding(Added, Cost)), alternative_cost(Spell, Detail, Alternative).
base_option(Detail, Cost) :- added_to_alternative(_, Detail, Cost).
add(cast_with(Spell, Added)) :-
    proposed_spell(Spell, _), picked_base(Detail, Cost), added_to_alternative(Added, Detail, Cost).

% A cost that cannot be paid, or that the action's targets or X rule out, is not offered unless there is no other.
want_payable(here, Cost) :- base_option(_, Cost), base_option(_, Other), Other != Cost.
payable_option(Detail, Cost) :- base_option(Detail, Cost), not unpayable(here, Cost, _, _), not ruled_out_cost(Detail).
ruled_out_cost(overloaded) :- base_option(overloaded, _), bound(here, given_target(_), _).
offered_base(Detail, Cost) :- stated_base(Detail, Cost).
offered_base(Detail, Cost) :- payable_option(Detail, Cost), not stated_base(_, _).
offered_base(Detail, Cost) :- base_option(Detail, Cost), not payable_option(_, _), not stated_base(_, _).
{ picked_base(Detail, Cost) : offered_base(Detail, Cost) } = 1 :- offered_base(_, _).
chooses(Player, cast_for(Detail), "601.2b") :-
    picked_base(Detail, Cost), offered_base(Other, Price), (Other, Price) != (Detail, Cost), proposed_spell(_, Player).
add(cast_with(Spell, Detail)) :- picked_base(Detail, _), Detail != normal, proposed_spell(Spell, _).

% CR 107.3b: an X in the mana cost is 0 when the cost that is paid in its place has none.
x_given(mana(ManaCost)) :- proposed_spell(Spell, _), bound(here, x, X), X != 0, mana_cost(Spell, ManaCost).
want_parts(Plain; Cost) :- x_given(Plain), base_option(_, Cost).
drops_x(Detail) :- x_given(Plain), has_x(Plain), base_option(Detail, Cost), not has_x(Cost).
ruled_out_cost(Detail) :- drops_x(Detail).
illegal("107.3b", x_must_be_zero) :- picked_base(Detail, _), drops_x(Detail).

% CR 118.8: additional costs, which may be optional or offer a choice.
optional_cost(Spell, additional, Cost) :- own_rule(Spell, _, optional_cost(self, Cost)).
want_payable(here, Cost) :- proposed_spell(Spell, _), optional_cost(Spell, _, Cost).
open_extra(Detail, Cost) :-
    proposed_spell(Spell, _), optional_cost(Spell, Detail, Cost), not unpayable(here, Cost, _, _), not costs_stated(Spell).
{ picked_extra(Detail, Cost) } :- open_extra(Detail, Cost).
1 { picked_extra(Detail, Cost) : optional_cost(Spell, Detail, Cost) } :- named_extra(_, Detail), proposed_spell(Spell, _).
chooses(Player, cast_for(Detail), "601.2b") :- picked_extra(Detail, Cost), open_extra(Detail, Cost), proposed_spell(_, Player).
chooses(Player, cast_without(Detail), "601.2b") :-
    proposed_spell(_, Player), open_extra(Detail, _), not picked_extra(Detail, _).
add(cast_with(Spell, Detail)) :- picked_extra(Detail, _), proposed_spell(Spell, _).

required_cost(Object, Id, Cost) :- own_rule(Object, Id, additional_cost(self, Cost)), not open_cost(Object, Cost).

% CR 903.8: a commander costs {2} more for each earlier time it was cast from the command zone.
from_command(Object) :- priced(Object), cast_with(Object, from(command)).
required_cost(Object, tax, mana(generic(2 * Times))) :-
    from_command(Object), owner(Object, Owner), card(Object, Card), commander_casts(Owner, Card, Times).
adjust(commander_casts(Owner, Card), 1, cast) :-
    proposed_spell(Spell, _), from_command(Spell), owner(Spell, Owner), card(Spell, Card).

required_at(Object, Place, Cost) :-
    required_cost(Object, Id, Cost), Place = #count { Earlier : required_cost(Object, Earlier, _), Earlier <= Id }.
with_required(Spell, Base, 0, Base) :- proposed_spell(Spell, _), base_option(_, Base).
with_required(Object, Base, Place, and(Sum, Cost)) :-
    with_required(Object, Base, Place - 1, Sum), required_at(Object, Place, Cost).
full_price(Object, Base, Cost) :- with_required(Object, Base, Place, Cost), not required_at(Object, Place + 1, _).

extra_at(Place, Detail, Cost) :-
    proposed_spell(Spell, _), optional_cost(Spell, Detail, Cost),
    Place = #count { Other, Price : optional_cost(Spell, Other, Price), (Other, Price) <= (Detail, Cost) }.
with_extras(0, Cost) :- proposed_spell(Spell, _), picked_base(_, Base), full_price(Spell, Base, Cost).
with_extras(Place, and(Sum, Cost)) :-
    with_extras(Place - 1, Sum), extra_at(Place, Detail, Cost), picked_extra(Detail, Cost).
with_extras(Place, Sum) :- with_extras(Place - 1, Sum), extra_at(Place, Detail, Cost), not picked_extra(Detail, Cost).
total_casting_cost(Cost) :- with_extras(Place, Cost), not extra_at(Place + 1, _, _).

% CR 118.9: "if that cost was paid" means the spell's own alternative cost, not one that another card offers.
add(cast_with(Spell, own_alternative)) :-
    mentioned(own_alternative), picked_base(alternative, Cost), own_rule(Spell, _, alternative_cost(self, Cost)).
add(cast_with(Spell, own_alternative)) :- mentioned(own_alternative), cost_taken(Spell, alternative, alternative).

% CR 614.1a: a way may say that the spell is exiled in place of going to a graveyard. That changes nothing of its cost.
exiling_way(normal) :- proposed_spell(_, _), bound(here, way, then_exiled(normal)).
base_option(then_exiled, free) :- proposed_spell(_, _), bound(here, way, then_exiled(free)).
base_option(then_exiled, mana(ManaCost)) :- exiling_way(normal), proposed_spell(Spell, _), mana_cost(Spell, ManaCost).
added_to_alternative(then_exiled, Detail, Cost) :- exiling_way(normal), alternative_cost(_, Detail, Cost).
stated_base(then_exiled, Cost) :- costs_stated(_), base_option(then_exiled, Cost), not named_base(_, _, _).
leaves_stack(Spell, exile, replace(moves(self, stack, graveyard), to(exile))) :- cast_with(Spell, then_exiled), cast_with(Spell, cast).
usual_base(Card, free) :- priced_by(Card, then_exiled(free)).
usual_base(Card, mana(ManaCost)) :- priced_by(Card, then_exiled(normal)), mana_cost(Card, ManaCost).
base_option(then_exiled, Cost) :- proposed_spell(_, _), bound(here, way, then_exiled(paying(_, Cost))).
usual_base(Card, Cost) :- priced_by(Card, then_exiled(paying(_, Cost))).
exiling_surcharge(Spell, Cost) :- proposed_spell(Spell, _), bound(here, way, then_exiled(adding(_, Cost))).
base_option(then_exiled, and(mana(ManaCost), Cost)) :- exiling_surcharge(Spell, Cost), mana_cost(Spell, ManaCost).
added_to_alternative(then_exiled, Detail, and(Alternative, Cost)) :-
    exiling_surcharge(Spell, Cost), alternative_cost(Spell, Detail, Alternative).
usual_base(Card, and(mana(ManaCost), Cost)) :- priced_by(Card, then_exiled(adding(_, Cost))), mana_cost(Card, ManaCost).
stated_base(surcharged, Cost) :- costs_stated(_), base_option(surcharged, Cost), not named_base(_, _, _).
