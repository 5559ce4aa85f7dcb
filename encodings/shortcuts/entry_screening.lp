% Where nothing could modify how the objects of this step enter, they skip the zone `entering`.
%
% In doubt they do not: that only costs a few more steps.

#defined card/2.            % card(Object, Card)
#defined copy_of/4.         % copy_of(Object, Card, Face, Mods)
#defined ability/3.         % ability(Object, Id, Ability)
#defined printed/3.         % printed(Card, Face, Trait)
#defined printed_ability/4. % printed_ability(Card, Face, Index, Ability)
#defined standing/3.        % standing(Context, Id, Static): whether or not its condition holds
#defined considered/1.      % considered(Event): an event value in this step

% All the objects of one event take the same way, so that they enter together.
something_arrives :- arrival(_, _, _, _, _).
enters_directly :- something_arrives, not entry_may_be_replaced.
direct(Event, New, Old) :- made(Event, New, Old, _), enters_directly.
performs(Event, add(zone(New, battlefield))) :- direct(Event, New, _).
performs(Event, Output) :- direct(Event, New, Old), entrance(New, Old, Output).
enters_now(New, Old) :- direct(_, New, Old).
entrance(New, nowhere, adjust(happened(moved(nowhere, New, nowhere, battlefield)), 1, entered)) :-
    direct(_, New, nowhere).

% CR 614.12: a token's own abilities count as it enters, though it is not an object yet.
touch_part(Touch, Touch) :- screened(grant(unknown(_, Touch))).
gap(bears_on(Line, entering)) :-
    considered(enter_tokens(_, _, _, _)), screened(grant(unknown(Line, Touch))), touch_part(Touch, on(entering, self)).

% Effects of other objects, those that hand out abilities included.
entry_may_be_replaced :- something_arrives, standing(_, _, replace(enters(Which), _)), Which != self.
entry_may_be_replaced :- something_arrives, standing(_, _, (rule(cant_enter(_)); replace(put_by(_, _), _))).
screened(Mods) :-
    something_arrives, standing(_, _, continuous(Which, Mods)), Which != self, Which != attached_to_source.

% What the effect itself says.
entry_may_be_replaced :- arrival(_, _, _, _, Entry), entry_node(Entry, Part), staged_part(Part).
staged_part(counters(Kind, N)) :- entry_node(_, counters(Kind, N)).
staged_part(attached_to(Host)) :- entry_node(_, attached_to(Host)).
staged_part(attacking; transformed; manifested; cloaked).
screened(Mods) :- arrival(_, _, _, _, Entry), entry_node(Entry, as(Mods)).

% What the card or token is. Its abilities may be switched off where it is now, so read the print.
arriving_card(Card) :- arrival(_, _, Old, _, _), card(Old, Card).
arriving_card(Card) :- arrival(_, _, Old, _, _), copy_of(Old, Card, _, _).
arriving_card(Spec) :- considered(enter_tokens(_, Spec, _, _)).
arriving_card(Card) :- arriving_card(copy(Card, _, _)).
screened(grant(Ability)) :- arrival(_, _, Old, _, _), ability(Old, _, Ability).
screened(Mods) :- arriving_card(copy(_, _, Mods)).
screened(Traits) :- arriving_card(described(Traits)).
screened(Trait) :- arriving_card(Card), printed(Card, _, Trait).
screened(grant(Ability)) :- arriving_card(Card), printed_ability(Card, _, _, Ability).
entry_may_be_replaced :- arriving_card(predefined(Name)), not plain_token(Name).
plain_token("Treasure"; "Clue"; "Food"; "Blood"; "Gold"; "Map"; "Powerstone").

screened(Left; Right) :- screened(and(Left, Right)).
screened(Trait) :- screened(add(Trait)).
screened(Traits) :- screened(set_subtypes(Traits)).

screened(grant(Ability)) :- screened(grant(works_in(_, Ability))).
entry_may_be_replaced :- screened(grant(static(_, replace(enters(_), _)))).
entry_may_be_replaced :- screened(type(planeswalker; battle)).
entry_may_be_replaced :- screened(subtype("Aura"; "Saga")).
entry_may_be_replaced :- screened(grant(keyword(Keyword))), entry_keyword(Keyword).

% Keywords that stand for a replacement effect on entering.
entry_keyword(riot; unleash; sunburst; compleated; daybound; ravenous; living_metal).
entry_keyword(Keyword) :-
    screened(grant(keyword(Keyword))),
    Keyword = (modular(_); fading(_); vanishing(_); graft(_); bloodthirst(_); devour(_); amplify(_); tribute(_)).
