% Unmodelled triggered abilities (603).
%
% One that may have triggered is written down as suspected(Gap). It becomes a gap only when a player would next
% receive priority (603.3), so it does not spoil an answer that stops before triggers.

#defined task/1.            % task(Task)
#defined happened/2.        % happened(Event, Times)
#defined suspected/1.       % suspected(Gap)
#defined some/1.            % some(waiting(Frame))
#defined bound/3.           % bound(Frame, Name, Value)
#defined performs/2.        % performs(Event, Output)

noticed(Event) :- task(notice), happened(Event, _).

% stirs(Kind, Subject): an event of that kind has just involved the subject.
stirs(enters, New) :- noticed(moved(_, New, _, battlefield)).
stirs(leaves, (Old; New)) :- noticed(moved(Old, New, battlefield, _)).
stirs(moves, (Old; New)) :- noticed(moved(Old, New, _, To)), To != battlefield, To != stack.
stirs(moves, (Old; New)) :- noticed(moved(Old, New, (graveyard; exile; library), _)).
stirs(moves, Player) :- noticed((moved_unknown(Player, _, _); discarded(Player, _))).
stirs(mills, (Old; New)) :- noticed(moved(Old, New, library, _)).
stirs(mills, Player) :- noticed(moved_unknown(Player, library, _)).
stirs(cast, (Player; Object)) :- noticed((cast(Player, Object); played(Player, Object))).
stirs(cast, Player) :- task(stack_copy(_)), bound(here, you, Player).
stirs(attacks, (Player; Creature; Defender)) :- noticed(attacked(Player, Creature, Defender)).
stirs(blocks, (Blocker; Attacker)) :- noticed((block(Blocker, Attacker); joined_block(Blocker, Attacker))).
stirs(blocks, Attacker) :- noticed(became_blocked(Attacker, _)).
stirs(unblocked, Attacker) :- noticed(went_unblocked(Attacker, _)).
stirs(damage, (Source; Recipient)) :- noticed(damage(Source, Recipient, _, _)).
stirs(life, Player) :- noticed((gain_life(Player, _); lose_life(Player, _))).
stirs(draw, Player) :- noticed(drew(Player)).
stirs(counters, Holder) :- noticed((put_counters(_, Holder, _, _); remove_counters(Holder, _, _))).
stirs(tap, Object) :- noticed((tap(Object); untap(Object); produced(_, Object, _, _))).
stirs(target, Target) :- noticed(targeted(Target, _, _, _)).
stirs(activate, Object) :- noticed(produced(_, Object, _, _)).
stirs(activate, (Player; Object)) :- noticed(activated(Player, Object, _)).
stirs(transforms, Permanent) :- noticed(underwent(Permanent, transformation)).
stirs(begins(Step), Player) :- noticed(began(Step, Player)).
stirs(effect, none) :- task(do(_)).
stirs(effect, none) :- noticed((underwent(_, _); shuffled(_); daytime_changed(_); lost_control(_, _))).

% Steps in which nothing can trigger are passed over, so these must be stopped at.
watched_step(Step) :- task((advance(_); jump_to_cleanup)), doubt(_, _, when(begins(Step)), _).

add(suspected(bears_on(Line, when(Kind)))) :- doubt(_, Line, when(Kind), any), stirs(Kind, _).
add(suspected(bears_on(Line, when(Kind)))) :-
    doubt(Object, Line, when(Kind), Scope), within_scope(Object, Scope, Subject), stirs(Kind, Subject).

% CR 603.10a: a trigger on leaving the battlefield looks back, so it is judged before the object goes.
about_to_leave(Event, Object) :- performs(Event, adjust(happened(moved(Object, _, battlefield, _)), _, _)).
performs(Event, add(suspected(bears_on(Line, when(leaves))))) :-
    about_to_leave(Event, _), doubt(_, Line, when((leaves; moves)), any).
performs(Event, add(suspected(bears_on(Line, when(leaves))))) :-
    about_to_leave(Event, Subject), doubt(Object, Line, when((leaves; moves)), Scope),
    within_scope(Object, Scope, Subject).

% One that works in a hand, graveyard or exile may be about its own card's leaving there.
performs(Event, add(suspected(bears_on(Line, when(moves))))) :-
    performs(Event, adjust(happened(moved(Object, _, From, _)), _, _)), doubt(Object, Line, when(moves), any),
    From = (hand; graveyard; exile).

gap(Gap) :- task(priority(_)), suspected(Gap).
del(suspected(Gap)) :- task(priority(_)), suspected(Gap).
% CR 603.8: a state trigger needs no event.
gap(bears_on(Line, when(state))) :- task(priority(_)), doubt(_, Line, when(state), _).
% A trigger that is modelled, with an effect that is not.
gap(bears_on(Line, resolution)) :- task(priority(_)), some(waiting(Frame)), bound(Frame, effect, unknown(Line, _)).

% An ability that makes others trigger more often, or not at all.
at_stake(triggering, Source) :- task(priority(_)), some(waiting(Frame)), bound(Frame, source, Source).
performs(Event, add(suspected(bears_on(Line, triggering)))) :-
    about_to_leave(Event, Object), doubt(Object, Line, triggering, _).
