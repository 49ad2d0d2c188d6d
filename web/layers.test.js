import { ESLint } from 'eslint';
import { expect, test, vi } from 'vitest';

vi.setConfig({ testTimeout: 120_000 });
const eslint = new ESLint({ cwd: import.meta.dirname });

/** What the rules on imports say of a file, were this its code. */
async function complaints(file, code) {
  const text = file.endsWith('.svelte') ? `<script lang="ts">${code}</script>` : code;
  const [{ messages }] = await eslint.lintText(text, { filePath: `src/${file}` });
  return messages
    .filter(({ ruleId, fatal }) => fatal || ruleId.startsWith('import-x/'))
    .map(({ message }) => message)
    .join('\n');
}

test.each([
  ['shell/ui/new.ts', "import '../learn/progress'", 'ui may import only'],
  ['shell/ui/New.svelte', "import '../layout/Page.svelte'", 'ui may import only'],
  ['shell/api/new.ts', "import type { A } from '../session/session.svelte'", 'api may import only'],
  ['shell/lobby/new.ts', "void import('../table/TablePage.svelte')", 'lobby may import only'],
  ['shell/social/new.ts', "export * from '../guide/search'", 'social may import only'],
  ['shell/home/new.ts', "import '$shell'", 'home may import only'],
  ['shell/home/new.ts', "import '../../games/scythe'", 'knows no game by name'],
  ['games/scythe/new.ts', "import '../voltrine/index'", 'knows no other game'],
  ['games/scythe/New.svelte', "import '../../shell/api/client'", 'Import from $shell'],
  ['shell/ui/overlays/Dialog.svelte', "import Drawer from './Drawer.svelte'", 'Dependency cycle'],
  [
    'shell/ui/overlays/confirm.svelte.ts',
    "import A from './ConfirmDialog.svelte'",
    'Dependency cycle',
  ],
  ['shell/learn/script.ts', "import { A } from './run.svelte'", 'Dependency cycle'],
])('%s may not say %s', async (file, code, complaint) => {
  expect(await complaints(file, code)).toContain(complaint);
});

test.each([
  ['shell/table/New.svelte', "import '../ui/Dialog.svelte'; import './Log.svelte'"],
  ['games/scythe/new.ts', "import '$shell'; import './index'"],
])('%s may say %s', async (file, code) => {
  expect(await complaints(file, code)).toBe('');
});
