factions:
  - {id: minas-tirith, name: Minas Tirith}

profiles:
  - {id: aragorn-king-elessar, name: "Aragorn, King Elessar",
     factions: [minas-tirith], keywords: [man, gondor, infantry], tier: legend, points: 225,
     move: 6, fight: 6, shoot: 3, strength: 4, defence: 7, attacks: 3, wounds: 3, courage: 6,
     might: 3, will: 3, fate: 3,
     wargear: [heavy-armour, anduril-flame-of-the-west],
     options: {armoured-horse: 15},
     abilities: [stand-men-of-the-west, mighty-hero, horse-lord],
     heroic_actions: [resolve, march, strike, strength, defence, challenge]}
  - {id: boromir-captain-of-the-white-tower, name: "Boromir, Captain of the White Tower",
     factions: [minas-tirith], keywords: [man, gondor, infantry], tier: valour, points: 160,
     move: 6, fight: 6, shoot: 4, strength: 4, defence: 6, attacks: 3, wounds: 3, courage: 6,
     might: 6, will: 3, fate: 3,
     wargear: [heavy-armour, horn-of-gondor, sword],
     options: {the-banner-of-minas-tirith: 40, lance: 5, horse: 10, shield: 5},
     heroic_actions: [strike, strength, defence]}
  - {id: denethor-steward-of-gondor, name: "Denethor, Steward of Gondor",
     factions: [minas-tirith], keywords: [man, gondor, infantry], tier: valour, points: 35,
     move: 6, fight: 5, shoot: 4, strength: 4, defence: 5, attacks: 2, wounds: 2, courage: 5,
     will: 3,
     wargear: [armour, sword],
     abilities: [broken-mind, the-rule-of-gondor-is-mine-and-no-others]}
  - {id: faramir-captain-of-gondor, name: "Faramir, Captain of Gondor",
     factions: [minas-tirith], keywords: [man, gondor, infantry], tier: valour, points: 80,
     move: 6, fight: 5, shoot: 3, strength: 4, defence: 5, attacks: 2, wounds: 2, courage: 6,
     might: 3, will: 3, fate: 2,
     wargear: [sword, armour],
     options: {heavy-armour: 5, lance: 5, armoured-horse: 15, shield: 5, horse: 10, bow: 5},
     abilities: [captains-duty, woodland-creature],
     heroic_actions: [resolve, accuracy, strike, defence]}
  - {id: gandalf-the-white, name: Gandalf the White,
     factions: [minas-tirith], keywords: [wizard, infantry], tier: valour, points: 220,
     move: 6, fight: 5, shoot: 4, strength: 4, defence: 6, attacks: 2, wounds: 3, courage: 7,
     might: 3, will: 6, fate: 3,
     wargear: [staff-of-power, glamdring, narya],
     options: {shadowfax: 20},
     heroic_actions: [resolve, channelling, strike],
     powers: {banishment: 4, blinding-light: 2, command: 3, fortify-spirit: 3, immobilise: 2,
       sorcerous-blast: 4, strengthen-will: 3, terrifying-aura: 2, your-staff-is-broken: 4}}
  - {id: hurin-the-tall-warden-of-the-keys, name: "Húrin the Tall, Warden of the Keys",
     factions: [minas-tirith], keywords: [man, gondor, infantry], tier: valour, points: 80,
     move: 6, fight: 5, shoot: 4, strength: 4, defence: 6, attacks: 2, wounds: 2, courage: 5,
     might: 3, will: 1, fate: 1,
     wargear: [the-wardens-sword, heavy-armour],
     options: {horse: 10},
     abilities: [line-of-command, in-defence-of-the-king],
     heroic_actions: [resolve, strike, strength]}
  - {id: king-of-men, name: King of Men,
     factions: [minas-tirith], keywords: [man, gondor, infantry], tier: valour, points: 60,
     move: 6, fight: 5, shoot: 4, strength: 4, defence: 5, attacks: 2, wounds: 2, courage: 5,
     might: 2, will: 2, fate: 1,
     wargear: [sword, armour],
     options: {heavy-armour: 5, lance: 5, armoured-horse: 15, shield: 5, horse: 10},
     heroic_actions: [march, defence]}
  - {id: captain-of-minas-tirith, name: Captain of Minas Tirith,
     factions: [minas-tirith], keywords: [man, gondor, infantry], tier: fortitude, points: 50,
     move: 6, fight: 4, shoot: 4, strength: 4, defence: 6, attacks: 2, wounds: 2, courage: 4,
     might: 2, will: 1, fate: 1,
     wargear: [heavy-armour, sword],
     options: {bow: 5, lance: 5, shield: 5, horse: 10},
     abilities: [shieldwall],
     heroic_actions: [march]}
  - {id: cirion-lieutenant-of-amon-barad, name: "Cirion, Lieutenant of Amon Barad",
     factions: [minas-tirith], keywords: [man, gondor, infantry], tier: fortitude, points: 55,
     move: 6, fight: 4, shoot: 3, strength: 4, defence: 6, attacks: 2, wounds: 2, courage: 4,
     might: 3, will: 1, fate: 1,
     wargear: [sword, armour, shield],
     abilities: [boldest-of-the-bold],
     heroic_actions: [resolve, strike]}
  - {id: ingold-warden-of-the-rammas-echor, name: "Ingold, Warden of the Rammas Echor",
     factions: [minas-tirith], keywords: [man, gondor, infantry], tier: fortitude, points: 65,
     move: 6, fight: 4, shoot: 4, strength: 4, defence: 7, attacks: 2, wounds: 2, courage: 4,
     might: 3, will: 1, fate: 1,
     wargear: [shield, heavy-armour, sword],
     abilities: [resolute-fighter, shieldwall],
     heroic_actions: [strike, defence]}
  - {id: irolas-captain-of-the-guard, name: "Irolas, Captain of the Guard",
     factions: [minas-tirith], keywords: [man, gondor, infantry], tier: fortitude, points: 65,
     move: 6, fight: 5, shoot: 4, strength: 4, defence: 6, attacks: 2, wounds: 2, courage: 4,
     might: 3, will: 1, fate: 1,
     wargear: [heavy-armour, sword],
     abilities: [defend-the-white-city, bodyguard],
     heroic_actions: [march, defence]}
  - {id: knight-of-the-white-tower, name: Knight of the White Tower,
     factions: [minas-tirith], keywords: [man, gondor, infantry], tier: fortitude, points: 60,
     move: 6, fight: 5, shoot: 4, strength: 4, defence: 6, attacks: 2, wounds: 2, courage: 4,
     might: 2, will: 1, fate: 1,
     wargear: [two-handed-sword, white-sword-of-gondor, heavy-armour, dagger],
     abilities: [the-bladelords-skill],
     heroic_actions: [strike]}
  - {id: madril-captain-of-ithilien, name: "Madril, Captain of Ithilien",
     factions: [minas-tirith], keywords: [man, gondor, infantry], tier: fortitude, points: 55,
     move: 6, fight: 4, shoot: 3, strength: 4, defence: 5, attacks: 2, wounds: 2, courage: 4,
     might: 3, will: 1, fate: 1,
     wargear: [sword, armour, bow],
     abilities: [master-of-ambush, woodland-creature],
     heroic_actions: [march, accuracy]}
  - {id: anborn-ranger-of-ithilien, name: "Anborn, Ranger of Ithilien",
     factions: [minas-tirith], keywords: [man, gondor, infantry], tier: minor, points: 35,
     move: 6, fight: 4, shoot: 3, strength: 4, defence: 5, attacks: 1, wounds: 1, courage: 4,
     might: 1, will: 1, fate: 1,
     wargear: [bow, sword, armour],
     abilities: [lethal-aim, woodland-creature],
     heroic_actions: [accuracy]}
  - {id: beregond-guard-of-the-citadel, name: "Beregond, Guard of the Citadel",
     factions: [minas-tirith], keywords: [man, gondor, infantry], tier: minor, points: 30,
     move: 6, fight: 4, shoot: 3, strength: 4, defence: 6, attacks: 1, wounds: 1, courage: 4,
     might: 1, will: 1, fate: 1,
     wargear: [sword, heavy-armour, longbow],
     options: {horse: 5},
     abilities: [bodyguard],
     heroic_actions: [accuracy]}
  - {id: damrod-ranger-of-ithilien, name: "Damrod, Ranger of Ithilien",
     factions: [minas-tirith], keywords: [man, gondor, infantry], tier: minor, points: 25,
     move: 6, fight: 4, shoot: 3, strength: 4, defence: 5, attacks: 1, wounds: 1, courage: 4,
     might: 1, will: 1, fate: 1,
     wargear: [sword, armour, bow],
     abilities: [woodland-creature],
     heroic_actions: [accuracy]}
  - {id: mablung-ranger-of-ithilien, name: "Mablung, Ranger of Ithilien",
     factions: [minas-tirith], keywords: [man, gondor, infantry], tier: minor, points: 35,
     move: 6, fight: 4, shoot: 3, strength: 4, defence: 5, attacks: 1, wounds: 1, courage: 4,
     might: 1, will: 1, fate: 1,
     wargear: [bow, sword, armour],
     abilities: [birdcalls, woodland-creature],
     heroic_actions: [accuracy]}
  - {id: peregrin-took-guard-of-the-citadel, name: "Peregrin Took, Guard of the Citadel",
     factions: [minas-tirith], keywords: [hobbit, gondor, infantry], tier: independent, points: 25,
     move: 4, fight: 3, shoot: 3, strength: 2, defence: 4, attacks: 1, wounds: 1, courage: 4,
     might: 1, will: 1, fate: 2, height: 0.8,
     wargear: [dagger, armour],
     options: {elven-cloak: 5},
     abilities: [throw-stones, resistant-to-magic],
     heroic_actions: [defence]}
  - {id: avenger-bolt-thrower, name: Avenger Bolt Thrower,
     factions: [minas-tirith], keywords: [siege-engine], points: 50,
     strength: 7, defence: 10, wounds: 3,
     base_mm: 60,
     options: {swift-reload: 20},
     abilities: [rapid-fire-siege, short-range, siege-engine]}
  - {id: citadel-guard, name: Citadel Guard,
     factions: [minas-tirith], keywords: [man, gondor, infantry], points: 9,
     move: 6, fight: 4, shoot: 4, strength: 3, defence: 5, attacks: 1, wounds: 1, courage: 3,
     wargear: [spear, heavy-armour, sword],
     options: {longbow: 1, horse: 7},
     abilities: [bodyguard]}
  - {id: gondor-battlecry-trebuchet, name: Gondor Battlecry Trebuchet,
     factions: [minas-tirith], keywords: [siege-engine], points: 80,
     strength: 10, defence: 10, wounds: 3,
     base_mm: 60,
     options: {flaming-ammunition: 15},
     abilities: [wall-breaker, indirect-fire, area-effect, siege-engine]}
  - {id: guard-of-the-fountain-court, name: Guard of the Fountain Court,
     factions: [minas-tirith], keywords: [man, gondor, infantry], points: 10,
     move: 6, fight: 4, shoot: 4, strength: 3, defence: 6, attacks: 1, wounds: 1, courage: 3,
     wargear: [spear, heavy-armour, dagger],
     options: {shield: 1, banner: 25},
     abilities: [bodyguard]}
  - {id: knight-of-minas-tirith, name: Knight of Minas Tirith,
     factions: [minas-tirith], keywords: [man, gondor, cavalry], points: 13,
     move: 6, fight: 3, shoot: 4, strength: 3, defence: 5, attacks: 1, wounds: 1, courage: 3,
     wargear: [heavy-armour, sword, horse, lance],
     options: {shield: 1, banner: 25},
     abilities: [shieldwall]}
  - {id: osgiliath-veteran, name: Osgiliath Veteran,
     factions: [minas-tirith], keywords: [man, gondor, infantry], points: 8,
     move: 6, fight: 3, shoot: 4, strength: 3, defence: 5, attacks: 1, wounds: 1, courage: 4,
     wargear: [heavy-armour, sword],
     options: {bow: 1, spear: 1, shield: 1},
     abilities: [loyal-to-the-captains]}
  - {id: ranger-of-gondor, name: Ranger of Gondor,
     factions: [minas-tirith], keywords: [man, gondor, infantry], points: 8,
     move: 6, fight: 4, shoot: 3, strength: 3, defence: 4, attacks: 1, wounds: 1, courage: 3,
     wargear: [armour, bow, sword],
     options: {spear: 1}}
  - {id: warrior-of-minas-tirith, name: Warrior of Minas Tirith,
     factions: [minas-tirith], keywords: [man, gondor, infantry], points: 7,
     move: 6, fight: 3, shoot: 4, strength: 3, defence: 5, attacks: 1, wounds: 1, courage: 3,
     wargear: [heavy-armour, sword],
     options: {war-horn: 30, bow: 1, spear: 1, shield: 1, banner: 25},
     abilities: [shieldwall]}

wargear:
  - id: the-banner-of-minas-tirith
    name: The Banner of Minas Tirith
    icon: banner
    summary: >-
      A banner of range 6" that does not hinder him in a duel. He and Warriors of Gondor in its
      range have +1 Fight.
    rules:
      - effect: {grant: banner}
      - effect: {grant: no-banner-penalty}
      - effect: {add: banner-range, amount: 3}
      - effect: {bonus: swim, amount: -1}
      - effect: {add: fight}
      - {who: {side: friend, keywords: [gondor, warrior]}, within: 6, effect: {add: fight}}
  - id: the-wardens-sword
    name: The Warden's Sword
    icon: two-handed
    summary: A hand-and-a-half sword with no penalty for using it two-handed.
    rules:
      - effect: {grant: two-handed}
      - effect: {grant: no-two-handed-penalty}
      - effect: {grant: feint}
  - id: swift-reload
    name: Swift Reload
    enforced: false
    summary: Rolls two dice for its number of shots, and keeps the better.
  - id: white-sword-of-gondor
    name: White Sword of Gondor
    summary: Each wound that its sword deals counts twice.
    icon: two-handed
    hampers_shield: true
    rules:
      - effect: {grant: two-handed}
      - {when: {state: two-handed}, effect: {grant: feint}}
      - {when: {state: two-handed}, effect: {grant: strikes-deal-two}}

abilities:
  - id: stand-men-of-the-west
    name: "Stand, Men of the West!"
    summary: Friends within 6" count as in range of a banner.
    rules:
      - {who: {side: friend}, within: 6, effect: {grant: in-banner-range}}
  - id: captains-duty
    name: Captain's Duty
    summary: While a friendly Denethor is on the table, he passes Courage tests and must charge.
    rules:
      - when:
          count:
            who: {side: friend, profile: denethor-steward-of-gondor}
            status: on-table
            at_least: 1
        effect: {grant: fearless}
      - when:
          count:
            who: {side: friend, profile: denethor-steward-of-gondor}
            status: on-table
            at_least: 1
        effect: {grant: must-charge}
  - id: master-of-ambush
    name: Master of Ambush
    summary: >-
      While he lives, his own group adds 1 to its rolls to arrive. Once he is on the table, so do
      all his friends from Minas Tirith.
    rules:
      - {who: {same_group: true}, off_table: true, effect: {bonus: arrival}}
      - who: {side: friend, keywords: minas-tirith, but: {same_group: true}}
        effect: {bonus: arrival}
  - id: broken-mind
    name: Broken Mind
    summary: >-
      Tests Courage as each turn starts, and on a failure the opponent controls him for the turn. He
      is spared while a friendly Boromir lives, and fails the first test after Boromir falls.
    rules:
      - when:
          not:
            count:
              who: {side: friend, profile: [boromir-captain-of-the-white-tower, boromir-of-gondor]}
              status: alive
              at_least: 1
        effect: {grant: wavers}
      - when:
          count:
            who: {side: friend, profile: [boromir-captain-of-the-white-tower, boromir-of-gondor]}
            status: lost
            at_least: 1
        effect: {grant: despairs}
  - id: the-rule-of-gondor-is-mine-and-no-others
    name: "The Rule of Gondor is Mine, and No Other's!"
    summary: >-
      Concerns only army building: he must lead, unless King Elessar is present.
  - id: line-of-command
    name: Line of Command
    summary: While he is on the table, slaying his army's leader earns no points if it is of Gondor.
    rules:
      - who: {side: friend, leader: true}
        off_table: true
        when:
          is: {keywords: gondor}
          count: {who: {side: friend, ability: line-of-command}, status: on-table, at_least: 1}
        effect: {grant: dies-for-no-points}
  - id: in-defence-of-the-king
    name: In Defence of the King
    active: true
    summary: >-
      Within 3" of Denethor or King Elessar, he passes Courage tests and may re-roll a duel die.
    rules:
      - when:
          near:
            who: {side: friend, profile: [denethor-steward-of-gondor, aragorn-king-elessar]}
            within: 3
        effect: {grant: fearless}
      - when:
          near:
            who: {side: friend, profile: [denethor-steward-of-gondor, aragorn-king-elessar]}
            within: 3
        effect: {add: duel-rerolls}
  - id: resolute-fighter
    name: Resolute Fighter
    summary: When he or a Warrior of Gondor within 3" loses a duel, the winners back away instead.
    rules:
      - effect: {grant: holds-ground}
      - {who: {side: friend, keywords: [gondor, warrior]}, within: 3, effect: {grant: holds-ground}}
  - id: defend-the-white-city
    name: Defend the White City!
    active: true
    summary: May Shield without a shield, and makes one Strike at Strength 4 if he then wins.
    rules:
      - {when: {not: {state: mounted}}, effect: {grant: shielding}}
      - effect: {grant: strikes-when-shielding, amount: 4}
  - id: the-bladelords-skill
    name: The Bladelord's Skill
    active: true
    summary: Its natural 6s in a duel take no penalty for fighting two-handed.
    rules:
      - effect: {grant: keeps-two-handed-sixes}
  - id: loyal-to-the-captains
    name: Loyal to the Captains
    summary: +1 Fight within 6" of Boromir or Faramir.
    rules:
      - when:
          near:
            who:
              side: friend
              profile: [boromir-captain-of-the-white-tower, boromir-of-gondor,
                faramir-captain-of-gondor]
              or_ability: in-command
            within: 6
        effect: {add: fight}
  - id: rapid-fire-siege
    name: Rapid Fire (Siege)
    enforced: false
    summary: Looses D6 ordinary shots in place of one siege shot.
  - {id: short-range, name: Short Range, enforced: false, summary: "Its range is only 24\"."}
  - id: boldest-of-the-bold
    name: Boldest of the Bold
    active: true
    summary: +2 Courage against Terror and against the Blades of the Dead.
    rules:
      - effect: {add: nerve, amount: 2}
  - id: birdcalls
    name: Birdcalls
    summary: He and Rangers within 6" have Stalk Unseen, and their shots ignore it.
    active: true
    rules:
      - {who: &rangers {side: friend, profile: [ranger-of-gondor, faramir-captain-of-gondor,
          madril-captain-of-ithilien, damrod-ranger-of-ithilien, anborn-ranger-of-ithilien,
          mablung-ranger-of-ithilien]}, within: 6, effect: {grant: stalks-unseen}}
      - {who: *rangers, within: 6, effect: {grant: sees-stalkers}}
