% What triggers and why (CR 603), and what nearly does.

told_firing(At, Firing, Source) :-
    moment(At, note(triggers(Source), "603.2")), triggers(Firing), firing_condition(Firing, always),
    binds(Firing, source, Source), not immediate(Firing).

% CR 702.1: an ability that a keyword stands for goes by the keyword's name and rule.
firing_place(Firing, Object, Id) :- told_firing(_, Firing, _), Firing = firing(of(Object), (Id; part(Id, _)), _, _).
firing_keyword(Firing, Keyword) :- firing_place(Firing, Object, Id), ability(Object, Id, keyword(Keyword)).
keyword_in_use(Keyword) :- retelling, task(notice), last(_, keyword(Keyword)).
firing_keyword(Firing, Keyword) :-
    firing_place(Firing, Object, _), last(Object, keyword(Keyword)), stands_for(Keyword, _, Ability),
    Firing = firing(_, _, Ability, _).
firing_title(At, Firing, ability_of(Source, Keyword), keyword(Keyword)) :-
    told_firing(At, Firing, Source), firing_keyword(Firing, Keyword).
rests_on(At, Source, keyword(Keyword)) :- told_firing(At, Firing, Source), firing_keyword(Firing, Keyword).
rests_on(At, Object, ability(Id, Ability)) :-
    told_firing(At, Firing, _), Firing = firing(of(Object), Id, Ability, _), not firing_keyword(Firing, _).

% CR 603.7, 603.2b, 603.6a, 603.10a: so do some kinds of trigger.
firing_title(At, Firing, delayed_ability(Source), "603.7") :-
    told_firing(At, Firing, Source), Firing = firing(_, delayed, _, _).
plain_firing(At, Firing, Source) :-
    told_firing(At, Firing, Source), not firing_keyword(Firing, _), #false : Firing = firing(_, delayed, _, _).
firing_paragraph(Firing, "603.2b") :- plain_firing(_, Firing, _), occasion_of(Firing, _, began(_, _)).
firing_paragraph(Firing, "603.6a") :- plain_firing(_, Firing, _), occasion_of(Firing, enters(_), _).
firing_paragraph(Firing, "603.10a") :- plain_firing(_, Firing, _), occasion_of(Firing, Part, _), looks_back(Part).
firing_title(At, Firing, Source, Rule) :- plain_firing(At, Firing, Source), firing_paragraph(Firing, Rule).
firing_title(At, Firing, Source, "603.2") :- plain_firing(At, Firing, Source), not firing_paragraph(Firing, _).

% CR 603.2c: several events may be one occasion.
first_cause(Firing, Event) :-
    told_firing(_, Firing, _), occasion_of(Firing, _, Event), Event <= Other : occasion_of(Firing, _, Other).
told_as(At, triggered(Title, Event, Events, Count, Id), Rule) :-
    firing_title(At, Firing, Title, Rule), first_cause(Firing, Event), firing_count(Firing, Count),
    Firing = firing(_, Id, _, _), Events = #count { Any : occasion_of(Firing, _, Any) }.

% CR 603.4: an intervening "if".
told_as(At, triggered_as(Source, Condition), "603.4") :-
    moment(At, note(triggers(Source), "603.4")), task(confirm_trigger(Condition, _, _)).
told_as(At, condition_false(Source, Condition), "603.4") :-
    moment(At, note(condition_stops_trigger(Source), _)), task(confirm_trigger(Condition, _, _)).

% CR 603.3b: going on the stack is worth telling where it orders the players' triggers, or where they stay there.
order_of_players :- retelling, stacking(_, One), stacking(_, Other), One != Other.
order_of_players :- retelling, task(priority(0)).
untold(At) :- moment(At, note(put_on_stack(_), _)).
told_after(At, stacks_trigger(Level, Player, Source), "603.3b") :-
    moment(At, step_end), order_of_players, trigger_level(Frame, Level), stacking(Frame, Player),
    bound(Frame, source, Source).

% CR 101.2: an effect may say that the event does not make it trigger.
told_after(At, trigger_stopped(Listener, Event, Context), "101.2") :-
    moment(At, step_end), listener(Listener, _, triggered(Trigger, _, _), When), trigger_part(Trigger, Part),
    in_time(Part, When), fires(Listener, Part, Event), silenced_by(Context, Listener, Event).

% CR 603.2: it may trigger only once each turn, or only for the turn's Nth such event.
told_after(At, triggered_already(Object), "603.2") :-
    moment(At, step_end), candidate_firing(_, of(Object), Id, _), triggered_this_turn(Object, Id).
told_after(At, not_the_nth(Listener, Nth), "603.2") :-
    moment(At, step_end), nth_asked(Firing, Nth), withheld(Firing), Firing = firing(Listener, _, _, _).

% CR 603.6b, 613.1f: the ability may be gone.
lost_trigger(Object, Trigger, Source, Rule) :-
    lost_to(Object, triggered(Trigger, _, _), Source, Rule), zone(Object, battlefield).
trigger_word(Trigger) :- lost_trigger(_, Trigger, _, _).
listening(of(Object), Part) :- task(notice), lost_trigger(Object, Trigger, _, _), trigger_part(Trigger, Part).
told_after(At, trigger_lost(Object, Source), Rule) :-
    moment(At, step_end), lost_trigger(Object, Trigger, Source, Rule), trigger_part(Trigger, Part),
    fires(of(Object), Part, _), not looks_back(Part).

% CR 603.10a: for a permanent that leaves, that is judged before it goes.
departure_watch(At, Watcher, Trigger, Object, Selector) :-
    relocated(At, Object, battlefield, Place, _), place_zone(Place, To), lost_trigger(Watcher, Trigger, _, _),
    trigger_part(Trigger, Part), event_pattern(Part, moves(battlefield, (To; anywhere)), Selector, _).
want_match(of(Watcher), Selector, Object) :- departure_watch(_, Watcher, _, Object, Selector).
told_after(At, trigger_lost(Watcher, Source), Rule) :-
    departure_watch(At, Watcher, Trigger, Object, Selector), matches(of(Watcher), Selector, Object),
    lost_trigger(Watcher, Trigger, Source, Rule).

% CR 700.4, 603.2g: a permanent that goes elsewhere than to a graveyard does not die.
undying_move(At, Object) :-
    relocated(At, Object, battlefield, Place, _), Place != graveyard, applying(_, _, _, relocate(Object, graveyard, _), _).
undying_move(At, Object) :- relocated(At, Object, battlefield, exile, _).
trigger_word(Trigger) :- undying_move(_, _), functions(_, _, triggered(Trigger, _, _)).
death_watch(At, Watcher, Object, Selector) :-
    undying_move(At, Object), functions(Watcher, _, triggered(Trigger, _, _)), trigger_part(Trigger, Part),
    event_pattern(Part, moves(battlefield, graveyard), Selector, _), not watches_exile(Trigger).
watches_exile(Trigger) :-
    undying_move(_, _), trigger_part(Trigger, Part), event_pattern(Part, moves(battlefield, (exile; anywhere)), _, _).
want_match(of(Watcher), Selector, Object) :- death_watch(_, Watcher, Object, Selector).
told_after(At, did_not_die(Object, Watcher), "700.4") :-
    death_watch(At, Watcher, Object, Selector), matches(of(Watcher), Selector, Object).

% CR 603.2: the event may miss the trigger by one clause, such as "another", "nontoken" or "you control".
half_fit(Context, Id, Event, Party, Selector) :-
    retelling, listener(Context, Id, triggered(Trigger, _, _), When), trigger_part(Trigger, Part), in_time(Part, When),
    compared(Context, Part, Event, (Party, Selector), Second), party_fits(Context, Second),
    not heard(Context, Id, _, _, Event), not fires(Context, Part, Event), zone_or_last(Party).
zone_or_last(Object) :- retelling, zone(Object, _).
zone_or_last(Object) :- retelling, last(Object, _).
trigger_clause(Selector, Selector) :- retelling, compared(_, _, _, (_, Selector), _).
trigger_clause(Selector, (First; Second)) :- trigger_clause(Selector, and(First, Second)).
want_match(Context, Clause, Party) :- compared(Context, _, _, (Party, Selector), _), trigger_clause(Selector, Clause).
clause_missed(Context, Id, Event, Party, Clause) :-
    half_fit(Context, Id, Event, Party, Selector), trigger_clause(Selector, Clause), mismatches(Context, Clause, Party),
    #false : Clause = and(_, _).
aside(At, unheard(Context, Id, Clause), trigger_missed(Context, Party, Clause), "603.2") :-
    moment(At, step_end), clause_missed(Context, Id, Event, Party, Clause),
    Clause = (non(token); controlled_by(_); where(_, _, _)),
    #count { Other : clause_missed(Context, Id, Event, Party, Other) } = 1.
