% CR 104.4b: a loop of mandatory actions that nobody can stop ends the game in a draw.
% Python notices that a walk repeats itself, and then sets this task.

handled :- task(endless_loop).
del(player(Player)) :- task(endless_loop), player(Player).
add(game_over) :- task(endless_loop).
note(endless_loop, "104.4b") :- task(endless_loop).
