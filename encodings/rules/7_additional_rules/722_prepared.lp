% Preparation cards (CR 722), and other spells that are cast as a copy made for the purpose.
% The copy in exile is made only as it is cast, for until then nothing can tell that it is there.

#defined prepared/1.

% CR 722.2b, 722.3a: only a permanent that has a prepare spell can be prepared.
prepare_spell(Object, Name) :- copiable(Object, Name, 1, _), layout(Name, prepare), zone(Object, (battlefield; entering)).
handled :- task(do(prepare(_); unprepare(_))).
want(here, Permanents) :- task(do(prepare(Permanents); unprepare(Permanents))).
add(prepared(Permanent)) :- task(do(prepare(Permanents))), selects(here, Permanents, Permanent), prepare_spell(Permanent, _).

% CR 722.3b.
del(prepared(Permanent)) :- task(do(unprepare(Permanents))), selects(here, Permanents, Permanent), prepared(Permanent).

% CR 722.3c: its controller may cast the copy, which unprepares it. The action names the permanent.
stands_by(Permanent) :- task(act(cast)), bound(here, subject, Permanent), prepared(Permanent), permanent(Permanent).
calls_up(Permanent, Player) :- stands_by(Permanent), actor(Player), controller(Permanent, Player).
illegal("722.3c", not_controlled_by(Permanent, Player)) :- stands_by(Permanent), actor(Player), not calls_up(Permanent, _).
gap(form_of(Permanent)) :- stands_by(Permanent), not prepare_spell(Permanent, _).
del(prepared(Permanent)) :- calls_up(Permanent, _).
spell_made(Name, Player) :- calls_up(Permanent, Player), prepare_spell(Permanent, Name).
bind(subject, new(made_spell); face, 2; prepared_copy, new(made_spell)) :- calls_up(_, _), spell_made(_, _).
then(firstly, act(cast)) :- calls_up(_, _), spell_made(_, _).
way_as(Copy, 2, normal) :- task(act(cast)), to_cast(Copy, _), bound(here, prepared_copy, Copy).

add(zone(Copy, exile); card(Copy, Name); owner(Copy, Player); token(Copy)) :- spell_made(Name, Player), Copy = new(made_spell).

% CR 702.192a: paradigm exiles the spell. The first of its name to resolve for a player brings a copy in each of their
% first main phases.
handled :- task(do(paradigm)).
sets_paradigm(Name) :- task(do(paradigm)), bound(here, source, Spell), copiable(Spell, Name, _, _).
paradigm_known(Name) :-
    sets_paradigm(Name), some(pending(Frame)), bound(Frame, effect, cast_anew(Name)), bound(Frame, you, Player), you(here, Player).
then(firstly, do(delayed(beginning_of(main1, you), forever, cast_anew(Name)))) :- sets_paradigm(Name), not paradigm_known(Name).
then(secondly, do(move(self, exile))) :- task(do(paradigm)).

handled :- task(do(cast_anew(_))).
spell_made(Name, Player) :- task(do(cast_anew(Name))), you(here, Player).
bind(card_copies, new(made_spell)) :- task(do(cast_anew(_))).
then(firstly, do(cast_any(and(ref(card_copies), in(exile)), free))) :- task(do(cast_anew(_))).
