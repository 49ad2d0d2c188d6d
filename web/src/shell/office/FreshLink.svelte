<!-- @component A link with a secret in it, which the server cannot show again. -->
<script lang="ts">
  import type { Link } from '../api/types';
  import { t } from '../i18n/i18n.svelte';
  import { formatDate } from '../i18n/time';
  import SharedLink from '../network/SharedLink.svelte';
  import Sharing from '../network/Sharing.svelte';

  const { link, label }: { link: Link; label: string } = $props();
  const warning = $derived(t('office.shownOnce', { date: formatDate(link.expires_at) }));
</script>

<Sharing><SharedLink {label} path={link.path} {warning} /></Sharing>
