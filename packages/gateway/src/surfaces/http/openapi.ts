import { z } from 'zod';
import { type Action, envelope } from '../../actions/core/define.ts';
import { REMOTE_ACTIONS } from '../../actions/table.ts';
import { inputSchema, typesOf, withoutBriefs } from '../schema.ts';
import { RAW_ACTIONS } from './rest.ts';

const json = (schema: unknown) => ({ 'application/json': { schema } });
const text = { 'text/plain': { schema: { type: 'string' } } };
const refusal = (description: string) => ({ description, content: json({ $ref: '#/components/schemas/Envelope' }) });

const REFUSALS = {
  400: refusal('The input is malformed. The message names the field.'),
  401: refusal('The token is missing or wrong.'),
  403: refusal("A foreign Host or Origin, or one of the owner's limits."),
  413: refusal('The body is too large.'),
  429: refusal('Too many calls wait for this display.'),
};

function responsesOf(action: Action): Record<string, unknown> {
  const plainFailure = (description: string) => ({ description, content: { ...refusal('').content, ...text } });
  const noEnvelope = {
    400: plainFailure(REFUSALS[400].description),
    403: plainFailure(REFUSALS[403].description),
    404: plainFailure('No display, or no app on it.'),
    500: plainFailure('The phone could not deliver.'),
  };
  if (action.image) {
    return {
      ...REFUSALS,
      ...noEnvelope,
      200: { description: 'The image.', content: { 'image/jpeg': {}, 'image/png': {} } },
    };
  }
  const { $schema: _dialect, ...schema } = z.toJSONSchema(envelope.extend(action.output?.partial().shape ?? {}), {
    io: 'input',
  });
  const raw = RAW_ACTIONS.includes(action.name);
  const description = 'The outcome. A failure on the phone has `success: false` and `error`.';
  return { ...REFUSALS, ...(raw && noEnvelope), 200: { description, content: { ...json(schema), ...(raw && text) } } };
}

function pathOf(action: Action): Record<string, unknown> {
  const schema = inputSchema(action);
  const shared = { summary: action.summary, tags: [action.effect], responses: responsesOf(action) };
  const raw = RAW_ACTIONS.includes(action.name)
    ? [{ name: 'raw', in: 'query', description: 'Send only `data`, as plain text', schema: { type: 'boolean' } }]
    : [];
  const parameters = Object.entries(schema.properties).map(([name, field]) => ({
    name,
    in: 'query',
    required: schema.required?.includes(name) ?? false,
    ...(typesOf(field).some((type) => type === 'array' || type === 'object')
      ? { content: json(field) }
      : { schema: field }),
  }));
  const requestBody = { required: Boolean(schema.required?.length), content: json(schema) };
  const post = { operationId: action.name, ...shared, parameters: raw, requestBody };
  // GET works everywhere, for older clients, but typed text does not belong in a URL.
  const offersGet = action.effect === 'read' || action.effect === 'manage';
  return offersGet
    ? { post, get: { operationId: `get_${action.name}`, ...shared, parameters: [...parameters, ...raw] } }
    : { post };
}

export function openApiDocument(): Record<string, unknown> {
  const watch = {
    operationId: 'session_watch',
    summary: 'Mark work as active for as long as this request stays open.',
    parameters: ['session_id', 'session_title'].map((name, at) => ({
      name,
      in: 'query',
      required: at === 0,
      schema: { type: 'string' },
    })),
    responses: { ...REFUSALS, 200: { description: 'Headers at once, and no body.' } },
  };
  return withoutBriefs({
    openapi: '3.1.0',
    info: { title: 'Offstage', version: OFFSTAGE_VERSION, license: { name: 'MIT', identifier: 'MIT' } },
    security: [{ token: [] }],
    paths: {
      ...Object.fromEntries(REMOTE_ACTIONS.map((action) => [`/api/${action.name}`, pathOf(action)])),
      '/api/session/watch': { get: watch },
    },
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer', description: 'Or the path prefix `/t/<token>`.' } },
      schemas: { Envelope: z.toJSONSchema(envelope, { io: 'input' }) },
    },
  });
}
