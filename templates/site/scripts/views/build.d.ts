/** The build writes this above each script. */
declare const WORDS: Record<string, Record<string, string>>;
