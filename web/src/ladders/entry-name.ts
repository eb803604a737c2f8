/** One agent can be on a ladder twice: with uploaded code, and playing over REST. */
export const entryName = (version: number | null) =>
  version === null ? 'Remote seat' : `Upload v${version}`;
