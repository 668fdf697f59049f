import type { Pin } from '../engine.ts';
import { EngineError } from '../errors.ts';

const VERSION = '2.1.358';

const SHA512: Record<string, string> = {
  'linux-x64': 'hJzq7K+oWwLZAe6VlpCAvk2WE3ZQKybzSveBE3a+9VD5ICQHkoc+J5wu1aiabJuTafMImHES9i9CQYI6LfF1KA==',
  'linux-arm64': 'Ygp6cwBQruDgABJMGuNqU9vzBke06TY2XnS6TWr+7LgQfiKSBwqrrTFmKCICdVQRZIw1+Z8OToxAMqvUq+caEg==',
  'linux-x64-musl': '4tCEWyxuCRkLzTjMtkGpLcbHZPBKBbZ0Wv/EgXGQEln1CGYOmo1Vv6lJ50dzXUAMryX0qF7YQp/BMDDna7eqxA==',
  'linux-arm64-musl': '5Pep2fW9+VIUCm02ZZGPMealGtbLFRvCQQFboxEml0q3SxGb4UXFzBtRb5LKW27aqBVRjmW40K/06P6ADmOGdA==',
  'darwin-x64': '4+KFh39Rxp5rUTftGUZS4abMb0rtfyhvRVd/6NWoktIBsE+lmfMMVMmGipq1NKS+oUIRRyvpqfkBM54PYA9quw==',
  'darwin-arm64': 'ygAGn2BPSlrr3kACiuPG5P3keIb4MEJaUFVWIdquH2Y+3cTrIwWKCowp1HqBfQi3UUS+q0YCMK0v3LqucM0Q2A==',
};

/** The package with this machine's binary. The launcher package is only an install script that picks one of these. */
export function pin(): Pin {
  const platform = `${process.platform}-${process.arch}${usesMusl() ? '-musl' : ''}`;
  const sha512 = SHA512[platform];
  if (!sha512) {
    throw new EngineError('install', `Claude Code cannot run on ${platform}. Use Linux or macOS, on x64 or arm64.`);
  }
  return {
    name: `@anthropic-ai/claude-code-${platform}`,
    version: VERSION,
    integrity: `sha512-${sha512}`,
    program: 'claude',
  };
}

function usesMusl(): boolean {
  if (process.platform !== 'linux') return false;
  const { header } = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
  return header.glibcVersionRuntime === undefined;
}
