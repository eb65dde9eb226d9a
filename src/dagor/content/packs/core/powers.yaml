powers:
  - id: transfix
    name: Transfix
    effect: transfix
    summary: &held >-
      For this turn an enemy cannot move, shoot, cast, strike or act heroically, and its active
      rules stop. Channelled, its Fight and Attacks are also halved.
  - {id: immobilise, name: Immobilise, effect: transfix, summary: *held}
  - id: compel
    name: Compel
    effect: compel
    summary: &driven >-
      Move an enemy up to half its Move, into a charge if you like, and then it is transfixed.
      Channelled, its Fight and Attacks are also halved.
  - {id: command, name: Command, effect: compel, summary: *driven}
  - id: sorcerous-blast
    name: Sorcerous Blast
    effect: blast
    summary: >-
      Hurls an enemy D6" back, Prone, with a Strength 5 hit; whoever it strikes or was fighting
      falls and takes Strength 3. Channelled, the hits are Strength 6 and 4.
  - id: black-dart
    name: Black Dart
    effect: dart
    summary: A Strength 9 hit on an enemy or its mount. Channelled, a wound becomes D3.
  - id: banishment
    name: Banishment
    effect: banish
    only: {keywords: spirit}
    summary: An enemy Spirit suffers a wound. Channelled, D3.
  - id: your-staff-is-broken
    name: Your Staff is Broken
    effect: break-staff
    summary: Destroys an enemy's staff. Channelled, its bearer also takes a Strength 7 hit.
  - id: drain-courage
    name: Drain Courage
    effect: drain-courage
    summary: An enemy loses 1 Courage for the rest of the battle. Channelled, D3.
  - id: sap-will
    name: Sap Will
    effect: sap-will
    summary: An enemy loses D3 Will. Channelled, D6.
  - id: instill-fear
    name: Instill Fear
    effect: fear
    range: 3
    summary: >-
      Each enemy within 3" tests Courage or runs its full Move straight away. Channelled, they roll
      three dice and drop the highest.
  - id: blinding-light
    name: Blinding Light
    effect: light
    summary: >-
      For this turn, shots at the caster or friends within 6" hit only on a 6. Channelled, it lasts
      while the caster has Will.
  - id: terrifying-aura
    name: Terrifying Aura
    effect: aura
    summary: >-
      The caster causes Terror while it has Will. Channelled, enemies test on three dice and drop
      the highest.
  - id: fortify-spirit
    name: Fortify Spirit
    effect: fortify
    summary: >-
      A friend has two free dice to resist powers while the caster has Will. Channelled, the best
      die also gains 1.
  - id: strengthen-will
    name: Strengthen Will
    effect: strengthen-will
    only: {keywords: hero}
    summary: Another friendly hero gains 1 Will. Channelled, D3.
  - id: wither
    name: Wither
    summary: An enemy loses 1 Strength for the rest of the battle. Channelled, D3.
    effect: on-enemy
    either_part: true
    does:
      - {to: target, mark: withered, until: battle, stacks: true, gives: &weaker [{effect: {add: strength, amount: -1}}]}
    channelled: [{to: target, mark: withered, until: battle, stacks: true, amount: d3, gives: *weaker}]
    worth: 1.5
    advice: {target: {keywords: hero}}
  - id: wrath-of-bruinen
    name: Wrath of Bruinen
    range: 3
    summary: >-
      Nearby enemies fall Prone and take a Strength 2 hit, or Strength 8 in water. Channelled, 3 and
      9.
    effect: on-enemy
    does:
      - {to: &near {who: {side: enemy}, within: 3}, become: prone}
      - {to: *near, when: &wet {on_terrain: [deep, shallow]}, hit: 8, kind: spell}
      - {to: *near, when: {not: *wet}, hit: 2, kind: spell}
    channelled:
      - {to: *near, become: prone}
      - {to: *near, when: *wet, hit: 9, kind: spell}
      - {to: *near, when: {not: *wet}, hit: 3, kind: spell}
    worth: 4
    advice: {near: {who: {side: enemy}, within: 3, at_least: 3}}
  - id: shroud-of-shadows
    name: Shroud of Shadows
    summary: >-
      A friend is invisible for this turn. Channelled, enemies Engaged with it halve their Fight.
      Here enemies must still go round its base.
    effect: on-friend
    does: [{to: target, become: invisible}, {to: target, mark: shrouded}]
    feats:
      - at: turn-ends
        off_table: true
        does: [{to: {who: {side: friend}, each: {marked: shrouded}}, become: visible}]
    advice: {target: {keywords: hero}, target_near: {who: {side: enemy}, within: 4}}
    channelled: [{to: target, become: invisible}, {to: target, mark: shrouded}, {to: target, mark: deep-in-shadow}]
    rules:
      - who: {side: enemy}
        when:
          state: in-fight
          not: {state: supporting}
          count: {who: {side: enemy}, status: on-table, at_least: 1, each: {marked: deep-in-shadow, state: in-fight}}
        effect: {grant: fight-halved}
  - id: paralyse
    name: Paralyse
    range: 6
    summary: >-
      An enemy lies Prone and helpless until it rolls a 6 in an End phase. Channelled, each failure
      brings a Strength 5 hit.
    effect: on-enemy
    does: [{to: target, become: paralysed}]
    worth: 3
    advice: {of_target: {not: {state: paralysed}}}
    channelled: [{to: target, become: wasting}]
  - id: bladewrath
    name: Bladewrath
    range: 6
    summary: A friend's Strikes have Strength 6 this turn. Channelled, 10.
    effect: on-friend
    does: [{to: target, mark: wrathful, gives: [{effect: {grant: strikes-at, amount: 6}}]}]
    channelled: [{to: target, mark: most-wrathful, gives: [{effect: {grant: strikes-at, amount: 10}}]}]
    advice: {target_near: {who: {side: enemy}, within: 1}}
  - id: enchanted-blades
    name: Enchanted Blades
    range: 6
    summary: A friend re-rolls failures To Wound in this Fight phase. Channelled, it also adds 1.
    effect: on-friend
    does: [{to: target, mark: enchanted, gives: [{effect: {reroll: wound-with-strike}}]}]
    channelled:
      - {to: target, mark: enchanted}
      - {to: target, mark: keen-edged, gives: [{effect: {bonus: wound-with-strike}}]}
    advice: {target_near: {who: {side: enemy}, within: 1}}
  - id: tremor
    name: Tremor
    range: 6
    summary: >-
      An enemy, and everyone on a line running D6" on from it or in their fights, falls Prone and
      takes a Strength 6 hit. Channelled, 2D6".
    effect: on-enemy
    does: [{to: target, move: tremor, amount: d6}]
    channelled: [{to: target, move: tremor, amount: 2d6}]
    worth: 3
    advice: {of_target: {not: {state: engaged}}}
  - id: aura-of-command
    name: Aura of Command
    range: 6
    summary: The caster and friends within 6" pass Courage tests while it has Will. Channelled, 12".
    effect: on-self
    does: [{mark: commanding, until: will}]
    channelled: [{mark: commanding, until: will}, {mark: commanding-afar, until: will}]
    rules:
      - {who: {side: friend}, within: 6, bearer: {marked: commanding}, effect: {grant: fearless}}
      - {who: {side: friend}, within: 12, bearer: {marked: commanding-afar}, effect: {grant: fearless}}
    worth: 3
    advice: {not: {marked: commanding}, near: {who: {side: enemy}, within: 12}}
  - id: aura-of-dismay
    name: Aura of Dismay
    range: 6
    summary: The caster and friends within 6" cause Terror while it has Will. Channelled, 12".
    effect: on-self
    does: [{mark: dismaying, until: will}]
    channelled: [{mark: dismaying, until: will}, {mark: dismaying-afar, until: will}]
    rules:
      - {who: {side: friend}, within: 6, bearer: {marked: dismaying}, effect: {grant: terror}}
      - {who: {side: friend}, within: 12, bearer: {marked: dismaying-afar}, effect: {grant: terror}}
    worth: 3
    advice: {not: {marked: dismaying}, near: {who: {side: enemy}, within: 12}}
  - id: enrage-beast
    name: Enrage Beast
    summary: >-
      A friendly Bat, Warg or Spider has +2 Fight, Strength, Attacks and Courage for the turn, and
      then takes a Strength 10 hit. Channelled, +3.
    effect: on-friend
    only: {side: friend, profile: [wild-warg, fell-warg, wild-warg-chieftain, the-white-warg, bat-swarm,
      giant-spider, mirkwood-spider, venom-back-mirkwood-spider, the-spider-queen, shelob]}
    does:
      - to: target
        mark: enraged
        gives:
          - effect: {add: fight, amount: 2}
          - effect: {add: attacks, amount: 2}
          - effect: {add: strength, amount: 2}
          - effect: {add: courage, amount: 2}
    channelled:
      - {to: target, mark: enraged}
      - to: target
        mark: maddened
        gives:
          - effect: {add: fight}
          - effect: {add: attacks}
          - effect: {add: strength}
          - effect: {add: courage}
    feats:
      - at: turn-ends
        off_table: true
        does: [{to: {who: {side: friend}, each: {marked: enraged}}, then: [{to: target, hit: 10}, {to: target, unmark: enraged}]}]
    advice: {target_near: {who: {side: enemy, keywords: hero}, within: 4}}
  - id: renew
    name: Renew
    summary: A friend regains a lost Wound. Channelled, D3.
    effect: on-friend
    either_part: true
    does: [{to: target, regain: wounds}]
    channelled: [{to: target, regain: wounds, amount: d3}]
    worth: 3
    advice: {of_target: {short_of: wounds}}
  - id: call-winds
    name: Call Winds
    summary: Blows an enemy D6" back and leaves it Prone. Channelled, 2D6".
    effect: on-enemy
    does: [{to: target, move: blow, amount: d6}]
    channelled: [{to: target, move: blow, amount: 2d6}]
    worth: 1.5
    advice: {of_target: {not: {state: engaged}}, any: [{target_state: mounted}, {target: {keywords: hero}}]}
  - id: blessing-of-the-valar
    name: Blessing of the Valar
    summary: A friend regains a spent point of Fate. Channelled, D3.
    effect: on-friend
    either_part: true
    does: [{to: target, regain: fate}]
    channelled: [{to: target, regain: fate, amount: d3}]
    advice: {of_target: {short_of: fate}}
  - id: collapse-rocks
    name: Collapse Rocks
    range: 6
    summary: >-
      An enemy among stone or ruins takes a Strength 5 hit. Channelled, so does everyone within 2"
      of it.
    effect: on-enemy
    when: {of_target: {on_terrain: [rocky, rubble, ruin, building, house, hall, boulder, city-wall, black-wall]}}
    does: [{to: target, hit: 5, kind: spell}]
    channelled: [{to: {who: {}, within: 2, of: target}, hit: 5, kind: spell}]
  - id: protection-of-the-valar
    name: Protection of the Valar
    range: 3
    summary: >-
      For this turn, enemy powers and rules cannot target the caster or one friend. Channelled, all
      friends in range.
    effect: on-friend
    does: [{to: target, mark: protected, gives: &warded [{effect: {grant: warded}}]}]
    channelled: [{to: {who: {side: friend}, within: 3}, mark: protected, gives: *warded}]
    worth: 1
    advice: {target_near: {who: {side: enemy}, within: 12, each: {state: able-to-cast}}}
  - id: refreshing-song
    name: Refreshing Song
    range: 3
    summary: >-
      A friend regains a Wound and a point each of Might, Will and Fate, and may shake off a power.
  - id: flameburst
    name: Flameburst
    range: 6
    summary: An enemy takes a Strength 6 hit. Channelled, it is set ablaze instead.
    effect: on-enemy
    either_part: true
    does: [{to: target, hit: 6, kind: spell}]
    channelled: [{to: target, become: ablaze}, {to: target, when: {state: ablaze}, hit: 9, kind: spell}]
  - id: shatter
    name: Shatter
    summary: Destroys one piece of an enemy's wargear. Channelled, it also deals a Strength 6 hit.
    effect: on-enemy
    does: [{to: target, oddity: shatter}]
    channelled: [{to: target, oddity: shatter}, {to: target, hit: 6, kind: spell}]
    advice: {target: {keywords: hero}}
  - id: natures-wrath
    name: Nature's Wrath
    range: 3
    summary: Enemies within 3" fall Prone. Channelled, each also takes a Strength 2 hit.
    effect: on-enemy
    does: [{to: &felled {who: {side: enemy}, within: 3}, become: prone}]
    channelled: [{to: *felled, become: prone}, {to: *felled, hit: 2, kind: spell}]
    worth: 4
    advice: {near: {who: {side: enemy}, within: 3, at_least: 2}}
  - id: panic-steed
    name: Panic Steed
    summary: An enemy mount throws its rider and flees. Channelled, so do others within 3" of it.
  - id: chill-soul
    name: Chill Soul
    range: 18
    summary: An enemy within 12", or its mount, suffers a wound. Channelled, it reaches 18".
    effect: on-enemy
    either_part: true
    when: {any: [{target_within: 12}, {declared: channelling}]}
    does: [{to: target, wound: plain}]
    worth: 4
  - id: curse
    name: Curse
    summary: An enemy, or its mount, loses 1 Fate. Channelled, all of it.
    effect: on-enemy
    either_part: true
    does: [{to: target, spend: fate}]
    channelled: [{to: target, spend: fate, amount: 12}]
    worth: 1
    advice: {target: {keywords: hero}, of_target: {not: {short_of: fate}}}
  - id: fury-spiders
    name: Fury (Spiders)
    range: 6
    summary: >-
      Friendly Spiders within 6" pass Courage tests while the caster has Will. Channelled, they also
      ignore a wound on a 6. Here Might cannot help that roll.
    effect: on-self
    does: [{mark: furious, until: will}]
    channelled: [{mark: furious, until: will}, {mark: raging, until: will}]
    rules:
      - {who: {side: friend, keywords: [spider]}, within: 6, bearer: {marked: furious},
         effect: {grant: fearless}}
      - {who: {side: friend, keywords: [spider]}, within: 6, bearer: {marked: raging},
         effect: {grant: ignores-wounds, amount: 6}}
    worth: 4
    advice: {not: {marked: furious}, near: {who: {side: enemy}, within: 12}}
  - id: fury-beasts
    name: Fury (Beasts)
    range: 6
    summary: >-
      The caster and friendly Bats, Spiders and Wargs within 6" pass Courage tests while the caster
      has Will. Channelled, they also ignore a wound on a 6. Here Might cannot help that roll.
    effect: on-self
    does: [{mark: furious, until: will}]
    channelled: [{mark: furious, until: will}, {mark: raging, until: will}]
    rules:
      - {who: {side: friend, keywords: [bat]}, within: 6, bearer: {marked: furious},
         effect: {grant: fearless}}
      - {who: {side: friend, keywords: [bat]}, within: 6, bearer: {marked: raging},
         effect: {grant: ignores-wounds, amount: 6}}
      - {who: {side: friend, keywords: [spider]}, within: 6, bearer: {marked: furious},
         effect: {grant: fearless}}
      - {who: {side: friend, keywords: [spider]}, within: 6, bearer: {marked: raging},
         effect: {grant: ignores-wounds, amount: 6}}
      - {who: {side: friend, keywords: [warg]}, within: 6, bearer: {marked: furious},
         effect: {grant: fearless}}
      - {who: {side: friend, keywords: [warg]}, within: 6, bearer: {marked: raging},
         effect: {grant: ignores-wounds, amount: 6}}
      - {when: {marked: furious}, effect: {grant: fearless}}
      - {when: {marked: raging}, effect: {grant: ignores-wounds, amount: 6}}
    worth: 4
    advice: {not: {marked: furious}, near: {who: {side: enemy}, within: 12}}
  - id: fury-easterling
    name: Fury (Easterling)
    range: 6
    summary: >-
      Friendly Easterlings within 6" pass Courage tests while the caster has Will. Channelled, they
      also ignore a wound on a 6. Here Might cannot help that roll.
    effect: on-self
    does: [{mark: furious, until: will}]
    channelled: [{mark: furious, until: will}, {mark: raging, until: will}]
    rules:
      - {who: {side: friend, keywords: [easterling]}, within: 6, bearer: {marked: furious},
         effect: {grant: fearless}}
      - {who: {side: friend, keywords: [easterling]}, within: 6, bearer: {marked: raging},
         effect: {grant: ignores-wounds, amount: 6}}
    worth: 4
    advice: {not: {marked: furious}, near: {who: {side: enemy}, within: 12}}
  - id: fury-mordor-orc
    name: Fury (Mordor Orc)
    range: 6
    summary: >-
      Friendly Mordor Orcs within 6" pass Courage tests while the caster has Will. Channelled, they
      also ignore a wound on a 6. Here Might cannot help that roll.
    effect: on-self
    does: [{mark: furious, until: will}]
    channelled: [{mark: furious, until: will}, {mark: raging, until: will}]
    rules:
      - {who: {side: friend, keywords: [mordor, orc]}, within: 6, bearer: {marked: furious},
         effect: {grant: fearless}}
      - {who: {side: friend, keywords: [mordor, orc]}, within: 6, bearer: {marked: raging},
         effect: {grant: ignores-wounds, amount: 6}}
    worth: 4
    advice: {not: {marked: furious}, near: {who: {side: enemy}, within: 12}}
  - id: fury-moria-goblin
    name: Fury (Moria Goblin)
    range: 6
    summary: >-
      Friendly Moria Goblins within 6" pass Courage tests while the caster has Will. Channelled,
      they also ignore a wound on a 6. Here Might cannot help that roll.
    effect: on-self
    does: [{mark: furious, until: will}]
    channelled: [{mark: furious, until: will}, {mark: raging, until: will}]
    rules:
      - {who: {side: friend, keywords: [moria, goblin]}, within: 6, bearer: {marked: furious},
         effect: {grant: fearless}}
      - {who: {side: friend, keywords: [moria, goblin]}, within: 6, bearer: {marked: raging},
         effect: {grant: ignores-wounds, amount: 6}}
    worth: 4
    advice: {not: {marked: furious}, near: {who: {side: enemy}, within: 12}}
  - id: fury-isengard-uruk-hai
    name: Fury (Isengard Uruk-hai)
    range: 6
    summary: >-
      Friendly Uruk-hai of Isengard within 6" pass Courage tests while the caster has Will.
      Channelled, they also ignore a wound on a 6. Here Might cannot help that roll.
    effect: on-self
    does: [{mark: furious, until: will}]
    channelled: [{mark: furious, until: will}, {mark: raging, until: will}]
    rules:
      - {who: {side: friend, keywords: [isengard, uruk-hai]}, within: 6, bearer: {marked: furious},
         effect: {grant: fearless}}
      - {who: {side: friend, keywords: [isengard, uruk-hai]}, within: 6, bearer: {marked: raging},
         effect: {grant: ignores-wounds, amount: 6}}
    worth: 4
    advice: {not: {marked: furious}, near: {who: {side: enemy}, within: 12}}
  - id: bladewrath-12
    name: "Bladewrath (12\")"
    range: 12
    summary: A friend's Strikes have Strength 6 this turn. Channelled, 10.
    effect: on-friend
    does: [{to: target, mark: wrathful, gives: [{effect: {grant: strikes-at, amount: 6}}]}]
    channelled: [{to: target, mark: most-wrathful, gives: [{effect: {grant: strikes-at, amount: 10}}]}]
    advice: {target_near: {who: {side: enemy}, within: 1}}
  - id: enchanted-blades-12
    name: "Enchanted Blades (12\")"
    range: 12
    summary: A friend re-rolls failures To Wound in this Fight phase. Channelled, it also adds 1.
    effect: on-friend
    does: [{to: target, mark: enchanted, gives: [{effect: {reroll: wound-with-strike}}]}]
    channelled:
      - {to: target, mark: enchanted}
      - {to: target, mark: keen-edged, gives: [{effect: {bonus: wound-with-strike}}]}
    advice: {target_near: {who: {side: enemy}, within: 1}}
  - id: command-18
    name: "Command (18\")"
    effect: compel
    range: 18
    summary: >-
      Move an enemy up to half its Move, into a charge if you like, and then it is transfixed.
      Channelled, its Fight and Attacks are also halved.
  - id: immobilise-18
    name: "Immobilise (18\")"
    effect: transfix
    range: 18
    summary: >-
      For this turn an enemy cannot move, shoot, cast, strike or act heroically, and its active
      rules stop. Channelled, its Fight and Attacks are also halved.
  - id: chill-soul-18
    name: "Chill Soul (18\")"
    range: 24
    summary: An enemy within 18", or its mount, suffers a wound. Channelled, it reaches 24".
    effect: on-enemy
    either_part: true
    when: {any: [{target_within: 18}, {declared: channelling}]}
    does: [{to: target, wound: plain}]
    worth: 4
  - id: compel-18
    name: "Compel (18\")"
    effect: compel
    range: 18
    summary: >-
      Move an enemy up to half its Move, into a charge if you like, and then it is transfixed.
      Channelled, its Fight and Attacks are also halved.
  - id: drain-courage-18
    name: "Drain Courage (18\")"
    effect: drain-courage
    range: 18
    summary: An enemy loses 1 Courage for the rest of the battle. Channelled, D3.
  - id: sap-will-18
    name: "Sap Will (18\")"
    effect: sap-will
    range: 18
    summary: An enemy loses D3 Will. Channelled, D6.
  - id: transfix-18
    name: "Transfix (18\")"
    effect: transfix
    range: 18
    summary: >-
      For this turn an enemy cannot move, shoot, cast, strike or act heroically, and its active
      rules stop. Channelled, its Fight and Attacks are also halved.
  - id: black-dart-6
    name: "Black Dart (6\")"
    effect: dart
    range: 6
    summary: A Strength 9 hit on an enemy or its mount. Channelled, a wound becomes D3.

  # Special rules that are used as powers are, but with no roll to cast or to resist.
  - id: fell-light
    name: Fell Light
    summary: >-
      An enemy that fails a Courage test makes a full move at your bidding, short of a charge, and
      no other. Here its abilities keep working.
    effect: on-enemy
    innate: true
    does: [{to: target, courage: fails, move: lure}]
    advice: {of_target: {not: {any: [{state: engaged}, {state: rooted}]}}}
  - id: eldamar-madrigal
    name: Eldamar Madrigal
    summary: >-
      An enemy that fails a Courage test makes a full move at your bidding, short of a charge, and
      no other.
    effect: on-enemy
    innate: true
    does: [{to: target, courage: fails, move: lure}]
    advice: {of_target: {not: {any: [{state: engaged}, {state: rooted}]}}}
  - id: hymn-of-elbereth
    name: Hymn of Elbereth
    summary: A friend passes every Courage test in this turn.
    effect: on-friend
    innate: true
    does: [{to: target, mark: heartened, gives: [{effect: {grant: fearless}}]}]
    worth: 0
  - id: lay-of-gondolin
    name: Lay of Gondolin
    summary: The singer causes Terror in this turn.
    effect: on-self
    innate: true
    does: [{mark: dreadful, gives: [{effect: {grant: terror}}]}]
    worth: 2.5
    advice: {near: {who: {side: enemy}, within: 4}}
  - id: lore
    name: Lore
    range: 200
    summary: For 1 Will, an enemy in sight goes without one special rule or piece of wargear this turn.
    effect: on-enemy
    innate: true
    will: 1
    does: [{to: target, oddity: negate}]
    worth: 1
    advice: {target: {keywords: hero}, target_within: 8}
  - id: a-good-pint
    name: At Your Service
    range: 0.01
    summary: For 1 Will, a touching hero regains a Wound on 5+, or one of the Fellowship on 4+.
    effect: on-friend
    innate: true
    will: 1
    only: {keywords: hero}
    does:
      - {to: target, when: {is: {keywords: the-fellowship}}, roll: 4, regain: wounds}
      - {to: target, when: {not: {is: {keywords: the-fellowship}}}, roll: 5, regain: wounds}
    advice: {of_target: {short_of: wounds}}
  - id: put-on-the-ring
    name: Put on the Ring
    summary: The bearer becomes invisible.
    effect: on-self
    innate: true
    when: {not: {any: [{state: invisible}, {state: mounted}]}}
    does: [{become: invisible}]
    advice: {near: {who: {side: enemy}, within: 6}}
  - id: take-off-the-ring
    name: Take off the Ring
    summary: If the wearer passes a Courage test, he can be seen again.
    effect: on-self
    innate: true
    when: {state: invisible}
    does: [{courage: passes, become: visible}]
    advice: {not: {near: {who: {side: enemy}, within: 12}}}
