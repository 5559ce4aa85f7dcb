% The moves by which a player can pay, whatever has been used up so far. payment/ in Python searches their sequences.
% Asked with question(pay | mana), asked(Player), and for `pay` each asked(Card) or to_pay(Purpose, Cost).
%
% A move is use(Object, Id, X, Paid), an ability; assist(Keyword, Object); or rest(Key), a bill's other costs.
% payment_stack.lp adds the abilities that use the stack. Of interchangeable objects, only the first has its moves listed.

#defined question/1.  #defined asked/1.  #defined to_pay/2.  #defined x_ceiling/1.  #defined twin/2.
#defined casting_under_way/0.
#defined player/1.  #defined zone/2.  #defined bound/3.  #defined keyword/2.  #defined type/2.  #defined color/2.
#defined cast_with/2.  #defined copies/2.  #defined pool/4.  #defined casting_cost/2.

payer(Player) :- question((pay; mana)), asked(Player), player(Player).

% The bills to be paid.
want_casting_cost(Spell) :- question(pay), asked(Spell), zone(Spell, stack).
main_bill(spell(Spell), with(with(here, you, Player), source, Spell), Cost) :-
    casting_cost(Spell, Cost), asked(Spell), payer(Player).
main_bill(Purpose, with(here, you, Player), Cost) :- to_pay(Purpose, Cost), payer(Player).
bill(Purpose, Context, Purpose, Cost) :- main_bill(Purpose, Context, Cost).
% CR 118.6: a card without a mana cost can't be paid for.
bill_refused(spell(Spell), "118.6", has_no_mana_cost(Spell)) :- want_casting_cost(Spell), not casting_cost(Spell, _).
want_payable(Context, Cost) :- main_bill(_, Context, Cost).
bill_short(Key, Rule, Reason) :- main_bill(Key, Context, Cost), unpayable(Context, Cost, Rule, Reason).
bill_refused(Key, Rule, Reason) :- bill_short(Key, Rule, Reason), not left_to_search(Reason).

% CR 605.3a: the player's mana abilities, in any zone.
own_ability(Object, Id, Ability) :-
    payer(Player), you(of(Object), Player), functions(Object, Id, Ability), Ability = activated(_, _, _),
    mana_ability(Ability), not twin(_, Object).
want_activation(Object, Id) :- own_ability(Object, Id, _).
budgeted(Object, Id) :- own_ability(Object, Id, _).
want_numbers(Object) :- own_ability(Object, _, _).
too_large(crowd_of_mana_sources) :- own_ability(Crowd, _, _), copies(Crowd, _).

ability_x(Object, Id, none) :- own_ability(Object, Id, Ability), not takes_x(Ability).
ability_x(Object, Id, 1..Most) :- own_ability(Object, Id, Ability), takes_x(Ability), x_ceiling(Most).
x_part_of(Object, Part, Deed, Number) :-
    own_ability(Object, _, activated(Cost, _, _)), cost_part(Cost, _, Part), x_in_part(Part),
    takes(Part, Deed, Number, _).
counts_x(Object, objects) :- x_part_of(Object, _, _, x).
counts_x(Object, life) :- x_part_of(Object, _, pay_life(_), _).
counts_x(Object, counters) :- x_part_of(Object, _, remove_counters(_, _), _).
counts_x(Object, mana) :- own_ability(Object, _, activated(Cost, _, _)), cost_symbol(Cost, _, x, _).
ability_x(Object, Id, 0) :- own_ability(Object, Id, Ability), takes_x(Ability).

% Where the effect reads what was paid, each thing that could be paid makes a move of its own.
reads_payment(Ability) :- own_ability(_, _, Ability), mirrored_payment(Ability, _, _).
reads_payment(Ability) :-
    own_ability(_, _, Ability), effect_of(Ability, Effect), has_step(Effect, Step), step_reads(Step, Term),
    has_word(Term, ref(paid)).
step_reads(if(Condition, Then, Else), Condition) :- instruction(if(Condition, Then, Else)).
step_reads(let(Name, Amount, Inner), Amount) :- instruction(let(Name, Amount, Inner)).
step_reads(add_mana(Players, Mana), Amount) :-
    instruction(add_mana(Players, Mana)), mana_form(Mana, one_type(_, Amount)).
picking_part(Object, Id, Part) :-
    own_ability(Object, Id, activated(Cost, _, _)), cost_part(Cost, _, Part), takes(Part, _, _, _), not one_payer(Part).
want(of(Object), Selector) :-
    own_ability(Object, Id, Ability), reads_payment(Ability), picking_part(Object, Id, Part),
    lasting_part(Part, _, Selector).
ability_paid(Object, Id, Thing) :-
    own_ability(Object, Id, Ability), reads_payment(Ability), picking_part(Object, Id, Part),
    lasting_part(Part, _, Selector), selects(of(Object), Selector, Thing).
ability_paid(Object, Id, none) :- own_ability(Object, Id, Ability), not reads_payment(Ability).
gap(intricate_mana_ability(Object)) :-
    own_ability(Object, Id, Ability), reads_payment(Ability), picking_part(Object, Id, Part), not takes(Part, _, 1, _).

paying_view(Object, of(Object)) :- own_ability(Object, Id, _), not guest(Object, Id, _).
x_context(Object, none, Context) :- ability_x(Object, _, none), paying_view(Object, Context).
x_context(Object, X, with(Context, x, X)) :- ability_x(Object, _, X), X != none, paying_view(Object, Context).
move_context(use(Object, Id, X, none), Context) :-
    ability_x(Object, Id, X), ability_paid(Object, Id, none), x_context(Object, X, Context).
move_context(use(Object, Id, X, Paid), with(Context, paid, Paid)) :-
    ability_x(Object, Id, X), ability_paid(Object, Id, Paid), Paid != none, x_context(Object, X, Context).
move_ability(use(Object, Id, X, Paid), Ability) :-
    move_context(use(Object, Id, X, Paid), _), own_ability(Object, Id, Ability).
move_cost(Move, Context, Cost) :- move_context(Move, Context), move_ability(Move, activated(Cost, _, _)).

bill(use(Object, Id, X, Paid), Context, ability(Object, Id), Cost) :-
    move_cost(use(Object, Id, X, Paid), Context, Cost), cost_symbol(Cost, _, _, _).
bill(use(Object, Id, X, Paid), Context, ability(Object, Id), Cost) :-
    move_cost(use(Object, Id, X, Paid), Context, Cost), standing(_, _, rule(costs(activating(_, _), more(_, _)))).

% CR 602.5e: an ability that needs priority comes before the spell is announced, when its card is still in the hand.
out_of_reach(Object, Id) :- own_ability(Object, Id, _), cannot_activate(Object, Id, _, _).
out_of_reach(Object, Id) :- own_ability(Object, Id, _), needs_priority(Object, Id), casting_under_way.
out_of_reach(Object, Id) :-
    own_ability(Object, Id, activated(Cost, _, _)), needs_priority(Object, Id), cost_part(Cost, _, discard(all, _)),
    bill_needs_hand.
bill_needs_hand :- main_bill(spell(Spell), _, _), cast_with(Spell, from(hand)).
bill_needs_hand :- main_bill(_, _, _), bound(here, source, Card), zone(Card, hand).
move(use(Object, Id, X, Paid), Object, Number) :-
    move_context(use(Object, Id, X, Paid), _), ability_number(Object, Id, Number), not out_of_reach(Object, Id).
made_with_priority(Object, Number) :- move(use(Object, Id, _, _), _, Number), needs_priority(Object, Id).
made_with_priority(Object, Number) :- move(Move, Object, Number), on_stack(Move).

% CR 702.51a convoke, 702.126a improvise, 702.66a delve.
assisted(Keyword) :- main_bill(spell(Spell), _, _), keyword(Spell, Keyword), Keyword = (convoke; improvise; delve).
assistant(convoke, Object, tap_self) :-
    assisted(convoke), payer(Player), controls_permanent(Player, Object), type(Object, creature).
assistant(improvise, Object, tap_self) :-
    assisted(improvise), payer(Player), controls_permanent(Player, Object), type(Object, artifact).
assistant(delve, Card, exile(1, self)) :- assisted(delve), payer(Player), zone(Card, graveyard), you(of(Card), Player).
gap(unknown_cards(Player, graveyard)) :- assisted(delve), payer(Player), some(unknown(Player, graveyard)).
too_large(crowd_of_mana_sources) :- assistant(_, Crowd, _), copies(Crowd, _).
move(assist(Keyword, Object), Object, Keyword) :- assistant(Keyword, Object, _), not twin(_, Object).
move_cost(assist(Keyword, Object), of(Object), Cost) :- assistant(Keyword, Object, Cost), not twin(_, Object).
assist_type(convoke, Object, Color) :- move(assist(convoke, Object), _, _), color(Object, Color).
assist_type(Keyword, Object, c) :- move(assist(Keyword, Object), _, _), Keyword != convoke.
assist_type(convoke, Object, c) :- move(assist(convoke, Object), _, _), not color(Object, _).
move_adds(assist(Keyword, Object), only, help(Keyword), Bundle, Bundle) :-
    assist_type(Keyword, Object, Type), one_mana(Type, Bundle).

has_rest(Key) :- main_bill(Key, _, Cost), cost_part(Cost, _, Part), takes(Part, _, _, _).
move(rest(Key), nobody, rest) :- has_rest(Key).
move_cost(rest(Key), Context, Cost) :- has_rest(Key), main_bill(Key, Context, Cost).
move_adds(rest(Key), only, help(rest(Key)), Bundle, Bundle) :- has_rest(Key), one_mana(c, Bundle).
% The search follows no choice between costs. One that an effect offers is made before its mana is looked for.
gap(choice_of_costs) :- bill(_, _, (spell(_); ability(_, _)), Cost), cost_part(Cost, _, or(_, _)).

% CR 601.2g, 601.2h: these are paid only after every mana ability.
closing(Move) :- move_cost(Move, _, _), Move = (assist(_, _); rest(_)).

floating_mana(Type, Tag, N) :- payer(Player), pool(Player, Type, Tag, N).
spendable(Type, plain) :- payer(_), mana_type(Type).
spendable(c, help(delve)) :- assisted(delve).
spendable(Type, Tag) :- floating_mana(Type, Tag, _).
spendable(Type, Tag) :- move_adds(_, _, Tag, _, _), mana_type(Type).
spendable(Type, Tag) :- move_mixes(_, _, Tag, _, _), mana_type(Type).
