// Integers of 8 and 16 bits in memory, four at a time. Unpacking extends their signs.

fn unpack_bytes(x: u32) -> vec4i { return bitcast<vec4i>(vec4u(x) << vec4u(24, 16, 8, 0)) >> vec4u(24); }
fn unpack_shorts(x: vec2u) -> vec4i { return bitcast<vec4i>(x.xxyy << vec4u(16, 0, 16, 0)) >> vec4u(16); }

fn pack_bytes(x: vec4i) -> u32 {
    let bytes = (bitcast<vec4u>(x) & vec4u(0xff)) << vec4u(0, 8, 16, 24);
    return bytes.x | bytes.y | bytes.z | bytes.w;
}
fn pack_shorts(x: vec4i) -> vec2u {
    return (bitcast<vec2u>(x.xz) & vec2u(0xffff)) | (bitcast<vec2u>(x.yw) << vec2u(16));
}
