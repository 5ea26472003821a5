// 64-bit integers as (low, high) words.

// Four of them in memory, so that they take two loads or stores instead of four.
struct Wide4 { front: vec4u, back: vec4u }
fn pack_wide(a: array<vec2u, 4>) -> Wide4 { return Wide4(vec4u(a[0], a[1]), vec4u(a[2], a[3])); }
fn unpack_wide(a: Wide4) -> array<vec2u, 4> { return array(a.front.xy, a.front.zw, a.back.xy, a.back.zw); }

fn widen(x: i32) -> vec2u { return bitcast<vec2u>(vec2i(x, x >> 31)); }
fn is_negative64(a: vec2u) -> bool { return a.y >= 0x80000000u; }
fn less_unsigned64(a: vec2u, b: vec2u) -> bool { return select(a.y < b.y, a.x < b.x, a.y == b.y); }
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

fn divide_unsigned64(dividend: vec2u, divisor: vec2u) -> vec2u {
    var quotient = dividend;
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
    return quotient;
}

// Rounds toward zero.
fn divide64(a: vec2u, b: vec2u) -> vec2u {
    let quotient = divide_unsigned64(absolute64(a), absolute64(b));
    return select(quotient, negate64(quotient), is_negative64(a ^ b));
}

fn power_unsigned64(base: vec2u, exponent: vec2u) -> vec2u {
    var result = vec2u(1, 0);
    var square = base;
    for (var rest = exponent; any(rest != vec2u()); rest = shift_right64(rest, 1)) {
        if (rest.x % 2 == 1) { result = multiply64(result, square); }
        square = multiply64(square, square);
    }
    return result;
}

// The count is below 64.
fn shift_left64(a: vec2u, count: u32) -> vec2u {
    let near = (a << vec2u(count % 32)) | vec2u(0, (a.x >> 1) >> (31 - count % 32));
    return select(near, vec2u(0, near.x), count >= 32);
}
fn shift_right64(a: vec2u, count: u32) -> vec2u {
    let near = (a >> vec2u(count % 32)) | vec2u((a.y << 1) << (31 - count % 32), 0);
    return select(near, vec2u(near.y, 0), count >= 32);
}

fn float_from_unsigned64(m: vec2u) -> f32 {
    // Keep the top 32 bits and note whether any below them is set, so that rounding happens once.
    let spare = countLeadingZeros(m.y);
    let top = (m.y << spare) | ((m.x >> 1) >> (31 - spare)) | u32((m.x << spare) != 0);
    return select(ldexp(f32(top), 32 - i32(spare)), f32(m.x), m.y == 0);
}

fn float_from64(a: vec2u) -> f32 {
    let magnitude = float_from_unsigned64(absolute64(a));
    return select(magnitude, -magnitude, is_negative64(a));
}

// Rounds toward zero.
fn float_to64(x: f32) -> vec2u {
    let high = floor(abs(x) / 4294967296.0);
    let magnitude = vec2u(u32(abs(x) - high * 4294967296.0), u32(high));
    return select(magnitude, negate64(magnitude), x < 0);
}

// SplitMix64's finalizer: each bit of the result depends on every bit of `a`.
fn mix64(a: vec2u) -> vec2u {
    let b = multiply64(a ^ shift_right64(a, 30), vec2u(0x1ce4e5b9u, 0xbf58476du));
    let c = multiply64(b ^ shift_right64(b, 27), vec2u(0x133111ebu, 0x94d049bbu));
    return c ^ shift_right64(c, 31);
}
