% Instructions that look into a library: searching (701.23), and looking at or revealing its top cards.

#defined task/1.            % task(Task): the step being taken
#defined selects/3.         % selects(Context, Selector, Thing)
#defined operand/3.         % operand(Context, Amount, N): its value, and no less than 0
#defined standing/3.        % standing(Context, Id, Static): whether or not its condition holds
#defined in_force/3.        % in_force(Context, Id, Static)
#defined player/1.          % player(Player): still in the game
#defined bound/3.           % bound(Context, Name, Value)
#defined on_top/2.          % on_top(Card, Height)
#defined mentioned/1.       % mentioned(Word): some card on the board uses it
#defined owner/2.           % owner(Object, Player)

handled :- task(do(shuffle(_))).
want(here, Players) :- task(do(shuffle(Players))).
shuffles(Player) :- task(do(shuffle(Players))), selects(here, Players, Player), player(Player).

% CR 701.23a: a search is a choice among the cards of the library, unless the player can't search.
handled :- task(do(search(_, _, _, _, _))).
want(here, Who) :- task(do(search(Who, _, _, _, _))).
want(Context, Players) :- task(do(search(_, _, _, _, _))), standing(Context, _, rule(cant_search(Players))).
want(Context, Players) :- attempted(search(_, _, _, _, _)), standing(Context, _, rule(cant_search(Players))).
cannot_search(Player) :- in_force(Context, _, rule(cant_search(Players))), selects(Context, Players, Player).
searches(Player) :- task(do(search(Who, _, _, _, _))), selects(here, Who, Player), not cannot_search(Player).
unbind(Name) :- task(do(search(_, Name, _, _, _))).
then(firstly, do(choose(exactly(Player), Name, Least, Most, Cards))) :-
    task(do(search(_, Name, Least, Most, Cards))), searches(Player), not search_depth(Player, _).
also_bind(searchers, Player) :- searches(Player), mentioned(searchers).

% CR 603.2: what waits for a player to search their library does not see a search of another's.
searched_part(Cards) :- task(do(search(_, _, _, _, Cards))).
searched_part(Left; Right) :- searched_part(and(Left, Right)).
searched_owner(Whose) :- task(do(search(Who, _, _, _, _))), searched_part(owned_by(Whose)), Whose != Who, Whose != ref(chooser).
want(here, Whose) :- searched_owner(Whose).
adjust(happened(searched(Player)), 1, search) :- searches(Player), selects(here, Whose, Player) : searched_owner(Whose).
then(noticing_triggers, notice) :- searches(_), mentioned(performs_action).

% CR 701.23f: an effect may confine a search to the top cards.
want(Context, Players) :- task(do(search(_, _, _, _, _))), standing(Context, _, rule(searches_only_top(Players, _))).
search_depth(Player, N) :-
    searches(Player), in_force(Context, _, rule(searches_only_top(Players, N))), selects(Context, Players, Player).
then(firstly, do(seq(look_at_top(Whose, searched, N),
               choose(exactly(Player), Name, Least, Most, and(ref(searched), Cards))))) :-
    task(do(search(_, Name, Least, Most, Cards))), searched_part(owned_by(Whose)),
    search_depth(Player, N), N <= Other : search_depth(Player, Other).

% look_at_top(Whose, Name, Amount) binds the name to the top cards, unknown ones included.
handled :- task(do(look_at_top(_, _, _))).
want(here, Whose) :- task(do(look_at_top(Whose, _, _))).
want_operand(here, Amount) :- task(do(look_at_top(_, _, Amount))).
looks(Player, N) :- task(do(look_at_top(Whose, _, Amount))), selects(here, Whose, Player), operand(here, Amount, N).
unbind(Name) :- task(do(look_at_top(_, Name, _))).
also_bind(Name, Card) :- task(do(look_at_top(_, Name, _))), uncovered(_, _, Card).
also_bind(Name, unknown_cards(Player, library)) :-
    task(do(look_at_top(_, Name, _))), unknown_uncovered(Player, _, Many), Many > 0.

uncover(Player, N) :- looks(Player, N), library_size(Player, Size), N <= Size.
uncover(Player, Size) :- looks(Player, N), library_size(Player, Size), N > Size.

% The cards that turned up now lie above the others that they were mixed with.
pinned(Player, Stratum, Card) :-
    task(do(look_at_top(_, _, _))), turns_up(Player, _, Card), stratum(Player, Stratum, Card).
sinks(Card) :- pinned(Player, Open, _), stratum(Player, Stratum, Card), Stratum >= Open, not pinned(_, _, Card),
    Open = (Part, _), Stratum = (Part, _).
del(Position) :- sinks(Card), position(Card, Position), Position != at_random(Card).
add(on_top(Card, Height - 1)) :- sinks(Card), position(Card, on_top(Card, Height)).
add(on_bottom(Card, Depth + 1)) :- sinks(Card), position(Card, on_bottom(Card, Depth)).
add(on_top(Card, Lowest - 1); at_random(Card)) :-
    pinned(Player, shuffled_middle, Card), Lowest = #min { 1; Height : on_top(Other, Height), owner(Other, Player) }.

% reveal_until(Whose, Seen, Hit, Cards) turns up one card after another. Seen names them all, and Hit the one that fits.
handled :- task(do(reveal_until(_, _, _, _)); turn_up(_, _, _, _, _); inspect(_, _, _, _, _)).
unbind(Seen; Hit) :- task(do(reveal_until(_, Seen, Hit, _))).
want(here, Whose) :- task(do(reveal_until(Whose, _, _, _))).
then(firstly, turn_up(Player, 1, Seen, Hit, Cards)) :-
    task(do(reveal_until(Whose, Seen, Hit, Cards))), selects(here, Whose, Player).
then(firstly, do(look_at_top(exactly(Player), Seen, N)); secondly, inspect(Player, N, Seen, Hit, Cards)) :-
    task(turn_up(Player, N, Seen, Hit, Cards)), library_size(Player, Size), N <= Size.

want(here, and(ref(Seen), Cards)) :- task(inspect(_, _, Seen, _, Cards)).
turned_up_hit(Hit, Card) :- task(inspect(_, _, Seen, Hit, Cards)), selects(here, and(ref(Seen), Cards), Card).
bind(Hit, Card) :- turned_up_hit(Hit, Card).
then(firstly, turn_up(Player, N + 1, Seen, Hit, Cards)) :-
    task(inspect(Player, N, Seen, Hit, Cards)), not turned_up_hit(_, _), not bound(here, Seen, unknown_cards(_, _)).
