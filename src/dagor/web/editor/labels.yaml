# What the editor calls each key of the schema, by form; `any` is for a key of any form. An entry is
# a label, or has some of these:
#
#   label, hint  Its name, and a few words under it.
#   from         The list of choices.py, or of terms.yaml, that it is picked from.
#   parts        What each number of a place or shape is called.
#   shown        It is shown though it has not been set.
#   with         It is shown with these kinds of its form, and offered with no others.
#   needs, gives It is offered only inside a field that gives this: a `model` to be about, a
#                `viewer` to have friends and enemies, or the `bearer` of an ability.
#   start        Its value when it is added; and when its form is, if it is `shown`.
#   one          What one entry of a list is called.

statuses:
  on-table: those on the table
  lost: the slain and the fled
  alive: all but the slain and the fled
  exited: those who left by an exit
  slain: the slain
  hurt: the wounded
  deaths: every time that one was slain
  wounds-lost: every Wound that they have lost
  fate-gone: all the Fate that they have lost

any:
  id: {label: Short name, hint: How other rules refer to it.}
  who: Who
  when: When
  each: {label: Only those of whom this is so, gives: [model, viewer]}
  side: {label: Side, from: sides}
  placed_by: {label: Placed by, from: sides}
  party: {label: Party, from: parties}
  milestone: {label: Milestone, from: milestones}
  within: Within (inches)
  apart: Apart (inches)
  area: Where
  roll: On a roll of
  note: Instruction for the players
  chart: A roll on a chart says where
  at_least: At least
  at_most: At most
  least_share: At least this share
  most_share: At most this share
  rect: {label: A box, parts: [West, South, East, North]}
  keywords: {from: keywords}
  factions: {from: factions}
  abilities: {from: abilities}
  powers: {from: powers}
  wargear: {from: wargear}
  gear: {label: Wargear, from: wargear}
  commander: {from: profiles}
  howdah: {from: profiles}
  passenger: {from: profiles}
  mount: {from: profiles}
  riders: {from: profiles}
  replaces: {from: abilities}
  base_mm: Base (mm)
  rules: {one: effect}
  feats: {one: feat}
  does: {one: consequence}
  status: {label: Counting, from: statuses}
  reason: {label: Said with the result, hint: "Left blank, Dagor words it, and follows your changes."}

ScenarioSpec:
  name: Name
  briefing: {label: Briefing, hint: A few sentences for the players., shown: true}
  edition: {label: Edition of the rules, shown: true}
  sides: {one: side}
  deployment: {label: Steps of deployment, one: step, hint: They come before the sides' own zones.}
  arrivals: {label: Reinforcements, one: arrival, hint: Those who come on in a later turn.}
  objectives: {one: objective}
  special_rules: {one: special rule}
  rules: {label: Rules with no title, one: rule}
  id: {label: Short name, hint: "Left out, it is made from the name."}
  number: Number in its book
  variant_of: A version of
  any_forces: Its rules need not match any model
  choose_objectives: The sides choose objectives
  milestones: {one: milestone}
  markers: {label: Markers that the sides place, one: marker}
  parties: {label: Parties that the sides pick, one: party}
  rewards: {one: reward}
  rout: Sides flee at a quarter
  profiles: {label: Profiles of its own, one: profile}
  wargear: {label: Wargear of its own, one: item, gives: [model, viewer, bearer]}
  abilities: {label: Abilities of its own, one: ability, gives: [model, viewer, bearer]}
  powers: {label: Powers of its own, one: power, gives: [model, viewer, bearer]}
  terrain: {label: Kinds of terrain of its own, one: kind}
  factions: {label: Factions of its own, one: faction}
  format: Version of the file's format

SideSpec:
  name: Name
  alignment: Fights as
  aim: {label: Aim, hint: One sentence for its player., shown: true}
  deploy: {label: Deploys, start: {edge: south, within: 6}}

Participants:
  profile: {from: profiles}
  count: {label: How many, shown: true}
  gear: Any wargear
  name: A name of its own
  group: {label: Group, from: groups, hint: A label by which rules can pick it out.}
  without: {label: Leaves behind, from: wargear}
  abilities: Extra abilities
  changes: Changes to its profile
  tier: Heroic tier
  points: Points of its profile
  prone: Starts Prone
  spare: Only a rule brings it on
  crew: {label: Carries aboard, one: row}
  object: Is an object to be carried
  ids: Ids for reports

BoardSpec:
  size: {label: Size (inches), parts: [West to east, South to north]}
  ground: {from: grounds, shown: true}

PieceSpec:
  kind: {from: terrain}
  rect: A box
  circle: {label: A circle, parts: [East, North, Radius]}
  line: {label: A line, parts: [East, North], one: corner}
  polygon: {label: An outline, parts: [East, North], one: corner}
  width: {label: Thickness (inches), with: [line]}
  height: {label: Height (inches), start: 2}
  objective: {label: Is an objective called, start: Objective}

ObjectiveSpec:
  name: Name
  at: {label: Place, parts: [East, North]}
  solid: {label: Blocks the way, shown: true}

ChoiceSpec:
  count: How many
  first: {label: First to choose, from: sides}

AreaSpec:
  edge: An edge
  centre: {label: A point, parts: [East, North]}
  rect: A box
  near: Some models
  terrain: {label: Kinds of terrain, from: terrain}
  any: {label: Any of several places, one: place}
  within: {shown: true}
  span: {label: Only this part of the edge, parts: [From, To], start: [0, 6]}
  inside: And also in
  outside: But not in
  clear_of_enemy: Inches clear of the enemy
  party: Only those of the party

Selector:
  side: {from: any-sides, shown: true}
  profile: {label: Any of these profiles, from: fielded}
  keywords: {label: With all these keywords, from: fielded-keywords}
  group: {label: In any of these groups, from: groups}
  gear: With this wargear
  ability: {label: With these abilities, from: abilities}
  leader: Only the leader
  but: Except
  race: {label: Of any of these races, from: fielded-keywords}
  armoured: Wearing armour
  printed: {label: With these keywords printed, from: fielded-keywords}
  or_ability: {label: Or with this ability, from: abilities}
  same_faction: {label: Of its own faction, needs: model}
  same_race: {label: Of its own race, needs: model}
  same_group: {label: Of its own group, needs: model}
  itself: {label: Itself, needs: model}
  own_crew: {label: Its own crew, needs: model}
  own_mount: {label: Its own mount, needs: model}

Rule:
  who: {shown: true}
  effect: Effect
  when: {label: Only while, gives: [model, viewer]}
  within: {label: Within range of the bearer, needs: bearer}
  bearer: {label: Only while the bearer, needs: bearer}
  off_table: {label: Even from off the table, needs: bearer}

Effect:
  add: {label: Change a characteristic, from: characteristics, start: fight}
  bonus: {label: Add to a roll, from: rolls}
  reroll: {label: Re-roll, from: rolls}
  grant: {label: Give a trait, from: traits, start: fearless}
  return: Return when slain
  exit: {label: May leave the board, start: {edge: north}}
  confine: {label: May not leave an area, start: {edge: south, within: 12}}
  priority: {label: Give Priority to, from: sides}
  amount: {label: Amount (N), with: [add, bonus, grant]}
  dice: {label: Which dice, with: [reroll]}

Return:
  roll: {shown: true}
  by: {label: Somewhere else than it deployed, start: {edge: north}}

When:
  state: {label: Its state, from: states}
  in: It is in an area
  near: It is near others
  target: Its target is
  on_terrain: {label: It is in or against terrain, from: footing}
  is: It is
  sees: It sees
  bears: It carries
  slew: It has slain
  wounds: Its Wounds
  might: Its Might
  will: Its Will
  short_of: It has lost some
  declared: It declared the heroic action
  party: It is of the party
  marked: It bears the mark
  fewer_kills_than: It has fewer kills than
  target_state: {label: Its target's state, from: states}
  target_within: {label: Its target is within (inches), start: 6}
  target_near: Its target is near others
  target_slew: Its target has slain
  of_target: Something is so of its target
  of_mount: Something is so of its mount
  count: A count of models
  more: More of one thing than another
  turn: {label: The turn, start: {at_least: 3}}
  broken: {label: A side is Broken, from: broken-sides}
  reduced: Some side is down to
  destroyed: {label: Objectives destroyed, start: {at_least: 1}}
  burning: {label: Objectives alight, start: {at_least: 1}}
  reached: {label: A milestone is reached, from: milestones}
  priority_tied: Priority was tied
  all: {label: All of these, one: condition}
  any: {label: Any of these, one: condition}
  not: It is not so that

Quota:
  at_least: {shown: true}

Bounds:
  at_least: {shown: true}

Tally:
  who: Who

Count:
  who: Who
  status: Counting
  at_least: {shown: true, start: 1}
  at_most: {start: 0}

More:
  of: More of
  than: Than of

Amount:
  count: A count of models
  holding: {label: How many conditions are so, one: condition}

Near:
  who: Who
  within: {start: 6}
  fallen: Where they fell
  after_moving: As the Move phase ended
  at_home: Where they first stood

SpecialRule:
  name: Name
  rules: {label: What it does, shown: true, one: part}
  summary: {label: As players read it, hint: "Left blank, Dagor words it, and follows your changes."}
  phases: {label: Remind players in, from: phases}
  twist: A twist
  house: It need not match any model

TwistSpec:
  visibility: {label: Nobody sees further than (inches), start: 12}
  glory: Might for slaying a hero
  sickness: {label: A sickness that spreads (inches), start: 3}
  blaze: Objectives are set ablaze
  sapping: Objectives are undermined
  search: Objectives are searched
  hoard: A hoard is hidden
  watch: Sentries keep watch
  champions: Champions score

SearchSpec:
  finds: {label: Survivors for each face of the die, start: [0, 0, 0, 1, 1, 2]}

DeploymentSpec:
  who: Who
  area: {start: {edge: south, within: 6}}

ArrivalSpec:
  who: Who
  by: {label: Where they come on, start: {edge: south}}
  turn: {label: In turn, shown: true}
  roll: {label: Or once a D6 plus the turn reaches, start: 8}
  may_charge: May charge on arriving
  after: {label: Turns after a milestone, from: milestones}

ChartSpec:
  rows: {one: row}

PartySpec:
  when: {label: Only those of whom this is so, gives: [model, viewer]}
  prefer: {label: First those of whom this is so, gives: [model, viewer]}
  plus_d3: And D3 more

VictorySpec:
  turns: {label: Last turn, shown: true, hint: "Left blank, the house limit applies."}
  wins: {label: Ways to win, one: way to win}
  at_once: Wins are judged whenever a model is removed
  ends: {label: It also ends when, one: condition}
  draws: {one: draw}
  at_best_a_draw: {label: A side can at best draw, one: clause}
  scored_as: {label: The most points win; they are called, start: Victory Points}
  awards: {label: Ways to score, one: way to score, gives: [viewer]}
  contests: {label: Contests fought separately, one: contest}
  sudden_end: A roll may end it
  house_limit: House limit on turns
  forfeit_after: Turns before a side may concede
  held_by: {label: Held by, from: sides}
  last_stand: {label: Fight to the last, from: sides}
  worth: What each model is worth

ContestSpec:
  wins: {one: way to win}

ClauseSpec:
  side: Side
  when: If
  only_at_end: {label: Judged only when the battle ends, shown: true}

AwardSpec:
  name: Name
  points: {shown: true}
  for_each: For each of a count
  when: Once, if
  for_markers: For each marker held

RoutSpec:
  steadfast: {label: Groups that never flee, from: groups}

SiegeSpec:
  defender: {from: sides}
  trains: {label: Siege equipment, from: sides}

Profile:
  name: Name
  id: Short name
  keywords: {start: [man, infantry]}
  points: {shown: true, start: 7}
  move: {shown: true, start: 6}
  fight: {shown: true, start: 3}
  shoot: {shown: true}
  strength: {shown: true, start: 3}
  defence: {start: 4}
  attacks: {shown: true, start: 1}
  wounds: Wounds
  courage: {shown: true, start: 3}
  options: {label: Options and their points, from: wargear}
  heroic_actions: {from: heroic-actions}

PowerSpec:
  effect: {from: power-effects}

TerrainKind:
  ground: {label: To the rules it is, from: kinds-of-ground}
