<!-- @component Hides the table between two people who share a screen. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Hands from '~icons/game-icons/card-exchange';
  import type { TableAnswer } from '../api/types';
  import { seatNames } from '../catalogue/names';
  import { t } from '../i18n/i18n.svelte';
  import { announcements } from '../ui/announcer.svelte';
  import { waitsForCalm } from '../ui/pressing/second-press';

  interface Props {
    table: TableAnswer;
    seat: number;
    ontake: () => void;
  }
  const { table, seat, ontake }: Props = $props();
  const name = $derived(seatNames(table.seats)[seat]);

  // What was said to the last player may hold their secrets.
  onMount(() => void announcements.splice(0));
</script>

<svelte:head><title>{t('table.handover.title', { name })} · Warcourt</title></svelte:head>

<main data-state="handover" data-table={table.id} {@attach waitsForCalm}>
  <Hands font-size="5rem" color="var(--accent)" aria-hidden="true" />
  <h1>{t('table.handover.title', { name })}</h1>
  <p class="muted">{t('table.handover.text')}</p>
  <button
    class="button primary"
    data-testid="take-device"
    onclick={ontake}
    {@attach (button) => button.focus()}
  >
    {t('table.handover.take', { name })}
  </button>
  <a href="/">{t('table.leave')}</a>
</main>

<style>
  main {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-4);
    min-height: 100dvh;
    padding: var(--space-5);
    background: radial-gradient(circle at 50% 42%, var(--surface-raised), var(--bg) 60%);
    text-align: center;
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: clamp(1.9rem, 5vw, 3rem);
  }
  button {
    --control: 3.25rem;
    margin: var(--space-3) 0;
    padding: 0 var(--space-6);
    font-size: var(--text-lg);
  }
  @media (height < 500px) {
    main {
      gap: var(--space-2);
      padding-block: var(--space-2);
    }
  }
</style>
