<!-- @component The frame of every page but the table: navigation, a heading and the notice. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Settings from '~icons/lucide/settings';
  import User from '~icons/lucide/user-round';
  import { route } from '../browser/router.svelte';
  import { t } from '../i18n/i18n.svelte';
  import OpenStrip from '../network/OpenStrip.svelte';
  import Dialog from '../ui/overlays/Dialog.svelte';
  import { tooltip } from '../ui/overlays/tooltip.svelte';
  import { isAwaited } from '../visitor/calls';
  import { MyTables } from '../visitor/my-tables.svelte';
  import { hasRole, isOutsider, loadMe, me } from '../visitor/signed-in.svelte';
  import CallStrip from './CallStrip.svelte';
  import ClaimStrip from './ClaimStrip.svelte';
  import ReportsLink from './ReportsLink.svelte';
  import SearchStrip from './SearchStrip.svelte';
  import SettingsForm from './SettingsForm.svelte';

  interface Props {
    /** The front page has none, and brings its own heading. */
    title?: string;
    width?: string;
    /** From a page that lists them too, so that they are asked for once. */
    mine?: MyTables;
    children: Snippet;
  }
  const { title, width = '70rem', mine, children }: Props = $props();

  const PLACES = ['games', 'lobby', 'ranked', 'events', 'study'];
  let settingsOpen = $state(false);
  void loadMe();

  const tables = untrack(() => mine) ?? new MyTables();
  const awaited = $derived(tables.value?.filter(isAwaited).length ?? 0);
  const tab = $derived(title ? `${title} · Warcourt` : 'Warcourt');

  /** After a link is followed, a screen reader starts at the new page's content. */
  function takeFocus(main: HTMLElement) {
    if (route.visit) main.focus({ preventScroll: true });
  }
</script>

<svelte:head><title>{awaited ? t('table.yourTurnTitle', { game: tab }) : tab}</title></svelte:head>

<div class="page">
  <header>
    <a class="brand" href="/"><img src="/favicon.svg" alt="" width="30" height="30" />Warcourt</a>
    <nav>
      {#each isOutsider() ? [] : PLACES as place (place)}
        <a href="/{place}" aria-current={route.path === `/${place}` ? 'page' : undefined}>
          {t(`shell.nav.${place}`)}
          {#if place === 'games' && awaited}
            <span class="badge primary">
              <span class="sr-only">{t('home.status.yourTurn')}</span>
              {awaited}
            </span>
          {/if}
        </a>
      {/each}
      {#if hasRole('admin') && !route.path.startsWith('/office')}<ReportsLink />{/if}
    </nav>
    <a class="button quiet account" href="/account">
      <User aria-hidden="true" /><span data-layout="shortens">
        {me.account ?? t('shell.nav.signIn')}
      </span>
    </a>
    <button
      class="button icon quiet"
      aria-label={t('shell.settings.title')}
      data-testid="settings"
      onclick={() => (settingsOpen = true)}
      {@attach tooltip(() => t('shell.settings.title'))}
    >
      <Settings />
    </button>
  </header>
  <OpenStrip />
  <SearchStrip />
  <CallStrip tables={tables.value ?? []} />
  {#if me.account && route.path !== '/results'}<ClaimStrip />{/if}

  <main style:max-width={width} tabindex="-1" {@attach takeFocus}>
    {#if title}<h1>{title}</h1>{/if}
    {@render children()}
  </main>

  <footer class="muted">{t('home.unofficial')} <a href="/about">{t('home.about.title')}</a></footer>
</div>

{#if settingsOpen}
  <Dialog title={t('shell.settings.title')} onclose={() => (settingsOpen = false)}>
    <SettingsForm />
  </Dialog>
{/if}

<style>
  .page {
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
    background: radial-gradient(70rem 26rem at 50% 0, rgb(224 179 84 / 0.1), transparent) no-repeat;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-1);
    padding: var(--space-2) max(var(--space-4), 50vw - 34rem);
    border-bottom: 1px solid var(--line);
  }
  .brand {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-right: var(--space-5);
    color: var(--text);
    font: 700 var(--text-lg) var(--font-display);
    letter-spacing: 0.06em;
    text-decoration: none;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
  }
  nav a {
    padding: var(--space-2) var(--space-3);
    color: var(--text-muted);
    font-weight: 600;
    text-decoration: none;
  }
  nav a:hover,
  nav [aria-current] {
    color: var(--accent);
    text-decoration: underline 2px;
    text-underline-offset: 0.5em;
  }
  nav .badge {
    display: inline-block;
    padding-block: 0;
  }
  .account {
    margin-left: auto;
    padding: 0 var(--space-2);
  }
  .account span {
    max-width: max(22vw, 4rem);
    overflow: hidden;
    line-height: 1.4;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  main {
    flex: 1;
    width: 100%;
    margin: 0 auto;
    padding: var(--space-5) var(--space-4);
    outline: 0;
  }
  h1 {
    margin-bottom: var(--space-4);
    font-size: var(--text-2xl);
    overflow-wrap: anywhere;
  }
  footer {
    padding: var(--space-4);
    border-top: 1px solid var(--line);
    font-size: var(--text-sm);
    text-align: center;
  }
  @media (max-width: 720px) {
    .brand {
      margin-right: 0;
    }
    nav {
      order: 1;
      justify-content: space-around;
      width: 100%;
    }
    nav a {
      padding-inline: var(--space-1);
    }
  }
  /* So that the places keep to one row in every language. */
  @media (max-width: 420px) {
    nav a {
      padding-inline: 2px;
      font-size: var(--text-sm);
    }
  }
</style>
