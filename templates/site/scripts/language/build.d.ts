/** The build writes this at the head of each script, with only the translations that the script needs. */
declare const LANGUAGE: {
  code: string;
  decimalSign: string;
  percentPattern: string;
  moneyPattern: string;
  /** A digit for each count up to 199: its plural form. */
  plurals: string;
  messages: Record<string, string[]>;
};
