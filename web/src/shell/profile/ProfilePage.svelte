<!-- @component `/profile?name=ACCOUNT` -->
<script lang="ts">
  import { api } from '../api/client';
  import type { Profile } from '../api/types';
  import { queryValue } from '../browser/router.svelte';
  import { listGames } from '../catalogue/catalogue';
  import { loadGameMessages } from '../catalogue/games';
  import { t } from '../i18n/i18n.svelte';
  import { formatDate } from '../i18n/time';
  import Page from '../layout/Page.svelte';
  import Loader from '../ui/Loader.svelte';
  import { me } from '../visitor/signed-in.svelte';
  import GameProfile from './GameProfile.svelte';

  async function load(): Promise<Profile> {
    const address = `/profiles/${encodeURIComponent(queryValue('name') ?? '-')}`;
    const profile = await api<Profile>('GET', address);
    // Factions and the like are named in their game's own texts.
    const picked = profile.records.filter(({ picks }) => picks.length);
    await Promise.all(picked.map(({ game }) => loadGameMessages(game)));
    return profile;
  }
</script>

<Loader promise={Promise.all([load(), listGames()])} whole>
  {#snippet children([profile, games])}
    <Page title={profile.account} width="56rem">
      <div class="stack">
        <div class="button-row">
          <p class="muted">{t('account.since', { date: formatDate(profile.created_at) })}</p>
          {#if profile.account !== me.account}
            <a
              class="button primary"
              href="/ranked?challenge={encodeURIComponent(profile.account)}"
            >
              {t('ranked.challenge.them')}
            </a>
          {/if}
        </div>
        {#each games as game (game.name)}<GameProfile {profile} {game} />{/each}
      </div>
    </Page>
  {/snippet}
</Loader>

<style>
  p {
    margin-right: auto;
  }
</style>
