// The types of what the back end sends.

export type Options = Record<string, string | boolean>;

export type GameEvent = { type: string; seat?: number };
export type Step<E = GameEvent> = { move: string; events: E[]; late?: boolean };
export type Refusal = {
  code: string;
  message: string;
  details: Record<string, string | number | undefined>;
};
export type ChatLine = { seat: number; text: string };

/** The game after some number of steps, as one seat may see it. */
export interface Frame<P = unknown, D = unknown> {
  position: P;
  details: D;
  scores: number[];
  to_move: number | null;
}

export interface Seat {
  kind: "human" | "bot";
  level?: string | null;
  name?: string | null;
  taken?: boolean;
  /** In a plan: it is left free for a friend. */
  isRemote?: boolean;
}

/** A table as the lobby lists it. */
export interface Card {
  id: string;
  game: string;
  seats: Seat[];
  seconds: number | null;
  hints: boolean;
}

/** The present of a game, at a table or not. */
export interface GameNow<P = unknown, D = unknown, E = GameEvent> extends Frame<P, D> {
  game: string;
  version: number;
  seat: number | null;
  winners: number[] | null;
  legal_moves: string[];
  previews: Record<string, E[]>;
}

/** What a request is about. */
interface Subject {
  number: number;
  what: "takeback" | "standin" | "reissue";
  seat: number;
  by: number;
}

export interface OpenRequest extends Subject {
  waiting: number[];
  final: boolean;
  undoes: number[];
}

/** What anyone can ask about a table, with no socket. */
export interface Summary extends Card {
  seat: number | null;
  status: "waiting" | "playing" | "over";
  to_move: number | null;
  winners: number[] | null;
  request: OpenRequest | null;
  outcome: (Subject & { result: string; refused_by: number | null }) | null;
  rematch: string | null;
  timed_out: number[];
  awaited: number[];
  reissued: number[];
  chat_lines: number;
}

export interface Table<P = unknown, D = unknown, E = GameEvent> extends GameNow<P, D, E>, Summary {
  options: Options;
  can_take_back: boolean;
  can_study: boolean;
  can_reclaim: boolean;
  log: { from: number; steps: Step<E>[] };
  chat: { from: number; lines: ChatLine[] };
  present: number[];
  watchers: number;
  offers: { standin: number[]; reissue: number[] };
  /** Both in seconds, by the server's clock. */
  now: number;
  deadline: number | null;
}

/** A record file, as the server has read it. */
export interface CheckedRecord {
  game: string;
  players: number;
  options: Options;
  names: string[];
  seats: string[];
  title: string;
  date: string;
  result: string;
  moves: number;
  is_position: boolean;
  over: boolean;
  guessed: boolean;
  record: string;
}

export interface Catalogue {
  games: Record<string, { players: number[]; usual_players: number; defaults: Options }>;
  levels: string[];
  chat: boolean;
  lobby: boolean;
  name_letters: number;
  chat_letters: number;
  local_only: boolean;
  /** Where other devices reach the server, if that is not the page's own address. */
  url: string | null;
}

export type MoveFact = { code: string; seat?: number };
export type Advice = { move: string; chance: number; lead: number | null; reasons: MoveFact[] };

/** What the server shows of a game that is played at no table. */
export type StudyFrame = Omit<GameNow, "game" | "version"> & { steps: Step[] };

export interface Board extends StudyFrame {
  game: string;
  options: Options;
  names: string[];
  seats: string[];
  title: string;
  date: string;
  result: string;
  record: string;
  so_far: string;
  at: number;
  /** The position with every hand in it. */
  whole: BasePosition;
  chances: { index: number; outcomes: Record<string, GameEvent> }[];
}

/** What the positions of all games have. */
export type BasePosition = { game: string; players: number; options: Options; turn: number };

export interface Exercise extends StudyFrame {
  id: string;
  title: string;
  text: string;
  said: string;
  verdict: "solved" | "missed" | null;
  answer: string[];
  reasons?: MoveFact[];
  start: BasePosition;
}

export type ExerciseCard = { id: string; title: string; grade?: number };

export interface Decision {
  index: number;
  seat: number;
  loss: number;
  verdict: string | null;
  chances: number[];
  /** The better move and the one played. */
  advice: Advice[];
}

export interface Outline {
  graph: { index: number; chances: number[] }[];
  luck: number[];
  count: number;
  guessed: boolean;
  rough: boolean;
}

export type Block = { kind: string; lines: string[]; frames: Frame[]; events: GameEvent[] };
export type Article = { title: string; sections: { title: string; blocks: Block[] }[] };

export type Hint = { moves: Advice[]; rough: boolean };
export type CoachVerdict = { warn: boolean; loss: number };
export type WhyNot = { reason: Refusal | null };
export type TableRequest = { what: string; seat?: number; token?: string; final?: boolean };
export type OpenedTable = { id: string; history: string[]; creator_token: string };
