factions:
  - {id: radagasts-alliance, name: Radagast's Alliance}

profiles:
  - {id: gwaihir, name: Gwaihir,
     factions: [radagasts-alliance, the-misty-mountains], keywords: [eagle, monster, infantry],
     tier: legend, points: 150,
     move: 3, fight: 8, shoot: 4, strength: 6, defence: 8, attacks: 2, wounds: 3, courage: 6,
     might: 3, will: 3, fate: 3, base_mm: 60, height: 2.5,
     abilities: [lord-of-the-eagles, terror, monstrous-charge, fly],
     heroic_actions: [strike, strength, defence]}
  - {id: radagast-the-brown, name: Radagast the Brown,
     factions: [radagasts-alliance, the-white-council], keywords: [wizard, infantry], tier: legend,
     points: 150,
     move: 6, fight: 5, shoot: 4, strength: 4, defence: 5, attacks: 1, wounds: 3, courage: 7,
     might: 3, will: 6, fate: 3,
     wargear: [staff-of-power, dagger],
     options: {great-eagle: 50, sebastian: 5, sleigh: 45, horse: 10},
     abilities: [one-with-nature, master-of-birds],
     heroic_actions: [channelling, defence],
     powers: {aura-of-dismay: 5, immobilise: 3, natures-wrath: 4, panic-steed: 2, renew: 3,
       terrifying-aura: 2}}
  - {id: beorn, name: Beorn,
     factions: [radagasts-alliance], keywords: [man, infantry], tier: valour, points: 200,
     move: 6, fight: 6, shoot: 4, strength: 5, defence: 5, attacks: 3, wounds: 3, courage: 6,
     might: 3, will: 3, fate: 3,
     wargear: [beorn-the-bear, two-handed-axe],
     abilities: [woodland-creature, resistant-to-magic, fearless, burly, skin-changer, both-hands],
     heroic_actions: [strike, strength, defence]}
  - {id: beorn-the-bear, name: Beorn the Bear,
     factions: [radagasts-alliance], keywords: [bear, monster, infantry], tier: valour,
     move: 8, fight: 8, shoot: 4, strength: 8, defence: 8, attacks: 3, wounds: 3, courage: 6,
     base_mm: 60, height: 2.5,
     abilities: [beorn-the-bear, berserk, crushing-strength-brutal-power-attack],
     heroic_actions: [strike, strength, defence]}
  - {id: great-eagle, name: Great Eagle,
     factions: [radagasts-alliance, the-misty-mountains], keywords: [eagle, monster, infantry],
     points: 100,
     move: 3, fight: 7, shoot: 4, strength: 6, defence: 8, attacks: 2, wounds: 3, courage: 6,
     base_mm: 60, height: 2.5,
     wargear: [claws-and-beak],
     abilities: [terror, monstrous-charge, fly]}

wargear:
  - id: claws-and-beak
    name: Claws and Beak
    summary: Natural weapons, with no special strike.
    breakable: false
  - id: beorn-the-bear
    name: Beorn the Bear
    enforced: false
    summary: His other form, which has a profile of its own.
  - id: sebastian
    name: Sebastian
    enforced: false
    summary: A hedgehog, who adds one Attack at Fight 1 and Strength 1.

abilities:
  - id: lord-of-the-eagles
    name: Lord of the Eagles
    active: true
    summary: Only Eagles and Wizards gain from its Stand Fast and heroic actions.
    rules:
      - when: {not: {any: [{target: {keywords: eagle}}, {target: {keywords: wizard}}]}}
        effect: {grant: cannot-lead}
  - id: beorn-the-bear
    name: Beorn the Bear
    enforced: false
    summary: The other form of a skin-changer, sharing his Wounds, Might, Will and Fate.
  - id: berserk
    name: Berserk
    enforced: false
    summary: He must charge, and neither gives nor gains from Stand Fast or heroic actions.
  - id: one-with-nature
    name: One with Nature
    summary: On foot, he ignores difficult terrain and has Stalk Unseen.
    rules:
      - {when: {not: {state: mounted}}, effect: {grant: sure-footed}}
      - effect: {grant: stalks-unseen}
  - id: master-of-birds
    name: Master of Birds
    enforced: false
    summary: >-
      He can see the whole battlefield, and Eagles within 12" have a free die to resist powers.
