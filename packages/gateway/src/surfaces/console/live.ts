import type { Socket } from 'node:net';
import type { FastifyReply } from 'fastify';
import type { WebSocket } from 'ws';
import { jsonOf } from '../../actions/core/define.ts';
import { runAction } from '../../actions/core/run.ts';
import { screenshot } from '../../actions/screenshot.ts';
import { OffstageError } from '../../errors.ts';
import type { Gateway } from '../../gateway.ts';
import { LIMITS } from '../../limits.ts';
import { leaving, statusOf } from '../http/rest.ts';
import { newBystander } from './bystander.ts';
import { serveControl } from './control.ts';
import { Feeds } from './feed.ts';
import { serveMjpeg } from './mjpeg.ts';
import type { Signed } from './routes.ts';
import { serveStream } from './stream.ts';

/** The connections that capabilities have opened. */
export class Live {
  readonly #gateway: Gateway;
  readonly #feeds: Feeds;
  readonly #sockets = new Set<Socket>();

  constructor(gateway: Gateway) {
    this.#gateway = gateway;
    this.#feeds = new Feeds(gateway);
    gateway.token.on('rotate', () => this.cutAll());
  }

  admit(socket: Socket): void {
    if (this.#sockets.has(socket) || socket.destroyed) return;
    if (this.#sockets.size >= LIMITS.viewers) {
      throw new OffstageError('too_many_viewers', `${LIMITS.viewers} viewers are connected already.`, 'Close one.');
    }
    this.#sockets.add(socket.once('close', () => this.#sockets.delete(socket)));
  }

  cutAll(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  stream(socket: WebSocket, { device, display }: Signed): void {
    serveStream(this.#gateway, this.#feeds, socket, { device, display });
  }

  control(socket: WebSocket): void {
    serveControl(this.#gateway, socket);
  }

  mjpeg({ device, display, size }: Signed, response: FastifyReply): void {
    serveMjpeg(this.#feeds, { device, display }, size, response.hijack().raw);
  }

  async image({ device, display }: Signed, response: FastifyReply): Promise<FastifyReply> {
    const fields = { device, display, format: 'png' };
    const reply = await runAction(this.#gateway, screenshot, fields, newBystander(), leaving(response));
    if (reply.image) return response.type(reply.image.mimeType).send(reply.image.bytes);
    return response.code(statusOf(reply.error?.code) ?? 409).send(jsonOf(reply));
  }
}
