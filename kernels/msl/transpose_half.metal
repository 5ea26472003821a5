// Generated from kernels/wgsl/transpose.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: 849ef1510daad6a2f2aa3438a94ba0cacd4f4a7b6af6e1d013d6be3f67748c79

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct _15
{
    uint2 _m0[1];
};

struct _18
{
    uint2 _m0[1];
};

static inline __attribute__((always_inline))
uint naga_mod(uint lhs, uint rhs)
{
    return lhs % ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint source_address(uint outer, uint row, uint middle, uint column)
{
    return ((0u + (outer * 360u)) + (naga_div(row, 4u) * 1u)) + (column * 10u);
}

static inline __attribute__((always_inline))
uint2 source_fetch(uint outer, uint row, uint middle, uint column, const device _15& buffer0)
{
    return buffer0._m0[source_address(outer, row, middle, column)];
}

static inline __attribute__((always_inline))
float4 unpack_halves(uint2 x)
{
    return float4(float2(as_type<half2>(x.x)), float2(as_type<half2>(x.y)));
}

static inline __attribute__((always_inline))
float4 source(uint outer, uint row, uint middle, uint column, const device _15& buffer0)
{
    return unpack_halves(source_fetch(outer, row, middle, column, buffer0));
}

static inline __attribute__((always_inline))
float4 clamped_source(uint outer, uint row, uint middle, uint column, const device _15& buffer0)
{
    return source(outer, min(row, 39u), middle, min(column, 35u), buffer0);
}

static inline __attribute__((always_inline))
float finish_lane(float carried0)
{
    return carried0;
}

static inline __attribute__((always_inline))
float4 finish(uint any_outer, uint any_row, uint any_middle, uint any_column, float4 carried0)
{
    return float4(finish_lane(carried0.x), finish_lane(carried0.y), finish_lane(carried0.z), finish_lane(carried0.w));
}

static inline __attribute__((always_inline))
uint store_address(uint outer, uint row, uint middle, uint column)
{
    return ((0u + (outer * 360u)) + (row * 9u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
uint magnitude_bits(float x)
{
    return as_type<uint>(x) & 2147483647u;
}

static inline __attribute__((always_inline))
float float_from_bits(uint bits)
{
    return as_type<float>(bits);
}

static inline __attribute__((always_inline))
float infinity()
{
    return float_from_bits(2139095040u);
}

static inline __attribute__((always_inline))
float with_sign_of(float x, float magnitude)
{
    return as_type<float>(magnitude_bits(magnitude) | (as_type<uint>(x) & 2147483648u));
}

static inline __attribute__((always_inline))
bool is_nan(float x)
{
    return magnitude_bits(x) > 2139095040u;
}

static inline __attribute__((always_inline))
float keep_nan(float x, float result)
{
    return is_nan(x) ? x : result;
}

static inline __attribute__((always_inline))
float round_to_half(float x)
{
    uint _175 = magnitude_bits(x);
    return keep_nan(x, with_sign_of(x, (_175 >= 1199566848u) ? infinity() : ((_175 < 947912704u) ? (rint(abs(x) * 16777216.0) / 16777216.0) : as_type<float>(((_175 + 4095u) + ((_175 >> 13u) & 1u)) & 4294959104u))));
}

static inline __attribute__((always_inline))
uint pack_pair(float2 x)
{
    return as_type<uint>(half2(float2(round_to_half(x.x), round_to_half(x.y))));
}

static inline __attribute__((always_inline))
uint2 pack_halves(float4 x)
{
    return uint2(pack_pair(x.xy), pack_pair(x.zw));
}

static inline __attribute__((always_inline))
void store_at(uint at, float4 value, device _18& buffer1)
{
    buffer1._m0[at] = pack_halves(value);
}

static inline __attribute__((always_inline))
void store(uint outer, uint row, uint middle, uint column, float4 value, device _18& buffer1)
{
    bool _251 = false;
    bool _254 = false;
    bool _256 = false;
    if (outer < 2u)
    {
        _251 = row < 40u;
    }
    else
    {
        _251 = false;
    }
    if (_251)
    {
        _254 = middle < 1u;
    }
    else
    {
        _254 = false;
    }
    if (_254)
    {
        _256 = column < 36u;
    }
    else
    {
        _256 = false;
    }
    if (_256)
    {
        store_at(store_address(outer, row, middle, column), value, buffer1);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _15& buffer0, device _18& buffer1)
{
    bool _300 = false;
    uint _307 = (naga_mod(group, 2u) * 32u) + (naga_mod(thread0, 8u) * 4u);
    uint _313 = 4u * ((naga_mod(naga_div(group, 2u), 2u) * 8u) + naga_div(thread0, 8u));
    uint _315 = naga_mod(naga_div(group, 4u), 1u);
    uint _316 = naga_div(group, 4u);
    if (!(_313 >= 40u))
    {
        _300 = _307 >= 36u;
    }
    else
    {
        _300 = true;
    }
    if (_300)
    {
        return;
    }
    float4 _328 = clamped_source(_316, _313 + 0u, _315, _307 + 0u, buffer0);
    float4 _331 = clamped_source(_316, _313 + 0u, _315, _307 + 1u, buffer0);
    float4 _334 = clamped_source(_316, _313 + 0u, _315, _307 + 2u, buffer0);
    float4 _337 = clamped_source(_316, _313 + 0u, _315, _307 + 3u, buffer0);
    store(_316, _313 + 0u, _315, _307 + 0u, finish(_316, _313 + 0u, _315, _307 + 0u, float4(_328.x, _331.x, _334.x, _337.x)), buffer1);
    store(_316, _313 + 1u, _315, _307 + 0u, finish(_316, _313 + 1u, _315, _307 + 0u, float4(_328.y, _331.y, _334.y, _337.y)), buffer1);
    store(_316, _313 + 2u, _315, _307 + 0u, finish(_316, _313 + 2u, _315, _307 + 0u, float4(_328.z, _331.z, _334.z, _337.z)), buffer1);
    store(_316, _313 + 3u, _315, _307 + 0u, finish(_316, _313 + 3u, _315, _307 + 0u, float4(_328.w, _331.w, _334.w, _337.w)), buffer1);
}

kernel void main0(const device _15& buffer0 [[buffer(0)]], device _18& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1);
}
