% CR 613.8a: a modelled effect may itself depend on a characteristic in doubt. Whatever that effect changes is then in
% doubt too, so a characteristic is at stake wherever an effect that reads it changes something that is.

#defined functions/3.       % functions(Object, Id, Ability)
#defined permanent/1.       % permanent(Object)
#defined zone/2.            % zone(Object, Zone)
#defined task/1.            % task(Task)

layered(Object, Id, and(Condition, Selector), Mods) :-
    doubt(_, _, (power; growth; types; subtypes; colors; keywords; keyword(_)), _),
    functions(Object, Id, static(Condition, continuous(Selector, Mods))).

layer_change(Mods, Mods) :- layered(_, _, _, Mods).
layer_change(Mods, (First; Second)) :- layer_change(Mods, and(First, Second)).
layer_matters(Mods) :-
    layer_change(Mods, (modify_pt(_, _); base_pt(_, _); define_pt(_, _); switch_pt)), at_stake(power, _).
layer_matters(Mods) :- layer_change(Mods, grant(keyword(haste))), at_stake((activation; attack), _).
layer_matters(Mods) :- layer_change(Mods, grant(keyword(_))), task(_).
layer_matters(Mods) :- layer_change(Mods, grant(keyword(_))), at_stake((keywords; targeting), _).
layer_matters(Mods) :- layer_change(Mods, (grant(activated(_, _, _)); grant(triggered(_, _, _)); grant(static(_, _)))).
layer_matters(Mods) :- layer_change(Mods, (add(_); remove(_); set_types(_); set_subtypes(_); set_colors(_))).
layer_matters(Mods) :- layer_change(Mods, (lose_abilities; lose(_); control(_))).

% An effect reads its condition, its selector and its amounts, and each part of those.
layer_reads(Term) :- layered(_, _, Term, Mods), layer_matters(Mods).
layer_reads((Power; Toughness)) :-
    layer_change(_, (modify_pt(Power, Toughness); base_pt(Power, Toughness); define_pt(Power, Toughness))),
    at_stake(power, _).
layer_reads((First; Second)) :-
    layer_reads((and(First, Second); or(First, Second); is(First, Second); compares(First, _, Second);
                 total(First, Second); greatest(First, Second); least(First, Second); where(First, _, Second);
                 shares(First, Second); sum(First, Second); difference(First, Second); product(First, Second);
                 quotient(First, Second); larger(First, Second); smaller(First, Second))).
layer_reads((Condition; First; Second)) :- layer_reads(provided(Condition, First, Second)).
layer_reads(Inner) :-
    layer_reads((non(Inner); exists(Inner); count(Inner); negative(Inner); halved(Inner, _); wearing(Inner);
                 attached_to(Inner); controller_of(Inner); controlled_by(Inner); colors_among(Inner);
                 card_types_among(Inner); basic_land_types_among(Inner))).

layer_sees(Object) :- layer_reads(_), permanent(Object).
layer_sees(Object) :- layer_reads(in(Zone)), zone(Object, Zone).

at_stake(power, Object) :- layer_reads((power; toughness)), layer_sees(Object).
at_stake(types, Object) :-
    layer_reads((type; type(_); supertype(_); has_chosen(type); card_types_among(_))), layer_sees(Object).
at_stake(subtypes, Object) :-
    layer_reads((subtype(_); name; name(_); has_chosen((subtype; name)); creature_type; land_type; party_size;
                 basic_land_types_among(_))),
    layer_sees(Object).
at_stake(colors, Object) :-
    layer_reads((color; colors; color(_); colorless; multicolored; monocolored; has_chosen(color); colors_among(_))),
    layer_sees(Object).
at_stake((keywords; keyword(Name)), Object) :- layer_reads(keyword(Name)), layer_sees(Object).
