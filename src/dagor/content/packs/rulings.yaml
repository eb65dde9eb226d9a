# Rulings and house defaults, for `scenarios` (or whole books) and for `entries` of the packs.
notes:
  - scenarios: [Gondor at War]
    house_default: >-
      The book's maps were not available, so the terrain on every board is Dagor's own, laid out
      from the description. A board is 48" square and a gate is 6" wide in the middle of its edge,
      unless the scenario says otherwise.
    ruling: >-
      Models have only the wargear and mounts that are listed. Howdah warriors with no stated
      weapons have six bows and six spears to a howdah. Fractions of a force are compared exactly,
      and a quota rounds up.
  - scenarios: [fighting-retreat]
    house_default: >-
      The campaign names this scenario and gives no rules for it. The defender wins by taking half
      its models off its own edge, and starts about 40" from it. The pursuit has got ahead on both
      flanks, and leaves a gap of 18".
  - scenarios: [palantir-ambush]
    house_default: >-
      The campaign says only that the scouts have Priority, which is taken to mean in the first
      turn. Scouts are 150 points at most, so they win by doing more harm than they take.
  - scenarios: [the-witch-kings-arrival]
    house_default: >-
      The book's diagram was not available. The Hearts lie in a diamond of centred rows: Ace; 2 to 4;
      5 to 9; 10 to Queen; King. Cards that touch by a side or a corner are adjacent, and no card is
      adjacent to itself. Pippin begins off the cards. This layout cannot be changed.
    ruling: >-
      Cards that are played or discarded stay out, face up, until their owner begins a turn with
      none and takes all 13 back. The Clubs are shuffled when they run out. An 8 never takes the card
      that has been laid. On screen Good lays first, and neither card is shown until both are down.
  - scenarios: [the-witch-kings-arrival]
    ruling: >-
      Power is halved once, whenever a move, a push or Pippin's leaving brings the figures into the
      arrangement, and before the card's effect. Staying put is no move. The loss rounds down. Pippin
      is slain only at the end of a turn, after he has moved.
  - scenarios: [the-witch-kings-arrival]
    ruling: >-
      The Queen shields Gandalf whoever plays it, from losses, theft, pushes and discards but not from
      halving. Power may pass 20. A thief gains only what the victim had. A pushed figure uses no
      effect. Whoever reaches 0 loses at once, even by his own card.
  - scenarios: [final-fate-of-the-witch-king]
    house_default: >-
      The book's diagram was not available. Ace to Queen make a ring of twelve, with the King in the
      middle, so the opposite card is six steps away. This layout cannot be changed.
    ruling: >-
      A figure may stop on the flail's token or start from it, but not pass over it. Éowyn moves
      against last turn's token, and Merry against the new one. They may share a card. Merry may stay
      where he is, and strikes from there if it is opposite the token. He cannot be hurt. Éowyn's
      third wound ends the game before he moves.
  - scenarios: [that-still-only-counts-as-one]
    house_default: >-
      The book's diagram was not available. The howdah is of 1" squares that hold one model each: a
      lower deck of four by three, a middle deck over its two middle columns, and a top deck over the
      middle row of that. Legolas begins at the middle of the rear, and X is the middle of the front.
      Diagonal squares are within 1". Models block movement, but not sight. The mover chooses between
      squares of another deck that are equally near. This layout cannot be changed.
    ruling: >-
      A roll that equals or beats the score wounds. Each point attacks one enemy, and spare wounds are
      lost. Any lower deck is shot at without penalty, and so is a neighbour. The save for height
      comes before Elven Agility, which is tried once for each wound. The Chieftain re-rolls only
      failures.
  - scenarios: [that-still-only-counts-as-one]
    ruling: >-
      A model may spend a point on nothing. When one side has no points left, the other carries on.
      Legolas wins as soon as he stands on X with all 13 slain. After a swap, the earlier turn is the
      quicker, and then the fewer Action Points.
    house_default: >-
      If neither player gets there as Legolas, nobody takes the title, and the result says who slew
      more.
  - scenarios: [song-of-blades]
    house_default: >-
      The table is 36" square. South deploys first, and each side within Medium of its own edge. After
      30 turns, the side that has lost fewer points wins.
  - scenarios: [ambush-at-minas-ergal]
    ruling: >-
      Evil may spend twice Good's limit, and has exactly one Black Númenórean, who is a Magic-User with
      the ordinary spells. Good picks the hour before Evil deploys. Nobody deploys in the tower, or
      within 1" of an enemy. Good wins at once if he is killed by anything, or flees.
    house_default: Good has 300 points. Evil wins if he is still on the table after 30 turns.
  - scenarios: [ambush-at-minas-ergal]
    ruling: >-
      Behind terrain only the last length of an observation is shorter, as in the scenario's example.
      Any wood, wall, tent or rock on the line counts. A Leader's +1 applies, and failures cause no
      turnover. A Good model that ends its activation touching an Evil one raises the alarm.
    house_default: >-
      Orders are up to eight steps: clockwise or anticlockwise round the tower, outward, inward or
      stand, each for up to nine turns. A sentry rolls one activation die, and a failure uses up that
      turn of its orders. It steps round what is in its way. The alarm reveals the orders.
  - scenarios: [ambush-at-minas-ergal]
    ruling: >-
      The tower is rolled for once, when the middle of a base first goes inside. Whoever is found comes
      out against its wall. A Good model may carry the Black Blade, but not use it. The Blade and the
      Amulet lie where their bearer dies, and are taken up for one action.
    house_default: A 6 is rolled again, unless the game has a recruit, who has Quality 4+ and Combat 2.
  - scenarios: [ambush-at-minas-ergal]
    ruling: >-
      The tomb is the tower. A 5 there brings four spiders, which roll one D3 and one activation between
      them, and never test morale. Row 4 looks for a standing enemy within twice Long only. An entangled
      model keeps no spider in combat. A spider takes the nearest to drag or entangle, spends all its
      actions on a web, and makes a powerful attack when it can.
    house_default: >-
      One action drags an entangled model Short toward the tower. At the wall it is hauled inside, and
      is out of action.
  - entries: [Dernhelm]
    ruling: Dernhelm takes over Merry's Might a point at a time, once her own is spent.
  - entries: [Corsair Reaver]
    ruling: >-
      Reavers test before the rest of their side moves. One that charges a friend counts as an enemy
      for that turn.
  - entries: [Khandish Horseman]
    ruling: A Khandish Horseman keeps the axe as well as the bow.
  - entries: [Company Standard]
    ruling: >-
      A standard is lost if an enemy has it at the end. After a battle on a real table, the players
      say who has one that fell. A Rescue that is not won destroys it. A bearer who becomes a Hero
      keeps it.
  - entries: [Hunting Dog]
    ruling: >-
      It is 5 points on its Hero, plays only when he does, and is lost with him. Its wounds earn
      nobody Experience.
  - entries: [Loyalty Is Fleeting]
    ruling: >-
      The Gold is paid after the roll is seen, and after the company has its Gold for the battle. A
      company has one scout and one pack animal at most.
  - entries: [Hardy]
    ruling: >-
      There is only ever one re-roll, whether for Hardy or for a scratch. The roll after a failed
      Rescue is a new one.
  - entries: [Favour of the Court]
    ruling: >-
      One re-roll of the basic die, however many Heroes have it.
  - entries: [Wealth Without Measure]
    ruling: >-
      Its Gold is spent first, and may be topped up from the treasury. A Hero who sat the battle out
      still brings it, but not one who is Lost In Battle.
  - entries: [Pureblood Steed]
    ruling: >-
      A Hero has it only as a pick, at 5 points in place of his mount's, and buys it again at the
      price of a horse. The 13 Gold replace a Son of Eorl's.
  - entries: [Hired Blade]
    ruling: >-
      The gap in Effective Rating must be 11 or more, and is a budget of points. Those who stay away
      are not refunded, and still count in the rating.
  - entries: [Master of Ambush]
    ruling: The bonus is always added to the roll.
  - entries: [Master of Reserves]
    ruling: The bonus is always added to the roll.
  - scenarios: [defence-of-osgiliath]
    house_default: The objectives stand 12" apart on the north-south centre line.
    ruling: The battle stops in the End phase in which the third objective falls.
  - scenarios: [retaking-of-osgiliath]
    ruling: >-
      For Gondor! helps Warriors who charged and ended the Move phase within 3" of a brother who
      charged.
  - scenarios: [ambush-in-ithilien]
    house_default: The Mûmakil start against the west edge, 16" and 32" from the south.
    ruling: >-
      Good divides into parties of 13 and 14. A Mûmak that stampedes off any edge but the east
      counts as slain. The opening volley is not one of the three turns, but has their re-roll.
  - scenarios: [raiding-of-pelargir]
    house_default: The buildings to choose from are all in the west half.
    ruling: Evil picks three buildings and Good two. One that is past saving counts as alight.
  - scenarios: [fall-of-osgiliath]
    house_default: Orcs return at the middle of the north or the south edge.
    ruling: >-
      Evil divides into parties of 20 and 19. Play goes on until no Good model is on the table.
      Nazgûl! cannot pick a Hero.
  - scenarios: [the-white-rider]
    ruling: >-
      The battle ends the moment Faramir leaves or falls. The Ringwraiths cannot charge as they
      arrive.
  - scenarios: [faramirs-charge]
    ruling: >-
      A shot at exactly 18" is an ordinary one, and a shot at exactly 12" has the bonus. A longer
      shot needs a natural 6.
  - scenarios: [the-battle-for-pelargir]
    house_default: The gangway is 3" wide, in the middle of the east edge.
    ruling: Only the six Corsair Heroes, Bo'suns included, may use the gangway.
  - scenarios: [atop-the-walls]
    house_default: The board is 12" by 48", with five ramps 3" square, 8" apart along its east side.
    ruling: >-
      Every Orc's death counts, Heroes and falls included. Orcs with no room on the ramps wait, and
      come on as the slain do.
  - scenarios: [the-streets-of-minas-tirith]
    house_default: The three sections are bands 12" wide, running from north to south.
    ruling: >-
      Each section has one Troll. Pippin reaches Gandalf when their bases first touch, and neither
      may leave before that. An enemy rolls to charge Pippin once in a turn. Models that have left
      count as survivors.
  - scenarios: [charge-of-the-rohirrim]
    ruling: >-
      Gothmog still counts as alive once he has escaped. Heroic Moves come first even when Priority
      is fixed.
  - scenarios: [denethors-madness]
    house_default: >-
      The board is 24" square. The pyre is 3" by 2", and a corridor 6" wide leads to it from the
      north.
    ruling: >-
      Faramir cannot be attacked, and only where he lies after turn 8 matters. Exactly 1" from the
      pyre is a win for Evil. Good may cast powers that do not wound.
  - scenarios: [war-beasts-from-the-south]
    house_default: Théoden starts 12" from the middle of the west edge.
    ruling: >-
      The battle also ends when the last Mûmak is slain. The War Leader's beast is one of the three.
  - scenarios: [the-horse-and-the-serpent]
    house_default: Théoden and Suladân start 24" apart on the east-west centre line.
  - scenarios: [death-of-the-king]
    ruling: >-
      The Witch-king is rolled for from the end of turn 1, and so comes in one of turns 2 to 7.
      Théoden never recovers more than he began with.
  - scenarios: [the-ride-of-the-fiefdoms]
    ruling: Orcs return by the east edge, or the east half of the north or south edge.
  - scenarios: [the-grief-of-eomer]
    ruling: Éomer is on foot. The reinforcements cannot charge as they arrive.
  - scenarios: [defend-the-gate]
    ruling: Exactly ten models through the gate is a draw. The Mûmak cannot pass it.
  - scenarios: [the-docks-of-harlond, harlond-book]
    ruling: >-
      Good deploys within 12" of the south edge. Only Aragorn, Legolas and Gimli may use the gate.
      Only Good's named Heroes count towards a draw.
  - scenarios: [death-of-gothmog]
    house_default: >-
      The board is 24" square, and Éowyn lies 6" north of its centre. Good wins if she is alive at
      the turn limit.
    ruling: >-
      Éowyn may crawl, but makes no Strikes. Only Gothmog may charge her, and nobody may support him
      against her. The first of the two to die decides the battle.
  - scenarios: [the-battle-of-pelennor-fields]
    house_default: >-
      The battle lasts 15 turns. To agree on another limit, choose Make your own version and change
      Last turn on the editor's Victory tab: never to fewer than 8, so that the Witch-king can act.
      The gates are in the middle of the north edge, and each marker is 24" from two edges.
    ruling: >-
      There are 12 Blackroot Vale Archers. A tied objective or marker goes to nobody. Heroes who
      have yet to arrive are alive.
  - scenarios: [the-black-gate]
    ruling: >-
      The rules for Orcs apply to the Morannon Orcs: Warriors return, and Captains share the bonus
      To Wound.
  - scenarios: [the-black-gate-right-hill]
    ruling: The Knight with the banner is one of the twelve. Exactly half of Evil left is a draw.
  - scenarios: [both-hills]
    ruling: >-
      A hill's result stands once it is settled, and its models fight on. A win and a draw make a
      win.
  - scenarios: [Battle Companies]
    house_default: >-
      Boards are generated, and edges and corners are given rather than chosen. A point of entry is
      one of those marked every 3". A battle that nothing has ended stops after turn 30,
      unless the league's organiser sets another limit.
    ruling: >-
      Ratings are Effective Ratings, and ties are rolled off. Groups differ in size by one at most.
      Models still to come count as alive, and those that flee as lost. A side counts as Broken from
      the End phase of the turn in which it takes the losses. One who retreats goes round an
      obstacle, and never over it.
  - scenarios: [domination]
    ruling: A marker with nobody near it scores for neither side.
  - scenarios: [lords-of-battle]
    ruling: A wound that Fate saves scores only for the Fate.
  - scenarios: [reconnoitre]
    ruling: Models that have left count as alive, and the +1 adds up from turn to turn.
  - scenarios: [the-high-ground]
    house_default: The hill is 16" across.
  - scenarios: [fear-fire-foes]
    house_default: The defenders deploy within 6" of the centre. The board's number decides how many houses there are.
    ruling: >-
      Half the houses is rounded up. The raiders are driven off at a third of their models, but win
      if half the village falls in that turn. A house with no flames is out, and one that is
      destroyed stays so.
  - scenarios: [lost-in-the-fog]
    ruling: >-
      Spirits are spared the penalty to Courage, but see no further than others. A model with no
      room in its quarter goes anywhere, and if need be nearer than 6" to others.
  - scenarios: [rescue]
    ruling: >-
      The Defender's edge is the north, and other heroes are in reserve. Reserves roll in the Move
      phase in which they would come. With nobody near it the prize is contested. This is also the
      game for a hero who is Lost In Battle or a captured Standard, whose company attacks.
  - scenarios: [ambush]
    ruling: The Attacker has Priority in turn 1, and its third is rounded up.
  - scenarios: [the-champion, the-champion-multiplayer]
    ruling: >-
      A wound on a hero scores 2 in all. Points belong to the side, and may fall below 0. A Champion
      who flees is replaced, and costs nothing.
  - scenarios: [over-the-bridge]
    house_default: >-
      The vanguard stands from 4" to 5" from the middle of its end of the bridge. Since only two can
      fight abreast on it, the battle is not stopped until turn 60.
    ruling: >-
      If neither side has a third across it is a draw. A side with too few models without bows
      deploys those that it has.
  - scenarios: [the-artifact]
    house_default: >-
      The inner walls enclose 4" by 4". A mount does not wait for its rider, but leaves as it would
      in any battle, and is no casualty.
    ruling: The Experience goes to the model that carries it off. Might cannot help the search.
  - scenarios: [plague]
    ruling: >-
      All roll at once, and the -1 applies once and does not spread further. A sick rider takes its
      mount away. The sick count as lost, and roll for no injury.
  - scenarios: [aftermath]
    ruling: >-
      Survivors do not count towards their side's size or its break point. Equal numbers are a draw.
  - scenarios: [reclaim-the-city]
    ruling: >-
      Sentries move freely once the alarm is raised. An enemy is spotted within 12" when any model
      ends a move. If both sides are beaten together, the Defender wins.
  - scenarios: [destroy-the-bridge]
    house_default: The board is 48" square, and the bridge 8" by 3".
    ruling: >-
      Damage lasts. A model is on the bridge if its middle is. A collapse in the turn in which the
      last attacker falls wins for the Attacker.
  - scenarios: [assassination]
    ruling: >-
      The owner picks between heroes of equal cost. A Commander who flees is lost. A protector who
      is left more than 3" away must make for the Commander.
  - entries: [Blade Master]
    ruling: The one re-roll of a turn is for his first fight, not one that follows a Heroic Combat.
  - entries: [Parry]
    ruling: >-
      It works once in each fight, against Strikes only, and by itself on the first die that wounds.
      A die that has been re-rolled already is not rolled again.
  - entries: [Cunning Shot]
    ruling: It is used by itself, on the first failure of the turn.
  - entries: [Deadeye]
    ruling: A rider may still be missed for its mount. A shot into a fight finds its target.
  - entries: [Spiteful]
    ruling: He strikes after the winners have, at any of them, and not while Prone or transfixed.
  - entries: [Touch of Death, A Feather In Your Cap Lad, Perilous Hubris]
    ruling: Only a wound that is not saved counts.
  - entries: [Progeny (2012)]
    ruling: >-
      Broodlings hatch before her side moves, beside her and towards the nearest enemy. They count
      for nothing in the size of the force, and their kills earn no Experience.
  - entries: [Númenórean Foresight, A Fell Voice On The Air]
    ruling: >-
      If both sides claim Priority, both claims are spent and the dice decide. A scenario that fixes
      Priority overrules it.
  - entries: [Victory or Death]
    ruling: It covers the whole board. Other heroes who count as a banner reach 3".
  - entries: [Master of the Wilderness]
    ruling: The range is measured where a friend starts its move.
  - entries: [Master of Poisons (2012)]
    ruling: It helps only friends, and any rule of theirs that re-rolls 1s To Wound counts as poison.
  - entries: [Strength of the Mûmak, Torch]
    ruling: >-
      The first inch decides who is Trapped. The rest of the D6" follows the Strikes, straight back,
      and stops at any model or obstacle.
  - entries: [Torch]
    ruling: No scenario is fought in the dark, so its light makes no difference.
  - entries: [Rune Stones]
    ruling: >-
      They ward off what is aimed at him as a power is, such as a Fell Light. They do nothing against
      auras, or a power that is aimed at another and catches him.
  - entries: [Combat Mimicry (2012)]
    ruling: He always takes what is better, from any enemy in his fight, as its duel begins.
  - entries: [Combat Synergy (2012), Swap with Me]
    ruling: >-
      The two take over each other's fights, and each keeps its own charge. Models on bases of
      different sizes can swap only if neither is Engaged.
  - entries: [Keiseimu's Revenge, Light Chariot]
    ruling: >-
      A company's chariot makes no brutal power attacks without this relic, though an army's does in
      the 2012 edition.
  - entries: [Bow of the Greenwood]
    ruling: The Will is paid as the phase starts, and is lost if he does not shoot.
  - entries: [Climbing Ropes]
    ruling: A rope is not left behind. It helps those who climb near its bearer, above or below.
  - entries: [Concealing Cloak]
    ruling: One who comes on after the battle has begun was not deployed in cover.
  - entries: [Map]
    ruling: A Warrior is placed again in the area where he deployed. Reserves cannot be moved.
  - entries: [Local Knowledge]
    ruling: >-
      Water, heights, objectives and terrain that the scenario names cannot be moved. The computer's
      scouts leave the ground as it is.
  - entries: [Company Standard]
    ruling: >-
      A bearer who flees takes it with him. The computer does not go out of its way to pick up a
      fallen one.
  - entries: [Sworn Protector, Bodyguard (2012), In Command]
    ruling: >-
      The hero who is guarded is the first of the highest tier: in a company, the Lieutenant, or else
      the fit Hero with most Experience.
  - entries: [Fury (2012), Bestial Fury (2012)]
    ruling: >-
      Might cannot help the roll to ignore a wound. A caster who spends his last Will on it ends it
      at once.
  - entries: [Nature's Wrath (2012)]
    ruling: Riders are Knocked Flying, as in the later edition.
  - entries: [Impossible Ally]
    ruling: >-
      A profile that is in several lists counts as of each. Banners and the Break Point are shared,
      as they were before later errata. A campaign's allies keep to the campaign's rules instead.
  - scenarios: [siege]
    house_default: >-
      The fortress and the zones are Dagor's own. The defender deploys on and behind the wall, and
      wins if it is not beaten after 30 turns. Further attackers are enemies of each other too.
