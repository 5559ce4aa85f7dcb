% Effects that make abilities trigger an additional time (CR 603.2d), or not at all.
%   rule(extra_trigger(Cause, Sources)), rule(no_trigger(Cause, Sources))
% Cause is a trigger word, or any_event; Sources selects the objects whose abilities are affected.

#defined task/1.
#defined watched/3.

modifier(Context, Id, Rule, now) :-
    task(notice), standing(Context, Id, rule(Rule)), Rule = (extra_trigger(_, _); no_trigger(_, _)).
modifier(of(Object), Id, Rule, before) :- task(notice), watched(Object, Id, static(_, rule(Rule))).
modifier_works(Context, Id, Rule, now) :- modifier(Context, Id, Rule, now), in_force(Context, Id, rule(Rule)).
modifier_works(Context, Id, Rule, before) :- modifier(Context, Id, Rule, before).

modifier_shape(Rule, Cause, Sources) :-
    modifier(_, _, Rule, _), Rule = (extra_trigger(Cause, Sources); no_trigger(Cause, Sources)).
trigger_word(Cause) :- modifier_shape(_, Cause, _).
listening(Context, Part) :-
    modifier(Context, _, Rule, _), modifier_shape(Rule, Cause, _), trigger_part(Cause, Part).
want_match(Context, Sources, Object) :-
    modifier(Context, _, Rule, _), modifier_shape(Rule, _, Sources), listener(of(Object), _, _, _), fires(of(Object), _, _).

% modifier_meets(Context, Id, Rule, Event): the effect covers that event.
modifier_meets(Context, Id, Rule, Event) :-
    modifier_works(Context, Id, Rule, When), modifier_shape(Rule, Cause, _), trigger_part(Cause, Part),
    in_time(Part, When), fires(Context, Part, Event).

% An effect that names no sources stops delayed triggers too.
silenced_by(Context, of(Object), Event) :-
    modifier_meets(Context, _, no_trigger(_, Sources), Event), matches(Context, Sources, Object).
silenced_by(Context, Frame, Event) :-
    modifier_meets(Context, _, no_trigger(_, anything), Event), listener(Frame, delayed, _, _).
silenced(Listener, Event) :- silenced_by(_, Listener, Event).

doubler(Firing, Context, Id, Sources) :-
    modifier_meets(Context, Id, extra_trigger(_, Sources), Event), occasion_of(Firing, _, Event).
doubler(Firing, Context, Id, Sources) :-
    modifier_works(Context, Id, extra_trigger(any_event, Sources), When), occasion_of(Firing, Part, _),
    in_time(Part, When).
triggers_again(Firing, (Context, Id)) :-
    doubler(Firing, Context, Id, Sources), Firing = firing(of(Object), AbilityId, _, _),
    matches(Context, Sources, Object), not only_once(of(Object), AbilityId).
note(triggers_again(Object, Source), "603.2d") :-
    triggers_again(firing(of(Object), _, _, _), (Context, _)), source(Context, Source).
