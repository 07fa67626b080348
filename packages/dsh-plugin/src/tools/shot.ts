import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { homeFolder } from '@offstage/gateway/home';
import { makePrivateFolder } from '@offstage/gateway/state-files';
import { savePrivately } from '@offstage/vd-cli/save';
import type { Size } from './geometry.ts';
import type { Target } from './target.ts';

/** DSH refuses more than 2000 pixels a side, and a phone's text is still sharp at this. */
const MODEL_EDGE = 1280;
const FILES_KEPT = 100;

/** An image ends the turn of a text-only model, so a model that cannot be looked up counts as one. */
export async function seesImages({ context, execution }: Target): Promise<boolean> {
  const config = execution.agent?.session.requestHeader()?.config;
  if (!config || !context.get('attachments')) return false;
  const info = await context
    .get('llm')
    ?.resolveModelInfo(config.provider, config.model)
    .catch(() => undefined);
  return info?.inputModalities?.includes('image') ?? false;
}

/** Saves the screen at full size, and gives a vision model a smaller copy. */
export async function shoot(target: Target, format: 'png' | 'jpeg'): Promise<object> {
  const { bytes, width, height, sentence } = await target.call<Size>('screenshot', { format });
  const shot = { path: save(bytes, format), bytes: bytes.length, width, height, hint: sentence || undefined };
  if (!(await seesImages(target))) return shot;
  const scale = Math.min(1, MODEL_EDGE / Math.max(width, height));
  const { bytes: data } = await target.call('screenshot', { format: 'jpeg', scale });
  const attachments = target.context.get('attachments');
  return { ...shot, image: await attachments?.saveImage({ data, mediaType: 'image/jpeg', name: 'screen.jpg' }) };
}

function save(bytes: Buffer, format: string): string {
  const folder = join(homeFolder(), 'screenshots');
  makePrivateFolder(folder);
  const earlier = readdirSync(folder).filter((name) => name.startsWith('dsh-'));
  for (const name of earlier.sort().slice(0, 1 - FILES_KEPT)) rmSync(join(folder, name), { force: true });
  const path = join(folder, `dsh-${Date.now()}-${randomUUID().slice(0, 8)}.${format}`);
  savePrivately(path, bytes);
  return path;
}
