// Generated from kernels/wgsl/gemv.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 8
// WGSL digest: 06a07a7fe68d284710ac1f793b51efb95a116612a18675695daa3cce30871d6c

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Origin
{
    uint image;
    uint at0;
};

struct LeftRow
{
    Origin origin;
    uint first_channel;
};

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _25
{
    float _m0[1];
};

struct _28
{
    float4 _m0[1];
};

struct _31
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
Origin origin_of(uint pixel)
{
    Origin origin = Origin{ 0u, 0u };
    uint rest = 0u;
    rest = pixel;
    origin.at0 = (naga_mod(rest, 11u) * 1u) - 1u;
    rest = naga_div(rest, 11u);
    origin.image = rest;
    return origin;
}

static inline __attribute__((always_inline))
LeftRow left_row(uint batch, uint row)
{
    return LeftRow{ origin_of(row), batch * 3u };
}

static inline __attribute__((always_inline))
uint right_address(uint batch, uint k, uint column)
{
    return (0u + (k * 2u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 right_fetch(uint batch, uint k, uint column, const device _28& buffer1)
{
    return buffer1._m0[right_address(batch, k, column)];
}

static inline __attribute__((always_inline))
float4 load_right(uint batch, uint k, uint column, const device _28& buffer1)
{
    float4 value = float4(0.0);
    if (k < 9u)
    {
        value = right_fetch(batch, k, min(column, 4u), buffer1);
    }
    return value;
}

static inline __attribute__((always_inline))
float4 right_unpack(float4 held)
{
    return held;
}

static inline __attribute__((always_inline))
uint left_address(uint image, uint at0, uint channel)
{
    return ((0u + (image * 33u)) + (at0 * 1u)) + (channel * 11u);
}

static inline __attribute__((always_inline))
float left_fetch(uint image, uint at0, uint channel, const device _25& buffer0)
{
    return buffer0._m0[left_address(image, at0, channel)];
}

static inline __attribute__((always_inline))
float left_element(LeftRow row, uint k, const device _25& buffer0)
{
    uint rest = 0u;
    bool inside = false;
    float value = 0.0;
    rest = k;
    uint _130 = naga_mod(rest, 3u);
    rest = naga_div(rest, 3u);
    inside = k < 9u;
    uint _138 = row.origin.at0 + (_130 * 1u);
    inside = inside && (_138 < 11u);
    if (inside)
    {
        value = left_fetch(row.origin.image, _138, row.first_channel + rest, buffer0);
    }
    return value;
}

static inline __attribute__((always_inline))
float4 left_quad(LeftRow row, uint k, const device _25& buffer0)
{
    return float4(left_element(row, k + 0u, buffer0), left_element(row, k + 1u, buffer0), left_element(row, k + 2u, buffer0), left_element(row, k + 3u, buffer0));
}

static inline __attribute__((always_inline))
float4 load_left(LeftRow row, uint k, const device _25& buffer0)
{
    float4 value = float4(0.0);
    if (k < 9u)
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
float4 finish(uint any_layer, uint any_row, uint any_batch, uint any_column, float4 carried0)
{
    return float4(finish_lane(carried0.x), finish_lane(carried0.y), finish_lane(carried0.z), finish_lane(carried0.w));
}

static inline __attribute__((always_inline))
uint store_address(uint layer, uint row, uint batch, uint column)
{
    return (0u + (row * 2u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float4 value, device _31& buffer2)
{
    buffer2._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint layer, uint row, uint batch, uint column, float4 value, device _31& buffer2)
{
    bool _296 = false;
    bool _298 = false;
    if (row < 22u)
    {
        _296 = batch < 1u;
    }
    else
    {
        _296 = false;
    }
    if (_296)
    {
        _298 = column < 8u;
    }
    else
    {
        _298 = false;
    }
    if (_298)
    {
        store_at(store_address(layer, row, batch, column), value, buffer2);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _25& buffer0, const device _28& buffer1, device _31& buffer2)
{
    float4 sum6_0 = float4(0.0);
    float4 sum3_0 = float4(0.0);
    float4 sum0_0 = float4(0.0);
    float4 sum7_0 = float4(0.0);
    float4 sum4_0 = float4(0.0);
    float4 sum1_0 = float4(0.0);
    float4 sum5_0 = float4(0.0);
    float4 sum2_0 = float4(0.0);
    uint2 loop_bound = uint2(4294967295u);
    uint _344 = naga_mod(group, 1u) * 32u;
    uint _347 = naga_mod(naga_div(group, 1u), 3u) * 8u;
    uint _348 = naga_mod(thread0, 8u);
    uint _350 = naga_mod(naga_div(thread0, 8u), 1u);
    LeftRow _354 = left_row(0u, min(((_347 + _350) + 0u), 21u));
    LeftRow _358 = left_row(0u, min(((_347 + _350) + 1u), 21u));
    LeftRow _362 = left_row(0u, min(((_347 + _350) + 2u), 21u));
    LeftRow _366 = left_row(0u, min(((_347 + _350) + 3u), 21u));
    LeftRow _370 = left_row(0u, min(((_347 + _350) + 4u), 21u));
    LeftRow _374 = left_row(0u, min(((_347 + _350) + 5u), 21u));
    LeftRow _378 = left_row(0u, min(((_347 + _350) + 6u), 21u));
    LeftRow _382 = left_row(0u, min(((_347 + _350) + 7u), 21u));
    uint start = 0u;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(start < 9u))
        {
            break;
        }
        uint _414 = start + (4u * (0u + 0u));
        float4 _420 = right_unpack(load_right(0u, _414 + 0u, _344 + (4u * (_348 + 0u)), buffer1));
        float4 _426 = right_unpack(load_right(0u, _414 + 1u, _344 + (4u * (_348 + 0u)), buffer1));
        float4 _432 = right_unpack(load_right(0u, _414 + 2u, _344 + (4u * (_348 + 0u)), buffer1));
        float4 _438 = right_unpack(load_right(0u, _414 + 3u, _344 + (4u * (_348 + 0u)), buffer1));
        float4 _440 = left_values(load_left(_354, _414, buffer0), _414);
        float4 _442 = left_values(load_left(_358, _414, buffer0), _414);
        float4 _444 = left_values(load_left(_362, _414, buffer0), _414);
        float4 _446 = left_values(load_left(_366, _414, buffer0), _414);
        float4 _448 = left_values(load_left(_370, _414, buffer0), _414);
        float4 _450 = left_values(load_left(_374, _414, buffer0), _414);
        float4 _452 = left_values(load_left(_378, _414, buffer0), _414);
        float4 _454 = left_values(load_left(_382, _414, buffer0), _414);
        sum0_0 = fma(float4(_440.x), _420, sum0_0);
        sum1_0 = fma(float4(_442.x), _420, sum1_0);
        sum2_0 = fma(float4(_444.x), _420, sum2_0);
        sum3_0 = fma(float4(_446.x), _420, sum3_0);
        sum4_0 = fma(float4(_448.x), _420, sum4_0);
        sum5_0 = fma(float4(_450.x), _420, sum5_0);
        sum6_0 = fma(float4(_452.x), _420, sum6_0);
        sum7_0 = fma(float4(_454.x), _420, sum7_0);
        sum0_0 = fma(float4(_440.y), _426, sum0_0);
        sum1_0 = fma(float4(_442.y), _426, sum1_0);
        sum2_0 = fma(float4(_444.y), _426, sum2_0);
        sum3_0 = fma(float4(_446.y), _426, sum3_0);
        sum4_0 = fma(float4(_448.y), _426, sum4_0);
        sum5_0 = fma(float4(_450.y), _426, sum5_0);
        sum6_0 = fma(float4(_452.y), _426, sum6_0);
        sum7_0 = fma(float4(_454.y), _426, sum7_0);
        sum0_0 = fma(float4(_440.z), _432, sum0_0);
        sum1_0 = fma(float4(_442.z), _432, sum1_0);
        sum2_0 = fma(float4(_444.z), _432, sum2_0);
        sum3_0 = fma(float4(_446.z), _432, sum3_0);
        sum4_0 = fma(float4(_448.z), _432, sum4_0);
        sum5_0 = fma(float4(_450.z), _432, sum5_0);
        sum6_0 = fma(float4(_452.z), _432, sum6_0);
        sum7_0 = fma(float4(_454.z), _432, sum7_0);
        sum0_0 = fma(float4(_440.w), _438, sum0_0);
        sum1_0 = fma(float4(_442.w), _438, sum1_0);
        sum2_0 = fma(float4(_444.w), _438, sum2_0);
        sum3_0 = fma(float4(_446.w), _438, sum3_0);
        sum4_0 = fma(float4(_448.w), _438, sum4_0);
        sum5_0 = fma(float4(_450.w), _438, sum5_0);
        sum6_0 = fma(float4(_452.w), _438, sum6_0);
        sum7_0 = fma(float4(_454.w), _438, sum7_0);
        start += 4u;
        continue;
    }
    uint _587 = (_347 + (1u * _350)) + 0u;
    uint _590 = _344 + (4u * (_348 + 0u));
    uint _593 = (_347 + (1u * _350)) + 1u;
    uint _596 = _344 + (4u * (_348 + 0u));
    uint _599 = (_347 + (1u * _350)) + 2u;
    uint _602 = _344 + (4u * (_348 + 0u));
    uint _605 = (_347 + (1u * _350)) + 3u;
    uint _608 = _344 + (4u * (_348 + 0u));
    uint _611 = (_347 + (1u * _350)) + 4u;
    uint _614 = _344 + (4u * (_348 + 0u));
    uint _617 = (_347 + (1u * _350)) + 5u;
    uint _620 = _344 + (4u * (_348 + 0u));
    uint _623 = (_347 + (1u * _350)) + 6u;
    uint _626 = _344 + (4u * (_348 + 0u));
    uint _629 = (_347 + (1u * _350)) + 7u;
    uint _632 = _344 + (4u * (_348 + 0u));
    store(layer, _587, 0u, _590, finish(layer, _587, 0u, _590, sum0_0), buffer2);
    store(layer, _593, 0u, _596, finish(layer, _593, 0u, _596, sum1_0), buffer2);
    store(layer, _599, 0u, _602, finish(layer, _599, 0u, _602, sum2_0), buffer2);
    store(layer, _605, 0u, _608, finish(layer, _605, 0u, _608, sum3_0), buffer2);
    store(layer, _611, 0u, _614, finish(layer, _611, 0u, _614, sum4_0), buffer2);
    store(layer, _617, 0u, _620, finish(layer, _617, 0u, _620, sum5_0), buffer2);
    store(layer, _623, 0u, _626, finish(layer, _623, 0u, _626, sum6_0), buffer2);
    store(layer, _629, 0u, _632, finish(layer, _629, 0u, _632, sum7_0), buffer2);
}

kernel void main0(const device _25& buffer0 [[buffer(0)]], const device _28& buffer1 [[buffer(1)]], device _31& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, buffer2);
}
