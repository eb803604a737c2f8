import { POLICY_NAMES } from '#libs/holdem-bots';
import { HOUSE_STYLES } from '#libs/qualifier-kernel';
import { METHODS } from '#libs/ratings';
import { GAMES, gainFrom, KINDS_OF_KEY } from '../../../libs/ratings/test/accomplices.js';
import {
  agent,
  agentOrder,
  placeHunter,
  playPokerLadder,
  playQualifierLadder,
  rated,
} from '../../../libs/ratings/test/simulation.js';
import { printTable, whole } from '../report.js';

const MATCHES = 200;

const estimate = ({ mu, sigma }) => `${mu.toFixed(1)} +- ${(2 * sigma).toFixed(1)}`;

function poker() {
  const players = {
    ...Object.fromEntries(POLICY_NAMES.map((name) => [name, name])),
    'place hunter': placeHunter,
  };
  const results = playPokerLadder(players, MATCHES, 'together');
  const start = performance.now();
  const ratings = rated('poker', results);
  const perSecond = (1000 * results.length) / (performance.now() - start);
  const early = rated('poker', results.slice(0, results.length / 10));
  console.log(
    `Poker: the ten policies and a strategy that buys places with chips play ${MATCHES} rated matches each on one ladder, ` +
      `and then each alone with the house. Big blinds per 100 hands, +- 2 sigma. Recomputing rates ${whole(perSecond)} matches a second.\n`,
  );
  printTable(
    agentOrder(ratings).map((name) => {
      const alone = rated('poker', playPokerLadder({ [name]: players[name] }, MATCHES / 2, 'alone')).of(
        agent(name),
      );
      return {
        entrant: name,
        [`after ${MATCHES / 10}`]: estimate(early.of(agent(name)).skill),
        [`after ${MATCHES}`]: estimate(ratings.of(agent(name)).skill),
        [`alone, ${MATCHES / 2}`]: estimate(alone.skill),
        'mean place alone': (alone.sumOfPlaces / alone.matches).toFixed(2),
        anchor: METHODS.poker.anchors[name]?.mu ?? '',
      };
    }),
  );
}

function qualifier() {
  console.log(
    `Qualifier: each entrant plays ${MATCHES} matches against the house. OpenSkill mu, +- 2 sigma.\n`,
  );
  printTable(
    [...HOUSE_STYLES, 'always-guard', 'random'].map((plan) => {
      const { skill, sumOfPlaces } = rated('qualifier', playQualifierLadder(plan, MATCHES, plan)).of(
        agent(plan),
      );
      const anchor = METHODS.qualifier.anchors[plan]?.mu ?? '';
      return { entrant: plan, mu: estimate(skill), 'mean place': (sumOfPlaces / MATCHES).toFixed(2), anchor };
    }),
  );
}

function freeKeys() {
  const matches = MATCHES / 2;
  console.log(
    `Free keys: others join an agent at every table that they can, over ${matches} real matches. What that does to its rating, ` +
      'in sigmas, for each kind of key. In brackets is what it would do if every match counted in full.\n',
  );
  const rows = Object.entries(GAMES).flatMap(([game, { plots, mostKeys }]) =>
    Object.keys(plots).flatMap((plot) => [1, mostKeys].map((keys) => ({ game, plot, keys }))),
  );
  printTable(
    rows.map((row) => {
      const gains = KINDS_OF_KEY.map((kind) => {
        const { gain, ifTrusted } = gainFrom({ ...row, kind, matches });
        return [kind, `${gain.toFixed(2)} (${ifTrusted.toFixed(1)})`];
      });
      return { ...row, ...Object.fromEntries(gains) };
    }),
  );
}

poker();
qualifier();
freeKeys();
