// Gather: out[i] = finish(table[lookup0[i], lookup1[i], ..., i])
//
// With a `check`, an index outside its axis is reported to the host, and reads element 0.

fn checked(index: vec2u, extent: u32) -> u32 {
    let position = select(index, add64(index, vec2u(extent, 0)), is_negative64(index));
#if check
    if (position.y == 0 && position.x < extent) { return position.x; }
    {{ check }}[0] = vec2u(extent, 0);
    {{ check }}[1] = index;
    return 0;
#else
    return position.x;
#endif
}

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
    let column = {{ width }} * (group * {{ threads }} + thread);
    if (column >= {{ size }}) { return; }
    let value = table(
#for lookup, extent in lookups
        checked({{ "widen" if lookup.element == "i32" else "vec2u" }}({{ lookup.name }}(column)), {{ extent }}),
#endfor
        column,
    );
    store(column, finish(column, value));
}
