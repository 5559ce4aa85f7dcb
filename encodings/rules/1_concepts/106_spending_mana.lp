% Which mana pays for which symbol of a bill: pays(Key, Symbol, Type, Tag), for each spendable(Type, Tag).
%
%     rule(spend_as(Players, Held, AsThough, Use))     rule(spend_others_as(Players, Kept, Type))
%     on the spell itself: rule(refuses_mana), rule(takes_mana_from(Sources))

#defined bill/4.  #defined spendable/2.  #defined keyword/2.

% CR 106.6: a restriction is read as its source's ability would read it.
want_riders(Rider) :- spendable(_, bearing(Rider, _, _)).
restriction_on(bearing(Rider, Source, Kind), with(of(Source), you, Player), Use) :-
    spendable(_, bearing(Rider, Source, Kind)), rider_part(Rider, only(Use)), payer(Player).
want_use(Context, Use, Key) :- restriction_on(_, Context, Use), bill(Key, _, _, _).
barred(Key, Tag) :- restriction_on(Tag, Context, Use), bill(Key, _, _, _), not use_fits(Context, Use, Key).

% A bare cost is for nothing in particular, so no restricted mana pays it.
barred(bare(Index), bearing(Rider, Source, Kind)) :-
    bill(bare(Index), _, _, _), spendable(_, bearing(Rider, Source, Kind)),
    rider_part(Rider, (only(_); not_for_generic)).

% CR 601.2h: a spell may refuse all mana, or that of some sources. A board does not say where its pool came from.
barred(Key, Tag) :- spell_demands(Key, _, refuses_mana), real_mana(_, Tag).
want_match(of(Spell), Sources, Source) :-
    spell_demands(_, Spell, takes_mana_from(Sources)), spendable(_, bearing(_, Source, _)).
barred(Key, bearing(Rider, Source, Kind)) :-
    spell_demands(Key, Spell, takes_mana_from(Sources)), spendable(_, bearing(Rider, Source, Kind)),
    mismatches(of(Spell), Sources, Source).
barred(Key, (plain; snow)) :- spell_demands(Key, _, takes_mana_from(_)).
gap(source_of_floating_mana) :- spell_demands(_, _, takes_mana_from(_)), floating_mana(_, (plain; snow), _).

real_mana(Type, Tag) :- spendable(Type, Tag), Tag = (plain; snow; bearing(_, _, _)).
allowed_mana(Key, Type, Tag) :- bill(Key, _, _, _), real_mana(Type, Tag), not barred(Key, Tag).

% CR 107.4a-c: a coloured or colourless symbol takes its own type, and a generic one any.
pays(Key, Type, Type, Tag) :- allowed_mana(Key, Type, Tag), not spent_only_as(Type, _).
pays(Key, generic, Type, Tag) :- allowed_mana(Key, Type, Tag), not not_for_generic(Tag).
not_for_generic(bearing(Rider, Source, Kind)) :-
    spendable(_, bearing(Rider, Source, Kind)), rider_part(Rider, not_for_generic).

% CR 107.4h: {S} takes any mana from a snow source.
pays(Key, snow, Type, Tag) :- allowed_mana(Key, Type, Tag), Tag = (snow; bearing(_, _, snow)).

% CR 609.4b: spending mana as though it were another type changes only what it can pay for.
want(Context, Players) :- standing(Context, _, rule(spend_as(Players, _, _, _))), payer(_).
want_use(Context, Use, Key) :- standing(Context, _, rule(spend_as(_, _, _, Use))), bill(Key, _, _, _).
lets_spend(Key, Context, Held, AsThough) :-
    in_force(Context, _, rule(spend_as(Players, Held, AsThough, Use))), payer(Player),
    selects(Context, Players, Player), use_fits(Context, Use, Key).
pays(Key, Symbol, Type, Tag) :-
    lets_spend(Key, _, Held, AsThough), allowed_mana(Key, Type, Tag), covers_type(Held, Type),
    covers_type(AsThough, Symbol), not spent_only_as(Type, _).
pays(Key, Symbol, Type, Tag) :-
    lets_spend(Key, _, snow, AsThough), allowed_mana(Key, Type, Tag), Tag = (snow; bearing(_, _, snow)),
    covers_type(AsThough, Symbol), not spent_only_as(Type, _).
want(Context, Players) :- standing(Context, _, rule(spend_others_as(Players, _, _))), payer(_).
spent_only_as(Type, AsThough) :-
    in_force(Context, _, rule(spend_others_as(Players, Kept, AsThough))), payer(Player),
    selects(Context, Players, Player), mana_type(Type), Type != Kept.
pays(Key, AsThough, Type, Tag) :- spent_only_as(Type, AsThough), allowed_mana(Key, Type, Tag).

% CR 702.51a, 702.66a, 702.126a: what is tapped or exiled instead pays for a generic mana, or for convoke one of the
% creature's colour. It is not mana, so nothing above applies to it.
helps(Key, Keyword, Type) :- bill(Key, _, spell(Spell), _), keyword(Spell, Keyword), spendable(Type, help(Keyword)).
pays(Key, generic, Type, help(Keyword)) :- helps(Key, Keyword, Type).
pays(Key, Color, Color, help(convoke)) :- helps(Key, convoke, Color), mana_color(Color).

% The rest of a cost counts as one more symbol, so that nothing is spent both on it and on mana.
price(Key, Halves, rest, 1) :- announcement(Key, Halves), has_rest(Key).
pays(Key, rest, c, help(rest(Key))) :- has_rest(Key).
