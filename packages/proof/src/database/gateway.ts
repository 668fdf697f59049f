/**
 * The sandbox's only way to the server. Rights alone cannot keep a login to one database: PUBLIC may connect to all of
 * them, and a server may trust whoever claims to be its admin.
 */
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { connect as connectTls } from 'node:tls';
import { SERVICE_ADDRESS } from '@slipway/workspace';
import { CONNECT_TIMEOUT_MS } from './client.ts';
import type { Server } from './server.ts';
import {
  admit,
  CANCEL_REQUEST,
  GSS_REQUEST,
  int32,
  message,
  refusal,
  strings,
  TLS_REQUEST,
  take,
  takeBody,
} from './wire.ts';

const MAX_CONNECTIONS = 200;
const SASL = 10;

type Upstream = Pick<Server, 'host' | 'port' | 'ssl'>;

export interface Gateway {
  port: number;
  close(): Promise<void>;
}

/** Lets through only the login `name`, to the database of the same name. */
export async function openGateway(upstream: Upstream, name: string): Promise<Gateway> {
  const clients = new Set<Socket>();
  const server = createServer({ noDelay: true }, (client) => {
    clients.add(client);
    client.on('error', () => client.destroy()).on('close', () => clients.delete(client));
    const deadline = setTimeout(() => client.destroy(), CONNECT_TIMEOUT_MS).unref();
    serve(client, upstream, name).then(
      () => clearTimeout(deadline),
      () => hangUp(client, refusal('Slipway could not pass this connection on to the database.')),
    );
  });
  server.maxConnections = MAX_CONNECTIONS;
  await once(server.listen(0, SERVICE_ADDRESS), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    async close(): Promise<void> {
      for (const client of clients) client.destroy();
      await server[Symbol.asyncDispose]();
    },
  };
}

async function serve(client: Socket, upstream: Upstream, name: string): Promise<void> {
  let body = await takeBody(client);
  for (let asked = 0; asked < 2 && [TLS_REQUEST, GSS_REQUEST].includes(body.readInt32BE()); asked++) {
    client.write('N');
    body = await takeBody(client);
  }
  if (body.readInt32BE() === CANCEL_REQUEST) {
    // It holds the secret key of the session to interrupt, and nothing more is passed on.
    (await dial(upstream, client)).end(message('', body)).resume();
    return;
  }

  const startup = admit(body, name);
  if (!startup) return hangUp(client, refusal(`Only the login and the database in DATABASE_URL can be used here.`));
  const server = await dial(upstream, client);
  server.write(startup);
  await relayGreeting(server, client);
  client.pipe(server).pipe(client);
}

function hangUp(client: Socket, last: Buffer = Buffer.alloc(0)): void {
  client.end(last, () => client.destroy());
}

/** The connection lasts as long as the client's, and the reverse. */
async function dial({ host, port, ssl }: Upstream, client: Socket): Promise<Socket> {
  function tie(socket: Socket): Socket {
    client.on('close', () => socket.destroy());
    return socket.on('error', () => socket.destroy()).on('close', () => hangUp(client));
  }

  const plain = tie(connect({ host, port, noDelay: true }));
  await once(plain, 'connect');
  if (!ssl) return plain;
  plain.write(message('', int32(TLS_REQUEST)));
  if ((await take(plain, 1)).toString() !== 'S') throw new Error('The server does not speak TLS.');
  const secure = tie(connectTls({ ...ssl, socket: plain }));
  await once(secure, 'secureConnect');
  return secure;
}

/** Over TLS the server offers to bind the password to that channel, and psql refuses such an offer on a plain one. */
async function relayGreeting(server: Socket, client: Socket): Promise<void> {
  let type: string;
  do {
    type = (await take(server, 1)).toString();
    const body = await takeBody(server);
    const isOffer = type === 'R' && body.readInt32BE() === SASL;
    client.write(isOffer ? message(type, int32(SASL), strings(['SCRAM-SHA-256'])) : message(type, body));
    // A server may first say which version of the protocol it speaks.
  } while (type === 'v');
}
