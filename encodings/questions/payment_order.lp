% The question `pay` about several cards, in_order: each is cast after the ones before it have resolved.

#defined task/1.  #defined bound/3.  #defined in_order/0.  #defined mentioned/1.  #defined pending/2.

% The task cast_priced(Cost) finishes casting a spell that has been priced, by the `plan` of payment that its scope
% binds, or else with its mana taken as paid. `pay` asks for no target: with `aimless`, the spell has no effect.
handled :- task(cast_priced(_)).
worded_spell(Spell) :- task(cast_priced(_)), bound(here, source, Spell), not bound(here, aimless, true).
bind(effect, nothing) :- task(cast_priced(_)), bound(here, aimless, true).
announcing_only(plan; aimless).
then(paying_costs, pay_cost(Cost)) :- task(cast_priced(Cost)), bound(here, plan, _).
then(going_on_the_stack, put_on_stack(top)) :- task(cast_priced(_)).
then(becoming_cast_or_activated, become_cast) :- task(cast_priced(_)).
then(lastly, resolve_above(Height)) :- task(cast_priced(_)), stack_height(Height).

% It resolves, with all that it sets off. What was on the stack before stays there.
handled :- task(resolve_above(_)).
then(firstly, resolve_all) :- task(resolve_above(0)).
more_above(Height) :- task(resolve_above(Height)), 0 < Height < Top, stack_height(Top).
then(firstly, check_state; secondly, priority(1); thirdly, resolve_above(Height)) :- more_above(Height).

% CR 106.4, 605.3a: a player may make the mana for several spells before the first, and keep it. So one search pays for
% them all, unless paying_shows: the way in which one is paid for could bear on what follows.
spell_effect_of(Effect) :- in_order, want_casting_cost(Spell), ability(Spell, _, spell(Effect)).
spell_effect_of(Effect) :- in_order, want_casting_cost(Spell), ability(Spell, _, triggered(_, _, Effect)).
trigger_waits(Trigger, Effect) :-
    in_order, payer(_), functions(_, _, Ability), Ability = triggered(Trigger, _, Effect), not mana_ability(Ability).
trigger_waits(Trigger, Effect) :-
    in_order, payer(_), pending(Frame, _), bound(Frame, trigger, Trigger), bound(Frame, effect, Effect).
trigger_waits((One; Other), Effect) :- trigger_waits(or(One, Other), Effect).
trigger_waits(Inner, Effect) :-
    trigger_waits((one_or_more(Inner); once_each_turn(Inner); twice_each_turn(Inner); nth_each_turn(_, Inner); while(_, Inner)), Effect).
late_effect(Effect) :- spell_effect_of(Effect).
late_effect(Effect) :-
    trigger_waits(Trigger, Effect),
    #false : Trigger = beginning_of(_, _); #false : Trigger = attacks(_); #false : Trigger = enters(self).
want_steps(Effect) :- late_effect(Effect).
late_step(Step) :- late_effect(Effect), has_step(Effect, Step).

% The rest of a cost is paid as the spell is cast, and so is life.
paying_shows :- in_order, closing(_).
paying_shows :- in_order, price(spell(_), _, life, N), N > 0.
% Effects that work on what has been tapped or is in the pool.
paying_shows :- late_step((untap(_); lose_mana(_))).
paying_shows :- in_order, disturbs(_, _).
paying_shows :- in_order, status_read(_, _, _).
% Triggers that paying sets off.
paying_shows :- trigger_waits((becomes_tapped(_); tapped_for_mana(_, _, _); mana_added(_, _, _); state(_)), _).
paying_shows :-
    trigger_waits((activates(_, _, _); becomes_untapped(_); becomes_target(_, _, _); draws(_)), _), on_stack(_).
paying_shows :- trigger_waits((is_dealt_damage(_, _); loses_life(_); gains_life(_)), _), deed((life(_); pay_life(_))).
paying_shows :-
    trigger_waits((counter_put(_, _); counters_put(_, _); puts_counters(_, _, _)), _), deed(counters(_, _)).
paying_shows :-
    trigger_waits((dies(_); leaves(_); moves(_, _, _); arrives(_, _, _); sacrifices(_, _); discards(_, _)), _),
    may_leave(_, _).
paying_shows :- in_order, spendable(_, bearing(Rider, _, _)), rider_part(Rider, (if_spent(_, _); when_spent(_, _))).
% What is used up may be one of the cards, or be missed by a price, a ban or an effect.
paying_shows :- in_order, may_leave(Card, _), zone(Card, hand).
paying_shows :- may_leave(_, _), choices_add_up.
paying_shows :- may_leave(_, _), late_step((add_mana(_, _); create(_, _, _, _); if(_, _, _))).

% What a spell does, such as which creature it kills, may matter only together with what a later one does.
choices_add_up :-
    in_order,
    mentioned((costs; repriced; affinity; convoke; improvise; delve; cant_cast; spell_limit; cast_only_if;
               alternative_cost; cant_activate; put_onto_battlefield)).
choices_add_up :- in_order, at_work_on_mana(Source), type(Source, (creature; planeswalker)).

% It may pay to make more mana than a spell costs, where a source will be untapped or gone afterwards.
spare_mana_counts :- late_step((untap(_); sacrifice_own(_, _))).
spare_mana_counts :-
    in_order, move_part(Move, Place, Deed, _), removes_object(Deed), move_fodder(Move, Place, Thing),
    not move(Move, Thing, _), move(_, Thing, _).

% An optional cost is not tried for what it would do.
gap_unless_paid(optional_cost_of(Spell)) :-
    want_casting_cost(Spell), optional_cost(Spell, _, _), spell_effect_of(Effect),
    has_step(Effect, (add_mana(_, _); untap(_); create(_, _, _, _); put_onto_battlefield(_, _, _))).
