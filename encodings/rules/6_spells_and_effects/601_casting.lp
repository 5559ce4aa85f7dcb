% Casting a spell (CR 601.2), as a chain of tasks in the scope that will become its stack entry:
% the card moves to the stack; `propose_spell` picks how it is cast; then X, modes and targets, payment, `become_cast`.

#defined task/1.
#defined bound/3.
#defined zone/2.
#defined card/2.
#defined printed/3.
#defined ability/3.
#defined keyword/2.
#defined subtype/2.
#defined mentioned/1.

% to_cast(Card, Player): this step starts to cast the card, if it has a way: casting_way(Card, Way) for each of its
% forms (601_casting_forms.lp), or way_as(Card, Form, Way) for one.
handled :- task(act((cast; morph))).
to_cast(Card, Player) :- task(act((cast; morph))), bound(here, subject, Card), actor(Player), not stands_by(Card).
way_as(Card, 1, Way) :- casting_way(Card, Way).
way_as(Card, Form, Way) :- casting_way(Card, Way), hidden_form(Card, Form).
illegal("601.3", cannot_cast_from(Card, Zone)) :-
    task(act(cast)), to_cast(Card, _), zone(Card, Zone), not way_as(Card, _, _).

% usable_way(Card, Form, Way): less the faces that are lands (CR 305.9), and those that a rule bars.
land_face(Card, Face) :- to_cast(Card, _), card(Card, Name), printed(Name, Face, type(land)).
usable_way(Card, Face, Way) :-
    way_as(Card, Face, Way), Face != face_down, not land_face(Card, Face), not form_barred(Card, Face).
form_barred(Card, Form) :- task(act(cast)), bound(here, face, Named), way_as(Card, Form, _), Form != Named, not convertible(Card, _).

nothing_to_cast(Card) :- task(act(cast)), way_as(Card, _, _), not usable_way(Card, _, _).
illegal("305.9", land_cannot_be_cast(Card)) :- nothing_to_cast(Card), land_face(Card, _).
illegal("712.11", face_cannot_be_cast(Card)) :- nothing_to_cast(Card), not land_face(Card, _).

{ cast_as(Card, Form) : usable_way(Card, Form, _) } = 1 :- usable_way(Card, _, _).
picks_form(Player, Card, Form) :- cast_as(Card, Form), usable_way(Card, Other, _), Other != Form, to_cast(Card, Player),
    not fusing(Card).
chooses(Player, cast(Name), "601.2b") :-
    picks_form(Player, Card, Face), card(Card, Whole), printed(Whole, Face, name(Name)).

% CR 601.2a: it moves to the top of the stack, and its caster controls it.
goes_on_stack(Card, Player) :- to_cast(Card, Player), usable_way(Card, _, _).
succeeds(Card, new(Card)) :- goes_on_stack(Card, _).
emit(Output) :- goes_on_stack(Card, _), departure(Card, Output).
add(Fact) :- goes_on_stack(Card, _), carried(Card, _, Fact).
add(zone(new(Card), stack); base_controller(new(Card), Player); timestamp(new(Card), stamp(Card))) :-
    goes_on_stack(Card, Player).
add(face_up(new(Card), 2)) :- cast_as(Card, 2).
add(cast_with(new(Card), (cast; from(Zone)))) :- goes_on_stack(Card, _), zone(Card, Zone).
add(cast_with(new(Card), by(Player))) :- goes_on_stack(Card, Player), mentioned(cast_by).
adjust(happened(moved(Card, new(Card), Zone, stack)), 1, cast) :- goes_on_stack(Card, _), zone(Card, Zone).

binds(spell(Card), source, new(Card)) :- goes_on_stack(Card, _).
binds(spell(Card), you, Player) :- goes_on_stack(Card, Player).
binds(spell(Card), kind, spell) :- goes_on_stack(Card, _).
binds(spell(Card), purpose, spell(new(Card))) :- goes_on_stack(Card, _).
binds(spell(Card), way, Way) :- cast_as(Card, Form), usable_way(Card, Form, Way).
binds(spell(Card), Name, Value) :- goes_on_stack(Card, _), task(act(_)), action_answer(Name, Value).
then(firstly, within(frame(spell(Card)), propose_spell(by_priority))) :- goes_on_stack(Card, _), task(act(_)).
announcing_only(way).

% On the stack it has the characteristics that the rest is judged by (CR 601.2e, 601.3e).
handled :- task(propose_spell(_)).
proposed_spell(Spell, Player) :- task(propose_spell(_)), bound(here, source, Spell), bound(here, you, Player).
note(casts(Player, Spell), "601.2") :- proposed_spell(Spell, Player).

% Its effect is its lines in order. CR 303.4a: an Aura spell targets what it will enchant.
worded_spell(Spell) :- proposed_spell(Spell, _).
spell_line(Id, Effect) :- worded_spell(Spell), ability(Spell, Id, spell(Effect)).
spell_line_at(Place, Effect) :- spell_line(Id, Effect), Place = #count { Later : spell_line(Later, _), Later >= Id }.
spell_lines(1, Effect) :- spell_line_at(1, Effect).
spell_lines(Place, seq(Effect, Rest)) :- spell_line_at(Place, Effect), spell_lines(Place - 1, Rest).
spell_effect(Effect) :- spell_lines(Place, Effect), not spell_line_at(Place + 1, _).
aura_spell(Hosts) :- worded_spell(Spell), subtype(Spell, "Aura"), keyword(Spell, enchant(Hosts)).
spell_effect(targeting(1, 1, 1, Hosts, you, nothing)) :- aura_spell(Hosts).
spell_effect(nothing) :- worded_spell(_), not aura_spell(_), not spell_line(_, _).

bind(effect, Effect) :- spell_effect(Effect).
outlined(Effect) :- spell_effect(Effect).
want_parts(Cost) :- total_casting_cost(Cost).
then(choosing_x, choose_x(Cost)) :- total_casting_cost(Cost), has_x(Cost), not bound(here, x, _).
then(announcing_choices, announce) :- spell_effect(Effect), needs_announcing(Effect).
then(announcing_choices, announce) :-
    proposed_spell(Spell, _), bound(here, given_target(_), _), not ability(Spell, _, unknown(_, _)), not lends_targets.
then(checking_legality, judge_spell(How)) :- task(propose_spell(How)), judged_later.
then(paying_costs, pay_cost(Cost)) :- total_casting_cost(Cost).
then(going_on_the_stack, put_on_stack(top)) :- proposed_spell(_, _).
then(becoming_cast_or_activated, become_cast) :- proposed_spell(_, _).

% CR 107.3a, 202.3e: it keeps the X that is announced, which counts towards its mana value from then on.
add(cast_with(Spell, x(Value))) :- proposed_spell(Spell, _), bound(here, x, Value).
add(cast_with(Spell, x(Value))) :- task(choose_x(_)), bound(here, way, _), bound(here, source, Spell), bind(x, Value).

% CR 601.2e, 702.103d: whether it may be cast is judged once X and bestow have had their effect, where that can matter.
judged_later :-
    mentioned((cant_cast; spell_limit; as_though_flash)), proposed_spell(Spell, _), keyword(Spell, bestow(_)).
judged_later :-
    mentioned((cant_cast; as_though_flash)), proposed_spell(Spell, _),
    mana_cost(Spell, (symbol(x, _); and(symbol(x, _), _); and(_, symbol(x, _)); and(_, and(symbol(x, _), _)))).

handled :- task(judge_spell(_)).
judged_spell(Spell, Player) :- proposed_spell(Spell, Player), not judged_later.
judged_spell(Spell, Player) :- task(judge_spell(_)), bound(here, source, Spell), bound(here, you, Player).

% Targets listed for a permanent spell that has none are meant for its enters trigger.
lends_targets :-
    spell_effect(nothing), proposed_spell(Spell, _), ability(Spell, _, triggered(Trigger, _, _)),
    trigger_part(Trigger, enters(_)).
trigger_word(Trigger) :-
    proposed_spell(Spell, _), bound(here, given_target(_), _), ability(Spell, _, triggered(Trigger, _, _)).
bind(lent_target(Index), Target) :- lends_targets, bound(here, given_target(Index), Target).
bind(lends_none, true) :-
    spell_effect(nothing), bound(here, targets_given, true), not bound(here, given_target(_), _).

% CR 601.2i: only now has it been cast.
handled :- task(become_cast).
adjust(happened(cast(Player, Spell)), 1, cast) :-
    task(become_cast), bound(here, source, Spell), bound(here, you, Player).
then(noticing_triggers, notice) :- task(become_cast).
trait(Object, cast_with(Detail)) :- cast_with(Object, Detail).
