<!-- @component Goes round one player's mistakes: the reader's, unless another's is shown. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Next from '~icons/lucide/skip-forward';
  import { t } from '../i18n/i18n.svelte';
  import { attempt } from '../ui/toast.svelte';
  import ToolButton from '../ui/ToolButton.svelte';
  import type { Replayer } from './replay.svelte';

  const { replayer }: { replayer: Replayer } = $props();

  const roomy = new MediaQuery('width >= 1280px');
  const { review, index, featured } = $derived(replayer);
  const tour = $derived(review.mistakesOf(featured?.seat ?? review.seats[0]));
  const next = $derived(
    tour.find((mistake) => mistake !== featured && mistake.better.index >= index) ?? tour.at(0),
  );
</script>

<ToolButton
  icon={Next}
  label={t('study.review.next')}
  compact={!roomy.current}
  disabled={!next}
  onclick={() => next && attempt(() => replayer.showMistake(next))}
/>
