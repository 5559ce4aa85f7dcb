% When foreseen_combat.lp may merge the ways through a combat. One step finds that the combat is large, and the next
% looks for anything that could tell the ways apart. Each binds what it finds, and repeats the task.
% The action binds `ends_only` if the question asks which end states there are, and nothing about the ways to them.

#defined bound/3.
#defined mentioned/1.
#defined attacking/2.
#defined blocking/2.
#defined attached/2.
#defined pending/2.
#defined phases_left/1.
#defined commander/1.
#defined copies/2.
#defined twin/2.
#defined some/1.
#defined life/2.
#defined effect/4.
#defined linked/2.
#defined paired/2.
#defined initiative/1.

% It takes the last defending player, with six possible blocks or more, in an advance that goes past the damage.
large_combat :-
    bound(here, ends_only, true), blocking_player(Player), not settling_tolls(Player), not weighing_blocks(Player),
    bound(here, to, Goal), step_after_damage(Goal), not bound(here, large_combat, true), not block_toll(_, _, _, _),
    #count { Other : yet_to_block(Other, _) } = 1, #count { Blocker, Attacker : open_block(Blocker, Attacker) } >= 6.
step_after_damage(end_combat; main2; end; cleanup; untap; upkeep; draw; main1; begin_combat; declare_attackers).
preparing_blocks :- large_combat.
binds(prepared, large_combat, true) :- large_combat.

judging :- task(declare_blockers(_)), bound(here, large_combat, true), not bound(here, judged, true).
preparing_blocks :- judging.
binds(prepared, judged, true) :- judging.
binds(prepared, foresee, true) :- judging, not ways_differ.
binds(prepared, settle, true) :- judging, not ways_differ, not eventful_combat.
binds(prepared, telling, Source) :- telling(Source).

takes_part(Creature) :- bound(here, large_combat, true), in_combat(Creature).
takes_part(Creature) :- bound(here, large_combat, true), open_block(Creature, _).
in_the_fray(Creature) :- judging, takes_part(Creature).

% The rules are asked what they would make of each blow, and of each death.
blow(Attacker, Blocker; Blocker, Attacker) :- judging, open_block(Blocker, Attacker).
blow(Attacker, Blocker; Blocker, Attacker) :- judging, blocking(Blocker, Attacker).
blow(Attacker, Defender) :- judging, still_attacked(Attacker, Defender).
occurring(damage(Source, Recipient, 1, combat)) :- blow(Source, Recipient), not twin(_, Source), not twin(_, Recipient).
occurring(destroy(Creature, state_based)) :- in_the_fray(Creature), not twin(_, Creature).

% telling(Source): its damage also gains life, gives counters, or is counted for a commander.
telling(Source) :- judging, damage_does(damage(Source, _, _, _), (gain(_, _); counters(_, _, _, _)), _).
telling(Source) :- in_the_fray(Source), commander(Source).
telling(Next) :- telling(One), twin(One, Next).

% Ways with one result differ if anything replaces damage, triggers on blocks or damage, or asks about them later.
watching(Trigger) :- judging, functions(_, _, triggered(Trigger, _, _)).
watching(Trigger) :- judging, pending(Frame, _), bound(Frame, trigger, Trigger).
trigger_word(Trigger) :- watching(Trigger).
watched_part(Part) :- watching(Trigger), trigger_part(Trigger, Part), not trigger_inside(Part, _).
way_detail(damage(source, recipient, 1, combat); block(blocker, attacker); began_blocking(blocker);
       became_blocked(attacker, defender); went_unblocked(attacker, defender)) :- judging.
recorded(Event) :- way_detail(Event).
ways_differ :- watched_part(Part), event_pattern(Part, Kind, _, _), occurrence(Event, Kind, _, _), way_detail(Event).
ways_differ :- watched_part(beginning_of((declare_blockers; combat_damage), _)).
ways_differ :- judging, applies(_, damage(_, _, _, _)).
ways_differ :- judging, forbidden(damage(_, _, _, _), _).
ways_differ :- judging, mentioned(deals_damage), standing(_, _, replace(_, _)).
ways_differ :- judging, mentioned((blocking; blocked; blocked_by; unblocked; ninjutsu; sneak)).
ways_differ :- judging, keeps_history.
ways_differ :- judging, initiative(_).
ways_differ :- judging, asks_history, mentioned((blocks; becomes_blocked; deals_damage; is_dealt_damage)).
ways_differ :- judging, doubt(_, _, when((blocks; unblocked; damage)), _).
ways_differ :- judging, doubt(_, _, (assignment; attack), _).

% The result is not foreseen if a change of life could change a toughness, or if a number is large.
ways_differ :- judging, mentioned(life), standing(_, _, continuous(_, _)).
ways_differ :- in_the_fray(Creature), power(Creature, Power), Power > 100.
ways_differ :- in_the_fray(Creature), toughness(Creature, Toughness), Toughness > 100.
ways_differ :- in_the_fray(Crowd), copies(Crowd, _).
ways_differ :- in_the_fray(Creature), attacking(_, Creature).

% The second of two damage steps is foreseen only if the first does nothing but wound and kill creatures.
strikes_first(Creature) :- in_the_fray(Creature), keyword(Creature, (first_strike; double_strike)).
ways_differ :- strikes_first(_), eventful_combat.
ways_differ :-
    strikes_first(_), life(Player, Life), Life <= 1000,
    #sum { Power, Creature : strikes_first(Creature), attacking(Creature, Player), power(Creature, Power), 0 < Power,
        Power <= 100 } >= Life.

% The combat is eventful unless all that is on the board is known to do nothing until the end step is over.
idle_part(Part) :-
    watched_part(Part),
    Part = (enters(_); casts(_, _); plays_land(_, _); attacks(_); attacks(_, _); attacks_alone(_); player_attacks(_, _);
            exerts(_, _); draws(_); becomes_target(_, _, _); beginning_of((upkeep; draw; main1; begin_combat), _)).
eventful_combat :- watched_part(Part), not idle_part(Part).
idle_static(Static) :-
    judging, standing(_, _, Static),
    Static = (replace(enters(_), _);
              rule((cant_block(_); cant_block(_, _); cant_block_alone(_); blockers_needed(_, _); blockers_allowed(_, _);
                    extra_blocks(_, _); block_limit(_); must_block(_); must_block(_, _); must_be_blocked(_);
                    cant_attack(_); cant_attack(_, _); cant_attack_alone(_); attack_only_if(_, _); must_attack(_)))).
eventful_combat :- judging, standing(_, _, Static), not idle_static(Static), not steady_bonus(Static).
eventful_combat :- standing(Context, _, Static), steady_bonus(Static), in_the_fray(Source), source(Context, Source).
eventful_combat :- steady_bonus(Static), conditional_bonus(Static).
conditional_bonus(Static) :- judging, functions(_, _, static(Condition, Static)), Condition != always.
conditional_bonus(Static) :- judging, effect(_, Static, _, _).
eventful_combat :- judging, effect(_, _, Duration, _), Duration != end_of_turn.
eventful_combat :- judging, doubt(_, _, Topic, _), not idle_topic(Topic).
idle_topic(activated; resolution; own_casting; own_cost; other_cost; permission; entering; when((enters; cast; attacks))).
eventful_combat :- in_the_fray(Creature), ability(Creature, _, works_in(_, (triggered(_, _, _); static(_, _)))).
eventful_combat :-
    in_the_fray(Creature), ability(Creature, _, unknown(_, Touch)), touch_part(Touch, in((graveyard; anywhere))).
eventful_combat :- in_the_fray(Creature), attached(_, Creature).
eventful_combat :- in_the_fray(Creature), commander(Creature).
eventful_combat :- in_the_fray(Creature), type(Creature, planeswalker).
eventful_combat :- in_the_fray(Creature), linked(Creature, _).
eventful_combat :- judging, paired(_, _).
eventful_combat :- judging, damage_does(_, (counters(_, _, _, _); removal(_, _)), _).
eventful_combat :- judging, applies(_, _).
eventful_combat :- judging, asks_history.
eventful_combat :- judging, some(pool(_, _, _)).
eventful_combat :- judging, phases_left(_).
eventful_combat :- judging, mentioned((second_main; first_begin_combat; first_combat; start_your_engines)).
eventful_combat :- judging, life(_, Life), Life > 100000.

% steady_bonus(Static): like an anthem, it gives each creature the same whoever else has died.
steady_bonus(continuous(Selector, Changes)) :-
    judging, standing(_, _, continuous(Selector, Changes)), unvarying(Selector), unvarying(Changes).
bonus_part(Selector; Changes) :- judging, standing(_, _, continuous(Selector, Changes)).
bonus_part(First; Second) :- bonus_part(and(First, Second)).
unvarying(and(First, Second)) :- bonus_part(and(First, Second)), unvarying(First), unvarying(Second).
unvarying(Part) :-
    bonus_part(Part),
    Part = (in(battlefield); type(_); subtype(_); color(_); token; other; controlled_by((you; opponent));
        grant(keyword(_))).
unvarying(modify_pt(Power, Toughness)) :- bonus_part(modify_pt(Power, Toughness)), Power <= 100, Toughness <= 100.
