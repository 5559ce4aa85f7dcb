% The properties that an effect reads, for each aspect in which it could depend on another: its `existence`, its
% `reach` and its `doing`. A word that is not known here is taken to read anything.
pass(first).

effect_reads(Effect, existence, Ability) :- effect_needs(Effect, _, Ability).
effect_term(Effect, existence, Condition) :- layer_effect(Effect, _, Condition, _, _).
effect_term(Effect, reach, Selector) :- layer_effect(Effect, _, _, Selector, _).
effect_term(Effect, doing, Players) :- modifies(Effect, _, _, control(Players)).
effect_term(Effect, doing, (Power; Toughness)) :- changes_stats(Effect, _, _, Power, Toughness).
effect_term(Effect, Aspect, Part) :- effect_term(Effect, Aspect, Term), term_part(Term, Part).
read_term(Term) :- effect_term(_, _, Term).

term_part(and(Left, Right), (Left; Right)) :- read_term(and(Left, Right)).
term_part(or(Left, Right), (Left; Right)) :- read_term(or(Left, Right)).
term_part(is(Left, Right), (Left; Right)) :- read_term(is(Left, Right)).
term_part(sum(Left, Right), (Left; Right)) :- read_term(sum(Left, Right)).
term_part(difference(Left, Right), (Left; Right)) :- read_term(difference(Left, Right)).
term_part(larger(Left, Right), (Left; Right)) :- read_term(larger(Left, Right)).
term_part(product(Left, Right), (Left; Right)) :- read_term(product(Left, Right)).
term_part(total(Measure, Selector), (Measure; Selector)) :- read_term(total(Measure, Selector)).
term_part(greatest(Measure, Selector), (Measure; Selector)) :- read_term(greatest(Measure, Selector)).
term_part(least(Measure, Selector), (Measure; Selector)) :- read_term(least(Measure, Selector)).
term_part(halved(Amount, Rounding), Amount) :- read_term(halved(Amount, Rounding)).
term_part(compares(Left, Operator, Right), (Left; Right)) :- read_term(compares(Left, Operator, Right)).
term_part(where(Measure, Operator, Amount), (Measure; Amount)) :- read_term(where(Measure, Operator, Amount)).
term_part(cards_in(Zone, Players), Players) :- read_term(cards_in(Zone, Players)).
term_part(non(Term), Term) :- read_term(non(Term)).
term_part(negative(Term), Term) :- read_term(negative(Term)).
term_part(count(Term), Term) :- read_term(count(Term)).
term_part(exists(Term), Term) :- read_term(exists(Term)).
term_part(turn_of(Term), Term) :- read_term(turn_of(Term)).
term_part(owned_by(Term), Term) :- read_term(owned_by(Term)).
term_part(cast_by(Term), Term) :- read_term(cast_by(Term)).
term_part(attached_to(Term), Term) :- read_term(attached_to(Term)).
term_part(controlled_by(Term), Term) :- read_term(controlled_by(Term)).

term_reads(controlled_by(Players), controller) :- read_term(controlled_by(Players)).
term_reads(devotion(Color), controller) :- read_term(devotion(Color)).
term_reads(devotion(One, Other), controller) :- read_term(devotion(One, Other)).
term_reads(Term, controller) :- read_term(Term), Term = (you; opponent).
term_reads(Term, stats) :- read_term(Term), Term = (power; toughness).
term_reads(type(Type), type(Type)) :- read_term(type(Type)).
term_reads(supertype(Type), supertype(Type)) :- read_term(supertype(Type)).
term_reads(subtype(Type), (subtype(Type); every_creature_type)) :- read_term(subtype(Type)).
term_reads(color(Color), color(Color)) :- read_term(color(Color)).
term_reads(name(Name), name(Name)) :- read_term(name(Name)).
term_reads(keyword(Keyword), keyword(Keyword)) :- read_term(keyword(Keyword)).
effect_reads(Effect, Aspect, Property) :- effect_term(Effect, Aspect, Term), term_reads(Term, Property).

reads_nothing(Term) :- read_term(Term), Term < a.
reads_nothing(Term) :-
    read_term(Term),
    Term = (always; same; self; itself; other; attached_to_source; player; token; tapped; attacking; life; mana_value).
reads_nothing(in(Zone)) :- read_term(in(Zone)).
reads_nothing(exactly(Thing)) :- read_term(exactly(Thing)).
reads_nothing(during(Step)) :- read_term(during(Step)).
reads_nothing(ref(Name)) :- read_term(ref(Name)).
reads_nothing(symbols(Color)) :- read_term(symbols(Color)).
reads_nothing(counters(Kind)) :- read_term(counters(Kind)).
reads_nothing(has_counter(Kind)) :- read_term(has_counter(Kind)).

reads_anything(Effect, Aspect) :-
    effect_term(Effect, Aspect, Term), not term_part(Term, _), not term_reads(Term, _), not reads_nothing(Term).

varies_by_object(Effect) :- effect_term(Effect, doing, itself).
varies_by_object(Effect) :- reads_anything(Effect, doing).
