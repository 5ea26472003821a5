// Generated from kernels/wgsl/gemv.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 256
// WGSL digest: 2a1f966993f57c037ceea72df63ac821b01773e1fc450e342c6abcbcfd11dd6d

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _22
{
    float4 _m0[1];
};

struct _25
{
    float4 _m0[1];
};

struct _30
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
float4 right_fetch(uint batch, uint k, uint column, const device _25& buffer1)
{
    return buffer1._m0[right_address(batch, k, column)];
}

static inline __attribute__((always_inline))
float4 load_right(uint batch, uint k, uint column, const device _25& buffer1)
{
    float4 value = float4(0.0);
    if (k < 260u)
    {
        value = right_fetch(batch, k, min(column, 64u), buffer1);
    }
    return value;
}

static inline __attribute__((always_inline))
float4 right_unpack(float4 held)
{
    return held;
}

static inline __attribute__((always_inline))
uint left_address(uint batch, uint row, uint k)
{
    return 0u + (naga_div(k, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 left_fetch(uint batch, uint row, uint k, const device _22& buffer0)
{
    return buffer0._m0[left_address(batch, row, k)];
}

static inline __attribute__((always_inline))
float4 left_quad(uint2 row, uint k, const device _22& buffer0)
{
    return left_fetch(row.x, row.y, k, buffer0);
}

static inline __attribute__((always_inline))
float4 load_left(uint2 row, uint k, const device _22& buffer0)
{
    float4 value = float4(0.0);
    if (k < 260u)
    {
        value = left_quad(row, k, buffer0);
    }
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
void store_at(uint at, float4 value, device _30& buffer2)
{
    buffer2._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint layer, uint batch, uint row, uint column, float4 value, device _30& buffer2)
{
    bool _209 = false;
    bool _212 = false;
    if (batch < 1u)
    {
        _209 = row < 1u;
    }
    else
    {
        _209 = false;
    }
    if (_209)
    {
        _212 = column < 68u;
    }
    else
    {
        _212 = false;
    }
    if (_212)
    {
        store_at(store_address(layer, batch, row, column), value, buffer2);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _22& buffer0, const device _25& buffer1, threadgroup float4 (&tiles)[256], device _30& buffer2)
{
    float4 sum0_0 = float4(0.0);
    uint2 loop_bound = uint2(4294967295u);
    uint _270 = naga_mod(group, 2u);
    uint _271 = _270 * 64u;
    uint _273 = naga_mod(naga_div(group, 2u), 1u);
    uint _274 = _273 * 1u;
    uint _275 = naga_mod(thread0, 16u);
    uint _277 = naga_mod(naga_div(thread0, 16u), 1u);
    uint _278 = naga_div(thread0, 16u);
    uint2 _282 = left_row(0u, min(((_274 + _277) + 0u), 0u));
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
        uint _314 = start + (4u * (_278 + 0u));
        float4 _340 = left_values(load_left(_282, _314, buffer0), _314);
        sum0_0 = fma(float4(_340.x), right_unpack(load_right(0u, _314 + 0u, _271 + (4u * (_275 + 0u)), buffer1)), sum0_0);
        sum0_0 = fma(float4(_340.y), right_unpack(load_right(0u, _314 + 1u, _271 + (4u * (_275 + 0u)), buffer1)), sum0_0);
        sum0_0 = fma(float4(_340.z), right_unpack(load_right(0u, _314 + 2u, _271 + (4u * (_275 + 0u)), buffer1)), sum0_0);
        sum0_0 = fma(float4(_340.w), right_unpack(load_right(0u, _314 + 3u, _271 + (4u * (_275 + 0u)), buffer1)), sum0_0);
        uint _362 = start + (4u * (_278 + 16u));
        float4 _388 = left_values(load_left(_282, _362, buffer0), _362);
        sum0_0 = fma(float4(_388.x), right_unpack(load_right(0u, _362 + 0u, _271 + (4u * (_275 + 0u)), buffer1)), sum0_0);
        sum0_0 = fma(float4(_388.y), right_unpack(load_right(0u, _362 + 1u, _271 + (4u * (_275 + 0u)), buffer1)), sum0_0);
        sum0_0 = fma(float4(_388.z), right_unpack(load_right(0u, _362 + 2u, _271 + (4u * (_275 + 0u)), buffer1)), sum0_0);
        sum0_0 = fma(float4(_388.w), right_unpack(load_right(0u, _362 + 3u, _271 + (4u * (_275 + 0u)), buffer1)), sum0_0);
        start += 128u;
        continue;
    }
    tiles[min(((((_278 * 16u) + (_277 * 16u)) + _275) + 0u), 255u)] = sum0_0;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _419 = min((thread0 + 0u), 15u);
    float4 _488 = ((((((((((((tiles[min((_419 + 0u), 255u)] + tiles[min((_419 + 16u), 255u)]) + tiles[min((_419 + 32u), 255u)]) + tiles[min((_419 + 48u), 255u)]) + tiles[min((_419 + 64u), 255u)]) + tiles[min((_419 + 80u), 255u)]) + tiles[min((_419 + 96u), 255u)]) + tiles[min((_419 + 112u), 255u)]) + tiles[min((_419 + 128u), 255u)]) + tiles[min((_419 + 144u), 255u)]) + tiles[min((_419 + 160u), 255u)]) + tiles[min((_419 + 176u), 255u)]) + tiles[min((_419 + 192u), 255u)]) + tiles[min((_419 + 208u), 255u)];
    uint _504 = ((thread0 + 0u) < 16u) ? (_274 + naga_div(_419, 16u)) : (0u + 1u);
    uint _507 = _271 + (4u * naga_mod(_419, 16u));
    store(layer, 0u, _504, _507, finish(layer, 0u, _504, _507, (_488 + tiles[min((_419 + 224u), 255u)]) + tiles[min((_419 + 240u), 255u)]), buffer2);
}

kernel void main0(const device _22& buffer0 [[buffer(0)]], const device _25& buffer1 [[buffer(1)]], device _30& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 tiles[256];
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, tiles, buffer2);
}
