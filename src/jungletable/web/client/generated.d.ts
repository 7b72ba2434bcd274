// What the back end sends. Do not edit: `python -m scripts.page_types` writes this file.

export type Sent =
  | Advice
  | Alternatives
  | Article
  | BasePosition
  | Block
  | Board
  | BoxChange
  | CacaoDetails
  | CacaoEvent
  | CacaoFacts
  | CacaoPosition
  | Card
  | Catalogue
  | Challenge
  | Chat
  | ChatLine
  | CheckedRecord
  | CoachVerdict
  | Code
  | DailyPuzzle
  | Decision
  | Device
  | DeviceCode
  | Devices
  | Entrant
  | EntrantsLink
  | Error
  | Exercise
  | Export
  | Figures
  | FinishedGame
  | Frame
  | GameEvent
  | GameInfo
  | GameList
  | GraphPoint
  | HeldGame
  | Hint
  | HostCard
  | HostEntrant
  | HostPlayer
  | HostPlayers
  | HostResults
  | HostRules
  | HostTable
  | HostTables
  | HostTournament
  | HostTournaments
  | Invitation
  | Invitations
  | Judgement
  | JungleTile
  | LatestChance
  | Leaderboard
  | LessonCard
  | LinkedGame
  | ListedGame
  | ListedTable
  | Lobby
  | Log
  | Me
  | Milestones
  | MoveFact
  | Mover
  | News
  | Offers
  | OpenRequest
  | OpenedTable
  | OpenedTournament
  | OpeningRolls
  | Outline
  | OwnTable
  | Ownership
  | PadResult
  | PapuaDetails
  | PapuaEvent
  | PapuaFacts
  | PapuaPosition
  | PlayedGame
  | Player
  | PlotPoint
  | Presence
  | Progress
  | PuzzleCard
  | RankedPlayer
  | Rating
  | RecentRival
  | Replayed
  | Reply
  | RequestOutcome
  | RequestSubject
  | Result
  | ResultSeat
  | ReviewedTurn
  | Rival
  | RoundTable
  | ScorePart
  | Seat
  | Seated
  | Section
  | SignedIn
  | Standing
  | Step
  | StoredInvitation
  | StudyFrame
  | Summary
  | Table
  | TableNews
  | TableNow
  | TableResult
  | TacticCard
  | TakenLink
  | Tally
  | Temple
  | TimeControl
  | Token
  | Tournament
  | TournamentCard
  | TournamentNews
  | TournamentNow
  | TournamentRound
  | Tournaments
  | TurnPlan
  | Update
  | UsualDeck
  | Village
  | WayBack
  | WithdrawnPuzzle
  | WorkerTile;

export interface Advice {
  move: string;
  line: string[];
  /** Each move's own event */
  steps: GameEvent[];
  reasons: MoveFact[];
  chance: number;
  lead: number | null;
}
export interface GameEvent {
  type: string;
  seat?: number;
}
/** A message's key, with its arguments. */
export interface MoveFact {
  code: string;
  seat?: number;
  drawback?: boolean;
}
/** Of a move at a real table. */
export interface Alternatives {
  /** The caller's view */
  position: {
    [k: string]: unknown;
  };
  details: {
    [k: string]: unknown;
  };
  scores: number[];
  to_move: number | null;
  previews: {
    [k: string]: {
      [k: string]: unknown;
    }[];
  };
}
export interface Article {
  title: string;
  sections: Section[];
}
export interface Section {
  title: string;
  when?: string[];
  blocks: Block[];
}
export interface Block {
  kind: "text" | "ruling" | "figure" | "legend";
  html: string;
  when?: string[];
  module?: string;
  frames?: Frame[];
  events?: GameEvent[];
  settles?: string[];
}
export interface Frame {
  /** The caller's view */
  position: {
    [k: string]: unknown;
  };
  details: {
    [k: string]: unknown;
  };
  scores: number[];
  to_move: number | null;
}
/** What the positions of all games have. */
export interface BasePosition {
  game: string;
  players: number;
  options: {
    [k: string]: string | boolean;
  };
  turn: number;
}
export interface Board {
  /** The caller's view */
  position: {
    [k: string]: unknown;
  };
  details: {
    [k: string]: unknown;
  };
  scores: number[];
  to_move: number | null;
  seat: number | null;
  winners: number[] | null;
  legal_moves: string[];
  previews: {
    [k: string]: GameEvent[];
  };
  steps: Step[];
  game: string;
  options: {
    [k: string]: string | boolean;
  };
  names: string[];
  seats: string[];
  title: string;
  date: string;
  result: string;
  places?: number[];
  record: string;
  so_far: string;
  /** Whether tiles that the record keeps secret are made up */
  guessed: boolean;
  at: number;
  whole: BasePosition1;
  chances: LatestChance[];
}
/** A move in a log. */
export interface Step {
  move: string;
  events: {
    [k: string]: unknown;
  }[];
  late?: boolean;
}
/** With every hand in it */
export interface BasePosition1 {
  game: string;
  players: number;
  options: {
    [k: string]: string | boolean;
  };
  turn: number;
}
export interface LatestChance {
  index: number;
  outcomes: {
    [k: string]: GameEvent;
  };
}
/** The kinds of jungle and worker tiles that these modules bring, and those that they remove. */
export interface BoxChange {
  players: number[];
  modules: string[];
  added: string[];
  removed: string[];
}
export interface CacaoDetails {
  parts: {
    [k: string]: number;
  }[];
  hut_bonuses?: {
    [k: string]: number;
  }[];
  temples: {
    [k: string]: Temple;
  };
  water_values: number[];
}
export interface Temple {
  workers: number[];
  gold: number[];
}
/** Which of these an event has depends on its type. */
export interface CacaoEvent {
  type: string;
  seat?: number;
  square?: string;
  side?: string;
  tile?: string;
  edges?: string;
  shape?: string | null;
  workers?: number;
  amount?: number;
  lost?: number;
  cacao?: number;
  bars?: number;
  water?: number;
  gems?: string;
  colour?: string;
  hut?: string | null;
  cost?: number;
  bonus?: number;
  empty?: boolean;
  free?: boolean;
  usual?: boolean;
  winners?: number[];
}
export interface CacaoFacts {
  shapes: string[];
  jungle: {
    [k: string]: JungleTile;
  };
  hand_size: number;
  display_size: number;
  store_size: number;
  max_suns: number;
  max_temples: number;
  mid_turn_keys: string[];
  modules: string[];
  sets: {
    [k: string]: string[];
  };
  big_players: number[];
  turns: {
    [k: string]: number;
  };
  deck_limits: {
    [k: string]: number;
  };
  usual_decks: UsualDeck[];
  huts: {
    [k: string]: number;
  };
  gem_colours: string[];
  map_size: number;
  mine_size: number;
  masks: {
    [k: string]: number[];
  };
  hut_faces: string[][];
  base_kinds: string[];
  box_changes: BoxChange[];
}
export interface JungleTile {
  kind: string;
  amount: number;
}
/** The deck of the new workers, with these further modules. The first that fits holds. */
export interface UsualDeck {
  players: number;
  modules: string[];
  tiles: string[];
}
export interface CacaoPosition {
  phase?: string;
  placed?: string;
  filled?: string[];
  owner?: number;
  pending?: string[];
  loading?: string;
  harvested?: number;
  map?: string[];
  huts?: string[];
  cart?: string;
  masks?: number[];
  emperor?: string;
  game: string;
  players: number;
  options: {
    [k: string]: string | boolean;
  };
  turn: number;
  jungle: {
    [k: string]: string;
  };
  workers: {
    [k: string]: WorkerTile;
  };
  display: string[];
  pile: string[];
  seats: Village[];
}
export interface WorkerTile {
  seat: number;
  edges: string;
  overbuilt?: boolean;
}
export interface Village {
  gold: number;
  cacao: number;
  sun: number;
  water: number;
  hand?: string[];
  deck?: string[];
  hand_size?: number;
  unseen?: string[];
  bars?: number;
  maps?: number;
  huts?: string[];
  gems?: string;
  masks?: number[];
}
export interface Card {
  id: string;
  game: string;
  options: {
    [k: string]: unknown;
  };
  status: "waiting" | "playing" | "over";
  seconds: number | null;
  hints: boolean;
  rated: boolean;
  name?: string | null;
  clock?: TimeControl | null;
  take_backs?: boolean;
  tournament?: string | null;
  /** Whether it is played with cardboard */
  real?: boolean;
  /** The id of a game by link */
  link?: string | null;
  seats: Seat[];
}
/** Each person's time for the whole game. */
export interface TimeControl {
  seconds: number;
  increment: number;
}
export interface Seat {
  kind: "human" | "bot";
  /** Of the bot, or of a person's stand-in */
  level: string | null;
  name: string | null;
  taken: boolean;
  /** The id of the player whose seat it is */
  player: string | null;
}
/** The games, the bots and what the host allows. */
export interface Catalogue {
  chat: boolean;
  lobby: boolean;
  leaderboard: boolean;
  name_letters: number;
  chat_letters: number;
  local_only: boolean;
  /** Where other devices reach the server, if elsewhere */
  url: string | null;
  games: {
    [k: string]: GameInfo;
  };
  levels: string[];
  record_bytes: number;
}
export interface GameInfo {
  players: number[];
  usual_players: number;
  defaults: {
    [k: string]: string | boolean;
  };
  /** The weakest first */
  rivals: string[];
  /** The rival that each of `levels` is */
  named_rungs: {
    [k: string]: string;
  };
  /** For the page only; may change */
  page_facts: {
    [k: string]: unknown;
  };
}
export interface Challenge {
  game: string;
  options: {
    [k: string]: string | boolean;
  };
  deal: string;
  /**
   * Empty for the person
   *
   * @maxItems 6
   */
  levels: string[];
  helped: boolean;
  moves: string;
}
export interface Chat {
  from: number;
  lines: ChatLine[];
}
export interface ChatLine {
  seat: number;
  text: string;
  at: number;
}
/** A record file that a table can be opened from. */
export interface CheckedRecord {
  game: string;
  players: number;
  options: {
    [k: string]: unknown;
  };
  names: string[];
  seats: string[];
  title: string;
  date: string;
  result: string;
  moves: number;
  is_position: boolean;
  over: boolean;
  guessed: boolean;
  /** The file's text */
  record: string;
  /** Null if it was given, or is Unicode */
  assumed_encoding: string | null;
}
export interface CoachVerdict {
  loss: number;
  error: number;
  points: number | null;
  verdict: string | null;
  kind: string | null;
  misses: MoveFact | null;
  gives: MoveFact | null;
  warn: boolean;
}
export interface Code {
  /** A secret. Only its hash is stored */
  code: string;
}
export interface DailyPuzzle {
  id: string;
  board: {
    [k: string]: unknown;
  };
}
export interface Decision {
  loss: number;
  error: number;
  points: number | null;
  verdict: string | null;
  index: number;
  seat: number;
  played: string;
  best: string;
  chances: number[];
  advice: Advice[];
  /** Only a turn's first decision has it */
  turn: ReviewedTurn | null;
}
export interface ReviewedTurn {
  loss: number;
  error: number;
  points: number | null;
  verdict: string | null;
  kind: string | null;
  misses: MoveFact | null;
  gives: MoveFact | null;
  played: string[];
  best: string[];
  cost: number;
  accuracy: number;
  /** With a verdict: the better plan, then the own */
  advice: Advice[];
  depth: number;
}
export interface Device {
  id: string;
  /** Its browser and system, as far as they are known */
  label: string;
  added_at: number;
  seen_at: number;
  is_this: boolean;
}
export interface DeviceCode {
  /** A secret. Only its hash is stored */
  code: string;
  /** For how long it works */
  seconds: number;
  /** Opens the page with the code filled in */
  link: string;
  /** The link as a QR code, in a data URL */
  qr: string;
}
export interface Devices {
  devices: Device[];
}
export interface Entrant {
  /** Of a player, their own id */
  id: string;
  /** A guest was added by the organiser, and has no phone */
  kind: "player" | "guest" | "bot";
  /** Of a bot, its level */
  name: string;
  /** Above 1 if earlier entrants have the same name */
  number: number;
  has_left: boolean;
  /** By the organiser, who alone can bring them back */
  is_removed: boolean;
  /** Which of the links made for them works, from 1 */
  link: number | null;
}
export interface EntrantsLink {
  token: string;
  /** A data URL of the QR code of the page's link */
  qr: string;
}
export interface Error {
  code: string;
  details: {
    [k: string]: string | number;
  };
  /** In the Accept-Language: English or Japanese */
  message: string;
}
export interface Exercise {
  /** The caller's view */
  position: {
    [k: string]: unknown;
  };
  details: {
    [k: string]: unknown;
  };
  scores: number[];
  to_move: number | null;
  seat: number | null;
  winners: number[] | null;
  legal_moves: string[];
  previews: {
    [k: string]: GameEvent[];
  };
  steps: Step[];
  id: string;
  title: string;
  module?: string;
  text: string;
  said: string;
  verdict: ("solved" | "missed") | null;
  answer: string[];
  start: BasePosition;
  reasons?: MoveFact[];
  misses?: MoveFact | null;
  gives?: MoveFact | null;
  /** A wrong turn that looks good */
  tempting?: string[];
}
export interface Export {
  id: string;
  name: string;
  /** By game */
  ratings: {
    [k: string]: Rating;
  };
  /** The unfinished ones, and the last to finish */
  tables: OwnTable[];
  has_recovery_code: boolean;
  devices: Device[];
  games: PlayedGame[];
  /** By table, of those that the host still keeps */
  records: {
    [k: string]: string;
  };
  /** Progress in lessons and puzzles, by game */
  learning: {
    [k: string]: unknown;
  };
  invitations: StoredInvitation[];
  /** Of devices, to notifications */
  subscriptions: {
    [k: string]: string;
  }[];
  /** The ids of those entered or organised */
  tournaments: string[];
}
export interface Rating {
  rating: number;
  /** The rating's uncertainty, as a standard deviation */
  deviation: number;
  games: number;
}
export interface OwnTable {
  id: string;
  game: string;
  options: {
    [k: string]: unknown;
  };
  status: "waiting" | "playing" | "over";
  seconds: number | null;
  hints: boolean;
  rated: boolean;
  name?: string | null;
  clock?: TimeControl | null;
  take_backs?: boolean;
  tournament?: string | null;
  /** Whether it is played with cardboard */
  real?: boolean;
  /** The id of a game by link */
  link?: string | null;
  seats: Seat[];
  seat: number;
  my_move: boolean;
  /** Unix time */
  deadline: number | null;
  updated_at: number;
  is_creator: boolean;
  /** The player's, once a rated game is over */
  rating_change: number | null;
}
export interface PlayedGame {
  /** The table's */
  id: string;
  game: string;
  options: {
    [k: string]: unknown;
  };
  /** Unix time */
  ended_at: number;
  /** Whether it changed any rating */
  rated: boolean;
  /** False if the table played on from a record */
  from_start: boolean;
  /** Against rivals, in rungs from 0 */
  performance?: number | null;
  deal?: string | null;
  /** With no hint and no take-back */
  is_unaided?: boolean;
  seats: ResultSeat[];
  /** The player's own */
  seat: number;
  /** The player's, after this game if it was rated */
  rating: number | null;
  /** False once the host has deleted the table */
  is_kept: boolean;
  /** The player's, once the game is reviewed */
  accuracy: number | null;
}
export interface ResultSeat {
  kind: "human" | "bot";
  /** Of a bot */
  level: string | null;
  name: string | null;
  player: string | null;
  /** From 1; seats that tie share one */
  place: number;
  score: number;
  /** Where the score came from, if the game says */
  parts: {
    [k: string]: number;
  };
  resigned: boolean;
  /** Whether a person made a move of their own */
  played?: boolean;
}
export interface StoredInvitation {
  table: string;
  player: string;
  host: string;
  is_declined: boolean;
}
export interface Figures {
  loss: number;
  error: number;
  points: number | null;
  verdict: string | null;
}
export interface FinishedGame {
  /** The table's */
  id: string;
  game: string;
  options: {
    [k: string]: unknown;
  };
  /** Unix time */
  ended_at: number;
  /** Whether it changed any rating */
  rated: boolean;
  /** False if the table played on from a record */
  from_start: boolean;
  /** Against rivals, in rungs from 0 */
  performance?: number | null;
  deal?: string | null;
  /** With no hint and no take-back */
  is_unaided?: boolean;
  seats: ResultSeat[];
  /** Null if several people shared the device, or none */
  seat: number | null;
  rating: number | null;
  is_kept: boolean;
  /** Of that seat, once the game is reviewed */
  accuracy: number | null;
}
export interface GameList {
  /** One page of those that pass the filter */
  games: ListedGame[];
  /** Of all that pass the filter */
  count: number;
  /** To filter by */
  rivals: Rival[];
}
export interface ListedGame {
  /** The table's */
  id: string;
  game: string;
  options: {
    [k: string]: unknown;
  };
  /** Unix time */
  ended_at: number;
  /** Whether it changed any rating */
  rated: boolean;
  /** False if the table played on from a record */
  from_start: boolean;
  /** Against rivals, in rungs from 0 */
  performance?: number | null;
  deal?: string | null;
  /** With no hint and no take-back */
  is_unaided?: boolean;
  seats: ResultSeat[];
  /** Null if several people shared the device, or none */
  seat: number | null;
  rating: number | null;
  is_kept: boolean;
  /** Of that seat, once the game is reviewed */
  accuracy: number | null;
  standing: ("won" | "shared" | "lost") | null;
}
/** A person, or all the bots of one level. */
export interface Rival {
  key: string;
  name: string | null;
  level: string | null;
}
export interface GraphPoint {
  index: number;
  chances: number[];
}
/** As a browser keeps it. */
export interface HeldGame {
  /** The table's */
  id: string;
  game: string;
  options: {
    [k: string]: unknown;
  };
  /** Unix time */
  ended_at: number;
  /** Whether it changed any rating */
  rated: boolean;
  /** False if the table played on from a record */
  from_start: boolean;
  /** Against rivals, in rungs from 0 */
  performance?: number | null;
  deal?: string | null;
  /** With no hint and no take-back */
  is_unaided?: boolean;
  seats: ResultSeat[];
  /** Null if several people shared the device, or none */
  seat: number | null;
  rating: number | null;
  is_kept: boolean;
  /** Of that seat, once the game is reviewed */
  accuracy: number | null;
  /** The id of its copy on the server */
  sent_as?: string | null;
}
export interface Hint {
  moves: Advice[];
  rough: false;
}
export interface HostCard {
  id: string;
  game: string | null;
  name: string | null;
  status: "waiting" | "playing" | "over" | "closed" | "damaged";
  seats: Seat[];
  is_tournament: boolean;
  chat_lines: number;
}
export interface HostEntrant {
  id: string;
  name: string;
  is_player: boolean;
}
export interface HostPlayer {
  id: string;
  name: string;
  games: number;
}
export interface HostPlayers {
  total: number;
  pages: number;
  players: HostPlayer[];
}
/** Those whose tables have been deleted. */
export interface HostResults {
  total: number;
  pages: number;
  results: Result[];
}
export interface Result {
  /** The table's */
  id: string;
  game: string;
  options: {
    [k: string]: unknown;
  };
  /** Unix time */
  ended_at: number;
  /** Whether it changed any rating */
  rated: boolean;
  /** False if the table played on from a record */
  from_start: boolean;
  /** Against rivals, in rungs from 0 */
  performance?: number | null;
  deal?: string | null;
  /** With no hint and no take-back */
  is_unaided?: boolean;
  seats: ResultSeat[];
}
/** What the host allows. */
export interface HostRules {
  chat: boolean;
  lobby: boolean;
  leaderboard: boolean;
  name_letters: number;
  chat_letters: number;
  local_only: boolean;
  /** Where other devices reach the server, if elsewhere */
  url: string | null;
}
export interface HostTable {
  id: string;
  game: string | null;
  name: string | null;
  status: "waiting" | "playing" | "over" | "closed" | "damaged";
  seats: Seat[];
  is_tournament: boolean;
  chat_lines: number;
  chat: ChatLine[];
}
export interface HostTables {
  total: number;
  pages: number;
  tables: ListedTable[];
}
export interface ListedTable {
  id: string;
  game: string | null;
  name: string | null;
  status: "waiting" | "playing" | "over" | "closed" | "damaged";
  seats: Seat[];
  is_tournament: boolean;
  chat_lines: number;
  updated_at: number;
}
export interface HostTournament {
  id: string;
  name: string;
  game: string;
  status: "entering" | "playing" | "between" | "over";
  people: HostEntrant[];
}
export interface HostTournaments {
  total: number;
  pages: number;
  tournaments: HostTournament[];
}
export interface Invitation {
  id: string;
  game: string;
  options: {
    [k: string]: unknown;
  };
  status: "waiting" | "playing" | "over";
  seconds: number | null;
  hints: boolean;
  rated: boolean;
  name?: string | null;
  clock?: TimeControl | null;
  take_backs?: boolean;
  tournament?: string | null;
  /** Whether it is played with cardboard */
  real?: boolean;
  /** The id of a game by link */
  link?: string | null;
  seats: Seat[];
  /** The name of the player who invites */
  host: string;
}
export interface Invitations {
  /** Who can be invited, the latest first */
  rivals: RecentRival[];
  received: Invitation[];
  /** To the tables that have not begun */
  sent: StoredInvitation[];
}
export interface RecentRival {
  id: string;
  name: string;
  /** The one that the two played last */
  game: string;
}
/** A turn beside the best one. The three keys here come with a verdict. */
export interface Judgement {
  loss: number;
  error: number;
  points: number | null;
  verdict: string | null;
  kind: string | null;
  misses: MoveFact | null;
  gives: MoveFact | null;
}
export interface Leaderboard {
  /** The best first */
  players: RankedPlayer[];
  /** The rated games that it takes to be listed */
  min_games: number;
}
export interface RankedPlayer {
  id: string;
  name: string;
  rating: number;
  /** The rating's uncertainty, as a standard deviation */
  deviation: number;
  games: number;
}
export interface LessonCard {
  id: string;
  number: number;
  title: string;
  module?: string;
}
/** All that a link says of a game. `records/packed.py` defines its `moves`. */
export interface LinkedGame {
  id: string;
  game: string;
  options: {
    [k: string]: string | boolean;
  };
  /** @maxItems 6 */
  names: string[];
  moves: string;
  /** @maxItems 6 */
  redealt: number[];
}
export interface Lobby {
  tables: Card[];
}
export interface Log {
  from: number;
  steps: Step[];
}
export interface Me {
  id: string;
  name: string;
  /** By game */
  ratings: {
    [k: string]: Rating;
  };
  /** The unfinished ones, and the last to finish */
  tables: OwnTable[];
  has_recovery_code: boolean;
}
/** What one game meant, beside the player's games before it. */
export interface Milestones {
  /** Their first of this game */
  is_first: boolean;
  /** The rival that they had never beaten */
  first_win: string | null;
  /** If it beats all with the same set-up */
  best_score: number | null;
  wins_in_a_row: number;
  /** In rungs from 0, if this game has moved it */
  level: number | null;
  level_before: number | null;
}
export interface Mover {
  seat: number;
  from: number;
  to: number;
}
export interface News {
  /** Those whose number is not the one sent */
  tables: Summary[];
  /** Whether more have changed than one answer holds */
  has_more: boolean;
  gone: string[];
  closed: string[];
  /** Whose key was sent, if it works */
  player: Player | null;
  /** The player's tables that were not asked about */
  unlisted: string[];
  /** Those of `tables` that the player opened */
  created: string[];
  /** Changed, or not asked about */
  tournaments: TournamentNews[];
  gone_tournaments: string[];
}
/** A finished game is `rated` only if it changed a rating. */
export interface Summary {
  id: string;
  game: string;
  options: {
    [k: string]: unknown;
  };
  status: "waiting" | "playing" | "over";
  seconds: number | null;
  hints: boolean;
  rated: boolean;
  name?: string | null;
  clock?: TimeControl | null;
  take_backs?: boolean;
  tournament?: string | null;
  /** Whether it is played with cardboard */
  real?: boolean;
  /** The id of a game by link */
  link?: string | null;
  seats: Seat[];
  /** Of its last entry */
  number: number;
  played_at: number;
  to_move: number | null;
  deadline: number | null;
  winners: number[] | null;
  played: number[];
  request: OpenRequest | null;
  awaited: number[];
  timed_out: number[];
  reserved: string[];
  chat_lines: number;
  rematch: string | null;
  /** To picture it, while the game is being played */
  board: {
    [k: string]: unknown;
  } | null;
}
export interface OpenRequest {
  number: number;
  what: "takeback" | "standin" | "reissue";
  seat: number;
  by: number;
  waiting: number[];
  /** Whether a reissue stops the seat's old tokens */
  final: boolean;
  /** The seats whose moves a take-back undoes */
  undoes: number[];
}
export interface Player {
  id: string;
  name: string;
}
export interface TournamentNews {
  id: string;
  name: string;
  game: string;
  status: "entering" | "playing" | "between" | "over";
  /** Of its last entry */
  number: number;
  /** Whether the caller's game of this round is open */
  is_waiting: boolean;
}
/** The absent people's seats for which the caller may ask for a stand-in, or a reissue. */
export interface Offers {
  standin: number[];
  reissue: number[];
}
export interface OpenedTable {
  /** The caller's view */
  position: {
    [k: string]: unknown;
  };
  details: {
    [k: string]: unknown;
  };
  scores: number[];
  to_move: number | null;
  id: string;
  game: string;
  options: {
    [k: string]: unknown;
  };
  status: "waiting" | "playing" | "over";
  seconds: number | null;
  hints: boolean;
  rated: boolean;
  name?: string | null;
  clock?: TimeControl | null;
  take_backs?: boolean;
  tournament?: string | null;
  /** Whether it is played with cardboard */
  real?: boolean;
  /** The id of a game by link */
  link?: string | null;
  seats: Seat[];
  version: number;
  /** The caller's; null for a spectator */
  seat: number | null;
  legal_moves: string[];
  winners: number[] | null;
  /** Of each seat, from 1, once it is over */
  places: number[] | null;
  /** In the order in which they did */
  resigned: number[];
  /** For each of those */
  resign_reasons: ("own" | "clock" | "late_turns" | "gone" | "removed")[];
  /** The people who have made a move of their own */
  played: number[];
  /** Who gets nothing for a tournament's game */
  absent: number[];
  /** In a rated rematch, each seat's player */
  reserved: string[];
  /** Whether the organiser or a record gave the places */
  is_ruled: boolean;
  /** Unix time of the last move, or of the end */
  played_at: number;
  public: boolean;
  /** Unix time */
  deadline: number | null;
  /** On the `clock`, before the running move */
  time_left: number[];
  request: OpenRequest | null;
  /** Of the last request that was closed */
  outcome: RequestOutcome | null;
  rematch: string | null;
  /** Whose last move a bot made, out of time */
  timed_out: number[];
  /** By seat, before a forfeit. Empty unless one can forfeit so */
  late_turns_left: number[];
  /** Who has yet to come to a timed rematch */
  awaited: number[];
  /** Seats whose owner can stop a new token */
  reissued: number[];
  /** Seats whose token comes from a reissue */
  lent: number[];
  /** The seat of each hand that was dealt again */
  redealt: number[];
  /** In a game by link, by seat: after which move */
  redealt_at: number[];
  /** Whether a friend can be sent its deal */
  can_challenge: boolean;
  /** Of a real table's seats, if they were given */
  colours: string[];
  /** At a real table, the moves that a correction holds up */
  waiting: number;
  chat_lines: number;
  can_study: boolean;
  can_take_back: boolean;
  /** Whether it can stop the new token */
  can_reclaim: boolean;
  /** Whether it only watches until it has done so */
  must_reclaim: boolean;
  history: string[];
  creator_token: string;
}
export interface RequestOutcome {
  number: number;
  what: "takeback" | "standin" | "reissue";
  seat: number;
  by: number;
  result: "granted" | "refused" | "withdrawn" | "lapsed";
  refused_by: number | null;
}
export interface OpenedTournament {
  id: string;
  name: string;
  game: string;
  status: "entering" | "playing" | "between" | "over";
  version: number;
  /** Tells apart two states of one version, after a restore */
  stamp: string;
  /** Whether the organiser ended it early */
  is_ended: boolean;
  options: {
    [k: string]: unknown;
  };
  table_size: number;
  round_count: number;
  real_tables: boolean;
  minutes: number | null;
  seconds: number | null;
  clock: TimeControl | null;
  entrants: Entrant[];
  rounds: TournamentRound[];
  standings: Standing[];
  /** Whether the caller is */
  is_organiser: boolean;
  /** The server's Unix time */
  now: number;
  organiser_token: string;
}
export interface TournamentRound {
  number: number;
  real_tables: boolean;
  /** Unix time */
  ends_at: number | null;
  tables: RoundTable[];
}
export interface RoundTable {
  /** Of the table, if the round is played on screen */
  id: string;
  /** The entrants' ids, in seat order */
  players: string[];
  result: TableResult | null;
  /** The earlier results, the oldest first */
  corrected: TableResult[];
  /** Whether its game on screen was closed or deleted */
  is_closed: boolean;
}
export interface TableResult {
  at: number;
  by: "game" | "player" | "organiser";
  /** By seat; null for someone absent */
  places: (number | null)[];
  scores: number[] | null;
  /** The seats that resigned or forfeited */
  resigned: number[];
  points: number[];
}
export interface Standing {
  player: string;
  rank: number;
  points: number;
  /** The first tie-break: the rivals' mean points */
  rivals_points: number;
  /** The second */
  wins: number;
  /** The third: the scores above the tables' means */
  margin: number;
  games: number;
}
export interface OpeningRolls {
  seats: number[];
  rolls: number[];
}
/** The parts of a review that need no search. */
export interface Outline {
  graph: GraphPoint[];
  luck: number[];
  count: number;
  guessed: boolean;
  rough: false;
}
/** What the caller's token is worth at a seat that has been reissued. */
export interface Ownership {
  /** Whether it can stop the new token */
  can_reclaim: boolean;
  /** Whether it only watches until it has done so */
  must_reclaim: boolean;
}
/** The pad's sums, and the limits of its entries. */
export interface PadResult {
  scores: number[];
  winners: number[];
  places: number[];
  prizes: number[][];
  details: CacaoDetails;
  most_temples: number;
  most_at_temple: number;
  most_gems?: number;
  hut_counts?: {
    [k: string]: number;
  };
}
export interface PapuaDetails {
  board: string;
  groups: number[][];
}
/** Which of these an event has depends on its type. */
export interface PapuaEvent {
  type: string;
  seat?: number;
  seats?: number[];
  die?: number;
  space?: number;
  first?: number;
  last?: number;
  to?: number;
  movers?: Mover[];
  forced?: boolean;
  winners?: number[];
}
export interface PapuaFacts {
  /** The named ones, with their letters */
  boards: {
    [k: string]: string;
  };
  shortest: number;
  longest: number;
  /** A letter for each kind */
  spaces: string;
  /** The kinds on which an islander can stay */
  safe_spaces: string;
  die_faces: number;
}
export interface PapuaPosition {
  game: string;
  players: number;
  options: {
    [k: string]: string | boolean;
  };
  turn: number;
  die: number | null;
  pieces: number[][];
  opening?: OpeningRolls;
}
export interface PlotPoint {
  /** Unix time */
  at: number;
  value: number;
}
export interface Presence {
  /** The seats that are connected */
  present: number[];
  watchers: number;
}
export interface Progress {
  played: number;
  won: number;
  bots: Tally[];
  friends: Tally[];
  parts: ScorePart[];
  /** The games that `parts` is about */
  parts_games: number;
  /** The oldest first */
  accuracy: PlotPoint[];
  rating: PlotPoint[];
  /** In rungs from 0 */
  level: PlotPoint[];
  /** The rivals at whose tables the player has won */
  beaten: string[];
  /** The first game of each deal */
  deals: {
    [k: string]: ListedGame;
  };
}
/** The games in which the player finished ahead of that rival, level, and behind. */
export interface Tally {
  key: string;
  name: string | null;
  level: string | null;
  ahead: number;
  tied: number;
  behind: number;
}
/** Mean points, in the latest games. */
export interface ScorePart {
  part: string;
  own: number;
  best_rival: number;
}
export interface PuzzleCard {
  id: string;
  number: number;
  /** On the scale of the solver's level */
  difficulty: number;
  theme: string;
  grade: number;
  modules?: boolean;
}
/** A challenger's game. */
export interface Replayed {
  record: string;
  scores: number[];
  places: number[];
}
export interface Reply {
  move: string;
  line: string[];
  /** Each move's own event */
  steps: GameEvent[];
  reasons: MoveFact[];
  seat: number;
  share: number;
}
export interface RequestSubject {
  number: number;
  what: "takeback" | "standin" | "reissue";
  seat: number;
  by: number;
}
export interface Seated {
  token: string;
  seat: number;
}
export interface SignedIn {
  id: string;
  name: string;
  /** A secret. Only its hash is stored */
  key: string;
}
/** A game that is played at no table. */
export interface StudyFrame {
  /** The caller's view */
  position: {
    [k: string]: unknown;
  };
  details: {
    [k: string]: unknown;
  };
  scores: number[];
  to_move: number | null;
  seat: number | null;
  winners: number[] | null;
  legal_moves: string[];
  previews: {
    [k: string]: GameEvent[];
  };
  steps: Step[];
}
export interface Table {
  /** The caller's view */
  position: {
    [k: string]: unknown;
  };
  details: {
    [k: string]: unknown;
  };
  scores: number[];
  to_move: number | null;
  id: string;
  game: string;
  options: {
    [k: string]: unknown;
  };
  status: "waiting" | "playing" | "over";
  seconds: number | null;
  hints: boolean;
  rated: boolean;
  name?: string | null;
  clock?: TimeControl | null;
  take_backs?: boolean;
  tournament?: string | null;
  /** Whether it is played with cardboard */
  real?: boolean;
  /** The id of a game by link */
  link?: string | null;
  seats: Seat[];
  version: number;
  /** The caller's; null for a spectator */
  seat: number | null;
  legal_moves: string[];
  winners: number[] | null;
  /** Of each seat, from 1, once it is over */
  places: number[] | null;
  /** In the order in which they did */
  resigned: number[];
  /** For each of those */
  resign_reasons: ("own" | "clock" | "late_turns" | "gone" | "removed")[];
  /** The people who have made a move of their own */
  played: number[];
  /** Who gets nothing for a tournament's game */
  absent: number[];
  /** In a rated rematch, each seat's player */
  reserved: string[];
  /** Whether the organiser or a record gave the places */
  is_ruled: boolean;
  /** Unix time of the last move, or of the end */
  played_at: number;
  public: boolean;
  /** Unix time */
  deadline: number | null;
  /** On the `clock`, before the running move */
  time_left: number[];
  request: OpenRequest | null;
  /** Of the last request that was closed */
  outcome: RequestOutcome | null;
  rematch: string | null;
  /** Whose last move a bot made, out of time */
  timed_out: number[];
  /** By seat, before a forfeit. Empty unless one can forfeit so */
  late_turns_left: number[];
  /** Who has yet to come to a timed rematch */
  awaited: number[];
  /** Seats whose owner can stop a new token */
  reissued: number[];
  /** Seats whose token comes from a reissue */
  lent: number[];
  /** The seat of each hand that was dealt again */
  redealt: number[];
  /** In a game by link, by seat: after which move */
  redealt_at: number[];
  /** Whether a friend can be sent its deal */
  can_challenge: boolean;
  /** Of a real table's seats, if they were given */
  colours: string[];
  /** At a real table, the moves that a correction holds up */
  waiting: number;
  chat_lines: number;
  can_study: boolean;
  can_take_back: boolean;
  /** Whether it can stop the new token */
  can_reclaim: boolean;
  /** Whether it only watches until it has done so */
  must_reclaim: boolean;
  history: string[];
}
export interface TableNews {
  /** Those whose number is not the one sent */
  tables: Summary[];
  /** Whether more have changed than one answer holds */
  has_more: boolean;
  gone: string[];
  closed: string[];
}
/** What the HTTP answer and the socket's update have in common. */
export interface TableNow {
  /** The caller's view */
  position: {
    [k: string]: unknown;
  };
  details: {
    [k: string]: unknown;
  };
  scores: number[];
  to_move: number | null;
  id: string;
  game: string;
  options: {
    [k: string]: unknown;
  };
  status: "waiting" | "playing" | "over";
  seconds: number | null;
  hints: boolean;
  rated: boolean;
  name?: string | null;
  clock?: TimeControl | null;
  take_backs?: boolean;
  tournament?: string | null;
  /** Whether it is played with cardboard */
  real?: boolean;
  /** The id of a game by link */
  link?: string | null;
  seats: Seat[];
  version: number;
  /** The caller's; null for a spectator */
  seat: number | null;
  legal_moves: string[];
  winners: number[] | null;
  /** Of each seat, from 1, once it is over */
  places: number[] | null;
  /** In the order in which they did */
  resigned: number[];
  /** For each of those */
  resign_reasons: ("own" | "clock" | "late_turns" | "gone" | "removed")[];
  /** The people who have made a move of their own */
  played: number[];
  /** Who gets nothing for a tournament's game */
  absent: number[];
  /** In a rated rematch, each seat's player */
  reserved: string[];
  /** Whether the organiser or a record gave the places */
  is_ruled: boolean;
  /** Unix time of the last move, or of the end */
  played_at: number;
  public: boolean;
  /** Unix time */
  deadline: number | null;
  /** On the `clock`, before the running move */
  time_left: number[];
  request: OpenRequest | null;
  /** Of the last request that was closed */
  outcome: RequestOutcome | null;
  rematch: string | null;
  /** Whose last move a bot made, out of time */
  timed_out: number[];
  /** By seat, before a forfeit. Empty unless one can forfeit so */
  late_turns_left: number[];
  /** Who has yet to come to a timed rematch */
  awaited: number[];
  /** Seats whose owner can stop a new token */
  reissued: number[];
  /** Seats whose token comes from a reissue */
  lent: number[];
  /** The seat of each hand that was dealt again */
  redealt: number[];
  /** In a game by link, by seat: after which move */
  redealt_at: number[];
  /** Whether a friend can be sent its deal */
  can_challenge: boolean;
  /** Of a real table's seats, if they were given */
  colours: string[];
  /** At a real table, the moves that a correction holds up */
  waiting: number;
  chat_lines: number;
  can_study: boolean;
  can_take_back: boolean;
}
/** One position of a lesson in tactics, with that lesson's texts. */
export interface TacticCard {
  id: string;
  number: number;
  lesson: string;
  title: string;
  advice: string;
  text: string;
}
export interface TakenLink {
  token: string;
  entrant: string;
  /** The token works while the entrant has this `link` */
  link: number;
}
export interface Token {
  token: string;
}
export interface Tournament {
  id: string;
  name: string;
  game: string;
  status: "entering" | "playing" | "between" | "over";
  version: number;
  /** Tells apart two states of one version, after a restore */
  stamp: string;
  /** Whether the organiser ended it early */
  is_ended: boolean;
  options: {
    [k: string]: unknown;
  };
  table_size: number;
  round_count: number;
  real_tables: boolean;
  minutes: number | null;
  seconds: number | null;
  clock: TimeControl | null;
  entrants: Entrant[];
  rounds: TournamentRound[];
  standings: Standing[];
}
export interface TournamentCard {
  id: string;
  name: string;
  game: string;
  status: "entering" | "playing" | "between" | "over";
}
export interface TournamentNow {
  id: string;
  name: string;
  game: string;
  status: "entering" | "playing" | "between" | "over";
  version: number;
  /** Tells apart two states of one version, after a restore */
  stamp: string;
  /** Whether the organiser ended it early */
  is_ended: boolean;
  options: {
    [k: string]: unknown;
  };
  table_size: number;
  round_count: number;
  real_tables: boolean;
  minutes: number | null;
  seconds: number | null;
  clock: TimeControl | null;
  entrants: Entrant[];
  rounds: TournamentRound[];
  standings: Standing[];
  /** Whether the caller is */
  is_organiser: boolean;
  /** The server's Unix time */
  now: number;
}
export interface Tournaments {
  tournaments: TournamentCard[];
}
/** One player's moves in a row. */
export interface TurnPlan {
  move: string;
  line: string[];
  /** Each move's own event */
  steps: GameEvent[];
  reasons: MoveFact[];
}
/** What a socket is sent at once, and after every change. */
export interface Update {
  /** The caller's view */
  position: {
    [k: string]: unknown;
  };
  details: {
    [k: string]: unknown;
  };
  scores: number[];
  to_move: number | null;
  id: string;
  game: string;
  options: {
    [k: string]: unknown;
  };
  status: "waiting" | "playing" | "over";
  seconds: number | null;
  hints: boolean;
  rated: boolean;
  name?: string | null;
  clock?: TimeControl | null;
  take_backs?: boolean;
  tournament?: string | null;
  /** Whether it is played with cardboard */
  real?: boolean;
  /** The id of a game by link */
  link?: string | null;
  seats: Seat[];
  version: number;
  /** The caller's; null for a spectator */
  seat: number | null;
  legal_moves: string[];
  winners: number[] | null;
  /** Of each seat, from 1, once it is over */
  places: number[] | null;
  /** In the order in which they did */
  resigned: number[];
  /** For each of those */
  resign_reasons: ("own" | "clock" | "late_turns" | "gone" | "removed")[];
  /** The people who have made a move of their own */
  played: number[];
  /** Who gets nothing for a tournament's game */
  absent: number[];
  /** In a rated rematch, each seat's player */
  reserved: string[];
  /** Whether the organiser or a record gave the places */
  is_ruled: boolean;
  /** Unix time of the last move, or of the end */
  played_at: number;
  public: boolean;
  /** Unix time */
  deadline: number | null;
  /** On the `clock`, before the running move */
  time_left: number[];
  request: OpenRequest | null;
  /** Of the last request that was closed */
  outcome: RequestOutcome | null;
  rematch: string | null;
  /** Whose last move a bot made, out of time */
  timed_out: number[];
  /** By seat, before a forfeit. Empty unless one can forfeit so */
  late_turns_left: number[];
  /** Who has yet to come to a timed rematch */
  awaited: number[];
  /** Seats whose owner can stop a new token */
  reissued: number[];
  /** Seats whose token comes from a reissue */
  lent: number[];
  /** The seat of each hand that was dealt again */
  redealt: number[];
  /** In a game by link, by seat: after which move */
  redealt_at: number[];
  /** Whether a friend can be sent its deal */
  can_challenge: boolean;
  /** Of a real table's seats, if they were given */
  colours: string[];
  /** At a real table, the moves that a correction holds up */
  waiting: number;
  chat_lines: number;
  can_study: boolean;
  can_take_back: boolean;
  /** Whether it can stop the new token */
  can_reclaim: boolean;
  /** Whether it only watches until it has done so */
  must_reclaim: boolean;
  /** The seats that are connected */
  present: number[];
  watchers: number;
  log: Log;
  chat: Chat;
  /** The events of each legal move */
  previews: {
    [k: string]: {
      [k: string]: unknown;
    }[];
  };
  offers: Offers;
  /** The server's Unix time */
  now: number;
}
/** A secret link for someone who is locked out. */
export interface WayBack {
  link: string;
  qr: string;
}
export interface WithdrawnPuzzle {
  id: string;
  number: number;
  /** On the scale of the solver's level */
  difficulty: number;
}
