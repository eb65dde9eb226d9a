factions:
  - {id: the-fellowship, name: The Fellowship}

profiles:
  - {id: aragorn-strider, name: Aragorn - Strider,
     factions: [the-fellowship, the-rangers], keywords: [man, infantry], tier: valour, points: 160,
     move: 6, fight: 6, shoot: 3, strength: 4, defence: 5, attacks: 3, wounds: 3, courage: 6,
     might: 3, will: 3, fate: 3,
     wargear: [sword],
     options: {horse: 10, armour: 5, bow: 5, elven-cloak: 5, anduril-flame-of-the-west: 40},
     abilities: [mighty-hero, horse-lord],
     heroic_actions: [resolve, march, accuracy, strike, strength, defence, challenge]}
  - {id: boromir-of-gondor, name: Boromir of Gondor,
     factions: [the-fellowship], keywords: [man, gondor, infantry], tier: valour, points: 95,
     move: 6, fight: 6, shoot: 4, strength: 4, defence: 5, attacks: 3, wounds: 3, courage: 6,
     might: 6, will: 1,
     wargear: [horn-of-gondor, sword, armour],
     options: {elven-cloak: 5, horse: 10, shield: 5},
     heroic_actions: [march, strike, strength, defence]}
  - {id: gimli-son-of-gloin, name: "Gimli, son of Glóin",
     factions: [the-fellowship, the-kingdom-of-moria], keywords: [dwarf, erebor, infantry],
     tier: valour, points: 100,
     move: 5, fight: 6, shoot: 4, strength: 4, defence: 8, attacks: 2, wounds: 2, courage: 6,
     might: 3, will: 2, fate: 2, height: 0.9,
     wargear: [master-forged-two-handed-axe, two-axes, heavy-dwarf-armour, throwing-axes],
     options: {elven-cloak: 5},
     abilities: [axes-of-the-dwarves, i-myself-am-sitting-pretty-on-43],
     heroic_actions: [strike, strength]}
  - {id: legolas-greenleaf, name: Legolas Greenleaf,
     factions: [the-fellowship], keywords: [elf, mirkwood, infantry], tier: valour, points: 100,
     move: 6, fight: 6, shoot: 3, strength: 4, defence: 4, attacks: 2, wounds: 2, courage: 6,
     might: 3, will: 2, fate: 3,
     wargear: [elf-bow, elven-made-daggers],
     options: {horse: 10, armour: 5, elven-cloak: 5},
     abilities: [deadly-shot, woodland-creature, final-count-42],
     heroic_actions: [accuracy, strike]}
  - {id: frodo-baggins, name: Frodo Baggins,
     factions: [the-fellowship], keywords: [hobbit, infantry], tier: fortitude, points: 60,
     move: 4, fight: 3, shoot: 3, strength: 2, defence: 3, attacks: 1, wounds: 2, courage: 6,
     might: 2, will: 3, fate: 3, height: 0.8,
     wargear: [the-one-ring, dagger],
     options: {elven-cloak: 5, sting: 5, mithril-coat: 15},
     abilities: [throw-stones, resistant-to-magic],
     heroic_actions: [defence]}
  - {id: samwise-gamgee, name: Samwise Gamgee,
     factions: [the-fellowship], keywords: [hobbit, infantry], tier: fortitude, points: 40,
     move: 4, fight: 3, shoot: 3, strength: 2, defence: 3, attacks: 1, wounds: 2, courage: 6,
     might: 2, will: 2, fate: 2, height: 0.8,
     wargear: [dagger],
     options: {elven-cloak: 5},
     abilities: [let-him-go-or-ill-have-you-longshanks, throw-stones, resistant-to-magic],
     heroic_actions: [strike, strength]}
  - {id: meriadoc-brandybuck, name: Meriadoc Brandybuck,
     factions: [the-fellowship], keywords: [hobbit, infantry], tier: minor, points: 10,
     move: 4, fight: 3, shoot: 3, strength: 2, defence: 3, attacks: 1, wounds: 1, courage: 4,
     fate: 1, height: 0.8,
     wargear: [dagger],
     options: {elven-cloak: 5},
     abilities: [throw-stones, resistant-to-magic, for-the-shire]}
  - {id: peregrin-took, name: Peregrin Took,
     factions: [the-fellowship], keywords: [hobbit, infantry], tier: minor, points: 10,
     move: 4, fight: 3, shoot: 3, strength: 2, defence: 3, attacks: 1, wounds: 1, courage: 4,
     fate: 1, height: 0.8,
     wargear: [dagger],
     options: {elven-cloak: 5},
     abilities: [throw-stones, resistant-to-magic, for-the-shire]}
  - {id: bill-the-pony, name: Bill the Pony,
     factions: [the-fellowship], keywords: [pony, infantry], tier: independent, points: 25,
     move: 8, fight: 1, shoot: 6, strength: 3, defence: 4, attacks: 1, wounds: 2, courage: 3,
     will: 1, fate: 1, base_mm: 40, height: 0.8,
     abilities: [second-breakfast, only-a-pony, official-meals]}
  - {id: smeagol, name: Sméagol,
     factions: [the-fellowship], keywords: [hobbit, infantry], tier: independent, points: 30,
     move: 5, fight: 4, shoot: 4, strength: 4, defence: 4, attacks: 2, wounds: 2, courage: 4,
     might: 1, fate: 1, height: 0.8,
     wargear: [strangling-fingers],
     abilities: [serve-the-master-of-the-precious, cave-dweller]}

wargear:
  - id: master-forged-two-handed-axe
    name: Master-forged Two-handed Axe
    icon: two-handed
    hampers_shield: true
    summary: May be swung for +1 To Wound with no penalty, and may then make a Piercing Strike.
    rules:
      - effect: {grant: two-handed}
      - effect: {grant: no-two-handed-penalty}
      - {when: {state: two-handed}, effect: {grant: piercing-strike}}

abilities:
  - id: final-count-42
    name: "Final Count, 42"
    active: true
    summary: His Shoot is 1 better while Gimli has more kills.
    rules:
      - when: {fewer_kills_than: {side: friend, profile: gimli-son-of-gloin}}
        effect: {add: shoot, amount: -1}
  - id: i-myself-am-sitting-pretty-on-43
    name: I Myself am Sitting Pretty on 43
    active: true
    summary: His Strikes have +1 To Wound while Legolas has more kills.
    rules:
      - when: {fewer_kills_than: {side: friend, profile: legolas-greenleaf}}
        effect: {bonus: wound-with-strike}
  - id: axes-of-the-dwarves
    name: Axes of the Dwarves!
    active: true
    summary: +1 Attack with an axe in each hand, rather than his two-handed axe.
    rules:
      - {when: {not: {state: two-handed}}, effect: {add: attacks}}
  - id: official-meals
    name: Official Meals
    summary: Hobbits within 3" count as in range of a banner.
    rules:
      - {who: {side: friend, keywords: hobbit}, within: 3, effect: {grant: in-banner-range}}
  - id: second-breakfast
    name: Second Breakfast
    enforced: false
    summary: >-
      Each turn, one of the Fellowship who ends a move touching him regains a point of Might, Will
      or Fate on a 5+.
  - id: only-a-pony
    name: Only a Pony
    enforced: false
    summary: He never charges and gives no Stand Fast, but can use a Hobbit's.
  - id: for-the-shire
    name: For the Shire!
    enforced: false
    summary: May spend the Might of Boromir of Gondor within 3".
  - id: let-him-go-or-ill-have-you-longshanks
    name: "Let him go or I'll have you, Longshanks!"
    active: true
    summary: >-
      While Frodo is Engaged within 6", he may declare a Heroic Combat for no Might, and must use it
      to join him.
    rules:
      - when:
          near: &frodo-at-bay
            who: &frodo {side: friend, profile: frodo-baggins}
            within: 6
            each: {state: engaged}
        effect: {grant: free-heroic-combat}
      - when: {all: [{state: fought-on}, {state: heroic}], target: *frodo, near: *frodo-at-bay}
        effect: {grant: must-approach}
      - when:
          all: [{state: fought-on}, {state: heroic}]
          target_near: {who: *frodo, within: 0}
          near: *frodo-at-bay
        effect: {grant: must-charge}
  - id: serve-the-master-of-the-precious
    name: Serve the Master of the Precious
    summary: >-
      Concerns only army building: he comes only with Frodo.
