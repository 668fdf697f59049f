import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { answerSchema, bench, temporaryFolder } from './bench.ts';

const PROGRAM = `
  import { writeFileSync } from 'node:fs';
  import { createServer } from 'node:net';
  writeFileSync(process.env.RESULTS + '/made', '');
  const server = createServer().listen(process.env.RESULTS + '/own.sock', () => server.close(() => console.log('listened')));
`;

async function lend() {
  const [program, results] = [await temporaryFolder(), await temporaryFolder()];
  await writeFile(join(program, 'main.mjs'), PROGRAM);
  const env = { PROGRAM: program, RESULTS: results, ANTHROPIC_API_KEY: 'not the one of the run' };
  return { program, results, grants: { env, readable: [program], writable: [results], unixSockets: true } };
}

test("a writer's shell runs a program from outside the workspace, with its variables, folders and sockets", async () => {
  const { program, results, grants } = await lend();
  const run = 'node "$PROGRAM/main.mjs"; touch "$PROGRAM/changed"';
  const { agent, model } = await bench({ turns: [{ run }], grants });

  await agent.ask('Go', answerSchema);

  expect(model.prompts[0]?.toolOutputs[0]).toMatch(/listened\n.*Read-only file system/);
  expect(await readdir(results)).toEqual(['made']);
  expect(await readdir(program)).toEqual(['main.mjs']);
});

test('a reader gets none of the grants', async () => {
  const { program, results, grants } = await lend();
  const result =
    '{"type":"result","subtype":"success","is_error":false,"structured_output":{"outcome":"done","summary":"none"}}';
  const fake = `test -n "$RESULTS" -o -e ${program} -o -e ${results} || echo '${result}'`;
  const { agent } = await bench({ access: 'read', fake, grants });

  expect(await agent.ask('Go', answerSchema)).toMatchObject({ summary: 'none' });
});
