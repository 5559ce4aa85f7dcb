% Properties of the stack and the turn.

property_stated(targets_are_legal, "Nothing is targeted through shroud or an opponent's hexproof").

% CR 608.2b: the targets of a board's own stack were chosen earlier, and may have become illegal since.
choosing_targets_now :- task(choose_targets(_, _, _)), not on_table.
unreachable(Target, keyword(Target, shroud)) :- choosing_targets_now, keyword(Target, shroud), permanent(Target).
unreachable(Target, keyword(Target, hexproof)) :-
    choosing_targets_now, keyword(Target, hexproof), permanent(Target), bound(here, you, Player),
    not controller(Target, Player), not standing(_, _, rule(targetable_despite_hexproof(_, _))).
exercised(targets_are_legal) :- unreachable(_, _).

% CR 702.18a, 702.11b.
violated(targets_are_legal, (bind(target(Number), Target); Why)) :- bind(target(Number), Target), unreachable(Target, Why).

property_stated(stack_is_ordered, "The active player's triggers go on the stack first, and only the top resolves").
trigger_goes(Frame, Player, Level) :- trigger_level(Frame, Level), bound(Frame, you, Player).
exercised(stack_is_ordered) :- trigger_goes(_, One, _), trigger_goes(_, Other, _), One < Other.

% CR 603.3b, 101.4.
violated(stack_is_ordered, (trigger_level(First, Above); trigger_level(Second, Below))) :-
    trigger_goes(First, Earlier, Above), trigger_goes(Second, Later, Below), Below <= Above,
    turn_rank(Earlier, Rank), turn_rank(Later, LaterRank), Rank < LaterRank.

% CR 405.2, 405.5, 117.5.
violated(stack_is_ordered, trigger_level(Frame, Level)) :-
    trigger_level(Frame, Level), some(stacked(Present, _)), Level <= Present.
violated(stack_is_ordered, resolving(Level, Frame)) :- resolving(Level, Frame), some(stacked(Higher, _)), Level < Higher.
violated(stack_is_ordered, resolving(Level, Frame)) :- resolving(Level, Frame), some(waiting(_)).

% CR 500.2: a step ends only when the stack is empty.
violated(stack_is_ordered, beginning(Step)) :- task(advance(_)), beginning(Step), some(stacked(_, _)).

property_stated(turns_start_afresh, "Damage and effects for a turn end with it, and the next player untaps").
exercised(turns_start_afresh) :- task(untap_step), active(Player), controller(Permanent, Player), tapped(Permanent).

% CR 514.2. A board that starts in the cleanup step is taken as it is.
witnessed(outlasts_turn(damage(Permanent, N))) :- turn_ends, damage(Permanent, N).
witnessed(outlasts_turn(lasts(Source, end_of_turn))) :- turn_ends, effect(Frame, _, end_of_turn, _), bound(Frame, source, Source).
violated(turns_start_afresh, Leftover) :- seen(outlasts_turn(Leftover)), not step(cleanup).

% CR 302.6, 502.3.
next_to_play(Permanent) :- task(untap_step), active(Player), permanent(Permanent), controller(Permanent, Player).
violated(turns_start_afresh, sick(Permanent)) :- next_to_play(Permanent), sick(Permanent).
violated(turns_start_afresh, tapped(Permanent)) :-
    next_to_play(Permanent), tapped(Permanent), not propose(untap(Permanent)),
    not frozen(Permanent), not untap_ruled(Permanent, _, _), not skipped_step(untap).
violated(turns_start_afresh, untaps(Permanent)) :- untaps(Permanent), not next_to_play(Permanent).
