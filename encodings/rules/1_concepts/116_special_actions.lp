% Special actions that set a card aside from the hand, to be cast later (CR 116.2): foretell, plot and suspend.

#defined task/1.
#defined bound/3.
#defined zone/2.
#defined owner/2.
#defined keyword/2.
#defined history/2.
#defined bill/4.
#defined want_use/3.
#defined set_aside/2.           % set_aside(Card, foretell | plot | warp): it is in exile for that reason
#defined set_aside_this_turn/1.

handled :- task(act((foretell; plot; suspend))).
to_set_aside(Kind, Card, Player) :-
    task(act(Kind)), Kind = (foretell; plot; suspend), bound(here, subject, Card), actor(Player).
held_keyword(Card, Keyword) :-
    to_set_aside(_, Card, Player), zone(Card, hand), owner(Card, Player), keyword(Card, Keyword).

% CR 702.143a: {2}, during its owner's turn. CR 702.170a: at sorcery timing. CR 702.62a: whenever it could be cast.
aside_cost(foretell, mana(generic(2))) :- to_set_aside(foretell, Card, _), held_keyword(Card, foretell(_)).
aside_cost(plot, Cost) :- to_set_aside(plot, Card, _), held_keyword(Card, plot(Cost)).
aside_cost(suspend, Cost) :- to_set_aside(suspend, Card, _), held_keyword(Card, suspend(_, Cost)).
illegal("116.2", lacks_special_action(Card, Kind)) :- to_set_aside(Kind, Card, _), not aside_cost(Kind, _).
illegal("702.143a", not_their_turn(Player)) :- to_set_aside(foretell, _, Player), not active(Player).
illegal("702.170a", needs_sorcery_timing(Card)) :- to_set_aside(plot, Card, Player), not sorcery_time(Player).

% CR 116.2f, 702.62a, 702.62c: a card can be suspended only if its owner could begin to cast it, at that time and
% despite any effect that forbids it.
suspending(Card, Player) :- to_set_aside(suspend, Card, Player).
suspension_rule(Context, Id, Rule, Players, Spells) :-
    suspending(_, _), standing(Context, Id, rule(Rule)),
    Rule = (as_though_flash(Players, Spells); cant_cast(Players, Spells); spell_limit(Players, _, Spells)).
suspension_rule(Context, Id, only_sorcery_timing(Players), Players, anything) :-
    suspending(_, _), standing(Context, Id, rule(only_sorcery_timing(Players))).
want(Context, Players) :- suspension_rule(Context, _, _, Players, _).
want_match(Context, once_cast(Spells), Card) :- suspension_rule(Context, _, _, _, Spells), suspending(Card, _).
governs_suspension(Context, Rule) :-
    suspending(Card, Player), suspension_rule(Context, Id, Rule, Players, Spells), in_force(Context, Id, _),
    selects(Context, Players, Player), matches(Context, once_cast(Spells), Card).

illegal("702.62a", needs_sorcery_timing(Card)) :-
    suspending(Card, Player), not sorcery_time(Player),
    not type(Card, instant), not keyword(Card, flash), not governs_suspension(_, as_though_flash(_, _)).
illegal("702.62c", needs_sorcery_timing(Card)) :-
    suspending(Card, Player), not sorcery_time(Player), governs_suspension(_, only_sorcery_timing(_)).
illegal("702.62c", forbidden_by(Spell)) :- suspending(_, _), splits_second(Spell).
illegal("702.62c", forbidden_by(Source)) :- governs_suspension(Context, cant_cast(_, _)), source(Context, Source).
want_match(Context, Spells, Spell) :-
    suspension_rule(Context, _, spell_limit(_, _, _), _, Spells), history(cast(_, Spell), _).
illegal("702.62c", forbidden_by(Source)) :-
    suspending(_, Player), governs_suspension(Context, spell_limit(_, Most, Spells)), source(Context, Source),
    #count { Earlier : history(cast(Player, Earlier), _), matches(Context, Spells, Earlier) } >= Most.

% once_cast(Spells): a card in a hand that would be such a spell. Any other word gets no value, which is a gap.
selector_means(once_cast(and(Left, Right)), and(once_cast(Left), once_cast(Right))) :-
    asked_selector(once_cast(and(Left, Right))).
selector_means(once_cast(or(Left, Right)), or(once_cast(Left), once_cast(Right))) :-
    asked_selector(once_cast(or(Left, Right))).
selector_means(once_cast(non(Inner)), non(once_cast(Inner))) :- asked_selector(once_cast(non(Inner))).
selector_means(once_cast(Word), anything) :- asked_selector(once_cast(Word)), Word = (anything; spell; in(stack)).
selector_means(once_cast(was_cast_with(from(Zone))), in(Zone)) :- asked_selector(once_cast(was_cast_with(from(Zone)))).
selector_means(once_cast(Word), Word) :-
    asked_selector(once_cast(Word)),
    Word = (type(_); supertype(_); subtype(_); color(_); colorless; monocolored; multicolored; name(_); has_chosen(_);
            where(mana_value, _, _); mana_value_is(_); x_in_cost).

% special_payment(Kind, Object, Player, Cost): pay for a special action.
special_payment(Kind, Card, Player, Cost) :- to_set_aside(Kind, Card, Player), aside_cost(Kind, Cost).
binds(special, source, Object) :- special_payment(_, Object, _, _).
binds(special, you, Player) :- special_payment(_, _, Player, _).
binds(special, purpose, special(Kind)) :- special_payment(Kind, _, _, _).
binds(special, pay, true) :- special_payment(_, _, _, _), bound(here, pay, true).
then(firstly, within(frame(special), pay_cost(Cost))) :- special_payment(_, _, _, Cost).

% CR 106.6: mana may be kept for one of them.
use_fits(Context, special(Use), Key) :-
    want_use(Context, special(Use), Key), bill(Key, _, special(Kind), _),
    (Use, Kind) = (turning_face_up, turning_face_up; foretelling, foretell).

then(secondly, put_aside(Kind, Card)) :- to_set_aside(Kind, Card, _).
handled :- task((put_aside(_, _); mark_aside(_, _))).
propose(move(Card, exile)) :- task(put_aside(_, Card)).
then(firstly, mark_aside(Keyword, Card)) :-
    task(put_aside(suspend, Card)), keyword(Card, Keyword), Keyword = suspend(_, _).
then(firstly, mark_aside(Kind, Card)) :- task(put_aside(Kind, Card)), Kind != suspend.

now_aside(Kind, Card) :- task(mark_aside(Kind, Old)), bound(here, successor(Old), Card), zone(Card, exile).
adjust(counters(Card, "time"), Count, suspended) :- now_aside(suspend(Count, _), Card).
add(set_aside(Card, Kind); set_aside_this_turn(Card)) :- now_aside(Kind, Card), Kind = (foretell; plot; warp).

% CR 702.143a, 702.170d: from the next turn on, its owner may cast it: for its foretell cost, or free at sorcery timing.
ripe(Card, Kind) :-
    task(act(cast)), to_cast(Card, Player), owner(Card, Player), set_aside(Card, Kind), not set_aside_this_turn(Card).
casting_way(Card, paying(foretold, Cost)) :- ripe(Card, foretell), keyword(Card, foretell(Cost)).
casting_way(Card, paying(plotted, free)) :- ripe(Card, plot), to_cast(Card, Player), sorcery_time(Player).

% CR 702.185a: a card that warp has just exiled waits for the next turn too.
handled :- task(do(keep_aside(_))).
now_aside(Kind, Card) :- task(do(keep_aside(Kind))), bound(here, result, Card), zone(Card, exile).
casting_way(Card, normal) :- ripe(Card, warp).
