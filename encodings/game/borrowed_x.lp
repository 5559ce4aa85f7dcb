% Triggered abilities whose X is that of the activated ability that set them off, in whose scope the event is noticed.

#defined bound/3.

% CR 107.3e: the X paid to cycle the card. CR 701.37c: the X with which the permanent became monstrous.
borrows_x(Firing) :- firing_event(Firing, (activates(cycling); undergoes(monstrous)), _, _, _).
binds_if(Firing, x, x, Value) :- borrows_x(Firing), bound(here, x, Value).
