export const withoutByteOrderMark = (source: string) => source.replace(/^\uFEFF/, '');

/** An agent's text, cut to length and free of what PostgreSQL refuses: NUL and unpaired surrogates. */
export const storable = (text: string, maxLength: number) =>
  text.slice(0, maxLength).toWellFormed().replaceAll('\0', '\uFFFD');
