// Writes down what happens on every page of every browser. The driver judges it.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { measureLayout } from './layout.mjs';

const MAX_SIGHTINGS = 5000;
const MAX_TEXT = 1500;
/** How long requests that are under way get before their page closes. */
const LAST_ANSWERS_MS = 1000;
const MEASURE_MS = 5000;

const written = new Set();
let currentTest;
let place = { subject: 'The flows', size: 'desktop' };

export function record(sighting, at = placeNow()) {
  const flooded = written.size >= MAX_SIGHTINGS;
  const entry = flooded ? { kind: 'trouble', text: 'had too many errors and failed requests to judge' } : sighting;
  const clip = (_, value) => (typeof value === 'string' ? value.slice(0, MAX_TEXT) : value);
  const line = JSON.stringify({ ...at, ...entry }, clip);
  if (written.has(line)) return;
  written.add(line);
  appendFileSync(join(import.meta.dirname, 'sightings.jsonl'), `${line}\n`);
}

function placeNow() {
  try {
    const { titlePath, project } = currentTest();
    place = { subject: titlePath.slice(1).join(' › '), size: project.name };
    return place;
  } catch {
    // A page that several tests share also lives between them.
    return place;
  }
}

/** Hooks in where browsers are made, so that pages which a flow opens by itself are watched too. */
export function watchBrowsers({ chromium, test }) {
  currentTest = () => test.info();
  const launch = chromium.launch.bind(chromium);
  chromium.launch = async (options) => {
    const browser = await launch(options);
    const newContext = browser.newContext.bind(browser);
    // Mobile emulation widens the viewport to fit the page, which would hide overflow.
    browser.newContext = async (options) => watchContext(await newContext({ ...options, isMobile: false }));
    return browser;
  };
  const launchPersistent = chromium.launchPersistentContext.bind(chromium);
  chromium.launchPersistentContext = async (...given) => watchContext(await launchPersistent(...given));
}

async function watchContext(context) {
  const underWay = new Set();
  context.on('request', (request) => underWay.add(request));
  context.on('requestfinished', (request) => underWay.delete(request));
  context.on('requestfailed', (request) => {
    underWay.delete(request);
    recordRequest(request, request.failure().errorText);
  });
  context.on('response', async (response) => {
    if (response.status() < 400) return;
    const at = placeNow();
    // An answer that the flow made up came from no address.
    const isReal = await response.serverAddr().then(Boolean, () => true);
    if (isReal) recordRequest(response.request(), response.status(), at);
  });
  context.on('weberror', (thrown) => {
    const error = thrown.error();
    const message = [error.name, error.message].filter(Boolean).join(': ');
    record({ kind: 'uncaught', message, stack: error.stack ?? '' });
  });
  context.on('page', (page) => watchPage(page, underWay));

  await context.exposeFunction('__slipwayLayout', (layout) => record({ ...layout, kind: 'layout' }));
  await context.addInitScript(`if (window === top) addEventListener('beforeunload', () => {
    if (document.readyState === 'complete' && location.protocol === 'http:') __slipwayLayout((${measureLayout})());
  })`);
  beforeClosing(context, () => Promise.all(context.pages().map((page) => lastLook(page, underWay))));
  return context;
}

function watchPage(page, underWay) {
  page.on('crash', () => record({ kind: 'trouble', text: 'crashed the browser' }));
  page.on('websocket', (socket) =>
    socket.on('socketerror', (outcome) => {
      // The page itself closed a socket that was still opening.
      if (/closed before/.test(outcome)) return;
      record({ kind: 'request', method: 'GET', url: socket.url(), type: 'websocket', outcome });
    }),
  );
  beforeClosing(page, () => lastLook(page, underWay));
}

function beforeClosing(target, look) {
  const close = target.close.bind(target);
  target.close = async (options) => {
    await look();
    return close(options);
  };
}

/** A flow's last click may have an error still to come. */
async function lastLook(page, underWay) {
  if (page.isClosed() || !page.url().startsWith('http:')) return;
  for (let waited = 0; waited === 0 || (underWay.size > 0 && waited < LAST_ANSWERS_MS); waited += 100) await delay(100);
  // A page that is just leaving cannot be measured, and has reported its layout on the way out.
  const measured = page.evaluate(measureLayout).catch(() => null);
  const layout = await Promise.race([measured, delay(MEASURE_MS, 'frozen', { ref: false })]);
  if (layout === 'frozen') record({ kind: 'trouble', text: 'froze the page' });
  else if (layout) record({ ...layout, kind: 'layout' });
}

function recordRequest(request, outcome, at) {
  const [url] = request.url().split('?');
  record({ kind: 'request', method: request.method(), url, type: request.resourceType(), outcome }, at);
}
