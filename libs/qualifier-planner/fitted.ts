// Written by `npm run fit:planner`.
import type { HouseStyle } from '#libs/qualifier-kernel';
import type { Temper } from './temper.js';

export const HOUSE_TEMPERS: Record<HouseStyle, Temper> = {
  forager: {
    canFell: { attack: 0.969, guard: 0.01, give: 0.01, errand: 0.01 },
    isHungry: { attack: 0.01, guard: 0.01, give: 0.01, errand: 0.97 },
    wasHit: { attack: 0.969, guard: 0.01, give: 0.01, errand: 0.01 },
    hasStruck: { attack: 0.255, guard: 0.32, give: 0.072, errand: 0.354 },
    seesBread: { attack: 0.025, guard: 0.015, give: 0.01, errand: 0.949 },
    isLastStand: { attack: 0.348, guard: 0.551, give: 0.06, errand: 0.041 },
    wasGiven: { attack: 0.032, guard: 0.01, give: 0.925, errand: 0.033 },
    isOnCircuit: { attack: 0.085, guard: 0.835, give: 0.01, errand: 0.069 },
    isHurt: { attack: 0.041, guard: 0.533, give: 0.013, errand: 0.413 },
    isPeckish: { attack: 0.05, guard: 0.781, give: 0.01, errand: 0.159 },
    sawBlow: { attack: 0.076, guard: 0.829, give: 0.01, errand: 0.084 },
    seesPrey: { attack: 0.14, guard: 0.742, give: 0.011, errand: 0.107 },
    isStarving: { attack: 0.945, guard: 0.014, give: 0.014, errand: 0.027 },
    isOffCentre: { attack: 0.022, guard: 0.014, give: 0.012, errand: 0.951 },
    seesOpening: { attack: 0.022, guard: 0.926, give: 0.011, errand: 0.042 },
    seesGuards: { attack: 0.011, guard: 0.961, give: 0.011, errand: 0.018 },
  },
  hunter: {
    canFell: { attack: 0.969, guard: 0.01, give: 0.01, errand: 0.01 },
    isHungry: { attack: 0.01, guard: 0.139, give: 0.01, errand: 0.841 },
    wasHit: { attack: 0.291, guard: 0.287, give: 0.01, errand: 0.413 },
    hasStruck: { attack: 0.01, guard: 0.97, give: 0.01, errand: 0.01 },
    seesBread: { attack: 0.016, guard: 0.011, give: 0.01, errand: 0.964 },
    isLastStand: { attack: 0.366, guard: 0.455, give: 0.014, errand: 0.164 },
    wasGiven: { attack: 0.41, guard: 0.012, give: 0.132, errand: 0.446 },
    isOnCircuit: { attack: 0.011, guard: 0.011, give: 0.011, errand: 0.967 },
    isHurt: { attack: 0.012, guard: 0.012, give: 0.012, errand: 0.965 },
    isPeckish: { attack: 0.528, guard: 0.157, give: 0.01, errand: 0.305 },
    sawBlow: { attack: 0.632, guard: 0.217, give: 0.011, errand: 0.141 },
    seesPrey: { attack: 0.925, guard: 0.01, give: 0.01, errand: 0.054 },
    isStarving: { attack: 0.848, guard: 0.012, give: 0.012, errand: 0.129 },
    isOffCentre: { attack: 0.012, guard: 0.012, give: 0.012, errand: 0.965 },
    seesOpening: { attack: 0.011, guard: 0.706, give: 0.011, errand: 0.273 },
    seesGuards: { attack: 0.011, guard: 0.77, give: 0.011, errand: 0.209 },
  },
  cautious: {
    canFell: { attack: 0.844, guard: 0.01, give: 0.01, errand: 0.136 },
    isHungry: { attack: 0.01, guard: 0.01, give: 0.01, errand: 0.97 },
    wasHit: { attack: 0.076, guard: 0.867, give: 0.011, errand: 0.046 },
    hasStruck: { attack: 0.35, guard: 0.12, give: 0.01, errand: 0.52 },
    seesBread: { attack: 0.012, guard: 0.013, give: 0.01, errand: 0.965 },
    isLastStand: { attack: 0.319, guard: 0.591, give: 0.012, errand: 0.079 },
    wasGiven: { attack: 0.012, guard: 0.303, give: 0.012, errand: 0.673 },
    isOnCircuit: { attack: 0.011, guard: 0.011, give: 0.011, errand: 0.966 },
    isHurt: { attack: 0.019, guard: 0.019, give: 0.019, errand: 0.944 },
    isPeckish: { attack: 0.01, guard: 0.303, give: 0.01, errand: 0.677 },
    sawBlow: { attack: 0.224, guard: 0.317, give: 0.011, errand: 0.449 },
    seesPrey: { attack: 0.197, guard: 0.358, give: 0.01, errand: 0.434 },
    isStarving: { attack: 0.892, guard: 0.011, give: 0.011, errand: 0.086 },
    isOffCentre: { attack: 0.011, guard: 0.434, give: 0.011, errand: 0.545 },
    seesOpening: { attack: 0.012, guard: 0.499, give: 0.012, errand: 0.477 },
    seesGuards: { attack: 0.011, guard: 0.724, give: 0.011, errand: 0.254 },
  },
  diplomat: {
    canFell: { attack: 0.468, guard: 0.095, give: 0.212, errand: 0.225 },
    isHungry: { attack: 0.09, guard: 0.01, give: 0.485, errand: 0.416 },
    wasHit: { attack: 0.969, guard: 0.01, give: 0.01, errand: 0.01 },
    hasStruck: { attack: 0.215, guard: 0.121, give: 0.352, errand: 0.312 },
    seesBread: { attack: 0.011, guard: 0.012, give: 0.218, errand: 0.758 },
    isLastStand: { attack: 0.339, guard: 0.317, give: 0.198, errand: 0.146 },
    wasGiven: { attack: 0.01, guard: 0.01, give: 0.969, errand: 0.01 },
    isOnCircuit: { attack: 0.011, guard: 0.011, give: 0.253, errand: 0.726 },
    isHurt: { attack: 0.013, guard: 0.013, give: 0.362, errand: 0.613 },
    isPeckish: { attack: 0.035, guard: 0.046, give: 0.891, errand: 0.028 },
    sawBlow: { attack: 0.867, guard: 0.029, give: 0.01, errand: 0.093 },
    seesPrey: { attack: 0.033, guard: 0.812, give: 0.011, errand: 0.145 },
    isStarving: { attack: 0.946, guard: 0.018, give: 0.018, errand: 0.018 },
    isOffCentre: { attack: 0.011, guard: 0.014, give: 0.011, errand: 0.963 },
    seesOpening: { attack: 0.01, guard: 0.89, give: 0.01, errand: 0.089 },
    seesGuards: { attack: 0.011, guard: 0.927, give: 0.011, errand: 0.052 },
  },
};

/** By stage, and then in the order of `ASSETS`: what one more of each adds to the logarithm of the odds to win. */
export const WEIGHTS: readonly Record<'own' | 'rival', readonly number[]>[] = [
  {
    own: [-0.003, 0.01, -0.002, 0.212, -0.087, -0.001, -0.304, 0.192, 0, 0.093, -0.162, 0.219, 0, -0.122, 0],
    rival: [0.003, -0.107, -0.005, 0.097, -0.019, 0.196, -0.08, 0.147, 0, 0.148, 0.213, 0, 0, -0.025, 0],
  },
  {
    own: [
      0.116, 0.154, 0.236, 0.057, 0.035, 0.04, -0.117, 0.143, -0.288, 0.193, 0.4, 0.188, 0, -0.051, 0.089,
    ],
    rival: [
      -0.116, 0.183, -0.123, 0.151, 0.028, -0.153, -0.417, 0.058, -0.693, 0.29, -0.003, 0.17, 0.168, 0.002, 0,
    ],
  },
  {
    own: [0.419, 0.06, 0.954, -0.062, 0.177, 0.11, 0.323, 0.041, 0.01, 0.152, 0.2, 0.341, 0, -0.063, -0.138],
    rival: [
      -0.419, 0.301, -0.348, 0.084, 0.111, -0.012, -0.07, 0.021, -0.352, 0.412, -0.305, 0.118, -0.055, -0.061,
      -0.129,
    ],
  },
  {
    own: [
      0.256, 0.118, 0.756, 0.037, 0.245, 0.084, 0.042, 0.507, -0.067, -0.035, 0.245, 0.217, 0, -0.088, 0.033,
    ],
    rival: [
      -0.256, 0.196, 0.637, 0.122, 0.149, 0.11, -0.014, 0.208, -0.074, 0.375, -0.044, 0.099, -0.029, -0.1,
      -0.261,
    ],
  },
  {
    own: [0.13, 0.072, 1.44, 0.08, 0.3, 0.121, 0.053, 0.399, -0.07, 0.105, -0.576, 0.131, 0, -0.156, -0.156],
    rival: [
      -0.13, 0.125, 1.133, 0.149, 0.267, 0.109, 0.072, 0.166, 0.188, 0.381, -0.269, -0.116, -0.278, -0.298,
      -0.298,
    ],
  },
  {
    own: [-0.197, 0.14, 1.401, 0.188, 0.091, 0.119, 0.113, 0.313, 0.289, 0, 0, 0.354, 0, 0.533, 0],
    rival: [0.197, 0.116, 1.724, 0.278, -0.067, -0.012, 0.133, -0.075, 0.313, 0, 0, -0.289, -0.532, 0, 0],
  },
];
