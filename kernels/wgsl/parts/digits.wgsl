{# What the two kernels of a radix pass must agree on. The shift is data, so passes share shaders. -#}

fn digit(element: {{ key.element }}) -> u32 {
    let ordinal = {{ ordinal.format("element") }};
#if key.element == "vec2u"
    return shift_right64(ordinal, shift(0)).x % {{ radix }};
#else
    return (ordinal >> shift(0)) % {{ radix }};
#endif
}

// Whether an element takes part. After a pass that drops keys, only `kept` of them are left.
fn row_length() -> u32 { return {{ "u32(kept(0))" if shortened else columns }}; }
fn is_present(column: u32, element: {{ key.element }}) -> bool {
    return column < row_length(){{ " && element != " ~ dropped if dropped else "" }};
}
