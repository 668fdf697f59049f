/** A stand-in Mac, and a tiny project for it to build. */
import { randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

type Files = Record<string, string | null>;

function deviceType(name: string, major: number) {
  const identifier = `com.apple.CoreSimulator.SimDeviceType.${name.replaceAll(/\W/g, '-')}`;
  return { name, identifier, minRuntimeVersion: major << 16 };
}

function runtime(name: string, supportedDeviceTypes: ReturnType<typeof deviceType>[], isAvailable = true) {
  const identifier = `com.apple.CoreSimulator.SimRuntime.${name.replaceAll(/\W/g, '-')}`;
  return { name, identifier, version: name.replace(/\w+ /, ''), isAvailable, supportedDeviceTypes };
}

const OLD = deviceType('iPhone Xs', 12);
const NEW = deviceType('iPhone 17 Pro', 26);
const NEXT = deviceType('iPhone 18', 27);
const PAD = deviceType('iPad Air 11-inch (M4)', 26);
const WATCH = deviceType('Apple Watch Ultra 3', 26);
export const CATALOG = {
  devicetypes: [OLD, PAD, NEW, NEXT, WATCH],
  runtimes: [
    runtime('iOS 18.6', [OLD]),
    runtime('iOS 26.10', [PAD, NEW]),
    runtime('iOS 26.2', [PAD, NEW]),
    runtime('iOS 27.0', [PAD, NEW, NEXT], false),
    runtime('watchOS 26.11', [WATCH]),
  ],
};

export interface MacOptions {
  /** Null leaves only the stubs that macOS has without Xcode. */
  xcode?: string | null;
  runtimes?: typeof CATALOG.runtimes;
  /** The names of booted simulators that are there already. */
  simulators?: string[];
  /** Commands of simctl's that fail. `get` is xcresulttool's, and with `bundle` the tests leave no result bundle. */
  broken?: string[];
}

/** Sets up `xcrun` and `xcodebuild` in `dir`, and returns the folder to put on PATH. They need no other variable. */
export function installMac(dir: string, options: MacOptions = {}) {
  const { xcode = '26.1', runtimes = CATALOG.runtimes, simulators = [], broken = [] } = options;
  const [bin, state] = [join(dir, 'bin'), join(dir, 'state')];
  cpSync(join(import.meta.dirname, 'apple'), bin, { recursive: true });
  mkdirSync(join(state, 'devices'), { recursive: true });
  symlinkSync(process.execPath, join(state, 'node'));
  const compatible = runtimes
    .filter(({ isAvailable }) => isAvailable)
    .flatMap(({ identifier, supportedDeviceTypes }) =>
      supportedDeviceTypes.map((type) => `${type.identifier} ${identifier}`),
    );
  write(state, {
    xcode,
    calls: '',
    catalog: JSON.stringify({ ...CATALOG, runtimes }).slice(1, -1),
    compatible: compatible.join('\n'),
    ...Object.fromEntries(broken.map((command) => [`broken-${command}`, ''])),
  });
  for (const name of simulators) {
    const folder = join(state, 'devices', randomUUID().toUpperCase());
    write(folder, { name, state: 'Booted', runtime: 'com.apple.CoreSimulator.SimRuntime.iOS-26-2' });
  }
  return bin;
}

/** The simulators that exist, as "name: state". `bin` is what `installMac` returned. */
export function simulatorsOf(bin: string) {
  const devices = join(bin, '../state/devices');
  const read = (udid: string, file: string) => readFileSync(join(devices, udid, file), 'utf8').trim();
  return readdirSync(devices)
    .map((udid) => `${read(udid, 'name')}: ${read(udid, 'state')}`)
    .sort();
}

export function callsOf(bin: string) {
  return readFileSync(join(bin, '../state/calls'), 'utf8');
}

/**
 * Writes the project `Notes.xcodeproj` with the scheme `Notes`, and then `changes`, in which null leaves a file out.
 * - `App/screens/NAME.txt` is what `notes://NAME` shows. With "Fatal error" in it, the app crashes there.
 * - `#error` in any file under `App` fails the build.
 * - `App/build-phase.sh`, if it is there, runs in each build, as a script phase does.
 * - `Tests/NAME` is one test. It holds `skip`, `hang`, or a file under `App` and a text that must be in it.
 */
export function writeIosProject(dir: string, changes: Files = {}) {
  write(dir, {
    'Notes.xcodeproj/scheme': 'Notes\n',
    'App/bundle-id': 'com.example.notes\n',
    'App/url-scheme': 'notes\n',
    'App/screens/first.txt': 'Notes\nNo notes yet\n',
    'App/screens/settings.txt': 'Settings\nSort by date\n',
    'Tests/testTitle': 'screens/first.txt Notes\n',
    'Tests/testSorting': 'screens/settings.txt Sort by\n',
    ...changes,
  });
}

function write(dir: string, files: Files) {
  for (const [path, text] of Object.entries(files)) {
    if (text === null) continue;
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
}
