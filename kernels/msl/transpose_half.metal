// Generated from kernels/wgsl/transpose.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: 7beb4de094ef1306ffa45f52a87fae4543de604ef64080eb75811b8bd14a96b0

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
    uint _162 = magnitude_bits(x);
    return keep_nan(x, with_sign_of(x, (_162 >= 1199566848u) ? infinity() : ((_162 < 947912704u) ? (rint(abs(x) * 16777216.0) / 16777216.0) : as_type<float>(((_162 + 4095u) + ((_162 >> 13u) & 1u)) & 4294959104u))));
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
    bool _238 = false;
    bool _241 = false;
    bool _243 = false;
    if (outer < 2u)
    {
        _238 = row < 40u;
    }
    else
    {
        _238 = false;
    }
    if (_238)
    {
        _241 = middle < 1u;
    }
    else
    {
        _241 = false;
    }
    if (_241)
    {
        _243 = column < 36u;
    }
    else
    {
        _243 = false;
    }
    if (_243)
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
    bool _287 = false;
    uint _294 = 4u * ((naga_mod(group, 2u) * 8u) + naga_mod(thread0, 8u));
    uint _300 = 4u * ((naga_mod(naga_div(group, 2u), 2u) * 8u) + naga_div(thread0, 8u));
    uint _302 = naga_mod(naga_div(group, 4u), 1u);
    uint _303 = naga_div(group, 4u);
    if (!(_300 >= 40u))
    {
        _287 = _294 >= 36u;
    }
    else
    {
        _287 = true;
    }
    if (_287)
    {
        return;
    }
    float4 _315 = source(_303, _300, _302, min((_294 + 0u), 35u), buffer0);
    float4 _318 = source(_303, _300, _302, min((_294 + 1u), 35u), buffer0);
    float4 _321 = source(_303, _300, _302, min((_294 + 2u), 35u), buffer0);
    float4 _324 = source(_303, _300, _302, min((_294 + 3u), 35u), buffer0);
    store(_303, _300 + 0u, _302, _294, finish(_303, _300 + 0u, _302, _294, float4(_315.x, _318.x, _321.x, _324.x)), buffer1);
    store(_303, _300 + 1u, _302, _294, finish(_303, _300 + 1u, _302, _294, float4(_315.y, _318.y, _321.y, _324.y)), buffer1);
    store(_303, _300 + 2u, _302, _294, finish(_303, _300 + 2u, _302, _294, float4(_315.z, _318.z, _321.z, _324.z)), buffer1);
    store(_303, _300 + 3u, _302, _294, finish(_303, _300 + 3u, _302, _294, float4(_315.w, _318.w, _321.w, _324.w)), buffer1);
}

kernel void main0(const device _15& buffer0 [[buffer(0)]], device _18& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1);
}
