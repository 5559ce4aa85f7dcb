% Keyword costs that involve other permanents, and keywords that an effect lends to a spell for its casting.

#defined casting_keyword/2.     % casting_keyword(Spell, Keyword)
#defined proposed_spell/2.
#defined picked_base/2.
#defined goes_on_stack/2.
#defined made_attack/2.
#defined mustered/1.
#defined mentioned/1.
#defined copies/2.
#defined task/1.

% CR 702.78a: conspire. CR 702.78b: separate payments for several instances are not kept apart.
optional_cost(Spell, conspired,
              tap(2, and(in(battlefield), and(type(creature), and(controlled_by(you), shares(color, self)))))) :-
    casting_keyword(Spell, conspire).
cost_named(conspire, conspired) :- mentioned(conspire).
gap(keyword_twice(Spell, conspire)) :-
    picked_extra(conspired, _), proposed_spell(Spell, _), #count { Id : ability(Spell, Id, keyword(conspire)) } > 1.

% CR 702.113a: awaken. What it does to the land is the card's own instruction.
alternative_cost(Spell, awakened, Cost) :- casting_keyword(Spell, awaken(Cost)).
cost_named(awaken, awakened) :- mentioned(awaken).

% CR 702.119a-c: emerge. The permanent is chosen with the cost, and its mana value comes off the total.
emerges_from(Spell, Type, Cost) :- casting_keyword(Spell, emerge(Type, Cost)).
emerges_from(Spell, creature, mana(Cost)) :- casting_keyword(Spell, emerge_for_mana_cost), mana_cost(Spell, Cost).
alternative_cost(Spell, emerged, and(Cost, and(sacrifice(1, exactly(Host)), repriced(less(generic(1), Value))))) :-
    emerges_from(Spell, Type, Cost), you(of(Spell), Player), permanent(Host), controller(Host, Player), type(Host, Type),
    mana_value(Host, Value), not copies(Host, _).
cost_named(emerge, emerged) :- mentioned((emerge; emerge_for_mana_cost)).

% CR 702.152a: blitz that is lent costs the spell's mana cost.
alternative_cost(Spell, blitzed, mana(Cost)) :- casting_keyword(Spell, blitz_for_mana_cost), mana_cost(Spell, Cost).

% CR 400.7b, 400.7g: a spell that is cast by a lent keyword keeps it, and so does the permanent.
kept_keyword(Spell, evoke(Cost)) :-
    proposed_spell(Spell, _), picked_base(evoked, Cost), ability(Spell, granted(_, _, _), keyword(evoke(Cost))).
kept_keyword(Spell, blitz(Cost)) :-
    proposed_spell(Spell, _), picked_base(blitzed, Cost), keyword(Spell, blitz_for_mana_cost), not keyword(Spell, blitz(_)).
% CR 702.152a, 702.62a: the haste that comes of blitz or suspend is then given directly.
kept_keyword(Spell, haste) :- kept_keyword(Spell, blitz(_)).
kept_keyword(new(Card), haste) :-
    task(do(cast(_, _, paying(suspended, _)))), goes_on_stack(Card, _), ability(Card, granted(_, _, _), keyword(suspend(_, _))).
binds(kept_keyword, affected, Spell) :- kept_keyword(Spell, _).
add(effect(frame(kept_keyword), continuous(ref(affected), grant(keyword(Keyword))), forever, stamp(Keyword))) :-
    kept_keyword(_, Keyword).

% CR 702.154a, 702.154d: each instance of enlist may tap one creature that stays home and is not summoning sick.
may_enlist(Creature, Id) :- made_attack(Creature, _), ability(Creature, Id, keyword(enlist)).
recruit(Helper) :- may_enlist(_, _), mustered(Helper), not sick(Helper).
recruit(Helper) :- may_enlist(_, _), mustered(Helper), keyword(Helper, haste).
{ enlists(Creature, Id, Helper) : recruit(Helper), not made_attack(Helper, _), not tapped(Helper), not copies(Helper, _) } 1 :-
    may_enlist(Creature, Id).
:- enlists(_, _, Helper), #count { Creature, Id : enlists(Creature, Id, Helper) } > 1.
too_large(one_by_one) :- may_enlist(Crowd, _), copies(Crowd, _).
chooses(Player, enlist(Creature, Helper), "702.154a") :- enlists(Creature, _, Helper), active(Player).
propose(tap(Helper)) :- enlists(_, _, Helper).
binds(enlistment(Helper), source, Creature; enlistment(Helper), enlisted, Helper) :- enlists(Creature, _, Helper).
binds(enlistment(Helper), you, Player) :- enlists(_, _, Helper), active(Player).
then((secondly, Helper),
     within(frame(enlistment(Helper)),
            do(reflexive(establish(continuous(self, modify_pt(total(power, ref(enlisted)), 0)), end_of_turn))))) :-
    enlists(_, _, Helper).
