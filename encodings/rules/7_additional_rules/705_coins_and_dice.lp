% Coins and dice. Every result is an outcome, which `chance` chooses.

#defined rolled/2.      % rolled(Player, Result): this turn
#defined task/1.

% CR 705.2: flip_coin(Player) binds `flip` to whether the player wins or loses it.
handled :- task(do(flip_coin(_))).
want(here, Who) :- task(do(flip_coin(Who))).
flipper(Player) :- task(do(flip_coin(Who))), selects(here, Who, Player).
offer(chance, "705.2", flip_result(Player, (win; lose))) :- flipper(Player).
bind(flip, Result) :- taken(flip_result(_, Result)).
then(firstly, perform(Player, Result)) :- taken(flip_result(Player, Result)).

% CR 705.1, 614.1a: rule(flips_twice(Players)). Where the coins differ, the player says which one counts.
want(Context, Players) :- task(do(flip_coin(_))), standing(Context, _, rule(flips_twice(Players))).
offer(chance, "705.2", flips_two_ways) :-
    flipper(Player), in_force(Context, _, rule(flips_twice(Players))), selects(Context, Players, Player).
then(firstly, keep_flip(Player)) :- taken(flips_two_ways), flipper(Player).
handled :- task(keep_flip(_)).
offer(Player, "614.1a", flip_result(Player, (win; lose))) :- task(keep_flip(Player)).

% CR 706.1a, 706.2: roll_die(Player, Sides) binds `roll` to the result.
handled :- task(do(roll_die(_, _))).
offer(chance, "706.2", rolls(1..Sides)) :- task(do(roll_die(_, Sides))).
bind(roll, Result) :- taken(rolls(Result)).

% CR 706.6: rule(rolls_extra(Players)). An ignored roll never happened, and the one that is left may be any number.
want(here, Who) :- task(do(roll_die(Who, _))).
want(Context, Players) :- task(do(roll_die(_, _))), standing(Context, _, rule(rolls_extra(Players))).
extra_die(Player, Context, Id) :-
    task(do(roll_die(Who, _))), selects(here, Who, Player), in_force(Context, Id, rule(rolls_extra(Players))),
    selects(Context, Players, Player).
note(ignores_lowest(Player, N), "706.6") :- extra_die(Player, _, _), N = #count { Context, Id : extra_die(Player, Context, Id) }.

% choose_at_random(Player, Name, Least, Most, Selector) is `choose`, with nobody deciding.
handled :- task(do(choose_at_random(_, _, _, _, _))).
unbind(Name) :- task(do(choose_at_random(_, Name, _, _, _))).
then(firstly, pick(chance, Name, Least, Most, Selector)) :- task(do(choose_at_random(_, Name, Least, Most, Selector))).

% CR 706.2: has_rolled(Players, N) asks whether that was the result of one of their rolls this turn.
add(rolled(Player, Result)) :- mentioned(has_rolled), task(do(roll_die(Who, _))), selects(here, Who, Player), taken(rolls(Result)).
condition_means(has_rolled(Players, N), exists(and(Players, roller_of(N)))) :- asked_condition(has_rolled(Players, N)).
listed_selector(roller_of(N)) :- asked_selector(roller_of(N)).
listed(roller_of(N), Player) :- rolled(Player, N).
