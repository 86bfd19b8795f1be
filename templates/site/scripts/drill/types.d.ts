/** As render/app/drills.py writes it; views/questions.py says what each field means. */
export interface Drill {
  name: string;
  kind: string;
  instruction: string;
  scale: Scale | null;
  choices: [action: string, words: string][];
  rules: [label: string, words: string][];
  letters: string;
  axes: string;
  subjects: Record<string, string>;
  headings: Record<string, string>;
  /** The file of figures to draw positions by, if it draws any. */
  table: string;
  questions: Question[];
}

export interface Scale {
  percent: boolean;
  /** By the length of the match. */
  tolerances: Record<string, string>;
  least: number;
  most: number;
  example: string;
}

export interface Question {
  key: string;
  asked: string;
  answer: string;
  value: string | null;
  steps: string[];
  reach: number;
  weight: number;
  subjects: string[];
  row: string;
  column: string;
  part: string;
  action?: string;
  estimate?: Estimate;
  draw?: { needs: [mine: number, theirs: number] | null; cube: number; gammons: [least: number, most: number] };
  /** In a set's drill: the board and the answer as markup, and what each choice costs. */
  board?: string;
  working?: string;
  costs?: number[];
}

/** As views/drills/estimates.py writes it. */
export interface Estimate {
  id: string;
  /** Wins, gammons won and gammons lost, in thousandths. */
  chances: number[];
  /** The place of the right choice, and then the cost of each, in thousandths. */
  marking: number[];
  /** The marking at other scores. */
  scores?: Record<string, number[]>;
  card?: { number: number; title: string; link: string };
  /** The place among the questions of the pack's nearest position. */
  nearest?: number | null;
}

/** A question as it is put this time. */
export interface Posed {
  /** The choice to tap, if it is not typed. */
  action?: string;
  position: Node[];
  aid: { title: string; content: Node[] } | null;
  /** What was typed, an action's name, or null for Show. Throws a Mistake where a reply is to be queried, not marked. */
  mark(reply: string | null): Mark;
  working(): Node[];
}

export interface Mark {
  right: boolean;
  verdict: string;
  remark?: string;
  /** The equity given up, where a pass is 1. */
  cost?: number;
  /** The errors of an estimate, in points. */
  off?: { wins: number; gammons: number };
}

export type Choice = Record<"drill" | "only" | "length", string>;
