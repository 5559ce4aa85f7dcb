% Mutate (CR 702.140) and merged permanents (CR 730). 730_merged_values.lp gives them their abilities.
% The permanent's `card` is its top component, and component(Permanent, N, Card, card | token) each of the others.

#defined component/4.

% CR 702.140a: for its mutate cost, the spell targets a non-Human creature of its own owner's.
alternative_cost(Spell, mutated, Cost) :- casting_keyword(Spell, mutate(Cost)).
cost_named(mutate, mutated) :- mentioned(mutate).
mutating_spell :- picked_base(mutated, _).
mutating_spell :- task(read_spell), worded_spell(Spell), cast_with(Spell, mutated).
aura_spell(and(in(battlefield), and(type(creature), and(non(subtype("Human")), owned_by(owner_of(self)))))) :- mutating_spell.

% An action that lists a target means to mutate, and one that lists none does not.
ruled_out_cost(normal) :- base_option(mutated, _), bound(here, given_target(_), _).
ruled_out_cost(mutated) :- base_option(mutated, _), bound(here, targets_given, true), not bound(here, given_target(_), _).

% CR 702.140b, 702.140c: with an illegal target it enters after all. Otherwise its controller puts it over or under.
resolves_without_target :- resolving_spell(Spell), cast_with(Spell, mutated).
merges(Spell) :- permanent_spell(Spell), cast_with(Spell, mutated), still_legal(_, _).
then(firstly, do(either(you, merge(over), merge(under)))) :- merges(_).

handled :- task(do(merge(_))).
merging(Spell, Host, Side) :- task(do(merge(Side))), bound(here, source, Spell), bound(here, target(1), Host).
next_component(N + 1) :- merging(_, Host, _), N = #count { Place : component(Host, Place, _, _) }.

% CR 730.2b, 730.2c: the spell leaves the stack, and the permanent is the same object as before.
departs(Spell) :- merging(Spell, _, _).
emit(Output) :- merging(Spell, _, _), departure(Spell, Output).
covered(Spell, Host) :- merging(Spell, Host, under).
covered(Host, Host) :- merging(_, Host, over).
add(component(Host, N, Card, card)) :- covered(Part, Host), card(Part, Card), next_component(N), not token(Part).
add(component(Host, N, Card, token)) :- covered(Part, Host), card(Part, Card), next_component(N), token(Part).

% CR 730.2d: the top component says whether it is a token.
del(card(Host, Card)) :- merging(Spell, Host, over), card(Host, Card), not card(Spell, Card).
add(card(Host, Card)) :- merging(Spell, Host, over), card(Spell, Card).
del(token(Host)) :- merging(Spell, Host, over), token(Host), not token(Spell).
add(token(Host)) :- merging(Spell, Host, over), token(Spell).

% CR 730.2a, 702.140e: its copiable values are those of the top component, with the abilities of the rest.
next_beneath(N + 1) :- merging(_, Host, _), N = #count { Place : copied_part(Host, beneath(Place, _, _)) }.
del(copy_of(Host, Card, Face, Earlier)) :- merging(_, Host, _), copy_of(Host, Card, Face, Earlier).
add(copy_of(Host, Top, Face, and(Earlier, beneath(N, Card, 1)))) :-
    merging(Spell, Host, under), copiable(Host, Top, Face, Earlier), card(Spell, Card), next_beneath(N).
add(copy_of(Host, Top, 1, and(Earlier, beneath(N, Card, Face)))) :-
    merging(Spell, Host, over), copiable(Host, Card, Face, Earlier), card(Spell, Top), next_beneath(N).

% CR 702.140d.
adjust(happened(underwent(Host, mutation)), 1, merged) :- merging(_, Host, _).
then(noticing_triggers, notice) :- merging(_, _, _).

% Not worked out: CR 702.140f, 730.2e, 730.2h, 730.2i, 903.9, copy effects, and the uses of abilities that change places.
awkward(Part) :- merging(Spell, Host, _), Part = (Spell; Host), card(Part, Card), layout(Card, (transform; modal_dfc; flip)).
awkward(Host) :- merging(_, Host, _), cast_with(Host, face_down).
awkward(Host) :- merging(_, Host, _), copy_effect(Host, _, _, _, _).
awkward(Host) :- merging(_, Host, over), copied_part(Host, Part), Part != none, #false : Part = and(_, _);
    #false : Part = beneath(_, _, _).
awkward(Host) :- merging(_, Host, over), exhausted(Host, _).
awkward(Host) :- merging(_, Host, over), triggered_this_turn(Host, _).
awkward(Host) :- merging(_, Host, over), some(activations(Host, _)).
awkward(Host) :- merging(_, Host, over), commander(Host).
awkward(Spell) :- merging(Spell, _, _), commander(Spell).
awkward(Spell) :- merging(Spell, _, _), copy_of(Spell, _, _, _).
awkward(Spell) :- merging(Spell, _, _), effect(Frame, continuous(_, _), _, _), bound(Frame, affected, Spell).
gap(merged_permanent(Part)) :- awkward(Part).

% CR 730.3, 730.3c: one permanent leaves, each card arrives, and whatever finds one finds all.
parts_ways(Event, Old, new(part(Old, N)), Card, To) :- lands(Event, Old, To), component(Old, N, Card, card).
performs(Event, add(zone(New, To); card(New, Card); owner(New, Player); timestamp(New, stamp(New)))) :-
    parts_ways(Event, Old, New, Card, To), owner(Old, Player).
performs(Event, adjust(happened(parted(Old, New)), 1, New)) :- parts_ways(Event, Old, New, _, _).
performs(Event, also_bind((successor(Old); result), New)) :- parts_ways(Event, Old, New, _, _), followed(Event, Old).
binds_if(Firing, it, successor(Old), New) :- firing_detail(Firing, it, Old), happened(parted(Old, New), _).
binds_if(Firing, self, successor(Old), New) :-
    firing_detail(Firing, it, Old), Firing = firing(of(Old), _, _, _), happened(parted(Old, New), _).

% Not worked out: CR 730.3a, 730.3e, and what watches or links each card as it moves.
performs(Event, then(before_events, doubt_parting(Old))) :- parts_ways(Event, Old, _, _, (library; command)).
performs(Event, then(before_events, doubt_parting(Old))) :-
    parts_ways(Event, Old, _, _, _), mentioned((moves; arrives; exiled_with_source)).
handled :- task(doubt_parting(_)).
gap(merged_permanent(Old)) :- task(doubt_parting(Old)).

% CR 608.2h.
trait(Object, mutations(N)) :- times_mutated(Object, N).
