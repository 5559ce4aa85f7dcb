% Keywords that offer a cost, open a zone, or change where a spell goes. See 601_casting_costs.lp for the hooks.

#defined keyword/2.
#defined cast_with/2.
#defined zone/2.
#defined history/2.
#defined considered/1.

casting_keyword(Spell, Keyword) :- priced(Spell), keyword(Spell, Keyword).

% Optional additional costs: CR 702.33a, 702.27a, 702.42a, 702.175a, 702.166a, 702.153a.
optional_cost(Spell, kicked, Cost) :- casting_keyword(Spell, kicker(Cost)).
optional_cost(Spell, bought_back, Cost) :- casting_keyword(Spell, buyback(Cost)).
optional_cost(Spell, entwined, Cost) :- casting_keyword(Spell, entwine(Cost)).
optional_cost(Spell, offspring, Cost) :- casting_keyword(Spell, offspring(Cost)).
optional_cost(Spell, bargained, sacrifice(1, and(Yours, or(type(artifact), or(type(enchantment), token))))) :-
    casting_keyword(Spell, bargain), Yours = and(in(battlefield), controlled_by(you)).
optional_cost(Spell, casualty, sacrifice(1, and(Yours, and(type(creature), where(power, ge, Power))))) :-
    casting_keyword(Spell, casualty(Power)), Yours = and(in(battlefield), controlled_by(you)).

% Alternative costs: CR 702.74a, 702.109a, 702.152a, 702.185a.
alternative_cost(Spell, evoked, Cost) :- casting_keyword(Spell, evoke(Cost)).
alternative_cost(Spell, dashed, Cost) :- casting_keyword(Spell, dash(Cost)).
alternative_cost(Spell, blitzed, Cost) :- casting_keyword(Spell, blitz(Cost)).
alternative_cost(Spell, warped, Cost) :- casting_keyword(Spell, warp(Cost)), cast_with(Spell, from(hand)).
% CR 702.176a.
alternative_cost(Spell, impending, Cost) :- casting_keyword(Spell, impending(_, Cost)).
cost_named(impending, impending) :- mentioned(impending).
% CR 702.148a: the card's own instructions say what cleave leaves out.
alternative_cost(Spell, cleaved, Cost) :- casting_keyword(Spell, cleave(Cost)).
cost_named(cleave, cleaved) :- mentioned(cleave).

% Those that something earlier in the turn unlocks: CR 702.117a, 702.137a, 702.173a.
unlocked_by(Spell, surged, Cost, casts(you, anything)) :- casting_keyword(Spell, surge(Cost)).
unlocked_by(Spell, spectacle, Cost, loses_life(opponent)) :- casting_keyword(Spell, spectacle(Cost)).
unlocked_by(Spell, freerunning, Cost, deals_damage(and(controlled_by(you), Runners), player, combat)) :-
    casting_keyword(Spell, freerunning(Cost)), Runners = or(subtype("Assassin"), commander).
want_condition(of(Spell), this_turn(Trigger)) :- unlocked_by(Spell, _, _, Trigger).
alternative_cost(Spell, Detail, Cost) :-
    unlocked_by(Spell, Detail, Cost, Trigger), holds(of(Spell), this_turn(Trigger)).

% From its owner's graveyard: CR 702.34a, 702.138a, 702.146a, 702.81a, 702.133a, 702.187b, 702.127a.
buried_keyword(Card, Keyword) :-
    task(act(cast)), to_cast(Card, Player), zone(Card, graveyard), owner(Card, Player), keyword(Card, Keyword).
casting_way(Card, paying(flashback, Cost)) :- buried_keyword(Card, flashback(Cost)).
way_as(Card, Face, paying(flashback, mana(Cost))) :-
    buried_keyword(Card, flashback_for_mana_cost), card(Card, Name), printed(Name, Face, mana_cost(Cost)).
casting_way(Card, paying(escaped, Cost)) :- buried_keyword(Card, escape(Cost)).

% A card's own ability may open the graveyard to its blitz or warp.
opens_graveyard(Card, Keyword) :- to_cast(Card, _), ability(Card, _, static(always, rule(from_graveyard_by(Keyword)))).
casting_way(Card, paying(blitzed, Cost)) :- buried_keyword(Card, blitz(Cost)), opens_graveyard(Card, blitz).
casting_way(Card, paying(warped, Cost)) :- buried_keyword(Card, warp(Cost)), opens_graveyard(Card, warp).
% CR 702.180a: harmonize may also tap a creature, for as much less as it has power.
casting_way(Card, paying(harmonized, Cost)) :- buried_keyword(Card, harmonize(Cost)).
casting_way(Card, paying(harmonized, and(Cost, and(tap(1, exactly(Creature)), repriced(less(generic(1), Power)))))) :-
    buried_keyword(Card, harmonize(Cost)), to_cast(Card, Player), permanent(Creature), controller(Creature, Player),
    type(Creature, creature), power(Creature, Power), not tapped(Creature), not copies(Creature, _).
cost_named(harmonize, harmonized) :- mentioned(harmonize).
way_as(Card, Face, paying(escaped, and(mana(Cost), More))) :-
    buried_keyword(Card, escape_for_mana_cost(More)), card(Card, Name), printed(Name, Face, mana_cost(Cost)),
    castable_face(Card, Face).
castable_face(Card, 1) :- buried_keyword(Card, escape_for_mana_cost(_)).
castable_face(Card, 2) :- buried_keyword(Card, escape_for_mana_cost(_)), hidden_form(Card, 2).
way_as(Card, 2, paying(disturbed, Cost)) :- buried_keyword(Card, disturb(Cost)).
casting_way(Card, adding(retraced, discard(1, and(in(hand), and(owned_by(you), type(land)))))) :-
    buried_keyword(Card, retrace).
casting_way(Card, adding(jump_started, discard(1, and(in(hand), owned_by(you))))) :- buried_keyword(Card, jump_start).
casting_way(Card, paying(mayhem, Cost)) :-
    buried_keyword(Card, mayhem(Cost)), history(discarded(_, Old), _), history(moved(Old, Card, _, _), _).

aftermath_face(Card, Face) :- to_cast(Card, _), card(Card, Name), printed_ability(Name, Face, _, keyword(aftermath)).
way_as(Card, Face, normal) :- buried_keyword(Card, aftermath), aftermath_face(Card, Face).
form_barred(Card, Face) :- aftermath_face(Card, Face), not zone(Card, graveyard).

% CR 702.34a, 702.133a, 702.127a: a spell cast by these is exiled whenever it would leave the stack.
exiled_afterwards(Spell) :- cast_with(Spell, (flashback; jump_started; harmonized)).
exiled_afterwards(Spell) :- keyword(Spell, aftermath), zone(Spell, stack).
leaves_stack(Spell, exile, replace(moves(self, stack, any), to(exile))) :- exiled_afterwards(Spell).
standing(of(Spell), leaving_stack(Place), Static) :- leaves_stack(Spell, Place, Static).
in_force(of(Spell), leaving_stack(Place), Static) :- leaves_stack(Spell, Place, Static).

% CR 702.35a: a card with madness is discarded into exile.
applies(madness(Card), relocate(Card, graveyard, discard(Cause))) :-
    considered(relocate(Card, graveyard, discard(Cause))), keyword(Card, madness(_)).
instance(madness(Card), of(Card)) :- keyword(Card, madness(_)), zone(Card, hand).
replaced(madness(Card), relocate(Card, graveyard, How), relocate(Card, exile, How)) :-
    applies(madness(Card), relocate(Card, graveyard, How)).

% CR 702.27a: buyback returns it to hand, in place of the graveyard.
#defined buying_back/1.     % buying_back(Spell): it has resolved, and is on its way
own_ending(Spell, buyback) :- finishing(Spell), cast_with(Spell, bought_back).
add(buying_back(Spell)) :- ends_by(Spell, buyback).
leaves_stack(Spell, hand, replace(moves(self, stack, graveyard), to(hand))) :- buying_back(Spell).

% CR 702.88a: rebound exiles it, to be cast again at the next upkeep.
own_ending(Spell, rebound) :- finishing(Spell), keyword(Spell, rebound), cast_with(Spell, from(hand)).
resolves_to(Spell, exile) :- ends_by(Spell, rebound).
then(firstly, do(delayed(beginning_of(upkeep, you), once, may(you, cast(you, self, free))))) :- ends_by(_, rebound).

% CR 702.85a: the half that cascade casts must itself have the lesser mana value.
cascades_into(Card, where(mana_value, lt, total(mana_value, self))) :-
    task(do(cast(_, ref(hit), _))), bound(here, cascaded, _), to_cast(Card, _), hidden_form(Card, 2).
want_forms(here, Lesser, Card) :- cascades_into(Card, Lesser).
form_barred(Card, 2) :- cascades_into(Card, Lesser), not fits_as(here, Lesser, Card, 2).

% CR 702.109a, 702.152a, 702.185a: the permanent goes again at the next end step.
at_next_end(move(ref(result), hand)) :- permanent_spell(Spell), cast_with(Spell, dashed).
at_next_end(sacrifice(ref(result))) :- permanent_spell(Spell), cast_with(Spell, blitzed).
at_next_end(seq(move(ref(result), exile), keep_aside(warp))) :- permanent_spell(Spell), cast_with(Spell, warped).
then(firstly, do(delayed(beginning_of(end, player), once, Effect))) :- at_next_end(Effect).

% CR 702.40a: storm copies it for each spell cast before it this turn.
listener(of(Spell), Id, triggered(casts(you, self), always, copy_spell_times(Count)), elsewhere) :-
    task(notice), happened(cast(_, Spell), _), ability(Spell, Id, keyword(storm)),
    Count = #count { Earlier : history(cast(_, Earlier), _) }.
handled :- task(do(copy_spell_times(_))).
then(1..Count, do(copy_spell(self, new_targets))) :- task(do(copy_spell_times(Count))).

% CR 715.3d: an Adventure resolves into exile, from where the card's other half may be cast. CR 720.3d: an Omen is
% shuffled into its owner's library.
#defined on_adventure/2.    % on_adventure(Card, Player)
#defined permanent/1.
#defined controller/2.
#defined type/2.
#defined power/2.
#defined tapped/1.
#defined copies/2.
#defined mentioned/1.
own_ending(Spell, adventure) :- finishing(Spell), subtype(Spell, "Adventure").
own_ending(Spell, omen) :- finishing(Spell), subtype(Spell, "Omen").
resolves_to(Spell, exile) :- ends_by(Spell, adventure).
resolves_to(Spell, library_shuffled) :- ends_by(Spell, omen).
then(firstly, go_on_adventure(Spell)) :- ends_by(Spell, adventure).
handled :- task(go_on_adventure(_)).
add(on_adventure(Card, Player)) :-
    task(go_on_adventure(Spell)), bound(here, successor(Spell), Card), you(here, Player).
permitted(Player, Card, 1, normal) :- task(act((cast; play))), on_adventure(Card, Player).

% CR 702.96a, 702.96b: overloaded, it has no targets, and affects each thing that it could otherwise name.
alternative_cost(Spell, overloaded, Cost) :- casting_keyword(Spell, overload(Cost)).
overloaded :- bound(here, kind, spell), bound(here, source, Spell), cast_with(Spell, overloaded).
want(here, Selector) :- task(do(targeting(_, _, _, Selector, _, _))), overloaded.
bind(target(Number), Thing) :-
    task(do(targeting(Number, _, _, Selector, _, _))), overloaded, selects(here, Selector, Thing).

% CR 702.94a: a miracle drawn as the turn's first card may be cast for its miracle cost.
first_drawn(Card, Cost, Draws) :-
    task(notice), happened(moved(_, Card, library, hand), _), keyword(Card, miracle(Cost)), owner(Card, Player),
    happened(drew(Player), Draws), not history(drew(Player), _).
listener(of(Card), miracle, triggered(moves(self, library, hand), always, Effect), elsewhere) :-
    first_drawn(Card, Cost, 1), Effect = may(you, cast(you, self, paying(miracle, Cost))).
gap(order_of_draws(Card)) :- first_drawn(Card, _, Draws), Draws > 1.

