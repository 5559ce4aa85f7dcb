% The spells and abilities that a board has on its stack, or whose effects it says still last.
% Each is announced again, in a scope that becomes its stack entry. Nothing is paid, timing is not judged, and what
% would trigger is over. The scope binds tabled (`stack` or `effect`), subject, by, ability, given(with) and cast_from,
% with says/2 as in table.lp.

#defined task/1.
#defined bound/3.
#defined zone/2.
#defined happened/2.
#defined some/1.
#defined token/1.
#defined mentioned/1.
#defined recalling/0.

handled :- task(table_spell; read_spell; table_ability; recall_effect; leave_table).
on_table :- bound(here, tabled, _).
announcing_only(tabled; subject; ability; former; stand_in; cast_from) :- on_table.
announcing_only(says(Object, Index)) :- bound(here, says(Object, Index), _).

% A spell. CR 601.2b: `with` names the alternative and optional costs that were paid.
tabled_spell(Spell) :- task(table_spell), bound(here, subject, Spell).
bind(source, Spell; kind, spell) :- tabled_spell(Spell).
bind(you, Player) :- tabled_spell(Spell), controller(Spell, Player).
then(1, read_spell) :- tabled_spell(_).
illegal("305.9", land_cannot_be_cast(Spell)) :- tabled_spell(Spell), type(Spell, land), not found_face_down(Spell).

paid_with(Spell, Keyword) :- tabled_spell(Spell), bound(here, given(with), Keyword).
cost_taken(Spell, Keyword, Detail) :- paid_with(Spell, Keyword), cost_named(Keyword, Detail), says(Spell, Keyword).
uses(with) :- tabled_spell(_).
cost_taken(Spell, additional, additional) :- paid_with(Spell, additional), says(Spell, optional_cost).
% Other cards can give these to any spell.
cost_taken(Spell, Keyword, Keyword) :- paid_with(Spell, Keyword), Keyword = (alternative; flashback).
cost_unknown(Spell, Keyword) :- paid_with(Spell, Keyword), not cost_taken(Spell, Keyword, _).
gap(bears_on(Line, board)) :- cost_unknown(Spell, _), unread(Spell, Line).
illegal("601.2b", no_such_cost(Spell, Keyword)) :- cost_unknown(Spell, Keyword), not says(Spell, unknown).
add(cast_with(Spell, Detail)) :- cost_taken(Spell, _, Detail).
found_face_down(Spell) :- cost_taken(Spell, _, face_down).

% Text that is not modelled might have asked for anything that is stated.
moot(here) :- tabled_spell(Spell), says(Spell, unknown).

% It was cast from the hand, unless the board or its cost says otherwise. CR 707.10: a copy was not cast.
came_from(Zone) :- tabled_spell(_), bound(here, cast_from, Zone).
came_from(graveyard) :- paid_with(_, (flashback; escape; disturb; retrace; jump_start; mayhem)), not bound(here, cast_from, _).
came_from(exile) :- paid_with(_, (madness; foretell; plot)), not bound(here, cast_from, _).
was_cast(Spell) :- tabled_spell(Spell), not token(Spell).
add(cast_with(Spell, (cast; by(Player)))) :- was_cast(Spell), controller(Spell, Player).
add(cast_with(Spell, from(Zone))) :- was_cast(Spell), came_from(Zone).
add(cast_with(Spell, from(hand))) :- was_cast(Spell), not came_from(_).
add(cast_with(Spell, x(Value))) :- tabled_spell(Spell), bound(here, x, Value).
adjust(earlier(cast(Player, Spell)), 1, found) :- was_cast(Spell), controller(Spell, Player), bound(here, tabled, stack).

% Its effect is read in a step of its own, as how it was cast can change what it is (601_casting.lp).
worded_spell(Spell) :- task(read_spell), bound(here, source, Spell).
aura_spell(and(in(battlefield), type(creature))) :- task(read_spell), worded_spell(Spell), cast_with(Spell, bestowed).
table_cost(mana(Cost)) :- task(read_spell), worded_spell(Spell), mana_cost(Spell, Cost).
table_cost(Cost) :- task(read_spell), worded_spell(Spell), ability(Spell, _, static(_, rule(additional_cost(self, Cost)))).
table_cost(Cost) :- task(read_spell), worded_spell(Spell), keyword(Spell, kicker(Cost)), cast_with(Spell, kicked).
table_cost(Cost) :- task(read_spell), worded_spell(Spell), keyword(Spell, flashback(Cost)), cast_with(Spell, flashback).
illegal("608.3", nothing_lasts(Spell)) :-
    task(read_spell), worded_spell(Spell), bound(here, tabled, effect), not type(Spell, instant), not type(Spell, sorcery).

% An activated ability, named as an action names it. Only one that is no mana ability can be meant (CR 605.3b).
counts_abilities(Object) :- task(table_ability), bound(here, subject, Object).
could_be_stacked(Object, Id) :- task(table_ability), table_ability(Object, Id, _, Ability), not mana_ability(Ability).
told_ability(Object, Id) :- could_be_stacked(Object, Id), table_number(Object, Id, Number), bound(here, ability, Number).
told_ability(Object, Id) :-
    could_be_stacked(Object, Id), table_ability(Object, Id, _, activated(Cost, _, _)), bound(here, ability, Cost).
told_ability(Object, Id) :- could_be_stacked(Object, Id), not bound(here, ability, _).
illegal("602.1", no_such_stacked_ability(Object)) :- task(table_ability), counts_abilities(Object), not told_ability(_, _).
illegal("602.2", ability_not_told(Object)) :- told_ability(Object, One), told_ability(Object, Other), One < Other.
tabled_ability(Object, Zone, Cost, Effect) :- told_ability(Object, Id), table_ability(Object, Id, Zone, activated(Cost, Effect, _)).
table_cost(Cost) :- tabled_ability(_, _, Cost, _).

bind(kind, activated; effect, Effect) :- tabled_ability(_, _, _, Effect).
bind(you, Player) :- tabled_ability(_, _, _, _), bound(here, by, Player).
bind(you, Player) :- tabled_ability(Object, _, _, _), controller(Object, Player), not bound(here, by, _).
outlined(Effect) :- tabled_ability(_, _, _, Effect).
then(2, announce) :- tabled_ability(_, _, _, Effect), needs_announcing(Effect).
gap(bears_on(Line, activated)) :-
    tabled_ability(_, _, _, (unknown(Line, _); targeting(_, _, _, _, _, unknown(Line, _)))).

% CR 113.7a: its source may have gone. The subject is then a stand-in, and `former` the card that it became, if there is
% one. A permanent of the source's name is not the source if the cost took that away.
cost_took_source :-
    tabled_ability(_, _, Cost, _),
    cost_part(Cost, _, (sacrifice(_, self); discard(_, self); exile(_, self); return_to_hand(_, self))).
table_source(Card) :- tabled_ability(_, Zone, _, _), bound(here, former, Card), zone(Card, Zone), not cost_took_source.
table_source(Object) :- tabled_ability(Object, battlefield, _, _), not bound(here, stand_in, true), not cost_took_source.
lingers_as(Object, new(source), Zone) :- tabled_ability(Object, Zone, _, _), not table_source(_).
bind(source, Source) :- table_source(Source).
bind(source, new(source)) :- task(table_ability), lingers_as(_, _, _).
bind(successor(new(source)), Card) :- cost_took_source, bound(here, former, Card).
forget(Object) :- tabled_ability(Object, _, _, _), bound(here, stand_in, true).
was_activated(Object, Id) :- told_ability(Object, Id), table_source(Object), bound(here, tabled, stack).
adjust(earlier(activated(Player, Source, other)), 1, found) :-
    bound(here, tabled, stack), tabled_ability(_, _, Cost, _), not cost_part(Cost, _, loyalty(_)),
    bind(you, Player), bind(source, Source).
adjust(earlier(activated(Player, Source, loyalty)), 1, found) :-
    bound(here, tabled, stack), tabled_ability(_, _, Cost, _), cost_part(Cost, _, loyalty(_)),
    bind(you, Player), bind(source, Source).

% CR 107.3a: X must be told. What else a cost took cannot be.
want_parts(Cost) :- table_cost(Cost).
costs_x(Cost) :- table_cost(Cost), has_x(Cost).
illegal("107.3a", x_not_told(Object)) :- table_cost(Cost), has_x(Cost), bound(here, subject, Object), not bound(here, x, _).
gap(payment_not_told(Spell)) :- tabled_spell(Spell), says(Spell, paid).
gap(payment_not_told(Object)) :- told_ability(Object, printed(Index)), bound(here, says(Object, Index), paid).
gap(payment_not_told(Object)) :- told_ability(Object, _), mentioned(paid), not told_ability(Object, printed(_)).

% CR 608.2b: what was chosen then may not be legal now. An object that a slot cannot take is its target all the same,
% if the slot needs one or is the last. A player can have gained only hexproof or the like.
possible_mode(Index) :- on_table, announced(Effect), modal_option(Effect, Index), bound(here, given(modes), Index).
fits_place(Place) :- on_table, still_listed(Place, Given), target_option(Given).
fits_place(Place) :- on_table, still_listed(Place, Given), target_option(Frame), bound(Frame, source, Given).
owed_place(Place) :- on_table, still_listed(Place, _), fewest_targets(Least), Place <= Least, not fits_place(Place).
owed_place(Place) :- on_table, still_listed(Place, _), task(choose_targets(_, _, 0)), not fits_place(Place).
listed_as(Place, Given) :- owed_place(Place), still_listed(Place, Given), zone(Given, _).
listed_as(Place, Given) :- owed_place(Place), still_listed(Place, Given), shielded(here, Given, _).

% It goes on the stack; or, for an effect, it is followed at once, and must do nothing but make what lasts.
announced_on_table :- task(read_spell; table_ability).
then(5, put_on_stack(top)) :- announced_on_table, bound(here, tabled, stack).
then(5, recall_effect) :- announced_on_table, bound(here, tabled, effect).
then(6, leave_table) :- announced_on_table.

add(recalling) :- task(recall_effect).
unbind(Name) :- task(recall_effect), bound(here, Name, _), announcing_only(Name).
announcing_only(given_target(Index)) :- task(recall_effect), bound(here, given_target(Index), _).
then(1, do(Effect)) :- task(recall_effect), bound(here, effect, Effect).
illegal("611.2", does_more_than_last(Event)) :- recalling, task(happen(Frame)), bound(Frame, event, Event).

recalled_spell(Spell) :- task(leave_table), recalling, bound(here, kind, spell), bound(here, source, Spell).
lingers_as(Spell, Spell, stack) :- recalled_spell(Spell).
forget(Spell) :- recalled_spell(Spell).
del(recalling) :- task(leave_table), recalling.
clear(waiting(Frame)) :- task(leave_table), some(waiting(Frame)).
clear(happened(Event)) :- task(leave_table), happened(Event, _).
adjust(earlier(Event), Times, found) :- task(leave_table), happened(Event, Times), not recalling.
