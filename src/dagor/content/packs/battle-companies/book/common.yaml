# What all companies share. docs/company-files.md explains each key.
skills:
  fighting:
    - {name: Blade Master}
    - {name: Weapon Master}
    - {name: Parry}
    - {name: Furious Charge}
    - {name: Heroic Presence}
  shooting:
    - {name: Cunning Shot}
    - {name: Expert Shot}
    - {name: Rapid Fire, gives: [rapid-fire-2012]}
    - {name: Deadeye}
    - {name: Seasoned Archer}
  leadership:
    - {name: Favour of the Court, perk: favour}
    - {name: Courageous Hero}
    - {name: Master of Battle}
    - {name: Rally to Me}
    - {name: Inspiring Resolve}

equipment:
  company-standard: {gold: 30, ranks: warriors, unique: true}
  horn: {gold: 15, ranks: warriors, unique: true}
  climbing-ropes: {gold: 1}
  bodkin-arrows: {gold: 5, ranks: heroes}
  concealing-cloak: {gold: 2}
  map: {gold: 10, ranks: heroes}
  blade-poison: {gold: 2, ranks: heroes, alignment: evil}
  arrow-poison: {gold: 2, ranks: heroes, alignment: evil}
  scourge: {gold: 1, ranks: heroes, alignment: evil}
  torch: {gold: 1}
  hunting-dog: {gold: 5, ranks: heroes, alignment: good}

followers: {local-scout-2012: 10, pack-animal-2012: 10}

# The mounts that may outlive a rider, and the troop that each becomes.
strays: {warg: wild-warg-2012, fell-warg: fell-warg}

# For what a faction's own lists leave out.
prices:
  spear: [1, 5]
  pike: [1, 5]
  two-handed-weapon: [1, 5]
  two-handed-axe: [1, 5]
  lance: [1, 5]
  bow: [1, 5]
  orc-bow: [1, 5]
  short-bow: [1, 5]
  dwarf-bow: [1, 5]
  shield: [1, 5]
  elven-blade: [1, 5]
  armour: [1, 5]
  wood-elf-spear: [1, 5]
  boarding-pike: [1, 5]
  whip: [1, 5]
  blowpipe-with-poisoned-darts: [1, 5]
  war-spear: [1, 5]
  throwing-spears: [2, 5]
  throwing-daggers: [2, 5]
  throwing-axes: [2, 5]
  throwing-weapons: [2, 5]
  crossbow: [2, 5]
  longbow: [2, 5]
  dwarf-longbow: [2, 5]
  elf-bow: [2, 5]
  heavy-armour: [2, 5]
  elven-made-glaive: [2, 5]
  elven-cloak: [5, 10]
  warg: [6, 10]
  fell-warg: [6, 10]
  horse: [6, 10]
  pony: [6, 10]
  war-camel: [6, 10]
  armoured-horse: [9, 15]

survivors:
  good: {warrior-of-rohan-2012: 6, rohan-outrider-2012: 7, warrior-of-minas-tirith-2012: 7,
    ranger-of-gondor-2012: 8, man-at-arms-of-dol-amroth-2012: 8, axeman-of-lossarnach-2012: 9,
    clansman-of-lamedon-2012: 8, blackroot-vale-archer-2012: 8, warrior-of-arnor-2012: 8,
    ranger-of-arnor-2012: 8, hobbit-militia-2012: 3, hobbit-archer-2012: 4,
    warrior-of-numenor-2012: 7, high-elf-warrior-2012: 9, lake-town-guard: 5, lake-town-militia: 5,
    noldorin-exile-2012: 8, wood-elf-warrior-2012: 7, dwarf-warrior-2012: 8, dwarf-ranger-2012: 7,
    warrior-of-erebor: 8, warrior-of-dale: 7}
  evil: {orc-warrior-2012: 5, mordor-uruk-hai: 8, wild-warg-2012: 8, orc-tracker: 5,
    black-numenorean: 9, spider-2012: 9, uruk-hai-scout-2012: 8, ruffian-2012: 4,
    wild-man-of-dunland-2012: 5, easterling-warrior: 7, barbarian-of-carn-dum-2012: 6,
    hunter-orc: 8, fell-warg: 9, gundabad-orc-warrior: 9, moria-goblin-warrior-2012: 4,
    corsair-of-umbar: 7, warrior-of-umbar-2012: 7, haradrim-warrior-2012: 6,
    warrior-of-abrakhan-2012: 7, warrior-of-karna-2012: 8, mahud-warrior: 8,
    khandish-warrior-2012: 7}

# Other names by which people know a troop or an item.
also:
  moria-goblin-warrior-2012: [Goblin Warrior]
  moria-goblin-prowler-2012: [Goblin Prowler]
  orc-warrior-2012: [Orc]
  dead-marsh-spectre: [Spectre]
  half-troll: [Half Troll of Far Harad]
  gundabad-orc-warrior: [Gundabad Orc]
  black-numenorean: [Black Númenórean Warrior]
  wild-man-of-dunland-2012: [Wildman of Dunland]
  rivendell-knight: [Knight of Rivendell]
  rohan-outrider-2012: [Outrider]
  hobbit-shirriff-2012: [Shirriff]
  uruk-hai-marauder-2012: [Marauder]
  iron-hills-veteran-warrior-2012: [Iron Hills Veteran]
  blackroot-vale-archer-2012: [Archer of Blackroot Vale]
  throwing-spears: [Throwing Spear]
  throwing-weapons: [Throwing Weapon]
  blowpipe-with-poisoned-darts: [Blowpipe, Poisoned Blowpipe]
  war-camel: [Camel]
  khandish-chariot: [Chariot]
  elven-made-glaive: [Elven Glaive, Glaive]
  heavy-dwarf-armour: [Dwarf Heavy Armour]
  elf-bow: [Elven Bow]
  horn: [Instrument, Horn/Instrument]
  climbing-ropes: [Climbing Ropes & Grapnels, Rope]
  torch: [Burning Brand, Burning Brands & Torches]
