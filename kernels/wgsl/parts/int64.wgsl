// Two's-complement int64 as (low, high) words.

fn widen(x: i32) -> vec2u { return bitcast<vec2u>(vec2i(x, x >> 31)); }
fn is_negative64(a: vec2u) -> bool { return a.y >= 0x80000000u; }
fn less_unsigned64(a: vec2u, b: vec2u) -> bool { return a.y < b.y || (a.y == b.y && a.x < b.x); }
fn less64(a: vec2u, b: vec2u) -> bool {
    return less_unsigned64(a ^ vec2u(0, 0x80000000u), b ^ vec2u(0, 0x80000000u));
}

fn add64(a: vec2u, b: vec2u) -> vec2u { return vec2u(a.x + b.x, a.y + b.y + u32(a.x + b.x < a.x)); }
fn subtract64(a: vec2u, b: vec2u) -> vec2u { return vec2u(a.x - b.x, a.y - b.y - u32(a.x < b.x)); }
fn negate64(a: vec2u) -> vec2u { return subtract64(vec2u(), a); }
fn absolute64(a: vec2u) -> vec2u { return select(a, negate64(a), is_negative64(a)); }

fn multiply64(a: vec2u, b: vec2u) -> vec2u {
    let low = vec2u(a.x, b.x) & vec2u(0xffff);
    let high = vec2u(a.x, b.x) >> vec2u(16);
    let cross = high.x * low.y + ((low.x * low.y) >> 16);
    let carry = (low.x * high.y + (cross & 0xffff)) >> 16;
    return vec2u(a.x * b.x, high.x * high.y + (cross >> 16) + carry + a.x * b.y + a.y * b.x);
}

// Rounds toward zero.
fn divide64(a: vec2u, b: vec2u) -> vec2u {
    let divisor = absolute64(b);
    var quotient = absolute64(a);
    if ((quotient.y | divisor.y) == 0) {
        quotient.x /= divisor.x;
    } else {
        var rest = vec2u();
        for (var bit = 0; bit < 64; bit++) {
            rest = (rest << vec2u(1)) | (vec2u(quotient.y, rest.x) >> vec2u(31));
            quotient = (quotient << vec2u(1)) | vec2u(0, quotient.x >> 31);
            if (!less_unsigned64(rest, divisor)) {
                rest = subtract64(rest, divisor);
                quotient.x |= 1;
            }
        }
    }
    return select(quotient, negate64(quotient), is_negative64(a ^ b));
}

fn remainder64(a: vec2u, b: vec2u) -> vec2u { return subtract64(a, multiply64(divide64(a, b), b)); }

fn float_from64(a: vec2u) -> f32 {
    let m = absolute64(a);
    // Keep the top 32 bits and note whether any below them is set, so that rounding happens once.
    let spare = countLeadingZeros(m.y);
    let top = (m.y << spare) | ((m.x >> 1) >> (31 - spare)) | u32((m.x << spare) != 0);
    let magnitude = select(ldexp(f32(top), 32 - i32(spare)), f32(m.x), m.y == 0);
    return select(magnitude, -magnitude, is_negative64(a));
}

// Rounds toward zero.
fn float_to64(x: f32) -> vec2u {
    let high = floor(abs(x) / 4294967296.0);
    let magnitude = vec2u(u32(abs(x) - high * 4294967296.0), u32(high));
    return select(magnitude, negate64(magnitude), x < 0);
}
