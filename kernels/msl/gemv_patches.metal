// Generated from kernels/wgsl/gemv.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 8
// WGSL digest: de7cc326d5ea2efa0e7ad9a68dcba8a6cb442b21eaeb69f960aab7ba71e0180e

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
    uint _125 = naga_mod(rest, 3u);
    rest = naga_div(rest, 3u);
    inside = k < 9u;
    uint _133 = row.origin.at0 + (_125 * 1u);
    inside = inside && (_133 < 11u);
    if (inside)
    {
        value = left_fetch(row.origin.image, _133, row.first_channel + rest, buffer0);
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
    bool _280 = false;
    bool _282 = false;
    if (row < 22u)
    {
        _280 = batch < 1u;
    }
    else
    {
        _280 = false;
    }
    if (_280)
    {
        _282 = column < 8u;
    }
    else
    {
        _282 = false;
    }
    if (_282)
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
    uint _328 = naga_mod(group, 1u) * 32u;
    uint _331 = naga_mod(naga_div(group, 1u), 3u) * 8u;
    uint _332 = naga_mod(thread0, 8u);
    uint _334 = naga_mod(naga_div(thread0, 8u), 1u);
    uint _335 = naga_div(thread0, 8u);
    LeftRow _339 = left_row(0u, min(((_331 + _334) + 0u), 21u));
    LeftRow _343 = left_row(0u, min(((_331 + _334) + 1u), 21u));
    LeftRow _347 = left_row(0u, min(((_331 + _334) + 2u), 21u));
    LeftRow _351 = left_row(0u, min(((_331 + _334) + 3u), 21u));
    LeftRow _355 = left_row(0u, min(((_331 + _334) + 4u), 21u));
    LeftRow _359 = left_row(0u, min(((_331 + _334) + 5u), 21u));
    LeftRow _363 = left_row(0u, min(((_331 + _334) + 6u), 21u));
    LeftRow _367 = left_row(0u, min(((_331 + _334) + 7u), 21u));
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
        uint _399 = start + (4u * (_335 + 0u));
        float4 _405 = right_unpack(load_right(0u, _399 + 0u, _328 + (4u * (_332 + 0u)), buffer1));
        float4 _411 = right_unpack(load_right(0u, _399 + 1u, _328 + (4u * (_332 + 0u)), buffer1));
        float4 _417 = right_unpack(load_right(0u, _399 + 2u, _328 + (4u * (_332 + 0u)), buffer1));
        float4 _423 = right_unpack(load_right(0u, _399 + 3u, _328 + (4u * (_332 + 0u)), buffer1));
        float4 _425 = left_unpack(load_left(_339, _399, buffer0));
        float4 _427 = left_unpack(load_left(_343, _399, buffer0));
        float4 _429 = left_unpack(load_left(_347, _399, buffer0));
        float4 _431 = left_unpack(load_left(_351, _399, buffer0));
        float4 _433 = left_unpack(load_left(_355, _399, buffer0));
        float4 _435 = left_unpack(load_left(_359, _399, buffer0));
        float4 _437 = left_unpack(load_left(_363, _399, buffer0));
        float4 _439 = left_unpack(load_left(_367, _399, buffer0));
        sum0_0 = fma(float4(_425.x), _405, sum0_0);
        sum0_0 = fma(float4(_425.y), _411, sum0_0);
        sum0_0 = fma(float4(_425.z), _417, sum0_0);
        sum0_0 = fma(float4(_425.w), _423, sum0_0);
        sum1_0 = fma(float4(_427.x), _405, sum1_0);
        sum1_0 = fma(float4(_427.y), _411, sum1_0);
        sum1_0 = fma(float4(_427.z), _417, sum1_0);
        sum1_0 = fma(float4(_427.w), _423, sum1_0);
        sum2_0 = fma(float4(_429.x), _405, sum2_0);
        sum2_0 = fma(float4(_429.y), _411, sum2_0);
        sum2_0 = fma(float4(_429.z), _417, sum2_0);
        sum2_0 = fma(float4(_429.w), _423, sum2_0);
        sum3_0 = fma(float4(_431.x), _405, sum3_0);
        sum3_0 = fma(float4(_431.y), _411, sum3_0);
        sum3_0 = fma(float4(_431.z), _417, sum3_0);
        sum3_0 = fma(float4(_431.w), _423, sum3_0);
        sum4_0 = fma(float4(_433.x), _405, sum4_0);
        sum4_0 = fma(float4(_433.y), _411, sum4_0);
        sum4_0 = fma(float4(_433.z), _417, sum4_0);
        sum4_0 = fma(float4(_433.w), _423, sum4_0);
        sum5_0 = fma(float4(_435.x), _405, sum5_0);
        sum5_0 = fma(float4(_435.y), _411, sum5_0);
        sum5_0 = fma(float4(_435.z), _417, sum5_0);
        sum5_0 = fma(float4(_435.w), _423, sum5_0);
        sum6_0 = fma(float4(_437.x), _405, sum6_0);
        sum6_0 = fma(float4(_437.y), _411, sum6_0);
        sum6_0 = fma(float4(_437.z), _417, sum6_0);
        sum6_0 = fma(float4(_437.w), _423, sum6_0);
        sum7_0 = fma(float4(_439.x), _405, sum7_0);
        sum7_0 = fma(float4(_439.y), _411, sum7_0);
        sum7_0 = fma(float4(_439.z), _417, sum7_0);
        sum7_0 = fma(float4(_439.w), _423, sum7_0);
        start += 4u;
        continue;
    }
    uint _571 = (_331 + _334) + 0u;
    uint _574 = _328 + (4u * (_332 + 0u));
    uint _576 = (_331 + _334) + 1u;
    uint _579 = _328 + (4u * (_332 + 0u));
    uint _581 = (_331 + _334) + 2u;
    uint _584 = _328 + (4u * (_332 + 0u));
    uint _586 = (_331 + _334) + 3u;
    uint _589 = _328 + (4u * (_332 + 0u));
    uint _591 = (_331 + _334) + 4u;
    uint _594 = _328 + (4u * (_332 + 0u));
    uint _596 = (_331 + _334) + 5u;
    uint _599 = _328 + (4u * (_332 + 0u));
    uint _601 = (_331 + _334) + 6u;
    uint _604 = _328 + (4u * (_332 + 0u));
    uint _606 = (_331 + _334) + 7u;
    uint _609 = _328 + (4u * (_332 + 0u));
    store(layer, _571, 0u, _574, finish(layer, _571, 0u, _574, sum0_0), buffer2);
    store(layer, _576, 0u, _579, finish(layer, _576, 0u, _579, sum1_0), buffer2);
    store(layer, _581, 0u, _584, finish(layer, _581, 0u, _584, sum2_0), buffer2);
    store(layer, _586, 0u, _589, finish(layer, _586, 0u, _589, sum3_0), buffer2);
    store(layer, _591, 0u, _594, finish(layer, _591, 0u, _594, sum4_0), buffer2);
    store(layer, _596, 0u, _599, finish(layer, _596, 0u, _599, sum5_0), buffer2);
    store(layer, _601, 0u, _604, finish(layer, _601, 0u, _604, sum6_0), buffer2);
    store(layer, _606, 0u, _609, finish(layer, _606, 0u, _609, sum7_0), buffer2);
}

kernel void main0(const device _25& buffer0 [[buffer(0)]], const device _28& buffer1 [[buffer(1)]], device _31& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, buffer2);
}
