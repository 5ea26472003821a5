// Generated from kernels/wgsl/gemm.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 854741542f167377d19b6d208462ceee97a21f3bd64d6fe452539327b1f1606e

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Sizes
{
    uint at0;
    uint at1;
    uint at2;
    uint at3;
    uint at4;
};

struct _18
{
    float4 _m0[1];
};

struct _21
{
    float4 _m0[1];
};

struct _26
{
    Sizes _m0;
};

struct _29
{
    float4 _m0[1];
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
uint2 left_row(uint batch, uint row)
{
    return uint2(batch, row);
}

static inline __attribute__((always_inline))
uint left_address(uint batch, uint row, uint k)
{
    return (0u + (row * 32u)) + (naga_div(k, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 left_fetch(uint batch, uint row, uint k, const device _18& buffer0)
{
    return buffer0._m0[left_address(batch, row, k)];
}

static inline __attribute__((always_inline))
float4 left_quad(uint2 row, uint k, const device _18& buffer0)
{
    return left_fetch(row.x, row.y, k, buffer0);
}

static inline __attribute__((always_inline))
float4 load_left(uint2 row, uint k, const device _18& buffer0)
{
    float4 value = float4(0.0);
    value = left_quad(row, k, buffer0);
    return value;
}

static inline __attribute__((always_inline))
uint right_address(uint batch, uint k, uint column)
{
    return (0u + (k * 9u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 right_fetch(uint batch, uint k, uint column, const device _21& buffer1)
{
    return buffer1._m0[right_address(batch, k, column)];
}

static inline __attribute__((always_inline))
float4 load_right(uint batch, uint k, uint column, const device _21& buffer1)
{
    float4 value = float4(0.0);
    value = right_fetch(batch, k, min(column, 32u), buffer1);
    return value;
}

static inline __attribute__((always_inline))
float4 left_unpack(float4 held)
{
    return held;
}

static inline __attribute__((always_inline))
float4 right_unpack(float4 held)
{
    return held;
}

static inline __attribute__((always_inline))
float finish_lane(float carried0)
{
    return carried0;
}

static inline __attribute__((always_inline))
float4 finish(uint any_layer, uint any_batch, uint any_row, uint any_column, float4 carried0)
{
    return float4(finish_lane(carried0.x), finish_lane(carried0.y), finish_lane(carried0.z), finish_lane(carried0.w));
}

static inline __attribute__((always_inline))
uint store_address(uint layer, uint batch, uint row, uint column, constant _26& sizes)
{
    return ((0u + (layer * sizes._m0.at3)) + (row * 9u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float4 value, device _29& buffer2)
{
    buffer2._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint layer, uint batch, uint row, uint column, float4 value, constant _26& sizes, device _29& buffer2)
{
    bool _206 = false;
    bool _209 = false;
    if (batch < 1u)
    {
        _206 = row < sizes._m0.at4;
    }
    else
    {
        _206 = false;
    }
    if (_206)
    {
        _209 = column < 36u;
    }
    else
    {
        _209 = false;
    }
    if (_209)
    {
        store_at(store_address(layer, batch, row, column, sizes), value, buffer2);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _18& buffer0, const device _21& buffer1, threadgroup float4 (&tiles)[512], constant _26& sizes, device _29& buffer2)
{
    float4 next_right128 = float4(0.0);
    float4 sum3_0 = float4(0.0);
    float4 sum0_0 = float4(0.0);
    float4 next_left0 = float4(0.0);
    float4 sum1_0 = float4(0.0);
    float4 next_right0 = float4(0.0);
    float4 sum2_0 = float4(0.0);
    uint2 loop_bound = uint2(4294967295u);
    uint _281 = naga_mod(group, 2u);
    uint _282 = _281 * 32u;
    uint _286 = naga_mod(naga_div(group, 2u), sizes._m0.at0);
    uint _287 = _286 * 16u;
    uint _290 = naga_mod(thread0, 8u);
    uint _292 = naga_mod(naga_div(thread0, 8u), 4u);
    uint _293 = naga_div(thread0, 32u);
    uint _296 = naga_div((4u + layers) - 1u, layers);
    uint _297 = _296 * 32u;
    uint _298 = layer * _297;
    uint _300 = min((_298 + _297), 128u);
    uint _301 = thread0 + 0u;
    uint2 _305 = left_row(0u, min((_287 + naga_div(_301, 8u)), sizes._m0.at1));
    uint _306 = thread0 + 0u;
    uint _307 = thread0 + 128u;
    next_left0 = load_left(_305, _298 + (naga_mod(_301, 8u) * 4u), buffer0);
    next_right0 = load_right(0u, _298 + naga_div(_306, 8u), _282 + (naga_mod(_306, 8u) * 4u), buffer1);
    next_right128 = load_right(0u, _298 + naga_div(_307, 8u), _282 + (naga_mod(_307, 8u) * 4u), buffer1);
    uint k = _298;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(k < _300))
        {
            break;
        }
        tiles[min((_301 + naga_div(_301, 8u)), 511u)] = left_unpack(next_left0);
        tiles[min((144u + _306), 511u)] = right_unpack(next_right0);
        tiles[min((144u + _307), 511u)] = right_unpack(next_right128);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((k + 32u) < _300)
        {
            next_left0 = load_left(_305, (k + 32u) + (naga_mod(_301, 8u) * 4u), buffer0);
            next_right0 = load_right(0u, (k + 32u) + naga_div(_306, 8u), _282 + (naga_mod(_306, 8u) * 4u), buffer1);
            next_right128 = load_right(0u, (k + 32u) + naga_div(_307, 8u), _282 + (naga_mod(_307, 8u) * 4u), buffer1);
        }
        uint _404 = (_292 * 9u) + (_293 * 2u);
        uint _407 = (144u + (_293 * 64u)) + _290;
        uint _411 = min((_407 + 0u), 511u);
        uint _415 = min((_407 + 8u), 511u);
        uint _419 = min((_407 + 16u), 511u);
        uint _423 = min((_407 + 24u), 511u);
        uint _427 = min((_404 + 0u), 511u);
        uint _431 = min((_404 + 36u), 511u);
        uint _435 = min((_404 + 72u), 511u);
        uint _439 = min((_404 + 108u), 511u);
        sum0_0 = fma(float4(tiles[_427].x), tiles[_411], sum0_0);
        sum0_0 = fma(float4(tiles[_427].y), tiles[_415], sum0_0);
        sum0_0 = fma(float4(tiles[_427].z), tiles[_419], sum0_0);
        sum0_0 = fma(float4(tiles[_427].w), tiles[_423], sum0_0);
        sum1_0 = fma(float4(tiles[_431].x), tiles[_411], sum1_0);
        sum1_0 = fma(float4(tiles[_431].y), tiles[_415], sum1_0);
        sum1_0 = fma(float4(tiles[_431].z), tiles[_419], sum1_0);
        sum1_0 = fma(float4(tiles[_431].w), tiles[_423], sum1_0);
        sum2_0 = fma(float4(tiles[_435].x), tiles[_411], sum2_0);
        sum2_0 = fma(float4(tiles[_435].y), tiles[_415], sum2_0);
        sum2_0 = fma(float4(tiles[_435].z), tiles[_419], sum2_0);
        sum2_0 = fma(float4(tiles[_435].w), tiles[_423], sum2_0);
        sum3_0 = fma(float4(tiles[_439].x), tiles[_411], sum3_0);
        sum3_0 = fma(float4(tiles[_439].y), tiles[_415], sum3_0);
        sum3_0 = fma(float4(tiles[_439].z), tiles[_419], sum3_0);
        sum3_0 = fma(float4(tiles[_439].w), tiles[_423], sum3_0);
        uint _509 = min((_407 + 32u), 511u);
        uint _513 = min((_407 + 40u), 511u);
        uint _517 = min((_407 + 48u), 511u);
        uint _521 = min((_407 + 56u), 511u);
        uint _525 = min((_404 + 1u), 511u);
        uint _529 = min((_404 + 37u), 511u);
        uint _533 = min((_404 + 73u), 511u);
        uint _537 = min((_404 + 109u), 511u);
        sum0_0 = fma(float4(tiles[_525].x), tiles[_509], sum0_0);
        sum0_0 = fma(float4(tiles[_525].y), tiles[_513], sum0_0);
        sum0_0 = fma(float4(tiles[_525].z), tiles[_517], sum0_0);
        sum0_0 = fma(float4(tiles[_525].w), tiles[_521], sum0_0);
        sum1_0 = fma(float4(tiles[_529].x), tiles[_509], sum1_0);
        sum1_0 = fma(float4(tiles[_529].y), tiles[_513], sum1_0);
        sum1_0 = fma(float4(tiles[_529].z), tiles[_517], sum1_0);
        sum1_0 = fma(float4(tiles[_529].w), tiles[_521], sum1_0);
        sum2_0 = fma(float4(tiles[_533].x), tiles[_509], sum2_0);
        sum2_0 = fma(float4(tiles[_533].y), tiles[_513], sum2_0);
        sum2_0 = fma(float4(tiles[_533].z), tiles[_517], sum2_0);
        sum2_0 = fma(float4(tiles[_533].w), tiles[_521], sum2_0);
        sum3_0 = fma(float4(tiles[_537].x), tiles[_509], sum3_0);
        sum3_0 = fma(float4(tiles[_537].y), tiles[_513], sum3_0);
        sum3_0 = fma(float4(tiles[_537].z), tiles[_517], sum3_0);
        sum3_0 = fma(float4(tiles[_537].w), tiles[_521], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        k += 32u;
        continue;
    }
    tiles[min(((((_293 * 128u) + (_292 * 8u)) + _290) + 0u), 511u)] = sum0_0;
    tiles[min(((((_293 * 128u) + (_292 * 8u)) + _290) + 32u), 511u)] = sum1_0;
    tiles[min(((((_293 * 128u) + (_292 * 8u)) + _290) + 64u), 511u)] = sum2_0;
    tiles[min(((((_293 * 128u) + (_292 * 8u)) + _290) + 96u), 511u)] = sum3_0;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _639 = min((thread0 + 0u), 127u);
    uint _664 = ((thread0 + 0u) < 128u) ? (_287 + naga_div(_639, 8u)) : (sizes._m0.at1 + 1u);
    uint _667 = _282 + (4u * naga_mod(_639, 8u));
    store(layer, 0u, _664, _667, finish(layer, 0u, _664, _667, ((tiles[min((_639 + 0u), 511u)] + tiles[min((_639 + 128u), 511u)]) + tiles[min((_639 + 256u), 511u)]) + tiles[min((_639 + 384u), 511u)]), sizes, buffer2);
}

kernel void main0(const device _18& buffer0 [[buffer(0)]], const device _21& buffer1 [[buffer(1)]], device _29& buffer2 [[buffer(2)]], constant _26& sizes [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 tiles[512];
    uint _1523 = (gl_WorkGroupID.y * gl_NumWorkGroups.x) + gl_WorkGroupID.x;
    if (_1523 < sizes._m0.at2)
    {
        run(_1523, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, tiles, sizes, buffer2);
        return;
    }
    else
    {
        return;
    }
}
