% Unmodelled abilities, and when one makes an answer incomplete.
%
% unknown(Line, Touch) stands for text that is not modelled. Touch is an `and` list of
%     in(Zone)                 where it could function (113.6), or in(anywhere)
%     on(Topic, Scope)         what it could change, and for which objects and players
%     with_counters(Kind, N)   it does nothing unless its object has that many counters
%     from_level(N)            or unless its Class has that level
%     while_holding(Cards)     or unless it has exiled a card (607.2a)
% The other files here derive at_stake(Topic, Subject): this step or question depends on that.
% A gap bears_on(Line, Topic) says which line could change the answer, and through what.

#defined ability/3.             % ability(Object, Id, Ability)
#defined printed_ability/4.     % printed_ability(Card, Face, Index, Ability)
#defined card/2.                % card(Object, Card)
#defined face_up/2.             % face_up(Object, Face): absent for the front
#defined copy_of/4.             % copy_of(Object, Card, Face, Mods)
#defined zone/2.                % zone(Object, Zone)
#defined emblem/1.              % emblem(Object)
#defined attached/2.            % attached(Object, Host)
#defined you/2.                 % you(of(Object), Player)
#defined counters/3.            % counters(Object, Kind, N)
#defined effect/4.              % effect(Frame, Static, Duration, Timestamp)
#defined bound/3.               % bound(Frame, Name, Value)
#defined task/1.                % task(Task)
#defined question/1.            % question(Name)

bears_unknown(Object, Line, Touch) :- ability(Object, _, unknown(Line, Touch)).

% CR 613.6: an effect that starts in an earlier layer goes on even if its ability is then removed.
prints_unknown(Object, Line, Touch) :-
    card(Object, Card), face_up(Object, Face), printed_ability(Card, Face, _, unknown(Line, Touch)),
    not copy_of(Object, _, _, _).
prints_unknown(Object, Line, Touch) :-
    card(Object, Card), printed_ability(Card, 1, _, unknown(Line, Touch)),
    not face_up(Object, _), not copy_of(Object, _, _, _).
bears_unknown(Object, Line, Touch) :-
    prints_unknown(Object, Line, Touch), touch_part(Touch, on((types; subtypes; colors; control), _)).

touch_part(Touch, Touch) :- ability(_, _, unknown(_, Touch)).
touch_part(Touch, Touch) :- prints_unknown(_, _, Touch).
touch_part(Touch, (First; Second)) :- touch_part(Touch, and(First, Second)).

% CR 711.2, 716.2a, 721.2: a line under a heading is dormant below the heading's number.
gate_of(Object, Touch, Gate) :-
    bears_unknown(Object, _, Touch), touch_part(Touch, Gate),
    Gate = (with_counters(_, _); from_level(_); while_holding(_)).
gate_open(Object, with_counters(Kind, Least)) :-
    gate_of(Object, _, with_counters(Kind, Least)), counters(Object, Kind, N), N >= Least.
gate_open(Object, from_level(Least)) :-
    gate_of(Object, _, from_level(Least)), effect(Frame, rule(designation(level(N))), _, _),
    bound(Frame, source, Object), N >= Least.
% Level counters on a Class are taken for an attempt to give its `level`.
gate_open(Object, from_level(Least)) :- gate_of(Object, _, from_level(Least)), counters(Object, "level", _).
gate_open(Object, while_holding(Cards)) :- gate_of(Object, _, while_holding(Cards)), linked(Object, _).
switched_off(Object, Touch) :- gate_of(Object, Touch, Gate), not gate_open(Object, Gate).

% CR 113.6: doubt(Object, Line, Topic, Scope) holds where the ability could function.
could_function(Object, Touch) :- bears_unknown(Object, _, Touch), zone(Object, Zone), touch_part(Touch, in(Zone)).
could_function(Object, Touch) :- bears_unknown(Object, _, Touch), touch_part(Touch, in(anywhere)).
% CR 114.4: an emblem's abilities are worded like a permanent's.
could_function(Object, Touch) :- bears_unknown(Object, _, Touch), emblem(Object), touch_part(Touch, in(battlefield)).
could_function(Object, Touch) :- bears_unknown(Object, _, Touch), zone(Object, imagined), touch_part(Touch, in(stack)).

doubt(Object, Line, Topic, Scope) :-
    bears_unknown(Object, Line, Touch), could_function(Object, Touch), not switched_off(Object, Touch),
    touch_part(Touch, on(Topic, Scope)).
% CR 113.6d-h: what an object says about its own casting and entering goes with it.
doubt(Object, Line, Topic, self) :-
    bears_unknown(Object, Line, Touch), not switched_off(Object, Touch),
    touch_part(Touch, on(Topic, self)), Topic = (own_cost; own_casting; permission; entering).
doubt(Object, Line, keyword(Name), self) :-
    bears_unknown(Object, Line, Touch), not switched_off(Object, Touch), touch_part(Touch, on(keyword(Name), self)).

% within_scope(Object, Scope, Subject), for the scopes narrower than `any`.
within_scope(Object, self, Object) :- doubt(Object, _, _, self).
within_scope(Object, attached, Host) :- doubt(Object, _, _, attached), attached(Object, Host).
within_scope(Object, you, Player) :- doubt(Object, _, _, you), you(of(Object), Player).
within_scope(Object, you, Other) :- doubt(Object, _, _, you), you(of(Object), Player), you(of(Other), Player).

gap(bears_on(Line, Topic)) :- doubt(_, Line, Topic, any), at_stake(Topic, _).
gap(bears_on(Line, Topic)) :-
    doubt(Object, Line, Topic, Scope), within_scope(Object, Scope, Subject), at_stake(Topic, Subject).

% Some abilities could change anything at all.
gap(bears_on(Line, anything)) :- doubt(_, Line, (anything; abilities; control), _), task(_).
gap(bears_on(Line, anything)) :- doubt(_, Line, (anything; abilities; control), _), question(_).

% An unknown instruction is skipped.
handled :- task(do(unknown(_, _))).
gap(bears_on(Line, resolution)) :- task(do(unknown(Line, _))).
