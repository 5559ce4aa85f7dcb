% Instructions about entering: putting cards onto the battlefield, and those followed "as this enters".

#defined task/1.            % task(Task): the step being taken
#defined bound/3.           % bound(Context, Name, Value)
#defined selects/3.         % selects(Context, Selector, Thing)
#defined acts_on/3.         % acts_on(Context, Selector, Thing)
#defined operand/3.         % operand(Context, Amount, N): its value, and no less than 0
#defined owner/2.           % owner(Object, Player)
#defined arriving/3.        % arriving(Permanent, Old, Batch): it is in the zone `entering`

% entry_now(Entry, Resolved): the entry with its amounts as numbers and its host as an object.
entry_asked(First; Second) :- entry_asked(and(First, Second)).
entry_now(and(First, Second), and(One, Other)) :-
    entry_asked(and(First, Second)), entry_now(First, One), entry_now(Second, Other).
entry_now(Word, Word) :- entry_asked(Word), Word = (plain; tapped; untapped; attacking; transformed; as(_)).
want_operand(here, Amount) :- entry_asked(counters(_, Amount)).
entry_now(counters(Kind, Amount), counters(Kind, N)) :- entry_asked(counters(Kind, Amount)), operand(here, Amount, N).
want(here, Who) :- entry_asked((attacking(Who); attacking_only(Who))).
entry_now(attacking(Who), attacking(Player)) :- entry_asked(attacking(Who)), selects(here, Who, Player).
entry_now(attacking_only(Who), attacking_only(Player)) :- entry_asked(attacking_only(Who)), selects(here, Who, Player).
% CR 506.3c: with nothing left to attack, it enters all the same.
entry_now(attacking_only(Who), plain) :- entry_asked(attacking_only(Who)), not selects(here, Who, _).
want(here, Who) :- entry_asked(sent_at(Who)).
entry_now(sent_at(Who), sent_at(Player)) :- entry_asked(sent_at(Who)), selects(here, Who, Player).
want(here, Host) :- entry_asked(attached_to(Host)).
entry_now(attached_to(Host), attached_to(Thing)) :- entry_asked(attached_to(Host)), acts_on(here, Host, Thing).
entry_now(attached_to(Host), attached_to(nowhere)) :- entry_asked(attached_to(Host)), not acts_on(here, Host, _).

% CR 110.2a: under the control of the player told to put it there, unless the effect says its owner's.
putting(Cards, Who, Entry) :- task(do(put_onto_battlefield(Cards, Who, Entry))).
handled :- putting(_, _, _).
unbind(result) :- putting(_, _, _).
want(here, Cards) :- putting(Cards, _, _).
want(here, Who) :- putting(_, Who, _), Who != owner.
entry_asked(Entry) :- putting(_, _, Entry).
receives(Card, Player) :- putting(Cards, owner, _), acts_on(here, Cards, Card), owner(Card, Player).
receives(Card, Player) :- putting(Cards, Who, _), acts_on(here, Cards, Card), selects(here, Who, Player).
propose(enter(Card, Player, Resolved)) :- receives(Card, Player), putting(_, _, Entry), entry_now(Entry, Resolved).

% enter_with(Entry): "if you don't, it enters tapped".
handled :- task(do(enter_with(_))), bound(here, entering, _).
entry_asked(Entry) :- task(do(enter_with(Entry))).
amends(New, Resolved) :- task(do(enter_with(Entry))), bound(here, entering, New), entry_now(Entry, Resolved).
want_entry(New, Entry) :- amends(New, Entry).
emit(Output) :- amends(New, Entry), entry_output(New, Entry, Output).

% divert(Place): the card goes there instead of entering, as when its entry cost goes unpaid.
handled :- task(do(divert(_))), bound(here, entering, _).
forget(New) :- task(do(divert(_))), bound(here, entering, New).
propose(move(Old, Place)) :- task(do(divert(Place))), bound(here, entering, New), arriving(New, Old, _), Old != nowhere.

% CR 607.2d: keep_choice leaves what was just chosen with the permanent, for its other abilities.
handled :- task(do(keep_choice)).
add(chosen(Source, Choice)) :- task(do(keep_choice)), bound(here, source, Source), bound(here, chosen, Choice).
handled :- task(do(replace_choice)).
del(chosen(Source, Former)) :- task(do(replace_choice)), bound(here, source, Source), chosen(Source, Former).
then(firstly, do(keep_choice)) :- task(do(replace_choice)), bound(here, source, Source), zone(Source, _).
handled :- task(do(keep_chosen(_))).
want(here, Things) :- task(do(keep_chosen(Things))).
add(chosen(Source, Thing)) :- task(do(keep_chosen(Things))), selects(here, Things, Thing), bound(here, source, Source).

% CR 614.13a: the selector `on_its_way` is a card that is entering, which such instructions may not choose.
listed_selector(on_its_way) :- asked_selector(on_its_way).
listed(on_its_way, Old) :- arriving(_, Old, _).
