// Generated from kernels/wgsl/gemv.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 8
// WGSL digest: 2137600bcb6a2eb0bdeb70a78ff00d4bbcb00743439e6d03f297a94e4e3be5c5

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

struct _28
{
    float _m0[1];
};

struct _31
{
    float4 _m0[1];
};

struct _34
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
Origin origin_of(uint pixel, thread uint& unknown_zero)
{
    Origin origin = Origin{ 0u, 0u };
    uint rest = 0u;
    rest = pixel;
    origin.at0 = (naga_mod(rest, 11u) * 1u) - 1u;
    origin.at0 += unknown_zero;
    rest = naga_div(rest, 11u);
    origin.image = rest;
    return origin;
}

static inline __attribute__((always_inline))
LeftRow left_row(uint batch, uint row, thread uint& unknown_zero)
{
    return LeftRow{ origin_of(row, unknown_zero), batch * 3u };
}

static inline __attribute__((always_inline))
uint right_address(uint batch, uint k, uint column)
{
    return (0u + (k * 2u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 right_fetch(uint batch, uint k, uint column, const device _31& buffer1)
{
    return buffer1._m0[right_address(batch, k, column)];
}

static inline __attribute__((always_inline))
float4 load_right(uint batch, uint k, uint column, const device _31& buffer1)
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
float left_fetch(uint image, uint at0, uint channel, const device _28& buffer0)
{
    return buffer0._m0[left_address(image, at0, channel)];
}

static inline __attribute__((always_inline))
float left_element(LeftRow row, uint k, const device _28& buffer0)
{
    uint rest = 0u;
    bool inside = false;
    float value = 0.0;
    rest = k;
    uint _135 = naga_mod(rest, 3u);
    rest = naga_div(rest, 3u);
    inside = k < 9u;
    uint _143 = row.origin.at0 + (_135 * 1u);
    inside = inside && (_143 < 11u);
    if (inside)
    {
        value = left_fetch(row.origin.image, _143, row.first_channel + rest, buffer0);
    }
    return value;
}

static inline __attribute__((always_inline))
float4 left_quad(LeftRow row, uint k, const device _28& buffer0)
{
    return float4(left_element(row, k + 0u, buffer0), left_element(row, k + 1u, buffer0), left_element(row, k + 2u, buffer0), left_element(row, k + 3u, buffer0));
}

static inline __attribute__((always_inline))
float4 load_left(LeftRow row, uint k, const device _28& buffer0)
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
void store_at(uint at, float4 value, device _34& buffer2)
{
    buffer2._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint layer, uint row, uint batch, uint column, float4 value, device _34& buffer2)
{
    bool _301 = false;
    bool _303 = false;
    if (row < 22u)
    {
        _301 = batch < 1u;
    }
    else
    {
        _301 = false;
    }
    if (_301)
    {
        _303 = column < 8u;
    }
    else
    {
        _303 = false;
    }
    if (_303)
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
void run(uint group, uint thread0, uint layer, uint layers, thread uint& unknown_zero, const device _28& buffer0, const device _31& buffer1, device _34& buffer2)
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
    uint _349 = naga_mod(group, 1u) * 32u;
    uint _352 = naga_mod(naga_div(group, 1u), 3u) * 8u;
    uint _353 = naga_mod(thread0, 8u);
    uint _355 = naga_mod(naga_div(thread0, 8u), 1u);
    LeftRow _359 = left_row(0u, min(((_352 + _355) + 0u), 21u), unknown_zero);
    LeftRow _363 = left_row(0u, min(((_352 + _355) + 1u), 21u), unknown_zero);
    LeftRow _367 = left_row(0u, min(((_352 + _355) + 2u), 21u), unknown_zero);
    LeftRow _371 = left_row(0u, min(((_352 + _355) + 3u), 21u), unknown_zero);
    LeftRow _375 = left_row(0u, min(((_352 + _355) + 4u), 21u), unknown_zero);
    LeftRow _379 = left_row(0u, min(((_352 + _355) + 5u), 21u), unknown_zero);
    LeftRow _383 = left_row(0u, min(((_352 + _355) + 6u), 21u), unknown_zero);
    LeftRow _387 = left_row(0u, min(((_352 + _355) + 7u), 21u), unknown_zero);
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
        uint _419 = start + (4u * (0u + 0u));
        float4 _425 = right_unpack(load_right(0u, _419 + 0u, _349 + (4u * (_353 + 0u)), buffer1));
        float4 _431 = right_unpack(load_right(0u, _419 + 1u, _349 + (4u * (_353 + 0u)), buffer1));
        float4 _437 = right_unpack(load_right(0u, _419 + 2u, _349 + (4u * (_353 + 0u)), buffer1));
        float4 _443 = right_unpack(load_right(0u, _419 + 3u, _349 + (4u * (_353 + 0u)), buffer1));
        float4 _445 = left_values(load_left(_359, _419, buffer0), _419);
        float4 _447 = left_values(load_left(_363, _419, buffer0), _419);
        float4 _449 = left_values(load_left(_367, _419, buffer0), _419);
        float4 _451 = left_values(load_left(_371, _419, buffer0), _419);
        float4 _453 = left_values(load_left(_375, _419, buffer0), _419);
        float4 _455 = left_values(load_left(_379, _419, buffer0), _419);
        float4 _457 = left_values(load_left(_383, _419, buffer0), _419);
        float4 _459 = left_values(load_left(_387, _419, buffer0), _419);
        sum0_0 = fma(float4(_445.x), _425, sum0_0);
        sum1_0 = fma(float4(_447.x), _425, sum1_0);
        sum2_0 = fma(float4(_449.x), _425, sum2_0);
        sum3_0 = fma(float4(_451.x), _425, sum3_0);
        sum4_0 = fma(float4(_453.x), _425, sum4_0);
        sum5_0 = fma(float4(_455.x), _425, sum5_0);
        sum6_0 = fma(float4(_457.x), _425, sum6_0);
        sum7_0 = fma(float4(_459.x), _425, sum7_0);
        sum0_0 = fma(float4(_445.y), _431, sum0_0);
        sum1_0 = fma(float4(_447.y), _431, sum1_0);
        sum2_0 = fma(float4(_449.y), _431, sum2_0);
        sum3_0 = fma(float4(_451.y), _431, sum3_0);
        sum4_0 = fma(float4(_453.y), _431, sum4_0);
        sum5_0 = fma(float4(_455.y), _431, sum5_0);
        sum6_0 = fma(float4(_457.y), _431, sum6_0);
        sum7_0 = fma(float4(_459.y), _431, sum7_0);
        sum0_0 = fma(float4(_445.z), _437, sum0_0);
        sum1_0 = fma(float4(_447.z), _437, sum1_0);
        sum2_0 = fma(float4(_449.z), _437, sum2_0);
        sum3_0 = fma(float4(_451.z), _437, sum3_0);
        sum4_0 = fma(float4(_453.z), _437, sum4_0);
        sum5_0 = fma(float4(_455.z), _437, sum5_0);
        sum6_0 = fma(float4(_457.z), _437, sum6_0);
        sum7_0 = fma(float4(_459.z), _437, sum7_0);
        sum0_0 = fma(float4(_445.w), _443, sum0_0);
        sum1_0 = fma(float4(_447.w), _443, sum1_0);
        sum2_0 = fma(float4(_449.w), _443, sum2_0);
        sum3_0 = fma(float4(_451.w), _443, sum3_0);
        sum4_0 = fma(float4(_453.w), _443, sum4_0);
        sum5_0 = fma(float4(_455.w), _443, sum5_0);
        sum6_0 = fma(float4(_457.w), _443, sum6_0);
        sum7_0 = fma(float4(_459.w), _443, sum7_0);
        start += 4u;
        continue;
    }
    uint _592 = (_352 + (1u * _355)) + 0u;
    uint _595 = _349 + (4u * (_353 + 0u));
    uint _598 = (_352 + (1u * _355)) + 1u;
    uint _601 = _349 + (4u * (_353 + 0u));
    uint _604 = (_352 + (1u * _355)) + 2u;
    uint _607 = _349 + (4u * (_353 + 0u));
    uint _610 = (_352 + (1u * _355)) + 3u;
    uint _613 = _349 + (4u * (_353 + 0u));
    uint _616 = (_352 + (1u * _355)) + 4u;
    uint _619 = _349 + (4u * (_353 + 0u));
    uint _622 = (_352 + (1u * _355)) + 5u;
    uint _625 = _349 + (4u * (_353 + 0u));
    uint _628 = (_352 + (1u * _355)) + 6u;
    uint _631 = _349 + (4u * (_353 + 0u));
    uint _634 = (_352 + (1u * _355)) + 7u;
    uint _637 = _349 + (4u * (_353 + 0u));
    store(layer, _592, 0u, _595, finish(layer, _592, 0u, _595, sum0_0), buffer2);
    store(layer, _598, 0u, _601, finish(layer, _598, 0u, _601, sum1_0), buffer2);
    store(layer, _604, 0u, _607, finish(layer, _604, 0u, _607, sum2_0), buffer2);
    store(layer, _610, 0u, _613, finish(layer, _610, 0u, _613, sum3_0), buffer2);
    store(layer, _616, 0u, _619, finish(layer, _616, 0u, _619, sum4_0), buffer2);
    store(layer, _622, 0u, _625, finish(layer, _622, 0u, _625, sum5_0), buffer2);
    store(layer, _628, 0u, _631, finish(layer, _628, 0u, _631, sum6_0), buffer2);
    store(layer, _634, 0u, _637, finish(layer, _634, 0u, _637, sum7_0), buffer2);
}

kernel void main0(const device _28& buffer0 [[buffer(0)]], const device _31& buffer1 [[buffer(1)]], device _34& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, unknown_zero, buffer0, buffer1, buffer2);
}
