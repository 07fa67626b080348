import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { phoneAndGateway } from './support/file-fixture.ts';
import { APPS, type Json } from './support/gateway.ts';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const RUNS = Number(process.env.FUZZ_RUNS ?? 10);

/** Words that mean something on the phone, so that requests get past the look-ups. */
const WORDS = [
  'Form',
  'name',
  'Name',
  'More',
  'Submit',
  'focused',
  'BACK',
  'ENTER',
  'default',
  '1',
  APPS.form,
  '.Menu',
];
/** Always given, and short: these are the time that a call is asked to take. */
const TIMES = /(?<!deadline)_ms$|^duration$/;

const { phone, gateway } = await phoneAndGateway();
let document: Json;

beforeAll(async () => {
  await gateway.vd('deny', 'main');
  document = await (await fetch(`${gateway.url()}/openapi.json`)).json();
});

/** Values that fit a JSON Schema, and now and then any JSON at all. */
function valuesOf(schema: Json, name = ''): fc.Arbitrary<unknown> {
  if (TIMES.test(name)) return fc.integer({ min: 0, max: 30 });
  return fc.oneof({ weight: 15, arbitrary: fitting(schema, name) }, fc.jsonValue({ maxDepth: 2 }));
}

function fitting(schema: Json, name: string): fc.Arbitrary<unknown> {
  const { type, minimum = -100, maximum = 3000 } = schema;
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map((option: Json) => fitting(option, name)));
  if (schema.enum || 'const' in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  if (type === 'boolean') return fc.boolean();
  const near = { min: Math.max(minimum, -10), max: Math.min(maximum, Math.max(minimum, 0) + 1000) };
  if (type === 'integer')
    return fc.oneof({ weight: 5, arbitrary: fc.integer(near) }, fc.constantFrom(minimum, maximum));
  if (type === 'number')
    return fc.oneof({ weight: 5, arbitrary: fc.double({ ...near, noNaN: true }) }, fc.constantFrom(minimum, maximum));
  if (type === 'array')
    return fc.array(valuesOf(schema.items ?? {}), {
      minLength: schema.minItems,
      maxLength: Math.max(schema.minItems ?? 0, Math.min(schema.maxItems ?? 3, 3)),
    });
  if (type !== 'object') return fc.oneof(fc.constantFrom(...WORDS), fc.string({ unit: 'binary' }), fc.string());
  const fields = Object.entries(schema.properties ?? {}).map(([field, each]) => {
    const values = valuesOf(each, field);
    if (schema.required?.includes(field) || TIMES.test(field)) return [field, values];
    // Most optional fields exclude each other, and a random phone or display ends a call at once.
    return [
      field,
      fc.oneof(
        { weight: /^(device|display|expect|deadline_ms)$/.test(field) ? 12 : 2, arbitrary: fc.constant(undefined) },
        values,
      ),
    ];
  });
  return fc.record(Object.fromEntries(fields));
}

test('requests made from the OpenAPI document get a documented answer, and break nothing', async () => {
  const reached = new Set<string>();
  for (const [path, { post }] of Object.entries<Json>(document.paths)) {
    if (!post) continue;
    await gateway.call('launch', { package: APPS.form });
    const schema = post.requestBody.content['application/json'].schema;
    const runs = Object.keys(schema.properties).length > 2 ? RUNS : 1;
    for (const body of fc.sample(fitting(schema, ''), { seed: SEED, numRuns: runs })) {
      const response = await gateway.post(path.slice('/api/'.length), body, {
        headers: { accept: 'application/json' },
      });
      const reply: Json = response.headers.get('content-type').includes('json')
        ? await response.json()
        : { success: true };
      const seen = `${path} ${JSON.stringify(body)} gave ${response.status} ${JSON.stringify(reply)}`;
      expect(response.status, seen).toBeLessThan(500);
      expect(Object.keys(post.responses), seen).toContain(String(response.status));
      const outOfTime = body.deadline_ms && reply.message?.includes('ran out of its');
      expect(reply.success || outOfTime ? 'ok' : reply.error.code, seen).not.toMatch(
        /^(internal_error|daemon_error|timeout|phone_lost)$/,
      );
      if (response.status === 200) reached.add(path);
    }
  }
  // The generator must get past validation, or this would only test zod.
  expect([...reached]).toEqual(
    expect.arrayContaining(['/api/click', '/api/type', '/api/scroll', '/api/screenshot', '/api/launch']),
  );
  const { processes, displays } = await phone.record();
  expect([processes.crashes, displays.filter(({ fingersDown }: Json) => fingersDown)]).toEqual([[], []]);
  expect(gateway.log()).not.toContain('bug');
});
