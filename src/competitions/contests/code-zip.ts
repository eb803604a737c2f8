import { Readable } from 'node:stream';
import type { StreamableFile } from '@nestjs/common';
import { Zip, ZipDeflate } from 'fflate';
import type { CodeSpec } from '#libs/players';
import { attachment } from '../tournaments/finished-tournament.js';

export const ZIP_FILE = { 'application/zip': { schema: {} } };

type Players =
  AsyncIterable<readonly [folder: string, code: CodeSpec]> | Iterable<readonly [string, CodeSpec]>;

/** A zip with a folder for each player. It is written as it is sent, so only one player is in memory. */
export const codeZip = (name: string, players: Players): StreamableFile =>
  attachment(name, 'application/zip', Readable.from(chunksOf(players), { objectMode: false }));

async function* chunksOf(players: Players): AsyncGenerator<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for await (const [folder, code] of players) {
    for (const [path, bytes] of filesOf(code)) {
      const file = new ZipDeflate(`${folder}/${path}`);
      zip.add(file);
      file.push(bytes, true);
    }
    yield* chunks.splice(0);
  }
  zip.end();
  yield* chunks;
}

const filesOf = (code: CodeSpec): [string, Buffer][] =>
  'source' in code
    ? [['main.js', Buffer.from(code.source)]]
    : Object.entries(code.files).map(([path, base64]) => [path, Buffer.from(base64, 'base64')]);
