% Keyword abilities

% CR 702: evasion and combat.
words(keyword, flying, reach, menace, fear, intimidate, shadow, horsemanship, skulk, landwalk(objects)).
words(keyword, defender, haste, vigilance, first_strike, double_strike, flanking, bushido(number), afflict(number)).
words(keyword, annihilator(number), battle_cry, mentor, decayed, mobilize(amount), firebending(amount), myriad).
words(keyword, exalted, dethrone, training, ingest, renown(number), poisonous(number)).
words(keyword, trample, rampage(number), frenzy(number), provoke, melee).
words(keyword, enlist).

% Damage, and what keeps a permanent safe.
words(keyword, deathtouch, lifelink, wither, infect, toxic(number), absorb(number)).
words(keyword, indestructible, umbra_armor, hexproof, shroud, ward(cost)).
word(keyword, protection(source_kind), "protection from {0:each}").
word(keyword, hexproof_from(source_quality), "hexproof from {0:each}").
words(source_quality, color(color), type(card_type), supertype(supertype), subtype(text), colorless, monocolored,
      multicolored, has_chosen(one_of(color, subtype, type, name)), where(object_measure, comparison, amount),
      non(same), and(same, same), or(same, same)).
% CR 702.16b, 702.16e: protection looks at a spell or at an ability's source, and never at the ability.
includes(source_kind, source_quality).
words(source_kind, anything, spell, token, commander, tapped, attacking, blocking, in(zone), name(text)).
words(source_kind, keyword(closed(keyword)), has_counter(counter_kind), mana_value_is(one_of(odd, even))).
words(source_kind, controlled_by(players), answers_to(players), was_cast_with(casting_detail)).
words(source_kind, such_that_this_turn(inner(past_event, itself))).

% Attaching, and other activated abilities.
words(keyword, enchant(things), equip(cost), equip(objects, cost), fortify(cost), reconfigure(cost)).
words(keyword, living_weapon, for_mirrodin, job_select, crew(number), saddle(number), outlast(cost), level_up(cost)).
words(keyword, station).

% Entering and dying.
words(keyword, modular(number), graft(number), fading(number), vanishing(number), ravenous, bloodthirst(number)).
words(keyword, devour(number), unleash, riot, tribute(number), backup(number), champion(objects), evolve, exploit).
words(keyword, amplify(number), increment).
words(keyword, fabricate(number), soulbond, persist, undying, soulshift(number), afterlife(number)).

% Others of permanents.
words(keyword, prowess, extort, cumulative_upkeep(repeated_cost), echo(cost), ascend, start_your_engines).
words(keyword, changeling, devoid, living_metal, hideaway(number), phasing, daybound, nightbound).
words(repeated_cost, mana(mana_cost), pay_life(amount), sacrifice(amount, objects), discard(amount, objects)).
words(repeated_cost, and(same, same)).

% Casting: timing, optional and alternative costs, and help with paying.
words(keyword, flash, split_second, storm, cascade, rebound).
words(keyword, kicker(cost), buyback(cost), entwine(cost), offspring(cost), bargain, casualty(number)).
words(keyword, bestow(cost), evoke(cost), dash(cost), blitz(cost), warp(cost), overload(cost), surge(cost)).
words(keyword, spectacle(cost), freerunning(cost), madness(cost), miracle(cost)).
words(keyword, convoke, delve, improvise, affinity(objects), undaunted).
words(keyword, conspire, demonstrate, awaken(cost), blitz_for_mana_cost, emerge_for_mana_cost).
word(keyword, emerge(one_of(creature, artifact), cost), "emerge from a permanent of the type {0}: {1:cost}").
words(keyword, multikicker(mana_only), replicate(mana_only), squad(mana_only), escalate(cost), gift).
words(keyword, impending(number, cost), cleave(cost), sunburst, fuse).
word(keyword, splice(objects, cost), "splice onto {0}: {1:cost}").
word(keyword, offering(objects), "{0:bare} offering").
word(keyword, prototype(mana_cost, colors, number, number), "prototype {0}, as a {2}/{3}").
word(mana_only, mana(mana_cost), "{0}").

% From a hand, with an ability or a special action.
words(keyword, cycling(cost), typecycling(objects, cost), transmute(cost), ninjutsu(cost), reinforce(reinforcement, cost)).
words(keyword, morph(cost), megamorph(cost), disguise(cost), foretell(cost), plot(cost), suspend(number, cost)).

% From a graveyard. Flashback that is lent costs the card's mana cost.
words(keyword, flashback(cost), flashback_for_mana_cost, escape(cost), disturb(cost), retrace, jump_start).
words(keyword, harmonize(cost)).
words(keyword, mayhem(cost), aftermath, unearth(cost), scavenge(cost), embalm(cost), eternalize(cost), dredge(number)).
word(keyword, escape_for_mana_cost(cost), "escape for its mana cost and: {0:cost}").
words(keyword, encore(cost), commander_ninjutsu(cost)).

% Rarer keywords, of every kind.
includes(reinforcement, number, one_of(x)).
words(keyword, sneak(cost), web_slinging(cost), prowl(cost), teamwork(number), more_than_meets_the_eye(cost)).
words(keyword, recover(cost), ripple(number), gravestorm, read_ahead, cipher, haunt, paradigm, mutate(cost)).
word(keyword, partner_with(text), "partner with {0}").
word(keyword, craft(cost), "craft: {0:cost}").
word(keyword, devour(objects, number), "devour {1}, of: {0:bare}").
words(repeated_cost, put_counters(text, number, one_of(self)), exile_top(number)).

% CR 103.6, 113.6n, 702.124a: these apply only to building a deck, or before the game begins.
word(keyword, partner, idle).
word(keyword, pregame, idle).
