% What a permission to cast a card says of the permanent that it becomes (CR 400.7h): entering_with(Entry).

#defined task/1.
#defined unused/4.
#defined proposed_spell/2.
#defined costs_stated/1.
#defined named_base/3.
#defined cast_with/2.

permission(Context, Id, Players, Cards, adding(Permit, free)) :-
    task(act(cast)), unused(Context, Id, Permit, may_cast_once(Players, Cards, entering_with(_))).
add(cast_with(Spell, entering_with(Entry))) :-
    proposed_spell(Spell, _), add(cast_with(Spell, Permit)), unused(_, _, Permit, may_cast_once(_, _, entering_with(Entry))).
stated_base(entering_with(Entry), Cost) :- costs_stated(_), base_option(entering_with(Entry), Cost), not named_base(_, _, _).

% CR 614.1c: that is a replacement effect, which waits for as long as the spell does.
then((firstly, Entry), do(establish(replace(enters(arriving_from(self)), with(Entry)), while(exists(and(self, spell)))))) :-
    task(become_cast), bound(here, source, Spell), cast_with(Spell, entering_with(Entry)).
mentioned(arriving_from; enters) :- mentioned(entering_with).

% CR 601.2c: rule(cast_only_at(Objects)) limits an Aura spell's target as it is cast, and at no other time.
then(checking_legality, judge_targets(is(target(1), Objects))) :-
    proposed_spell(Spell, _), own_static(Spell, _, always, cast_only_at(Objects)).
