// float16 in memory, as pairs in a word. None of this needs the shader-f16 feature.

// The nearest float16, ties to even. The built-in may truncate, and is undefined on overflow.
fn round_to_half(x: f32) -> f32 {
    let bits = magnitude_bits(x);
    let normal = bitcast<f32>((bits + 0xfffu + ((bits >> 13) & 1)) & 0xffffe000u);
    let rounded = select(normal, round(abs(x) * 16777216) / 16777216, bits < 0x38800000u);
    return keep_nan(x, with_sign_of(x, select(rounded, infinity(), bits >= 0x477ff000u)));
}

fn pack_pair(x: vec2f) -> u32 { return pack2x16float(vec2f(round_to_half(x.x), round_to_half(x.y))); }
fn pack_halves(x: vec4f) -> vec2u { return vec2u(pack_pair(x.xy), pack_pair(x.zw)); }
fn unpack_halves(x: vec2u) -> vec4f { return vec4f(unpack2x16float(x.x), unpack2x16float(x.y)); }
