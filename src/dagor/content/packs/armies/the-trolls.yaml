factions:
  - {id: the-trolls, name: The Trolls}

profiles:
  - {id: bill-the-troll, name: Bill the Troll,
     factions: [the-trolls], keywords: [troll, monster, infantry], tier: valour, points: 150,
     move: 6, fight: 7, shoot: 5, strength: 7, defence: 7, attacks: 3, wounds: 3, courage: 4,
     might: 3, will: 1, fate: 1, base_mm: 50, height: 2.5,
     wargear: [dagger, club],
     options: {campfire: 15},
     abilities: [mince-em-fine-brutal-power-attack, terror, keep-em-for-later, throw-stones-troll],
     heroic_actions: [strike, strength]}
  - {id: tom-the-troll, name: Tom the Troll,
     factions: [the-trolls], keywords: [troll, monster, infantry], tier: valour, points: 120,
     move: 6, fight: 6, shoot: 5, strength: 6, defence: 6, attacks: 3, wounds: 3, courage: 3,
     might: 1, will: 3, fate: 1, base_mm: 50, height: 2.5,
     wargear: [dagger, club],
     abilities: [squash-em-to-jelly-brutal-power-attack, lingering-cold, terror, keep-em-for-later,
       throw-stones-troll],
     heroic_actions: [defence]}
  - {id: bert-the-troll, name: Bert the Troll,
     factions: [the-trolls], keywords: [troll, monster, infantry], tier: fortitude, points: 130,
     move: 6, fight: 7, shoot: 5, strength: 7, defence: 7, attacks: 3, wounds: 3, courage: 4,
     might: 2, will: 1, fate: 1, base_mm: 50, height: 2.5,
     wargear: [dagger, club],
     abilities: [roast-em-slowly-brutal-power-attack, terror, keep-em-for-later,
       throw-stones-troll],
     heroic_actions: [strength, defence]}

wargear:
  - id: campfire
    name: Campfire
    enforced: false
    summary: A marker near which the three Trolls have +1 Courage and a free die to resist powers.

abilities:
  - id: roast-em-slowly-brutal-power-attack
    name: Roast 'em Slowly (Brutal Power Attack)
    enforced: false
    summary: Within 6" of a fire, puts an enemy beside it and sets that enemy ablaze.
  - id: keep-em-for-later
    name: Keep 'em for Later
    active: true
    summary: Instead of striking, he may paralyse one beaten enemy that is on foot and no Monster.
    feats:
      - at: strikes
        instead_of_strikes: true
        pick: {who: {side: enemy, keywords: infantry, but: {keywords: monster}}, each: {state: duelling}}
        advice: {of_target: {wounds: {at_least: 3}}}
        does: [{to: target, become: paralysed}]
  - id: mince-em-fine-brutal-power-attack
    name: Mince 'em Fine (Brutal Power Attack)
    enforced: false
    summary: >-
      He and one enemy each roll a die and add Strength. The enemy suffers a wound for each point
      that it loses by.
  - id: squash-em-to-jelly-brutal-power-attack
    name: Squash 'em to Jelly (Brutal Power Attack)
    summary: Every enemy in the fight takes a Strength 6 hit, and survivors fall Prone.
    feats:
      - at: wins-duel
        brutal: true
        advice: {count: {who: {side: enemy}, status: on-table, each: {state: duelling}, at_least: 3}}
        does:
          - {to: &squashed {who: {side: enemy}, each: {state: duelling}}, hit: 6, kind: blow}
          - {to: *squashed, become: prone}
  - id: lingering-cold
    name: Lingering Cold
    active: true
    summary: For a point of Will, he halves the Fight of one touching enemy for a duel.
    feats:
      - at: duel-begins
        will: 1
        pick: {who: {side: enemy}, within: 0.01, each: {state: duelling}}
        advice: {target: {keywords: hero}}
        does: [{to: target, mark: sneezed-on, until: fight, gives: [{effect: {grant: fight-halved}}]}]
