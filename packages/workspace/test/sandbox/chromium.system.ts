import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openSandbox } from '../../src/sandbox/index.ts';
import { folderWith, timeoutMs } from './fixtures.ts';

test('Chromium runs in a command with Unix sockets, however long the path of the scratch folder', async () => {
  const workspace = folderWith({ 'page.html': '<script>document.write(6 * 7, " rendered")</script>' });
  const sandbox = await openSandbox({ workspace, scratch: join(folderWith(), 'long'.repeat(20)), hosts: [] });
  onTestFinished(() => sandbox.close());
  const command = 'chromium --headless --no-sandbox --user-data-dir="$HOME/profile" --dump-dom "file://$PWD/page.html"';

  const result = await sandbox.run(command, { timeoutMs, unixSockets: true });

  expect(result).toMatchObject({ exitCode: 0, tail: expect.stringContaining('42 rendered') });
});
