factions:
  - {id: the-shire, name: The Shire}

profiles:
  - {id: bandobras-took, name: Bandobras Took,
     factions: [the-shire], keywords: [hobbit, cavalry], tier: valour, points: 40,
     move: 4, fight: 3, shoot: 3, strength: 3, defence: 4, attacks: 2, wounds: 2, courage: 5,
     might: 2, will: 1, fate: 1, height: 0.8,
     wargear: [horse, club],
     abilities: [throw-stones, resistant-to-magic],
     heroic_actions: [strike, strength]}
  - {id: meriadoc-captain-of-the-shire, name: "Meriadoc, Captain of the Shire",
     factions: [the-shire], keywords: [hobbit, infantry], tier: valour, points: 45,
     move: 4, fight: 3, shoot: 3, strength: 2, defence: 4, attacks: 2, wounds: 2, courage: 5,
     might: 2, will: 2, fate: 2, height: 0.8,
     wargear: [horn-of-the-riddermark, armour, sword],
     options: {pony: 5, elven-cloak: 5, shield: 5},
     abilities: [throw-stones, resistant-to-magic],
     heroic_actions: [march, strike, challenge]}
  - {id: peregrin-captain-of-the-shire, name: "Peregrin, Captain of the Shire",
     factions: [the-shire], keywords: [hobbit, infantry], tier: valour, points: 45,
     move: 4, fight: 3, shoot: 3, strength: 2, defence: 4, attacks: 2, wounds: 2, courage: 5,
     might: 2, will: 2, fate: 2, height: 0.8,
     wargear: [armour, sword],
     options: {pony: 5, elven-cloak: 5, shield: 5},
     abilities: [against-all-odds, throw-stones, resistant-to-magic],
     heroic_actions: [march, strike, challenge]}
  - {id: baldo-tulpenny, name: Baldo Tulpenny,
     factions: [the-shire], keywords: [hobbit, infantry], tier: fortitude, points: 40,
     move: 4, fight: 3, shoot: 3, strength: 2, defence: 3, attacks: 1, wounds: 2, courage: 4,
     might: 1, will: 1, fate: 2, height: 0.8,
     wargear: [dagger],
     abilities: [master-of-traps, champion-stone-skipper, throw-stones, resistant-to-magic],
     heroic_actions: [accuracy]}
  - {id: farmer-maggot, name: Farmer Maggot,
     factions: [the-shire], keywords: [hobbit, infantry], tier: fortitude, points: 45,
     move: 4, fight: 3, shoot: 3, strength: 3, defence: 3, attacks: 2, wounds: 2, courage: 5,
     might: 1, will: 2, fate: 2, height: 0.8,
     wargear: [two-handed-pick],
     abilities: [throw-stones, resistant-to-magic, both-hands]}
  - {id: farmer-tolman-cotton, name: Farmer Tolman Cotton,
     factions: [the-shire], keywords: [hobbit, infantry], tier: fortitude, points: 35,
     move: 4, fight: 2, shoot: 3, strength: 2, defence: 3, attacks: 1, wounds: 2, courage: 5,
     might: 2, will: 1, fate: 1, height: 0.8,
     wargear: [pitchfork],
     abilities: [this-is-our-country, throw-stones, resistant-to-magic],
     heroic_actions: [resolve, challenge]}
  - {id: frodo-of-the-nine-fingers, name: Frodo of the Nine Fingers,
     factions: [the-shire], keywords: [hobbit, infantry], tier: fortitude, points: 60,
     move: 4, fight: 3, shoot: 3, strength: 2, defence: 6, attacks: 1, wounds: 2, courage: 6,
     might: 1, will: 3, fate: 1, height: 0.8,
     wargear: [unarmed, mithril-coat],
     options: {pony: 5, elven-cloak: 5},
     abilities: [it-will-never-fully-heal, home-is-the-hero, resistant-to-magic],
     heroic_actions: [resolve, defence]}
  - {id: hamfast-gaffer-gamgee, name: Hamfast 'Gaffer' Gamgee,
     factions: [the-shire], keywords: [hobbit, infantry], tier: fortitude, points: 30,
     move: 4, fight: 2, shoot: 3, strength: 2, defence: 3, attacks: 1, wounds: 2, courage: 5,
     might: 1, will: 1, fate: 1, height: 0.8,
     wargear: [staff],
     abilities: [leave-my-flowers-alone, throw-stones, resistant-to-magic]}
  - {id: holfoot-bracegirdle-shirriff-leader, name: "Holfoot Bracegirdle, Shirriff-Leader",
     factions: [the-shire], keywords: [hobbit, infantry], tier: fortitude, points: 30,
     move: 4, fight: 4, shoot: 3, strength: 4, defence: 3, attacks: 1, wounds: 2, courage: 4,
     might: 1, will: 1, fate: 1, height: 0.8,
     wargear: [hand-and-a-half-club],
     abilities: [head-shirriff, throw-stones, resistant-to-magic],
     heroic_actions: [march]}
  - {id: paladin-took, name: Paladin Took,
     factions: [the-shire], keywords: [hobbit, infantry], tier: fortitude, points: 25,
     move: 4, fight: 2, shoot: 3, strength: 2, defence: 3, attacks: 1, wounds: 2, courage: 5,
     might: 1, will: 1, fate: 2, height: 0.8,
     wargear: [club],
     abilities: [to-me-shire-folk, throw-stones, resistant-to-magic],
     heroic_actions: [accuracy]}
  - {id: robin-smallburrow-hobbit-shirriff, name: "Robin Smallburrow, Hobbit Shirriff",
     factions: [the-shire], keywords: [hobbit, infantry], tier: fortitude, points: 20,
     move: 4, fight: 3, shoot: 3, strength: 2, defence: 3, attacks: 1, wounds: 1, courage: 4,
     might: 1, will: 1, fate: 1, height: 0.8,
     wargear: [hand-and-a-half-club],
     abilities: [a-nose-for-shortcuts, throw-stones, resistant-to-magic],
     heroic_actions: [march]}
  - {id: samwise-the-brave, name: Samwise the Brave,
     factions: [the-shire], keywords: [hobbit, infantry], tier: fortitude, points: 45,
     move: 4, fight: 3, shoot: 3, strength: 2, defence: 3, attacks: 1, wounds: 2, courage: 6,
     might: 2, will: 2, fate: 3, height: 0.8,
     wargear: [sting],
     options: {pony: 5, elven-cloak: 5},
     abilities: [throw-stones, resistant-to-magic],
     heroic_actions: [resolve, strike]}
  - {id: will-whitfoot-mayor-of-hobbiton, name: "Will Whitfoot, Mayor of Hobbiton",
     factions: [the-shire], keywords: [hobbit, infantry], tier: fortitude, points: 30,
     move: 4, fight: 2, shoot: 3, strength: 2, defence: 3, attacks: 1, wounds: 1, courage: 4,
     might: 1, will: 3, fate: 1, height: 0.8,
     wargear: [staff],
     abilities: [mayor-of-hobbiton, resistant-to-magic, throw-stones],
     heroic_actions: [resolve]}
  - {id: folco-boffin, name: Folco Boffin,
     factions: [the-shire], keywords: [hobbit, infantry], tier: minor, points: 20,
     move: 4, fight: 2, shoot: 3, strength: 2, defence: 3, attacks: 1, wounds: 1, courage: 3,
     will: 3, fate: 1, height: 0.8,
     wargear: [unarmed],
     abilities: [a-helpful-sort, throw-stones, resistant-to-magic]}
  - {id: fredegar-bolger, name: Fredegar Bolger,
     factions: [the-shire], keywords: [hobbit, infantry], tier: minor, points: 10,
     move: 4, fight: 2, shoot: 3, strength: 2, defence: 3, attacks: 1, wounds: 1, courage: 3,
     fate: 1, height: 0.8,
     wargear: [unarmed],
     abilities: [throw-stones]}
  - {id: lobelia-sackville-baggins, name: Lobelia Sackville-Baggins,
     factions: [the-shire], keywords: [hobbit, infantry], tier: minor, points: 15,
     move: 4, fight: 2, shoot: 3, strength: 1, defence: 2, attacks: 1, wounds: 1, courage: 6,
     will: 1, fate: 1, height: 0.8,
     wargear: [umbrella],
     abilities: [the-umbrella-is-not-mightier-than-the-sword, furious-tirade, throw-stones,
       resistant-to-magic]}
  - {id: rosie-cotton, name: Rosie Cotton,
     factions: [the-shire], keywords: [hobbit, infantry], tier: independent, points: 15,
     move: 4, fight: 1, shoot: 3, strength: 2, defence: 3, attacks: 1, wounds: 1, courage: 3,
     will: 1, fate: 2, height: 0.8,
     wargear: [unarmed],
     abilities: [if-i-were-to-marry-anyone-it-wouldve-been-her, throw-stones, resistant-to-magic]}
  - {id: fang, name: Fang,
     factions: [the-shire], keywords: [dog, infantry],
     move: 8, fight: 3, shoot: 4, strength: 3, defence: 3, attacks: 1, wounds: 1, courage: 3,
     height: 0.5,
     wargear: [claws-and-teeth],
     abilities: [grip-fang-and-wolf]}
  - {id: grip, name: Grip,
     factions: [the-shire], keywords: [dog, infantry],
     move: 8, fight: 3, shoot: 4, strength: 3, defence: 3, attacks: 1, wounds: 1, courage: 3,
     height: 0.5,
     wargear: [claws-and-teeth],
     abilities: [grip-fang-and-wolf]}
  - {id: hobbit-militia, name: Hobbit Militia,
     factions: [the-shire], keywords: [hobbit, infantry], points: 4,
     move: 4, fight: 1, shoot: 3, strength: 2, defence: 3, attacks: 1, wounds: 1, courage: 3,
     height: 0.8,
     wargear: [dagger, axe],
     options: {battlin-brandybucks: 1},
     abilities: [resistant-to-magic, throw-stones]}
  - {id: hobbit-shirriff, name: Hobbit Shirriff,
     factions: [the-shire], keywords: [hobbit, infantry], points: 5,
     move: 4, fight: 3, shoot: 3, strength: 2, defence: 3, attacks: 1, wounds: 1, courage: 3,
     height: 0.8,
     wargear: [hand-and-a-half-club],
     abilities: [resistant-to-magic, throw-stones]}
  - {id: wolf, name: Wolf,
     factions: [the-shire], keywords: [dog, infantry],
     move: 8, fight: 3, shoot: 4, strength: 3, defence: 3, attacks: 1, wounds: 1, courage: 3,
     height: 0.5,
     wargear: [claws-and-teeth],
     abilities: [grip-fang-and-wolf]}

wargear:
  - {id: umbrella, name: Umbrella, summary: What she has in place of a weapon.}
  - id: horn-of-the-riddermark
    name: Horn of the Riddermark
    active: true
    summary: While he is on the table, friendly Hobbits have +1 Courage.
    rules:
      - {who: {side: friend, keywords: hobbit}, effect: {add: courage}}
  - id: battlin-brandybucks
    name: Battlin' Brandybucks
    summary: +1 Strength.
    rules:
      - effect: {add: strength}
  - id: pitchfork
    name: Pitchfork
    enforced: false
    summary: A hand-and-a-half weapon that may Stab, and supports as a spear.

abilities:
  - id: it-will-never-fully-heal
    name: It will never fully Heal
    summary: He never charges, and makes no Strikes.
    rules:
      - effect: {grant: cannot-charge}
      - effect: {grant: cannot-harm}
  - id: home-is-the-hero
    name: Home is the Hero
    summary: Hobbits within 6" count as in range of a banner.
    rules:
      - {who: {side: friend, keywords: hobbit}, within: 6, effect: {grant: in-banner-range}}
  - id: head-shirriff
    name: Head Shirriff
    summary: He and Shirriffs within 3" fight two-handed with no penalty.
    rules:
      - who:
          side: friend
          profile: [hobbit-shirriff, holfoot-bracegirdle-shirriff-leader,
            robin-smallburrow-hobbit-shirriff]
        within: 3
        effect: {grant: no-two-handed-penalty}
  - id: against-all-odds
    name: Against all Odds
    active: true
    summary: His Strikes re-roll failures To Wound against heroes and Monsters.
    rules:
      - when:
          any:
            - {target: {keywords: hero}}
            - {target: {keywords: monster}}
            - {target: {profile: [fell-beast, armoured-fell-beast, great-eagle-mount]}}
        effect: {reroll: wound-with-strike}
  - id: master-of-traps
    name: Master of Traps
    enforced: false
    summary: Hides eight trap markers on the board before the battle, two of them dummies.
  - id: champion-stone-skipper
    name: Champion Stone Skipper
    active: true
    summary: His stones re-roll misses, and a natural 6 To Hit wounds at once.
    rules:
      - effect: {reroll: to-hit}
      - {when: {state: hit-on-a-six}, effect: {grant: shots-always-wound}}
  - id: grip-fang-and-wolf
    name: "Grip, Fang and Wolf"
    summary: Has Farmer Maggot's Courage of 5 while he is on the table.
    rules:
      - when: {count: {who: {side: friend, profile: farmer-maggot}, status: on-table, at_least: 1}}
        effect: {grant: courage-at-least, amount: 5}
  - id: this-is-our-country
    name: This is our Country
    enforced: false
    summary: He and Hobbits within 3" re-roll 1s on their duel dice.
  - id: a-helpful-sort
    name: A Helpful Sort
    summary: Frodo, within 3", may pay for a Heroic Move with a point of his Will.
    rules:
      - when: {target: {side: friend, profile: [frodo-of-the-nine-fingers, frodo-baggins]}, target_within: 3}
        effect: {grant: lends-will-for-move}
  - id: leave-my-flowers-alone
    name: Leave my Flowers Alone!
    enforced: false
    summary: >-
      He plants three markers. He and nearby Hobbits re-roll 1s To Wound against enemies within 4"
      of one.
  - id: the-umbrella-is-not-mightier-than-the-sword
    name: The Umbrella is not Mightier than the Sword
    summary: She makes no Strikes.
    rules:
      - {when: {state: in-fight}, effect: {grant: cannot-harm}}
  - id: furious-tirade
    name: Furious Tirade
    active: true
    summary: No Warrior within 6", on either side, gains from a Stand Fast.
    rules:
      - {who: {keywords: warrior}, within: 6, effect: {grant: hears-no-stand-fast}}
  - id: to-me-shire-folk
    name: To me Shire-folk!
    active: true
    summary: His Stand Fast reaches 12", but covers only Hobbits.
    rules:
      - effect: {add: stand-fast-range, amount: 6}
      - {when: {target: {but: {keywords: hobbit}}}, effect: {add: stand-fast-range, amount: -13}}
  - id: a-nose-for-shortcuts
    name: A Nose for Shortcuts
    summary: His warband has +1 on its rolls to arrive.
    rules:
      - {who: {same_group: true}, off_table: true, effect: {bonus: arrival}}
  - id: if-i-were-to-marry-anyone-it-wouldve-been-her
    name: "If I were to marry anyone, it would've been her"
    enforced: false
    summary: >-
      Near her, Sam has 2 Attacks and free Heroic Combats, which he must use to reach her fight.
  - id: mayor-of-hobbiton
    name: Mayor of Hobbiton
    active: true
    summary: For a point of Will, Hobbits within 6" count as in range of a banner this Fight phase.
    feats:
      - {at: fight-opens, will: 1, advice: {near: {who: {side: enemy}, within: 6, each: {state: engaged}}},
         does: [{mark: presiding}]}
    rules:
      - {who: {side: friend, keywords: hobbit}, within: 6, bearer: {marked: presiding},
         effect: {grant: in-banner-range}}
