// Float functions that keep NaN and infinity, and stay accurate, on every driver. Comparisons and
// built-ins cannot be trusted with either, so these look at the bits.

// A function, because a constant expression may not be infinite or NaN.
fn float_from_bits(bits: u32) -> f32 { return bitcast<f32>(bits); }
fn magnitude_bits(x: f32) -> u32 { return bitcast<u32>(x) & 0x7fffffffu; }
fn is_nan(x: f32) -> bool { return magnitude_bits(x) > 0x7f800000u; }
fn is_infinite(x: f32) -> bool { return magnitude_bits(x) == 0x7f800000u; }
fn not_a_number() -> f32 { return float_from_bits(0x7fc00000u); }
fn infinity() -> f32 { return float_from_bits(0x7f800000u); }
fn keep_nan(x: f32, result: f32) -> f32 { return select(result, x, is_nan(x)); }
// Not by merging the bits, which Mesa 22 miscompiles after a select on a CPU with AVX-512.
fn with_sign_of(x: f32, magnitude: f32) -> f32 {
    return select(abs(magnitude), -abs(magnitude), bitcast<i32>(x) < 0);
}

// `x`, but a compiler cannot know that. They take floats for real numbers, and would turn x - x and
// x * 0 into 0, and (x + y) - y into x. No two operands of a step may have the same `place`.
var<private> unknown_zero: u32;
fn opaque(x: f32, place: u32) -> f32 { return bitcast<f32>(bitcast<u32>(x) ^ (unknown_zero << place)); }

fn maximum(a: f32, b: f32) -> f32 { return keep_nan(a, keep_nan(b, max(a, b))); }
fn minimum(a: f32, b: f32) -> f32 { return keep_nan(a, keep_nan(b, min(a, b))); }

// An unsigned integer in the order of the float whose `bits` these are, of either width. The two
// zeros are equal, and so are all NaNs, which come last.
fn float_ordinal(bits: u32, infinite: u32, sign: u32) -> u32 {
    let magnitude = bits & (sign - 1);
    return select(select(sign + magnitude, sign - magnitude, bits >= sign), 2 * sign - 1, magnitude > infinite);
}

// The built-in multiplies by 1 / b, which is subnormal beyond 2^126. NVIDIA then takes it for zero.
fn quotient(a: f32, b: f32) -> f32 {
    let huge = magnitude_bits(b) - 0x7e800000u < 0x01000000u;
    let quartered = vec2f(opaque(a * 0.25, 2), bitcast<f32>(bitcast<u32>(b) - 0x01000000u));
    return select(a, quartered.x, huge) / select(b, quartered.y, huge);
}

// The quotient as IEEE 754 rounds it. The built-in may be 2.5 ulp off, so that 21 / 7 is below 3.
fn divide_exactly(a: f32, b: f32) -> f32 {
    let bits = vec2u(magnitude_bits(a), magnitude_bits(b));
    let digits = (bits & vec2u(0x7fffff)) | vec2u(0x800000);
    let scale = u32(digits.x < digits.y);
    let dividend = digits.x << scale;
    let exponents = vec3u(bits >> vec2u(23), (bits.x >> 23) - (bits.y >> 23) - scale + 127);
    // The remainder is small, so it is right although the products overflow.
    let inverse = 1 / f32(digits.y);
    let rough = u32(f32(dividend) * inverse * 8388608);
    let rest = bitcast<i32>((dividend << 23) - rough * digits.y);
    let steps = i32(round(f32(rest) * inverse));
    let twice_the_rest = 2 * (rest - steps * i32(digits.y));
    let nearest = i32(rough) + steps + i32(twice_the_rest > i32(digits.y)) - i32(twice_the_rest < -i32(digits.y));
    let sign = (bitcast<u32>(a) ^ bitcast<u32>(b)) & 0x80000000u;
    let normal = all(exponents - 1 < vec3u(254));
    return select(quotient(a, b), bitcast<f32>(sign | (((exponents.z - 1) << 23) + u32(nearest))), normal);
}

// The binary digits of 1 / (2 pi), in words, from the one before the point.
fn turn_digits(word: u32) -> u32 {
    let early = select(select(0u, 0x28be60dbu, word == 1), select(0x9391054au, 0x7f09d5f4u, word == 3), word >= 2);
    let late = select(select(0x7d4d3770u, 0x36d8a566u, word == 5), 0x4f10e410u, word >= 6);
    return select(early, late, word >= 4);
}

// sin(x + quarters * pi / 2). The built-ins lose accuracy as x grows, so x becomes a 64-bit fraction
// of a turn, in integers.
fn sine(x: f32, quarters: u32) -> f32 {
    let bits = magnitude_bits(x);
    let place = max(bits >> 23, 118u) - 118;
    let words = vec3u(turn_digits(place / 32 + 2), turn_digits(place / 32 + 1), turn_digits(place / 32));
    let window = (words.yz << vec2u(place % 32)) | ((words.xy >> vec2u(1)) >> vec2u(31 - place % 32));
    let turn = multiply64(window, vec2u((bits & 0x7fffff) | 0x800000, 0));
    let small = abs(x) < 0.78;
    let nearest = select((turn.y + 0x20000000u) >> 30, 0u, small);
    let rest = f32(bitcast<i32>(turn.y - (nearest << 30))) + f32(turn.x) / 4294967296.0;
    let r = select(rest * 1.4629180792671596e-9, abs(x), small);
    let q = r * r;
    let odd = r + r * q * (-1.0 / 6 + q * (1.0 / 120 + q * (-1.0 / 5040 + q / 362880)));
    let even = 1 + q * (-0.5 + q * (1.0 / 24 + q * (-1.0 / 720 + q / 40320)));
    let quadrant = nearest + quarters + select(2 * (bitcast<u32>(x) >> 31), 0u, quarters == 1);
    let value = select(odd, even, quadrant % 2 == 1);
    return select(select(value, -value, quadrant % 4 >= 2), not_a_number(), bits >= 0x7f800000u);
}

fn exponential(x: f32) -> f32 { return keep_nan(x, exp(x)); }

// Numbers of the form factor * exp(peak), as (peak, factor). An infinite one spoils a softmax.
fn as_exponential(x: f32) -> vec2f { return vec2f(x, select(1, not_a_number(), bitcast<u32>(x) == 0x7f800000u)); }
fn add_exponentials(a: vec2f, b: vec2f) -> vec2f {
    let scale = select(exp(-abs(a.x - b.x)), 1.0, bitcast<u32>(a.x) == bitcast<u32>(b.x));
    return vec2f(maximum(a.x, b.x), select(a.y * scale + b.y, a.y + b.y * scale, a.x > b.x));
}

// exp(x) - 1, without the cancellation near zero.
fn exp_minus_one(x: f32) -> f32 {
    let series = 1.0 / 24 + x * (1.0 / 120 + x * (1.0 / 720 + x / 5040));
    return select(exponential(x) - 1, x + x * x * (0.5 + x * (1.0 / 6 + x * series)), abs(x) < 0.3);
}

// log(1 + x), from the series of 2 atanh(x / (2 + x)) near zero, where `log` has only absolute accuracy.
fn log_one_plus(x: f32) -> f32 {
    let s = x / (2 + x);
    let q = s * s;
    let series = 2 * s * (1 + q * (1.0 / 3 + q * (0.2 + q * (1.0 / 7 + q / 9))));
    return keep_nan(x, select(log(1 + x), series, abs(x) < 0.3));
}

fn logarithm(x: f32) -> f32 {
    return keep_nan(x, select(log(x), log_one_plus(x - 1), abs(x - 1) < 0.3));
}

fn sigmoid(x: f32) -> f32 {
    let e = exp(-abs(x));
    return keep_nan(x, select(e, 1.0, x >= 0) / (1 + e));
}

fn hyperbolic_tangent(x: f32) -> f32 {
    let e = exp_minus_one(-2 * min(abs(x), 20.0));
    return keep_nan(x, with_sign_of(x, e / (e + 2)));
}

// The Maclaurin series near zero; elsewhere Abramowitz and Stegun's 7.1.26, good to 1.5e-7.
fn error_function(x: f32) -> f32 {
    let a = min(abs(x), 6.0);
    let q = a * a;
    let near = 1.1283791671 * a * (1 + q * (-1.0 / 3 + q * (0.1 + q * (-1.0 / 42 + q / 216))));
    let t = 1 / (1 + 0.3275911 * a);
    let tail = t * (0.254829592 + t * (-0.284496736 + t * (1.421413741 + t * (-1.453152027 + t * 1.061405429))));
    return keep_nan(x, with_sign_of(x, select(1 - tail * exp(-q), near, a < 0.35)));
}

// C's pow: the built-in is undefined for a base that is not positive.
fn power(x: f32, y: f32) -> f32 {
    if (magnitude_bits(y) == 0 || bitcast<u32>(x) == 0x3f800000u) { return 1; }
    if (is_nan(x) || is_nan(y)) { return not_a_number(); }
    let whole = is_infinite(y) || floor(y) == y;
    if (x < 0 && !whole && !is_infinite(x)) { return not_a_number(); }
    var magnitude = select(pow(abs(x), y), 1.0, abs(x) == 1);
    if (x == 0 || is_infinite(x) || (is_infinite(y) && abs(x) != 1)) {
        magnitude = select(0.0, infinity(), (abs(x) > 1) == (y > 0));
    }
    let odd = whole && abs(y) < 16777216 && floor(y / 2) * 2 != y;
    return select(magnitude, with_sign_of(x, magnitude), odd);
}

// NVIDIA's driver gets the built-in signed remainder wrong.
fn remainder(a: i32, b: i32) -> i32 { return a - a / b * b; }

// C's fmod, which is exact. Each round takes off the largest power-of-two multiple of b that fits.
fn float_remainder(a: f32, b: f32) -> f32 {
    if (is_nan(a) || is_nan(b) || is_infinite(a) || b == 0) { return not_a_number(); }
    let divisor = magnitude_bits(b);
    var rest = magnitude_bits(a);
    for (var round = 0; round < 256 && rest >= divisor; round++) {
        let multiple = divisor + ((rest - divisor) & 0x7f800000u);
        rest = magnitude_bits(bitcast<f32>(rest) - bitcast<f32>(multiple));
    }
    return with_sign_of(a, bitcast<f32>(rest));
}

// atan(y / x) for y and x that are not negative. Vulkan lets the built-in be 4096 ulp off.
fn angle(y: f32, x: f32) -> f32 {
    let ratio = min(x, y) / min(max(x, y), 1e30);
    let folded = ratio > 0.41421356;
    let t = select(ratio, (ratio - 1) / (ratio + 1), folded);
    let q = t * t;
    let tail = 1.0 / 9 + q * (-1.0 / 11 + q * (1.0 / 13 - q / 15));
    let small = t + t * q * (-1.0 / 3 + q * (0.2 + q * (-1.0 / 7 + q * tail))) + select(0, 0.78539816, folded);
    return keep_nan(x, keep_nan(y, select(small, 1.57079633 - small, y > x)));
}
