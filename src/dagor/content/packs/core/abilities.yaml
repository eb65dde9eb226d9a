abilities:
  - id: both-hands
    name: Both Hands
    summary: Has no one-handed weapon, so always fights two-handed.
    rules:
      - effect: {grant: always-two-handed}
  - id: fearless
    name: Fearless
    summary: Passes every Courage test.
    rules:
      - effect: {grant: fearless}
  - id: terror
    name: Terror
    summary: An enemy must pass a Courage test to charge it, and loses its move on a failure.
    rules:
      - effect: {grant: terror}
  - id: woodland-creature
    name: Woodland Creature
    active: true
    summary: On foot, crosses woods and thickets as open ground.
    rules:
      - {when: {not: {state: mounted}}, effect: {grant: woodland-creature}}
  - id: shieldwall
    name: Shieldwall
    active: true
    summary: >-
      On foot with a shield, +1 Defence while touching two standing friends who are the same and
      have this rule.
    rules:
      - when:
          is: {gear: shield}
          not: {state: mounted}
          near:
            who: {side: friend, gear: shield, ability: shieldwall}
            within: 0
            at_least: 2
            each: {not: {any: [{state: prone}, {state: mounted}]}}
        effect: {add: defence}
  - id: bane-of-kings
    name: Bane of Kings
    active: true
    summary: Its Strikes re-roll failures To Wound.
    rules:
      - effect: {reroll: wound-with-strike}
  - id: blades-of-the-dead
    name: Blades of the Dead
    active: true
    summary: >-
      Its Strikes are rolled against the target's Courage instead of its Defence. It makes no
      special strikes.
    rules:
      - effect: {grant: wounds-against-courage}
      - effect: {grant: no-special-strikes}
  - id: blood-and-glory
    name: Blood and Glory
    active: true
    summary: Regains a spent point of Might for slaying an enemy hero in a fight.
    rules:
      - {when: {target: {side: enemy, keywords: hero}}, effect: {grant: kill-restores-might}}
  - id: bodyguard
    name: Bodyguard
    active: true
    summary: >-
      Passes every Courage test while the highest-ranking hero of its faction, or a Battle
      Company's commander, is on the table.
    rules:
      - when:
          count: {who: {side: friend, ability: in-command}, status: on-table, at_least: 1}
          not: {is: {ability: in-command}}
        effect: {grant: fearless}
      - when:
          count:
            who: {side: friend, same_faction: true, leader: true}
            status: on-table
            at_least: 1
          not: {is: {side: friend, same_faction: true, leader: true}}
        effect: {grant: fearless}
  - id: burly
    name: Burly
    summary: Fights two-handed with no penalty, and keeps its full Move with a Heavy object.
    rules:
      - effect: {grant: no-two-handed-penalty}
      - effect: {grant: carries-with-ease}
  - id: expert-rider
    name: Expert Rider
    active: true
    summary: >-
      While mounted, re-rolls tests to jump, swim and when thrown, keeps a shield's Defence despite
      a bow, and can pick up Light objects.
    rules:
      - {when: {state: mounted}, effect: {reroll: jump}}
      - {when: {state: mounted}, effect: {reroll: swim}}
      - effect: {reroll: thrown-rider}
      - effect: {grant: picks-up-mounted}
      - when: {state: mounted, is: {gear: [shield, bow], but: {ability: shield-and-bow}}}
        effect: {add: defence}
  - id: fly
    name: Fly
    active: true
    summary: May fly 12", over models and terrain, but not into or out of a wood.
    rules:
      - effect: {grant: flies}
  - id: feral
    name: Feral
    summary: It leaves the battle as soon as it has no rider.
    rules:
      - effect: {grant: feral}
  - id: harbinger-of-evil
    name: Harbinger of Evil
    summary: Enemies within 12" have -1 Courage. Penalties of this kind do not add up.
    rules:
      - {who: {side: enemy}, within: 12, effect: {add: courage, amount: -1}}
  - id: horse-lord
    name: Horse Lord
    summary: May spend its Fate to save its mount.
    rules:
      - effect: {grant: fate-for-mount}
  - id: master-of-battle
    name: Master of Battle
    active: true
    summary: >-
      When an enemy hero within 6" declares a heroic action, it may declare the same one for no
      Might.
    rules:
      - when: {target: {side: enemy, keywords: hero}, target_within: 6}
        effect: {grant: mirrors-heroics}
  - id: mighty-hero
    name: Mighty Hero
    summary: Has a free point of Might each turn, which cannot be saved up.
    rules:
      - effect: {grant: free-might}
  - id: monstrous-charge
    name: Monstrous Charge
    active: true
    summary: >-
      After charging it has an extra Attack, and on a win knocks down those it charged that have
      less Strength.
    rules:
      - effect: {grant: monstrous-charge}
  - id: mountain-dweller
    name: Mountain Dweller
    active: true
    summary: Crosses rocky ground as open, and re-rolls tests to jump, leap and climb.
    rules:
      - effect: {grant: mountain-dweller}
      - effect: {reroll: jump}
      - effect: {reroll: climb}
  - id: poisoned-weapon
    name: Poisoned Weapon
    active: true
    summary: Its Strikes re-roll 1s To Wound.
    rules:
      - effect: {reroll: wound-with-strike, dice: ones}
  - id: resistant-to-magic
    name: Resistant to Magic
    summary: Has a free die to resist each power.
    rules:
      - effect: {add: resist-dice}
  - id: stalk-unseen
    name: Stalk Unseen
    summary: On foot and partly hidden by terrain, it cannot be seen from over 6" away.
    rules:
      - effect: {grant: stalks-unseen}
  - id: throw-stones
    name: Throw Stones
    active: true
    missile: {range: 8, strength: 1, after_moving: false}
    summary: If it has not moved, it may shoot at range 8" and Strength 1.
  - id: throw-stones-troll
    name: Throw Stones (Troll)
    active: true
    missile: {range: 12, strength: 8, after_moving: false}
    summary: If it has not moved, it may shoot at range 12" and Strength 8.
  - id: will-of-evil
    name: Will of Evil
    summary: Loses 1 Will in each turn that it fights, and is a casualty once it has none.
    rules:
      - effect: {grant: fades}
  - id: deadly-shot
    name: Deadly Shot
    active: true
    summary: Shoots three times; or once, hitting on 2+ with nothing in the way, even into a fight.
    rules:
      - effect: {add: shots, amount: 2}
      - effect: {grant: sure-shot, amount: 2}
  - id: drain-soul
    name: Drain Soul
    active: true
    summary: Any wound that his Strikes deal slays outright.
    rules:
      - effect: {grant: strikes-slay}
  - id: awesome-presence
    name: Awesome Presence
    summary: Haradrim and Mahûd within 3" may re-roll a duel die, besides a banner's.
    rules:
      - who: {side: friend}
        within: 3
        when: {any: [{is: {keywords: haradrim}}, {is: {keywords: mahud}}]}
        effect: {add: duel-rerolls}
  - id: trample
    name: Trample
    summary: >-
      It moves straight ahead, dealing hits at its own Strength to each model in its path, and stops
      at the first to survive.
  - id: hatred-angmar
    name: Hatred (Angmar)
    active: true
    summary: Its Strikes have +1 To Wound against models of Angmar.
    rules:
      - {when: {target: {keywords: angmar}}, effect: {bonus: wound-with-strike}}
  - id: hatred-hobbit
    name: Hatred (Hobbit)
    active: true
    summary: Its Strikes have +1 To Wound against Hobbits.
    rules:
      - {when: {target: {keywords: hobbit}}, effect: {bonus: wound-with-strike}}
  - id: hatred-orc
    name: Hatred (Orc)
    active: true
    summary: Its Strikes have +1 To Wound against Orcs.
    rules:
      - {when: {target: {keywords: orc}}, effect: {bonus: wound-with-strike}}
  - id: hatred-uruk-hai
    name: Hatred (Uruk-hai)
    active: true
    summary: Its Strikes have +1 To Wound against Uruk-hai.
    rules:
      - {when: {target: {keywords: uruk-hai}}, effect: {bonus: wound-with-strike}}
  - id: hatred-goblin
    name: Hatred (Goblin)
    active: true
    summary: Its Strikes have +1 To Wound against Goblins.
    rules:
      - {when: {target: {keywords: goblin}}, effect: {bonus: wound-with-strike}}
  - id: hatred-dwarf
    name: Hatred (Dwarf)
    active: true
    summary: Its Strikes have +1 To Wound against Dwarves.
    rules:
      - {when: {target: {keywords: dwarf}}, effect: {bonus: wound-with-strike}}
  - id: hatred-elf
    name: Hatred (Elf)
    active: true
    summary: Its Strikes have +1 To Wound against Elves.
    rules:
      - {when: {target: {keywords: elf}}, effect: {bonus: wound-with-strike}}
  - id: hatred-rohan
    name: Hatred (Rohan)
    active: true
    summary: Its Strikes have +1 To Wound against models of Rohan.
    rules:
      - {when: {target: {keywords: rohan}}, effect: {bonus: wound-with-strike}}
  - id: hatred-spirit
    name: Hatred (Spirit)
    active: true
    summary: Its Strikes have +1 To Wound against Spirits.
    rules:
      - {when: {target: {keywords: spirit}}, effect: {bonus: wound-with-strike}}
  - id: ancient-enemies-dwarf
    name: Ancient Enemies (Dwarf)
    active: true
    summary: Its Strikes re-roll 1s To Wound against Dwarves.
    rules:
      - {when: {target: {keywords: dwarf}}, effect: {reroll: wound-with-strike, dice: ones}}
  - id: ancient-enemies-elf
    name: Ancient Enemies (Elf)
    active: true
    summary: Its Strikes re-roll 1s To Wound against Elves.
    rules:
      - {when: {target: {keywords: elf}}, effect: {reroll: wound-with-strike, dice: ones}}
  - id: impossible-ally
    name: Impossible Ally
    summary: >-
      Its army holds lists that could never have fought together, so its Stand Fast and heroic
      actions are only for models of its own list.
    negatable: false
    rules:
      - {when: {target: {but: {same_faction: true}}}, effect: {grant: cannot-lead}}
      - who:
          side: friend
          profile: [haradrim-commander, mahud-beastmaster-chieftain, orc-commander, the-mumak-war-leader]
        off_table: true
        when: {target: {but: {same_faction: true}}}
        effect: {grant: cannot-lead}
  - id: siege-engine
    name: Siege Engine
    enforced: false
    summary: Its crew may aim and shoot it at troops or walls. Here it only stands as a target.
  - id: fleetfoot
    name: Fleetfoot
    active: true
    summary: A Woodland Creature keeps that rule while mounted.
    rules:
      - when: {state: mounted, is: {ability: woodland-creature}}
        effect: {grant: woodland-creature}
  - id: cave-dweller
    name: Cave Dweller
    active: true
    summary: +1 on tests to jump, leap and climb.
    rules:
      - effect: {bonus: jump}
      - effect: {bonus: climb}
  - id: beefy
    name: Beefy
    active: true
    summary: May Bash.
    rules:
      - effect: {grant: bash}
  - id: the-lady-of-lothlorien
    name: The Lady of Lothlórien
    summary: Has a free point of Will each turn.
    rules:
      - effect: {grant: free-will}
  - id: weapon-master
    name: Weapon Master
    active: true
    summary: Fights two-handed with no penalty, and is never unarmed.
    rules:
      - effect: {grant: no-two-handed-penalty}
  - id: expert-shot
    name: Expert Shot
    active: true
    summary: Shoots twice.
    rules:
      - effect: {add: shots}
  - id: unbending-resolve
    name: Unbending Resolve
    summary: Has two free dice to resist each power.
    rules:
      - effect: {add: resist-dice, amount: 2}
  - id: oblivious-to-pain
    name: Oblivious to Pain
    summary: Ignores a wound on a 6.
    rules:
      - effect: {grant: ignores-wounds, amount: 6}
  - id: ancient-evil
    name: Ancient Evil
    summary: Enemies within 18" have -1 Courage. Penalties of this kind do not add up.
    rules:
      - who: {side: enemy}
        within: 18
        when: {not: {near: {who: {side: enemy, ability: harbinger-of-evil}, within: 12}}}
        effect: {add: courage, amount: -1}
  - id: a-warrior-born
    name: A Warrior Born
    active: true
    summary: His Strikes re-roll 1s To Wound.
    rules:
      - effect: {reroll: wound-with-strike, dice: ones}
  - id: backstabbers
    name: Backstabbers
    active: true
    summary: Its Strikes have +1 To Wound against a Trapped enemy.
    rules:
      - {when: {target_state: trapped}, effect: {bonus: wound-with-strike}}
  - id: venom
    name: Venom
    active: true
    summary: Its Strikes re-roll failures To Wound.
    rules:
      - effect: {reroll: wound-with-strike}
  - id: lethal-aim
    name: Lethal Aim
    summary: Has a free point of Might each turn, only for shooting.
    active: true
    rules:
      - effect: {grant: free-shooting-might}
  - id: rapid-fire
    name: Rapid Fire
    enforced: false
    summary: >-
      After a hit with a great bow he may shoot again, at that target or one within 3" of it, up to
      three shots.
  - id: longbeard
    name: Longbeard
    active: true
    summary: May spend a point of Will for his side to re-roll for Priority.
    feats:
      - at: priority-rolled
        will: 1
        advice: {state: losing-priority, near: {who: {side: enemy}, within: 8}}
        does: [{sway_priority: 0}]
  - id: skin-changer
    name: Skin-Changer
    enforced: false
    summary: >-
      On a 4+ as his move starts, he changes between man and bear, unless an enemy is touching him.
  - id: crushing-strength-brutal-power-attack
    name: Crushing Strength (Brutal Power Attack)
    enforced: false
    summary: Deals one enemy Strength 10 hits until one fails to wound.
  - id: embedded-axe-blade
    name: Embedded Axe-blade
    enforced: false
    summary: >-
      After a win he may make a single headbutt. Once one wounds, his Heroic Moves cost no Might.
  - id: it-has-not-yet-awoken
    name: It has not yet Awoken
    summary: Wearing the Ring never puts him under the enemy's control.
  - id: steadfast
    name: Steadfast
    enforced: false
    summary: On a 2+ he ignores a power or rule aimed at him.
  - id: raising-spirits
    name: Raising Spirits
    enforced: false
    summary: Once in each move, gives a touching friend back a point of Will on a 4+.
  - id: lumbering
    name: Lumbering
    enforced: false
    summary: Re-rolls 6s to jump or climb, and cannot declare a Heroic Move.
  - id: lord-of-the-west
    name: Lord of the West
    summary: May re-roll one duel die and one die To Wound.
    active: true
    rules:
      - effect: {grant: own-duel-reroll}
      - effect: {grant: rerolls-a-wound-die}
  - id: a-good-sort-really
    name: A Good Sort Really
    enforced: false
    summary: Bilbo, within 3", may spend his Might, Will and Fate.
  - id: survival-instinct
    name: Survival Instinct
    active: true
    summary: >-
      Tests Courage for each wound that it suffers, and flees on a failure. Here a blow that takes
      several Wounds brings one test.
    feats:
      - {at: is-wounded, does: [{courage: fails, become: fled}]}
  - id: piercing-shot
    name: Piercing Shot
    enforced: false
    summary: Its bolt flings a victim D6" back, knocking down and hitting whoever is behind.
  - {id: accurate, name: Accurate, enforced: false, summary: "Its shots scatter only 3\"."}
  - id: fell-sight
    name: Fell Sight
    summary: May charge what it cannot see, and ignores Stalk Unseen.
    rules:
      - effect: {grant: charges-unseen}
      - effect: {grant: sees-stalkers}
  - id: combat-synergy
    name: Combat Synergy
    active: true
    summary: >-
      Fíli and Kíli may change places as the Move, Shoot or Fight phase starts, if they are
      touching.
    feats:
      - at: [move-opens, shoot-opens, fight-opens]
        optional: true
        pick: {who: {side: friend, ability: combat-synergy, but: {itself: true}}, within: 0.01}
        advice: {not: {any: [{state: engaged}, {short_of: wounds}]}, target_state: engaged,
                 of_target: {short_of: wounds}}
        does: [{to: target, move: swap}]
  - id: powers-of-nature
    name: Powers of Nature
    summary: Gets back the Will spent on a casting that rolls a natural 6.
    rules:
      - effect: {grant: sixes-refund-casting}
  - id: swift-movement
    name: Swift Movement
    summary: >-
      Crosses difficult terrain, obstacles and sheer walls at full speed. Water and gaps hinder it
      as usual. Here height costs it nothing, and it ends its move where any model could stand.
    rules:
      - effect: {grant: scuttles}
  - id: chittering-hordes
    name: Chittering Hordes
    summary: >-
      May support a friend with this rule as if it had a spear, even with a two-handed weapon.
    active: true
    rules:
      - {when: {target: {side: friend, ability: chittering-hordes}}, effect: {grant: spear}}
      - effect: {grant: supports-two-handed}
  - id: wall-breaker
    name: Wall-Breaker
    enforced: false
    summary: Takes the better of two dice To Wound against walls, gates and engines.
  - id: indirect-fire
    name: Indirect Fire
    enforced: false
    summary: Lobs its shots from 12" to 96", over whatever is between.
  - id: area-effect
    name: Area Effect
    enforced: false
    summary: Everyone within 2" of a model that it hits takes a Strength 5 hit.
  - id: mighty-blow
    name: Mighty Blow
    summary: Each wound that his Strikes deal counts twice.
    active: true
    rules:
      - effect: {grant: strikes-deal-two}
  - id: whip-of-the-masters
    name: Whip of the Masters
    summary: A Heroic Move, March or Shoot by a hero of his faction within 6" is free on a 4+.
    active: true
    feats:
      - at: buys-haste
        by: {side: friend, same_faction: true}
        when: {target_within: 6, of_target: {not: {marked: whipped-on}}}
        does:
          - roll: 4
            then: [{to: target, regain: might}, {to: target, mark: whipped-on, until: phase}]
  - id: master-of-battle-5
    name: "Master of Battle (5+)"
    enforced: false
    summary: >-
      When an enemy hero within 6" declares a heroic action, on a 5+ it may declare the same one for
      no Might.
  - id: relentless-advance
    name: Relentless Advance
    enforced: false
    summary: >-
      It may charge through smaller friends, dealing each a Strength 3 hit and crushing any that it
      stops on.
  - id: prognostication
    name: Prognostication
    enforced: false
    summary: >-
      Once in each Fight phase, for a point of Will, a friend within 3" may re-roll a duel die.
  - id: healing-herbs
    name: Healing Herbs
    enforced: false
    summary: Instead of moving, heals a touching friend of one Wound on a 4 or 5, or of all on a 6.
  - id: chronicler
    name: Chronicler
    enforced: false
    summary: >-
      One of Thorin's company who slays a hero or Monster within 3" of him regains a point of Might,
      Will or Fate.
