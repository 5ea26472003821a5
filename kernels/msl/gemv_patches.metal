// Generated from kernels/wgsl/gemv.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 8
// WGSL digest: d2dc56e3775aca5f0fa09bf4b9f1b63b0cb38b57457d10f29e59fde26a818f78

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
    uint _127 = naga_mod(rest, 3u);
    rest = naga_div(rest, 3u);
    inside = k < 9u;
    uint _135 = row.origin.at0 + (_127 * 1u);
    inside = inside && (_135 < 11u);
    if (inside)
    {
        value = left_fetch(row.origin.image, _135, row.first_channel + rest, buffer0);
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
    bool _293 = false;
    bool _295 = false;
    if (row < 22u)
    {
        _293 = batch < 1u;
    }
    else
    {
        _293 = false;
    }
    if (_293)
    {
        _295 = column < 8u;
    }
    else
    {
        _295 = false;
    }
    if (_295)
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
    uint _341 = naga_mod(group, 1u) * 32u;
    uint _344 = naga_mod(naga_div(group, 1u), 3u) * 8u;
    uint _345 = naga_mod(thread0, 8u);
    uint _347 = naga_mod(naga_div(thread0, 8u), 1u);
    LeftRow _351 = left_row(0u, min(((_344 + _347) + 0u), 21u));
    LeftRow _355 = left_row(0u, min(((_344 + _347) + 1u), 21u));
    LeftRow _359 = left_row(0u, min(((_344 + _347) + 2u), 21u));
    LeftRow _363 = left_row(0u, min(((_344 + _347) + 3u), 21u));
    LeftRow _367 = left_row(0u, min(((_344 + _347) + 4u), 21u));
    LeftRow _371 = left_row(0u, min(((_344 + _347) + 5u), 21u));
    LeftRow _375 = left_row(0u, min(((_344 + _347) + 6u), 21u));
    LeftRow _379 = left_row(0u, min(((_344 + _347) + 7u), 21u));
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
        uint _411 = start + (4u * (0u + 0u));
        float4 _417 = right_unpack(load_right(0u, _411 + 0u, _341 + (4u * (_345 + 0u)), buffer1));
        float4 _423 = right_unpack(load_right(0u, _411 + 1u, _341 + (4u * (_345 + 0u)), buffer1));
        float4 _429 = right_unpack(load_right(0u, _411 + 2u, _341 + (4u * (_345 + 0u)), buffer1));
        float4 _435 = right_unpack(load_right(0u, _411 + 3u, _341 + (4u * (_345 + 0u)), buffer1));
        float4 _437 = left_values(load_left(_351, _411, buffer0), _411);
        float4 _439 = left_values(load_left(_355, _411, buffer0), _411);
        float4 _441 = left_values(load_left(_359, _411, buffer0), _411);
        float4 _443 = left_values(load_left(_363, _411, buffer0), _411);
        float4 _445 = left_values(load_left(_367, _411, buffer0), _411);
        float4 _447 = left_values(load_left(_371, _411, buffer0), _411);
        float4 _449 = left_values(load_left(_375, _411, buffer0), _411);
        float4 _451 = left_values(load_left(_379, _411, buffer0), _411);
        sum0_0 = fma(float4(_437.x), _417, sum0_0);
        sum1_0 = fma(float4(_439.x), _417, sum1_0);
        sum2_0 = fma(float4(_441.x), _417, sum2_0);
        sum3_0 = fma(float4(_443.x), _417, sum3_0);
        sum4_0 = fma(float4(_445.x), _417, sum4_0);
        sum5_0 = fma(float4(_447.x), _417, sum5_0);
        sum6_0 = fma(float4(_449.x), _417, sum6_0);
        sum7_0 = fma(float4(_451.x), _417, sum7_0);
        sum0_0 = fma(float4(_437.y), _423, sum0_0);
        sum1_0 = fma(float4(_439.y), _423, sum1_0);
        sum2_0 = fma(float4(_441.y), _423, sum2_0);
        sum3_0 = fma(float4(_443.y), _423, sum3_0);
        sum4_0 = fma(float4(_445.y), _423, sum4_0);
        sum5_0 = fma(float4(_447.y), _423, sum5_0);
        sum6_0 = fma(float4(_449.y), _423, sum6_0);
        sum7_0 = fma(float4(_451.y), _423, sum7_0);
        sum0_0 = fma(float4(_437.z), _429, sum0_0);
        sum1_0 = fma(float4(_439.z), _429, sum1_0);
        sum2_0 = fma(float4(_441.z), _429, sum2_0);
        sum3_0 = fma(float4(_443.z), _429, sum3_0);
        sum4_0 = fma(float4(_445.z), _429, sum4_0);
        sum5_0 = fma(float4(_447.z), _429, sum5_0);
        sum6_0 = fma(float4(_449.z), _429, sum6_0);
        sum7_0 = fma(float4(_451.z), _429, sum7_0);
        sum0_0 = fma(float4(_437.w), _435, sum0_0);
        sum1_0 = fma(float4(_439.w), _435, sum1_0);
        sum2_0 = fma(float4(_441.w), _435, sum2_0);
        sum3_0 = fma(float4(_443.w), _435, sum3_0);
        sum4_0 = fma(float4(_445.w), _435, sum4_0);
        sum5_0 = fma(float4(_447.w), _435, sum5_0);
        sum6_0 = fma(float4(_449.w), _435, sum6_0);
        sum7_0 = fma(float4(_451.w), _435, sum7_0);
        start += 4u;
        continue;
    }
    uint _584 = (_344 + (1u * _347)) + 0u;
    uint _587 = _341 + (4u * (_345 + 0u));
    uint _590 = (_344 + (1u * _347)) + 1u;
    uint _593 = _341 + (4u * (_345 + 0u));
    uint _596 = (_344 + (1u * _347)) + 2u;
    uint _599 = _341 + (4u * (_345 + 0u));
    uint _602 = (_344 + (1u * _347)) + 3u;
    uint _605 = _341 + (4u * (_345 + 0u));
    uint _608 = (_344 + (1u * _347)) + 4u;
    uint _611 = _341 + (4u * (_345 + 0u));
    uint _614 = (_344 + (1u * _347)) + 5u;
    uint _617 = _341 + (4u * (_345 + 0u));
    uint _620 = (_344 + (1u * _347)) + 6u;
    uint _623 = _341 + (4u * (_345 + 0u));
    uint _626 = (_344 + (1u * _347)) + 7u;
    uint _629 = _341 + (4u * (_345 + 0u));
    store(layer, _584, 0u, _587, finish(layer, _584, 0u, _587, sum0_0), buffer2);
    store(layer, _590, 0u, _593, finish(layer, _590, 0u, _593, sum1_0), buffer2);
    store(layer, _596, 0u, _599, finish(layer, _596, 0u, _599, sum2_0), buffer2);
    store(layer, _602, 0u, _605, finish(layer, _602, 0u, _605, sum3_0), buffer2);
    store(layer, _608, 0u, _611, finish(layer, _608, 0u, _611, sum4_0), buffer2);
    store(layer, _614, 0u, _617, finish(layer, _614, 0u, _617, sum5_0), buffer2);
    store(layer, _620, 0u, _623, finish(layer, _620, 0u, _623, sum6_0), buffer2);
    store(layer, _626, 0u, _629, finish(layer, _626, 0u, _629, sum7_0), buffer2);
}

kernel void main0(const device _25& buffer0 [[buffer(0)]], const device _28& buffer1 [[buffer(1)]], device _31& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, buffer2);
}
