/**
 * The shapes of the API's answers, as far as the scripts use them. /api/openapi.json has them whole.
 *
 * @typedef {[number, number]} Spot Inches east and north of the south-west corner.
 * @typedef {{name: string, summary: string, enforced?: boolean}} Rule
 * @typedef {{name: string, models: number[]}} Group
 * @typedef {{face: number, passed: boolean | null, replaced: number | null}} Die
 * @typedef {{label: string, side: number | null, dice: Die[], note: string}} Roll
 *
 * @typedef {object} Card A model as it begins the battle.
 * @property {number} side
 * @property {string} name
 * @property {string} initials
 * @property {string} profile
 * @property {number} radius
 * @property {boolean} hero
 * @property {string[]} icons
 * @property {string} mount
 * @property {number} mount_wounds
 * @property {boolean} monster
 * @property {boolean} war_beast
 * @property {string} object
 * @property {number} wounds
 * @property {number} might
 * @property {string} beast
 *
 * @typedef {object} Scenario
 * @property {string} name
 * @property {string} book
 * @property {string} briefing
 * @property {number | null} turns
 * @property {{width: number, depth: number, terrain: import("./art/board.js").Piece[]}} board
 * @property {{name: string, kind: "store" | "marker" | "building", x: number, y: number, radius: number, outline: Spot[]}[]} objectives
 * @property {Rule[]} special_rules
 * @property {{id: string, name: string, alignment: "good" | "evil", aim: string, zone: Spot[][], force: Group[], seated: boolean}[]} sides
 * @property {Record<string, string>} phases
 * @property {Card[]} cards By model id.
 *
 * @typedef {object} Figure A token on the table now.
 * @property {number} id
 * @property {number} x
 * @property {number} y
 * @property {number} radius
 * @property {number} side
 * @property {number} wounds
 * @property {number} might
 * @property {number | null} host
 * @property {number | null} mount_wounds
 * @property {Spot | null} facing
 * @property {boolean} prone
 * @property {string[]} statuses
 * @property {number} aura
 *
 * @typedef {{name: string, meaning: string, value: string, spent: boolean}} Cell
 * @typedef {{model: number, keywords: string[], rows: Cell[][], conditions: string[], aboard: string[], gear: Rule[], powers: Rule[], rules: Rule[]}} Sheet
 * @typedef {Rule & {models: number[]}} Reminder
 * @typedef {{kind: "exit" | "entrance" | "held" | "confines", label: string, side: number | null, rings: Spot[][]}} Ground
 * @typedef {{label: string, value: string, met: boolean, reason: string}} Gauge
 *
 * @typedef {object} Choice
 * @property {object} action
 * @property {string} label
 * @property {string} note
 * @property {number[]} models
 * @property {number[]} picked_by
 * @property {number | null} objective
 * @property {Spot | null} spot
 * @property {boolean} closes
 *
 * @typedef {object} Prompt
 * @property {number} side
 * @property {"place" | "move" | "shoot" | "choose"} mode
 * @property {string} title
 * @property {string} text
 * @property {Roll[]} rolls
 * @property {number[]} actors
 * @property {number[]} focus
 * @property {Group[]} groups
 * @property {Choice[]} choices
 * @property {Spot[][]} zone
 * @property {[number, number][]} loads Siege equipment that can be moved, and who can lead it.
 * @property {Reminder[]} reminders
 * @property {string | null} finish
 * @property {string | null} delegate
 * @property {boolean} suggests
 * @property {OrderBook | null} order_book
 *
 * @typedef {{model: number, steps: [string, number][], repeats: boolean, given: boolean}} Patrol
 * @typedef {{ways: string[], most_steps: number, most_turns: number, patrols: Patrol[]}} OrderBook
 *
 * @typedef {{winner: number | null, headline: string, reason: string, turns: number, tallies: {name: string, values: string[]}[]}} Result
 *
 * @typedef {{title: string, handfuls: {name: string, side: number, model: number | null, count: number, needed: number}[], so_far: number[], yours: boolean}} Throw
 * @typedef {{text: string, model: number | null, spot: [number, number] | null}} Draft
 *
 * @typedef {object} Refereeing
 * @property {"computer" | "own" | "all"} dice
 * @property {number[]} set_dice
 * @property {{label: string, value: number, most: number}[]} open_roll
 * @property {number[]} lost
 * @property {{model: number, base: number, wounds: number | null, might: number | null, will: number | null, fate: number | null}[]} counters
 * @property {Draft & {number: number, proposer: string, awaited: string[], yours_to_answer: boolean} | null} proposal
 *
 * @typedef {object} State
 * @property {Throw | null} throw
 * @property {Refereeing | null} refereeing
 * @property {boolean} night
 * @property {number} revision
 * @property {number | null} viewer
 * @property {number} stirred
 * @property {number} turn
 * @property {string} phase
 * @property {number | null} priority
 * @property {{lost: number, break_point: number, broken: boolean, gauges: Gauge[], words: string}[]} sides
 * @property {{name: string, leader: number | null, settled: boolean, gauges: Gauge[]}[]} contests
 * @property {Ground[]} grounds
 * @property {Figure[]} models
 * @property {[number, number][]} engaged
 * @property {[number, number][]} supporting
 * @property {number[]} destroyed
 * @property {number[]} chosen
 * @property {number[]} burning
 * @property {number[]} consumed
 * @property {number[]} flames
 * @property {Spot[]} markers
 * @property {(import("./art/siege.js").Work & {id: number, name: string, x: number, y: number, way: Spot, defence: number})[]} works
 * @property {Prompt | null} prompt
 * @property {boolean} due
 * @property {boolean} can_undo
 * @property {{topic: string, name: string, mode: string, modes: {id: string, name: string}[]}[]} orders
 * @property {Result | null} result
 *
 * @typedef {{level: "turn" | "phase" | "fight" | "line", text: string, side: number | null, rolls: Roll[], grave: boolean, models: number[]}} Line
 * @typedef {{kind: string, models: number[], path: Spot[], text: string, rolls: Roll[]}} Cue
 * @typedef {{sequence: number, turn: number, phase: string, side: number | null, title: string, lines: Line[], cues: Cue[]}} Entry
 * @typedef {{number: number, side: number, force: string, player: string | null, bot: string | null, yours: boolean, awaited: boolean, wish: string, conceded: boolean, rights: string[]}} Seat
 * @typedef {{seats: Seat[], waiting_for: string, may_invite: boolean, may_speak: boolean, bots: Record<string, string>}} Company
 * @typedef {{number: number, name: string, side: number | null, side_only: boolean, text: string, yours: boolean}} Message
 * @typedef {{token: string, seats: number[], name: string, url: string}} Invitation
 * @typedef {{state: State, entries: Entry[], taken_back: number[], company: Company, messages: Message[], said: number, trouble: string}} Update
 *
 * @typedef {{models: number[], x: number, y: number, target: number | null, manner: string}} Gesture
 * @typedef {{legs: {verb: string, model: number, path: Spot[], victims: number[]}[], summary: string, note: string}} Preview
 * @typedef {{id: string, label: string, note: string, picks_target: boolean}} Manner
 * @typedef {{outline: Spot[][], shooting_outline: Spot[][], targets: number[], objectives: number[], manners: Manner[], choices: Choice[], advice: string, odds: boolean}} Reach
 */

export {};
