% The events that an unmodelled replacement effect, or a "can't", could change (614, 615).

#defined considered/1.      % considered(Event): an event value in this step
#defined task/1.            % task(Task)
#defined player/1.          % player(Player)
#defined permanent/1.       % permanent(Object)
#defined zone/2.            % zone(Object, Zone)
#defined attached/2.        % attached(Object, Host)
#defined state_based/2.     % state_based(Action, Rule)

at_stake(damage, (Source; Recipient)) :- considered(damage(Source, Recipient, _, _)).
at_stake(life, Player) :- considered((gain_life(Player, _); lose_life(Player, _); lose_life_to_damage(Player, _))).
at_stake(draw, Player) :- considered(draw(Player, _)).
at_stake(counters, (Player; Holder)) :- considered(put_counters(Player, Holder, _, _, _)).
at_stake(counters, Holder) :- considered(remove_counters(Holder, _, _)).
at_stake(tokens, Player) :- considered((create(Player, _, _, _); create_several(Player, _, _))).
at_stake(winning, Player) :- considered((lose_game(Player, _); win_game(Player))).
at_stake(tapping, Object) :- considered((tap(Object); untap(Object))).

at_stake(leaving, Object) :-
    considered((destroy(Object, _); sacrifice(Object); discard(Object, _); move(Object, _); relocate(Object, _, _))).
at_stake(leaving, Player) :- considered((mill(Player, _); relocate_unknown(Player, _, _, _, _))).

at_stake(entering, (Object; Player)) :- considered(enter(Object, Player, _)).
at_stake(entering, Player) :- considered(enter_tokens(Player, _, _, _)).
at_stake(entering, Object) :- considered(entering(Object, _, _)).

% CR 704.3: an unmodelled ability may add a state-based action, or lift one.
at_stake(state, Object) :- task(check_state), permanent(Object).
at_stake(attachment, (Object; Host)) :- task(check_state), attached(Object, Host).
at_stake(attachment, Object) :- task(do(attach(_, _))), permanent(Object).
at_stake(winning, Player) :- task(check_state), state_based(keep_one(Player, _), _).

% Instructions that are carried out without an event of their own.
eventless_instruction :- task(do((search(_, _, _, _, _); scry(_, _); surveil(_, _); shuffle(_); shuffle_in(_)))).
eventless_instruction :- task(do((counter(_); counter_to(_, _); copy_spell(_, _); copy_spell(_, _, _)))).
eventless_instruction :- task(do((proliferate(_); explore(_); connive(_); transform(_); flip_coin(_); roll_die(_, _)))).
eventless_instruction :- task(do((learn(_); manifest_dread(_); dilemma(_, _, _)))).
at_stake(instructions, Player) :- eventless_instruction, player(Player).
at_stake(instructions, Object) :- eventless_instruction, zone(Object, (battlefield; stack)).
