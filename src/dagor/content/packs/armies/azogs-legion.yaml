factions:
  - {id: azogs-legion, name: Azog's Legion}

profiles:
  - {id: goblin-mercenary-captain, name: Goblin Mercenary Captain,
     factions: [azogs-legion, goblin-town], keywords: [goblin, infantry], tier: fortitude,
     points: 50,
     move: 5, fight: 3, shoot: 5, strength: 4, defence: 5, attacks: 2, wounds: 2, courage: 3,
     might: 2, will: 1, fate: 1, height: 0.9,
     wargear: [armour, sword],
     abilities: [mercenary-ambush, chittering-hordes, cave-dweller],
     heroic_actions: [march]}
  - {id: gundabad-orc-captain, name: Gundabad Orc Captain,
     factions: [azogs-legion, dark-powers-of-dol-guldur], keywords: [orc, gundabad, infantry],
     tier: fortitude, points: 50,
     move: 6, fight: 4, shoot: 5, strength: 5, defence: 6, attacks: 2, wounds: 2, courage: 4,
     might: 2, will: 1, fate: 1,
     wargear: [heavy-armour, sword],
     options: {shield: 5},
     abilities: [ancient-enemies-dwarf, ancient-enemies-elf],
     heroic_actions: [march]}
  - {id: catapult-troll, name: Catapult Troll,
     factions: [azogs-legion], keywords: [troll, gundabad, monster, siege-engine, infantry],
     points: 180,
     move: 6, fight: 6, shoot: 4, strength: 7, defence: 7, attacks: 3, wounds: 5, courage: 3,
     base_mm: 100, height: 4,
     wargear: [metal-gauntlets, catapult],
     abilities: [goblin-crew, terror]}
  - {id: goblin-mercenary, name: Goblin Mercenary,
     factions: [azogs-legion, goblin-town], keywords: [goblin, infantry], points: 5,
     move: 5, fight: 2, shoot: 5, strength: 3, defence: 4, attacks: 1, wounds: 1, courage: 2,
     height: 0.9,
     wargear: [sword, armour],
     abilities: [mercenary-ambush, chittering-hordes, cave-dweller]}
  - {id: gundabad-berserker, name: Gundabad Berserker,
     factions: [azogs-legion], keywords: [orc, gundabad, infantry], points: 15,
     move: 8, fight: 4, shoot: 5, strength: 4, defence: 5, attacks: 2, wounds: 1, courage: 6,
     wargear: [armour, sword],
     options: {two-handed-pick: 1},
     abilities: [oblivious-to-pain, ancient-enemies-dwarf, ancient-enemies-elf]}
  - {id: gundabad-orc-warrior, name: Gundabad Orc Warrior,
     factions: [azogs-legion, dark-powers-of-dol-guldur], keywords: [orc, gundabad, infantry],
     points: 8,
     move: 6, fight: 3, shoot: 5, strength: 4, defence: 5, attacks: 1, wounds: 1, courage: 3,
     wargear: [heavy-armour, sword],
     options: {spear: 1, shield: 1, banner: 25},
     abilities: [ancient-enemies-dwarf, ancient-enemies-elf]}
  - {id: gundabad-troll, name: Gundabad Troll,
     factions: [azogs-legion], keywords: [troll, gundabad, monster, infantry], points: 120,
     move: 6, fight: 7, shoot: 6, strength: 7, defence: 8, attacks: 3, wounds: 4, courage: 4,
     base_mm: 60, height: 2.5,
     wargear: [scythe-gauntlets, heavy-armour],
     abilities: [terror, ancient-enemies-dwarf, ancient-enemies-elf]}
  - {id: ogre, name: Ogre,
     factions: [azogs-legion], keywords: [ogre, gundabad, monster, infantry], points: 60,
     move: 8, fight: 5, shoot: 6, strength: 6, defence: 5, attacks: 3, wounds: 3, courage: 3,
     base_mm: 50, height: 2.5,
     wargear: [club],
     abilities: [relentless-advance, terror]}
  - {id: troll-brute, name: Troll Brute,
     factions: [azogs-legion], keywords: [troll, gundabad, monster, infantry], points: 100,
     move: 6, fight: 5, shoot: 6, strength: 7, defence: 6, attacks: 3, wounds: 4, courage: 3,
     base_mm: 100, height: 3.5,
     wargear: [flail],
     abilities: [crushing-blow, terror, fearless]}
  - {id: war-bat, name: War Bat,
     factions: [azogs-legion], keywords: [bat, gundabad, infantry], points: 25,
     move: 12, fight: 3, shoot: 5, strength: 4, defence: 4, attacks: 2, wounds: 2, courage: 3,
     base_mm: 40,
     wargear: [razor-sharp-teeth-talons],
     abilities: [pluck, piercing-talons, fly]}

wargear:
  - id: razor-sharp-teeth-talons
    name: Razor-Sharp Teeth & Talons
    summary: Natural weapons, with no special strike.
    breakable: false
  - id: scythe-gauntlets
    name: Scythe Gauntlets
    active: true
    summary: Its Strikes have +1 To Wound.
    rules:
      - effect: {bonus: wound-with-strike}
  - id: metal-gauntlets
    name: Metal Gauntlets
    enforced: false
    summary: It counts as Strength 10 for how far it Hurls.
  - id: catapult
    name: Catapult
    enforced: false
    summary: Lobs Strength 10 shots from 12" to 96", even after moving or in a fight.

abilities:
  - id: goblin-crew
    name: Goblin Crew
    enforced: false
    summary: When it wins and strikes, its crew add D6 Strikes at Strength 3.
  - id: mercenary-ambush
    name: Mercenary Ambush
    enforced: false
    summary: >-
      Its warband may wait in hiding, and arrives from the second turn on its captain's Courage
      test.
  - id: crushing-blow
    name: Crushing Blow
    enforced: false
    summary: >-
      Deals a Strength 10 hit to each model that it walks into, and stops at the first to survive.
  - id: pluck
    name: Pluck
    enforced: false
    summary: >-
      A small, unengaged enemy that it flew over takes a Strength 4 hit on a 4+, and may be knocked
      down.
  - id: piercing-talons
    name: Piercing Talons
    active: true
    summary: >-
      In a turn when it charges, its Strikes treat Defence as 2 lower, which is shown as 2 more
      Strength.
    rules:
      - {when: {all: [{state: charged}, {state: victorious}]}, effect: {add: strength, amount: 2}}
