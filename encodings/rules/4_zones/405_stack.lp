% The stack (CR 405): the quantity stacked(Level, Frame) counts equal entries, and a higher level is nearer the top.
% A frame binds source, you, kind (spell, activated or triggered), effect, and what was announced for it.

#defined task/1.
#defined some/1.
#defined bound/3.
#defined zone/2.
#defined player/1.
#defined active/1.
#defined step/1.
#defined stacked/3.

stack_height(Height) :- Height = #max { 0; Level : some(stacked(Level, _)) }.

% CR 307.1: a sorcery needs its controller's main phase and an empty stack.
sorcery_time(Player) :- active(Player), step((main1; main2)), not some(stacked(_, _)).

% put_on_stack(Level) ends an announcement: the scope, less what only the announcement needed, becomes an entry.
handled :- task(put_on_stack(_)).
entry_level(Level) :- task(put_on_stack(Level)), Level != top.
entry_level(Height + 1) :- task(put_on_stack(top)), stack_height(Height).

announcing_only(pay; purpose; targets_given; targets_used; by; by_effect).
announcing_only(given_target(Index)) :- task(put_on_stack(_)), bound(here, given_target(Index), _).
binds(stack_entry, Name, Value) :- entry_level(_), bound(here, Name, Value), not announcing_only(Name).
adjust(stacked(Level, frame(stack_entry)), 1, announced) :- entry_level(Level).

% CR 601.2c: each target becomes the target of the spell or ability, once however often it was chosen.
outlined(Effect) :- entry_level(_), bound(here, effect, Effect).
becomes_targeted(Target, frame(stack_entry)) :-
    entry_level(_), bound(here, effect, Effect), target_slot(Effect, _, slot(Number, _, _, _, _)),
    bound(here, target(Number), Target).
adjust(happened(targeted(Target, Player, spell, Spell)), 1, announced) :-
    becomes_targeted(Target, _), bound(here, you, Player), bound(here, kind, spell), bound(here, source, Spell).
adjust(happened(targeted(Target, Player, ability, Entry)), 1, announced) :-
    becomes_targeted(Target, Entry), bound(here, you, Player), not bound(here, kind, spell).
% CR 700.13: only the targets of what is cast, activated or triggered can make a crime; not a copy's, nor changed ones.
announcing_only(is_copy).
bind(is_copy, true) :- task(stack_copy(_)), mentioned(crime).
adjust(happened(targeted(Target, Player, crime, Source)), 1, announced) :-
    mentioned(crime), entry_level(_), becomes_targeted(Target, _), not bound(here, is_copy, true),
    bound(here, you, Player), bound(here, source, Source).
then(noticing_triggers, notice) :- entry_level(_), becomes_targeted(_, _), bound(here, kind, triggered).

% An entry goes when its spell has left the stack without resolving.
stale_entry(Level, Frame) :-
    task(priority(_)), some(stacked(Level, Frame)), bound(Frame, kind, spell), bound(Frame, source, Spell),
    not zone(Spell, stack).
untidy :- stale_entry(_, _).
clear(stacked(Level, Frame)) :- stale_entry(Level, Frame).

% CR 800.4d: a trigger of a player who has left is not put on the stack.
stale_trigger(Frame) :- task(priority(_)), some(waiting(Frame)), bound(Frame, you, Player), not player(Player).
untidy :- stale_trigger(_).
clear(waiting(Frame)) :- stale_trigger(Frame).
