// Generated from kernels/wgsl/gemv.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 256
// WGSL digest: dc5a5756d7ce292a29b13de04c24238e8714c4a2b726d4ad49dd20f750089b0d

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
    bool _202 = false;
    bool _205 = false;
    if (batch < 1u)
    {
        _202 = row < 1u;
    }
    else
    {
        _202 = false;
    }
    if (_202)
    {
        _205 = column < 68u;
    }
    else
    {
        _205 = false;
    }
    if (_205)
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
    uint _263 = naga_mod(group, 2u);
    uint _264 = _263 * 64u;
    uint _266 = naga_mod(naga_div(group, 2u), 1u);
    uint _267 = _266 * 1u;
    uint _268 = naga_mod(thread0, 16u);
    uint _270 = naga_mod(naga_div(thread0, 16u), 1u);
    uint _271 = naga_div(thread0, 16u);
    uint2 _275 = left_row(0u, min(((_267 + _270) + 0u), 0u));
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
        uint _307 = start + (4u * (_271 + 0u));
        float4 _333 = left_unpack(load_left(_275, _307, buffer0));
        sum0_0 = fma(float4(_333.x), right_unpack(load_right(0u, _307 + 0u, _264 + (4u * (_268 + 0u)), buffer1)), sum0_0);
        sum0_0 = fma(float4(_333.y), right_unpack(load_right(0u, _307 + 1u, _264 + (4u * (_268 + 0u)), buffer1)), sum0_0);
        sum0_0 = fma(float4(_333.z), right_unpack(load_right(0u, _307 + 2u, _264 + (4u * (_268 + 0u)), buffer1)), sum0_0);
        sum0_0 = fma(float4(_333.w), right_unpack(load_right(0u, _307 + 3u, _264 + (4u * (_268 + 0u)), buffer1)), sum0_0);
        uint _355 = start + (4u * (_271 + 16u));
        float4 _381 = left_unpack(load_left(_275, _355, buffer0));
        sum0_0 = fma(float4(_381.x), right_unpack(load_right(0u, _355 + 0u, _264 + (4u * (_268 + 0u)), buffer1)), sum0_0);
        sum0_0 = fma(float4(_381.y), right_unpack(load_right(0u, _355 + 1u, _264 + (4u * (_268 + 0u)), buffer1)), sum0_0);
        sum0_0 = fma(float4(_381.z), right_unpack(load_right(0u, _355 + 2u, _264 + (4u * (_268 + 0u)), buffer1)), sum0_0);
        sum0_0 = fma(float4(_381.w), right_unpack(load_right(0u, _355 + 3u, _264 + (4u * (_268 + 0u)), buffer1)), sum0_0);
        start += 128u;
        continue;
    }
    tiles[min(((((_271 * 16u) + (_270 * 16u)) + _268) + 0u), 255u)] = sum0_0;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _412 = min((thread0 + 0u), 15u);
    float4 _481 = ((((((((((((tiles[min((_412 + 0u), 255u)] + tiles[min((_412 + 16u), 255u)]) + tiles[min((_412 + 32u), 255u)]) + tiles[min((_412 + 48u), 255u)]) + tiles[min((_412 + 64u), 255u)]) + tiles[min((_412 + 80u), 255u)]) + tiles[min((_412 + 96u), 255u)]) + tiles[min((_412 + 112u), 255u)]) + tiles[min((_412 + 128u), 255u)]) + tiles[min((_412 + 144u), 255u)]) + tiles[min((_412 + 160u), 255u)]) + tiles[min((_412 + 176u), 255u)]) + tiles[min((_412 + 192u), 255u)]) + tiles[min((_412 + 208u), 255u)];
    uint _497 = ((thread0 + 0u) < 16u) ? (_267 + naga_div(_412, 16u)) : (0u + 1u);
    uint _500 = _264 + (4u * naga_mod(_412, 16u));
    store(layer, 0u, _497, _500, finish(layer, 0u, _497, _500, (_481 + tiles[min((_412 + 224u), 255u)]) + tiles[min((_412 + 240u), 255u)]), buffer2);
}

kernel void main0(const device _22& buffer0 [[buffer(0)]], const device _25& buffer1 [[buffer(1)]], device _30& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 tiles[256];
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, tiles, buffer2);
}
