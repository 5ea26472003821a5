// Generated from kernels/wgsl/gemv.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 8
// WGSL digest: 0719db356ec5a8af02048b42af8bd4861ed33d6678e54d9c87de0a113b2addf1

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

struct _19
{
    float _m0[1];
};

struct _22
{
    float4 _m0[1];
};

struct _25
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
float4 right(uint batch, uint k, uint column, const device _22& buffer1)
{
    return buffer1._m0[right_address(batch, k, column)];
}

static inline __attribute__((always_inline))
float4 load_right(uint batch, uint k, uint column, const device _22& buffer1)
{
    float4 value = float4(0.0);
    if (k < 9u)
    {
        value = right(batch, k, min(column, 4u), buffer1);
    }
    return value;
}

static inline __attribute__((always_inline))
uint source_address(uint image, uint at0, uint channel)
{
    return ((0u + (image * 33u)) + (at0 * 1u)) + (channel * 11u);
}

static inline __attribute__((always_inline))
float source(uint image, uint at0, uint channel, const device _19& buffer0)
{
    return buffer0._m0[source_address(image, at0, channel)];
}

static inline __attribute__((always_inline))
float left_element(LeftRow row, uint k, const device _19& buffer0)
{
    uint rest = 0u;
    bool inside = false;
    float value = 0.0;
    rest = k;
    uint _119 = naga_mod(rest, 3u);
    rest = naga_div(rest, 3u);
    inside = k < 9u;
    uint _127 = row.origin.at0 + (_119 * 1u);
    inside = inside && (_127 < 11u);
    if (inside)
    {
        value = source(row.origin.image, _127, row.first_channel + rest, buffer0);
    }
    return value;
}

static inline __attribute__((always_inline))
float4 left_quad(LeftRow row, uint k, const device _19& buffer0)
{
    return float4(left_element(row, k + 0u, buffer0), left_element(row, k + 1u, buffer0), left_element(row, k + 2u, buffer0), left_element(row, k + 3u, buffer0));
}

static inline __attribute__((always_inline))
float4 load_left(LeftRow row, uint k, const device _19& buffer0)
{
    float4 value = float4(0.0);
    if (k < 9u)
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
void store(uint layer, uint row, uint batch, uint column, float4 value, device _25& buffer2)
{
    bool _258 = false;
    bool _260 = false;
    if (row < 22u)
    {
        _258 = batch < 1u;
    }
    else
    {
        _258 = false;
    }
    if (_258)
    {
        _260 = column < 8u;
    }
    else
    {
        _260 = false;
    }
    if (_260)
    {
        buffer2._m0[store_address(layer, row, batch, column)] = value;
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _19& buffer0, const device _22& buffer1, device _25& buffer2)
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
    uint _306 = naga_mod(group, 1u) * 32u;
    uint _309 = naga_mod(naga_div(group, 1u), 3u) * 8u;
    uint _310 = naga_mod(thread0, 8u);
    uint _312 = naga_mod(naga_div(thread0, 8u), 1u);
    uint _313 = naga_div(thread0, 8u);
    LeftRow _317 = left_row(0u, min(((_309 + _312) + 0u), 21u));
    LeftRow _321 = left_row(0u, min(((_309 + _312) + 1u), 21u));
    LeftRow _325 = left_row(0u, min(((_309 + _312) + 2u), 21u));
    LeftRow _329 = left_row(0u, min(((_309 + _312) + 3u), 21u));
    LeftRow _333 = left_row(0u, min(((_309 + _312) + 4u), 21u));
    LeftRow _337 = left_row(0u, min(((_309 + _312) + 5u), 21u));
    LeftRow _341 = left_row(0u, min(((_309 + _312) + 6u), 21u));
    LeftRow _345 = left_row(0u, min(((_309 + _312) + 7u), 21u));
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
        uint _377 = start + (4u * (_313 + 0u));
        float4 _382 = load_right(0u, _377 + 0u, _306 + (4u * (_310 + 0u)), buffer1);
        float4 _387 = load_right(0u, _377 + 1u, _306 + (4u * (_310 + 0u)), buffer1);
        float4 _392 = load_right(0u, _377 + 2u, _306 + (4u * (_310 + 0u)), buffer1);
        float4 _397 = load_right(0u, _377 + 3u, _306 + (4u * (_310 + 0u)), buffer1);
        float4 _398 = load_left(_317, _377, buffer0);
        float4 _399 = load_left(_321, _377, buffer0);
        float4 _400 = load_left(_325, _377, buffer0);
        float4 _401 = load_left(_329, _377, buffer0);
        float4 _402 = load_left(_333, _377, buffer0);
        float4 _403 = load_left(_337, _377, buffer0);
        float4 _404 = load_left(_341, _377, buffer0);
        float4 _405 = load_left(_345, _377, buffer0);
        sum0_0 = fma(float4(_398.x), _382, sum0_0);
        sum0_0 = fma(float4(_398.y), _387, sum0_0);
        sum0_0 = fma(float4(_398.z), _392, sum0_0);
        sum0_0 = fma(float4(_398.w), _397, sum0_0);
        sum1_0 = fma(float4(_399.x), _382, sum1_0);
        sum1_0 = fma(float4(_399.y), _387, sum1_0);
        sum1_0 = fma(float4(_399.z), _392, sum1_0);
        sum1_0 = fma(float4(_399.w), _397, sum1_0);
        sum2_0 = fma(float4(_400.x), _382, sum2_0);
        sum2_0 = fma(float4(_400.y), _387, sum2_0);
        sum2_0 = fma(float4(_400.z), _392, sum2_0);
        sum2_0 = fma(float4(_400.w), _397, sum2_0);
        sum3_0 = fma(float4(_401.x), _382, sum3_0);
        sum3_0 = fma(float4(_401.y), _387, sum3_0);
        sum3_0 = fma(float4(_401.z), _392, sum3_0);
        sum3_0 = fma(float4(_401.w), _397, sum3_0);
        sum4_0 = fma(float4(_402.x), _382, sum4_0);
        sum4_0 = fma(float4(_402.y), _387, sum4_0);
        sum4_0 = fma(float4(_402.z), _392, sum4_0);
        sum4_0 = fma(float4(_402.w), _397, sum4_0);
        sum5_0 = fma(float4(_403.x), _382, sum5_0);
        sum5_0 = fma(float4(_403.y), _387, sum5_0);
        sum5_0 = fma(float4(_403.z), _392, sum5_0);
        sum5_0 = fma(float4(_403.w), _397, sum5_0);
        sum6_0 = fma(float4(_404.x), _382, sum6_0);
        sum6_0 = fma(float4(_404.y), _387, sum6_0);
        sum6_0 = fma(float4(_404.z), _392, sum6_0);
        sum6_0 = fma(float4(_404.w), _397, sum6_0);
        sum7_0 = fma(float4(_405.x), _382, sum7_0);
        sum7_0 = fma(float4(_405.y), _387, sum7_0);
        sum7_0 = fma(float4(_405.z), _392, sum7_0);
        sum7_0 = fma(float4(_405.w), _397, sum7_0);
        start += 4u;
        continue;
    }
    uint _537 = (_309 + _312) + 0u;
    uint _540 = _306 + (4u * (_310 + 0u));
    uint _542 = (_309 + _312) + 1u;
    uint _545 = _306 + (4u * (_310 + 0u));
    uint _547 = (_309 + _312) + 2u;
    uint _550 = _306 + (4u * (_310 + 0u));
    uint _552 = (_309 + _312) + 3u;
    uint _555 = _306 + (4u * (_310 + 0u));
    uint _557 = (_309 + _312) + 4u;
    uint _560 = _306 + (4u * (_310 + 0u));
    uint _562 = (_309 + _312) + 5u;
    uint _565 = _306 + (4u * (_310 + 0u));
    uint _567 = (_309 + _312) + 6u;
    uint _570 = _306 + (4u * (_310 + 0u));
    uint _572 = (_309 + _312) + 7u;
    uint _575 = _306 + (4u * (_310 + 0u));
    store(layer, _537, 0u, _540, finish(layer, _537, 0u, _540, sum0_0), buffer2);
    store(layer, _542, 0u, _545, finish(layer, _542, 0u, _545, sum1_0), buffer2);
    store(layer, _547, 0u, _550, finish(layer, _547, 0u, _550, sum2_0), buffer2);
    store(layer, _552, 0u, _555, finish(layer, _552, 0u, _555, sum3_0), buffer2);
    store(layer, _557, 0u, _560, finish(layer, _557, 0u, _560, sum4_0), buffer2);
    store(layer, _562, 0u, _565, finish(layer, _562, 0u, _565, sum5_0), buffer2);
    store(layer, _567, 0u, _570, finish(layer, _567, 0u, _570, sum6_0), buffer2);
    store(layer, _572, 0u, _575, finish(layer, _572, 0u, _575, sum7_0), buffer2);
}

kernel void main0(const device _19& buffer0 [[buffer(0)]], const device _22& buffer1 [[buffer(1)]], device _25& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, buffer2);
}
