/** An event also holds its user, the request and each frame's variables. None of those is read. */
import { z } from 'zod';
import { alarmOf, cut, id, line, many, maybe, moment, section, table, word } from './fields.ts';

const MAX_CAUSES = 3;
const MAX_FRAMES = 20;
/** The innermost frames, which show where it broke, whoever's they are. */
const TOP_FRAMES = 3;
const MAX_CRUMBS = 15;
const TAGS = ['level', 'environment', 'release', 'transaction', 'logger', 'runtime', 'browser', 'os', 'handled'];

const frameSchema = z.object({
  function: word,
  filename: word,
  lineno: word,
  colno: word,
  context_line: word,
  in_app: z.boolean().catch(false),
});
const exceptionSchema = z.object({
  type: word,
  value: word,
  stacktrace: maybe(z.object({ frames: many(frameSchema) })),
});
const crumbSchema = z.object({
  category: word,
  message: word,
  data: maybe(z.object({ method: word, url: word, status_code: word })),
});

const eventSchema = z.object({
  issue_id: id,
  title: word,
  message: word,
  culprit: word,
  level: word,
  release: word,
  datetime: moment,
  web_url: word,
  tags: many(z.tuple([word, word]).catch(['', ''])),
  exception: maybe(z.object({ values: many(exceptionSchema) })),
  breadcrumbs: maybe(z.object({ values: many(crumbSchema) })),
});

const issueAlert = z.object({ data: z.object({ event: eventSchema }) }).transform(({ data: { event } }) => [
  alarmOf(
    { source: 'sentry', key: event.issue_id, name: event.title, firing: true, lasts: false, at: event.datetime },
    [
      line('Link', event.web_url),
      line('Message', event.message, 1000),
      line('In', event.culprit),
      table('Tags', tagsOf(event)),
      // Sentry lists causes and frames with the oldest first.
      ...(event.exception?.values ?? []).slice(-MAX_CAUSES).toReversed().map(trace),
      section('Breadcrumbs', (event.breadcrumbs?.values ?? []).slice(-MAX_CRUMBS).map(crumb)),
    ],
  ),
]);

function tagsOf({ level, release, tags }: z.infer<typeof eventSchema>): [string, string][] {
  return Object.entries({ level, release, ...Object.fromEntries(tags.filter(([name]) => TAGS.includes(name))) });
}

/** A library may be deeper than the limit, so the project's own frames are chosen first. */
function trace({ type, value, stacktrace }: z.infer<typeof exceptionSchema>): string {
  const frames = (stacktrace?.frames ?? []).toReversed();
  const [top, own] = [frames.slice(0, TOP_FRAMES), frames.filter(({ in_app }) => in_app)];
  const chosen = [...new Set([...top, ...own, ...frames])].slice(0, MAX_FRAMES);
  const withSource = [...top, ...own.slice(0, TOP_FRAMES)];
  const lines = frames
    .filter((frame) => chosen.includes(frame))
    .flatMap((frame) => [
      cut(
        `at ${frame.function || '?'} (${[frame.filename, frame.lineno, frame.colno].filter(Boolean).join(':')})`,
        300,
      ),
      ...(withSource.includes(frame) && frame.context_line ? [`  ${cut(frame.context_line.trim(), 200)}`] : []),
    ]);
  return [cut(`${type}: ${value}`, 1000), ...lines].join('\n  ');
}

function crumb({ category, message, data }: z.infer<typeof crumbSchema>): string {
  const request = data ? [data.method, data.url, data.status_code] : [];
  return line(cut(category, 50) || 'log', [message, ...request].filter(Boolean).join(' '), 200);
}

const issueSchema = z.object({
  id,
  title: word,
  culprit: word,
  level: word,
  substatus: word,
  lastSeen: moment,
  web_url: word,
  permalink: word,
  metadata: maybe(z.object({ value: word, filename: word, function: word })),
});

const issueChange = z
  .object({ action: z.string(), data: z.object({ issue: issueSchema }) })
  .transform(({ action, data: { issue } }) => {
    const isBack = action === 'unresolved' && ['regressed', 'escalating'].includes(issue.substatus);
    const firing = action === 'created' || isBack;
    if (!firing && action !== 'resolved') return [];
    // The body does not say when an issue was resolved.
    const at = firing ? issue.lastSeen : null;
    return [
      alarmOf({ source: 'sentry', key: issue.id, name: issue.title, firing, lasts: false, at }, [
        line('Link', issue.web_url || issue.permalink),
        line('Message', issue.metadata?.value, 1000),
        line('In', issue.culprit),
        line('File', issue.metadata?.filename),
        line('Function', issue.metadata?.function),
        line('Level', issue.level),
      ]),
    ];
  });

const metricAlert = z
  .object({
    action: z.enum(['critical', 'warning', 'resolved']),
    data: z.object({
      description_text: word,
      web_url: word,
      metric_alert: z.object({
        date_started: moment,
        date_closed: moment,
        alert_rule: z.object({ id: word, name: id, aggregate: word, query: word, environment: word }),
      }),
    }),
  })
  .transform(({ action, data }) => {
    const { alert_rule: rule, date_started, date_closed } = data.metric_alert;
    const firing = action !== 'resolved';
    const key = `rule ${rule.id || rule.name}`;
    return [
      alarmOf(
        { source: 'sentry', key, name: rule.name, firing, lasts: true, at: firing ? date_started : date_closed },
        [
          line('Link', data.web_url),
          line('Level', action),
          line('Reason', data.description_text, 1500),
          line('Metric', `${rule.aggregate} ${rule.query}`),
          line('Environment', rule.environment),
        ],
      ),
    ];
  });

/** An integration is also told when it is installed or removed, and of comments. */
const housekeeping = z
  .object({
    action: z.string(),
    data: z.union([z.object({ installation: z.object({}) }), z.object({ comment_id: id })]),
  })
  .transform(() => []);

export const sentry = z.union([issueAlert, issueChange, metricAlert, housekeeping]);
