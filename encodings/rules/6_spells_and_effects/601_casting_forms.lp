% The forms in which a card can be cast or played: one of its faces, or face down. Only the characteristics of that
% form count in judging whether it may be (CR 601.3e, 709.3a, 712.11c, 715.3a, 702.37c).
%
% Derive want_forms(Context, Selector, Card), and read fits_as(Context, Selector, Card, Form).

#defined want_forms/3.
#defined card/2.
#defined layout/2.
#defined printed/3.
#defined keyword/2.

% CR 709.3, 712.11b, 715.3: a split card, a modal double-faced card or an adventurer is cast as either half.
% hidden_form(Card, Form): one whose characteristics the card does not have where it lies.
hidden_form(Card, 1) :- card(Card, Name), layout(Name, split).
hidden_form(Card, 2) :- card(Card, Name), layout(Name, (split; modal_dfc; adventure)).
hidden_form(Card, face_down) :- keyword(Card, (morph(_); megamorph(_); disguise(_))).

form_trait(Card, Face, Trait) :- hidden_form(Card, Face), card(Card, Name), printed(Name, Face, Trait).
form_trait(Card, Face, mana_value(N)) :- hidden_form(Card, Face), card(Card, Name), printed_value(Name, Face, N).
form_trait(Card, face_down, (type(creature); mana_value(0))) :- hidden_form(Card, face_down).

want(Context, Reading) :- want_forms(Context, Selector, Card), form_reading(Card, _, Selector, Reading).
minds_unknown(Context, Reading) :- want_forms(Context, Selector, Card), form_reading(Card, _, Selector, Reading).
fits_as(Context, Selector, Card, Form) :-
    want_forms(Context, Selector, Card), form_reading(Card, Form, Selector, Reading), acts_on(Context, Reading, Card).

% form_reading(Card, Form, Selector, Reading): the selector, with its words about characteristics settled for the form.
form_reading(Card, 1, Selector, Selector) :- want_forms(_, Selector, Card), not hidden_form(Card, 1).

form_word(Card, Form, Selector) :- want_forms(_, Selector, Card), hidden_form(Card, Form).
form_word(Card, Form, (Left; Right)) :- form_word(Card, Form, (and(Left, Right); or(Left, Right))).
form_word(Card, Form, Inner) :- form_word(Card, Form, non(Inner)).

form_reading(Card, Form, and(Left, Right), and(First, Second)) :-
    form_word(Card, Form, and(Left, Right)),
    form_reading(Card, Form, Left, First), form_reading(Card, Form, Right, Second).
form_reading(Card, Form, or(Left, Right), or(First, Second)) :-
    form_word(Card, Form, or(Left, Right)),
    form_reading(Card, Form, Left, First), form_reading(Card, Form, Right, Second).
form_reading(Card, Form, non(Inner), non(Reading)) :-
    form_word(Card, Form, non(Inner)), form_reading(Card, Form, Inner, Reading).

form_reading(Card, Form, Trait, anything) :- form_word(Card, Form, Trait), form_trait(Card, Form, Trait).
form_reading(Card, Form, Trait, non(anything)) :-
    form_word(Card, Form, Trait), Trait = (type(_); supertype(_); subtype(_); color(_)),
    not form_trait(Card, Form, Trait).
form_reading(Card, face_down, colorless, anything) :- form_word(Card, face_down, colorless).
% CR 205.2a: the form shares a card type with others if one of them has one of its types.
form_type(Card, Form, Place, Type) :-
    form_word(Card, Form, shares(type, _)), form_trait(Card, Form, type(Type)),
    Place = #count { Earlier : form_trait(Card, Form, type(Earlier)), Earlier <= Type }.
form_types(Card, Form, 1, type(Type)) :- form_type(Card, Form, 1, Type).
form_types(Card, Form, Place, or(type(Type), Earlier)) :-
    form_types(Card, Form, Place - 1, Earlier), form_type(Card, Form, Place, Type).
form_reading(Card, Form, shares(type, Others), provided_that(exists(and(Others, Types)))) :-
    form_word(Card, Form, shares(type, Others)), form_types(Card, Form, Place, Types), not form_type(Card, Form, Place + 1, _).
form_reading(Card, Form, where(mana_value, Operator, Amount), provided_that(compares(Value, Operator, Amount))) :-
    form_word(Card, Form, where(mana_value, Operator, Amount)), form_trait(Card, Form, mana_value(Value)).
tested_as(Context, provided_that(Condition), Thing, Condition) :- ask_test(Context, provided_that(Condition), Thing).

% Which card it is, and where, does not depend on the form. Any other word is not worked out.
form_reading(Card, Form, Word, Word) :-
    form_word(Card, Form, Word),
    Word = (in(_); owned_by(_); first_in_library; self; ref(_); target(_); exiled_with_source; token; has_counter(_)).
unread_form(Context, Selector, Card) :-
    want_forms(Context, Selector, Card), hidden_form(Card, Form), not form_reading(Card, Form, Selector, _).
