<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Next from '~icons/lucide/skip-forward';
  import { t } from '../i18n/i18n.svelte';
  import { attempt } from '../ui/overlays/toast.svelte';
  import ToolButton from '../ui/ToolButton.svelte';
  import type { Replayer } from './replay.svelte';

  const { replayer }: { replayer: Replayer } = $props();

  const roomy = new MediaQuery('width >= 1280px');
  const next = $derived(replayer.nextMistake);
</script>

<ToolButton
  icon={Next}
  label={t('study.review.next')}
  compact={!roomy.current}
  disabled={!next}
  onclick={() => next && attempt(() => replayer.showMistake(next))}
/>
