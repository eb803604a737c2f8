import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Book } from './book.js';

/** A released version never changes, so that scores against it can be compared. Each has a table in `assets/reference`. */
export const REFERENCE_VERSIONS: readonly string[] = ['reference-1'];

export const NEWEST_REFERENCE = REFERENCE_VERSIONS.at(-1)!;

const books = new Map<string, Book>();

export const tablePathOf = (version: string): string =>
  createRequire(import.meta.url).resolve(`#reference/${version}`);

/** A thread reads a table when it first needs it. */
export function bookOf(version: string): Book {
  let book = books.get(version);
  if (!book) books.set(version, (book = Book.unpack(readFileSync(tablePathOf(version)))));
  return book;
}
