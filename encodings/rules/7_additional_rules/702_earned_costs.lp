% Costs that a spell's keyword offers in return for something on the battlefield, or in another form.
% 601_casting_costs.lp has the hooks.

% CR 702.190a: sneak is open in its caster's declare blockers step, whatever the spell's type.
alternative_cost(Spell, sneaked, and(Cost, return_to_hand(1, and(in(battlefield), and(unblocked, controlled_by(you)))))) :-
    casting_keyword(Spell, sneak(Cost)), step(declare_blockers), active(Player), you(of(Spell), Player),
    not bound(here, by_effect, true).
instant_speed(Spell) :- timed_spell(Spell, _), picked_base(sneaked, _).
instant_speed(Spell) :- timed_spell(Spell, _), cast_with(Spell, sneaked).
cost_named(sneak, sneaked) :- mentioned(sneak).
has_cost(sneak) :- costs_stated(Spell), keyword(Spell, sneak(_)).

% CR 702.190b: the permanent enters tapped, and attacks what the returned creature did.
add(cast_with(Spell, stepping_in(Defender))) :-
    task(pay_part(return_to_hand(_, _))), bound(here, purpose, spell(Spell)), cast_with(Spell, sneaked),
    handed_over(Creature), attacking(Creature, Defender).
own_entry(Spell, and(tapped, attacking_only(Defender))) :- permanent_spell(Spell), cast_with(Spell, stepping_in(Defender)).
gap(payment_not_told(Spell)) :- permanent_spell(Spell), cast_with(Spell, sneaked), not own_entry(Spell, _).

% CR 702.188a: web-slinging.
alternative_cost(Spell, web_slung, and(Cost, return_to_hand(1, and(Yours, tapped)))) :-
    casting_keyword(Spell, web_slinging(Cost)), Yours = and(in(battlefield), and(type(creature), controlled_by(you))).
cost_named(web_slinging, web_slung) :- mentioned(web_slinging).

% CR 601.2g: a creature could be tapped for mana and then returned, which the search for a payment does not follow.
untapped_rider(Creature, Ability) :-
    casting_keyword(Spell, web_slinging(_)), you(of(Spell), Player), controls_permanent(Player, Creature),
    type(Creature, creature), not tapped(Creature), functions(Creature, _, Ability), Ability = activated(_, _, _).
want_kind(Ability) :- untapped_rider(_, Ability).
gap(intricate_mana_ability(Creature)) :- untapped_rider(Creature, Ability), mana_ability(Ability), bound(here, pay, true).
gap(intricate_mana_ability(Creature)) :- untapped_rider(Creature, Ability), mana_ability(Ability), question(pay).

% CR 702.76a: prowl needs combat damage to a player from a source of yours that had one of the spell's creature types.
unlocked_by(Spell, prowled, Cost, deals_damage(and(controlled_by(you), subtype(Type)), player, combat)) :-
    casting_keyword(Spell, prowl(Cost)), subtype(Spell, Type).
cost_named(prowl, prowled) :- mentioned(prowl).
has_cost(prowl) :- costs_stated(Spell), keyword(Spell, prowl(_)).

% CR 702.194a: teamwork.
optional_cost(Spell, teamwork, tap_for_power(N)) :- casting_keyword(Spell, teamwork(N)).
cost_named(teamwork, teamwork) :- mentioned(teamwork).

% CR 702.162a: More Than Meets the Eye casts the back face. A permission that looks at the spell would judge that face.
convertible(Card, Cost) :- to_cast(Card, _), keyword(Card, more_than_meets_the_eye(Cost)), two_faced(Card).
way_as(Card, 2, paying(converted, Cost)) :- convertible(Card, Cost), casting_way(Card, normal).
gap(form_of(Card)) :- convertible(Card, _), permission(_, _, _, _, _), not casting_way(Card, normal).
cost_named(more_than_meets_the_eye, converted) :- mentioned(more_than_meets_the_eye).
form_barred(Card, 1) :- convertible(Card, _), named_cost(_, converted).
form_barred(Card, 1) :- convertible(Card, _), bound(here, face, 2).
form_barred(Card, 2) :- convertible(Card, _), bound(here, states(with), true), not named_cost(_, converted).
base_choice(Card, converted, Cost) :- priced_normally(Card), keyword(Card, more_than_meets_the_eye(Cost)).
priced_with(Card, converted, copy_of(Card, Name, 2, with_mana_cost(Cost))) :-
    base_choice(Card, converted, _), card(Card, Name), mana_cost(Card, Cost).
add(face_up(Spell, 2)) :- cost_taken(Spell, _, converted).

% CR 702.33f: of two kicker costs, each may have an ability of its own.
add(cast_with(Spell, Detail)) :-
    mentioned(kicked_for), picked_extra(kicked, mana(Cost)), proposed_spell(Spell, _), Detail = kicked_for(Cost).
gap(payment_not_told(Spell)) :- cost_taken(Spell, _, kicked), says(Spell, kicked_for).

% CR 702.33d: a spell is kicked once for each of its kicker costs that is paid.
add(cast_with(Spell, times_paid(N))) :-
    mentioned(times_paid), proposed_spell(Spell, _), casting_keyword(Spell, kicker(_)), picked_extra(kicked, _),
    N = #count { Cost : picked_extra(kicked, Cost) }.
