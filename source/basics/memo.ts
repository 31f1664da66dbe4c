type Table<K, V> = Pick<Map<K, V>, 'get' | 'has'> & { set(key: K, value: V): unknown };

/** A map's value for the key, which is made the first time that it is asked for. */
export function entryOf<K, V>(table: Table<K, V>, key: K, make: (key: K) => V): V {
  let value = table.get(key);
  if (value === undefined && !table.has(key)) table.set(key, (value = make(key)));
  return value as V;
}

/** For answers that can be worked out again: once it holds `most`, it starts afresh. */
export class BoundedMap<K, V> extends Map<K, V> {
  constructor(private readonly most: number) {
    super();
  }

  override set(key: K, value: V): this {
    if (this.size >= this.most) this.clear();
    return super.set(key, value);
  }
}

/** The same function, but it keeps up to `most` of its answers. */
export function remembering<K, V>(make: (key: K) => V, most = Infinity): (key: K) => V {
  const answers = new BoundedMap<K, V>(most);
  return (key) => entryOf(answers, key, make);
}
