factions:
  - {id: sharkeys-rogues, name: Sharkey's Rogues}

profiles:
  - {id: sharkey, name: Sharkey,
     factions: [sharkeys-rogues], keywords: [wizard, infantry], tier: legend, points: 60,
     move: 6, fight: 4, shoot: 4, strength: 4, defence: 4, attacks: 1, wounds: 2, courage: 4,
     might: 1, will: 4, fate: 1,
     wargear: [two-handed-staff, dagger],
     abilities: [whoever-strikes-me-shall-be-accursed],
     heroic_actions: [channelling],
     powers: {immobilise: 2, terrifying-aura: 2}}
  - {id: sid-briarthorn-ruffian-chief, name: "Sid Briarthorn, Ruffian Chief",
     factions: [sharkeys-rogues], keywords: [man, ruffian, infantry], tier: valour, points: 45,
     move: 6, fight: 4, shoot: 4, strength: 4, defence: 4, attacks: 2, wounds: 2, courage: 4,
     might: 2, will: 1, fate: 1,
     wargear: [club, whip, dagger],
     abilities: [with-me-lads, brawler, terror-hobbit, put-em-in-chains],
     heroic_actions: [strength]}
  - {id: bill-ferny, name: Bill Ferny,
     factions: [sharkeys-rogues], keywords: [man, ruffian, infantry], tier: fortitude, points: 40,
     move: 6, fight: 3, shoot: 4, strength: 3, defence: 3, attacks: 1, wounds: 2, courage: 3,
     might: 1, will: 1, fate: 1,
     wargear: [dagger, whip],
     abilities: [sharkeys-spy, hatred-hobbit, put-em-in-chains]}
  - {id: lotho-sackville-baggins, name: Lotho Sackville-Baggins,
     factions: [sharkeys-rogues, the-shire], keywords: [hobbit, infantry], tier: fortitude,
     points: 30,
     move: 4, fight: 2, shoot: 3, strength: 2, defence: 3, attacks: 1, wounds: 1, courage: 3,
     might: 1, will: 4, fate: 1, height: 0.8,
     wargear: [dagger],
     abilities: [family-rivalry, considerable-wealth, throw-stones, resistant-to-magic]}
  - {id: rowan-thistlewood-ruffian-enforcer, name: "Rowan Thistlewood, Ruffian Enforcer",
     factions: [sharkeys-rogues], keywords: [man, ruffian, infantry], tier: fortitude, points: 45,
     move: 6, fight: 3, shoot: 4, strength: 4, defence: 4, attacks: 2, wounds: 2, courage: 3,
     might: 1, will: 1, fate: 1,
     wargear: [dagger, club],
     abilities: [let-em-have-it, burn-it-down, put-em-in-chains]}
  - {id: harry-goatleaf, name: Harry Goatleaf,
     factions: [sharkeys-rogues, wanderers-in-the-wild], keywords: [man, ruffian, infantry],
     tier: minor, points: 40,
     move: 6, fight: 3, shoot: 4, strength: 3, defence: 3, attacks: 1, wounds: 2, courage: 3,
     might: 1, will: 3, fate: 1,
     wargear: [lantern, dagger],
     abilities: [gatekeeper]}
  - {id: worm, name: Worm,
     factions: [sharkeys-rogues], keywords: [man, infantry], tier: independent,
     move: 6, fight: 2, shoot: 4, strength: 3, defence: 3, attacks: 1, wounds: 1, courage: 2,
     wargear: [dagger],
     abilities: [when-he-sneaks, broken-loyalties]}
  - {id: ruffian, name: Ruffian,
     factions: [sharkeys-rogues], keywords: [man, ruffian, infantry], points: 5,
     move: 6, fight: 2, shoot: 5, strength: 3, defence: 3, attacks: 1, wounds: 1, courage: 2,
     wargear: [dagger, club],
     options: {bow: 1, whip: 1},
     abilities: [at-em-lads]}

wargear:
  - id: lantern
    name: Lantern
    enforced: false
    summary: In the dark, it lights the ground within 12".

abilities:
  - {id: brawler, name: Brawler, summary: Is never unarmed.}
  - id: with-me-lads
    name: With Me Lads!
    summary: Other Ruffians within 3" count as in range of a banner.
    rules:
      - who: {side: friend, keywords: ruffian, but: {ability: with-me-lads}}
        within: 3
        effect: {grant: in-banner-range}
  - id: terror-hobbit
    name: Terror (Hobbit)
    summary: A Hobbit must pass a Courage test to charge him, and loses its move on a failure.
    rules:
      - effect: {grant: terror}
      - who: {side: enemy, but: {keywords: hobbit}}
        when: {target: {ability: terror-hobbit}}
        effect: {grant: ignores-terror}
  - id: sharkeys-spy
    name: Sharkey's Spy
    enforced: false
    summary: One enemy warband has -1 on its rolls to arrive or deploy.
  - id: put-em-in-chains
    name: Put 'em in Chains
    active: true
    summary: >-
      After beating a Hobbit, may paralyse it instead of striking by rolling over its printed
      Strength.
    feats: &chains
      - at: strikes
        instead_of_strikes: true
        pick: {who: {side: enemy, keywords: hobbit}, each: {state: duelling}}
        advice: {target: {keywords: hero}}
        does:
          - {to: target, when: &frail {is: {profile: lobelia-sackville-baggins}}, roll: 2,
             become: paralysed}
          - to: target
            when: &stout
              any:
                - is: {profile: [bandobras-took, farmer-maggot, battlin-brandybuck-2012]}
                - is: {gear: battlin-brandybucks}
            roll: 4
            become: paralysed
          - to: target
            when: &strong {is: {profile: [holfoot-bracegirdle-shirriff-leader, gollum, smeagol]}}
            roll: 5
            become: paralysed
          - {to: target, when: {not: {any: [*frail, *stout, *strong]}}, roll: 3, become: paralysed}
  - id: gatekeeper
    name: Gatekeeper
    summary: >-
      For a point of Will, on a 3+, an enemy on foot in sight within 6" cannot move this turn.
      Monsters are immune.
    active: true
    feats:
      - at: after-priority
        will: 1
        pick: {who: {side: enemy, but: {keywords: monster}}, within: 6, in_sight: true, each: {not: {state: mounted}}}
        advice: {target: {keywords: hero}}
        does: [{roll: 3, might: true, then: [{to: target, become: rooted}]}]
  - id: family-rivalry
    name: Family Rivalry
    enforced: false
    summary: He takes no part in the heroic actions of Bilbo or Frodo.
  - id: considerable-wealth
    name: Considerable Wealth
    enforced: false
    summary: He may spend Will to buy off a charging enemy, or to pay Ruffians or Hobbits within 3".
  - id: let-em-have-it
    name: Let 'em have It!
    enforced: false
    summary: May declare a Heroic Combat for no Might, but must use it to charge a Hobbit hero.
  - id: burn-it-down
    name: Burn it Down!
    enforced: false
    summary: Once a battle, on a 3+, sets fire to a building or wood within 1".
  - id: at-em-lads
    name: At 'em Lads!
    active: true
    summary: >-
      +1 Fight in a fight with a Hobbit. After beating one, may paralyse it instead of striking by
      rolling over its printed Strength.
    rules:
      - when:
          state: duelling
          count: {who: {keywords: hobbit}, status: on-table, each: {state: duelling}, at_least: 1}
        effect: {add: fight}
    feats: *chains
  - id: whoever-strikes-me-shall-be-accursed
    name: Whoever Strikes me shall be Accursed
    enforced: false
    summary: Whoever strikes at him must pass a Courage test or take a Strength 4 hit.
  - id: when-he-sneaks
    name: When he Sneaks
    enforced: false
    summary: Has Fight 4 and 3 Attacks in a fight that no other enemy can see.
  - id: broken-loyalties
    name: Broken Loyalties
    enforced: false
    summary: Turns on Sharkey once Sharkey is down to one Wound and no Fate.
