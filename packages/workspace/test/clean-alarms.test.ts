import { alarmSchema } from '@slipway/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { alarm } from '../../core/test/support/alarms.ts';
import { cleanAlarms, cleanText } from '../src/index.ts';

const SEEDED = { seed: 8, numRuns: 150 };
const TOKEN = ['ghp', 'k3Vq9ZpL2mX8wRt5YbN7cJ4hD6fG1sA0eUiO'].join('_');

/** A text, and the part of it that must go. */
const PRIVATE = [
  [`push with ${TOKEN}`, TOKEN.slice(4, 20)],
  ['Authorization: Basic b3BzOmh1bnRlcg==', 'b3Bz'],
  ['{"authorization":"Token 9f8e7d"}', '9f8e7d'],
  ['sent Bearer a1.b2-c3_d4', 'c3_d4'],
  ['Cookie: theme=dark; sid=q1w2', 'q1w2'],
  ['got eyJhbGciOiJub25lIn0.eyJzdWIiOiI3In0.c2ln', 'eyJzdWIi'],
  ['redis://:p@ssw@cache:6379/0', 'ssw'],
  ['https://c0ffee12@sentry.example.test/4', 'c0ffee12'],
  ['GET /reset?code=zx81&next=/ HTTP/1.1', 'zx81'],
  ['https://shop.example.test/in?zx82', 'zx82'],
  ['https://shop.example.test/#id_code=zx83', 'zx83'],
  ['DB_PASSWORD=tr0ub', 'tr0ub'],
  ['password = tr0ub', 'tr0ub'],
  ['password: 123456', '123456'],
  ['password: one,two', 'two'],
  ['{"apiKey": "two words"}', 'words'],
  [String.raw`"{\"accessToken\":\"zx84\"}"`, 'zx84'],
  ['mysql --password zx85', 'zx85'],
  ['mysqldump -u root -pzx95 shop', 'zx95'],
  ['otp=493817', '493817'],
  ['"pin": "4938"', '4938'],
  ['"tokens": ["zx96"]', 'zx96'],
  ['SMTP_PASS=zx86', 'zx86'],
  ['PAYMENTS_KEY=zx87', 'zx87'],
  ['encryption_key: 00ff11ee', '00ff'],
  ['SECRET_KEY_BASE=00ff11ee', '00ff'],
  ['password_hash="$2b$10$zx88"', 'zx88'],
  ['{"passwordConfirm":"zx89"}', 'zx89'],
  ['{"secrets":["a", "zx90"]}', 'zx90'],
  ['auth=ops:zx91', 'zx91'],
  ['<Password>zx92 b</Password>', 'zx92'],
  ['postgres://app:zx/93@db:5432/shop', '93'],
  ['dial app:zx94@tcp(db:3306)/shop', 'zx94'],
  ['curl -u ops:zx95 https://shop.example.test', 'zx95'],
  ['{"user":{"name":"Some } One","home":{"city":"Zxton"}}}', 'Zxton'],
  ['{"user"=>{"name"=>"Some One"}}', 'One'],
  ['user: {"id": 7, "name": "Some One", "city": "Zx', 'One'],
  ['Invalid token: zx96 was sent', 'zx96'],
  ['no such user: someone from the shop', 'someone'],
  ['wrong password: correct horse', 'horse'],
  ['failed to load user: bad row, password=zx97', 'zx97'],
  ['at f (/home/someone/shop/a.js:1:2)', 'someone'],
  ['signed with Qm7xT2vLp9KdR4sWn8YcB3hJf6GzA1eU', 'Qm7xT2'],
  ['full_name: Some One', 'One'],
  ['user_id=88213', '88213'],
  ['Key (login)=(someone) already exists', 'someone'],
  ["no user 'some.one+shop@mail.example.co.uk'", 'some.one'],
  ['/users/someone%40example.test', 'someone'],
  ['zoë@müller.example', 'zoë'],
  ['some\u200bone@exam\u200bple.test', 'one@'],
  ['from 203.0.113.9:5432', '113.9'],
  ['db/198.51.100.7 refused', '100.7'],
  ['client_198.51.100.8.', '100.8'],
  ['[2001:db8::8a2e:370:7334]:443', '8a2e'],
  ['peer:2001:db8:0:1:2:3:4:7335', '7335'],
  ['from 2001:db8::7336.', '7336'],
  ['::ffff:203.0.113.10', '113.10'],
  ['3c:22:fb:0a:91:7e', '91:7e'],
  ['paid by 4242 4242 4242 4242', '4242'],
  ['pan 378282246310005', '2463'],
  ['DE89 3704 0044 0532 0130 00', '0532'],
  ['078-05-1120', '1120'],
  ['call +44 20 7946 0958', '7946'],
  ['to +14155550132', '555'],
  ['(415) 555-0132', '555'],
  ['415.555.0132', '555'],
  ['020 7946 0958', '7946'],
  ['C:\\Users\\Some One\\app.log', 'Some One'],
] as const;

const HARMLESS = [
  '    at greet (/app/node_modules/.pnpm/react@18.2.0/node_modules/react/index.js:12:345)',
  'render@https://shop.example.test/app.js:1:10866',
  'render@main.min.js:1:22',
  '  File "/srv/app/token.py", line 41, in refresh',
  '\tat shop.Orders.place(Orders.java:88) ~[netty-4.1.2.3.jar:4.1]',
  "/gems/activerecord-7.0.4.3/lib/base.rb:12:in 'save'",
  'activerecord (7.0.4.3) lib/base.rb:12',
  'Shop, Version=4.0.0.0 on Chrome/120.0.0.0, v1.2.3.4, release: shop@2.1.0.7, 10.0.19045.3803',
  'std::bad_alloc in Feed::Add and Cafe::face',
  '2026-12-01T02:00:00.123+01:00 and [01/Dec/2026:02:00:00 +1000] 200 5123',
  '2026-12-01 02:00:00 +1000 200 5123',
  'took 1796090400123 ms, 0.4242424242424242 of all, +12345.678901',
  'commit 3f786850e387550fdab836ed7e6dc881de23001b, id 42424242-4242-4242-4242-424242424242',
  'listening on 127.0.0.1:3000, 0.0.0.0:80 and [::1]:3000',
  'SyntaxError: Unexpected token: punc',
  'TokenError: the bearer token has expired',
  'failed to load user: connection refused',
  'could not send email: dial tcp: i/o timeout',
  'get customer: sql: no rows in result set',
  'Invalid token: jwt expired',
  'billing: charge failed',
  '{"user":null,"token":false,"error":"the cart is empty"}',
  'cache_key=cart max_tokens=4096 bypass=1 GET /shop/home/offers/',
  'http://localhost:3000/node_modules/@shop/cart.js',
  'const token = request.headers.get(name);',
  'const user = await load(id);',
  'if (user === undefined) return a?.b ?? logo@2x.png',
  'order 4242424242424241 has 12 items',
  'sum(rate(http_requests_total{code=~"5.."}[5m])) > 0.02',
];

test.each(PRIVATE)('cleans %s', async (text, part) => {
  expect(await cleanText(text)).not.toContain(part);
});

test.each(HARMLESS)('leaves %s', async (text) => {
  expect(await cleanText(text)).toBe(text);
});

test('what is around a removed part stays', async () => {
  expect(await cleanText('at f (https://shop.example.test/app.js?v=3:10:5)')).toBe(
    'at f (https://shop.example.test/app.js?[removed]:10:5)',
  );
  expect(await cleanText('{"password":"a b","port":5432} 10.1.2.3:5432')).toBe(
    '{"password":"[removed]","port":5432} [ip]:5432',
  );
  expect(await cleanText('{"userId":17,"user":{"id":7},"msg":"price is NaN"}')).toBe(
    '{"userId":[removed],"user":[removed],"msg":"price is NaN"}',
  );
});

test('in any mix of lines, the private parts go, the others stay, and cleaning again changes nothing', async () => {
  const lines = fc.array(fc.oneof(fc.constantFrom(...PRIVATE), fc.constantFrom(...HARMLESS)), { maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(lines, fc.constantFrom('\n', '\r\n', '\u001b[0m\n'), async (lines, end) => {
      const clean = await cleanText(lines.map((line) => (typeof line === 'string' ? line : line[0])).join(end));
      const cleaned = clean.split('\n');
      for (const [at, line] of lines.entries())
        if (typeof line === 'string') expect(cleaned[at]).toBe(line);
        else expect(cleaned[at]).not.toContain(line[1]);
      expect(await cleanText(clean)).toBe(clean);
    }),
    SEEDED,
  );
});

test('any address goes, whatever is around it', async () => {
  const edge = fc.constantFrom('', ' ', '"', '(', ') ', ', ', '=', '\t', '<', '> ');
  const address = fc.oneof(
    fc.ipV4().filter((ip) => !/^(127|0)\./.test(ip)),
    fc
      .array(fc.integer({ min: 0x1000, max: 0x9fff }), { minLength: 8, maxLength: 8 })
      .map((parts) => parts.map((part) => part.toString(16)).join(':')),
    fc.stringMatching(/^[a-z][a-z\d._+-]{0,20}@[a-z][a-z\d-]{0,10}\.(com|de|co\.uk)$/),
  );
  await fc.assert(
    fc.asyncProperty(edge, address, edge, async (before, address, after) => {
      expect((await cleanText(before + address + after)).replace(/\[(ip|email)\]/, '')).toBe(before + after);
    }),
    SEEDED,
  );
});

test('a clean alarm is valid, has nothing private in its key or name, and stays apart from its like', async () => {
  const text = 'a@b.de '.repeat(1140);
  const alarms = ['203.0.113.1', '203.0.113.2'].map((ip) => alarm(`down ${ip}`, { name: `down\n${ip}`, text }));
  const clean = await cleanAlarms(alarms);
  expect(JSON.stringify(clean)).not.toMatch(/203\.|@/);
  expect(clean.map((one) => alarmSchema.parse(one).name)).toEqual(['down [ip]', 'down [ip]']);
  expect(clean[0]?.key).not.toBe(clean[1]?.key);
  expect(await cleanAlarms(clean)).toEqual(clean);
});
