# The world campaign's map. docs/world-maps.md explains every key.
# A point is [east, south] from the top left corner.
name: Middle-earth
size: [1760, 1600]

factions:
  - {name: Gondor, alignment: good, colour: "#0072b2", emblem: tree,
     capital: minas-tirith, regions: [osgiliath, lossarnach],
     lists: [minas-tirith, the-fiefdoms, the-dead-of-dunharrow]}
  - {name: Mordor, alignment: evil, colour: "#c4310f", emblem: eye,
     capital: barad-dur, regions: [gorgoroth, lithlad],
     lists: [mordor, barad-dur, dark-powers-of-dol-guldur, dark-denizens-of-mirkwood]}
  - {name: Rohan, alignment: good, colour: "#009e73", emblem: horseshoe,
     capital: edoras, regions: [eastfold, eastemnet],
     lists: [rohan, wildmen-of-druadan, fangorn]}
  - {name: Isengard, alignment: evil, colour: "#2b2b2b", emblem: hand,
     capital: isengard, regions: [gap-of-rohan, dunland],
     lists: [isengard, sharkeys-rogues]}
  - {id: elves, name: Rivendell, alignment: good, colour: "#56b4e9", emblem: star,
     capital: rivendell, regions: [trollshaws, the-angle],
     lists: [rivendell, lothlorien, halls-of-thranduil]}
  - {name: Angmar, alignment: evil, colour: "#46237a", emblem: crown,
     capital: carn-dum, regions: [angmar, ettenmoors],
     lists: [angmar, azogs-legion, the-trolls]}
  - {id: dwarves, name: Erebor, alignment: good, colour: "#e69f00", emblem: hammer,
     capital: erebor, regions: [dale, withered-heath],
     lists: [the-kingdom-of-khazad-dum, erebor-reclaimed, the-iron-hills, the-kingdom-of-moria,
       thorins-company, garrison-of-dale, army-of-lake-town, survivors-of-lake-town]}
  - {name: Rhûn, alignment: evil, colour: "#cc79a7", emblem: sun,
     capital: rhun, regions: [eastern-steppe, wainrider-plains],
     lists: [the-easterlings, variags-of-khand]}
  - {name: Harad, alignment: evil, colour: "#f0e442", emblem: serpent,
     capital: karna, regions: [near-harad, harnen-vale],
     lists: [the-serpent-horde, far-harad, corsairs-of-umbar]}
  - {name: Moria, alignment: evil, colour: "#6b3d12", emblem: flame,
     capital: moria, regions: [eregion, gladden-fields],
     lists: [moria, goblin-town, azogs-hunters]}

regions:
  # Lindon and Eriador
  - {name: Lindon, ground: woods, at: [100, 300]}
  - {name: Grey Havens, stronghold: true, ground: village, at: [235, 440]}
  - {name: Forochel, ground: open-field, at: [470, 95]}
  - {name: Evendim, ground: ruins, at: [265, 250]}
  - {name: The Shire, ground: village, at: [350, 400]}
  - {name: Fornost, stronghold: true, ground: ruins, at: [485, 250]}
  - {name: Bree-land, ground: village, at: [470, 390]}
  - {name: Weather Hills, stronghold: true, ground: hills, at: [595, 370]}
  - {name: Cardolan, ground: ruins, at: [525, 520]}
  - {name: Minhiriath, ground: open-field, at: [375, 680]}
  - {name: Carn Dûm, stronghold: true, ground: ruins, at: [715, 168]}
  - {name: Angmar, ground: open-field, at: [600, 210]}
  - {name: Ettenmoors, ground: hills, at: [715, 238]}
  - {name: Trollshaws, ground: woods, at: [715, 325]}
  - {name: Rivendell, stronghold: true, ground: woods, at: [783, 390]}
  - {name: The Angle, ground: river, at: [725, 465]}
  - {name: Eregion, ground: ruins, at: [730, 555]}
  - {name: Dunland, ground: hills, at: [635, 690]}
  - {name: Enedwaith, ground: open-field, at: [460, 830]}
  # Rohan and its marches
  - {name: Gap of Rohan, ground: river, at: [595, 865]}
  - {name: Isengard, stronghold: true, ground: ruins, at: [715, 845]}
  - {name: Drúwaith Iaur, ground: woods, at: [520, 990]}
  - {name: Helm's Deep, stronghold: true, ground: hills, at: [725, 950]}
  - {name: Edoras, stronghold: true, ground: village, at: [825, 970]}
  - {name: Eastfold, ground: open-field, at: [915, 985]}
  - {name: Westemnet, ground: open-field, at: [830, 860]}
  - {name: Eastemnet, ground: open-field, at: [945, 870]}
  - {name: The Wold, ground: hills, at: [925, 755]}
  - {name: Fangorn, ground: woods, at: [812, 750]}
  # Wilderland
  - {name: Lothlórien, stronghold: true, ground: woods, at: [875, 650]}
  - {name: Moria, stronghold: true, ground: ruins, at: [875, 560]}
  - {name: Gladden Fields, ground: river, at: [892, 465]}
  - {name: Goblin-town, stronghold: true, ground: hills, at: [902, 335]}
  - {name: Gundabad, stronghold: true, ground: hills, at: [878, 205]}
  - {name: The Carrock, ground: river, at: [1000, 300]}
  - {name: Rhosgobel, ground: woods, at: [1005, 450]}
  - {name: Dol Guldur, stronghold: true, ground: ruins, at: [1040, 600]}
  - {name: Woodland Realm, stronghold: true, ground: woods, at: [1125, 270]}
  - {name: Mirkwood, ground: woods, at: [1150, 455]}
  - {name: Withered Heath, ground: hills, at: [1370, 140]}
  - {name: Erebor, stronghold: true, ground: hills, at: [1280, 210]}
  - {name: Dale, ground: village, at: [1310, 305]}
  - {name: Lake-town, ground: village, at: [1300, 400]}
  - {name: Iron Hills, ground: hills, at: [1500, 265]}
  - {name: Redwater, ground: river, at: [1505, 440]}
  - {name: Brown Lands, ground: open-field, at: [1100, 745]}
  - {name: Emyn Muil, ground: hills, at: [1080, 865]}
  - {name: Dagorlad, ground: open-field, at: [1270, 850]}
  - {name: Rhovanion, ground: open-field, at: [1270, 670]}
  # Rhûn
  - {name: Dorwinion, ground: village, at: [1410, 640]}
  - {name: Eastern Steppe, ground: open-field, at: [1665, 490]}
  - {name: Rhûn, stronghold: true, ground: village, at: [1685, 660]}
  - {name: Wainrider Plains, ground: open-field, at: [1610, 850]}
  # Gondor
  - {name: Anórien, ground: woods, at: [1008, 995]}
  - {name: Minas Tirith, stronghold: true, ground: open-field, at: [1080, 1078]}
  - {name: Lossarnach, ground: village, at: [1025, 1155]}
  - {name: Pelargir, ground: river, at: [950, 1205]}
  - {name: Lamedon, ground: hills, at: [870, 1115]}
  - {name: Dol Amroth, stronghold: true, ground: village, at: [820, 1205]}
  - {name: Blackroot Vale, stronghold: true, ground: hills, at: [735, 1075]}
  - {name: Anfalas, ground: open-field, at: [570, 1110]}
  - {name: North Ithilien, ground: woods, at: [1150, 985]}
  - {name: Osgiliath, ground: ruins, at: [1180, 1090]}
  - {name: South Ithilien, ground: woods, at: [1155, 1205]}
  # Mordor and the South
  - {name: Black Gate, stronghold: true, ground: open-field, at: [1295, 1000]}
  - {name: Minas Morgul, stronghold: true, ground: ruins, at: [1290, 1115]}
  - {name: Gorgoroth, ground: hills, at: [1420, 1135]}
  - {name: Barad-dûr, stronghold: true, ground: ruins, at: [1435, 1008]}
  - {name: Lithlad, ground: open-field, at: [1570, 1075]}
  - {name: Nurn, ground: village, at: [1345, 1215]}
  - {name: Khand, stronghold: true, ground: open-field, at: [1660, 1280]}
  - {name: Harondor, ground: open-field, at: [1070, 1320]}
  - {name: Umbar, stronghold: true, ground: village, at: [965, 1490]}
  - {name: Harnen Vale, ground: river, at: [1120, 1445]}
  - {name: Kârna, stronghold: true, ground: ruins, at: [1270, 1490]}
  - {name: Near Harad, ground: open-field, at: [1400, 1375]}
  - {name: Far Harad, ground: woods, at: [1540, 1510]}

# Each border is given once, from either side.
borders:
  lindon: {land: [grey-havens, forochel], mountains: [evendim]}
  grey-havens: {land: [evendim, the-shire], river: [minhiriath], sea: [enedwaith]}
  forochel: {land: [evendim, fornost, angmar]}
  evendim: {land: [the-shire, fornost]}
  the-shire: {bridge: [bree-land, cardolan], river: [minhiriath]}
  fornost: {land: [bree-land, weather-hills, angmar]}
  bree-land: {land: [weather-hills, cardolan]}
  weather-hills: {land: [cardolan, angmar, ettenmoors], bridge: [trollshaws]}
  cardolan: {land: [minhiriath], bridge: [dunland], river: [the-angle, eregion]}
  minhiriath: {river: [enedwaith]}
  carn-dum: {land: [angmar, ettenmoors, gundabad]}
  angmar: {land: [ettenmoors]}
  ettenmoors: {bridge: [trollshaws], mountains: [gundabad]}
  trollshaws: {land: [rivendell, the-angle], mountains: [goblin-town, gundabad]}
  rivendell: {land: [the-angle, goblin-town], mountains: [gladden-fields]}
  the-angle: {land: [eregion], mountains: [gladden-fields]}
  eregion: {land: [moria], river: [dunland]}
  dunland: {land: [enedwaith, gap-of-rohan, isengard], mountains: [fangorn, lothlorien]}
  enedwaith: {land: [gap-of-rohan], river: [druwaith-iaur], sea: [anfalas]}
  gap-of-rohan: {land: [isengard], bridge: [helms-deep], river: [druwaith-iaur]}
  isengard: {land: [helms-deep, westemnet, fangorn]}
  druwaith-iaur: {land: [helms-deep, anfalas], mountains: [blackroot-vale]}
  helms-deep: {land: [edoras, westemnet], mountains: [blackroot-vale]}
  edoras: {land: [eastfold, westemnet, eastemnet, blackroot-vale], mountains: [lamedon]}
  eastfold: {land: [eastemnet, anorien], mountains: [lamedon]}
  westemnet: {land: [eastemnet, fangorn]}
  eastemnet: {land: [the-wold, anorien], river: [emyn-muil]}
  the-wold: {land: [fangorn, lothlorien], river: [dol-guldur, brown-lands]}
  fangorn: {land: [lothlorien]}
  lothlorien: {land: [moria], river: [dol-guldur]}
  moria: {land: [gladden-fields], river: [rhosgobel, dol-guldur]}
  gladden-fields: {land: [goblin-town], river: [rhosgobel]}
  goblin-town: {land: [gundabad], bridge: [the-carrock], river: [rhosgobel]}
  gundabad: {river: [the-carrock]}
  the-carrock: {land: [rhosgobel, woodland-realm]}
  rhosgobel: {land: [dol-guldur, mirkwood]}
  dol-guldur: {land: [mirkwood, brown-lands, rhovanion]}
  woodland-realm: {land: [mirkwood, erebor, dale]}
  mirkwood: {land: [rhovanion, dorwinion], bridge: [lake-town]}
  withered-heath: {land: [erebor, dale, iron-hills]}
  erebor: {land: [dale]}
  dale: {land: [lake-town, iron-hills, redwater]}
  lake-town: {land: [redwater], river: [dorwinion]}
  iron-hills: {land: [redwater, eastern-steppe]}
  redwater: {land: [eastern-steppe], river: [dorwinion]}
  brown-lands: {land: [emyn-muil, dagorlad, rhovanion]}
  emyn-muil: {land: [dagorlad, north-ithilien]}
  dagorlad: {land: [rhovanion, dorwinion, wainrider-plains, north-ithilien, black-gate],
    mountains: [barad-dur]}
  rhovanion: {land: [dorwinion]}
  dorwinion: {land: [wainrider-plains], bridge: [eastern-steppe], lake: [rhun]}
  eastern-steppe: {land: [rhun]}
  rhun: {land: [wainrider-plains]}
  wainrider-plains: {land: [lithlad, khand], mountains: [barad-dur]}
  anorien: {land: [minas-tirith], bridge: [north-ithilien], mountains: [lossarnach, lamedon]}
  minas-tirith: {land: [lossarnach], bridge: [osgiliath]}
  lossarnach: {land: [pelargir, lamedon], river: [south-ithilien]}
  pelargir: {land: [lamedon, dol-amroth], river: [harondor], sea: [umbar]}
  lamedon: {land: [dol-amroth, blackroot-vale]}
  dol-amroth: {land: [blackroot-vale], sea: [umbar]}
  blackroot-vale: {land: [anfalas]}
  north-ithilien: {land: [osgiliath], mountains: [black-gate]}
  osgiliath: {land: [south-ithilien, minas-morgul], mountains: [black-gate]}
  south-ithilien: {bridge: [harondor], mountains: [nurn]}
  black-gate: {land: [minas-morgul, gorgoroth, barad-dur]}
  minas-morgul: {land: [gorgoroth, nurn]}
  gorgoroth: {land: [barad-dur, lithlad, nurn]}
  barad-dur: {land: [lithlad]}
  lithlad: {land: [nurn, khand], mountains: [near-harad]}
  nurn: {mountains: [harondor, near-harad]}
  khand: {land: [near-harad, far-harad]}
  harondor: {bridge: [harnen-vale], river: [umbar, karna, near-harad]}
  umbar: {land: [harnen-vale]}
  harnen-vale: {land: [karna]}
  karna: {land: [near-harad, far-harad]}
  near-harad: {land: [far-harad]}

# Bridges, fords, passes and sea routes: their names, and where they are drawn.
ways:
  - {name: Brandywine Bridge, between: [the-shire, bree-land], through: [[418, 385]]}
  - {name: Sarn Ford, between: [the-shire, cardolan], through: [[400, 505]]}
  - {name: Last Bridge, between: [weather-hills, trollshaws], through: [[655, 365]]}
  - {between: [ettenmoors, trollshaws], through: [[730, 280]]}
  - {name: Tharbad, between: [cardolan, dunland], through: [[555, 632]]}
  - {name: Fords of Isen, between: [gap-of-rohan, helms-deep], through: [[684, 905]]}
  - {name: Old Ford, between: [goblin-town, the-carrock], through: [[950, 345]]}
  - {name: Cair Andros, between: [anorien, north-ithilien], through: [[1075, 990]]}
  - {between: [minas-tirith, osgiliath], through: [[1135, 1075]]}
  - {name: Crossings of Poros, between: [south-ithilien, harondor], through: [[1135, 1268]]}
  - {name: Harad Road, between: [harondor, harnen-vale], through: [[1150, 1385]]}
  - {between: [lake-town, mirkwood], through: [[1260, 455]]}
  - {between: [eastern-steppe, dorwinion], through: [[1470, 590]]}
  - {between: [carn-dum, gundabad], through: [[818, 180]]}
  - {name: High Pass, between: [rivendell, goblin-town], through: [[846, 375]]}
  - {name: Redhorn Gate, between: [eregion, moria], through: [[800, 550]]}
  - {name: Paths of the Dead, between: [edoras, blackroot-vale], through: [[805, 1033]]}
  - {name: Morannon, between: [dagorlad, black-gate], through: [[1262, 945]]}
  - {name: Morgul Pass, between: [osgiliath, minas-morgul], through: [[1232, 1095]]}
  - {between: [grey-havens, enedwaith],
     through: [[200, 398], [130, 440], [62, 490], [80, 620], [200, 770], [356, 830]]}
  - {between: [enedwaith, anfalas],
     through: [[372, 880], [335, 1000], [310, 1190], [375, 1232], [478, 1170]]}
  - {between: [dol-amroth, umbar], through: [[764, 1200], [742, 1290], [775, 1400], [852, 1460]]}
  - {between: [pelargir, umbar], through: [[915, 1264], [895, 1320], [898, 1380], [908, 1418]]}

# Troops that can be bought only while their region is held.
homes:
  dunland: [dunlending-chieftain, frida-tallspear, gorulf-ironskin, the-wild-man-oathmaker,
    thrydan-wolfsbane, crebain, dunlending-horseman, dunlending-huscarl, dunlending-warrior,
    wild-man-of-dunland]
  dol-amroth: [prince-imrahil-of-dol-amroth, captain-of-dol-amroth, knight-of-dol-amroth,
    man-at-arms-of-dol-amroth]
  lossarnach: [forlong-the-fat, axeman-of-lossarnach]
  lamedon: [angbor-the-fearless, clansman-of-lamedon]
  blackroot-vale: [duinhir, blackroot-vale-archer, the-king-of-the-dead, herald-of-the-dead,
    rider-of-the-dead, warrior-of-the-dead]
  osgiliath: [osgiliath-veteran]
  north-ithilien: [madril-captain-of-ithilien, anborn-ranger-of-ithilien, damrod-ranger-of-ithilien,
    mablung-ranger-of-ithilien]
  anorien: [ghan-buri-ghan, woses-warrior]
  fangorn: [treebeard, beechbone, quickbeam, ent]
  helms-deep: [erkenbrand-captain-of-rohan, grimbold-of-grimslade, aldor-rohan-archer,
    haleth-son-of-hama]
  black-gate: [goroth-captain-of-the-morannon, morannon-orc-captain, morannon-orc]
  minas-morgul: [shelob, gorbag-orc-captain, shagrat-captain-of-cirith-ungol, morgul-knight,
    morgul-stalker]
  barad-dur: [the-dark-lord-sauron, captain-of-the-black-guard, black-guard-drummer,
    black-guard-of-barad-dur]
  gorgoroth: [great-beast-of-gorgoroth]
  dol-guldur: [the-necromancer-of-dol-guldur, khamul-the-easterling-nazgul-of-dol-guldur,
    the-abyssal-knight-nazgul-of-dol-guldur, the-dark-headsman-nazgul-of-dol-guldur,
    the-forsaken-nazgul-of-dol-guldur, the-lingering-shadow-nazgul-of-dol-guldur,
    the-slayer-of-men-nazgul-of-dol-guldur, the-witch-king-of-angmar-nazgul-of-dol-guldur,
    the-keeper-of-the-dungeons, castellan-of-dol-guldur]
  mirkwood: [the-spider-queen, giant-spider, mirkwood-spider, venom-back-mirkwood-spider]
  the-shire: [sharkey, sid-briarthorn-ruffian-chief, bill-ferny, lotho-sackville-baggins,
    rowan-thistlewood-ruffian-enforcer, worm, ruffian]
  grey-havens: [cirdan]
  lothlorien: [galadriel, celeborn, haldir, galadhrim-captain, orophin, rumil, wood-elf-captain,
    galadhrim-stormcaller, galadhrim-knight, galadhrim-warrior, guard-of-the-galadhrim-court,
    wood-elf-warrior]
  woodland-realm: [thranduil-king-of-the-woodland-realm, legolas-greenleaf-prince-of-mirkwood,
    mirkwood-captain, mirkwood-ranger-captain, palace-guard-captain, tauriel, mirkwood-cavalry,
    mirkwood-elf, mirkwood-ranger, palace-guard]
  gundabad: [gundabad-orc-captain, catapult-troll, gundabad-berserker, gundabad-orc-warrior,
    gundabad-troll, ogre, troll-brute, war-bat]
  trollshaws: [bill-the-troll, tom-the-troll, bert-the-troll]
  goblin-town: [the-goblin-king, goblin-captain, grinnah, the-goblin-scribe, gollum, goblin-warrior,
    goblin-mercenary-captain, goblin-mercenary]
  moria: [the-balrog, the-watcher-in-the-water, dweller-in-the-dark, balin-king-of-moria]
  iron-hills: [dain-ironfoot-lord-of-the-iron-hills, iron-hills-captain, iron-hills-chariot-captain,
    iron-hills-chariot, iron-hills-dwarf, iron-hills-goat-rider, iron-hills-ballista]
  dale: [brand-king-of-dale, bard-ii-prince-of-dale, captain-of-dale, knight-of-dale,
    warrior-of-dale, windlance]
  lake-town: [bard-the-bowman, the-master-of-lake-town, alfrid-the-councillor,
    braga-captain-of-the-guard, lake-town-guard-captain, bain-son-of-bard, sigrid, tilda,
    lake-town-guard, bilbo-baggins-master-burglar, hilda-bianca, lake-town-militia-captain, percy,
    lake-town-militia]
  khand: [khandish-king, khandish-chieftain, khandish-charioteer, khandish-horseman,
    khandish-warrior]
  umbar: [dalamyr-fleetmaster-of-umbar, delgamar-gatemaster-of-umbar, corsair-bosun,
    corsair-captain, corsair-arbalester, corsair-of-umbar, corsair-reaver]
  karna: [watcher-of-karna]
  far-harad: [the-mumak-war-leader, mahud-king, mahud-beastmaster-chieftain, mahud-tribesmaster,
    half-troll, mahud-raider, mahud-warrior, royal-war-mumak, war-mumak-of-far-harad]

# From before the days of Bilbo and Frodo, and so never for sale.
bygone: [eorl-the-young, helm-hammerhand, gil-galad-high-king-of-the-elves,
  elendil-high-king-of-gondor-and-arnor, isildur, captain-of-numenor, warrior-of-numenor,
  durin-king-of-khazad-dum, mardin, king-of-men, girion-lord-of-dale, golfimbul-orc-chieftain,
  bandobras-took, arathorn, arvedui-last-king-of-arnor, malbeth-the-seer, captain-of-arnor,
  warrior-of-arnor, thror, thrain, young-thorin-oakenshield, young-balin-the-dwarf,
  young-dwalin-the-dwarf]

# Open to every faction of their alignment.
wanderers: [gandalf-the-grey, gandalf-the-white, radagast-the-brown, aragorn-strider, halbarad,
  beorn, gwaihir, murin, drar, thrain-the-broken, barliman-butterbur, harry-goatleaf]

# Who may be bought again when slain, for a tactical point, and as whom.
returning:
  gandalf-the-grey: gandalf-the-white
  khamul-the-easterling-nazgul-of-dol-guldur: khamul-the-easterling-nazgul-of-dol-guldur
  the-dark-headsman-nazgul-of-dol-guldur: the-dark-headsman-nazgul-of-dol-guldur
  the-forsaken-nazgul-of-dol-guldur: the-forsaken-nazgul-of-dol-guldur
  the-lingering-shadow-nazgul-of-dol-guldur: the-lingering-shadow-nazgul-of-dol-guldur
  the-witch-king-of-angmar-nazgul-of-dol-guldur: the-witch-king-of-angmar-nazgul-of-dol-guldur
  the-witch-king-of-angmar: the-witch-king-of-angmar
  khamul-the-easterling: khamul-the-easterling
  the-betrayer: the-betrayer
  the-dark-marshal: the-dark-marshal
  the-dwimmerlaik: the-dwimmerlaik
  the-knight-of-umbar: the-knight-of-umbar
  the-shadow-lord: the-shadow-lord
  the-tainted: the-tainted
  the-undying: the-undying
heirs: [gandalf-the-white]

# All that follows is only drawn. Rivers, ranges and lines cut the land into parts, and a part
# that holds several regions is shared among them.
scenery:
  miles: 0.9
  legend: [44, 1262]
  compass: [160, 1090]
  waters:
    - points: [[-40, -40], [395, -40], [402, 30], [380, 70], [395, 110], [360, 135], [325, 120],
        [300, 85], [255, 70], [205, 85], [160, 75], [110, 100], [85, 150], [55, 190], [62, 245],
        [38, 295], [48, 350], [40, 400], [62, 440], [95, 435], [120, 412], [150, 410], [178, 393],
        [208, 390], [192, 414], [162, 437], [135, 462], [100, 478], [88, 515], [108, 565],
        [148, 603], [185, 637], [225, 655], [262, 660], [250, 690], [222, 715], [240, 738],
        [275, 725], [300, 755], [330, 790], [372, 795], [352, 820], [365, 865], [385, 905],
        [410, 935], [392, 960], [400, 1010], [385, 1060], [393, 1105], [365, 1150], [345, 1195],
        [375, 1200], [415, 1168], [455, 1150], [490, 1175], [545, 1165], [600, 1178], [655, 1160],
        [710, 1152], [755, 1135], [774, 1155], [752, 1180], [772, 1215], [790, 1255], [830, 1265],
        [865, 1243], [893, 1232], [905, 1262], [940, 1272], [925, 1300], [935, 1335], [960, 1370],
        [930, 1395], [900, 1425], [860, 1450], [832, 1482], [870, 1482], [915, 1490], [882, 1507],
        [845, 1517], [838, 1560], [805, 1640], [-40, 1640]]
    - {name: Sea of Rhûn, points: [[1486, 618], [1520, 612], [1555, 592], [1590, 590], [1604, 622],
        [1592, 655], [1622, 690], [1634, 735], [1608, 765], [1572, 742], [1540, 722], [1512, 748],
        [1496, 716], [1510, 684], [1484, 655]]}
    - {name: Núrnen, points: [[1415, 1205], [1450, 1180], [1495, 1172], [1530, 1160], [1535, 1190],
        [1500, 1215], [1460, 1222], [1430, 1232]]}
    - points: [[330, 270], [345, 252], [362, 262], [375, 280], [352, 290], [336, 296]]
    - points: [[1222, 325], [1233, 332], [1236, 360], [1228, 380], [1218, 358]]
  islands:
    - points: [[868, 1285], [882, 1280], [884, 1305], [872, 1325], [860, 1308]]
    - points: [[28, 140], [42, 130], [50, 144], [38, 156]]
  rivers:
    - {name: Anduin, points: [[925, 128], [935, 190], [950, 250], [948, 320], [955, 385], [945, 450],
        [955, 510], [945, 570], [950, 630], [972, 680], [1003, 715], [985, 755], [1015, 795],
        [1012, 860], [1020, 920], [1040, 962], [1075, 990], [1115, 1020], [1135, 1075],
        [1128, 1130], [1095, 1185], [1050, 1218], [1010, 1238], [975, 1258], [930, 1278]]}
    - {name: Brandywine, points: [[365, 277], [408, 297], [422, 340], [418, 385], [422, 440],
        [400, 505], [362, 562], [312, 612], [252, 668]]}
    - {name: Greyflood, points: [[834, 255], [785, 262], [730, 280], [675, 305], [655, 365],
        [662, 430], [660, 490], [622, 550], [580, 600], [520, 660], [450, 730], [362, 804]]}
    - {name: Glanduin, points: [[785, 605], [730, 618], [660, 598], [580, 600]]}
    - {name: Isen, points: [[690, 885], [684, 905], [672, 930], [630, 942], [550, 930], [480, 945],
        [398, 937]]}
    - {name: River Running, points: [[1227, 370], [1228, 420], [1260, 455], [1315, 478],
        [1365, 505], [1405, 530], [1450, 565], [1500, 630]]}
    - {name: Poros, points: [[1245, 1255], [1190, 1258], [1135, 1268], [1070, 1256], [1010, 1238]]}
    - {name: Harnen, points: [[1310, 1285], [1280, 1330], [1225, 1365], [1150, 1385], [1050, 1376],
        [950, 1372]]}
  streams:
    - {name: Lune, points: [[275, 175], [262, 240], [258, 305], [235, 355], [204, 394]]}
    - {name: Loudwater, points: [[838, 300], [772, 318], [728, 365], [722, 440], [660, 490]]}
    - points: [[722, 800], [700, 850], [690, 885]]
    - points: [[650, 1000], [590, 1002], [530, 975], [480, 945]]
    - {name: Entwash, points: [[770, 745], [830, 790], [872, 835], [885, 900], [940, 935], [1040, 962]]}
    - points: [[790, 700], [860, 705], [930, 700], [1003, 715]]
    - points: [[815, 590], [870, 608], [950, 630]]
    - points: [[835, 480], [890, 500], [955, 510]]
    - {name: Forest River, points: [[1010, 135], [1060, 220], [1140, 310], [1224, 345]]}
    - points: [[1255, 255], [1240, 290], [1227, 335]]
    - points: [[1490, 275], [1470, 345], [1490, 430], [1462, 500], [1450, 565]]
    - points: [[560, 1045], [505, 1090], [452, 1156]]
    - points: [[770, 1035], [775, 1085], [752, 1142]]
    - points: [[925, 1080], [915, 1160], [890, 1238]]
    - points: [[985, 1090], [995, 1170], [1010, 1238]]
    - points: [[1290, 1255], [1360, 1245], [1435, 1215]]
    - points: [[1570, 1110], [1545, 1135], [1522, 1172]]
  ranges:
    - points: [[175, 110], [165, 170], [150, 240], [150, 310], [158, 360]]
    - {name: Ered Luin, points: [[198, 468], [188, 515], [200, 565], [225, 605]]}
    - {name: Misty Mountains, points: [[812, 125], [818, 180], [834, 255], [845, 315], [846, 375],
        [832, 450], [812, 510], [800, 550], [785, 605], [762, 680], [738, 745], [720, 790]]}
    - points: [[600, 100], [665, 105], [740, 118], [812, 125]]
    - {name: Grey Mountains, points: [[812, 125], [870, 118], [925, 128], [1010, 120], [1100, 132],
        [1195, 125], [1270, 90], [1350, 70]]}
    - {name: White Mountains, points: [[680, 995], [740, 1015], [795, 1030], [872, 1052],
        [945, 1070], [1012, 1078]]}
    - points: [[680, 995], [620, 1025], [540, 1038], [472, 1072], [425, 1118]]
    - {name: Ash Mountains, dark: true,
       points: [[1228, 955], [1262, 945], [1340, 948], [1430, 942],
        [1520, 955], [1610, 950]]}
    - {name: Mountains of Shadow, dark: true,
       points: [[1228, 955], [1228, 1030], [1232, 1095], [1228, 1170],
        [1245, 1255], [1310, 1285], [1400, 1285], [1490, 1290], [1570, 1265]]}
  lines:
    - [[175, 110], [168, 60]]
    - [[158, 360], [150, 420]]
    - [[158, 360], [225, 335], [290, 330], [350, 322], [408, 297]]
    - [[290, 330], [280, 420], [295, 510], [312, 612]]
    - [[165, 170], [260, 160], [340, 178], [410, 175], [500, 165], [560, 135], [600, 100], [590, -10]]
    - [[365, 277], [398, 232], [410, 175]]
    - [[720, 790], [685, 772], [648, 790], [640, 845], [690, 885], [765, 888], [782, 835], [768, 800],
       [720, 790]]
    - [[648, 790], [590, 785], [540, 775], [505, 735], [520, 660]]
    - [[672, 930], [680, 995]]
    - [[408, 297], [470, 318], [540, 305], [610, 280], [675, 305]]
    - [[660, 490], [720, 505], [775, 492], [812, 510]]
    - [[812, 510], [880, 515], [955, 510]]
    - [[422, 440], [500, 455], [580, 440], [662, 430]]
    - [[362, 562], [440, 590], [520, 660]]
    - [[662, 430], [705, 418], [745, 428]]
    - [[425, 1118], [432, 1175]]
    - [[765, 888], [785, 918], [838, 912], [885, 925], [965, 935], [1020, 920]]
    - [[785, 918], [775, 975], [762, 1028]]
    - [[885, 925], [872, 1052]]
    - [[838, 912], [878, 862], [872, 805]]
    - [[768, 800], [820, 812], [872, 805], [940, 808], [1015, 795]]
    - [[872, 805], [868, 750], [872, 700]]
    - [[762, 680], [810, 698], [872, 700], [930, 694], [972, 680]]
    - [[965, 935], [955, 1000], [945, 1070]]
    - [[1012, 1078], [1040, 1036], [1115, 1020]]
    - [[1012, 1078], [1050, 1125], [1128, 1130]]
    - [[1227, 345], [1205, 300], [1200, 210], [1195, 125]]
    - [[1020, 920], [1090, 930], [1160, 915], [1228, 955]]
    - [[1115, 1020], [1170, 1038], [1228, 1030]]
    - [[1128, 1130], [1175, 1148], [1228, 1170]]
    - [[1350, 70], [1470, 110], [1590, 170], [1660, 280], [1770, 320]]
    - [[1340, 948], [1352, 1000], [1335, 1045], [1290, 1062], [1228, 1052]]
    - [[1352, 1000], [1390, 1050], [1460, 1068], [1510, 1030], [1520, 955]]
    - [[1335, 1045], [1338, 1110], [1330, 1160], [1228, 1170]]
    - [[1330, 1160], [1390, 1185], [1440, 1195]]
    - [[1460, 1068], [1490, 1120], [1490, 1190]]
    - [[1500, 1205], [1490, 1290]]
    - [[1450, 565], [1530, 525], [1600, 440], [1650, 360], [1660, 280]]
    - [[1610, 950], [1650, 1040], [1630, 1160], [1570, 1265]]
    - [[1650, 1040], [1770, 1060]]
    - [[1515, 728], [1465, 790], [1445, 860], [1430, 942]]
    - [[1570, 630], [1600, 600], [1660, 565], [1770, 555]]
    - [[845, 315], [780, 326], [738, 368], [745, 428], [832, 450]]
    - [[1570, 1265], [1575, 1370], [1660, 1420], [1770, 1430]]
  woods:
    - dark: true
      points: [[1040, 190], [1110, 175], [1185, 200], [1202, 290], [1212, 380], [1228, 470],
        [1215, 525], [1150, 535], [1142, 570], [1195, 595], [1165, 655], [1080, 680], [1005, 655],
        [985, 590], [1020, 530], [1040, 440], [1045, 340], [1030, 260]]
    - dark: true
      points: [[775, 705], [850, 708], [868, 750], [850, 800], [790, 800], [755, 770]]
    - points: [[830, 620], [890, 605], [938, 630], [930, 680], [860, 688], [820, 665]]
    - points: [[680, 315], [745, 288], [800, 280], [790, 330], [720, 410], [670, 405]]
    - points: [[430, 405], [465, 410], [475, 445], [435, 465]]
    - points: [[232, 715], [262, 685], [295, 700], [280, 720], [245, 730]]
    - points: [[985, 1030], [1035, 1020], [1030, 1050], [990, 1055]]
    - points: [[75, 200], [125, 180], [125, 260], [115, 370], [70, 390], [65, 300]]
    - points: [[110, 540], [160, 545], [185, 610], [150, 592]]
    - points: [[410, 970], [470, 965], [490, 1020], [440, 1065], [405, 1070]]
    - points: [[1110, 945], [1180, 945], [1200, 1010], [1140, 1015]]
    - points: [[1130, 1165], [1200, 1180], [1205, 1240], [1100, 1240]]
    - points: [[420, 745], [470, 760], [520, 800], [470, 800], [400, 790]]
    - points: [[350, 450], [400, 445], [392, 478], [355, 485]]
    - points: [[1600, 560], [1660, 550], [1690, 595], [1640, 615]]
    - points: [[1440, 1600], [1520, 1548], [1640, 1525], [1690, 1470], [1760, 1480], [1760, 1600]]
  hills:
    - points: [[290, 200], [320, 200], [315, 320], [280, 330]]
    - points: [[450, 200], [520, 185], [535, 215], [470, 235]]
    - points: [[570, 290], [600, 285], [615, 400], [585, 400]]
    - points: [[480, 440], [590, 440], [600, 475], [490, 480]]
    - points: [[660, 235], [800, 205], [805, 250], [680, 285]]
    - points: [[270, 385], [295, 380], [300, 450], [275, 460]]
    - points: [[650, 640], [740, 640], [715, 760], [660, 760]]
    - points: [[1030, 815], [1110, 810], [1120, 890], [1035, 905]]
    - points: [[885, 720], [965, 725], [975, 790], [890, 790]]
    - points: [[1420, 195], [1560, 185], [1590, 235], [1430, 250]]
    - points: [[540, 1075], [680, 1050], [690, 1105], [560, 1125]]
    - points: [[800, 1160], [860, 1165], [845, 1245], [805, 1240]]
    - points: [[1075, 345], [1170, 335], [1185, 372], [1085, 385]]
      dark: true
    - points: [[1290, 110], [1350, 90], [1470, 130], [1450, 190], [1330, 170]]
    - points: [[1590, 1330], [1700, 1330], [1735, 1400], [1610, 1390]]
    - points: [[1660, 1090], [1735, 1080], [1735, 1190], [1655, 1200]]
    - points: [[800, 1070], [930, 1090], [930, 1150], [810, 1135]]
    - points: [[1250, 1150], [1330, 1065], [1480, 1080], [1470, 1165], [1340, 1160]]
      dark: true
    - points: [[1530, 985], [1600, 980], [1625, 1050], [1540, 1050]]
      dark: true
    - points: [[500, 50], [575, 40], [570, 115], [490, 145]]
    - points: [[720, 505], [790, 510], [770, 590], [700, 580]]
    - points: [[200, 180], [245, 175], [235, 320], [190, 320]]
    - points: [[1665, 350], [1690, 320], [1740, 345], [1700, 400]]
    - points: [[1170, 1300], [1250, 1295], [1215, 1345], [1150, 1355]]
    - points: [[895, 1530], [1000, 1540], [1010, 1575], [870, 1575]]
    - points: [[1420, 680], [1475, 680], [1485, 760], [1430, 750]]
  marshes:
    - points: [[1130, 865], [1190, 860], [1195, 910], [1130, 910]]
    - points: [[1040, 925], [1090, 935], [1085, 975], [1050, 960]]
    - points: [[612, 572], [690, 565], [690, 635], [600, 635]]
    - points: [[895, 485], [945, 475], [945, 520], [900, 520]]
    - points: [[512, 330], [560, 325], [560, 360], [520, 365]]
    - points: [[1235, 385], [1270, 390], [1275, 440], [1238, 420]]
  deserts:
    - points: [[1200, 1410], [1340, 1320], [1560, 1320], [1560, 1450], [1380, 1580], [1060, 1580]]
    - points: [[1030, 710], [1190, 700], [1300, 790], [1390, 850], [1380, 915], [1210, 915],
        [1160, 810], [1040, 790]]
    - dark: true
      points: [[1235, 955], [1600, 960], [1625, 1110], [1560, 1255], [1320, 1280], [1240, 1240]]
  peaks:
    - {at: [1235, 205]}
    - {name: Mount Doom, at: [1378, 1098], fire: true}
  captions:
    - {name: The Great Sea, points: [[70, 820], [170, 890], [290, 930]]}
    - {name: Bay of Belfalas, points: [[480, 1228], [600, 1222], [725, 1205]]}
    - {name: Icebay, points: [[215, 52], [275, 42], [335, 52]]}
    - {name: The Northern Waste, points: [[780, 62], [1000, 52], [1220, 50]]}
