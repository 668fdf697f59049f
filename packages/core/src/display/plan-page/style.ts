import { LANE_WIDTH, MAX_LANES } from './rail.ts';

const INDENTS = Array.from(
  { length: MAX_LANES },
  (_, lane) =>
    `.lanes-${lane + 1} { --rail: ${(lane + 1) * LANE_WIDTH}px; } .lane-${lane} { color: var(--lane-${lane}); }`,
);

/** No nesting and no `light-dark()`: the viewer inside a chat app may be years old. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --shade: #edf0f4; --line: #d9dee5; --text: #1b222b; --faint: #545f6d;
  --link: #0b5cad; --link-shade: #e3effc; --good: #14682f; --good-shade: #e6f5ea;
  --ask: #744e00; --ask-shade: #fcf0cf; --danger: #a82018; --danger-shade: #fdeae8;
  --lane-0: #2f74c9; --lane-1: #9455c9; --lane-2: #12867f; --lane-3: #b9661a; --lane-4: #c9487f;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #0f1318; --card: #181e26; --shade: #252d38; --line: #333d4a; --text: #e4e9ef; --faint: #a3aebb;
    --link: #85beff; --link-shade: #172f4b; --good: #72d798; --good-shade: #152e21;
    --ask: #efc76c; --ask-shade: #392d10; --danger: #ff9f98; --danger-shade: #3e1b1a;
    --lane-0: #6aa9f4; --lane-1: #bf94ec; --lane-2: #4cc5bb; --lane-3: #e8a25c; --lane-4: #ee8ab5;
  }
}

* { box-sizing: border-box; }
html { -webkit-text-size-adjust: 100%; text-size-adjust: 100%; }
body {
  margin: 0; background: var(--page); color: var(--text);
  font: 1rem/1.5 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif;
  word-break: break-word; overflow-wrap: anywhere;
}
main { max-width: 44rem; margin: 0 auto; padding: 2rem 1rem 3rem; }
section { margin-top: 2.25rem; }
h1, h2, h3, h4 { margin: 0; line-height: 1.3; }
h1 { font-size: clamp(1.6rem, 1.1rem + 2.5vw, 2.25rem); line-height: 1.2; letter-spacing: -0.01em; }
h2 { margin-bottom: 0.6rem; font-size: 1.3rem; }
h3 { font-size: 1.08rem; }
h1 > bdi, h3 > bdi, h4 > bdi { display: block; }
p, pre, dl, ul { margin: 0.6rem 0 0; }
a { color: var(--link); text-underline-offset: 0.15em; }
header a { display: inline-block; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
code, pre { font-family: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace; }
code { padding: 0.1em 0.3em; border-radius: 0.3em; background: var(--shade); font-size: 0.87em; unicode-bidi: plaintext; }
pre { padding: 0.7rem; border-radius: 0.5rem; background: var(--shade); font-size: 0.9rem; white-space: pre-wrap; }
pre code { display: block; padding: 0; }
pre small { display: block; color: var(--faint); }
dt { color: var(--faint); font-size: 0.85rem; font-weight: 600; }
dd { margin: 0; }
dd > ul, dd > pre { margin-top: 0.15rem; }
dl > div { margin-top: 0.7rem; }

.text { white-space: pre-line; }
.bullets { padding: 0; }
.bullets li { margin-top: 0.35rem; margin-inline-start: 1.2rem; }
.bullets li::marker { color: var(--faint); }
.hint { color: var(--faint); font-size: 0.9rem; }
.label { color: var(--faint); font-size: 0.85rem; font-weight: 600; }
.label + * { margin-top: 0.2rem; }
.version { font-weight: 600; }
.version, .phase > .label { display: flex; flex-wrap: wrap; align-items: center; gap: 0.25rem 0.6rem; }
.tag {
  display: inline-block; padding: 0.1rem 0.55rem; border-radius: 1rem;
  background: var(--shade); color: var(--faint); font-size: 0.8rem; font-weight: 600;
}
.now { background: var(--link-shade); color: var(--link); }
.good { background: var(--good-shade); color: var(--good); }
.ask { background: var(--ask-shade); color: var(--ask); }
.danger { background: var(--danger-shade); color: var(--danger); }
.card { margin-top: 0.8rem; padding: 1rem; border: 1px solid var(--line); border-radius: 0.8rem; background: var(--card); }
.card > :first-child, .warning > :first-child, .choice > :first-child, .inside > :first-child { margin-top: 0; }
.choice, .warning { margin-top: 0.7rem; padding: 0.7rem 0.8rem; border-radius: 0.5rem; }
.decision > .tag { margin-bottom: 0.4rem; }
.choice { background: var(--good-shade); }
.choice .label { color: var(--good); }
.choice > .text { margin-top: 0.25rem; font-size: 0.93rem; }
.chosen p { margin: 0; font-weight: 600; }
.warning { border: 1px solid var(--danger); background: var(--danger-shade); }
.warning strong { color: var(--danger); }

summary { position: relative; display: block; padding: 0.75rem 1.5rem 0.75rem 0; cursor: pointer; }
summary::-webkit-details-marker { display: none; }
summary::after {
  content: ""; position: absolute; top: 1.15rem; right: 0.25rem; width: 0.5rem; height: 0.5rem;
  border: solid var(--faint); border-width: 0 2px 2px 0; transform: rotate(45deg);
}
[open] > summary::after { top: 1.4rem; transform: rotate(225deg); }
.finished { margin-bottom: -0.5rem; }
.finished > summary { color: var(--faint); }
.engineers { padding-block: 0; }
.engineers[open] { padding-bottom: 1rem; }
.engineers h3 { margin-top: 1.4rem; }
.engineers summary + h3 { margin-top: 0.2rem; }
.engineers h4 { margin-top: 0.8rem; }

.phase > .bullets + .hint { margin-top: 0.9rem; padding-top: 0.8rem; border-top: 1px solid var(--line); }
.graph { margin-bottom: -0.5rem; }
.row { position: relative; padding-left: calc(var(--rail) + 0.6rem); }
.rail { position: absolute; top: 0; left: 0; width: var(--rail); height: 100%; overflow: visible; }
.rail * { fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: square; }
.rail circle { fill: currentColor; stroke: var(--card); }
${INDENTS.join('\n')}
.step { padding: 15px 0 0.4rem; font-size: 0.85rem; }
.step span { color: var(--faint); font-weight: 400; }
.task { border-top: 1px solid var(--line); }
.task .name { display: block; font-size: 0.95rem; font-weight: 600; line-height: 1.4; }
.task .number { color: var(--faint); }
.task summary .hint { display: block; margin-top: 0.1rem; font-size: 0.85rem; }
.task summary .tag { margin-top: 0.3rem; }
.inside { padding-bottom: 0.9rem; font-size: 0.93rem; }
.facts { display: flex; flex-wrap: wrap; gap: 0 1.5rem; margin: 0; }

.answer { margin-top: 2.25rem; border: 2px solid var(--link); }
.button {
  display: block; margin-top: 1rem; padding: 0.75rem 1.5rem; border-radius: 0.6rem;
  background: var(--link); color: var(--card); font-weight: 600; text-align: center; text-decoration: none;
}
@media (min-width: 40rem) {
  main { padding-top: 3.5rem; }
  .card { padding-inline: 1.4rem; }
  .button { display: inline-block; }
}

@media print {
  :root { --page: #fff; color-scheme: light; font-size: 10.5pt; }
  main { max-width: none; padding: 0; }
  details::details-content { content-visibility: visible; }
  summary::after { display: none; }
  h2, h3, h4, summary, .label { break-after: avoid; }
  .row, .decision, .answer, .warning, li { break-inside: avoid; }
  .button { padding: 0; background: none; color: var(--link); text-align: start; }
  .issue::after { content: ": " attr(href); font-weight: 400; }
}
`;
