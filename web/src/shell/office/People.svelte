<script lang="ts">
  import { api } from '../api/client';
  import type { PersonInfo } from '../api/types';
  import { t } from '../i18n/i18n.svelte';
  import { formatAgo } from '../i18n/time';
  import Segments from '../ui/forms/Segments.svelte';
  import { Listing } from './listing.svelte';
  import { nameOf } from './people';
  import Person from './Person.svelte';
  import Rows from './Rows.svelte';

  const TYPING = 200;
  let kind = $state<'members' | 'guests'>('members');
  let search = $state('');
  let chosen = $state.raw<PersonInfo>();

  const listing = new Listing<PersonInfo>(async (offset) => {
    if (kind === 'members') return api('GET', '/office/members', { query: { search, offset } });
    return offset ? [] : api('GET', '/office/guests');
  });

  $effect(() => {
    const timer = setTimeout(() => listing.refresh(), kind === 'members' && search ? TYPING : 0);
    return () => clearTimeout(timer);
  });
</script>

<section class="panel stack">
  <Segments
    label={t('office.desk.people')}
    hideLabel
    choices={['members', 'guests'] as const}
    word={(one) => t(`office.people.${one}`)}
    bind:value={kind}
  />
  {#if kind === 'members'}
    <input
      class="input"
      type="search"
      bind:value={search}
      maxlength="100"
      aria-label={t('office.people.search')}
      placeholder={t('office.people.search')}
    />
  {/if}
  <Rows
    {listing}
    empty={t(kind === 'members' ? 'office.people.noMatch' : 'office.people.noGuests')}
  >
    {#snippet row(person)}
      <div>
        <strong>{nameOf(person)}</strong>
        {#if person.role && person.role !== 'member'}
          <span class="badge primary">{t(`office.role.${person.role}`)}</span>
        {/if}
        {#if person.banned}<span class="badge">{t('office.people.banned')}</span>{/if}
        <br />
        <small class="muted">
          {t('office.people.seen', { when: formatAgo(person.seen_at ?? person.created_at) })}
        </small>
      </div>
      <button
        class="button small"
        aria-label={t('office.people.manageOne', { name: nameOf(person) })}
        onclick={() => (chosen = person)}
      >
        {t('office.people.manage')}
      </button>
    {/snippet}
  </Rows>
</section>

{#if chosen}
  <Person person={chosen} onchange={() => listing.refresh()} onclose={() => (chosen = undefined)} />
{/if}
