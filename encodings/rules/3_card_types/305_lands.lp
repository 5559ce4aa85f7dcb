% Playing a land (CR 305.1, 305.2, 116.2a).

#defined task/1.
#defined bound/3.
#defined zone/2.
#defined owner/2.
#defined card/2.
#defined layout/2.
#defined printed/3.
#defined active/1.
#defined lands_played/2.    % lands_played(Player, Count): this turn
#defined acts_on/3.
#defined taken/1.

handled :- task(act(play)).
to_play(Card, Player) :- task(act(play)), bound(here, subject, Card), actor(Player).

% CR 712.12: a modal double-faced card is played with either land face up.
playable_face(1) :- to_play(Card, _), card(Card, Name), printed(Name, 1, type(land)).
playable_face(Face) :- to_play(Card, _), card(Card, Name), layout(Name, modal_dfc), printed(Name, Face, type(land)).
land_option(Face) :- playable_face(Face), bound(here, face, Face).
land_option(Face) :- playable_face(Face), not bound(here, face, _).
play_refused("305.1", not_a_land(Card)) :- to_play(Card, _), not land_option(_).

within_reach(Face) :- land_option(Face), to_play(Card, Player), zone(Card, hand), owner(Card, Player).
within_reach(Face) :- land_option(Face), to_play(Card, Player), permitted(Player, Card, Face, _).
play_refused("305.1", cannot_play_from(Card, Zone)) :-
    to_play(Card, _), land_option(_), zone(Card, Zone), not within_reach(_).

play_refused("305.3", not_their_turn(Player)) :- to_play(_, Player), not active(Player).
play_refused("305.1", needs_sorcery_timing(Card)) :-
    task(act(play)), to_play(Card, Player), active(Player), not sorcery_time(Player).

% CR 305.2: one a turn, and effects may allow more.
want(Context, Players) :-
    to_play(_, _), standing(Context, _, rule((extra_lands(Players, _); cant_play_lands(Players)))).
extra_land(Context, Id, Count) :-
    to_play(_, Player), in_force(Context, Id, rule(extra_lands(Players, Count))), selects(Context, Players, Player).
play_refused("305.2", no_land_play_left(Player)) :-
    to_play(_, Player), lands_played(Player, Played), not extra_land(_, _, all),
    #sum { Count, Context, Id : extra_land(Context, Id, Count), Count != all } < Played.
play_refused("101.2", forbidden_by(Source)) :-
    to_play(_, Player), in_force(Context, _, rule(cant_play_lands(Players))), selects(Context, Players, Player),
    source(Context, Source).

illegal(Rule, Reason) :- task(act(play)), play_refused(Rule, Reason).
% rule(cant_play_lands(Players, Cards)) bars only those cards.
want(Context, (Players; Cards)) :- to_play(_, _), standing(Context, _, rule(cant_play_lands(Players, Cards))).
play_refused("101.2", forbidden_by(Source)) :-
    to_play(Card, Player), in_force(Context, _, rule(cant_play_lands(Players, Cards))), selects(Context, Players, Player),
    selects(Context, Cards, Card), source(Context, Source).

{ played_face(Face) : within_reach(Face) } = 1 :- to_play(_, _), not play_refused(_, _), not land_forgone.
chooses(Player, play(Name), "712.12") :-
    played_face(Face), within_reach(Other), Other != Face, to_play(Card, Player), card(Card, Whole),
    printed(Whole, Face, name(Name)).
propose(enter(Card, Player, plain)) :- to_play(Card, Player), played_face(1).
propose(enter(Card, Player, face(Face))) :- to_play(Card, Player), played_face(Face), Face > 1.
adjust(lands_played(Player), 1, played) :- to_play(_, Player), not land_forgone.
note(plays(Player, Card), "305.1") :- to_play(Card, Player), not land_forgone.
then(firstly, land_played(Player, Card)) :- to_play(Card, Player), not land_forgone.

handled :- task(land_played(_, _)).
adjust(happened(played(Player, Land)), 1, played) :- task(land_played(Player, Card)), bound(here, successor(Card), Land).
then(noticing_triggers, notice) :- task(land_played(_, _)).

% CR 305.2a, 305.3: may_play_now(Cards, Way) offers each to be played or cast as an effect resolves. Timing does not bind
% a land then, but the turn and the number of land plays do.
handled :- task(do(may_play_now(_, _)); offer_card(_, _); offer_land(_)).
want(here, Cards) :- task(do(may_play_now(Cards, _))).
offered_now(Card, Way) :- task(do(may_play_now(Cards, Way))), acts_on(here, Cards, Card).
then((firstly, Card), offer_card(Card, Way)) :- offered_now(Card, Way).
gap(several_cards_to_cast) :- offered_now(One, _), offered_now(Other, _), One < Other.
then(firstly, do(may(you, cast(you, exactly(Card), Way))); secondly, offer_land(Card)) :- task(offer_card(Card, Way)).

land_offered(Card, Player) :- task(offer_land(Card)), zone(Card, _), not zone(Card, stack), bound(here, you, Player).
to_play(Card, Player) :- land_offered(Card, Player).
within_reach(Face) :- land_offered(_, _), land_option(Face).
offer(Player, "608.2d", (picks(Card); picks(nothing))) :- land_offered(Card, Player), not play_refused(_, _).
land_forgone :- land_offered(Card, _), not taken(picks(Card)).
