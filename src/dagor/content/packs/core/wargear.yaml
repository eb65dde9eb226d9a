wargear:
  - id: sword
    name: Sword
    icon: sword
    summary: A hand weapon that may Feint or Stab.
    rules:
      - when:
          not:
            state: two-handed
            any:
              - {is: {gear: two-handed-axe}}
              - {is: {gear: two-handed-pick}}
              - {is: {gear: two-handed-mace}}
              - {is: {gear: two-handed-hammer}}
              - {is: {gear: two-handed-flail}}
              - {is: {gear: axe-of-lossarnach}}
        effect: {grant: feint}
  - id: dagger
    name: Dagger
    icon: sword
    summary: A hand weapon that may Feint or Stab.
    rules:
      - when:
          not:
            state: two-handed
            any:
              - {is: {gear: two-handed-axe}}
              - {is: {gear: two-handed-pick}}
              - {is: {gear: two-handed-mace}}
              - {is: {gear: two-handed-hammer}}
              - {is: {gear: two-handed-flail}}
              - {is: {gear: axe-of-lossarnach}}
        effect: {grant: feint}
  - id: hand-and-a-half-sword
    name: Hand-and-a-half Sword
    icon: two-handed
    summary: >-
      May be used two-handed, which gives up a shield's Defence for that fight. May Feint or Stab.
    rules:
      - effect: {grant: two-handed}
      - effect: {grant: feint}
  - id: two-handed-sword
    name: Two-handed Sword
    icon: two-handed
    hampers_shield: true
    summary: May be swung at -1 on duel dice for +1 To Wound, and may then Feint or Stab.
    rules:
      - effect: {grant: two-handed}
      - {when: {state: two-handed}, effect: {grant: feint}}
  - id: axe
    name: Axe
    summary: A hand weapon that may make a Piercing Strike.
    rules:
      - effect: {grant: piercing-strike}
  - id: hand-and-a-half-axe
    name: Hand-and-a-half Axe
    icon: two-handed
    summary: >-
      May be used two-handed, which gives up a shield's Defence for that fight. May make a Piercing
      Strike.
    rules:
      - effect: {grant: two-handed}
      - effect: {grant: piercing-strike}
  - id: two-handed-axe
    name: Two-handed Axe
    icon: two-handed
    hampers_shield: true
    summary: May be swung at -1 on duel dice for +1 To Wound, and may then make a Piercing Strike.
    rules:
      - effect: {grant: two-handed}
      - {when: {state: two-handed}, effect: {grant: piercing-strike}}
  - id: pick
    name: Pick
    summary: A hand weapon that may make a Piercing Strike.
    rules:
      - effect: {grant: piercing-strike}
  - id: hand-and-a-half-pick
    name: Hand-and-a-half Pick
    icon: two-handed
    summary: >-
      May be used two-handed, which gives up a shield's Defence for that fight. May make a Piercing
      Strike.
    rules:
      - effect: {grant: two-handed}
      - effect: {grant: piercing-strike}
  - id: two-handed-pick
    name: Two-handed Pick
    icon: two-handed
    hampers_shield: true
    summary: May be swung at -1 on duel dice for +1 To Wound, and may then make a Piercing Strike.
    rules:
      - effect: {grant: two-handed}
      - {when: {state: two-handed}, effect: {grant: piercing-strike}}
  - id: mace
    name: Mace
    summary: A hand weapon that may Bash.
    rules:
      - effect: {grant: bash}
  - id: hand-and-a-half-mace
    name: Hand-and-a-half Mace
    icon: two-handed
    summary: May be used two-handed, which gives up a shield's Defence for that fight. May Bash.
    rules:
      - effect: {grant: two-handed}
      - effect: {grant: bash}
  - id: two-handed-mace
    name: Two-handed Mace
    icon: two-handed
    hampers_shield: true
    summary: May be swung at -1 on duel dice for +1 To Wound, and may then Bash.
    rules:
      - effect: {grant: two-handed}
      - {when: {state: two-handed}, effect: {grant: bash}}
  - id: hammer
    name: Hammer
    summary: A hand weapon that may Bash.
    rules:
      - effect: {grant: bash}
  - id: hand-and-a-half-hammer
    name: Hand-and-a-half Hammer
    icon: two-handed
    summary: May be used two-handed, which gives up a shield's Defence for that fight. May Bash.
    rules:
      - effect: {grant: two-handed}
      - effect: {grant: bash}
  - id: two-handed-hammer
    name: Two-handed Hammer
    icon: two-handed
    hampers_shield: true
    summary: May be swung at -1 on duel dice for +1 To Wound, and may then Bash.
    rules:
      - effect: {grant: two-handed}
      - {when: {state: two-handed}, effect: {grant: bash}}
  - id: club
    name: Club
    summary: A hand weapon that may Stun.
    rules:
      - effect: {grant: stun}
  - id: hand-and-a-half-club
    name: Hand-and-a-half Club
    icon: two-handed
    summary: May be used two-handed, which gives up a shield's Defence for that fight. May Stun.
    rules:
      - effect: {grant: two-handed}
      - effect: {grant: stun}
  - id: two-handed-club
    name: Two-handed Club
    icon: two-handed
    hampers_shield: true
    summary: May be swung at -1 on duel dice for +1 To Wound, and may then Stun.
    rules:
      - effect: {grant: two-handed}
      - {when: {state: two-handed}, effect: {grant: stun}}
  - id: staff
    name: Staff
    summary: A hand weapon that may Stun.
    rules:
      - effect: {grant: stun}
  - id: hand-and-a-half-staff
    name: Hand-and-a-half Staff
    icon: two-handed
    summary: May be used two-handed, which gives up a shield's Defence for that fight. May Stun.
    rules:
      - effect: {grant: two-handed}
      - effect: {grant: stun}
  - id: two-handed-staff
    name: Two-handed Staff
    icon: two-handed
    hampers_shield: true
    summary: May be swung at -1 on duel dice for +1 To Wound, and may then Stun.
    rules:
      - effect: {grant: two-handed}
      - {when: {state: two-handed}, effect: {grant: stun}}
  - id: flail
    name: Flail
    summary: A hand weapon that may Whirl.
    rules:
      - effect: {grant: whirl}
  - id: hand-and-a-half-flail
    name: Hand-and-a-half Flail
    icon: two-handed
    summary: May be used two-handed, which gives up a shield's Defence for that fight. May Whirl.
    rules:
      - effect: {grant: two-handed}
      - effect: {grant: whirl}
  - id: two-handed-flail
    name: Two-handed Flail
    icon: two-handed
    hampers_shield: true
    summary: May be swung at -1 on duel dice for +1 To Wound, and may then Whirl.
    rules:
      - effect: {grant: two-handed}
      - {when: {state: two-handed}, effect: {grant: whirl}}
  - id: two-handed-weapon
    name: Two-handed Weapon
    icon: two-handed
    hampers_shield: true
    summary: May be swung at -1 on duel dice for +1 To Wound.
    rules:
      - effect: {grant: two-handed}
  - id: two-swords
    name: Two Swords
    icon: sword
    summary: A pair of hand weapons that may Feint or Stab.
    rules:
      - effect: {grant: feint}
  - id: two-axes
    name: Two Axes
    summary: A pair of hand weapons that may make a Piercing Strike.
    rules:
      - when: {not: {state: two-handed, is: {gear: two-handed-hammer}}}
        effect: {grant: piercing-strike}
  - id: claws-and-teeth
    name: Claws and Teeth
    summary: Natural weapons, with no special strike.
    breakable: false
  - id: spear
    name: Spear
    icon: spear
    summary: While unengaged, may support a friend it touches with one duel die and one Strike.
    rules:
      - effect: {grant: spear}
  - id: pike
    name: Pike
    icon: pike
    hampers_shield: true
    summary: >-
      Supports as a spear, or through another pike. With a shield or a bow, its duel dice are at -1.
    rules:
      - effect: {grant: spear}
      - effect: {grant: pike}
      - when:
          any:
            - {any: [{is: {gear: bow}}, {is: {gear: crossbow}}]}
            - {is: {gear: shield}, any: [{not: {is: {ability: phalanx}}}, {state: transfixed}]}
        effect: {grant: clumsy}
  - id: lance
    name: Lance
    icon: lance
    summary: +1 To Wound on a mounted charge over open ground. Lost on dismounting.
    rules:
      - {when: {state: mounted}, effect: {grant: lance}}
  - id: war-spear
    name: War Spear
    icon: lance
    summary: A lance in the saddle and a spear on foot.
    rules:
      - {when: {state: mounted}, effect: {grant: lance}}
      - {when: {not: {state: mounted}}, effect: {grant: spear}}
  - {id: armour, name: Armour, armour: 1, summary: "+1 Defence over none."}
  - id: heavy-armour
    name: Heavy Armour
    armour: 2
    summary: +2 Defence over none, and -1 to swim.
    rules:
      - effect: {bonus: swim, amount: -1}
  - id: dwarf-armour
    name: Dwarf Armour
    armour: 2
    summary: +2 Defence over none, and -1 to swim.
    rules:
      - {when: {not: {is: {gear: heavy-dwarf-armour}}}, effect: {bonus: swim, amount: -1}}
  - id: heavy-dwarf-armour
    name: Heavy Dwarf Armour
    armour: 3
    summary: +3 Defence over none, and -1 to swim.
    rules:
      - effect: {bonus: swim, amount: -1}
  - id: shield
    name: Shield
    icon: shield
    shield: true
    summary: >-
      +1 Defence, unless carried with a bow, a pike or a two-handed weapon, and -1 to swim. On foot,
      may Shield: twice the duel dice, but no Strikes.
    rules:
      - {when: {not: {state: mounted}}, effect: {grant: shielding}}
      - effect: {bonus: swim, amount: -1}
  - id: banner
    name: Banner
    icon: banner
    summary: >-
      Fights with a friend within 3" re-roll one duel die. The bearer is at -1 to duel and to swim.
    rules:
      - effect: {grant: banner}
      - effect: {bonus: swim, amount: -1}
  - id: war-horn
    name: War Horn
    summary: While it is on the table, its whole side has +1 Courage. Horns do not add up.
    rules:
      - {who: {side: friend}, effect: {add: courage}}
  - id: elven-cloak
    name: Elven Cloak
    summary: On foot and partly hidden by terrain, it cannot be seen from over 6" away.
    rules:
      - effect: {grant: stalks-unseen}
  - id: staff-of-power
    name: Staff of Power
    icon: staff
    summary: >-
      A hand-and-a-half staff that may Stun, and gives a free point of Will each turn until it is
      broken.
    rules:
      - effect: {grant: staff}
      - {when: {not: {state: staff-broken}}, effect: {grant: two-handed}}
      - {when: {not: {state: staff-broken}}, effect: {grant: stun}}
      - {when: {not: {state: staff-broken}}, effect: {grant: free-will}}
  - id: bow
    name: Bow
    icon: bow
    hampers_shield: true
    missile: {range: 24, strength: 2}
    summary: Range 24", Strength 2.
  - id: dwarf-longbow
    name: Dwarf Longbow
    icon: bow
    hampers_shield: true
    missile: {range: 24, strength: 2}
    summary: Range 24", Strength 2.
  - id: orc-bow
    name: Orc Bow
    icon: bow
    hampers_shield: true
    missile: {range: 18, strength: 2}
    summary: Range 18", Strength 2.
  - id: short-bow
    name: Short Bow
    icon: bow
    hampers_shield: true
    missile: {range: 18, strength: 2}
    summary: Range 18", Strength 2.
  - id: elf-bow
    name: Elf Bow
    icon: bow
    hampers_shield: true
    missile: {range: 24, strength: 3}
    summary: Range 24", Strength 3.
  - id: longbow
    name: Longbow
    icon: bow
    hampers_shield: true
    missile: {range: 24, strength: 3}
    summary: Range 24", Strength 3.
  - id: esgaroth-bow
    name: Esgaroth Bow
    icon: bow
    hampers_shield: true
    missile: {range: 24, strength: 3}
    summary: Range 24", Strength 3.
  - id: dwarf-bow
    name: Dwarf Bow
    icon: bow
    hampers_shield: true
    missile: {range: 18, strength: 3}
    summary: Range 18", Strength 3.
  - id: uruk-hai-bow
    name: Uruk-hai Bow
    icon: bow
    hampers_shield: true
    missile: {range: 18, strength: 3}
    summary: Range 18", Strength 3.
  - id: great-bow
    name: Great Bow
    icon: bow
    hampers_shield: true
    missile: {range: 24, strength: 4}
    summary: Range 24", Strength 4.
  - id: crossbow
    name: Crossbow
    icon: bow
    hampers_shield: true
    missile: {range: 24, strength: 4, after_moving: false}
    summary: Range 24", Strength 4. Cannot shoot after moving.
  - id: bow-with-poisoned-arrows
    name: Bow with Poisoned Arrows
    active: true
    icon: bow
    hampers_shield: true
    missile: {range: 24, strength: 2}
    summary: Range 24", Strength 2. Its shots re-roll 1s To Wound.
    rules:
      - effect: {reroll: wound-with-shot, dice: ones}
  - id: blowpipe-with-poisoned-darts
    name: Blowpipe with Poisoned Darts
    icon: thrown
    active: true
    missile: {range: 12, strength: 2}
    summary: Range 12", Strength 2. Its shots re-roll 1s To Wound.
    rules:
      - effect: {reroll: wound-with-shot, dice: ones}
  - id: slingshot
    name: Slingshot
    missile: {range: 12, strength: 1}
    summary: Range 12", Strength 1. Two shots if it has not moved.
    rules:
      - {when: {not: {state: moved}}, effect: {add: shots}}
  - id: throwing-spears
    name: Throwing Spears
    icon: thrown
    missile: {range: 8, strength: 3, thrown: true}
    summary: Range 8", Strength 3. May be thrown after a full move, or during a charge.
  - id: throwing-daggers
    name: Throwing Daggers
    icon: thrown
    missile: {range: 6, strength: 3, thrown: true}
    summary: Range 6", Strength 3. May be thrown after a full move, or during a charge.
  - id: throwing-axes
    name: Throwing Axes
    icon: thrown
    missile: {range: 6, strength: 3, thrown: true}
    summary: Range 6", Strength 3. May be thrown after a full move, or during a charge.
  - id: throwing-weapons
    name: Throwing Weapons
    icon: thrown
    missile: {range: 6, strength: 3, thrown: true}
    summary: Range 6", Strength 3. May be thrown after a full move, or during a charge.
  - id: whip
    name: Whip
    missile: {range: 2, strength: 1, thrown: true}
    summary: A throwing weapon of range 2" and Strength 1. May Whirl.
    rules:
      - effect: {grant: whirl}
  - id: anduril-flame-of-the-west
    name: "Andúril, Flame of the West"
    active: true
    icon: two-handed
    summary: >-
      An Elven-made hand-and-a-half sword. Its Strikes never need more than 4 To Wound, or 3
      two-handed.
    rules:
      - effect: {grant: elven-made}
      - effect: {grant: two-handed}
      - effect: {grant: feint}
      - effect: {grant: wounds-at-worst-on, amount: 4}
  - id: glamdring
    name: Glamdring
    active: true
    icon: two-handed
    summary: An Elven-made hand-and-a-half sword. Its Strikes have +1 Strength.
    rules:
      - effect: {grant: elven-made}
      - effect: {grant: two-handed}
      - effect: {grant: feint}
      - {when: {target_within: 6}, effect: {add: strength}}
  - id: narya
    name: Narya
    summary: Re-rolls failed Fate.
    rules:
      - effect: {reroll: fate}
  - id: horn-of-gondor
    name: Horn of Gondor
    active: true
    summary: >-
      When he is outnumbered two to one in a fight, the bravest enemy must pass a Courage test or he
      wins the duel unrolled.
    rules:
      - effect: {grant: horn}
  - id: elven-made-daggers
    name: Elven-made Daggers
    icon: sword
    summary: Hand weapons that may Feint or Stab, and more often win a drawn duel.
    rules:
      - effect: {grant: elven-made}
      - effect: {grant: feint}
  - id: morgul-blade
    name: Morgul Blade
    summary: Once a battle, all of the bearer's own Strikes go at one enemy, and any wound slays it.
    rules:
      - effect: {grant: feint}
    feats:
      - at: strikes
        instead_of_strikes: true
        once: battle
        pick: {who: {side: enemy}, each: {state: in-fight, not: {state: supporting}}}
        advice: {of_target: {wounds: {at_least: 2}}}
        does:
          - {mark: morgul-blade, until: fight, gives: [{effect: {grant: strikes-slay}}]}
          - {to: target, oddity: strike-alone}
  - id: gnarled-hide
    name: Gnarled Hide
    summary: +1 Defence.
    rules:
      - effect: {add: defence}
  - id: tusk-weapons
    name: Tusk Weapons
    summary: It tramples with one more hit.
    rules:
      - effect: {add: trample-hits}
  - id: sigils-of-defiance
    name: Sigils of Defiance
    summary: Those in its howdah have a free die to resist powers, and ignore a wound on a 6.
    rules:
      - {who: {side: friend}, within: 0, when: {state: aloft}, effect: {add: resist-dice}}
      - who: {side: friend}
        within: 0
        when: {state: aloft}
        effect: {grant: ignores-wounds, amount: 6}
  - id: foul-temperament
    name: Foul Temperament
    summary: +1 Attack, but -1 on tests to avoid a stampede.
    breakable: false
    rules:
      - effect: {add: attacks}
      - effect: {grant: unruly}
  - id: rocks
    name: Rocks
    summary: Crew that have not moved may shoot at range 8" and Strength 6.
    missile: {range: 8, strength: 6, after_moving: false, for_crew: true}
  - id: rappelling-lines
    name: Rappelling Lines
    summary: >-
      After the beast moves, crew may slide to the ground and charge, falling on a 1. Here they
      climb down straight after the beast has trampled.
    feats:
      - at: has-trampled
        optional: true
        repeats: true
        pick: {who: {own_crew: true}, each: {state: aloft}}
        advice: {state: engaged, of_target: {not: {state: armed-to-shoot}}}
        does: [{to: target, move: rappel}]
  - id: large-venomous-fangs
    name: Large Venomous Fangs
    summary: Natural weapons, with no special strike.
    breakable: false
  - id: strangling-fingers
    name: Strangling Fingers
    summary: Natural weapons, with no special strike.
    breakable: false
  - id: unarmed
    name: Unarmed
    summary: Unless it is given a weapon, it is at -1 on duel dice and To Wound.
    rules:
      - {when: {not: {is: {gear: elven-made-hand-and-a-half-sword}}}, effect: {grant: unarmed}}
  - id: elven-made-sword
    name: Elven-made Sword
    icon: sword
    summary: A hand weapon that may Feint or Stab, and more often wins a drawn duel.
    rules:
      - effect: {grant: elven-made}
      - effect: {grant: feint}
  - id: elven-made-hand-and-a-half-sword
    name: Elven-made Hand-and-a-half Sword
    icon: two-handed
    summary: May be used two-handed, may Feint or Stab, and more often wins a drawn duel.
    rules:
      - effect: {grant: elven-made}
      - effect: {grant: two-handed}
      - effect: {grant: feint}
  - id: wood-elf-spear
    name: Wood Elf Spear
    active: true
    icon: spear
    summary: A spear that may also Shield.
    rules:
      - effect: {grant: spear}
      - {when: {not: {state: mounted}}, effect: {grant: shielding}}
  - id: durins-axe
    name: Durin's Axe
    active: true
    icon: two-handed
    hampers_shield: true
    summary: A two-handed axe with no penalty for its weight. Its bearer may re-roll a duel die.
    rules:
      - effect: {grant: two-handed}
      - effect: {grant: no-two-handed-penalty}
      - effect: {grant: piercing-strike}
      - effect: {add: duel-rerolls}
  - id: sword-mace
    name: Sword-Mace
    active: true
    icon: sword
    summary: A hand weapon that may Feint or Bash.
    rules:
      - effect: {grant: feint}
      - effect: {grant: bash}
  - {id: mithril-coat, name: Mithril Coat, armour: 3, summary: "+3 Defence over none."}
  - id: sting
    name: Sting
    active: true
    icon: sword
    summary: An Elven-made dagger whose Strikes have +1 Strength.
    rules:
      - effect: {grant: elven-made}
      - effect: {grant: feint}
      - {when: {target_within: 6}, effect: {add: strength}}
  - id: nenya
    name: Nenya
    summary: Re-rolls failed Fate.
    rules:
      - effect: {reroll: fate}
  - id: orcrist
    name: Orcrist
    icon: sword
    summary: >-
      An Elven-made sword. It deals D3 wounds to Orcs, Goblins and Uruk-hai, and to them its bearer
      causes Terror.
    rules:
      - effect: {grant: elven-made}
      - effect: {grant: feint}
      - effect: {grant: terror}
      - when:
          any:
            - {target: {keywords: orc}}
            - {target: {keywords: goblin}}
            - {target: {keywords: uruk-hai}}
        effect: {grant: strikes-deal-d3}
      - who: {side: enemy}
        when:
          target: {gear: orcrist}
          not: {any: [{is: {keywords: orc}}, {is: {keywords: goblin}}, {is: {keywords: uruk-hai}}]}
        effect: {grant: ignores-terror}
  - id: the-oakenshield
    name: The Oakenshield
    active: true
    icon: shield
    shield: true
    summary: A shield. After winning while Shielding, he makes one Strike at Strength 4.
    rules:
      - {when: {not: {state: mounted}}, effect: {grant: shielding}}
      - effect: {grant: strikes-when-shielding, amount: 4}
      - effect: {bonus: swim, amount: -1}
  - id: windlance
    name: Windlance
    enforced: false
    summary: A small siege engine of Strength 10, which he crews alone.
  - id: the-one-ring
    name: The One Ring
    summary: >-
      Its wearer is invisible to all but Ringwraiths, and halves the Fight of other enemies. As his
      side moves he needs 3+, or the enemy moves him, and it takes a Courage test to pull it off.
    negatable: false
    powers: {put-on-the-ring: 1, take-off-the-ring: 1}
    rules:
      - {who: {side: enemy, keywords: ringwraith}, effect: {grant: sees-invisible}}
      - {who: {side: enemy, but: {keywords: ringwraith}}, bearer: {state: invisible, all: [{state: in-fight}]},
         when: {state: in-fight, not: {state: supporting}}, effect: {grant: fight-halved}}
    feats:
      - at: side-moves
        when: {state: invisible, not: {any: [{state: engaged}, {is: {ability: it-has-not-yet-awoken}}]}}
        does: [{roll_under: 3, might: true, move: lure}]
  - id: additional-crew
    name: Additional Crew
    enforced: false
    summary: One more model to work the engine.
  - id: flaming-ammunition
    name: Flaming Ammunition
    enforced: false
    summary: Burning shot, which is better at wrecking what it hits.
  - id: superior-construction
    name: Superior Construction
    enforced: false
    summary: +12" range.
  - id: the-ring-of-durin
    name: The Ring of Durin
    summary: Once a battle, its side may re-roll for Priority.
    feats:
      - at: priority-rolled
        optional: true
        once: battle
        advice: {state: losing-priority, near: {who: {side: enemy}, within: 8}}
        does: [{sway_priority: 0}]
