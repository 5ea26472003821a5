// Generated from kernels/wgsl/transpose.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: b2c995ca112d5f7d49cf3262b523a4c15fc801450e357fca5c77ba91f2cf9559

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _20
{
    uint2 _m0[1];
};

struct _23
{
    uint2 _m0[1];
};

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint naga_mod(uint lhs, uint rhs)
{
    return lhs % ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint source_address(uint outer, uint row, uint middle, uint column)
{
    return ((0u + (outer * 360u)) + (naga_div(row, 4u) * 1u)) + (column * 10u);
}

static inline __attribute__((always_inline))
uint2 source_fetch(uint outer, uint row, uint middle, uint column, const device _20& buffer0)
{
    return buffer0._m0[source_address(outer, row, middle, column)];
}

static inline __attribute__((always_inline))
float4 unpack_halves(uint2 x)
{
    return float4(float2(as_type<half2>(x.x)), float2(as_type<half2>(x.y)));
}

static inline __attribute__((always_inline))
float4 source(uint outer, uint row, uint middle, uint column, const device _20& buffer0)
{
    return unpack_halves(source_fetch(outer, row, middle, column, buffer0));
}

static inline __attribute__((always_inline))
float4 clamped_source(uint outer, uint row, uint middle, uint column, const device _20& buffer0)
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
    return (as_type<int>(x) < 0) ? (-abs(magnitude)) : abs(magnitude);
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
    uint _185 = magnitude_bits(x);
    return keep_nan(x, with_sign_of(x, (_185 >= 1199566848u) ? infinity() : ((_185 < 947912704u) ? (rint(abs(x) * 16777216.0) / 16777216.0) : as_type<float>(((_185 + 4095u) + ((_185 >> 13u) & 1u)) & 4294959104u))));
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
void store_at(uint at, float4 value, device _23& buffer1)
{
    buffer1._m0[at] = pack_halves(value);
}

static inline __attribute__((always_inline))
void store(uint outer, uint row, uint middle, uint column, float4 value, device _23& buffer1)
{
    bool _263 = false;
    bool _266 = false;
    bool _268 = false;
    if (outer < 2u)
    {
        _263 = row < 40u;
    }
    else
    {
        _263 = false;
    }
    if (_263)
    {
        _266 = middle < 1u;
    }
    else
    {
        _266 = false;
    }
    if (_266)
    {
        _268 = column < 36u;
    }
    else
    {
        _268 = false;
    }
    if (_268)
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
void run(uint group, uint thread0, uint layer, uint layers, const device _20& buffer0, device _23& buffer1)
{
    bool _312 = false;
    uint _319 = (naga_mod(group, 2u) * 32u) + (naga_mod(thread0, 8u) * 4u);
    uint _325 = 4u * ((naga_mod(naga_div(group, 2u), 2u) * 8u) + naga_div(thread0, 8u));
    uint _327 = naga_mod(naga_div(group, 4u), 1u);
    uint _328 = naga_div(group, 4u);
    if (!(_325 >= 40u))
    {
        _312 = _319 >= 36u;
    }
    else
    {
        _312 = true;
    }
    if (_312)
    {
        return;
    }
    float4 _340 = clamped_source(_328, _325 + 0u, _327, _319 + 0u, buffer0);
    float4 _343 = clamped_source(_328, _325 + 0u, _327, _319 + 1u, buffer0);
    float4 _346 = clamped_source(_328, _325 + 0u, _327, _319 + 2u, buffer0);
    float4 _349 = clamped_source(_328, _325 + 0u, _327, _319 + 3u, buffer0);
    store(_328, _325 + 0u, _327, _319 + 0u, finish(_328, _325 + 0u, _327, _319 + 0u, float4(_340.x, _343.x, _346.x, _349.x)), buffer1);
    store(_328, _325 + 1u, _327, _319 + 0u, finish(_328, _325 + 1u, _327, _319 + 0u, float4(_340.y, _343.y, _346.y, _349.y)), buffer1);
    store(_328, _325 + 2u, _327, _319 + 0u, finish(_328, _325 + 2u, _327, _319 + 0u, float4(_340.z, _343.z, _346.z, _349.z)), buffer1);
    store(_328, _325 + 3u, _327, _319 + 0u, finish(_328, _325 + 3u, _327, _319 + 0u, float4(_340.w, _343.w, _346.w, _349.w)), buffer1);
}

kernel void main0(const device _20& buffer0 [[buffer(0)]], device _23& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1);
}
