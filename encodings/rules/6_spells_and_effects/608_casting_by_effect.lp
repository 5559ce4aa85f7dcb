% Casting a card while a spell or ability resolves (CR 608.2g): cast(Player, Card, Way). Timing does not bind it.

#defined task/1.
#defined attempted/1.
#defined asked_instruction/1.
#defined card/2.
#defined you/2.

handled :- task(do(cast(_, _, _))).
want(here, (Players; Cards)) :- task(do(cast(Players, Cards, _))).
to_cast(Card, Player) :-
    task(do(cast(Players, Cards, _))), selects(here, Players, Player), acts_on(here, Cards, Card),
    zone(Card, (hand; graveyard; exile; library; command)), not last_resort.
casting_way(Card, Way) :- task(do(cast(_, _, Way))), to_cast(Card, _).
gap(several_cards_to_cast) :- task(do(cast(_, _, _))), to_cast(One, _), to_cast(Other, _), One < Other.

% CR 601.2, 733.1: a casting that can't be completed is undone. If no way to cast it can, the card stays where it is.
binds(spell(Card), by_effect, true) :- task(do(cast(_, _, _))), goes_on_stack(Card, _).
dead_end :- bound(here, by_effect, true), illegal(_, _).
{ last_resort } :- task(do(cast(_, _, _))), not bound(here, may_decline, true).
unbind(may_decline) :- task(do(cast(_, _, _))).

% Mana that an effect asks for is real.
binds(spell(Card), pay, true) :- task(do(cast(_, _, _))), goes_on_stack(Card, _).
then((firstly, Card), within(frame(spell(Card)), propose_spell(by_effect))) :-
    task(do(cast(_, _, _))), goes_on_stack(Card, _).

want(here, Cards) :- attempted(cast(_, Cards, _)).
impossible(cast(Players, Cards, Way)) :-
    attempted(cast(Players, Cards, Way)), only_a_land(Card) : acts_on(here, Cards, Card).
only_a_land(Card) :- attempted(cast(_, _, _)), type(Card, land), not hidden_form(Card, 2).

% CR 601.3e: a card that is chosen in order to be cast may be chosen if any of its forms fits, and is cast in one that does.
coming_steps(seq(First, Second)) :- task(do(seq(First, Second))).
coming_steps(seq(First, Second)) :- attempted(seq(First, Second)).
chosen_to_cast(Name, Cards) :-
    coming_steps(seq(choose(_, Name, _, _, Cards), (cast(_, ref(Name), _); seq(cast(_, ref(Name), _), _)))).
chosen_to_cast(Cards) :- chosen_to_cast(_, Cards).
bind(must_fit(Name), Cards) :- task(do(seq(choose(_, Name, _, _, Cards), _))), chosen_to_cast(Name, Cards), hidden_form(_, 2).
forms_judged(Cards) :- chosen_to_cast(Cards).
forms_judged(Cards) :- task(pick(_, Name, _, _, Cards); do(cast(_, ref(Name), _))), bound(here, must_fit(Name), Cards).
want_forms(here, Cards, Card) :- forms_judged(Cards), hidden_form(Card, 2).
gap(form_of(Card)) :- chosen_to_cast(Cards), unread_form(here, Cards, Card).
on_offer(Choice, Player, Card) :-
    attempted(Choice), Choice = choose(Who, Name, _, _, Cards), chosen_to_cast(Name, Cards), selects(here, Who, Player),
    fits_as(here, Cards, Card, _).
pickable(Card) :- task(pick(_, Name, _, _, Cards)), bound(here, must_fit(Name), Cards), fits_as(here, Cards, Card, _).
form_barred(Card, Face) :-
    task(do(cast(_, ref(Name), _))), bound(here, must_fit(Name), Cards), to_cast(Card, _), hidden_form(Card, 2),
    Face = 1..2, not fits_as(here, Cards, Card, Face).
unbind(must_fit(Name)) :- task(do(cast(_, ref(Name), _))), bound(here, must_fit(Name), _).

% CR 608.2d: where the casting is an option, it can't be taken without a way to complete it.
bind(may_decline, true) :- task(do(may(_, _))), taken(accepts(_)), attempted(cast(_, _, _)).
bind(may_decline, true) :- task(do(may(_, _))), taken(accepts(_)), chosen_to_cast(_).

% CR 608.2g: cast_any(Cards, Way) offers them one after another, in any order. The selector states their zone.
instruction_means(cast_any(Cards, Way),
                  may(you, seq(choose(you, next_cast, 1, 1, and(Cards, non(type(land)))),
                               seq(cast(you, ref(next_cast), Way), cast_any(Cards, Way))))) :-
    asked_instruction(cast_any(Cards, Way)).

% CR 707.12: cast_copies(Cards, Way) makes a copy of each where it lies. CR 704.5e: one that is not cast ceases to exist.
handled :- task(do(cast_copies(_, _))).
want(here, Cards) :- task(do(cast_copies(Cards, _))).
card_copied(Card, Zone) :- task(do(cast_copies(Cards, _))), acts_on(here, Cards, Card), zone(Card, Zone).
add(zone(new(Card), Zone); card(new(Card), Name); owner(new(Card), Player); token(new(Card))) :-
    card_copied(Card, Zone), card(Card, Name), you(here, Player).
unbind(card_copies) :- task(do(cast_copies(_, _))).
also_bind(card_copies, new(Card)) :- card_copied(Card, _).
then(firstly, do(cast_any(and(ref(card_copies), or(in(exile), or(in(graveyard), in(hand)))), Way))) :-
    task(do(cast_copies(_, Way))).
gap(form_of(Card)) :- card_copied(Card, Zone), Zone != exile, Zone != graveyard, Zone != hand.
