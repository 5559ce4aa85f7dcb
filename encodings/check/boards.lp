% States that no game can be in when a player has priority. Asked, by question(problems), of a user's own board only.

state_checked :- question(problems).

% CR 704.3: state-based actions would already have been performed.
problem(Action, Rule) :- question(problems), state_based(Action, Rule).

% CR 110.4, 400.4a: an instant or sorcery is never a permanent.
problem(not_a_permanent(Object), "400.4a") :- question(problems), permanent(Object), type(Object, (instant; sorcery)).

% CR 301.5c, 303.4d: nothing is attached to itself.
problem(attached_to_itself(Object), "303.4d") :- question(problems), attached(Object, Object).
