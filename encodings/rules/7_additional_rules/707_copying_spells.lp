% Copying spells and abilities (CR 707.10): copy_spell(Selector, same_targets | new_targets, Mods).

#defined task/1.
#defined bound/3.
#defined some/1.
#defined zone/2.
#defined card/2.
#defined face_up/2.
#defined copy_of/4.
#defined cast_with/2.

copy_order(Selector, Targets, none) :- task(do(copy_spell(Selector, Targets))).
copy_order(Selector, Targets, Mods) :- task(do(copy_spell(Selector, Targets, Mods))).
handled :- copy_order(_, _, _).
want(here, Selector) :- copy_order(Selector, _, _).
to_copy(Thing) :- copy_order(Selector, _, _), selects(here, Selector, Thing), not uncopiable(Thing).

% CR 101.2: a spell may say that it can't be copied.
uncopiable(Spell) :- copy_order(_, _, _), ability(Spell, _, static(always, rule(cant_be_copied(self)))).
uncopiable(Spell) :- copy_order(_, _, _), last(Spell, ability(_, static(always, rule(cant_be_copied(self))))).

% A spell that has left the stack is copied as it last was there.
spells_are_copied :- mentioned((copy_spell; storm; casualty; replicate)).
trait(Spell, announced(Frame)) :-
    spells_are_copied, some(stacked(_, Frame)), bound(Frame, kind, spell), bound(Frame, source, Spell).
copiable_part(Spell, card(Card)) :- zone(Spell, stack), card(Spell, Card).
copiable_part(Spell, face_up(Face)) :- zone(Spell, stack), face_up(Spell, Face).
copiable_part(Spell, copy_of(Card, Face, Mods)) :- zone(Spell, stack), copy_of(Spell, Card, Face, Mods).
trait(Spell, Part) :- spells_are_copied, copiable_part(Spell, Part).
original(Spell, Trait) :- to_copy(Spell), zone(Spell, stack), trait(Spell, Trait).
original(Spell, Trait) :- to_copy(Spell), last(Spell, Trait).
% A spell that copies itself as it resolves has no stack entry but the running scope.
original(Spell, announced(here)) :-
    to_copy(Spell), zone(Spell, stack), bound(here, source, Spell), bound(here, kind, spell).

copied_entry(Spell, Frame) :- original(Spell, announced(Frame)).
copied_entry(Frame, Frame) :- to_copy(Frame), selectable_ability(Frame, _).
gap(no_activation_to_copy) :- copy_order(ref(activation), _, _), not to_copy(_).
gap(copy_of_resolving_spell(Spell)) :- to_copy(Spell), not copied_entry(Spell, _).

% CR 707.10: the copy has the modes, targets, X and optional costs of the original. It was not cast, and whoever
% made it controls and owns it. CR 707.10f: if it resolves as a permanent, that is a token.
spell_copy(Spell, new(Spell)) :- original(Spell, announced(_)).
add(zone(Copy, stack); token(Copy); timestamp(Copy, stamp(Spell))) :- spell_copy(Spell, Copy).
add(owner(Copy, Player); base_controller(Copy, Player)) :- spell_copy(_, Copy), you(here, Player).
add(card(Copy, Card)) :- spell_copy(Spell, Copy), original(Spell, card(Card)).
add(face_up(Copy, Face)) :- spell_copy(Spell, Copy), original(Spell, face_up(Face)).
add(cast_with(Copy, Detail)) :-
    spell_copy(Spell, Copy), original(Spell, cast_with(Detail)), Detail != cast,
    #false : Detail = from(_); #false : Detail = by(_).

% CR 707.9b: exceptions become part of what is copied.
copied_face(Spell, Face) :- original(Spell, face_up(Face)).
copied_face(Spell, 1) :- spell_copy(Spell, _), not original(Spell, face_up(_)).
add(copy_of(Copy, Card, Face, Mods)) :-
    spell_copy(Spell, Copy), copy_order(_, _, none), original(Spell, copy_of(Card, Face, Mods)).
add(copy_of(Copy, Card, Face, and(Old, Mods))) :-
    spell_copy(Spell, Copy), copy_order(_, _, Mods), Mods != none, original(Spell, copy_of(Card, Face, Old)).
add(copy_of(Copy, Card, Face, Mods)) :-
    spell_copy(Spell, Copy), copy_order(_, _, Mods), Mods != none, not original(Spell, copy_of(_, _, _)),
    original(Spell, card(Card)), copied_face(Spell, Face).

inherits(copy(Thing), Frame) :- copied_entry(Thing, Frame).
binds(copy(Thing), you, Player) :- copied_entry(Thing, _), you(here, Player).
binds(copy(Spell), source, Copy) :- spell_copy(Spell, Copy).
then((firstly, Thing), within(frame(copy(Thing)), stack_copy(Targets))) :-
    copied_entry(Thing, _), copy_order(_, Targets, _).
note(copies(Player, Spell), "707.10") :- spell_copy(Spell, _), you(here, Player).

% CR 707.10c: its controller may be allowed to choose new targets.
handled :- task(stack_copy((same_targets; new_targets))).
then(firstly, choose_new_targets(Player, optional)) :-
    task(stack_copy(new_targets)), bound(here, you, Player), bound(here, target(_), _).
then(secondly, put_on_stack(top)) :- task(stack_copy(_)).
% CR 707.10: choices made on resolution are not copied, whatever the action said of the original's.
unbind(given_choice) :- task(stack_copy(_)).
unbind(lent_target(Index)) :- task(stack_copy(_)), bound(here, lent_target(Index), _).
then(thirdly, notice) :- task(stack_copy(_)), bound(here, target(_), _).
