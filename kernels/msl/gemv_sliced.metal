// Generated from kernels/wgsl/gemv.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 256
// WGSL digest: fc97e93746fc510a0e936f1c70a41e622b0d4416cf4a5b91a1d899f6c8efe018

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
    bool _212 = false;
    bool _215 = false;
    if (batch < 1u)
    {
        _212 = row < 1u;
    }
    else
    {
        _212 = false;
    }
    if (_212)
    {
        _215 = column < 68u;
    }
    else
    {
        _215 = false;
    }
    if (_215)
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
    uint _273 = naga_mod(group, 2u);
    uint _274 = _273 * 64u;
    uint _276 = naga_mod(naga_div(group, 2u), 1u);
    uint _277 = _276 * 1u;
    uint _278 = naga_mod(thread0, 16u);
    uint _280 = naga_mod(naga_div(thread0, 16u), 1u);
    uint _281 = naga_div(thread0, 16u);
    uint2 _285 = left_row(0u, min(((_277 + _280) + 0u), 0u));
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
        uint _317 = start + (4u * (_281 + 0u));
        float4 _343 = left_values(load_left(_285, _317, buffer0), _317);
        sum0_0 = fma(float4(_343.x), right_unpack(load_right(0u, _317 + 0u, _274 + (4u * (_278 + 0u)), buffer1)), sum0_0);
        sum0_0 = fma(float4(_343.y), right_unpack(load_right(0u, _317 + 1u, _274 + (4u * (_278 + 0u)), buffer1)), sum0_0);
        sum0_0 = fma(float4(_343.z), right_unpack(load_right(0u, _317 + 2u, _274 + (4u * (_278 + 0u)), buffer1)), sum0_0);
        sum0_0 = fma(float4(_343.w), right_unpack(load_right(0u, _317 + 3u, _274 + (4u * (_278 + 0u)), buffer1)), sum0_0);
        uint _365 = start + (4u * (_281 + 16u));
        float4 _391 = left_values(load_left(_285, _365, buffer0), _365);
        sum0_0 = fma(float4(_391.x), right_unpack(load_right(0u, _365 + 0u, _274 + (4u * (_278 + 0u)), buffer1)), sum0_0);
        sum0_0 = fma(float4(_391.y), right_unpack(load_right(0u, _365 + 1u, _274 + (4u * (_278 + 0u)), buffer1)), sum0_0);
        sum0_0 = fma(float4(_391.z), right_unpack(load_right(0u, _365 + 2u, _274 + (4u * (_278 + 0u)), buffer1)), sum0_0);
        sum0_0 = fma(float4(_391.w), right_unpack(load_right(0u, _365 + 3u, _274 + (4u * (_278 + 0u)), buffer1)), sum0_0);
        start += 128u;
        continue;
    }
    tiles[min(((((_281 * 16u) + (_280 * 16u)) + _278) + 0u), 255u)] = sum0_0;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _422 = min((thread0 + 0u), 15u);
    float4 _491 = ((((((((((((tiles[min((_422 + 0u), 255u)] + tiles[min((_422 + 16u), 255u)]) + tiles[min((_422 + 32u), 255u)]) + tiles[min((_422 + 48u), 255u)]) + tiles[min((_422 + 64u), 255u)]) + tiles[min((_422 + 80u), 255u)]) + tiles[min((_422 + 96u), 255u)]) + tiles[min((_422 + 112u), 255u)]) + tiles[min((_422 + 128u), 255u)]) + tiles[min((_422 + 144u), 255u)]) + tiles[min((_422 + 160u), 255u)]) + tiles[min((_422 + 176u), 255u)]) + tiles[min((_422 + 192u), 255u)]) + tiles[min((_422 + 208u), 255u)];
    uint _507 = ((thread0 + 0u) < 16u) ? (_277 + naga_div(_422, 16u)) : (0u + 1u);
    uint _510 = _274 + (4u * naga_mod(_422, 16u));
    store(layer, 0u, _507, _510, finish(layer, 0u, _507, _510, (_491 + tiles[min((_422 + 224u), 255u)]) + tiles[min((_422 + 240u), 255u)]), buffer2);
}

kernel void main0(const device _22& buffer0 [[buffer(0)]], const device _25& buffer1 [[buffer(1)]], device _30& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 tiles[256];
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, tiles, buffer2);
}
