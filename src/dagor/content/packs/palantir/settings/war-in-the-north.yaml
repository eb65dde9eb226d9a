# The Palantír campaign's house defaults. A table's row holds from its number up to the next row's.
map: eriador

tables:
  years: 10
  effects:
    1: {name: Ensnared, command: -1}
    2: {name: Clouded}
    3: {name: Far sight, watch: true}
    4: {name: Fair roads, movement: 1}
    5: {name: Summons, reinforcements: 1}
    6: {name: Mastery, command: 1, choose: [3, 4, 5]}
  sustainment: {0: 30, 1: 20, 2: 10, 4: 0}
  reinforcements: {1: 50, 2: 100, 3: 150, 4: 200, 5: 250, 6: 300}
  allies: {1: 0, 3: 100, 5: 150, 6: 200}
  movement: {1: -2, 2: -1, 3: 0, 5: 1, 6: 2}
  winter: -1
  terrain: {plain: 1, hills: 2, woods: 2, marsh: 2}
  road: 0.5
  warrior_recovery: {1: lost, 4: returns}
  hero_recovery: {1: dead, 2: wounded, 4: recovers}
  plague: 1
  bases:
    citadel: {cost: 300, years: 3, garrison: 300, supports: 600, populous: true}
    town: {cost: 200, years: 2, garrison: 150, supports: 300, populous: true}
    tower: {cost: 100, years: 1, garrison: 100, supports: 200, populous: false}
  keeping_from: 4
  keeping_years: 3
  beleaguering: 60
  palantir_worth: 300
  seers:
    - the-witch-king-of-angmar
    - angmar-orc-shaman
    - moria-goblin-shaman
    - malbeth-the-seer
    - elrond-master-of-rivendell
    - cirdan
    - high-elf-stormcaller
    - floi-stonehand
    - gandalf-the-grey
    - dunedain
  scouts:
    - ranger-of-arnor
    - ranger-of-the-north
    - ranger-of-gondor
    - dunedain
    - dwarf-ranger
    - rohan-outrider
    - orc-tracker
    - wild-warg
    - wild-warg-chieftain
    - fell-warg
    - angmar-warg-rider
    - great-eagle
    - ent
    - wood-elf-warrior
    - wood-elf-sentinel

# The garrisons of the towns and towers that no faction holds. They side with Good.
free_folk:
  - {count: 2, profile: warrior-of-arnor}
  - {profile: hobbit-archer}

# The first model of a faction's first force is its general. In `recruits`, `garrison` and
# `allies`, a count is a share of the whole. Evil has three factions to Good's four, so Angmar begins
# stronger, and each has a `levy` of 175% of the reinforcement table.
factions:
  - id: angmar
    name: Angmar
    alliance: evil
    rules: [driven-by-fear]
    command: 4
    levy: 175
    company: angmar
    forces:
      - name: The Host of Angmar
        models:
          - {profile: the-witch-king-of-angmar, options: [horse, crown-of-morgul], might: 3, will: 14, fate: 3}
          - {count: 2, profile: angmar-orc-captain, options: [shield]}
          - angmar-orc-shaman
          - barrow-wight
          - {count: 3, profile: cave-troll}
          - {count: 4, profile: dead-marsh-spectre}
          - {count: 21, profile: angmar-orc-warrior, options: [shield]}
          - {count: 15, profile: angmar-orc-warrior, options: [spear]}
          - {count: 10, profile: angmar-orc-warrior, options: [orc-bow]}
      - name: The Iron Vanguard
        models:
          - {profile: angmar-orc-captain, options: [shield]}
          - barrow-wight
          - {count: 2, profile: cave-troll}
          - {count: 15, profile: angmar-orc-warrior, options: [shield]}
          - {count: 10, profile: angmar-orc-warrior, options: [spear]}
      - {name: Wolves of Angmar, scouts: true, models: [{count: 8, profile: angmar-warg-rider, options: [shield]}]}
    lists: [angmar]
    recruits:
      - {count: 8, profile: angmar-orc-warrior, options: [shield]}
      - {count: 6, profile: angmar-orc-warrior, options: [spear]}
      - {count: 3, profile: angmar-orc-warrior, options: [orc-bow]}
      - {count: 2, profile: angmar-warg-rider, options: [shield]}
      - dead-marsh-spectre
      - cave-troll
      - {profile: angmar-orc-captain, options: [shield]}
      - angmar-orc-shaman
      - barrow-wight
    garrison: &orcs
      - {count: 2, profile: angmar-orc-warrior, options: [shield]}
      - {profile: angmar-orc-warrior, options: [spear]}
      - {profile: angmar-orc-warrior, options: [orc-bow]}
    allies: &hillmen
      - {count: 2, profile: dunlending-warrior, options: [shield]}
      - dunlending-huscarl

  - id: buhrdur
    name: Buhrdur
    alliance: evil
    rules: [live-off-the-land, prestigious-outlaws]
    command: 3
    levy: 175
    company: mount-gundabad
    forces:
      - name: Buhrdur's Marauders
        models:
          - buhrdur-troll-chieftain
          - {count: 2, profile: angmar-orc-captain, options: [shield]}
          - angmar-orc-shaman
          - wild-warg-chieftain
          - {count: 4, profile: cave-troll}
          - {count: 22, profile: angmar-orc-warrior, options: [shield]}
          - {count: 16, profile: angmar-orc-warrior, options: [spear]}
          - {count: 12, profile: wild-warg}
      - {name: The Foragers, scouts: true, models: [{count: 8, profile: wild-warg}]}
    lists: [angmar]
    recruits:
      - {count: 8, profile: angmar-orc-warrior, options: [shield]}
      - {count: 6, profile: angmar-orc-warrior, options: [spear]}
      - {count: 2, profile: orc-tracker}
      - {count: 3, profile: wild-warg}
      - cave-troll
      - {profile: angmar-orc-captain, options: [shield]}
      - angmar-orc-shaman
    garrison: *orcs
    allies: *hillmen

  - id: mount-gram
    name: Mount Gram
    alliance: evil
    rules: [loot-pillage-plunder]
    command: 3
    levy: 175
    company: misty-mountains
    forces:
      - name: The Horde of Mount Gram
        models:
          - {profile: golfimbul-orc-chieftain, options: [warg]}
          - {count: 2, profile: moria-blackshield-captain}
          - moria-goblin-shaman
          - {profile: angmar-orc-captain, options: [shield]}
          - {count: 4, profile: cave-troll}
          - {count: 18, profile: moria-blackshield}
          - {count: 16, profile: angmar-orc-warrior, options: [spear]}
          - {count: 12, profile: moria-goblin-warrior, options: [orc-bow]}
          - {count: 6, profile: angmar-warg-rider, options: [shield]}
      - {name: The Warg Pack, scouts: true, models: [{count: 14, profile: wild-warg}]}
    lists: [moria]
    recruits:
      - {count: 8, profile: moria-blackshield}
      - {count: 6, profile: angmar-orc-warrior, options: [spear]}
      - {count: 3, profile: moria-goblin-warrior, options: [orc-bow]}
      - {count: 2, profile: wild-warg}
      - cave-troll
      - moria-blackshield-captain
      - moria-goblin-shaman
    garrison:
      - {count: 2, profile: moria-blackshield}
      - {profile: moria-goblin-warrior, options: [orc-bow]}
    allies:
      - {count: 2, profile: gundabad-orc-warrior, options: [shield]}
      - {profile: gundabad-orc-warrior, options: [spear]}

  - id: arthedain
    name: Arthedain
    alliance: good
    rules: [destiny-of-the-dunedain]
    rangers: ranger-of-arnor
    command: 4
    company: arnor
    forces:
      - name: The Host of Arthedain
        models:
          - arvedui-last-king-of-arnor
          - malbeth-the-seer
          - {count: 3, profile: captain-of-arnor}
          - {count: 2, profile: dunedain}
          - {count: 48, profile: warrior-of-arnor}
          - {count: 18, profile: ranger-of-arnor}
      - {name: Rangers of the Downs, scouts: true, models: [dunedain, {count: 10, profile: ranger-of-arnor}]}
    lists: [arnor, the-rangers]
    recruits: &dunedain
      - {count: 12, profile: warrior-of-arnor}
      - {count: 4, profile: ranger-of-arnor}
      - captain-of-arnor
      - dunedain
    garrison: &men
      - {count: 2, profile: warrior-of-arnor}
      - ranger-of-arnor
    allies:
      - {count: 2, profile: warrior-of-minas-tirith, options: [shield]}
      - hobbit-archer

  - id: cardolan
    name: Cardolan
    alliance: good
    rules: [spies]
    spies_on: arthedain
    command: 3
    company: arnor
    forces:
      - name: The Host of Cardolan
        models:
          - arathorn
          - {count: 3, profile: captain-of-arnor}
          - {count: 2, profile: dunedain}
          - {count: 40, profile: warrior-of-arnor}
          - {count: 18, profile: warrior-of-numenor, options: [shield]}
          - {count: 16, profile: ranger-of-arnor}
      - {name: Wardens of the Greenway, scouts: true, models: [{count: 12, profile: ranger-of-arnor}]}
    lists: [arnor, numenor, the-rangers]
    recruits: *dunedain
    garrison: *men
    allies:
      - {count: 2, profile: warrior-of-minas-tirith, options: [shield]}
      - ranger-of-gondor

  - id: elves
    name: The Elves
    alliance: good
    rules: [healing]
    command: 3
    company: rivendell
    forces:
      - name: The Host of Imladris
        models:
          - {profile: glorfindel-lord-of-the-west, options: [armour-of-gondolin]}
          - {profile: high-elf-captain, options: [shield]}
          - high-elf-stormcaller
          - {count: 22, profile: high-elf-warrior, options: [shield]}
          - {count: 14, profile: high-elf-warrior, options: [spear, shield]}
          - {count: 12, profile: high-elf-warrior, options: [elf-bow]}
          - {count: 4, profile: rivendell-knight}
      - {name: The Wandering Company, scouts: true, models: [{count: 11, profile: wood-elf-warrior, options: [elf-bow]}]}
    lists: [rivendell]
    recruits:
      - {count: 6, profile: high-elf-warrior, options: [shield]}
      - {count: 4, profile: high-elf-warrior, options: [spear, shield]}
      - {count: 3, profile: high-elf-warrior, options: [elf-bow]}
      - {profile: wood-elf-warrior, options: [elf-bow]}
      - rivendell-knight
      - {profile: high-elf-captain, options: [shield]}
      - high-elf-stormcaller
    garrison:
      - {count: 2, profile: high-elf-warrior, options: [shield]}
      - {profile: high-elf-warrior, options: [elf-bow]}
    allies:
      - {count: 2, profile: galadhrim-warrior, options: [shield]}
      - {profile: galadhrim-warrior, options: [elf-bow]}

  - id: dwarves
    name: The Dwarves
    alliance: good
    rules: [siege-tunnelling]
    command: 3
    foot_speed: 5
    company: durins-folk
    forces:
      - name: The Host of Khazad-dûm
        models:
          - durin-king-of-khazad-dum
          - floi-stonehand
          - {profile: dwarf-captain, options: [shield]}
          - {count: 30, profile: dwarf-warrior, options: [shield]}
          - {count: 10, profile: dwarf-warrior, options: [dwarf-bow]}
          - {count: 14, profile: khazad-guard}
          - {count: 6, profile: iron-guard}
      - {name: Rangers of Hollin, scouts: true, models: [{count: 10, profile: dwarf-ranger, options: [dwarf-longbow]}]}
    lists: [the-kingdom-of-khazad-dum]
    recruits:
      - {count: 8, profile: dwarf-warrior, options: [shield]}
      - {count: 3, profile: dwarf-warrior, options: [dwarf-bow]}
      - {count: 3, profile: khazad-guard}
      - {profile: dwarf-ranger, options: [dwarf-longbow]}
      - iron-guard
      - {profile: dwarf-captain, options: [shield]}
    garrison:
      - {count: 2, profile: dwarf-warrior, options: [shield]}
      - {profile: dwarf-warrior, options: [dwarf-bow]}
    allies: [iron-hills-dwarf]
