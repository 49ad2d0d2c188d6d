// Writes the page's types from the server's schema.
// Usage: generate-types.js [--check] [api | GAME]...
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { compile } from 'json-schema-to-typescript';
import { format, resolveConfig } from 'prettier';

const BANNER = '// Written by `npm run types` from the Python shapes. Do not edit.';
const NAMED_SCHEMAS = new Set(['properties', '$defs']);

/** Pydantic titles every field, and each title would become a type of its own. */
function untitled(node, holdsNames = false) {
  if (Array.isArray(node)) return node.map((item) => untitled(item));
  if (node === null || typeof node !== 'object') return node;
  const noise = holdsNames ? [] : ['title', 'minItems', 'maxItems', 'discriminator'];
  return Object.fromEntries(
    Object.entries(node)
      .filter(([key]) => !noise.includes(key))
      .map(([key, value]) => [key, untitled(value, !holdsNames && NAMED_SCHEMAS.has(key))]),
  );
}

async function typesOf(definitions, path) {
  const names = Object.keys(definitions).sort();
  const root = {
    type: 'object',
    $defs: untitled(definitions, true),
    properties: Object.fromEntries(names.map((name) => [name, { $ref: `#/$defs/${name}` }])),
  };
  const options = { bannerComment: BANNER, additionalProperties: false, format: false };
  const source = await compile(root, 'Root', options);
  const withoutRoot = source.replace(/export interface Root \{[^}]*\}/, '');
  return format(withoutRoot, { ...(await resolveConfig(path)), filepath: path });
}

const { values, positionals } = parseArgs({
  options: { check: { type: 'boolean' } },
  allowPositionals: true,
});
const printed = execFileSync(process.env.PYTHON ?? 'python', ['-m', 'warcourt.server.schema'], {
  encoding: 'utf8',
  maxBuffer: 1 << 26,
});
const { openapi, games } = JSON.parse(printed.replaceAll('#/components/schemas/', '#/$defs/'));

const targets = [
  ['api', 'src/shell/api/types.ts', openapi.components.schemas],
  ...Object.entries(games).map(([name, { properties, $defs }]) => [
    name,
    `src/games/${name}/types.ts`,
    { ...properties, ...$defs },
  ]),
];
for (const [name, path, definitions] of targets) {
  if ((positionals.length && !positionals.includes(name)) || !existsSync(dirname(path))) continue;
  const types = await typesOf(definitions, path);
  if (!values.check) writeFileSync(path, types);
  else if (!existsSync(path) || readFileSync(path, 'utf8') !== types) {
    console.error(`${path} is stale: run \`npm run types\``);
    process.exitCode = 1;
  }
}
