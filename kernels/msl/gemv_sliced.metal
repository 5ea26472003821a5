// Generated from kernels/wgsl/gemv.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 256
// WGSL digest: 3a30e7a90d667505881bf472475f3d8ac438d199773a1adac5f856b929030f1b

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct _16
{
    float4 _m0[1];
};

struct _19
{
    float4 _m0[1];
};

struct _24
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
uint right_address(uint batch, uint k, uint column)
{
    return (0u + (k * 17u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 right(uint batch, uint k, uint column, const device _19& buffer1)
{
    return buffer1._m0[right_address(batch, k, column)];
}

static inline __attribute__((always_inline))
float4 load_right(uint batch, uint k, uint column, const device _19& buffer1)
{
    float4 value = float4(0.0);
    if (k < 260u)
    {
        value = right(batch, k, min(column, 64u), buffer1);
    }
    return value;
}

static inline __attribute__((always_inline))
uint left_address(uint batch, uint row, uint k)
{
    return 0u + (naga_div(k, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 left(uint batch, uint row, uint k, const device _16& buffer0)
{
    return buffer0._m0[left_address(batch, row, k)];
}

static inline __attribute__((always_inline))
float4 left_quad(uint2 row, uint k, const device _16& buffer0)
{
    return left(row.x, row.y, k, buffer0);
}

static inline __attribute__((always_inline))
float4 load_left(uint2 row, uint k, const device _16& buffer0)
{
    float4 value = float4(0.0);
    if (k < 260u)
    {
        value = left_quad(row, k, buffer0);
    }
    return value;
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
uint store_address(uint layer, uint batch, uint row, uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store(uint layer, uint batch, uint row, uint column, float4 value, device _24& buffer2)
{
    bool _174 = false;
    bool _177 = false;
    if (batch < 1u)
    {
        _174 = row < 1u;
    }
    else
    {
        _174 = false;
    }
    if (_174)
    {
        _177 = column < 68u;
    }
    else
    {
        _177 = false;
    }
    if (_177)
    {
        buffer2._m0[store_address(layer, batch, row, column)] = value;
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _16& buffer0, const device _19& buffer1, threadgroup float4 (&tiles)[256], device _24& buffer2)
{
    float4 sum0_0 = float4(0.0);
    uint2 loop_bound = uint2(4294967295u);
    uint _235 = naga_mod(group, 2u);
    uint _236 = _235 * 64u;
    uint _238 = naga_mod(naga_div(group, 2u), 1u);
    uint _239 = _238 * 1u;
    uint _240 = naga_mod(thread0, 16u);
    uint _242 = naga_mod(naga_div(thread0, 16u), 1u);
    uint _243 = naga_div(thread0, 16u);
    uint2 _247 = left_row(0u, min(((_239 + _242) + 0u), 0u));
    uint start = 0u;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(start < 260u))
        {
            break;
        }
        uint _279 = start + (4u * (_243 + 0u));
        float4 _300 = load_left(_247, _279, buffer0);
        sum0_0 = fma(float4(_300.x), load_right(0u, _279 + 0u, _236 + (4u * (_240 + 0u)), buffer1), sum0_0);
        sum0_0 = fma(float4(_300.y), load_right(0u, _279 + 1u, _236 + (4u * (_240 + 0u)), buffer1), sum0_0);
        sum0_0 = fma(float4(_300.z), load_right(0u, _279 + 2u, _236 + (4u * (_240 + 0u)), buffer1), sum0_0);
        sum0_0 = fma(float4(_300.w), load_right(0u, _279 + 3u, _236 + (4u * (_240 + 0u)), buffer1), sum0_0);
        uint _322 = start + (4u * (_243 + 16u));
        float4 _343 = load_left(_247, _322, buffer0);
        sum0_0 = fma(float4(_343.x), load_right(0u, _322 + 0u, _236 + (4u * (_240 + 0u)), buffer1), sum0_0);
        sum0_0 = fma(float4(_343.y), load_right(0u, _322 + 1u, _236 + (4u * (_240 + 0u)), buffer1), sum0_0);
        sum0_0 = fma(float4(_343.z), load_right(0u, _322 + 2u, _236 + (4u * (_240 + 0u)), buffer1), sum0_0);
        sum0_0 = fma(float4(_343.w), load_right(0u, _322 + 3u, _236 + (4u * (_240 + 0u)), buffer1), sum0_0);
        start += 128u;
        continue;
    }
    tiles[min(((((_243 * 16u) + (_242 * 16u)) + _240) + 0u), 255u)] = sum0_0;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _374 = min((thread0 + 0u), 15u);
    float4 _443 = ((((((((((((tiles[min((_374 + 0u), 255u)] + tiles[min((_374 + 16u), 255u)]) + tiles[min((_374 + 32u), 255u)]) + tiles[min((_374 + 48u), 255u)]) + tiles[min((_374 + 64u), 255u)]) + tiles[min((_374 + 80u), 255u)]) + tiles[min((_374 + 96u), 255u)]) + tiles[min((_374 + 112u), 255u)]) + tiles[min((_374 + 128u), 255u)]) + tiles[min((_374 + 144u), 255u)]) + tiles[min((_374 + 160u), 255u)]) + tiles[min((_374 + 176u), 255u)]) + tiles[min((_374 + 192u), 255u)]) + tiles[min((_374 + 208u), 255u)];
    uint _459 = ((thread0 + 0u) < 16u) ? (_239 + naga_div(_374, 16u)) : (0u + 1u);
    uint _462 = _236 + (4u * naga_mod(_374, 16u));
    store(layer, 0u, _459, _462, finish(layer, 0u, _459, _462, (_443 + tiles[min((_374 + 224u), 255u)]) + tiles[min((_374 + 240u), 255u)]), buffer2);
}

kernel void main0(const device _16& buffer0 [[buffer(0)]], const device _19& buffer1 [[buffer(1)]], device _24& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 tiles[256];
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, tiles, buffer2);
}
