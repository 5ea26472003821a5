// Generated from kernels/wgsl/gemv.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 8
// WGSL digest: a689b855c4cbd5ceb59b62d467ce412c7ad978dc1c5d982d97ea776b08d4f92b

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

struct _20
{
    float _m0[1];
};

struct _23
{
    float4 _m0[1];
};

struct _26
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
float4 right_fetch(uint batch, uint k, uint column, const device _23& buffer1)
{
    return buffer1._m0[right_address(batch, k, column)];
}

static inline __attribute__((always_inline))
float4 load_right(uint batch, uint k, uint column, const device _23& buffer1)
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
float left_fetch(uint image, uint at0, uint channel, const device _20& buffer0)
{
    return buffer0._m0[left_address(image, at0, channel)];
}

static inline __attribute__((always_inline))
float left_element(LeftRow row, uint k, const device _20& buffer0)
{
    uint rest = 0u;
    bool inside = false;
    float value = 0.0;
    rest = k;
    uint _120 = naga_mod(rest, 3u);
    rest = naga_div(rest, 3u);
    inside = k < 9u;
    uint _128 = row.origin.at0 + (_120 * 1u);
    inside = inside && (_128 < 11u);
    if (inside)
    {
        value = left_fetch(row.origin.image, _128, row.first_channel + rest, buffer0);
    }
    return value;
}

static inline __attribute__((always_inline))
float4 left_quad(LeftRow row, uint k, const device _20& buffer0)
{
    return float4(left_element(row, k + 0u, buffer0), left_element(row, k + 1u, buffer0), left_element(row, k + 2u, buffer0), left_element(row, k + 3u, buffer0));
}

static inline __attribute__((always_inline))
float4 load_left(LeftRow row, uint k, const device _20& buffer0)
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
void store_at(uint at, float4 value, device _26& buffer2)
{
    buffer2._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint layer, uint row, uint batch, uint column, float4 value, device _26& buffer2)
{
    bool _276 = false;
    bool _278 = false;
    if (row < 22u)
    {
        _276 = batch < 1u;
    }
    else
    {
        _276 = false;
    }
    if (_276)
    {
        _278 = column < 8u;
    }
    else
    {
        _278 = false;
    }
    if (_278)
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
void run(uint group, uint thread0, uint layer, uint layers, const device _20& buffer0, const device _23& buffer1, device _26& buffer2)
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
    uint _324 = naga_mod(group, 1u) * 32u;
    uint _327 = naga_mod(naga_div(group, 1u), 3u) * 8u;
    uint _328 = naga_mod(thread0, 8u);
    uint _330 = naga_mod(naga_div(thread0, 8u), 1u);
    uint _331 = naga_div(thread0, 8u);
    LeftRow _335 = left_row(0u, min(((_327 + _330) + 0u), 21u));
    LeftRow _339 = left_row(0u, min(((_327 + _330) + 1u), 21u));
    LeftRow _343 = left_row(0u, min(((_327 + _330) + 2u), 21u));
    LeftRow _347 = left_row(0u, min(((_327 + _330) + 3u), 21u));
    LeftRow _351 = left_row(0u, min(((_327 + _330) + 4u), 21u));
    LeftRow _355 = left_row(0u, min(((_327 + _330) + 5u), 21u));
    LeftRow _359 = left_row(0u, min(((_327 + _330) + 6u), 21u));
    LeftRow _363 = left_row(0u, min(((_327 + _330) + 7u), 21u));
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
        uint _395 = start + (4u * (_331 + 0u));
        float4 _401 = right_unpack(load_right(0u, _395 + 0u, _324 + (4u * (_328 + 0u)), buffer1));
        float4 _407 = right_unpack(load_right(0u, _395 + 1u, _324 + (4u * (_328 + 0u)), buffer1));
        float4 _413 = right_unpack(load_right(0u, _395 + 2u, _324 + (4u * (_328 + 0u)), buffer1));
        float4 _419 = right_unpack(load_right(0u, _395 + 3u, _324 + (4u * (_328 + 0u)), buffer1));
        float4 _421 = left_unpack(load_left(_335, _395, buffer0));
        float4 _423 = left_unpack(load_left(_339, _395, buffer0));
        float4 _425 = left_unpack(load_left(_343, _395, buffer0));
        float4 _427 = left_unpack(load_left(_347, _395, buffer0));
        float4 _429 = left_unpack(load_left(_351, _395, buffer0));
        float4 _431 = left_unpack(load_left(_355, _395, buffer0));
        float4 _433 = left_unpack(load_left(_359, _395, buffer0));
        float4 _435 = left_unpack(load_left(_363, _395, buffer0));
        sum0_0 = fma(float4(_421.x), _401, sum0_0);
        sum0_0 = fma(float4(_421.y), _407, sum0_0);
        sum0_0 = fma(float4(_421.z), _413, sum0_0);
        sum0_0 = fma(float4(_421.w), _419, sum0_0);
        sum1_0 = fma(float4(_423.x), _401, sum1_0);
        sum1_0 = fma(float4(_423.y), _407, sum1_0);
        sum1_0 = fma(float4(_423.z), _413, sum1_0);
        sum1_0 = fma(float4(_423.w), _419, sum1_0);
        sum2_0 = fma(float4(_425.x), _401, sum2_0);
        sum2_0 = fma(float4(_425.y), _407, sum2_0);
        sum2_0 = fma(float4(_425.z), _413, sum2_0);
        sum2_0 = fma(float4(_425.w), _419, sum2_0);
        sum3_0 = fma(float4(_427.x), _401, sum3_0);
        sum3_0 = fma(float4(_427.y), _407, sum3_0);
        sum3_0 = fma(float4(_427.z), _413, sum3_0);
        sum3_0 = fma(float4(_427.w), _419, sum3_0);
        sum4_0 = fma(float4(_429.x), _401, sum4_0);
        sum4_0 = fma(float4(_429.y), _407, sum4_0);
        sum4_0 = fma(float4(_429.z), _413, sum4_0);
        sum4_0 = fma(float4(_429.w), _419, sum4_0);
        sum5_0 = fma(float4(_431.x), _401, sum5_0);
        sum5_0 = fma(float4(_431.y), _407, sum5_0);
        sum5_0 = fma(float4(_431.z), _413, sum5_0);
        sum5_0 = fma(float4(_431.w), _419, sum5_0);
        sum6_0 = fma(float4(_433.x), _401, sum6_0);
        sum6_0 = fma(float4(_433.y), _407, sum6_0);
        sum6_0 = fma(float4(_433.z), _413, sum6_0);
        sum6_0 = fma(float4(_433.w), _419, sum6_0);
        sum7_0 = fma(float4(_435.x), _401, sum7_0);
        sum7_0 = fma(float4(_435.y), _407, sum7_0);
        sum7_0 = fma(float4(_435.z), _413, sum7_0);
        sum7_0 = fma(float4(_435.w), _419, sum7_0);
        start += 4u;
        continue;
    }
    uint _567 = (_327 + _330) + 0u;
    uint _570 = _324 + (4u * (_328 + 0u));
    uint _572 = (_327 + _330) + 1u;
    uint _575 = _324 + (4u * (_328 + 0u));
    uint _577 = (_327 + _330) + 2u;
    uint _580 = _324 + (4u * (_328 + 0u));
    uint _582 = (_327 + _330) + 3u;
    uint _585 = _324 + (4u * (_328 + 0u));
    uint _587 = (_327 + _330) + 4u;
    uint _590 = _324 + (4u * (_328 + 0u));
    uint _592 = (_327 + _330) + 5u;
    uint _595 = _324 + (4u * (_328 + 0u));
    uint _597 = (_327 + _330) + 6u;
    uint _600 = _324 + (4u * (_328 + 0u));
    uint _602 = (_327 + _330) + 7u;
    uint _605 = _324 + (4u * (_328 + 0u));
    store(layer, _567, 0u, _570, finish(layer, _567, 0u, _570, sum0_0), buffer2);
    store(layer, _572, 0u, _575, finish(layer, _572, 0u, _575, sum1_0), buffer2);
    store(layer, _577, 0u, _580, finish(layer, _577, 0u, _580, sum2_0), buffer2);
    store(layer, _582, 0u, _585, finish(layer, _582, 0u, _585, sum3_0), buffer2);
    store(layer, _587, 0u, _590, finish(layer, _587, 0u, _590, sum4_0), buffer2);
    store(layer, _592, 0u, _595, finish(layer, _592, 0u, _595, sum5_0), buffer2);
    store(layer, _597, 0u, _600, finish(layer, _597, 0u, _600, sum6_0), buffer2);
    store(layer, _602, 0u, _605, finish(layer, _602, 0u, _605, sum7_0), buffer2);
}

kernel void main0(const device _20& buffer0 [[buffer(0)]], const device _23& buffer1 [[buffer(1)]], device _26& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, buffer2);
}
