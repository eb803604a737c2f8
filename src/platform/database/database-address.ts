/** Where the database is. PGlite is one session behind many sockets, which a few places must allow for. */
export class DatabaseAddress {
  constructor(
    readonly url: string,
    readonly engine: 'postgres' | 'pglite' = 'postgres',
  ) {}
}
