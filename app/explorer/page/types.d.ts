// What the engine sends. Coordinates are decimal strings, and become BigInt as they are read.

export type Pair = [string, string];
export type Point = { x: bigint; y: bigint };
/** Corners included. */
export type Area = { low: Point; high: Point };
export type Side = "Black" | "Red";

/** `option` is 0 or 1 for the captures at a choice of Red's. */
export type Choice = { name: string; offshoot: string | null; option?: number; from: Pair; to: Pair | null };
export type LastMove = { piece: string; path: Pair[]; captures: string; endless: boolean };
/** `red` marks a node at which Red chooses, and the level of its options. */
export type Level = {
  children: { number: string; rank: string; entered: boolean; red?: true }[];
  more: boolean;
  red?: true;
};

export type State = {
  turn: Side;
  firstTurn: Side;
  rules: string;
  construction: string | null;
  credit: string | null;
  foreignRules: boolean;
  edges: [Pair, Pair] | null;
  over: boolean;
  choices: Choice[];
  complete: boolean;
  focus: Pair;
  frame: [Pair, Pair];
  last: LastMove | null;
  tree: { top: string | null; depth: string; levels: Level[] } | null;
};

/** The choices that would give a game's first position again. */
export type Origin = {
  example: string;
  /** An empty `construction` is the usual one for the rules. */
  tree: {
    kind: "ordinal" | "tree";
    text: string;
    construction: string;
    layout: string;
    edited: boolean;
  } | null;
};

/** What a precomputed page does not say. */
export type PlayState = State & {
  /** Black's moves in the chain of relays ahead, if they are several. */
  chain: string | null;
  origin: Origin;
  warnings: string[];
  jumpedForEver: boolean;
};

export type Value = {
  kind: "finite" | "infinite" | "none" | "bounds";
  atLeast: string;
  atMost: string | null;
  /** Whether it is exactly a limit ordinal. */
  limit: boolean;
  reason: string;
  forBlack?: Value;
};

/** x, y, and a piece's letter or a resting square's value. */
export type Marked = [string, string, string];

export type Scenery = {
  window: [Pair, Pair];
  detailed: [Pair, Pair] | null;
  /** Offsets from the lower left corner of `detailed`. */
  pieces: [number, number, string][];
  loose: Marked[];
  ladders: [Pair, Pair, number][];
  note: string;
};

export type Game = { start: string; moves: string[] };
export type Opened = Game & { warnings: string[]; reason?: string };

export type Verification = {
  verdict: string;
  statement: string;
  evidence: { kind: string; text: string }[];
  failures: (Opened | null)[];
  refutation: Opened | null;
  rules: string;
  warnings: string[];
};
