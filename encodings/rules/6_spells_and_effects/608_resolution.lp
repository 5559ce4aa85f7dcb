% Resolving a spell or ability (CR 608). The task `resolve` runs in the scope of the stack entry.

#defined task/1.
#defined amount/3.
#defined bound/3.
#defined zone/2.
#defined type/2.
#defined keyword/2.
#defined controller/2.

handled :- task(resolve).
outlined(Effect) :- task(resolve), bound(here, effect, Effect).

% CR 608.2a: an intervening "if" must still hold.
want_condition(here, Condition) :- task(resolve), bound(here, condition, Condition).
fails_to_resolve("603.4") :- task(resolve), bound(here, condition, Condition), not holds(here, Condition).

% CR 608.2b: targets are checked again. Illegal ones are not affected, and if all are illegal nothing resolves.
slot_in_use(Number, Selector) :-
    task(resolve), bound(here, effect, Effect), target_slot(Effect, When, slot(Number, _, _, Selector, _)),
    slot_applies(Effect, When).
slot_applies(Effect, always) :- task(resolve), bound(here, effect, Effect).
slot_applies(Effect, mode(Index)) :- task(resolve), bound(here, effect, Effect), bound(here, mode, Index).
slot_applies(Effect, When) :- task(resolve), cost_calls_for(Effect, When).

recheck_target(here, Selector, Target) :- slot_in_use(Number, Selector), bound(here, target(Number), Target).
still_legal(Number, Target) :-
    slot_in_use(Number, Selector), bound(here, target(Number), Target), remains_legal(here, Selector, Target),
    not under_another(Target).
now_illegal(Number, Target) :-
    slot_in_use(Number, _), bound(here, target(Number), Target), not still_legal(Number, Target).
fails_to_resolve("608.2b") :- now_illegal(_, _), not still_legal(_, _), not resolves_without_target.

bind(target(Number), Target) :- now_illegal(Number, _), still_legal(Number, Target).
unbind(target(Number)) :- now_illegal(Number, _), not still_legal(Number, _).
note(illegal_target(Target), "608.2b") :- now_illegal(_, Target).
note(does_not_resolve(Source), Rule) :- fails_to_resolve(Rule), bound(here, source, Source).
note(resolves(Spell), "608.1") :- resolving_spell(Spell), not fails_to_resolve(_).
note(resolves(Source, Kind), "608.1") :-
    task(resolve), bound(here, source, Source), bound(here, kind, Kind), Kind != spell, not fails_to_resolve(_).

resolving_spell(Spell) :- task(resolve), bound(here, kind, spell), bound(here, source, Spell).
permanent_spell(Spell) :- resolving_spell(Spell), not type(Spell, instant), not type(Spell, sorcery).

% CR 608.2c: the controller follows the instructions. CR 608.2n: then an instant or sorcery goes to the graveyard.
then(firstly, do(Effect)) :-
    task(resolve), bound(here, effect, Effect), not fails_to_resolve(_), not permanent_spell(_).
then(secondly, finish_spell(Spell)) :- resolving_spell(Spell), not fails_to_resolve(_), not permanent_spell(Spell).
propose(move(Spell, graveyard)) :- resolving_spell(Spell), fails_to_resolve(_).

% A keyword may send it elsewhere: it derives own_ending(Spell, Keyword), and resolves_to(Spell, Place) from ends_by/2.
% CR 616.1: of several, its controller picks one.
handled :- task(finish_spell(_)).
finishing(Spell) :- task(finish_spell(Spell)), zone(Spell, stack).
{ ends_by(Spell, Keyword) : own_ending(Spell, Keyword) } = 1 :- own_ending(Spell, _).
chooses(Player, ends_by(Keyword), "616.1") :-
    ends_by(Spell, Keyword), own_ending(Spell, Other), Other != Keyword, controller(Spell, Player).
propose(move(Spell, graveyard)) :- finishing(Spell), not resolves_to(Spell, _).
propose(move(Spell, Place)) :- finishing(Spell), resolves_to(Spell, Place).

% CR 608.3a, 608.3c: a permanent spell enters under its controller's control, an Aura attached to its target.
% A keyword may say how, as own_entry(Spell, Entry).
propose(enter(Spell, Player, Entry)) :- own_entry(Spell, Entry), controller(Spell, Player), not fails_to_resolve(_).
propose(enter(Spell, Player, plain)) :-
    permanent_spell(Spell), controller(Spell, Player), not fails_to_resolve(_), not still_legal(_, _), not own_entry(Spell, _).
propose(enter(Spell, Player, attached_to(Host))) :-
    permanent_spell(Spell), controller(Spell, Player), still_legal(_, Host), not merges(Spell).

% Targets and modes were chosen beforehand, so on resolution their wrappers only pass on what is inside.
handled :- task(do(targeting(_, _, _, _, _, _))).
then(firstly, do(Effect)) :- task(do(targeting(_, _, _, _, _, Effect))).

% CR 700.2, 608.2c: the chosen modes are followed in the order written.
handled :- task(do(modal(_, _, _))).
outlined(modal(Min, Max, Modes)) :- task(do(modal(Min, Max, Modes))).
then((Index \ mode_again, Index), do(Effect)) :-
    task(do(Modal)), Modal = modal(_, _, _), mode_list(Modal, mode(Index, Effect)), bound(here, mode, Index).
without_modes(Min) :- task(do(modal(Min, _, _))), Min != 0, not bound(here, mode, _).
want_amount(here, Min) :- without_modes(Min).
gap(modes_not_announced) :- without_modes(Min), not amount(here, Min, 0).
