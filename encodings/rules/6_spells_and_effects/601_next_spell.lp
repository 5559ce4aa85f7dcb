% CR 611.2f: rule(next_spell(Spells, Instruction)) waits for the next such spell that its controller casts, and is used up.
% The instruction is followed as that spell becomes cast, with the spell as its source.

#defined task/1.
#defined finishing/1.
#defined cast_with/2.
#defined ends_by/2.
#defined bound/3.
#defined effect/4.
#defined matches/3.
#defined goes_on_stack/2.
#defined want_casting_cost/1.
#defined lasts/2.
#defined expires/1.

awaits_spell(Frame, Spells, Spell) :-
    task(become_cast), effect(Frame, rule(next_spell(Spells, _)), _, _), bound(Frame, you, Player),
    bound(here, you, Player), bound(here, source, Spell).
want_match(Frame, Spells, Spell) :- awaits_spell(Frame, Spells, Spell).
meets_spell(Frame, Spells) :- awaits_spell(Frame, Spells, Spell), matches(Frame, Spells, Spell).

del(effect(Frame, rule(next_spell(Spells, Instruction)), Duration, Time)) :-
    meets_spell(Frame, Spells), effect(Frame, rule(next_spell(Spells, Instruction)), Duration, Time).
then((firstly, Frame), do(Instruction)) :-
    meets_spell(Frame, Spells), effect(Frame, rule(next_spell(Spells, Instruction)), _, _).

% rule(next_spell_has(Keyword)): the spell has it from the moment that it is put on the stack (CR 601.2a).
lends_keyword(Frame, Keyword, Card) :- goes_on_stack(Card, Player), effect(Frame, rule(next_spell_has(Keyword)), _, _), bound(Frame, you, Player).
del(effect(Frame, rule(next_spell_has(Keyword)), Duration, Time)) :-
    lends_keyword(Frame, Keyword, _), effect(Frame, rule(next_spell_has(Keyword)), Duration, Time).
binds(lending(Frame), affected, new(Card)) :- lends_keyword(Frame, _, Card).
add(effect(frame(lending(Frame)), continuous(ref(affected), grant(keyword(Keyword))), forever, stamp(Frame))) :-
    lends_keyword(Frame, Keyword, _).
gap(choice_of_costs) :- want_casting_cost(_), effect(_, rule(next_spell_has(_)), _, _).

% The duration until_cast(Spells) ends with the turn, or once its controller has cast such a spell.
lasts_until(Frame, Spells, Spell) :-
    task(become_cast), lasts(Frame, until_cast(Spells)), bound(Frame, you, Player), bound(here, you, Player),
    bound(here, source, Spell).
want_match(Frame, Spells, Spell) :- lasts_until(Frame, Spells, Spell).
expired(Frame, until_cast(Spells)) :- lasts_until(Frame, Spells, Spell), matches(Frame, Spells, Spell).
expired(Frame, until_cast(Spells)) :- lasts(Frame, until_cast(Spells)), expires(end_of_turn).

% CR 614.1a: recall_on_resolving sends the spell to its owner's hand as it resolves, as buyback does.
handled :- task(do(recall_on_resolving)).
add(cast_with(Spell, recalled)) :- task(do(recall_on_resolving)), bound(here, source, Spell).
own_ending(Spell, recall) :- finishing(Spell), cast_with(Spell, recalled).
add(buying_back(Spell)) :- ends_by(Spell, recall).
