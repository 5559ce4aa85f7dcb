% CR 608.2d, 614.12a: choosing a colour, a type, a name or a player. choose_value(Player, Kind) binds `chosen`.
%
% Of the creature types and card names, only those that occur on the board's cards can make a difference. All the
% others are one option.

#defined task/1.            % task(Task): the step being taken
#defined bound/3.           % bound(Context, Name, Value): given_choice is the action's own answer
#defined mismatches/3.      % mismatches(Context, Selector, Thing)
#defined player/1.          % player(Player): still in the game
#defined printed/3.         % printed(Card, Face, Trait)
#defined subtype/2.         % subtype(Object, Subtype)
#defined mentioned_subtype/1. % mentioned_subtype(Subtype): an ability or an action names it
#defined chosen/2.          % chosen(Permanent, Value)

handled :- task(do(choose_value(_, _))).
value_chooser(Player, Kind) :- task(do(choose_value(Who, Kind))), called_on(Who, Player).

% CR 105.4: a colour is one of the five. CR 205.2a: the card types that a card in a game can have.
value_option(color(w; u; b; r; g)) :- value_chooser(_, color).
value_option(type(artifact; battle; creature; enchantment; instant; kindred; land; planeswalker; sorcery)) :-
    value_chooser(_, type).
value_option(Player) :- value_chooser(_, player), player(Player).
value_option(Opponent) :- value_chooser(Player, opponent), player(Opponent), Opponent != Player.

value_list(Values) :- value_chooser(_, among(Values)).
value_list(First; Second) :- value_list(and(First, Second)).
value_option(Value) :- value_list(Value), Value = (color(_); type(_); subtype(_); word(_)).

% CR 205.3e: a creature type, or a land type.
subtype_in_play(Subtype) :- value_chooser(_, subtype), subtype(_, Subtype).
subtype_in_play(Subtype) :- value_chooser(_, subtype), printed(_, _, subtype(Subtype)).
subtype_in_play(Subtype) :- value_chooser(_, subtype), mentioned_subtype(Subtype).
subtype_in_play(Subtype) :- value_chooser(_, subtype), mentioned(Word), type_behind(Word, Subtype).
subtype_in_play(Subtype) :- value_chooser(_, subtype), bound(here, given_choice, subtype(Subtype)).
subtype_in_play(Subtype) :- value_chooser(_, subtype), chosen(_, subtype(Subtype)).
value_option(subtype(Subtype)) :- subtype_in_play(Subtype), not subtype_belongs(Subtype, _).
value_option(subtype("(any other type)")) :- value_chooser(_, subtype).
value_option(subtype(Subtype)) :- value_chooser(_, land_type), subtype_belongs(Subtype, land).
value_option(subtype(Subtype)) :- value_chooser(_, basic_land_type), basic_land_type(Subtype, _, _).
% CR 205.3j: likewise, a planeswalker type that no card of the board has makes no difference.
value_option(subtype(Subtype)) :- value_chooser(_, planeswalker_type), subtype_belongs(Subtype, planeswalker).
value_option(subtype("(any other type)")) :- value_chooser(_, planeswalker_type).

% The creature types that words stand for without naming them.
type_behind((afterlife; soulshift), "Spirit"; fabricate, "Servo"; mobilize, "Warrior"; (embalm; eternalize), "Zombie";
            living_weapon, ("Phyrexian"; "Germ"); for_mirrodin, "Rebel"; job_select, "Hero"; freerunning, "Assassin";
            party_size, ("Cleric"; "Rogue"; "Warrior"; "Wizard")).

% CR 201.4, 201.4a: the name of a card, which the effect may limit by that card's characteristics.
naming(anything) :- value_chooser(_, name).
naming(Cards) :- value_chooser(_, name_of(Cards)).
nameable_card(Card, Name) :- naming(_), printed(Card, _, name(Name)), #false : Card = (described(_); predefined(_)).
want_match(here, Cards, Card) :- naming(Cards), nameable_card(Card, _).
unfit_name(Name) :- naming(Cards), nameable_card(Card, Name), mismatches(here, Cards, Card).
value_option(name(Name)) :- nameable_card(_, Name), not unfit_name(Name).
value_option(name(Name)) :- naming(_), bound(here, given_choice, name(Name)), not unfit_name(Name).
value_option(name("(any other name)")) :- naming(_).

% The action may have answered. An answer of the right sort that is not an option is illegal.
value_sort(color(Color), color) :- value_in_question(color(Color)).
value_sort(type(Type), type) :- value_in_question(type(Type)).
value_sort(subtype(Subtype), subtype) :- value_in_question(subtype(Subtype)).
value_sort(name(Name), name) :- value_in_question(name(Name)).
value_sort(word(Word), word) :- value_in_question(word(Word)).
value_sort(p(Seat), player) :- value_in_question(p(Seat)).
value_in_question(Value) :- value_option(Value).
value_in_question(Value) :- value_chooser(_, _), bound(here, given_choice, Value).
value_given(Value) :- bound(here, given_choice, Value), value_option(Value).
illegal("608.2d", not_an_option(Value)) :-
    bound(here, given_choice, Value), value_sort(Value, Sort), value_option(Option), value_sort(Option, Sort),
    not value_given(_).

answers(Value) :- value_given(Value).
option_for(Player, chooses_value(Value)) :- value_chooser(Player, _), value_given(Value).
option_for(Player, chooses_value(Value)) :- value_chooser(Player, _), value_option(Value), not value_given(_).
bind(chosen, Value) :- task(do(choose_value(_, _))), taken(chooses_value(Value)).

% On a resumed board, "any other" may have been a type or a name that only its further actions bring into the game.
#defined named_later/1.     % named_later(Word): subtype(Subtype), name(Name), or a word of an ability
#defined question/1.
#defined operand/3.
could_have_been(subtype("(any other type)")) :- named_later(subtype(Subtype)), not subtype_belongs(Subtype, _).
could_have_been(subtype("(any other type)")) :- named_later(Word), type_behind(Word, _).
could_have_been(name("(any other name)")) :- named_later(name(_)).
left_open(Value) :- could_have_been(Value), chosen(_, Value).
left_open(Value) :- could_have_been(Value), bound(_, chosen, Value).
gap(choice_left_open(Value)) :- task(act(_)), left_open(Value).
gap(choice_left_open(Value)) :- question(_), left_open(Value).

% CR 107.1c: choose_number(Player, Name, Least, Most) binds the name to a number in that range.
handled :- task(do(choose_number(_, _, _, _); random_number(_, _))).
want_operand(here, (Least; Most)) :- task(do(choose_number(_, _, Least, Most))).
left_to(Who) :- task(do(choose_number(Who, _, _, _))).
number_range(Low, High) :- task(do(choose_number(_, _, Least, Most))), operand(here, Least, Low), operand(here, Most, High).
too_large(one_by_one) :- number_range(_, High), High > 1000.
option_for(Player, chooses_value(Low..High)) :-
    task(do(choose_number(Who, _, _, _))), called_on(Who, Player), number_range(Low, High), High <= 1000.
want_operand(here, Most) :- task(do(random_number(_, Most))).
offer(chance, "608.2d", chooses_value(1..N)) :- task(do(random_number(_, Most))), operand(here, Most, N).
bind(Name, N) :- task(do(choose_number(_, Name, _, _); random_number(Name, _))), taken(chooses_value(N)).
