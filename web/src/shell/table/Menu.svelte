<!-- @component The drawer behind the menu button. `children` adds entries. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Book from '~icons/lucide/book-open';
  import House from '~icons/lucide/house';
  import { t } from '../i18n/i18n.svelte';
  import SearchStrip from '../layout/SearchStrip.svelte';
  import SettingsForm from '../layout/SettingsForm.svelte';
  import OpenStrip from '../network/OpenStrip.svelte';
  import Drawer from '../ui/overlays/Drawer.svelte';
  import { openRule } from '../ui/rule.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
    below?: Snippet;
  }
  const { title, onclose, children, below }: Props = $props();

  function readGuide() {
    onclose();
    openRule();
  }
</script>

<Drawer {title} side="right" width="25rem" {onclose}>
  <div class="stack">
    <OpenStrip />
    <SearchStrip />
    <div class="entries">
      <button class="button" onclick={readGuide}>
        <Book aria-hidden="true" />{t('learn.guide')}
      </button>
      {@render children()}
      <a class="button" href="/"><House aria-hidden="true" />{t('table.leave')}</a>
    </div>
    {@render below?.()}
    <h3>{t('shell.settings.title')}</h3>
    <SettingsForm />
  </div>
</Drawer>

<style>
  .entries {
    display: grid;
    gap: var(--space-2);
  }
  .entries > :global(.button) {
    justify-content: start;
    gap: var(--space-3);
    text-align: left;
  }
</style>
