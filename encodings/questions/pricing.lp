% What a card would cost, for the question `pay` (CR 601.2b). want_casting_cost(Card) is answered by
% casting_cost(Card, Cost): its mana cost, with the first of any choice of additional costs. Each other choice is an
% other_base(Card, Detail, Cost), and takes that place when it is given as priced_for/3; the spell then gains
% each fact of priced_with(Card, Detail, Fact).

#defined want_casting_cost/1.
#defined priced_for/3.      % priced_for(Card, Detail, Cost)
#defined priced_by/2.       % priced_by(Card, Way): its way (601_casting_costs.lp), if that is not `normal`
#defined named_whole/1.     % named_whole(Card): the question names none of its faces
#defined priced_as/2.       % priced_as(Card, Form): the normal way allows that form, where the card lies
#defined mana_cost/2.  #defined cast_with/2.  #defined keyword/2.  #defined mentioned/1.

% Where a card lies outside the hand, the task act(cast) tells how it could be cast: origin(Face, Way), and for the
% normal way each normal_form(Form).
origin(Face, Way) :- usable_way(_, Face, Way), Face != face_down.
origin(1, normal) :- usable_way(_, face_down, _).
normal_form(Form) :- usable_way(_, Form, normal).
normal_form(face_down) :- usable_way(_, face_down, _).

% CR 709.3: a split card that is named whole is tried as each half. CR 702.127a: aftermath needs a graveyard.
other_face(Card, Face) :-
    named_whole(Card), face_up(Card, 1), card(Card, Name), layout(Name, split), printed(Name, Face, name(_)), Face > 1,
    not printed_ability(Name, Face, _, keyword(aftermath)).
bill_refused(spell(Card), "702.127a", cannot_cast_from(Card, Zone)) :-
    want_casting_cost(Card), keyword(Card, aftermath), cast_with(Card, from(Zone)), Zone != graveyard.

% CR 601.3: what forbids casting it (601_permissions.lp) forbids paying for it. Timing and targets are not judged.
only_priced(Card) :- question(pay), asked(Card).
judged_spell(Card, Player) :- want_casting_cost(Card), payer(Player).
bill_refused(spell(Card), Rule, Reason) :- want_casting_cost(Card), illegal(Rule, Reason).
bill_refused(spell(Card), "702.61a", forbidden_by(Other)) :- want_casting_cost(Card), splits_second(Other).
cast_condition(Card, Condition) :- want_casting_cost(Card), own_static(Card, _, _, cast_only_if(self, Condition)).
scanned(Condition) :- cast_condition(_, Condition).
sets_timing(Condition) :- cast_condition(_, Condition), has_word(Condition, (during(_); turn_of(_))).
want_condition(of(Card), Condition) :- cast_condition(Card, Condition).
bill_refused(spell(Card), "601.3", casting_restriction(Card)) :-
    cast_condition(Card, Condition), fails(of(Card), Condition), not sets_timing(Condition).

% CR 118.9a: only a card that would be cast for its mana cost can be cast for an alternative one.
priced_normally(Card) :- want_casting_cost(Card), not priced_by(Card, _).
usual_base(Card, mana(ManaCost)) :- priced_normally(Card), mana_cost(Card, ManaCost).
usual_base(Card, free) :- priced_by(Card, free).
usual_base(Card, Cost) :- priced_by(Card, paying(_, Cost)).
usual_base(Card, and(mana(ManaCost), Cost)) :- priced_by(Card, adding(_, Cost)), mana_cost(Card, ManaCost).
base_choice(Card, normal, Cost) :- usual_base(Card, Cost).
base_choice(Card, Detail, Cost) :- priced_normally(Card), alternative_cost(Card, Detail, Cost).

% CR 702.37a, 702.168a: face down, it is a nameless 2/2 creature spell for {3}.
base_choice(Card, face_down, mana(generic(3))) :-
    priced_normally(Card), priced_as(Card, face_down), keyword(Card, (morph(_); megamorph(_); disguise(_))).
bill_refused(spell(Card), "601.3", cannot_cast_from(Card, Zone)) :-
    base_choice(Card, face_down, _), not priced_as(Card, 1), not priced_for(Card, face_down, _),
    cast_with(Card, from(Zone)).
priced_with(Card, face_down, copy_of(Card, described(and(type(creature), and(power(2), toughness(2)))), 1, none)) :-
    base_choice(Card, face_down, _).

% An optional cost is worth trying only where a price, or some mana's restriction, may depend on it.
other_base(Card, Detail, and(Base, and(Cost, Option))) :-
    mentioned(was_cast_with), usual_base(Card, Base), optional_cost(Card, Detail, Cost),
    asked_selector(was_cast_with(Detail)), cost_option(Card, Option, _).
% A discount on blitz costs alone is worked out only in casting.
gap(choice_of_costs) :-
    priced_normally(Card), alternative_cost(Card, blitzed, _), asked_selector(was_cast_with(blitzed)).

% CR 107.3b: X is 0 unless the cost that is paid has it.
want_parts(Cost) :- base_choice(_, _, Cost).
want_parts(mana(ManaCost)) :- priced_by(Card, _), mana_cost(Card, ManaCost).
loses_x(Card, Cost) :-
    base_choice(Card, _, Cost), not has_x(Cost), mana_cost(Card, ManaCost), has_x(mana(ManaCost)),
    cast_with(Card, x(X)), X != 0.
bill_refused(spell(Card), "107.3b", x_must_be_zero(Card)) :- usual_base(Card, Cost), loses_x(Card, Cost).

% CR 118.8: an additional cost that offers a choice.
open_cost(Card, or(One, Other)) :-
    want_casting_cost(Card), own_static(Card, _, always, additional_cost(self, or(One, Other))).
cost_side(Card, One, first; Card, Other, later) :- open_cost(Card, or(One, Other)).
cost_side(Card, One, Place; Card, Other, later) :- cost_side(Card, or(One, Other), Place).
cost_option(Card, Cost, Place) :- cost_side(Card, Cost, Place), #false : Cost = or(_, _).
cost_option(Card, free, first) :- want_casting_cost(Card), not open_cost(Card, _).
gap(choice_of_costs) :- open_cost(Card, One), open_cost(Card, Other), One < Other.

other_base(Card, Detail, and(Cost, Option)) :-
    base_choice(Card, Detail, Cost), not loses_x(Card, Cost), cost_option(Card, Option, Place),
    (Detail, Place) != (normal, first).
priced_base(Card, and(Cost, Option)) :-
    usual_base(Card, Cost), cost_option(Card, Option, first), not priced_for(Card, _, _).
priced_base(Card, Base) :- priced_for(Card, _, Base).
with_required(Card, Base, 0, Base) :- priced_base(Card, Base).
casting_cost(Card, Cost) :- priced_base(Card, Base), full_price(Card, Base, Cost).

% What the answer says of how the card is cast.
price_remark(Card, Detail) :- priced_for(Card, Detail, _).
price_remark(Card, Detail) :- priced_by(Card, (paying(Detail, _); adding(Detail, _))).
price_remark(Card, free) :- priced_by(Card, free).
price_remark(Card, from(Zone)) :-
    priced_normally(Card), cast_with(Card, from(Zone)), Zone = (graveyard; exile; library).
