% Casting a spell (CR 601.2), as a chain of tasks in the scope that will become its stack entry:
% the card moves to the stack; `propose_spell` picks how it is cast; then X, modes and targets, payment, `become_cast`.

#defined task/1.
#defined bound/3.
#defined zone/2.
#defined card/2.
#defined layout/2.
#defined printed/3.
#defined ability/3.
#defined keyword/2.
#defined subtype/2.
#defined commander/1.

% to_cast(Card, Player): this step starts to cast the card, if casting_way(Card, Way) has a way.
handled :- task(act(cast)).
to_cast(Card, Player) :- task(act(cast)), bound(here, subject, Card), actor(Player).
illegal("601.3", cannot_cast_from(Card, Zone)) :-
    task(act(cast)), to_cast(Card, _), zone(Card, Zone), not casting_way(Card, _).

% CR 709.3, 712.11b, 715.3: a split card, a modal double-faced card or an adventurer is cast as either half.
two_halves(Card) :- to_cast(Card, _), card(Card, Name), layout(Name, (split; modal_dfc; adventure)).
usual_face(Card, 1) :- to_cast(Card, _).
usual_face(Card, Face) :- two_halves(Card), card(Card, Name), printed(Name, Face, name(_)).
castable_face(Card, Face) :-
    usual_face(Card, Face), not land_face(Card, Face), not face_barred(Card, Face), not face_required(Card, _).
castable_face(Card, Face) :- face_required(Card, Face), to_cast(Card, _), not land_face(Card, Face).
land_face(Card, Face) :- to_cast(Card, _), card(Card, Name), printed(Name, Face, type(land)).

meant_face(Card, Face) :- castable_face(Card, Face), task(act(cast)), bound(here, face, Face).
meant_face(Card, Face) :- castable_face(Card, Face), task(act(cast)), not bound(here, face, _).
meant_face(Card, Face) :- castable_face(Card, Face), not task(act(cast)).
illegal("305.9", land_cannot_be_cast(Card)) :-
    task(act(cast)), to_cast(Card, _), not meant_face(Card, _), land_face(Card, _).
illegal("712.11", face_cannot_be_cast(Card)) :-
    task(act(cast)), to_cast(Card, _), not meant_face(Card, _), not land_face(Card, _).

{ cast_as(Card, Face) : meant_face(Card, Face) } = 1 :- meant_face(Card, _), casting_way(Card, _).
chooses(Player, cast(Name), "601.2b") :-
    cast_as(Card, Face), meant_face(Card, Other), Other != Face, to_cast(Card, Player),
    card(Card, Whole), printed(Whole, Face, name(Name)).

% CR 601.2a: it moves to the top of the stack, and its caster controls it.
goes_on_stack(Card, Player) :- to_cast(Card, Player), meant_face(Card, _), casting_way(Card, _).
succeeds(Card, new(Card)) :- goes_on_stack(Card, _).
emit(Output) :- goes_on_stack(Card, _), departure(Card, Output).
add(Fact) :- goes_on_stack(Card, _), carried(Card, _, Fact).
add(zone(new(Card), stack); base_controller(new(Card), Player); timestamp(new(Card), stamp(Card))) :-
    goes_on_stack(Card, Player).
add(face_up(new(Card), Face)) :- cast_as(Card, Face), two_halves(Card).
add(face_up(new(Card), Face)) :- cast_as(Card, Face), Face > 1.
add(cast_with(new(Card), (cast; from(Zone)))) :- goes_on_stack(Card, _), zone(Card, Zone).
adjust(happened(moved(Card, new(Card), Zone, stack)), 1, cast) :- goes_on_stack(Card, _), zone(Card, Zone).

binds(spell(Card), source, new(Card)) :- goes_on_stack(Card, _).
binds(spell(Card), you, Player) :- goes_on_stack(Card, Player).
binds(spell(Card), kind, spell) :- goes_on_stack(Card, _).
binds(spell(Card), purpose, spell(new(Card))) :- goes_on_stack(Card, _).
binds(spell(Card), way, Way) :- goes_on_stack(Card, _), casting_way(Card, Way).
binds(spell(Card), Name, Value) :- goes_on_stack(Card, _), task(act(cast)), action_answer(Name, Value).
then(1, within(frame(spell(Card)), propose_spell(by_priority))) :- goes_on_stack(Card, _), task(act(cast)).
announcing_only(way).

% On the stack it has the characteristics that the rest is judged by (CR 601.2e, 601.3e).
handled :- task(propose_spell(_)).
proposed_spell(Spell, Player) :- task(propose_spell(_)), bound(here, source, Spell), bound(here, you, Player).
note(casts(Player, Spell), "601.2") :- proposed_spell(Spell, Player).

% Its effect is its lines in order. CR 303.4a: an Aura spell targets what it will enchant.
spell_line(Id, Effect) :- proposed_spell(Spell, _), ability(Spell, Id, spell(Effect)).
spell_line_at(Place, Effect) :- spell_line(Id, Effect), Place = #count { Later : spell_line(Later, _), Later >= Id }.
spell_lines(1, Effect) :- spell_line_at(1, Effect).
spell_lines(Place, seq(Effect, Rest)) :- spell_line_at(Place, Effect), spell_lines(Place - 1, Rest).
spell_effect(Effect) :- spell_lines(Place, Effect), not spell_line_at(Place + 1, _).
aura_spell(Hosts) :- proposed_spell(Spell, _), subtype(Spell, "Aura"), keyword(Spell, enchant(Hosts)).
spell_effect(targeting(1, 1, 1, Hosts, you, nothing)) :- aura_spell(Hosts), not spell_line(_, _).
spell_effect(nothing) :- proposed_spell(_, _), not aura_spell(_), not spell_line(_, _).

bind(effect, Effect) :- spell_effect(Effect).
outlined(Effect) :- spell_effect(Effect).
want_parts(Cost) :- total_casting_cost(Cost).
then(1, choose_x(Cost)) :- total_casting_cost(Cost), has_x(Cost), not bound(here, x, _).
then(2, announce) :- spell_effect(Effect), needs_announcing(Effect).
then(2, announce) :-
    proposed_spell(Spell, _), bound(here, given_target(_), _), not ability(Spell, _, unknown(_, _)), not lends_targets.
then(3, pay_cost(Cost)) :- total_casting_cost(Cost).
then(4, put_on_stack(top)) :- proposed_spell(_, _).
then(5, become_cast) :- proposed_spell(_, _).

% Targets listed for a permanent spell that has none are meant for its enters trigger.
lends_targets :-
    spell_effect(nothing), proposed_spell(Spell, _), ability(Spell, _, triggered(Trigger, _, _)),
    trigger_part(Trigger, enters(_)).
trigger_word(Trigger) :-
    proposed_spell(Spell, _), bound(here, given_target(_), _), ability(Spell, _, triggered(Trigger, _, _)).
bind(lent_target(Index), Target) :- lends_targets, bound(here, given_target(Index), Target).

% CR 601.2i: only now has it been cast. CR 107.3a: it keeps the X that was announced.
handled :- task(become_cast).
adjust(happened(cast(Player, Spell)), 1, cast) :-
    task(become_cast), bound(here, source, Spell), bound(here, you, Player).
add(cast_with(Spell, x(Value))) :- task(become_cast), bound(here, source, Spell), bound(here, x, Value).
then(50, notice) :- task(become_cast).
trait(Object, cast_with(Detail)) :- cast_with(Object, Detail).
