{# Stores one sorted element. The payload, or else the key, is the kernel's output. -#}

fn place(row: u32, column: u32, element: {{ key.element }}{{ ", carried: " ~ payload.element if payload else "" }}) {
    store(row, column, finish(row, column, {{ "carried" if payload else "element" }}));
#if keeps_keys
    store_key(row, column, element);
#endif
}
