// The types of what the controller sends, which `src/page.rs` explains. No browser loads this file.

/**
 * @typedef {"black" | "white"} Side
 * @typedef {{do: string} & Record<string, unknown>} Request
 * @typedef {{send: Request} | {open: string} | {save: {name: string, text: string}} | {pick: null}
 *   | {paste: null}} Effect
 * @typedef {"plain" | "suggested" | "on"} Look
 * @typedef {{label: string, icon: ?string, look: Look, effect: ?Effect}} Button
 * @typedef {Record<"board" | "black" | "white" | "dead" | "play_here" | "mark_here" | "cancel" | "close"
 *   | "copy" | "copied" | "share" | "sound" | "say" | "send", string>} Words
 * @typedef {{columns: string, height: number, stars: string[], scatter: number[]}} Grid
 * @typedef {{point: string, kind: string, text: string, delay: number}} Mark
 * @typedef {{rows: string[], marks: Mark[], in_hand: ?Side, takes_clicks: boolean, plays_itself: boolean,
 *   strokes: number[][]}} Board
 * @typedef {{side: Side, from: string, to: string, hides: ?string, delay: number,
 *   milliseconds: number, keyframes: number[][]}} Track
 * @typedef {{number: number, tracks: Track[], is_jump: boolean, sounds: [string, number][]}} Motion
 * @typedef {{headline: string, detail: string, is_slight: boolean, point: ?string, sound: string,
 *   milliseconds: number, keyframes: number[][], sparks: [number[], number[][]][]}} Cheer
 * @typedef {{side: Side, name: string, state: string, is_lit: boolean, clock: ?string,
 *   is_short: boolean, tick: ?string, lid: number[][], kept: number}} Player
 * @typedef {{tone: string, title: string, body: string, buttons: Button[]}} Notice
 * @typedef {{heading: string, rows: string[][], verdict: string, steps: string[][][],
 *   interval: number, meanwhile: string}} Tally
 * @typedef {{label: string, leads: number[], positions: number, costliest: [Side, number, string, Button][]}} Graph
 * @typedef {{caption: string, heights: number[], ticks: [number, string][]}} Chart
 * @typedef {{chart: ?Chart, tables: string[][][], effects: (?Effect)[][]}} Figures
 * @typedef {{label: string, number: number, last: number}} Slider
 * @typedef {{lines: [number, string, string][], may_speak: boolean}} Chat
 * @typedef {{node: ?number, label: string, value: string, button: ?string}} Entry
 * @typedef {{heading: string, hint: string, name: string, label: string, value: string, choices: string[][]}} Field
 * @typedef {{title: string, body: string, fields: Field[], submit: ?Button}} Form
 * @typedef {{title: string, body: string, answers: Button[]}} Question
 * @typedef {{label: string, url: string, code: string[]}} Link
 * @typedef {{title: string, is_urgent: boolean, note: string, links: Link[]}} Sharing
 * @typedef {{title: string, lines: string[], rows: string[], progress: ?number[], look: Look,
 *   is_done: boolean, is_missed: boolean, effect: Effect}} Tile
 * @typedef {{title: string, empty: string, tiles: Tile[], arrangement: string}} Section
 * @typedef {{place: number[], has_parent: boolean, side: ?Side, number: number, button: Button}} TreeNode
 * @typedef {{title: string, body: string, groups: [string, Button[]][], fields: Field[]}} Sheet
 * @typedef {{language: string, settings: Record<string, string>, theme_files: string[],
 *   colors: Record<string, number[]>}} Appearance
 * @typedef {{readyState: number, send(text: string): void, close(): void, onopen: ?((event: any) => void),
 *   onclose: ?((event: any) => void), onmessage: ?((event: any) => void)}} Socket
 */

/**
 * @typedef {object} Page
 * @property {string} address
 * @property {string} name
 * @property {string} home
 * @property {boolean} is_final
 * @property {string} title
 * @property {Words} words
 * @property {Button[]} tabs
 * @property {number} stamp
 * @property {?Grid} grid
 * @property {?Board} board
 * @property {Motion} motion
 * @property {?Cheer} cheer
 * @property {Player[]} players
 * @property {Notice[]} notices
 * @property {?Tally} tally
 * @property {?Graph} graph
 * @property {?Figures} figures
 * @property {?Slider} slider
 * @property {?Chat} chat
 * @property {?Entry} entry
 * @property {?Form} form
 * @property {Button[][]} offers
 * @property {?Question} question
 * @property {?Sharing} sharing
 * @property {Section[]} sections
 * @property {?{name: string, bytes: number[]}} download
 * @property {TreeNode[]} tree
 * @property {?Sheet} sheet
 * @property {?Appearance} appearance
 */

export {};
