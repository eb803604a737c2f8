import { Fragment, type ReactNode } from 'react';
import type { ShownConduct } from '#libs/game';
import type { Game } from '../design/page';
import { Problem } from '../design/states';
import { Verbatim } from '../design/verbatim';
import { observationOf } from './games';

interface FirstFaultsProps {
  game: Game;
  faults: ShownConduct['firstFaults'];
  /** Names an observation, as a link where it can be opened. */
  where: (observation: number) => ReactNode;
}

/** The first fault of each kind, with its traceback. */
export function FirstFaults({ game, faults, where }: FirstFaultsProps) {
  return faults.map((fault) => {
    const { kind, message, file, line, traceback } = fault;
    return (
      <Fragment key={kind}>
        <Problem>
          <span>
            {where(observationOf(game, fault))}
            {file && `, ${file}`}
            {line && `, line ${line}`}: {message}
          </span>
        </Problem>
        {traceback && <Verbatim label="Traceback">{traceback}</Verbatim>}
      </Fragment>
    );
  });
}
