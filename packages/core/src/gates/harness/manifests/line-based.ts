/** Manifests with no data format. Only whole lines of a few plain shapes may come and go. */
import { isJvmTool, isRubyTool } from '../tools.ts';
import { guardedLines, type Part } from './guarded.ts';

const GO_REQUIRE = /^(require \(|\)|\/\/.*|(require\s+)?[\w./~-]+\s+v\d[\w.+-]*(\s+\/\/.*)?)$/;
const GEM =
  /^gem ["']([\w.-]+)["'](, *["'][\w .<>=~!]+["'])*(, *(require: *false|groups?: *(:\w+|\[[\w :,]+\])))*( +#[^{]*)?$/;
const GEMSPEC_DEPENDENCY =
  /^\w+\.add_(?:runtime_|development_)?dependency[ (]+["'](\w[\w.-]*)["'](, *["'][ <>=~!]*\d[\w.]*["'])*\)?( +#[^{]*)?$/;
const GRADLE =
  /^(api|(testI|i)mplementation|(testC|c)ompileOnly|(testR|r)untimeOnly)[ (]+(["'][\w.-]+:[\w.-]+(:[\w.+-]+)?["']|libs\.[\w.]+)\)?$/;
const SWIFT_VERSION = /(?<=\.package\(url: "[^"\n]{1,200}", (?:from|exact|\.upToNext\w{5}\(from): ")[\d.]+(?=")/g;

export function goMod(source: string): Part[] {
  return guardedLines(source, (line) => GO_REQUIRE.test(line));
}

export function gemfile(source: string): Part[] {
  return guardedLines(source, (line) => {
    const name = GEM.exec(line)?.[1];
    return name ? !isRubyTool(name) : /^#[^{]*$/.test(line);
  });
}

export function gemspec(source: string): Part[] {
  return guardedLines(source, (line) => {
    const name = GEMSPEC_DEPENDENCY.exec(line)?.[1];
    return name !== undefined && !isRubyTool(name);
  });
}

export function gradle(source: string): Part[] {
  return guardedLines(source, (line) => isComment(line) || (GRADLE.test(line) && !isJvmTool(line)));
}

/** Swift has no registry: a new package is a git address, which a person looks at. A bump is free. */
export function packageSwift(source: string): Part[] {
  const isHarmless = (line: string): boolean => isComment(line) && !/swift-tools-version/i.test(line);
  return guardedLines(source.replaceAll(SWIFT_VERSION, ''), isHarmless);
}

/** Inside a block comment or a long string, a line that starts like a comment could end it or run code. */
function isComment(line: string): boolean {
  return line.startsWith('//') && !/\*\/|\/\*|"""|'''|[$\\]/.test(line);
}
