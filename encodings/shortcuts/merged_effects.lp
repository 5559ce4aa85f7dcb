% Copies of an ability that reads nothing but its controller are one effect with several instances:
% 40 token doublers make 41 stages, not 2^40.

#defined controller/2.      % controller(Object, Player)
#defined bound/3.           % bound(Frame, Name, Value)

written_for(of(Object), Player) :- written(of(Object), _, _, _), controller(Object, Player).
written_for(Frame, Player) :- written(Frame, _, _, _), bound(Frame, you, Player).

% Instances are told apart by their source, so a source's second copy stays apart.
written_twice(Context, Id, Pattern, Replacement) :-
    written(Context, Id, Pattern, Replacement), written(Context, Earlier, Pattern, Replacement), Earlier < Id.

merged_into(Context, Id, replacing(controlled_by(Player), Pattern, Replacement)) :-
    written(Context, Id, Pattern, Replacement), written_for(Context, Player),
    impersonal(Pattern), impersonal(Replacement), not written_twice(Context, Id, Pattern, Replacement),
    not mentioned(is_spared).   % CR 615.13 tells the copies apart
written_as(Context, Id, Effect) :- merged_into(Context, Id, Effect).

% The first copy speaks for all.
replacer(Effect, First, Pattern, Replacement) :-
    merged_into(_, _, Effect), Effect = replacing(_, Pattern, Replacement),
    First = #min { Context : merged_into(Context, _, Effect) }.
