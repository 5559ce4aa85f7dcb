% Adding mana (106.3, 106.4): the instruction add_mana(Players, Mana), and the event that it proposes:
%
%     produce(Player, Source, How, Tag, Bundle)     How: tapping(Player) for 106.12, else `resolving`
%
% Tag is what the mana remembers in the pool: plain, snow, or bearing(Rider, Source, plain | snow).

#defined task/1.  #defined bound/3.  #defined supertype/2.  #defined last/2.  #defined considered/1.
#defined mana_planned/1.  #defined mentioned/1.

% A plan of payment (601_paying_mana.lp) has already accounted for the mana that its moves give the payer.
handled :- task(do(add_mana(_, _))).
adding(Mana) :- task(do(add_mana(_, Mana))), adder(_).
want(here, Players) :- task(do(add_mana(Players, _))).
want_mana(here, Mana) :- adding(Mana).
want_mixes(here) :- adding(_).

% The colours that an action names settle the choice, where some option needs no other.
addable(Bundle) :- adding(Mana), mana_option(here, Mana, Bundle).
bundle(Bundle) :- adding(Mana), possible_mana(here, Mana, Bundle), bound(here, given_choice, color(_)).
avoidable_type(Type) :- bound(here, given_choice, color(_)), addable(Bundle), component(Bundle, Type, 0).
unwanted(Bundle) :-
    addable(Bundle), has_mana(Bundle, Type), avoidable_type(Type), not bound(here, given_choice, color(Type)).
named_types(Bundle, N) :-
    addable(Bundle), not unwanted(Bundle),
    N = #count { Type : has_mana(Bundle, Type), bound(here, given_choice, color(Type)) }.
most_named(Most) :- adding(_), Most = #max { N : named_types(_, N) }.
open_bundle(Bundle) :- named_types(Bundle, Most), most_named(Most).
open_bundle(Bundle) :- addable(Bundle), not named_types(_, _).
answers(color(Type)) :- bound(here, given_choice, color(Type)), adds_mana(_, Bundle), has_mana(Bundle, Type).
answers(color(Type)) :- bound(here, given_choice, color(Type)), adds_mana(_, mana(0, 0, 0, 0, 0, 0)).

% Of a permanent's mana abilities, the action means those that can add a colour that it names, if any can.
names_mana :- task(act((tap; activate))), bound(here, given_choice, color(_)).
{ last_resort } :- names_mana.
bind(must_answer, true) :- names_mana, not last_resort.
dead_end :- adding(_), bound(here, must_answer, true), not answers(_).
unbind(must_answer) :- adding(_).
illegal("608.2d", not_an_option(color(Type))) :-
    bound(here, purpose, ability(_, _)), bound(here, given_choice, color(Type)), addable(_), not named_types(_, _).

% CR 608.2d: the player who adds the mana picks among its options.
adder(Player) :- task(do(add_mana(Players, _))), acts_on(here, Players, Player), not mana_planned(Player).
{ adds_mana(Player, Bundle) : open_bundle(Bundle) } = 1 :- adder(Player), open_bundle(_).
several_bundles :- #count { Bundle : open_bundle(Bundle) } > 1.
chooses(Player, add(Bundle), "608.2d") :- adds_mana(Player, Bundle), several_bundles.
note(undefined_mana(Source), "106.5") :- adding(_), not addable(_), mana_source(Source).

% CR 106.3: the source of the mana is the spell, or the ability's source.
mana_source(Source) :- adding(_), bound(here, source, Source).
mana_source(nowhere) :- adding(_), not bound(here, source, _).
mana_manner(tapping(Player)) :- adding(_), bound(here, tapped_for_mana, true), bound(here, you, Player).
mana_manner(resolving) :- adding(_), not bound(here, tapped_for_mana, true).
want_tag(Source, Mana) :- adding(Mana), mana_source(Source).
propose(produce(Player, Source, How, Tag, Bundle)) :-
    adds_mana(Player, Bundle), mana_source(Source), mana_manner(How), adding(Mana), mana_tag(Source, Mana, Tag).

% CR 107.4h: mana from a snow source can pay {S}. CR 106.6a: a rider stays on however much mana there is in the end.
snow_source(Source) :- want_tag(Source, _), supertype(Source, snow).
snow_source(Source) :- want_tag(Source, _), last(Source, supertype(snow)).
source_kind(Source, snow) :- snow_source(Source).
source_kind(Source, plain) :- want_tag(Source, _), not snow_source(Source).
has_rider(carrying(Mana, Rider)) :- want_tag(_, carrying(Mana, Rider)).
mana_tag(Source, Mana, Kind) :- want_tag(Source, Mana), source_kind(Source, Kind), not has_rider(Mana),
    not mentioned(takes_mana_from), not borrowed(Source, _).
% Where some spell asks what produced its mana, all mana remembers.
mana_tag(Source, Mana, bearing(traced, Source, Kind)) :-
    want_tag(Source, Mana), source_kind(Source, Kind), not has_rider(Mana), mentioned(takes_mana_from),
    not borrowed(Source, _).
mana_tag(Source, carrying(Mana, Rider), bearing(Rider, Source, Kind)) :-
    want_tag(Source, carrying(Mana, Rider)), source_kind(Source, Kind), not borrowed(Source, _).

% The event.
production(produce(Player, Source, How, Tag, Bundle), Bundle) :- considered(produce(Player, Source, How, Tag, Bundle)).
bundle(Bundle) :- production(_, Bundle).
affected(Event, Player) :- production(Event, _), Event = produce(Player, _, _, _, _).
adds_type(Event, Type) :- production(Event, Bundle), has_mana(Bundle, Type).

% CR 106.4: the mana goes into the player's pool.
performs(Event, adjust(pool(Player, Type, Tag), N, Event)) :-
    settled(Event), Event = produce(Player, _, _, Tag, Bundle), component(Bundle, Type, N), N != 0.
performs(Event, adjust(happened(produced(Player, Source, How, Bundle)), 1, Event)) :-
    settled(Event), Event = produce(Player, Source, How, _, Bundle).
