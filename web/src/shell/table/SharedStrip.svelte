<!-- @component Above a table that several people watch together: says so, and who takes it next. -->
<script lang="ts">
  import People from '~icons/lucide/users';
  import { t } from '../i18n/i18n.svelte';
  import type { Session } from '../session/session.svelte';
  import { waitsForCalm } from '../ui/pressing/second-press';

  const { session, ontake }: { session: Session; ontake: (seat: number) => void } = $props();

  const { playback, awaited } = $derived(session);
  const takeFocus = (button: HTMLElement) => button.focus();
</script>

<section class="paper" aria-label={t('table.shared.title')} data-testid="shared">
  <People aria-hidden="true" />
  <p><strong>{t('table.shared.title')}</strong> <span>{t('table.shared.text')}</span></p>
  {#if playback.halted}
    <button
      class="button primary small"
      data-testid="go-on"
      onclick={() => playback.goOn()}
      {@attach takeFocus}
      {@attach waitsForCalm}
    >
      {t('table.shared.goOn')}
    </button>
  {:else if awaited !== null}
    <button
      class="button primary small"
      data-testid="take-device"
      onclick={() => ontake(awaited)}
      {@attach takeFocus}
      {@attach waitsForCalm}
    >
      {t('table.handover.take', { name: session.names[awaited] })}
    </button>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    min-height: 3rem;
    padding: var(--space-1) var(--space-3);
    border-bottom: 3px solid var(--accent);
    background: var(--surface);
  }
  section > :global(svg) {
    flex: none;
  }
  p {
    flex: 1;
    line-height: 1.15;
  }
  button {
    max-width: 55%;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  @media (width < 900px) {
    span {
      display: none;
    }
  }
  @media (width >= 790px) and (height < 500px) {
    section {
      flex-direction: column;
      justify-content: center;
      width: 8.5rem;
      border-right: 3px solid var(--accent);
      border-bottom: 0;
      text-align: center;
    }
    p {
      flex: none;
    }
    span {
      display: none;
    }
    button {
      max-width: 100%;
    }
  }
</style>
