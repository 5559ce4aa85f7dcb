% Who can be attacked, and leaving combat (CR 506, 511). The state of a combat is:
%   attacking(Creature, Defender)     a player, a planeswalker or battle, or `nothing`
%   defended_by(Creature, Player)     its defending player, kept to the end of combat (CR 508.5)
%   blocking(Creature, Attacker)      kept when the attacker goes, as the creature is still a blocking creature
%   blocked(Attacker)

#defined task/1.
#defined attacking/2.
#defined defended_by/2.
#defined blocking/2.
#defined blocked/1.
#defined protector/2.       % protector(Battle, Player): as the board gives it

% CR 310.9a, 310.12a: a Siege is protected by an opponent of its controller, and any other battle by its controller.
may_protect(Player, Siege) :-
    seeks_defenders, permanent(Siege), subtype(Siege, "Siege"), controller(Siege, Holder), opponent(Holder, Player).
may_protect(Player, Battle) :-
    seeks_defenders, permanent(Battle), type(Battle, battle), not subtype(Battle, "Siege"), controller(Battle, Player).
protects(Player, Battle) :- may_protect(Player, Battle), protector(Battle, Player).
protects(Player, Battle) :- may_protect(Player, Battle), #count { Any : may_protect(Any, Battle) } = 1.
unknown_protector(Battle) :- may_protect(_, Battle), not protects(_, Battle).

% CR 506.2, 802.2: attackable(Defender, Player) for each opponent, their planeswalkers and the battles they protect.
attackable(Opponent, Opponent) :- seeks_defenders, active(Player), player(Opponent), Opponent != Player.
attackable(Planeswalker, Opponent) :-
    attackable(Opponent, Opponent), permanent(Planeswalker), type(Planeswalker, planeswalker),
    not type(Planeswalker, battle), controller(Planeswalker, Opponent).
attackable(Battle, Opponent) :- attackable(Opponent, Opponent), protects(Opponent, Battle).

% CR 508.1k, 508.4: becomes_attacking(Creature, Defender).
add(attacking(Creature, Defender)) :- becomes_attacking(Creature, Defender).
add(defended_by(Creature, Player)) :- becomes_attacking(Creature, Defender), attackable(Defender, Player).

in_combat(Creature) :- attacking(Creature, _).
in_combat(Creature) :- blocking(Creature, _).
combat_role(Creature, attacking(Creature, Defender)) :- attacking(Creature, Defender).
combat_role(Creature, blocking(Creature, Attacker)) :- blocking(Creature, Attacker).

% CR 506.4: a creature leaves combat if it changes controller, stops being a creature or becomes a battle,
leaves_combat(Creature) :- changed_hands(Creature, _), in_combat(Creature).
leaves_combat(Creature) :- task(priority(_)), in_combat(Creature), not type(Creature, creature).
leaves_combat(Creature) :- task(priority(_)), in_combat(Creature), type(Creature, battle).
untidy :- task(priority(_)), leaves_combat(_).

% or if it phases out.
leaves_combat(Creature) :- fades(Creature), in_combat(Creature).
del(Role) :- leaves_combat(Creature), combat_role(Creature, Role).
note(leaves_combat(Creature), "506.4") :- leaves_combat(Creature).

% CR 506.4, 701.19a: an effect may remove it, as regeneration does.
handled :- task(do(remove_from_combat(_))).
want(here, Permanents) :- task(do(remove_from_combat(Permanents))).
removed_from_combat(Permanent) :- task(do(remove_from_combat(Permanents))), acts_on(here, Permanents, Permanent).
propose(leave_combat(Creature)) :- removed_from_combat(Creature), in_combat(Creature).
performs(leave_combat(Creature), del(Role)) :- settled(leave_combat(Creature)), combat_role(Creature, Role).
performs(leave_combat(Creature), note(leaves_combat(Creature), "506.4")) :- settled(leave_combat(Creature)).

% CR 506.4, 506.4c: likewise a planeswalker or battle stops being attacked. Its attackers stay, and attack nothing.
unattacked(Planeswalker) :- changed_hands(Planeswalker, _), attacking(_, Planeswalker).
unattacked(Permanent) :-
    task(priority(_)), attacking(_, Permanent), permanent(Permanent),
    not type(Permanent, planeswalker), not type(Permanent, battle).
untidy :- task(priority(_)), unattacked(_).
unattacked(Permanent) :- fades(Permanent), attacking(_, Permanent).
unattacked(Permanent) :- removed_from_combat(Permanent), attacking(_, Permanent).
del(attacking(Creature, Permanent)) :- unattacked(Permanent), attacking(Creature, Permanent).
add(attacking(Creature, nothing)) :- unattacked(Permanent), attacking(Creature, Permanent), not leaves_combat(Creature).

% CR 511.3: when the end of combat step ends, everything leaves combat.
del(Role) :- ending(end_combat), combat_role(_, Role).
del(blocked(Attacker)) :- ending(end_combat), blocked(Attacker).
del(defended_by(Creature, Player)) :- ending(end_combat), defended_by(Creature, Player).

% CR 608.2h: a creature that leaves the battlefield is last known with its part in the combat.
trait(Creature, attacking(Defender)) :- attacking(Creature, Defender).
trait(Creature, defended_by(Player)) :- defended_by(Creature, Player).
trait(Creature, blocking(Attacker)) :- blocking(Creature, Attacker).
trait(Creature, blocked) :- attacking(Creature, _), blocked(Creature).
