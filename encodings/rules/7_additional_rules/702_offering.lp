% Offering (CR 702.48): a permanent of some quality may be sacrificed, for a discount and an instant's timing.

#defined mentioned/1.
#defined casting_keyword/2.
#defined selects/3.
#defined copies/2.
#defined mana_cost/2.
#defined proposed_spell/2.
#defined picked_extra/2.
#defined timed_spell/2.
#defined cast_with/2.
#defined want_casting_cost/1.
#defined usual_base/2.
#defined cost_option/3.
#defined cost_symbol/4.
#defined bound/3.

fit_to_offer(Spell, and(in(battlefield), and(controlled_by(you), Quality))) :- casting_keyword(Spell, offering(Quality)).
want(of(Spell), Permanents) :- fit_to_offer(Spell, Permanents).
offerable(Spell, Permanent) :-
    fit_to_offer(Spell, Permanents), selects(of(Spell), Permanents, Permanent), not copies(Permanent, _).

% CR 702.48c: the discount is its mana cost.
offering_cost(Spell, Permanent, and(sacrifice(1, exactly(Permanent)), repriced(less(ManaCost, 1)))) :-
    offerable(Spell, Permanent), mana_cost(Permanent, ManaCost).
offering_cost(Spell, Permanent, sacrifice(1, exactly(Permanent))) :-
    offerable(Spell, Permanent), not mana_cost(Permanent, _).

% CR 702.48b: the permanent is chosen with the other costs.
cost_named(offering, offered) :- mentioned(offering).
optional_cost(Spell, offered, Cost) :- proposed_spell(Spell, _), offering_cost(Spell, _, Cost).
:- picked_extra(offered, One), picked_extra(offered, Other), One < Other.
other_base(Card, offered, and(Base, and(Cost, Option))) :-
    want_casting_cost(Card), usual_base(Card, Base), offering_cost(Card, _, Cost), cost_option(Card, Option, _).

instant_speed(Spell) :- timed_spell(Spell, _), picked_extra(offered, _).
instant_speed(Spell) :- timed_spell(Spell, _), cast_with(Spell, offered).

% CR 118.7e: which half of a hybrid symbol comes off is not worked out. It matters only if the mana is really paid.
discount_priced(Permanent) :- offerable(_, Permanent), bound(here, pay, true).
discount_priced(Permanent) :- offerable(Card, Permanent), want_casting_cost(Card).
want_parts(mana(ManaCost)) :- discount_priced(Permanent), mana_cost(Permanent, ManaCost).
gap(choice_of_costs) :-
    discount_priced(Permanent), mana_cost(Permanent, ManaCost),
    cost_symbol(mana(ManaCost), _, (hybrid(_, _); twobrid(_); phyrexian(_); snow), _).
