type Table<K, V> = Pick<Map<K, V>, 'get' | 'has'> & { set(key: K, value: V): unknown };

/** A map's value for the key, which is made the first time that it is asked for. */
export function entryOf<K, V>(table: Table<K, V>, key: K, make: (key: K) => V): V {
  let value = table.get(key);
  if (value === undefined && !table.has(key)) table.set(key, (value = make(key)));
  return value as V;
}

/** The same function, but it keeps its answers. With more than `most`, it starts afresh. */
export function remembering<K, V>(make: (key: K) => V, most = Infinity): (key: K) => V {
  const answers = new Map<K, V>();
  return (key) => {
    if (answers.size > most) answers.clear();
    return entryOf(answers, key, make);
  };
}
