/** `npm run simulate -- [count] [first seed]`. One seed alone is shown with its trace, whether or not it fails. */
import { availableParallelism } from 'node:os';
import { range, simulate } from './simulate.ts';

const MAX_LISTED = 30;

const [count = 100_000, first = 1, ...others] = process.argv.slice(2).map(Number);
if (others.length > 0 || ![count, first].every((number) => Number.isInteger(number) && number >= 1 && number <= 1e7)) {
  console.error('Give a count and a first seed, each from 1 to 10000000: npm run simulate -- 5000 1');
  process.exit(2);
}

const began = performance.now();
const threads = Math.min(availableParallelism(), count);
const shares = Object.values(Object.groupBy(range(first, count), (seed) => seed % threads));
const reports = await Promise.all(shares.map((seeds) => simulate({ seeds })));
const seconds = Math.round((performance.now() - began) / 1000);
const failures = reports.flatMap((report) => report.failures).sort((a, b) => a.seed - b.seed);

if (failures.length > 0 || count === 1) {
  const seed = failures[0]?.seed ?? first;
  const { traces } = await simulate({ seeds: [seed], tracing: true });
  console.log(`The trace of seed ${seed}:\n${traces[0].join('\n')}\n`);
} else {
  for (const name of [...new Set(reports.flatMap(({ counts }) => Object.keys(counts)))].sort()) {
    const total = reports.reduce((sum, { counts }) => sum + (counts[name] ?? 0), 0);
    console.log(`${`${total}`.padStart(10)}  ${name}`);
  }
}
for (const { seed, invariant, message } of failures.slice(0, MAX_LISTED))
  console.log(`Seed ${seed} breaks "${invariant}": ${message}`);
console.log(`${count} seeds from ${first} in ${seconds} s: ${failures.length} failed.`);
process.exitCode = failures.length > 0 ? 1 : 0;
