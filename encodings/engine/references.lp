% Selectors that point at particular things: names, players, and relations between things.
pass(both).
#defined bound/3.               % bound(Frame, Name, Value)
#defined player/1.              % player(Player)
#defined active/1.              % active(Player)

% selector_names(Selector, Name): the selector stands for the values of the name.
selector_names(self, source) :- asked_selector(self).
selector_names(you, you) :- asked_selector(you).
selector_names(itself, itself) :- asked_selector(itself).
selector_names(target(N), target(N)) :- asked_selector(target(N)).
selector_names(ref(Name), Name) :- asked_selector(ref(Name)).

asked_selector(Selector) :- ask_test(_, Selector, _).
asked_selector(Selector) :- ask_group(_, Selector).

% A pointing selector has a group of exactly the things that fit it.
ask_group(Context, Selector) :- pointing(Selector), ask_test(Context, Selector, _).
pointing(Selector) :- selector_names(Selector, _).
ask_name(Context, Name) :- ask_group(Context, Selector), selector_names(Selector, Name).
points_at(Context, Selector, Group) :-
    ask_group(Context, Selector), selector_names(Selector, Name), name_group(Context, Name, Group).

tested(Context, Selector, Thing, true) :- points_at(Context, Selector, just(Thing)), ask_test(Context, Selector, Thing).
tested(Context, Selector, Thing, false) :-
    points_at(Context, Selector, just(Other)), ask_test(Context, Selector, Thing), Thing != Other.
tested(Context, Selector, Thing, true) :-
    points_at(Context, Selector, named(Frame, Name)), ask_test(Context, Selector, Thing), bound(Frame, Name, Thing).
tested(Context, Selector, Thing, false) :-
    points_at(Context, Selector, named(Frame, Name)), ask_test(Context, Selector, Thing),
    not bound(Frame, Name, Thing).

pointing(exactly(Thing)) :- asked_selector(exactly(Thing)).
points_at(Context, exactly(Thing), just(Thing)) :- ask_group(Context, exactly(Thing)).

% CR 301.5f, 303.4m: "equipped" and "enchanted" mean whatever the source is attached to.
pointing(attached_to_source) :- asked_selector(attached_to_source).
ask_name(Context, source) :- ask_group(Context, attached_to_source).
points_at(Context, attached_to_source, just(Host)) :-
    ask_group(Context, attached_to_source), referent(Context, source, Source), known_host(Source, Host).
points_at(Context, attached_to_source, named(nobody, host)) :-
    ask_group(Context, attached_to_source), referent(Context, source, Source), not known_host(Source, _).

% There may be several chosen players.
asks_chosen_player(Context, Root, Thing) :- ask_test(Context, chosen_player, Thing), context_root(Context, Root, _).
tested(Context, chosen_player, p(N), true) :- asks_chosen_player(Context, Root, p(N)), choice_in(Root, p(N)).
tested(Context, chosen_player, Thing, false) :- asks_chosen_player(Context, Root, Thing), not choice_in(Root, Thing).
tested(Context, chosen_player, o(N), false) :- ask_test(Context, chosen_player, o(N)).

selector_means(other, non(self)) :- asked_selector(other).

listed_selector(player) :- asked_selector(player).
listed(player, Player) :- seat(Player, _).
% CR 102.2, 806.1: every other player is an opponent.
selector_means(opponent, and(player, non(you))) :- asked_selector(opponent).
tested(Context, active_player, Thing, true) :- ask_test(Context, active_player, Thing), active(Thing).
tested(Context, active_player, Thing, false) :- ask_test(Context, active_player, Thing), not active(Thing).

% related_to(Context, Selector, Thing, Inner, Other): the thing fits if the other thing fits the inner selector.
ask_test(Context, Inner, Other) :- related_to(Context, _, _, Inner, Other), Other != nobody.
tested(Context, Selector, Thing, Truth) :-
    related_to(Context, Selector, Thing, Inner, Other), tested(Context, Inner, Other, Truth).
tested(Context, Selector, Thing, false) :- related_to(Context, Selector, Thing, _, nobody).

ask_controller(View, Thing) :- ask_test(Context, controlled_by(_), Thing), context_root(Context, _, View).
related_to(Context, controlled_by(Players), Thing, Players, Player) :-
    ask_test(Context, controlled_by(Players), Thing), context_root(Context, _, View), controlled(View, Thing, Player),
    Player != nobody.
% CR 108.4a: the owner answers for a card that has no controller.
uncontrolled(Context, Players, Thing) :-
    ask_test(Context, controlled_by(Players), Thing), context_root(Context, _, View), controlled(View, Thing, nobody).
related_to(Context, controlled_by(Players), Thing, Players, Player) :-
    uncontrolled(Context, Players, Thing), known_owner(Thing, Player).
related_to(Context, controlled_by(Players), Thing, Players, nobody) :-
    uncontrolled(Context, Players, Thing), not known_owner(Thing, _).

related_to(Context, owned_by(Players), Thing, Players, Player) :-
    ask_test(Context, owned_by(Players), Thing), known_owner(Thing, Player).
related_to(Context, owned_by(Players), unknown_cards(Player, Zone), Players, Player) :-
    ask_test(Context, owned_by(Players), unknown_cards(Player, Zone)).
related_to(Context, owned_by(Players), Thing, Players, nobody) :-
    ask_test(Context, owned_by(Players), Thing), not known_owner(Thing, _), not unknown_pile(Thing).

related_to(Context, attached_to(Hosts), Thing, Hosts, Host) :-
    ask_test(Context, attached_to(Hosts), Thing), known_host(Thing, Host), not last(_, wore(Thing)).
related_to(Context, attached_to(Hosts), Thing, Hosts, nobody) :-
    ask_test(Context, attached_to(Hosts), Thing), not known_host(Thing, _), not last(_, wore(Thing)).

% CR 608.2h: what is attached to a departed permanent is what was on it as it left.
tested_as(Context, attached_to(Hosts), Thing, exists(and(Hosts, bearer_of(Thing)))) :-
    ask_test(Context, attached_to(Hosts), Thing), last(_, wore(Thing)).
listed_selector(bearer_of(Thing)) :- asked_selector(bearer_of(Thing)).
listed(bearer_of(Thing), Host) :- last(Host, wore(Thing)).
listed(bearer_of(Thing), Host) :- last(_, wore(Thing)), known_host(Thing, Host).

% tested_as(Context, Selector, Thing, Condition): the thing fits if the condition holds.
ask_condition(Context, Condition) :- tested_as(Context, _, _, Condition).
tested(Context, Selector, Thing, Truth) :-
    tested_as(Context, Selector, Thing, Condition), decided(Context, Condition, Truth).

tested_as(Context, controller_of(Objects), Thing, exists(and(Objects, answers_to(exactly(Thing))))) :-
    ask_test(Context, controller_of(Objects), Thing).
selector_means(answers_to(Players), or(controlled_by(Players), and(non(controlled_by(anything)), owned_by(Players)))) :-
    asked_selector(answers_to(Players)).
tested_as(Context, owner_of(Objects), Thing, exists(and(Objects, owned_by(exactly(Thing))))) :-
    ask_test(Context, owner_of(Objects), Thing).

% "That is enchanted", "with an Equipment attached to it".
tested_as(Context, wearing(Kind), Thing, exists(and(in(battlefield), and(attached_to(exactly(Thing)), Kind)))) :-
    ask_test(Context, wearing(Kind), Thing), attached(_, Thing).
ask_test(Context, Kind, Worn) :- ask_test(Context, wearing(Kind), Thing), last(Thing, wore(Worn)).
tested(Context, wearing(Kind), Thing, true) :-
    ask_test(Context, wearing(Kind), Thing), last(Thing, wore(Worn)), tested(Context, Kind, Worn, true).
tested(Context, wearing(Kind), Thing, false) :-
    ask_test(Context, wearing(Kind), Thing), not attached(_, Thing),
    tested(Context, Kind, Worn, false) : last(Thing, wore(Worn)).
