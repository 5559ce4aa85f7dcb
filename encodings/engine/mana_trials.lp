% The runs (mana_foresight.lp) by which 106.7 tries an ability: trial(Object, Ability).
%
% What only a real resolution settles (X, targets, things paid or chosen) is taken both ways: a condition as true
% and as false, an amount as one and as two, since replacement effects tell no other amounts apart.

#defined trial/2.

tried(Object, Ability, Effect) :- trial(Object, Ability), could_add_mana(Ability), effect_of(Ability, Effect).
run_of(trial(Object, Ability), Player, Object, Ability) :- tried(Object, Ability, _), you(of(Object), Player).

stand_in(1; 2).
reaches(trial, trial(Object, Ability), of(Object), Effect) :- tried(Object, Ability, Effect), not takes_x(Ability).
reaches(trial, trial(Object, Ability), with(of(Object), x, N), Effect) :-
    tried(Object, Ability, Effect), takes_x(Ability), stand_in(N).
takes_x(Ability) :- cost_of(Ability, Cost), has_x(Cost).

% Only instructions that lead to mana are followed, through every choice on the way.
minds(trial, add_mana(Players, Mana)) :- instruction(add_mana(Players, Mana)).
minds(trial, Outer) :- encloses(Outer, Inner), minds(trial, Inner).
steers(Step) :- instruction(Step), Step = (seq(_, _); if(_, _, _); let(_, _, _)).
reaches(trial, Run, Context, Inner) :-
    reaches(trial, Run, Context, Outer), encloses(Outer, Inner), minds(trial, Inner), not steers(Outer).

scanned(Term) :- instruction((if(Term, _, _); let(_, Term, _))).
left_open(trial, Term) :- unsettled(Term).
reaches(trial, Run, Context, Branch) :-
    reaches(trial, Run, Context, if(Condition, Then, Else)), unsettled(Condition), Branch = (Then; Else),
    minds(trial, Branch).
reaches(trial, Run, with(Context, Name, N), Inner) :-
    reaches(trial, Run, Context, let(Name, Amount, Inner)), unsettled(Amount), stand_in(N).

% Neither a rider nor a mix adds a type, so each instruction comes down to sums and runs of one type.
mana_form(Mana, Mana) :- instruction(add_mana(_, Mana)).
mana_form(Whole, Inner) :- mana_form(Whole, Outer), form_inside(Outer, Inner).
form_inside(carrying(Mana, Rider), Mana) :- mana_form(_, carrying(Mana, Rider)).
form_inside(or(One, Other), (One; Other)) :- mana_form(_, or(One, Other)).
form_inside(fixed(Type, Amount), one_type(Type, Amount)) :- mana_form(_, fixed(Type, Amount)).
form_inside(any_mix(Types, Amount), one_type(Types, Amount)) :- mana_form(_, any_mix(Types, Amount)).
form_inside(up_to(Type, Each, Amount), one_type(Type, product(Each, Amount))) :-
    mana_form(_, up_to(Type, Each, Amount)).
scanned(Amount) :- mana_form(_, one_type(_, Amount)).
settled_form(Whole, and(One, Other)) :- mana_form(Whole, and(One, Other)).
settled_form(Whole, one_type(Types, Amount)) :- mana_form(Whole, one_type(Types, Amount)), not unsettled(Amount).
settled_form(Whole, one_type(Types, N)) :- mana_form(Whole, one_type(Types, Amount)), unsettled(Amount), stand_in(N).
run_mana(Run, Context, Mana) :- reaches(trial, Run, Context, add_mana(_, Whole)), settled_form(Whole, Mana).

% An ability that counts its source's counters just after adding one finds some.
run_mana(Run, Context, one_type(Types, N)) :-
    reaches(trial, Run, Context, seq(put_counters(Kind, _, self), add_mana(_, Whole))),
    mana_form(Whole, one_type(Types, total(counters(Kind), self))), stand_in(N).

% Where an ability mirrors what was paid for it, anything that could be paid will do.
mirrored_payment(Ability, Amount, Selector) :-
    cost_of(Ability, Cost), cost_part(Cost, _, Part), takes(Part, _, _, Selector), Selector != self,
    effect_of(Ability, Effect), has_step(Effect, add_mana(_, one_type(could_produce(ref(paid)), Amount))).
run_mana(trial(Object, Ability), Context, one_type(could_produce(Selector), Amount)) :-
    run_mana(trial(Object, Ability), Context, one_type(could_produce(ref(paid)), Amount)),
    mirrored_payment(Ability, Amount, Selector).
