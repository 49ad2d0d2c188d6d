import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte(), icons({ compiler: 'svelte' })],
  resolve: { alias: { $shell: fileURLToPath(new URL('src/shell/index.ts', import.meta.url)) } },
  build: {
    outDir: process.env.WARCOURT_STATIC ?? '../src/warcourt/server/static',
    emptyOutDir: true,
    // The Content-Security-Policy allows no font from a data: URL.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
  test: { include: ['src/**/*.test.ts', '*.test.js'] },
});
