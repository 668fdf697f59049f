/** What each role is told of the live proof. A repository without one gets none of this. */
import {
  type AreaProof,
  allProofs,
  type Block,
  blocks,
  type Config,
  fence,
  HOST_PROOF_ADVICE,
  listed,
  named,
  type Task,
} from '@slipway/core';

export function featureMapLine({ featureMap }: Config): Block {
  return featureMap && `${named(featureMap)} tells how a user reaches each feature.`;
}

export function areasSection({ areas }: Config): Block {
  const lines = Object.entries(areas).map(([name, { paths }]) => `${name}: ${paths.join(', ')}`);
  return lines.length > 0 && `# The repository's areas\n\n${fence(lines.join('\n'))}`;
}

export function liveTestsSection(config: Config): Block {
  const proofs = allProofs(config);
  if (proofs.length === 0) return null;
  return blocks(
    '# The live proof',
    'Slipway also runs the product itself, on fresh data. Under `live`, say what it should try for this task. The builder sees all of it.',
    ...proofs.flatMap(advice),
    'If only the live proof can show this task, leave `tests` empty and hide nothing. It must then fail without the change.',
  );
}

function advice({ area, proof }: AreaProof): Block[] {
  const whose = area === null ? 'the app' : `the app of the area ${named(area)}`;
  return [
    proof.start &&
      `- \`requests\` are sent to ${whose} in order. Then ${proof.pages.length > 0 ? `${listed(proof.pages)} and your` : 'your'} \`pages\` are photographed, before and after the change, so let the requests make the data that shows it.`,
    proof.flows.length > 0 &&
      `- For what a user does in a page, write a Playwright test in ${listed(proof.flows)}. Flows run at desktop and phone size, on data that others have used. You cannot run them. Do not list them under \`tests\`, or hide them.`,
    proof.ios &&
      `- \`screens\` are opened and photographed in ${whose}. Its Xcode tests run only later: do not list them under \`tests\`, or hide them.`,
  ];
}

export function proofCommandSection({ tests, onHost }: Task, runnable: boolean): Block {
  const live = tests?.live;
  const tried = live && [...live.requests, ...live.pages, ...live.screens].map((item) => JSON.stringify(item));
  return blocks(
    runnable &&
      `# The live proof\n\nSlipway also runs the product itself, and you are not done until that passes. To run ${onHost ? 'the parts that can run here' : 'the same proof'}:\n\n${fence('"$SLIPWAY_PROOF"')}`,
    onHost && `An area of this task has a proof that needs a real machine. ${HOST_PROOF_ADVICE}`,
    tried?.length ? `For this task, the live proof tries these:\n\n${fence(tried.join('\n'))}` : null,
  );
}

/** `folder` is relative to the checkout. */
export function screenshotsSection({ verification }: Task, folder: string): Block {
  const file = (picture: string | null): string => (picture ? `${folder}/${picture}.png` : 'none');
  const shots = verification?.proofs.flatMap(({ shots }) => shots) ?? [];
  const lines = shots.map(({ title, before, after }) => `${title}\n  before: ${file(before)}\n  after: ${file(after)}`);
  return (
    lines.length > 0 &&
    `# Screenshots\n\nSlipway took these of each view that changed. Look at them, and reject what looks broken.\n\n${fence(lines.join('\n'))}`
  );
}
