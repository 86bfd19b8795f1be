/**
 * The build writes this above the worker: its stamp, the SHA-256 of each file by its path, and the paths that are
 * kept only once a page has asked for them.
 */
declare const BUILD: { stamp: string; files: Record<string, string>; later: string[] };
