import { readdirSync, mkdirSync, symlinkSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pythonFilesOf } from '#libs/sandbox';

/** It must have numpy and pandas. */
export const PYTHON = process.env.PYTHON ?? 'python3';

export const filesOf = (texts) =>
  pythonFilesOf(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));

/** A player whose body starts on line 2, and which calls unless that returns. */
export const playerThat = (body) =>
  `def decide(view, tools):\n${body.replace(/^/gm, '    ')}\n    return {"action": "call"}\n`;

/** Plays all three games, and its variables decide how. */
export const ALL_ROUNDER = `decisions = 0

def decide(view):
    global decisions
    decisions += 1
    if decisions == 1:
        print("playing", view["game"])
    if view["game"] == "puzzles":
        return {"query": [1, 2, 3]} if decisions == 1 else {"answers": view["challengeInputs"]}
    if view["game"] == "poker":
        choices = [choice for choice in view["legalActions"] if "min" not in choice]
    else:
        choices = view["observation"]["legal_actions"]
    return choices[(decisions + int(view["random"] * 2)) % len(choices)]
`;

/** A PATH with every program of this one but bubblewrap, laid out in a new folder. */
export function pathWithoutBubblewrap(folder) {
  const withoutIt = (programs, index) => {
    if (!existsSync(join(programs, 'bwrap'))) return programs;
    const links = join(folder, `programs-${index}`);
    mkdirSync(links);
    for (const name of readdirSync(programs))
      if (name !== 'bwrap') symlinkSync(join(programs, name), join(links, name));
    return links;
  };
  return process.env.PATH.split(delimiter).map(withoutIt).join(delimiter);
}
