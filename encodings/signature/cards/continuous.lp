% Continuous effects and tokens

% CR 613.1b-c: control, and text.
words(modification, and(same, same)).
word(modification, control(players), "is controlled by {0}").
word(modification, set_name(text), "is named {0}").

% CR 613.1d-e: types and colours. Subtypes go with their card type, and replace only those of the same card type.
word(modification, add(added_trait), "is also {0:traits}").
word(modification, remove(trait), "is not {0:traits}").
word(modification, set_types(card_types), "has just the card types {0:traits}").
word(modification, set_subtypes(subtypes), "has {0:traits} in place of such subtypes").
word(modification, lose_subtypes(card_type), "has no {0} types").
word(modification, set_colors(colors), "has just the colours {0:traits}").
words(trait, type(card_type), supertype(supertype), subtype(text), color(color)).
includes(added_trait, trait).
words(added_trait, every_creature_type, has_chosen(one_of(color, subtype))).
words(card_types, type(card_type), and(same, same)).
words(subtypes, subtype(text), has_chosen(one_of(subtype)), and(same, same)).
words(colors, color(color), has_chosen(one_of(color)), none, and(same, same)).

% CR 613.1f: abilities. A granted one reads none of the names of the effect that grants it.
word(modification, grant(closed(grantable)), "has {0:ability}").
word(borrowing, borrow(objects), "has the activated abilities of {0:each}").
word(modification, lose(keyword_ability), "loses {0}").
word(modification, lose_ability(closed(grantable)), "loses {0:ability}").
word(modification, cant_have(keyword_ability), "cannot have {0}").
word(modification, lose_abilities, "loses its abilities").
word(modification, lose_nonmana_abilities, "loses all but its mana abilities").
word(keyword_ability, keyword(closed(keyword)), "{0}").

% CR 613.4: power and toughness. `same` leaves one of the two as it is.
word(modification, define_pt(size, size), "has size {0:n}/{1:n}").
word(modification, base_pt(size, size), "has base size {0:n}/{1:n}").
word(modification, modify_pt(amount, amount), "gets {0:signed}/{1:signed}").
word(modification, switch_pt, "swaps power and toughness").
includes(size, amount, one_of(same)).

% CR 707.9: the exceptions to a copy. A permanent that becomes one may keep the ability that is resolving.
includes(exceptions, modification).
words(exceptions, none).
word(exceptions, no_mana_cost, "has no mana cost").
includes(own_exceptions, exceptions).
word(own_exceptions, this_ability, "has this ability").

% CR 111: tokens.
includes(token, plain_token).
word(token, copy(objects, exceptions), "copy of {0} (changes: {1})").
includes(plain_token, described_token).
word(plain_token, predefined(predefined_token), "{0}").
word(described_token, described(token_traits), "{0}").
includes(token_list, plain_token).
words(token_list, and(same, same)).
includes(token_traits, trait).
words(token_traits, name(text), power(amount), toughness(amount), grant(closed(grantable)), and(same, same)).

% CR 111.10: the predefined tokens that are encoded.
includes(predefined_token, one_of("Blood", "Clue", "Food", "Gold", "Junk", "Lander", "Map", "Mutagen", "Powerstone")).
includes(predefined_token, one_of("Incubator", "Shard", "Treasure", "Vibranium", "Walker", "Cursed Role", "Monster Role")).
includes(predefined_token, one_of("Royal Role", "Sorcerer Role", "Virtuous Role", "Wicked Role", "Young Hero Role")).
