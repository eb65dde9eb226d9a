factions:
  - {id: dark-powers-of-dol-guldur, name: Dark Powers of Dol Guldur}

profiles:
  - {id: the-necromancer-of-dol-guldur, name: The Necromancer of Dol Guldur,
     factions: [dark-powers-of-dol-guldur], keywords: [spirit, dol-guldur, infantry], tier: legend,
     points: 250,
     move: 6, fight: 7, shoot: 4, strength: 6, defence: 8, attacks: 1, wounds: 1, courage: 6,
     might: 3, will: 25, base_mm: 40,
     abilities: [master-of-the-nazgul, drain-soul, he-cannot-yet-take-physical-form, will-of-evil,
       terror, ancient-evil],
     heroic_actions: [channelling, strike, strength, challenge],
     powers: {chill-soul: 5, compel: 4, curse: 4, drain-courage: 2, instill-fear: 4, sap-will: 5,
       shroud-of-shadows: 4, transfix: 2, your-staff-is-broken: 4}}
  - {id: khamul-the-easterling-nazgul-of-dol-guldur,
     name: Khamûl the Easterling (Nazgûl of Dol Guldur),
     factions: [dark-powers-of-dol-guldur], keywords: [spirit, ringwraith, dol-guldur, infantry],
     tier: valour, points: 75,
     move: 6, fight: 5, shoot: 4, strength: 4, defence: 6, attacks: 3, wounds: 1, courage: 6,
     might: 2, will: 1,
     wargear: [armour, two-handed-mace],
     abilities: [rhunish-fury, unholy-resurrection, harbinger-of-evil, terror, both-hands],
     heroic_actions: [strike]}
  - {id: the-abyssal-knight-nazgul-of-dol-guldur, name: The Abyssal Knight (Nazgûl of Dol Guldur),
     factions: [dark-powers-of-dol-guldur], keywords: [spirit, ringwraith, dol-guldur, infantry],
     tier: valour, points: 75,
     move: 6, fight: 5, shoot: 4, strength: 4, defence: 6, attacks: 2, wounds: 1, courage: 6,
     might: 2, will: 1,
     wargear: [armour, elven-made-sword],
     abilities: [spiritual-displacement, unholy-resurrection, harbinger-of-evil, terror],
     heroic_actions: [strike]}
  - {id: the-dark-headsman-nazgul-of-dol-guldur, name: The Dark Headsman (Nazgûl of Dol Guldur),
     factions: [dark-powers-of-dol-guldur], keywords: [spirit, ringwraith, dol-guldur, infantry],
     tier: valour, points: 75,
     move: 6, fight: 5, shoot: 4, strength: 4, defence: 6, attacks: 2, wounds: 1, courage: 6,
     might: 2, will: 1,
     wargear: [axe, armour],
     abilities: [executioner, unholy-resurrection, harbinger-of-evil, terror],
     heroic_actions: [strike]}
  - {id: the-forsaken-nazgul-of-dol-guldur, name: The Forsaken (Nazgûl of Dol Guldur),
     factions: [dark-powers-of-dol-guldur], keywords: [spirit, ringwraith, dol-guldur, infantry],
     tier: valour, points: 75,
     move: 6, fight: 5, shoot: 4, strength: 4, defence: 6, attacks: 2, wounds: 1, courage: 6,
     might: 2, will: 1,
     wargear: [trident-spear, armour],
     abilities: [unholy-resurrection, harbinger-of-evil, terror],
     heroic_actions: [strike]}
  - {id: the-lingering-shadow-nazgul-of-dol-guldur,
     name: The Lingering Shadow (Nazgûl of Dol Guldur),
     factions: [dark-powers-of-dol-guldur], keywords: [spirit, ringwraith, dol-guldur, infantry],
     tier: valour, points: 75,
     move: 6, fight: 5, shoot: 4, strength: 4, defence: 6, attacks: 2, wounds: 1, courage: 6,
     might: 2, will: 1,
     wargear: [sword, armour],
     abilities: [unnatural-speed, unholy-resurrection, harbinger-of-evil, terror],
     heroic_actions: [strike]}
  - {id: the-slayer-of-men-nazgul-of-dol-guldur, name: The Slayer of Men (Nazgûl of Dol Guldur),
     factions: [dark-powers-of-dol-guldur], keywords: [spirit, ringwraith, dol-guldur, infantry],
     tier: valour, points: 75,
     move: 6, fight: 5, shoot: 4, strength: 4, defence: 6, attacks: 2, wounds: 1, courage: 6,
     might: 2, will: 1,
     wargear: [armour, two-handed-mace],
     abilities: [deadly-strength, unholy-resurrection, harbinger-of-evil, terror, both-hands],
     heroic_actions: [strike]}
  - {id: the-witch-king-of-angmar-nazgul-of-dol-guldur,
     name: The Witch-king of Angmar (Nazgûl of Dol Guldur),
     factions: [dark-powers-of-dol-guldur], keywords: [spirit, ringwraith, dol-guldur, infantry],
     tier: valour, points: 75,
     move: 6, fight: 5, shoot: 4, strength: 4, defence: 6, attacks: 2, wounds: 1, courage: 6,
     might: 3, will: 1,
     wargear: [sword, armour],
     abilities: [angmar-arisen, unholy-resurrection, harbinger-of-evil, terror],
     heroic_actions: [strike]}
  - {id: the-keeper-of-the-dungeons, name: The Keeper of the Dungeons,
     factions: [dark-powers-of-dol-guldur], keywords: [orc, dol-guldur, infantry], tier: fortitude,
     points: 75,
     move: 6, fight: 5, shoot: 5, strength: 5, defence: 6, attacks: 2, wounds: 2, courage: 5,
     might: 3, will: 3,
     wargear: [sword, armour, two-handed-pick],
     abilities: [torturer, you-have-something-my-master-wants, burly],
     heroic_actions: [strike, strength, challenge]}
  - {id: castellan-of-dol-guldur, name: Castellan of Dol Guldur,
     factions: [dark-powers-of-dol-guldur], keywords: [spirit, dol-guldur, infantry], tier: minor,
     points: 40,
     move: 6, fight: 5, shoot: 4, strength: 5, defence: 6, attacks: 2, wounds: 1, courage: 6,
     will: 12,
     wargear: [armour, sword],
     options: {morgul-blade: 5},
     abilities: [will-of-the-necromancer, automatons, will-of-evil, terror]}

wargear:
  - id: trident-spear
    name: Trident Spear
    active: true
    icon: spear
    summary: A spear. Its bearer re-rolls failures To Wound.
    rules:
      - effect: {grant: spear}
      - effect: {reroll: to-wound}

abilities:
  - id: automatons
    name: Automatons
    summary: Gives no Stand Fast.
    rules:
      - effect: {grant: cannot-lead}
  - {id: rhunish-fury, name: Rhunish Fury, summary: His third Attack is already in his profile.}
  - id: angmar-arisen
    name: Angmar Arisen
    summary: His third point of Might is already in his profile.
  - id: you-have-something-my-master-wants
    name: You have something my Master wants!
    active: true
    summary: Has +1 To Wound against the bearer of Nenya, Narya or Vilya.
    rules:
      - when: {any: [{target: {gear: nenya}}, {target: {gear: narya}}, {target: {gear: vilya}}]}
        effect: {bonus: to-wound}
  - id: deadly-strength
    name: Deadly Strength
    active: true
    summary: Fights two-handed with no penalty.
    rules:
      - effect: {grant: no-two-handed-penalty}
  - id: will-of-the-necromancer
    name: Will of the Necromancer
    summary: May spend Will as Fate.
    rules:
      - effect: {grant: will-as-fate}
  - id: he-cannot-yet-take-physical-form
    name: He cannot yet take Physical Form
    summary: May spend Will as Fate.
    rules:
      - effect: {grant: will-as-fate}
  - id: unholy-resurrection
    name: Unholy Resurrection
    enforced: false
    summary: In the turn after it is slain, on a 3+, it returns within 6" of where it fell.
  - id: spiritual-displacement
    name: Spiritual Displacement
    enforced: false
    summary: Once Priority is rolled, one Abyssal Knight may be placed touching the other.
  - id: executioner
    name: Executioner
    enforced: false
    summary: A natural 6 To Wound deals D3 wounds.
  - id: torturer
    name: Torturer
    active: true
    summary: >-
      He re-rolls 1s To Wound after one kill, causes Terror after three, and re-rolls all failures
      after five.
    rules:
      - {when: {marked: first-victim}, effect: {reroll: to-wound, dice: ones}}
      - {when: {marked: third-victim}, effect: {grant: terror}}
      - {when: {marked: fifth-victim}, effect: {reroll: to-wound}}
    feats:
      - at: slays
        does:
          - {when: {marked: fourth-victim}, mark: fifth-victim, until: battle}
          - {when: {marked: third-victim}, mark: fourth-victim, until: battle}
          - {when: {marked: second-victim}, mark: third-victim, until: battle}
          - {when: {marked: first-victim}, mark: second-victim, until: battle}
          - {mark: first-victim, until: battle}
  - id: unnatural-speed
    name: Unnatural Speed
    enforced: false
    summary: Once Priority is rolled, it may be placed anywhere within 3", out of contact.
  - id: master-of-the-nazgul
    name: Master of the Nazgûl
    enforced: false
    summary: While he is on the table, his Nazgûl add 1 to their rolls to rise again.
