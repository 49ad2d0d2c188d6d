import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vitest/config';

// Popovers set the first three, and `@property` Firefox. public/browser-check.js tests for both.
const OLDEST = { Chrome: 114, Edge: 114, Safari: 17, Firefox: 128 };
const oldest = Object.entries(OLDEST).map(([browser, version]) => `${browser} ${version}`);

const GAMES = readdirSync(new URL('src/games', import.meta.url));

const nameOldestBrowsers = {
  name: 'oldest-browsers',
  transformIndexHtml: (html: string) =>
    html
      .replaceAll('%OLDEST_BROWSERS%', oldest.join(', '))
      .replaceAll('%OLDEST_IOS%', String(OLDEST.Safari)),
};

/** One file for the messages that `catalogue/games.ts` loads together, in each language. */
function messageChunk(id: string): string | null {
  const [, language, area] = /\/src\/locales\/([\w-]+)\/([\w-]+)\.json$/.exec(id) ?? [];
  if (!area) return null;
  const owner = area.replace(/^error-/, '').split('-')[0];
  const comesLater = [...GAMES, 'study'].includes(owner) && !area.endsWith('-cover');
  return `${comesLater ? owner : 'shell'}-${language}`;
}

export default defineConfig({
  plugins: [svelte(), icons({ compiler: 'svelte' }), nameOldestBrowsers],
  resolve: { alias: { $shell: fileURLToPath(new URL('src/shell/index.ts', import.meta.url)) } },
  build: {
    target: [...oldest, `iOS ${OLDEST.Safari}`].map((name) => name.replace(' ', '').toLowerCase()),
    outDir: process.env.WARCOURT_STATIC ?? '../src/warcourt/server/static',
    emptyOutDir: true,
    // The Content-Security-Policy allows no font from a data: URL.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // A request costs more than a small file does.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'first', tags: ['$initial'] },
            { name: 'table', test: /[\\/]shell[\\/]table[\\/]TablePage\.svelte$/ },
            { name: 'icons', test: /~icons\/lucide\//, minShareCount: 2 },
            { name: messageChunk, debugName: 'messages' },
          ],
        },
      },
    },
  },
  test: { include: ['src/**/*.test.ts', '*.test.js'] },
});
