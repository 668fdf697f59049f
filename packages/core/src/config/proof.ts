import { z } from 'zod';
import { block, duration, glob, list, text, word } from './values.ts';

const METHODS = ['get', 'head', 'post', 'put', 'patch', 'delete', 'options'] as const;

/** On the app itself. Anything else could send a request elsewhere. */
export const appPath = text.regex(
  /^\/(?![/\\])\S*$/,
  'Write a path on the app that begins with one slash, such as /health.',
);
export const deepLink = text.regex(
  /^[a-z][a-z\d+.-]*:\S+$/i,
  'Write a link that opens the screen, such as myapp://settings.',
);

export const requestSchema = z.object({
  method: z.enum(METHODS),
  path: z.string(),
  headers: z.record(z.string(), z.string()),
  /** Sent as it is. It goes as JSON if it is JSON, unless a header says otherwise. */
  body: z.string().nullable(),
  /** Null takes any status below 400. */
  status: z.int().nullable(),
  /** Texts that the answer must hold. */
  contains: z.array(z.string()),
});
export type AppRequest = z.infer<typeof requestSchema>;

/** `/items` and `POST /reset` are short for a block. */
const request: z.ZodType<AppRequest> = z.preprocess(
  (value, context) => {
    if (typeof value !== 'string') return value;
    const words = value.trim().split(/\s+/);
    if (words.length > (words[0]?.startsWith('/') ? 1 : 2))
      context.addIssue(
        'Nothing may follow the path. To say more, write a block, such as { path: /gone, status: 404 }.',
      );
    const [path, method] = words.reverse();
    return { method, path };
  },
  block({
    method: word(METHODS).default('get'),
    path: appPath,
    headers: z.record(text, z.coerce.string()).default({}),
    body: z
      .json()
      .transform((body) => (typeof body === 'string' ? body : JSON.stringify(body)))
      .nullable()
      .default(null),
    status: z.int().min(100).max(599).nullable().default(null),
    contains: list(z.coerce.string()),
  }),
);

const ios = block({
  /** An .xcodeproj or an .xcworkspace. */
  project: text.regex(/\.(xcodeproj|xcworkspace)\/?$/, 'Write the path of an .xcodeproj or an .xcworkspace.'),
  scheme: text,
  /** A device type's name. Without one, the newest iPhone. */
  device: text.optional(),
  screens: list(deepLink),
  timeout: duration(5).prefault('30m'),
});
export type IosConfig = z.infer<typeof ios>;

export const proofSchema = block({
  start: text.optional(),
  stop: text.optional(),
  ready: appPath.default('/'),
  timeout: duration(1).prefault('60s'),
  requests: list(request),
  pages: list(appPath),
  flows: list(glob),
  chromium: text.optional(),
  uiReview: z.boolean().default(false),
  ios: ios.optional(),
}).refine(
  ({ start, ios, requests, pages, flows }) =>
    start !== undefined || (ios !== undefined && [...requests, ...pages, ...flows].length === 0),
  'Add `start`, the command that boots the app on $PORT.',
);
export type ProofConfig = z.infer<typeof proofSchema>;

export const databaseSchema = block({
  engine: word(['postgres', 'sqlite']),
  migrate: text,
  seed: text.optional(),
  migrations: list(glob).refine((paths) => paths.length > 0, 'List where the migrations are.'),
});
export type DatabaseConfig = z.infer<typeof databaseSchema>;
