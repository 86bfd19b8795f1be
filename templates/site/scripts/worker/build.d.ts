/** The build writes this above the worker: its stamp, the SHA-256 of each file to keep, and the files not to. */
declare const BUILD: { stamp: string; files: Record<string, string>; onlineOnly: string[] };
