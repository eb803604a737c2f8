import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { eventually } from '../harness/processes.js';

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 375, height: 720 };

/** The headless shell is first because it is the lightest. */
const BROWSERS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

function findChromium() {
  const path = process.env.PATH.split(delimiter)
    .flatMap((folder) => BROWSERS.map((name) => join(folder, name)))
    .find((candidate) => existsSync(candidate));
  if (!path) throw new Error('The browser tests need chromium or google-chrome on PATH.');
  return path;
}

/**
 * Chromium, with a fresh profile for each page that a test opens. A test fails if any of its pages logs an error
 * (as a breach of the content security policy does), throws, or asks for something from another origin.
 */
export function useBrowser(arena) {
  let browser;
  let complaints;

  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-quic'],
    });
  });
  afterAll(() => browser?.close());

  beforeEach(() => {
    complaints = [];
  });
  afterEach(async () => {
    const made = [...complaints];
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(made).toEqual([]);
  });

  /** `refusals` are the statuses that the test means to provoke, and `origins` the others that it may visit. */
  return async function open(path, { refusals = [], origins = [], ...options } = {}) {
    const context = await browser.newContext({
      baseURL: arena.url,
      viewport: DESKTOP,
      reducedMotion: 'reduce',
      ...options,
    });
    context.on('weberror', (failure) => complaints.push(failure.error().message));
    context.on('console', (message) => {
      const isMeant = refusals.some((status) => message.text().includes(`status of ${status}`));
      if (message.type() === 'error' && !isMeant)
        complaints.push(`${message.location().url}: ${message.text()}`);
    });
    await context.route(
      ({ origin }) => origin !== arena.url && !origins.includes(origin),
      (route) => {
        complaints.push(`Outside request: ${route.request().url()}`);
        return route.abort();
      },
    );
    const page = await context.newPage();
    await page.goto(path);
    return page;
  };
}

/** The value of a scrubber. */
export const positionOf = async (page, name) => Number(await page.getByRole('slider', { name }).inputValue());

/** An option of `open`, for `copiedBy`. */
export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

/** Presses a button that copies, and gives what it copied. */
export async function copiedBy(page, name) {
  await page.evaluate('navigator.clipboard.writeText("")');
  await page.getByRole('button', { name, exact: true }).click();
  return eventually(() => page.evaluate('navigator.clipboard.readText()'));
}

/** Whether the whole of playback's controls is in the window. */
export async function showsControls(page) {
  const { y, height } = await page.getByRole('group', { name: 'Playback' }).boundingBox();
  return y >= 0 && Math.floor(y + height) <= page.viewportSize().height;
}
