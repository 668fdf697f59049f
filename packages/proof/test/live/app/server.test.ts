import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import { get } from '../../../src/live/app/http.ts';
import { proveApp } from '../../../src/live/app/index.ts';
import { app, failures, proveBriefly, proving } from './apps.ts';

describe.concurrent('the server proof', () => {
  test('tells what it saw, and boots only the change when there is nothing to compare', async (t) => {
    const echo = app(`if (req.method === 'POST') return req.pipe(res.writeHead(201));
      console.error('GET /error 200, 0 errors'); if (req.url === '/data') return res.end(process.env.DATA)`);
    const requests = [{ method: 'POST', path: '/items', body: { name: 'Tea' }, status: 201, contains: 'Tea' }];
    const given = await proving({ before: app(), after: echo }, { requests }, t.onTestFinished);

    const parts = await proveBriefly({
      ...given,
      task: { requests: [{ ...get('/data'), contains: ['fresh'] }], pages: [] },
    });

    t.expect(parts).toMatchObject([{ kind: 'server', log: '' }]);
    t.expect(parts[0]?.lines).toEqual(
      [
        t.expect.stringMatching(/^The app answered `\/` after [\d.]+ s\.$/),
        '`POST /items` answered 201 with `Tea`.',
        '`GET /data` answered 200 with `fresh`.',
        'It was still running and healthy at the end.',
        'It logged no errors.',
      ].map((text) => ({ passed: true, text })),
    );
    t.expect(given.booted).toEqual(['after']);
  });

  const onBuy = (code: string) => app(`if (req.url === '/buy') { ${code} }`);
  test.for([
    ['a crash at boot', app('', 'process.exit(3)'), {}, 'crashed with exit code 3'],
    ['a crash after the last answer', onBuy('setTimeout(() => process.exit(4), 300)'), {}, 'crashed with exit code 4'],
    ['a start that goes to the background', app(), { start: 'node app.cjs &' }, 'must stay in the foreground'],
    ['an app that never listens', app(), { start: 'sleep 60', timeout: '1s' }, 'nothing listens on `$PORT`'],
    ['an app that is never healthy', app('res.statusCode = 503'), { timeout: '4s' }, '`/` answered 503'],
    ['an app that stops listening', onBuy('server.close(); setInterval(() => {}, 1e3)'), {}, 'no longer healthy'],
    ['a wrong answer', onBuy('res.statusCode = 500'), {}, '`GET /buy` answered 500.'],
    ['an error in the log', onBuy(`console.log('ERROR no stock')`), {}, 'a new error: `ERROR no stock`'],
    ['a stop command that fails', app(), { stop: 'false' }, '(`proof.stop`) failed'],
  ] as const)('fails %s', async ([, after, proof, text], t) => {
    const [part] = await proveBriefly(await proving({ after }, { requests: ['/buy'], ...proof }, t.onTestFinished));

    t.expect(failures(part)).toEqual([t.expect.stringContaining(text)]);
  });

  test('fails only the errors that the default branch does not log', async (t) => {
    const old = `console.log(new Date().toISOString(), 'ERROR no mail in', __dirname, process.pid, crypto.randomUUID())`;
    const sides = { before: app('', old), after: app('', `${old}; console.error(new TypeError('no cart'))`) };

    const [part] = await proveBriefly(await proving(sides, {}, t.onTestFinished));

    t.expect(failures(part)).toEqual(['The app logged a new error: `TypeError: no cart`']);
    t.expect(part?.log).toContain('app.cjs:1');
  });

  test('fails a crash that comes seconds after the work is done', async (t) => {
    const after = app('setTimeout(() => process.exit(5), 3000)');

    const [part] = await proveApp(await proving({ after }, {}, t.onTestFinished));

    t.expect(failures(part)).toEqual(['The app crashed with exit code 5.']);
  });

  test('asks again when a probe is never answered, and waits longer each time', async (t) => {
    const after = app(
      'if (++asked === 1) return; if (!up) return setTimeout(() => res.end(up = res.destroyed ? "" : "up"), 2200)',
      'let asked = 0, up',
    );

    const [part] = await proveBriefly(await proving({ after }, { timeout: '30s' }, t.onTestFinished));

    t.expect(failures(part)).toEqual([]);
  });

  const slowAtFirst = '[ -e tried ] || { touch tried; echo now; sleep 60; }; echo once >> stopped';
  test.for([
    ['SIGTERM', 'the app boots', { start: 'echo now; sleep 60', stop: 'echo once >> stopped' }],
    ['SIGINT', '`stop` runs', { start: 'false', stop: slowAtFirst }],
  ] as const)('runs `stop` to its end at a %s while %s', async ([signal, , proof], t) => {
    const given = await proving({ after: app() }, proof, t.onTestFinished);
    const program = `import { proveApp } from '${new URL('../../../src/live/app/index.ts', import.meta.url)}';
      await proveApp({ ...${JSON.stringify(given)}, print: (line) => console.log(line), freshData: async () => ({ env: {} }) });`;
    const driver = spawn(process.execPath, ['--input-type=module', '-e', program]);
    driver.stdout.on('data', (text) => /^now$/m.test(text) && driver.kill(signal));

    t.expect(await once(driver, 'exit')).toEqual([null, signal]);
    t.expect(await readFile(join(given.after.dir, 'stopped'), 'utf8')).toBe('once\n');
  });

  test('does not start without fresh data', async (t) => {
    const given = await proving({ after: app() }, {}, t.onTestFinished);

    const [part] = await proveBriefly({
      ...given,
      freshData: async () => ({ why: 'The seed failed.', log: 'no table' }),
    });

    t.expect(part).toMatchObject({
      log: 'no table',
      lines: [{ passed: false, text: t.expect.stringContaining('seed') }],
    });
  });

  test('takes no answers from something else on the port', async (t) => {
    const given = await proving({ after: app() }, { start: 'echo "port $PORT"; sleep 60' }, t.onTestFinished);
    const other = createServer((_, response) => response.end('ok'));
    t.onTestFinished(() => void other.close());

    const [part] = await proveBriefly({
      ...given,
      print: (line) => line.startsWith('port ') && other.listen(+line.slice(5)),
    });

    t.expect(failures(part)).toEqual([t.expect.stringContaining('may not have been its own')]);
  });

  test.for([
    ['in its group', '{ env: {} }'],
    ...(process.platform === 'linux' ? [['that left its group', '{ detached: true }']] : []),
  ])('after a crash, ends a child %s and runs `stop`', async ([, options], t) => {
    const child = `require('net').createServer().listen(0, function () { console.log(this.address().port) })`;
    const boot = `require('child_process').spawn(process.execPath, ['-e', ${JSON.stringify(child)}], ${options})
      .stdout.on('data', (port) => { console.log('child ' + port); process.exit(1); })`;
    const given = await proving({ after: { 'app.cjs': boot } }, { stop: 'echo $PORT > stopped' }, t.onTestFinished);

    await proveBriefly(given);

    const port = Number(given.printed.find((line) => line.startsWith('child '))?.slice(6));
    const probe = async () => {
      const socket = connect(port, 'localhost');
      return await once(socket, 'connect').then(
        () => socket.destroy() && 'open',
        (error) => error.code,
      );
    };
    await t.expect.poll(probe, { timeout: 10_000 }).toBe('ECONNREFUSED');
    t.expect(await readFile(join(given.after.dir, 'stopped'), 'utf8')).toMatch(/^\d+\n$/);
  });

  test('finds an error early in a long log, and prints and keeps little of it', async (t) => {
    const start = `echo 'FATAL at first'; seq -f 'INFO %0500g' 20000; node app.cjs`;
    const given = await proving({ after: app() }, { start }, t.onTestFinished);

    const [part] = await proveBriefly(given);

    t.expect(failures(part)).toEqual(['The app logged a new error: `FATAL at first`']);
    t.expect(part?.log).toMatch(/Logged: FATAL at first$/);
    t.expect(given.printed.length).toBeLessThan(1010);
  });
});
