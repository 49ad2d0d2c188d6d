export interface MessageTree {
  [key: string]: string | MessageTree;
}

/** The messages of one file by their full keys, which start with its name up to the first dash. */
export function messagesOf(area: string, tree: MessageTree): [string, string][] {
  return flatten(area.replace(/-.*/, ''), tree);
}

function flatten(prefix: string, tree: MessageTree): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]): [string, string][] =>
    typeof value === 'string' ? [[`${prefix}.${key}`, value]] : flatten(`${prefix}.${key}`, value),
  );
}
