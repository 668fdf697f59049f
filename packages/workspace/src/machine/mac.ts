/** What a job without the sandbox needs of a Mac. */
import { ask } from './programs.ts';

export async function checkXcode(): Promise<string[]> {
  const xcode = await ask('xcodebuild', ['-version']);
  if (!xcode.ok) {
    const remedy = 'Install Xcode, choose it with `sudo xcode-select --switch`, and open it once.';
    return [`An area has an iOS proof, and xcodebuild does not run: ${xcode.reason}. ${remedy}`];
  }
  const runtimes = await ask('xcrun', ['simctl', 'list', 'runtimes', 'available']);
  // The simulator's service can take minutes to start. The proof waits for it, and says so if it never does.
  if (!runtimes.ok || /^iOS /m.test(runtimes.text)) return [];
  return ['An area has an iOS proof, and Xcode has no iOS runtime. Run: xcodebuild -downloadPlatform iOS'];
}

/** Otherwise signing fails much later, with only `errSecInternalComponent` to say why. */
export async function checkKeychain(): Promise<string[]> {
  const { ok, reason } = await ask('security', ['show-keychain-info']);
  if (ok) return [];
  return [
    `The keychain is locked or missing, so nothing can be signed: ${reason}. Log the runner's user in to the desktop, ` +
      'and run the runner as a launch agent without SessionCreate, as runners/mac/setup.sh does.',
  ];
}
