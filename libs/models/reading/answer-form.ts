/** An object as a model wrote it, not yet checked in any way. Its own keys are in lower case. */
export type Fields = Readonly<Record<string, unknown>>;

/** The message is written for the model, and quotes nothing that it said. */
export interface Unusable {
  readonly code: string;
  readonly message: string;
}

export type Reading<Answer> =
  { readonly ok: true; readonly answer: Answer } | { readonly ok: false; readonly unusable: Unusable };

/** A game's description of the answer that one view needs. */
export interface AnswerForm<Answer> {
  /**
   * JSON Schema. Most providers take only an object whose properties are all required, with no others allowed, so
   * let a property be null in place of leaving it out. A schema that a server refuses is not sent.
   */
  readonly schema: object;
  /** An object with one of these keys states an answer. They are plain words in lower case. */
  readonly keys: readonly string[];
  /** Checks the fields against the rules. Two statements agree if their answers are deeply equal. */
  read(fields: Fields): Reading<Answer>;
  /** Text that is added whenever the model is told of an unusable reply, such as a list of the legal moves. */
  readonly reminder?: string;
  /** For a game whose moves can be said in words: the fields of a phrase that is a move and nothing else. */
  fieldsOfPhrase?(phrase: string): Fields | undefined;
  /** For such a game: whether some prose speaks of any move but this one. */
  namesAnother?(prose: string, stated: Fields): boolean;
}
