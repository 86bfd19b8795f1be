/** The build writes this above the worker: its stamp, and the SHA-256 of each file by its path. */
declare const BUILD: { stamp: string; files: Record<string, string> };
