% The question `orderings` is about one event. It ends where all that is left to do is a task that follows_event/1,
% unless something has happened that prolongs_event/1.

#defined question/1.

% CR 603.3: what the event triggers waits for the stack, and is no part of it.
follows_event(notice) :- question(orderings).

% CR 605.4a: but a mana ability that mana triggers resolves at once.
prolongs_event(produced) :- question(orderings).
