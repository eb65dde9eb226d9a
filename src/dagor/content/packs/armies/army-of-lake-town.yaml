factions:
  - {id: army-of-lake-town, name: Army of Lake-town}

profiles:
  - {id: bard-the-bowman, name: Bard the Bowman,
     factions: [army-of-lake-town, survivors-of-lake-town], keywords: [man, lake-town, infantry],
     tier: legend, points: 140,
     move: 6, fight: 5, shoot: 3, strength: 4, defence: 4, attacks: 3, wounds: 3, courage: 6,
     might: 3, will: 3, fate: 3,
     wargear: [great-bow, sword],
     options: {armour: 5, horse: 10, windlance: 75},
     abilities: [the-black-arrow, saviour-of-lake-town, rapid-fire],
     heroic_actions: [resolve, accuracy, strike, strength]}
  - {id: the-master-of-lake-town, name: The Master of Lake-town,
     factions: [army-of-lake-town], keywords: [man, lake-town, infantry], tier: valour, points: 50,
     move: 6, fight: 4, shoot: 4, strength: 4, defence: 4, attacks: 2, wounds: 2, courage: 3,
     might: 2, will: 2, fate: 2,
     wargear: [unarmed],
     abilities: [moneybags, dragon-sickness, who-would-have-the-nerve-to-question-my-authority],
     heroic_actions: [defence]}
  - {id: alfrid-the-councillor, name: Alfrid the Councillor,
     factions: [army-of-lake-town, survivors-of-lake-town], keywords: [man, lake-town, infantry],
     tier: fortitude, points: 20,
     move: 6, fight: 3, shoot: 4, strength: 3, defence: 3, attacks: 1, wounds: 1, courage: 3,
     will: 3, fate: 1,
     wargear: [unarmed],
     abilities: [dubious-counsel]}
  - {id: braga-captain-of-the-guard, name: "Braga, Captain of the Guard",
     factions: [army-of-lake-town], keywords: [man, lake-town, infantry], tier: fortitude,
     points: 50,
     move: 6, fight: 4, shoot: 4, strength: 4, defence: 5, attacks: 2, wounds: 2, courage: 3,
     might: 3, will: 1, fate: 1,
     wargear: [sword, armour],
     abilities: [the-masters-puppet, air-of-self-importance],
     heroic_actions: [march, defence]}
  - {id: lake-town-guard-captain, name: Lake-town Guard Captain,
     factions: [army-of-lake-town], keywords: [man, lake-town, infantry], tier: fortitude,
     points: 40,
     move: 6, fight: 4, shoot: 4, strength: 4, defence: 5, attacks: 2, wounds: 2, courage: 3,
     might: 2, will: 1, fate: 1,
     wargear: [sword, armour],
     heroic_actions: [march]}
  - {id: bain-son-of-bard, name: "Bain, Son of Bard",
     factions: [army-of-lake-town, survivors-of-lake-town], keywords: [man, lake-town, infantry],
     tier: minor, points: 40,
     move: 6, fight: 3, shoot: 4, strength: 3, defence: 3, attacks: 1, wounds: 2, courage: 4,
     might: 1, will: 3, fate: 2,
     wargear: [sword],
     abilities: [family-bond],
     heroic_actions: [strike]}
  - {id: sigrid, name: Sigrid,
     factions: [army-of-lake-town, survivors-of-lake-town], keywords: [woman, lake-town, infantry],
     tier: independent,
     move: 6, fight: 2, shoot: 4, strength: 2, defence: 2, attacks: 1, wounds: 1, courage: 4,
     will: 1, fate: 2,
     wargear: [unarmed]}
  - {id: tilda, name: Tilda,
     factions: [army-of-lake-town, survivors-of-lake-town], keywords: [woman, lake-town, infantry],
     tier: independent,
     move: 6, fight: 1, shoot: 4, strength: 2, defence: 2, attacks: 1, wounds: 1, courage: 3,
     will: 1, fate: 2,
     wargear: [unarmed]}
  - {id: lake-town-guard, name: Lake-town Guard,
     factions: [army-of-lake-town], keywords: [man, lake-town, infantry], points: 5,
     move: 6, fight: 3, shoot: 4, strength: 3, defence: 4, attacks: 1, wounds: 1, courage: 2,
     wargear: [sword, armour],
     options: {spear: 1, bow: 1}}
  - {id: windlance, name: Windlance,
     factions: [army-of-lake-town, garrison-of-dale, survivors-of-lake-town],
     keywords: [siege-engine], points: 75,
     strength: 10, defence: 10, wounds: 3,
     base_mm: 40,
     abilities: [the-windlance, accurate, siege-engine]}

abilities:
  - id: family-bond
    name: Family Bond
    summary: +1 Courage within 6" of Bard.
    rules:
      - when: {near: {who: {side: friend, profile: bard-the-bowman}, within: 6}}
        effect: {add: courage}
  - id: saviour-of-lake-town
    name: Saviour of Lake-town
    summary: >-
      Bain, Percy, Hilda and the Militia within 6" have +1 Fight and count as in range of a banner.
    rules:
      - who:
          side: friend
          profile: [bain-son-of-bard, percy, hilda-bianca, lake-town-militia,
            lake-town-militia-captain]
        within: 6
        effect: {add: fight}
      - who:
          side: friend
          profile: [bain-son-of-bard, percy, hilda-bianca, lake-town-militia,
            lake-town-militia-captain]
        within: 6
        effect: {grant: in-banner-range}
  - id: dubious-counsel
    name: Dubious Counsel
    enforced: false
    summary: >-
      As a turn starts, each point of Will gives a Lake-town hero within 6" a point of Might on a
      2+. On a 1 he takes one from that hero.
  - id: the-black-arrow
    name: The Black Arrow
    enforced: false
    summary: >-
      Once a battle, a Windlance shot re-rolls failures To Hit and In The Way, and does not scatter.
  - id: the-masters-puppet
    name: The Master's Puppet
    enforced: false
    summary: >-
      Within 6" of the Master, while the Master has Will, his heroic actions are free on a 4+.
  - id: air-of-self-importance
    name: Air of Self-importance
    enforced: false
    summary: He and guards within 3" take no part in the heroic actions of Bard's family.
  - id: moneybags
    name: Moneybags
    active: true
    summary: >-
      For a point of Might, his guards within 6" have +1 Fight and count as in range of a banner
      this Fight phase.
    feats:
      - at: fight-opens
        optional: true
        when: {might: {at_least: 1}}
        advice:
          near:
            who: &guards
              side: friend
              profile: [braga-captain-of-the-guard, lake-town-guard-captain, lake-town-guard]
            within: 6
            each: {state: engaged}
            at_least: 3
        does: [{spend: might}, {mark: open-handed, until: phase}]
    rules:
      - {who: *guards, within: 6, bearer: {marked: open-handed}, effect: {add: fight}}
      - {who: *guards, within: 6, bearer: {marked: open-handed}, effect: {grant: in-banner-range}}
  - id: dragon-sickness
    name: Dragon-sickness
    enforced: false
    summary: >-
      One enemy hero carries gold. If he ends a Move phase touching that hero, he must pass a
      Courage test or be lost.
  - id: who-would-have-the-nerve-to-question-my-authority
    name: "Who would have the nerve to question my authority?"
    summary: >-
      Concerns only army building: he must lead.
  - id: the-windlance
    name: The Windlance
    enforced: false
    summary: A small, long-ranged siege engine that Bard crews alone, and may leave.
