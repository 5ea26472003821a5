// Attention's weighted mean. A row whose keys are all hidden has none.
fn mean(sum: vec4f, mass: f32) -> vec4f {
    return select(sum / mass, vec4f({{ "0" if nan_to_zero else "not_a_number()" }}), is_nan(mass) || mass == 0);
}
