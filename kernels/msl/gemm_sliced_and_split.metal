// Generated from kernels/wgsl/gemm.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: ed3fafcd98da242bf0bd663654aada5ca7f1d8addf1ff3ba6b9b5aaedfffc623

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

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _23
{
    float4 _m0[1];
};

struct _26
{
    float4 _m0[1];
};

struct _31
{
    Sizes _m0;
};

struct _34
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
float4 left_fetch(uint batch, uint row, uint k, const device _23& buffer0)
{
    return buffer0._m0[left_address(batch, row, k)];
}

static inline __attribute__((always_inline))
float4 left_quad(uint2 row, uint k, const device _23& buffer0)
{
    return left_fetch(row.x, row.y, k, buffer0);
}

static inline __attribute__((always_inline))
float4 load_left(uint2 row, uint k, const device _23& buffer0)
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
float4 right_fetch(uint batch, uint k, uint column, const device _26& buffer1)
{
    return buffer1._m0[right_address(batch, k, column)];
}

static inline __attribute__((always_inline))
float4 load_right(uint batch, uint k, uint column, const device _26& buffer1)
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
float4 left_values(float4 held, uint k)
{
    return left_unpack(held);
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
uint store_address(uint layer, uint batch, uint row, uint column, constant _31& sizes)
{
    return ((0u + (layer * sizes._m0.at3)) + (row * 9u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float4 value, device _34& buffer2)
{
    buffer2._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint layer, uint batch, uint row, uint column, float4 value, constant _31& sizes, device _34& buffer2)
{
    bool _223 = false;
    bool _226 = false;
    if (batch < 1u)
    {
        _223 = row < sizes._m0.at4;
    }
    else
    {
        _223 = false;
    }
    if (_223)
    {
        _226 = column < 36u;
    }
    else
    {
        _226 = false;
    }
    if (_226)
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
void run(uint group, uint thread0, uint layer, uint layers, const device _23& buffer0, const device _26& buffer1, threadgroup float4 (&tiles)[512], constant _31& sizes, device _34& buffer2)
{
    float4 next_right128 = float4(0.0);
    float4 sum3_0 = float4(0.0);
    float4 sum0_0 = float4(0.0);
    float4 next_left0 = float4(0.0);
    float4 sum1_0 = float4(0.0);
    float4 next_right0 = float4(0.0);
    float4 sum2_0 = float4(0.0);
    uint2 loop_bound = uint2(4294967295u);
    uint _298 = naga_mod(group, 2u);
    uint _299 = _298 * 32u;
    uint _303 = naga_mod(naga_div(group, 2u), sizes._m0.at0);
    uint _304 = _303 * 16u;
    uint _307 = naga_mod(thread0, 2u);
    uint _309 = naga_mod(naga_div(thread0, 4u), 4u);
    uint _311 = _307 + (_309 * 2u);
    uint _313 = naga_mod(naga_div(thread0, 2u), 2u);
    uint _315 = naga_mod(naga_div(thread0, 16u), 2u);
    uint _317 = _313 + (_315 * 2u);
    uint _318 = naga_div(thread0, 32u);
    uint _321 = naga_div((4u + layers) - 1u, layers);
    uint _322 = _321 * 32u;
    uint _323 = layer * _322;
    uint _325 = min((_323 + _322), 128u);
    uint2 _330 = left_row(0u, min((_304 + naga_div(thread0 + 0u, 8u)), sizes._m0.at1));
    next_left0 = load_left(_330, _323 + (naga_mod(thread0 + 0u, 8u) * 4u), buffer0);
    uint _340 = thread0 + 0u;
    next_right0 = load_right(0u, _323 + naga_div(_340, 8u), _299 + (naga_mod(_340, 8u) * 4u), buffer1);
    uint _349 = thread0 + 128u;
    next_right128 = load_right(0u, _323 + naga_div(_349, 8u), _299 + (naga_mod(_349, 8u) * 4u), buffer1);
    uint k = _323;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(k < _325))
        {
            break;
        }
        uint _384 = thread0 + 0u;
        tiles[min((_384 + naga_div(_384, 8u)), 511u)] = left_values(next_left0, k + (naga_mod(_384, 8u) * 4u));
        tiles[min((144u + (thread0 + 0u)), 511u)] = right_unpack(next_right0);
        tiles[min((144u + (thread0 + 128u)), 511u)] = right_unpack(next_right128);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((k + 32u) < _325)
        {
            next_left0 = load_left(_330, (k + 32u) + (naga_mod(thread0 + 0u, 8u) * 4u), buffer0);
            uint _430 = thread0 + 0u;
            next_right0 = load_right(0u, (k + 32u) + naga_div(_430, 8u), _299 + (naga_mod(_430, 8u) * 4u), buffer1);
            uint _441 = thread0 + 128u;
            next_right128 = load_right(0u, (k + 32u) + naga_div(_441, 8u), _299 + (naga_mod(_441, 8u) * 4u), buffer1);
        }
        uint _452 = (144u + (_318 * 64u)) + _311;
        uint _455 = (_317 * 9u) + (_318 * 2u);
        uint _459 = min((_452 + 0u), 511u);
        uint _463 = min((_452 + 8u), 511u);
        uint _467 = min((_452 + 16u), 511u);
        uint _471 = min((_452 + 24u), 511u);
        uint _475 = min((_455 + 0u), 511u);
        uint _479 = min((_455 + 36u), 511u);
        uint _483 = min((_455 + 72u), 511u);
        uint _487 = min((_455 + 108u), 511u);
        sum0_0 = fma(float4(tiles[_475].x), tiles[_459], sum0_0);
        sum1_0 = fma(float4(tiles[_479].x), tiles[_459], sum1_0);
        sum2_0 = fma(float4(tiles[_483].x), tiles[_459], sum2_0);
        sum3_0 = fma(float4(tiles[_487].x), tiles[_459], sum3_0);
        sum0_0 = fma(float4(tiles[_475].y), tiles[_463], sum0_0);
        sum1_0 = fma(float4(tiles[_479].y), tiles[_463], sum1_0);
        sum2_0 = fma(float4(tiles[_483].y), tiles[_463], sum2_0);
        sum3_0 = fma(float4(tiles[_487].y), tiles[_463], sum3_0);
        sum0_0 = fma(float4(tiles[_475].z), tiles[_467], sum0_0);
        sum1_0 = fma(float4(tiles[_479].z), tiles[_467], sum1_0);
        sum2_0 = fma(float4(tiles[_483].z), tiles[_467], sum2_0);
        sum3_0 = fma(float4(tiles[_487].z), tiles[_467], sum3_0);
        sum0_0 = fma(float4(tiles[_475].w), tiles[_471], sum0_0);
        sum1_0 = fma(float4(tiles[_479].w), tiles[_471], sum1_0);
        sum2_0 = fma(float4(tiles[_483].w), tiles[_471], sum2_0);
        sum3_0 = fma(float4(tiles[_487].w), tiles[_471], sum3_0);
        uint _557 = min((_452 + 32u), 511u);
        uint _561 = min((_452 + 40u), 511u);
        uint _565 = min((_452 + 48u), 511u);
        uint _569 = min((_452 + 56u), 511u);
        uint _573 = min((_455 + 1u), 511u);
        uint _577 = min((_455 + 37u), 511u);
        uint _581 = min((_455 + 73u), 511u);
        uint _585 = min((_455 + 109u), 511u);
        sum0_0 = fma(float4(tiles[_573].x), tiles[_557], sum0_0);
        sum1_0 = fma(float4(tiles[_577].x), tiles[_557], sum1_0);
        sum2_0 = fma(float4(tiles[_581].x), tiles[_557], sum2_0);
        sum3_0 = fma(float4(tiles[_585].x), tiles[_557], sum3_0);
        sum0_0 = fma(float4(tiles[_573].y), tiles[_561], sum0_0);
        sum1_0 = fma(float4(tiles[_577].y), tiles[_561], sum1_0);
        sum2_0 = fma(float4(tiles[_581].y), tiles[_561], sum2_0);
        sum3_0 = fma(float4(tiles[_585].y), tiles[_561], sum3_0);
        sum0_0 = fma(float4(tiles[_573].z), tiles[_565], sum0_0);
        sum1_0 = fma(float4(tiles[_577].z), tiles[_565], sum1_0);
        sum2_0 = fma(float4(tiles[_581].z), tiles[_565], sum2_0);
        sum3_0 = fma(float4(tiles[_585].z), tiles[_565], sum3_0);
        sum0_0 = fma(float4(tiles[_573].w), tiles[_569], sum0_0);
        sum1_0 = fma(float4(tiles[_577].w), tiles[_569], sum1_0);
        sum2_0 = fma(float4(tiles[_581].w), tiles[_569], sum2_0);
        sum3_0 = fma(float4(tiles[_585].w), tiles[_569], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        k += 32u;
        continue;
    }
    tiles[min(((((_318 * 128u) + (_317 * 8u)) + _311) + 0u), 511u)] = sum0_0;
    tiles[min(((((_318 * 128u) + (_317 * 8u)) + _311) + 32u), 511u)] = sum1_0;
    tiles[min(((((_318 * 128u) + (_317 * 8u)) + _311) + 64u), 511u)] = sum2_0;
    tiles[min(((((_318 * 128u) + (_317 * 8u)) + _311) + 96u), 511u)] = sum3_0;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _687 = min((thread0 + 0u), 127u);
    uint _712 = ((thread0 + 0u) < 128u) ? (_304 + naga_div(_687, 8u)) : (sizes._m0.at1 + 1u);
    uint _715 = _299 + (4u * naga_mod(_687, 8u));
    store(layer, 0u, _712, _715, finish(layer, 0u, _712, _715, ((tiles[min((_687 + 0u), 511u)] + tiles[min((_687 + 128u), 511u)]) + tiles[min((_687 + 256u), 511u)]) + tiles[min((_687 + 384u), 511u)]), sizes, buffer2);
}

kernel void main0(const device _23& buffer0 [[buffer(0)]], const device _26& buffer1 [[buffer(1)]], device _34& buffer2 [[buffer(2)]], constant _31& sizes [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 tiles[512];
    uint _2068 = (gl_WorkGroupID.y * gl_NumWorkGroups.x) + gl_WorkGroupID.x;
    if (_2068 < sizes._m0.at2)
    {
        run(_2068, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, tiles, sizes, buffer2);
        return;
    }
    else
    {
        return;
    }
}
