# The vocabulary of rules in plain words, for reading a rule back and for the editor's menus.
# It is also the manual's list of traits.
# N stands for an effect's amount.

traits:
  Arms:
    spear: May support the target
    pike: May support through another pike
    clumsy: Has -1 on its duel dice
    lance: Has +1 To Wound when it charges mounted
    shielding: May Shield
    strikes-when-shielding: Makes one Strike at Strength N after winning while Shielding
    two-handed: May fight two-handed
    always-two-handed: Must fight two-handed
    no-two-handed-penalty: Has no -1 to duel for fighting two-handed
    keeps-two-handed-sixes: Has no -1 for fighting two-handed on a natural 6
    elven-made: Is favoured in a drawn duel
    unarmed: Has -1 to duel and To Wound
    feint: May Feint or Stab
    always-feints: May Feint whatever its Fight
    piercing-strike: May make a Piercing Strike
    bash: May Bash
    stun: May Stun
    whirl: May Whirl
    no-special-strikes: May make no special strikes
    banner: Carries a banner that can be handed on
    no-banner-penalty: Has no -1 to duel for a banner
    in-banner-range: Counts as near a banner
    staff: Has a staff that a power can break
    shields-mounted: May Shield in the saddle
    never-shields: May not Shield
    ripostes: Makes one Strike at its own Strength after winning while Shielding
    supports-in-full: Supports with all its Attacks
    supports-two-handed: May support two-handed
    whirls-freely: Keeps its Fight when it Whirls
    attacks-for-each-foe: Has an Attack more for each enemy in its fight after the first, up to N
  Fighting:
    stance: May take its stance before a duel
    horn: Wins when outnumbered two to one, unless the bravest enemy passes a Courage test
    risky-reroll: May re-roll one duel die, and takes a Strength N hit if it then loses
    holds-ground: Makes the winners back away when it loses
    never-trapped: Is not Trapped for want of room
    phalanx: May have two friends with this trait make way
    keeps-footing: Stays standing on N+ when knocked down
    monstrous-charge: Has the cavalry's charge against anyone, and knocks down all who are weaker
    impales: Deals a Strength N hit when it charges
    wounds-at-worst-on: Never needs more than N to wound with a Strike
    wounds-against-courage: Strikes against Courage, not Defence
    strikes-deal-d3: Takes D3 Wounds with an unsaved Strike
    strikes-slay: Takes all Wounds with an unsaved Strike
    cannot-harm: Makes no Strikes or shots, and casts no power that wounds
    cannot-support: Cannot support against the target
    ignores-wounds: Ignores a wound on N+, before Fate
    fate-for-mount: May spend its Fate for its mount
    passes-death-on: On N+ puts a fatal wound on a friendly target within 1"
    fades: Loses 1 Will for each turn in which it fights, and is slain at 0 Will
    feral: Is a mount that leaves as soon as its rider is lost
    parries: Has the first die of a fight that would wound it with a Strike rolled again
    slips-traps: On N+ is not Trapped, even when Prone
    charges-as-cavalry: Charges, and is charged, as Cavalry
    brutal: May make any brutal power attack
    barges: May Barge
    wounds-against-strength: Strikes and shoots against Strength, not Defence
    potent-poison: Re-rolls 2s To Wound wherever a rule has it re-roll 1s
    shrugs-off-wounds: Ignores a wound on N+, before any other such roll
    own-duel-reroll: May re-roll one of its own duel dice
    forces-duel-reroll: May make the enemy re-roll one duel die
    rerolls-a-wound-die: Re-rolls one failed roll To Wound in each fight
    fight-halved: Has half its Fight, rounded down
    strikes-at: Strikes at Strength N, whatever else applies
    strikes-deal-two: Takes 2 Wounds with an unsaved Strike
    borne: Rides what counts as Infantry in a charge, takes shots on 1-4, and is never knocked down, hurled, barged or blown away
    cheats-death: Keeps its last Wound on N+
    strikes-past-barriers: Takes no In The Way roll for a barrier
    blunts-charge: Denies the cavalry's charge to enemies in a fight that it is in or supports
    no-impetus: Gains nothing by a cavalry charge
    knocks-down: Knocks down Infantry that it charged and beat, as a rider does
    denies-elven: Denies its enemies the favour of Elven-made weapons
    spared-brutality: Cannot be the target of a brutal power attack
    unharmed: Cannot be shot at or struck
    shrugs-off-blows: Ignores a wound on N+, unless a power dealt it
    will-as-fate: May spend Will as Fate
    lends-fate: May spend its Fate for a touching target
    resists-slaying: Loses half its starting Wounds to a blow that would slay outright
    keeps-will: Loses no Will for having fought, though it fades
    fireproof: Cannot be set ablaze, or harmed by a shot that slays outright
  Shooting:
    cannot-shoot: Cannot shoot
    no-moving-penalty: Shoots no worse for moving
    shoots-after-full-move: May shoot however far it moved
    hits-only-on-six: Needs a 6 To Hit
    sure-shot: May trade its shots for one that hits on N+, ignores cover and may enter a fight
    shots-deal-d3: Takes D3 Wounds with an unsaved shot
    opening-volley: Shoots once before the first turn
    stalks-unseen: Cannot be seen while on foot, partly hidden by terrain and over 6" away
    sees-stalkers: Sees a target that stalks unseen
    snap-shot: May shoot once after a full move
    rerolls-a-shot-die: Re-rolls its first failed In The Way or To Wound roll for a shot in each turn
    shots-always-wound: Wounds with a hit, with nothing in the way
    shots-snare: Paralyses with a hit instead of wounding, unless Fate avoids it
    screened: Has one more In The Way roll, of N, against shots
    throws-again: May throw in the charge after a Heroic Combat, though it has shot
    sees-invisible: Treats an invisible target like any other
    shoots-when-engaged: May shoot while Engaged
    ignores-cover: Takes no In The Way rolls, and never hits a friend
    cover-at-worst: Never needs more than N to pass what is in the way
    shots-slay: Takes all Wounds with an unsaved shot
    free-shooting-might: Has N free points of Might while shots are taken
    defence-against-shots: Has at least Defence N against shots
  Moving:
    flies: Flies 12"
    woodland-creature: Is not slowed by woods
    mountain-dweller: Is not slowed by rocky ground
    walks-on-water: Treats water as open ground
    cannot-swim: May not enter deep water
    carries-with-ease: Has its full Move with a Heavy object
    picks-up-mounted: May pick up a Light object from the saddle
    cannot-stand: Stays Prone
    sure-footed: Is slowed by no difficult ground
    swift-charge: Has N" more Move for a charge, which no difficult ground slows
    charges-unseen: Needs no line of sight to charge
    boards-in-end-phase: May become the passenger of a touching target in the End phase
    must-charge: Must charge the target if it can
    must-charge-unless-will: Must charge, or else spend 1 Will
    must-approach: Heads for the target, or where that fell, until within N", unless it charges
    cannot-charge: Cannot charge the target
    hard-to-charge: Can be charged only by an enemy that rolls N+, once in a turn
    scuttles: Passes over all terrain but water and drops at full speed, and may end on any top
    free-spirit: Need not stay near a hero that it follows, and loses nothing by not following
  Courage:
    terror: Causes Terror
    ignores-terror: Does not fear the target
    fearless: Passes every Courage test
    frenzy: Tests before its side moves; on a failure, which it may choose, it is frenzied and charges the nearest model that it can, enemies first
    wavers: Tests as each turn starts; on a failure the opponent controls it for the turn
    despairs: Fails the first test for wavering that it takes with this trait
    may-be-cowed: May be picked by the enemy as a turn starts, and on N+ is cowed
    bribes: May spend Will to lower a target hero's Courage roll
    cannot-lead: Gives the target nothing by Stand Fast or heroic actions
    timid: Must pass a Courage test to charge anyone
    never-fearless: Rolls for every Courage test, whatever else applies
    bold: Tests Courage on the best two of three dice, or on two where it would take the worst two
    spared-broken-test: Passes every test for being Broken
    passes-first-broken-test: Passes its first test for being Broken
    hears-no-stand-fast: Gains nothing from Stand Fast
    rerolls-courage: Re-rolls a failed Courage test
    courage-at-least: Has at least Courage N
    unruly: Is a war beast whose driver has N less Courage against a stampede
    steadies-heroes: Covers a target hero with its Stand Fast
    hears-any-stand-fast: Gains from Stand Fast at any range
    retreats: Runs its Move from the nearest enemy in sight on failing its test for being Broken, and flees only if it can reach an edge
    unled: Gains nothing from Stand Fast or from others' heroic actions
  Heroes:
    free-might: Has N free Might in each turn
    free-will: Has N free Will in each turn
    free-will-lapses: Loses its free Will when the Move phase ends
    regains-might: Regains 1 Might if it starts a turn with none
    uses-passengers-might: Draws on its passenger's Might when its own is spent
    kill-restores-might: Regains N Might for slaying the target in a fight
    kill-restores-a-point: Regains 1 Might, Will or Fate for slaying the target
    free-heroic-move: Declares Heroic Move for nothing
    free-heroic-combat: Declares Heroic Combat for nothing, even as a Warrior
    mirrors-heroics: May declare, free, an action that a target has declared
    mirrors-heroic-strike: May declare, free, a Heroic Strike that a target in its fight has declared, even in place of another action
    lends-will: May pay with Will for the target's heroic actions
    lends-will-for-move: May pay with Will for the target's Heroic Move
    cancels-heroic-move: On N+ cancels the first Heroic Move that a target declares in a turn
    war-cry: May give its war cry once in a battle, as a Fight phase opens
    vendetta: Issues a free Challenge, whatever the tiers, on first fighting a target hero
    secret-quarry: Names N enemy heroes in secret as its quarry
    rerolls-a-magic-die: Re-rolls one die of a failed roll to cast or resist
    free-heroic-defence: Declares Heroic Defence for nothing
    free-heroic-shoot: Declares Heroic Shoot for nothing
    seizes-priority: Gives its side Priority without a roll, unless a scenario or a rival claim prevents it
    shrugs-off-powers: Ignores an enemy's power on N+, with Might if need be, after any roll to resist
    heroics-cost-two: Pays 2 Might for a heroic action
    no-heroics: Declares no heroic action
    no-will: Spends no Will
    warded: Cannot be the target of an enemy's power or feat
    sixes-refund-casting: Regains all the Will of a casting roll that shows a natural 6
    sixes-regain-will: Regains 1 Will for each natural 6 of a casting roll
  Objectives:
    destroys-objectives: Destroys an objective that it touches in the End phase
    torches: Sets a chosen objective alight on N+, by ending its move against it
    douses: Puts out a fire on N+ by ending its move against it, and on a 1 leaves it past saving
    flaming-arrows: May shoot at a chosen objective, which has Defence N and catches fire if wounded
    dies-for-no-points: Its death counts towards no award of points

characteristics:
  move: Move
  fight: Fight
  shoot: the score that it needs To Hit
  strength: Strength
  defence: Defence
  attacks: Attacks
  courage: Courage
  banner-range: the range of its banner
  stand-fast-range: the range of its Stand Fast
  missile-range: the range of its weapons
  shots: its number of shots
  trample-hits: the hits of its trample
  duel-rerolls: the duel dice that its side may re-roll
  duel: each of its duel dice
  doubled-attacks: the Attacks that make two Strikes
  nerve: Courage against Terror
  resist-dice: its free dice to resist a power

rolls:
  to-hit: To Hit
  to-wound: To Wound
  in-the-way: for In The Way
  wound-with-shot: To Wound with a shot
  wound-with-strike: To Wound with a Strike
  wound-otherwise: To Wound with a brutal power attack, trample or power
  fate: for Fate
  jump: to jump or leap
  climb: to climb
  swim: to swim
  thrown-rider: as a thrown rider
  arrival: to arrive
  task: for a twist's task

states:
  moved: has moved in this turn
  charged: has charged in this turn
  shot: has shot in this turn
  fought: has fought in this turn
  engaged: is Engaged
  mounted: is mounted
  prone: is Prone
  trapped: is Trapped
  broken: is of a Broken side
  outnumbering: has a friend in its fight
  outnumbered: is outnumbered in its fight
  two-handed: fights two-handed
  shielding: is Shielding
  shielded: has a shield that counts
  supporting: supports the present fight
  in-fight: is in or supporting the present fight
  duelling: is in the present fight
  victorious: has won its duel
  beaten: has lost its duel
  duelled-a-six: has a 6 among its duel dice
  hit-on-a-six: hit on a natural 6
  fought-on: has moved again after a Heroic Combat or a Barge
  heroic: has declared a heroic action in this phase
  loosing: shoots in a Heroic Shoot
  throwing: shoots with a throwing weapon
  armed-to-shoot: has a missile weapon
  bow-armed: has a missile weapon that is not thrown
  able-to-cast: has a power and some Will
  has-cast: has used a power
  stood-firm: has passed this turn's test for being Broken
  losing-priority: is losing the roll for Priority
  aloft: is a passenger or in a howdah
  carrying: has a passenger
  stampeding: is stampeding
  transfixed: is transfixed
  rooted: is rooted
  paralysed: is paralysed
  ablaze: is ablaze
  invisible: is invisible
  submerged: is submerged
  slain: is slain
  in-stance: is in its stance
  crying: has given its war cry
  frenzied: is frenzied
  cowed: is cowed
  on-quarry: fights its secret quarry
  staff-broken: has a broken staff

# Of one model, and of several.
statuses:
  on-table: [is on the table, are on the table]
  alive: [is alive, are alive]
  lost: [has fallen, have fallen]
  exited: [has left by the exit, have left by the exit]
  slain: [is slain, are slain]
  hurt: [is wounded, are wounded]
  wounds-lost: [has lost a Wound, have lost a Wound]
  fate-gone: [has lost Fate, have lost Fate]
  deaths: [has been slain, have been slain]

# Each is filled in with the twist's own keys.
twists:
  blaze: >-
    On {roll}+, a model of {side} adds a flame to an objective that it touches, and an enemy takes
    one off. A fire grows in each turn, and destroys the objective at {flames} flames.
  sapping: >-
    On {roll}+, a model of {side} that has not shot destroys an objective that it touches. Each one
    destroyed makes a collapse likelier for the models {area}.
  search: >-
    It takes {models} who have not shot to search an objective. A roll then says how many survivors
    join the searchers or their enemy.
  hoard: A model on foot that has not shot may search a hiding place for the hoard, with two dice.
  watch: >-
    The party {party} moves {pace}" until the alarm. It notices an enemy within {within}" on
    {in_the_open}+ in the open or {obscured}+ if obscured, and hears one of its own slain on {heard}+.
  champions: >-
    The party {party} scores {for_a_wound} for a wound, {for_a_hero} for slaying a hero and
    {if_slain} if slain. Its members are replaced when lost.
  sickness: >-
    After Priority every model flees on a 1, or on a 2 within {amount}" of a 1, unless Will makes it
    up. So does one that has wounded in a fight, on a 1.
  glory: Slaying a hero in a fight gives {amount} Might to a friendly hero in it.
  visibility: Nobody sees further than {amount}".
