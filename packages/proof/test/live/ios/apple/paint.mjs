// Draws a text as a phone-shaped PNG, with a band of its own colour for each line.
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';

const [WIDTH, HEIGHT, BAND] = [201, 437, 48];
const [text, path] = process.argv.slice(2);

function uint32(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

const colours = text.split('\n').map((line) => createHash('sha256').update(line).digest().subarray(0, 3));
const rows = Array.from({ length: HEIGHT }, (_, y) => [
  Buffer.of(0),
  Buffer.alloc(WIDTH * 3, colours[Math.floor(y / BAND)] ?? 0xf2),
]);
const png = [
  Buffer.from('89504e470d0a1a0a', 'hex'),
  chunk('IHDR', Buffer.concat([uint32(WIDTH), uint32(HEIGHT), Buffer.of(8, 2, 0, 0, 0)])),
  chunk('IDAT', deflateSync(Buffer.concat(rows.flat()))),
  chunk('IEND', Buffer.alloc(0)),
];
writeFileSync(path, Buffer.concat(png));
