% Selectors and triggers that the keywords' abilities need.
pass(both).
#defined effect/4.              % effect(Frame, Static, Duration, Timestamp)
#defined keyword_about/1.
#defined sick/1.                % sick(Object): not controlled since its controller's latest turn began
#defined came_last_turn/1.      % came_last_turn(Object): it was sick until this turn began; kept through the upkeep
#defined paired/2.              % paired(Creature, Mate)
#defined blessed/1.             % blessed(Player): has the city's blessing
#defined speed/2.               % speed(Player, N)

% CR 400.7: the thing has not left its zone.
listed_selector(present) :- asked_selector(present).
listed(present, Thing) :- extant(Thing).
listed(present, unknown_cards(Player, (hand; library; graveyard; exile))) :- seat(Player, _).

% CR 702.112b, 702.171b: a designation lasts as long as the effect that gave it.
listed_selector(designated(Name)) :- asked_selector(designated(Name)).
listed(designated(Name), Object) :- effect(Frame, rule(designation(Name)), _, _), bound(Frame, source, Object).

tested(Context, new_since_last_upkeep, Object, true) :- ask_test(Context, new_since_last_upkeep, Object), sick(Object).
tested(Context, new_since_last_upkeep, Object, true) :-
    ask_test(Context, new_since_last_upkeep, Object), came_last_turn(Object).
tested(Context, new_since_last_upkeep, Object, false) :-
    ask_test(Context, new_since_last_upkeep, Object), not sick(Object), not came_last_turn(Object).

event_pattern(last_counter_removed(Kind, Selector), loses_counters(Kind), and(Selector, non(has_counter(Kind))),
              anything) :-
    trigger_word(last_counter_removed(Kind, Selector)).
occurrence(Event, loses_counters(Kind), Holder, Holder) :- recorded(Event), Event = remove_counters(Holder, Kind, _).

% CR 702.110b: like any trigger on a sacrifice, this one looks back in time.
event_pattern(exploits(Selector), exploits, anything, Selector) :- trigger_word(exploits(Selector)).
occurrence(Event, exploits, Victim, Exploiter) :- recorded(Event), Event = exploited(Exploiter, Victim).

% CR 702.1: any_keyword(Name) fits what has that keyword with any cost or number. CR 702.29f: typecycling is cycling.
% CR 702.37b: megamorph is morph. CR 702.33c: multikicker is kicker.
known_keyword(Keyword) :- keyword_about(Keyword).
known_keyword(Keyword) :- mentioned(any_keyword), last(_, keyword(Keyword)).
keyword_family(toxic, Keyword) :- known_keyword(Keyword), Keyword = toxic(_).
keyword_family(suspend, Keyword) :- known_keyword(Keyword), Keyword = suspend(_, _).
keyword_family(mutate, Keyword) :- known_keyword(Keyword), Keyword = mutate(_).
keyword_family(modular, Keyword) :- known_keyword(Keyword), Keyword = modular(_).
keyword_family(vanishing, Keyword) :- known_keyword(Keyword), Keyword = vanishing(_).
keyword_family(freerunning, Keyword) :- known_keyword(Keyword), Keyword = freerunning(_).
keyword_family(flashback, Keyword) :- known_keyword(Keyword), Keyword = (flashback(_); flashback_for_mana_cost).
keyword_family(cycling, Keyword) :- known_keyword(Keyword), Keyword = (cycling(_); typecycling(_, _)).
keyword_family(morph, Keyword) :- known_keyword(Keyword), Keyword = (morph(_); megamorph(_)).
keyword_family(kicker, Keyword) :- known_keyword(Keyword), Keyword = (kicker(_); multikicker(_)).
ask_test(Context, keyword(Keyword), Thing) :- ask_test(Context, any_keyword(Name), Thing), keyword_family(Name, Keyword).
tested(Context, any_keyword(Name), Thing, true) :-
    ask_test(Context, any_keyword(Name), Thing), keyword_family(Name, Keyword), tested(Context, keyword(Keyword), Thing, true).
tested(Context, any_keyword(Name), Pile, unknown) :- ask_test(Context, any_keyword(Name), Pile), unknown_pile(Pile).
tested(Context, any_keyword(Name), Thing, false) :-
    ask_test(Context, any_keyword(Name), Thing), not unknown_pile(Thing),
    tested(Context, keyword(Keyword), Thing, false) : keyword_family(Name, Keyword).

% CR 702.95b, 702.95e: a pair ends at once if either leaves.
soulbound(Object, Mate) :- paired(Object, Mate), paired(Mate, Object).
selector_means(paired, paired_with(anything)) :- asked_selector(paired).
related_to(Context, paired_with(Mates), Thing, Mates, Mate) :-
    ask_test(Context, paired_with(Mates), Thing), soulbound(Thing, Mate).
related_to(Context, paired_with(Mates), Thing, Mates, nobody) :-
    ask_test(Context, paired_with(Mates), Thing), not soulbound(Thing, _).

tested_as(Context, attacked_by(Attackers), Thing, exists(and(Attackers, attacking(exactly(Thing))))) :-
    ask_test(Context, attacked_by(Attackers), Thing).

% CR 702.131b: ten permanents bring the city's blessing at once, even before the state records it.
listed_selector(blessed) :- asked_selector(blessed).
listed(blessed, Player) :- blessed(Player).
condition_means(citys_blessing,
                or(is(you, blessed),
                   and(exists(and(in(battlefield), and(keyword(ascend), controlled_by(you)))),
                       compares(count(and(in(battlefield), controlled_by(you))), ge, 10)))) :-
    asked_condition(citys_blessing).

% CR 702.179f: no speed counts as 0.
listed_measure(speed) :- ask_measure(_, speed, _).
tally(speed, Player, N) :- speed(Player, N).

% Rules that load only for a mentioned word also serve the abilities that a keyword or a token stands for.
mentioned(exiled_with_source) :- mentioned(champion).
mentioned(copy_spell) :- mentioned(casualty).
mentioned(ward) :- copiable_face(_, predefined("Royal Role"), _).
