% CR 613.1: where the layers start, the values printed on an object or defined for it.
pass(first).
#defined unlocked/2.        % unlocked(Room, Door)
#defined card/2.                % card(Object, Card)
#defined face_up/2.             % face_up(Object, Face)
#defined printed/3.             % printed(Card, Face, Trait)
#defined printed_ability/4.     % printed_ability(Card, Face, Index, Ability)
#defined layout/2.              % layout(Card, Layout)
#defined zone/2.                % zone(Object, Zone)
#defined cast_with/2.           % cast_with(Object, Detail)

face_trait(Card, Face, Trait) :- printed(Card, Face, Trait).
face_ability(Card, Face, Index, Ability) :- printed_ability(Card, Face, Index, Ability).

% CR 111.3, 111.10: a token's definition serves as its text.
token_rest(described(Traits), 1, and(Traits, end)) :- copiable_face(_, described(Traits), _).
wanted_predefined(Name) :- copiable_face(_, predefined(Name), _).
token_rest(predefined(Name), 1, and(Traits, and(Abilities, end))) :-
    wanted_predefined(Name), predefined_traits(Name, Traits), predefined_abilities(Name, Abilities).
token_rest(Spec, Index, and(First, and(Second, Rest))) :- token_rest(Spec, Index, and(and(First, Second), Rest)).
token_part(Spec, Index, Part, Rest) :- token_rest(Spec, Index, and(Part, Rest)), #false : Part = and(_, _).
token_rest(Spec, Index + 1, Rest) :- token_part(Spec, Index, _, Rest).
face_trait(Spec, 1, Trait) :- token_part(Spec, _, Trait, _).
face_ability(Spec, 1, Index, Ability) :- token_part(Spec, Index, grant(Ability), _).

% CR 111.10i: the back of an Incubator.
face_trait(predefined("Incubator"), 2,
           (name("Phyrexian"); type(artifact; creature); subtype("Phyrexian"); power(0); toughness(0))) :-
    wanted_predefined("Incubator").

% CR 709.4: off the stack, a split card has both halves. CR 712.8, 715.4: other cards show one face.
whole_split_card(Object, Card) :-
    copiable_face(Object, Card, _), layout(Card, split), zone(Object, Zone), Zone != stack, Zone != imagined.
% CR 702.102b: so has a fused spell.
whole_split_card(Object, Card) :- cast_with(Object, fused), copiable_face(Object, Card, _), layout(Card, split).
shown_face(Object, Card, Face, 0) :- copiable_face(Object, Card, Face), not whole_split_card(Object, Card).
shown_face(Object, Card, Face, 100 * (Face - 1)) :-
    whole_split_card(Object, Card), printed(Card, Face, name(_)), not locked(Object, Face).

% CR 709.5, 709.5a: a Room permanent lacks all of a locked half but the type line, which the halves share.
room(Object, Card) :-
    whole_split_card(Object, Card), printed(Card, 1, subtype("Room")), zone(Object, (battlefield; entering)).
locked(Object, Door) :- room(Object, _), Door = 1..2, not unlocked(Object, Door).
base_value(Object, Trait) :- room(Object, Card), printed(Card, 1, Trait), Trait = (type(_); supertype(_); subtype(_)).
mana_cost(Object, Cost) :- room(Object, Card), locked(Object, _), shown_face(Object, Card, Door, _), printed(Card, Door, mana_cost(Cost)).

base_value(Object, Trait) :- shown_face(Object, Card, Face, _), face_trait(Card, Face, Trait).
base_ability(Object, printed(Offset + Index), Ability) :-
    shown_face(Object, Card, Face, Offset), face_ability(Card, Face, Index, Ability).

% CR 702.140e: a merged permanent has the abilities of each component.
base_ability(Object, printed(2000 * N + Index), Ability) :-
    copied_part(Object, beneath(N, Card, Face)), face_ability(Card, Face, Index, Ability).
token_rest(described(Traits), 1, and(Traits, end)) :- copied_part(_, beneath(_, described(Traits), _)).
wanted_predefined(Name) :- copied_part(_, beneath(_, predefined(Name), _)).

% The traits that continuous effects add and remove.
base_trait(Object, name(Name)) :- base_value(Object, name(Name)).
base_trait(Object, type(Type)) :- base_value(Object, type(Type)).
base_trait(Object, supertype(Type)) :- base_value(Object, supertype(Type)).
base_trait(Object, subtype(Type)) :- base_value(Object, subtype(Type)).
base_trait(Object, ability(Id, Ability)) :- base_ability(Object, Id, Ability).
base_trait(Object, keyword(Keyword)) :- base_ability(Object, _, keyword(Keyword)).
% CR 702.114a: devoid makes an object colourless, before any other effect.
base_trait(Object, color(Color)) :- base_value(Object, color(Color)), not base_ability(Object, _, keyword(devoid)).
% CR 702.73a, 613.3: changeling defines subtypes, so it applies before any other effect and outlasts its own removal.
base_trait(Object, every_creature_type) :- base_ability(Object, _, keyword(changeling)).

% CR 202.3b, 712.8e: a back face has the mana value of its front, but a copy of a back face has none.
shows_back(Object, Card) :- shown_face(Object, Card, 2, _), layout(Card, (transform; flip)).
face_value(Object, Face, N) :-
    shown_face(Object, Card, Face, _), printed_value(Card, Face, N), not shows_back(Object, Card).
face_value(Object, 1, N) :-
    shows_back(Object, Card), printed_value(Card, 1, N), not copied_values(Object, _, _, _).
% CR 202.3e: X counts only on the stack.
face_value(Object, x, N * Count) :-
    zone(Object, stack), cast_with(Object, x(N)), mana_cost(Object, Cost), mana_cost_piece(Cost, symbol(x, Count)).
mana_value(Object, Total) :-
    copiable_face(Object, _, _), Total = #sum { N, Part : face_value(Object, Part, N), not costless_copy(Object);
                   N, Piece : other_value(Object, Piece, N) }.

costless_copy(Object) :- effect_item(exception(Object, _), _, no_mana_cost).
mana_cost(Object, Cost) :-
    base_value(Object, mana_cost(Cost)), not whole_split_card(Object, _), not costless_copy(Object).
mana_cost(Object, and(First, Second)) :-
    whole_split_card(Object, Card), printed(Card, 1, mana_cost(First)), printed(Card, 2, mana_cost(Second)),
    not locked(Object, _).

% CR 306.5b, 310.4b: the counters that a planeswalker or battle enters with.
starts_with(Object, "loyalty", N) :- base_value(Object, loyalty(N)), not base_value(Object, loyalty_set_by(x)).
% CR 107.3m: a printed loyalty of X is the X of the spell.
starts_with(Object, "loyalty", N) :- base_value(Object, loyalty_set_by(x)), cast_with(Object, x(N)).
starts_with(Object, "defense", N) :- base_value(Object, defense(N)).

% CR 718.3b: a prototyped object has another mana cost.
recosted(Object, Cost) :- effect_item(exception(Object, _), _, with_mana_cost(Cost)).
costless_copy(Object) :- recosted(Object, _).
other_cost(Object, Cost) :- recosted(Object, Cost), not effect_item(exception(Object, _), _, no_mana_cost).
mana_cost(Object, Cost) :- other_cost(Object, Cost).
other_cost_piece(Object, Cost) :- other_cost(Object, Cost).
other_cost_piece(Object, (Left; Right)) :- other_cost_piece(Object, and(Left, Right)).
other_value(Object, Piece, N) :- other_cost_piece(Object, Piece), Piece = (generic(N); symbol(_, N)).
