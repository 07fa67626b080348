import { causesOf } from '@offstage/gateway/actions/core/causes';
import { z } from 'zod';

/** For a parameter, the other names that it has in dsh-android's code or its README. */
export type Spellings = Record<string, string[]>;

/** With any other keyword in a schema, Code mode shows the model `unknown` for all of it. */
const KEYWORDS = ['type', 'properties', 'required', 'items', 'enum', 'const', 'description', 'default'];

export function parametersOf(input: z.ZodObject, spellings: Spellings): object {
  const { properties = {}, required = [] } = z.toJSONSchema(input, {
    io: 'input',
    override({ jsonSchema }) {
      for (const keyword of Object.keys(jsonSchema)) if (!KEYWORDS.includes(keyword)) delete jsonSchema[keyword];
    },
  });
  for (const [name, others] of Object.entries(spellings)) {
    const schema = properties[name] as z.core.JSONSchema.JSONSchema;
    for (const other of others) properties[other] = { type: schema.type, description: `Same as ${name}` };
    // These keywords cannot say that one of several names is needed.
    if (required.includes(name)) schema.description = `Required. ${schema.description ?? ''}`.trim();
  }
  return { type: 'object', properties, required: required.filter((name) => !spellings[name]) };
}

/** DSH checks nothing, and an argument that was ignored would make the call do something else. */
export function parseArguments<Input extends z.ZodObject>(
  input: Input,
  spellings: Spellings,
  given: unknown,
): z.output<Input> {
  const fields: Record<string, unknown> = {};
  for (const [spelt, value] of Object.entries(given ?? {})) {
    const name = Object.keys(spellings).find((each) => spellings[each]?.includes(spelt)) ?? spelt;
    if (!Object.hasOwn(input.shape, name)) {
      throw new Error(
        `There is no parameter ${JSON.stringify(spelt)}. It takes: ${Object.keys(input.shape).join(', ') || 'none'}.`,
      );
    }
    if (value === null) continue;
    if (name in fields && fields[name] !== value) throw new Error(`\`${name}\` is given twice, with two values.`);
    fields[name] = value;
  }
  const { data, error } = input.safeParse(fields, { reportInput: true });
  if (error) throw new Error(causesOf(error));
  return data;
}

const FRACTION = 'expected a fraction from 0 to 1';

export const words = z.string().regex(/\S/, 'must not be blank');
export const fraction = z.number().min(0, FRACTION).max(1, FRACTION);
export const confidence = fraction.default(0.3).describe('The least OCR confidence, 0..1');
export const device = { device: words.optional().describe('adb serial, if several phones are connected') };
export const screen = {
  ...device,
  display: words.default('main').describe("The phone's real screen, or a hidden one that android_launch_app made"),
};
