"""Life that would be gained or lost and cards that would be drawn, and the rules that forbid them."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import EACH, PRONOUN, SUBJECT, TARGET, Compound, contains
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.cards.grammar.replacements.frame import Outcome, Would
from mtgasp.core.terms import Term

# Whom an outcome names: "you" fits only an event that happens to you.
phrases("same_player", {"they|that player|he or she": "", "you": "you"})
phrases("life_verb", {"gain[s]": "gains_life", "lose[s]": "loses_life"})


@rule("would", "<player_pattern> would <life_verb> life")
def _would_change_life(players: Term, verb: str) -> Would:
    return Would(verb, (verb, players), affected=players)


@rule("would", "<player_pattern> would <life_verb> <how_many> life")
def _would_change_life_by(players: Term, verb: str, size: Compound) -> Would:
    return Would(verb, ("sized", (verb, players), *size), affected=players)


@rule("life_change", "<scale> that much life", "that much life <shift>")
def _life_change(change: Term) -> Term:
    return change


phrases("life_change", {"no life": "nothing"})


@rule("outcome", "[<same_player>] <life_verb> <life_change>")
def _life_changed(player: str | None, verb: str, change: Term) -> Outcome:
    return Outcome(verb, change, "you" if player is None else player or None)


@rule("outcome", "<same_player> lose[s] that much life")
def _lost_instead(player: str) -> Outcome:
    return Outcome("gains_life", "as_life_loss", player or None)


@rule("outcome", "[<same_player>] draw[s] that many cards")
def _drawn_instead(player: str | None) -> Outcome:
    return Outcome("gains_life", "as_draws", "you" if player is None else player or None)


@rule("static", "<players> can't <life_verb> life")
def _cannot_change_life(players: Term, verb: str) -> Term:
    return ("rule", ("cant", (verb, players)))


@rule("static", "<whose> life total[s] can't change")
def _fixed_life(players: Term) -> Term:
    """CR 119.7, 119.8."""
    return ("rule", ("cant", ("or", ("gains_life", players), ("loses_life", players))))


@rule("effect", "<whose> life total becomes [equal to] <amount>")
def _set_life(players: Term, amount: Term) -> Term | None:
    """CR 119.5. Several players would each need an amount of their own."""
    return ("set_life", players, amount) if players not in ("player", "opponent") or isinstance(amount, int) else None


@rule("effect", "<:each player|each opponent> 's life total becomes <@> <amount>", weight=4)
def _set_each_life(players: str, at: int, amount: Term) -> Term | None:
    """Nothing that the amount reads may be a life total, which would change on the way."""
    if isinstance(amount, int) or contains(amount, "life"):
        return None
    return (EACH, at, players.split()[1], ("set_life", SUBJECT, amount))


@rule("action", "double (your|<player> 's) life total")
def _double_life(player: Term | None) -> Term:
    return ("double_life", player or "you")


@rule("effect", "exchange life totals with <player>")
def _exchange_life_with(other: Term) -> Term:
    return ("exchange_life", ("or", "you", other))


@rule("effect", "[have] <players> exchange life totals")
def _exchange_life(players: Compound) -> Term | None:
    return ("exchange_life", players) if players[0] == TARGET and players[2:4] == (2, 2) else None


@rule("quantity", "the [amount of] life <player> (lost|has lost|have lost) this turn")
def _life_lost(player: Term) -> Term | None:
    return None if player == "you" else ("total_this_turn", ("loses_life", player))


@rule("per", "<@> 1 life (you|they) (gained|lost)")
def _per_life(at: int) -> Term:
    return (PRONOUN, at, "that_much", "anything")


phrases("quantity", {"(your|their) starting life total": "starting_life"})


@rule("fact", "you have at least <number> life more than your starting life total")
def _above_starting_life(margin: int) -> Term:
    return ("compares", ("total", "life", "you"), "ge", ("sum", "starting_life", margin))


# Draws.


@rule("would", "<player_pattern> would draw a card")
def _would_draw(players: Term) -> Would:
    return Would("draw", ("draws", players), affected=players)


@rule(
    "would",
    "<player_pattern> would draw a card except the first one (you|they) draw in each of (your|their) draw steps",
)
def _would_draw_extra(players: Term) -> Would:
    return Would("draw", ("draws_extra", players), affected=players)


@rule("would", "<player_pattern> would draw <how_many> cards")
def _would_draw_several(players: Term, size: Compound) -> Would:
    """CR 121.2a."""
    return Would("draws", ("sized", ("draws_cards", players), *size), affected=players)


@rule("outcome", "[<same_player>] draw[s] <number> cards")
def _draw_more(player: str | None, number: int) -> Outcome:
    return Outcome("draw", ("times", number), "you" if player is None else player or None)


@rule("outcome", "[<same_player>] draw[s] <cards_changed>")
def _draws_changed(player: str | None, change: Term) -> Outcome:
    return Outcome("draws", change, "you" if player is None else player or None)


phrases(
    "outcome",
    {
        "[you|they|that player] skip[s] that draw": Outcome("draw", "nothing"),
        "(they|that player) skip[s] that draw and you draw a card": Outcome("draw", "you_draw"),
    },
)


@rule("fact", "your library has no cards in it")
def _empty_library() -> Term:
    return ("compares", ("cards_in", "library", "you"), "eq", 0)


@rule("static", "<players> can't draw cards")
def _cannot_draw(players: Term) -> Term:
    return ("rule", ("cant", ("or", ("draws_cards", players), ("draws", players))))


@rule("static", "<players> can't draw more than <number> card[s] each turn")
def _draw_limit(players: Term, most: int) -> Term:
    """CR 121.2b."""
    return ("rule", ("cant", ("draws_after", players, most)))
