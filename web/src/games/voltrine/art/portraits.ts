const files = import.meta.glob<string>('./portraits/*.svg', { eager: true, import: 'default' });

export const portraitOf = (name: string) => files[`./portraits/${name}.svg`];
