import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vitest/config';

// Popovers set the first three, and `@property` Firefox. public/browser-check.js tests for both.
const OLDEST = { Chrome: 114, Edge: 114, Safari: 17, Firefox: 128 };
const oldest = Object.entries(OLDEST).map(([browser, version]) => `${browser} ${version}`);

const nameOldestBrowsers = {
  name: 'oldest-browsers',
  transformIndexHtml: (html: string) =>
    html
      .replaceAll('%OLDEST_BROWSERS%', oldest.join(', '))
      .replaceAll('%OLDEST_IOS%', String(OLDEST.Safari)),
};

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
  },
  test: { include: ['src/**/*.test.ts', '*.test.js'] },
});
