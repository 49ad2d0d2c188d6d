<script lang="ts">
  import Ban from '~icons/lucide/ban';
  import Flag from '~icons/lucide/flag';
  import Handshake from '~icons/lucide/handshake';
  import List from '~icons/lucide/list';
  import Pause from '~icons/lucide/pause';
  import Trophy from '~icons/lucide/trophy';
  import { t } from '../i18n/i18n.svelte';
  import type { Session } from '../session/session.svelte';
  import { offer } from '../social/offers';
  import People from '../social/People.svelte';
  import { confirm } from '../ui/overlays/confirm.svelte';
  import { attempt } from '../ui/overlays/toast.svelte';
  import Menu from './Menu.svelte';
  import RecordLinks from './RecordLinks.svelte';

  interface Props {
    session: Session;
    lesson: boolean;
    onchoices: () => void;
    onclose: () => void;
  }
  const { session, lesson, onchoices, onclose }: Props = $props();

  const { event, online, status, clock, seats } = $derived(session.answer);
  const playing = $derived(session.seat !== null && !session.ended && !session.forfeited);

  /** Shut the menu first: a question asked from under it could not be answered. */
  function entry(work: () => unknown) {
    const run = async () => work();
    return () => {
      void attempt(run);
      onclose();
    };
  }

  function surely(topic: string, values = {}) {
    const accept = t(`table.${topic}.label`);
    return confirm({
      title: t(`table.${topic}.title`),
      text: t(`table.${topic}.text`, values),
      accept,
      danger: true,
    });
  }

  async function resign() {
    const table = session;
    const others = seats.filter((seat) => !seat.forfeited).length - 1;
    if (await surely('resign', { others })) await table.resign();
  }

  async function abort() {
    const table = session;
    if (online || (await surely('abandon'))) await offer(table, 'abort');
  }
</script>

<Menu title={session.kit.title} {onclose}>
  {#if playing}
    <button class="button" onclick={entry(onchoices)}>
      <List aria-hidden="true" />{t('table.choices')}
    </button>
  {/if}
  {#if playing && !lesson}
    {#if status === 'playing' && (online || clock)}
      <button class="button" onclick={entry(() => offer(session, 'pause'))}>
        <Pause aria-hidden="true" />{t(online ? 'online.propose.pause' : 'table.pause')}
      </button>
    {/if}
    {#if session.kit.allows_agreed_draw && seats.every((seat) => seat.kind === 'human')}
      <button class="button" onclick={entry(() => offer(session, 'draw'))}>
        <Handshake aria-hidden="true" />{t(online ? 'online.propose.draw' : 'table.draw')}
      </button>
    {/if}
    {#if !event}
      <button class="button" onclick={entry(abort)}>
        <Ban aria-hidden="true" />{t(online ? 'online.propose.abort' : 'table.abandon.entry')}
      </button>
    {/if}
    <button class="button danger" onclick={entry(resign)}>
      <Flag aria-hidden="true" />{t('table.resign.label')}
    </button>
  {/if}
  {#if event}
    <a class="button" href="/events/{event.id}"><Trophy aria-hidden="true" />{t('events.back')}</a>
  {/if}
  {#if session.ended}<RecordLinks table={session.answer} />{/if}
  {#snippet below()}
    {#if !lesson}<People {session} />{/if}
    <p class="keys muted">{t('table.keys')}</p>
  {/snippet}
</Menu>

<style>
  .keys {
    font-size: var(--text-sm);
  }
  @media (hover: none) {
    .keys {
      display: none;
    }
  }
</style>
