// Generated from kernels/wgsl/window.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 943c4aee2c19f1f92fa880f7ffb0e8ec557cf2fd2cf10c94fa96236a3b48a425

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Origin
{
    uint image;
    uint at0;
    uint at1;
};

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _21
{
    float4 _m0[1];
};

struct _24
{
    float4 _m0[1];
};

struct _27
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
    Origin origin = Origin{ 0u, 0u, 0u };
    uint rest = 0u;
    rest = pixel;
    origin.at1 = (naga_mod(rest, 8u) * 1u) - 1u;
    rest = naga_div(rest, 8u);
    origin.at0 = (naga_mod(rest, 9u) * 1u) - 1u;
    rest = naga_div(rest, 9u);
    origin.image = rest;
    return origin;
}

static inline __attribute__((always_inline))
uint source_address(uint image, uint at0, uint at1, uint channel)
{
    return ((0u + (at0 * 16u)) + (at1 * 2u)) + (naga_div(channel, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 source_fetch(uint image, uint at0, uint at1, uint channel, const device _21& buffer0)
{
    return buffer0._m0[source_address(image, at0, at1, channel)];
}

static inline __attribute__((always_inline))
float4 source(uint image, uint at0, uint at1, uint channel, const device _21& buffer0)
{
    return source_fetch(image, at0, at1, channel, buffer0);
}

static inline __attribute__((always_inline))
uint weight_address(uint tap, uint channel)
{
    return (0u + (tap * 2u)) + (naga_div(channel, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 weight_fetch(uint tap, uint channel, const device _24& buffer1)
{
    return buffer1._m0[weight_address(tap, channel)];
}

static inline __attribute__((always_inline))
float4 weight(uint tap, uint channel, const device _24& buffer1)
{
    return weight_fetch(tap, channel, buffer1);
}

static inline __attribute__((always_inline))
float combine(float a, float b)
{
    return a + b;
}

static inline __attribute__((always_inline))
float finish_lane(float carried0)
{
    return carried0;
}

static inline __attribute__((always_inline))
float4 finish(uint any_row, uint any_column, float4 carried0)
{
    return float4(finish_lane(carried0.x), finish_lane(carried0.y), finish_lane(carried0.z), finish_lane(carried0.w));
}

static inline __attribute__((always_inline))
uint store_address(uint row, uint column)
{
    return (0u + (row * 2u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float4 value, device _27& buffer2)
{
    buffer2._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint row, uint column, float4 value, device _27& buffer2)
{
    bool _224 = false;
    if (row < 72u)
    {
        _224 = column < 8u;
    }
    else
    {
        _224 = false;
    }
    if (_224)
    {
        store_at(store_address(row, column), value, buffer2);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _21& buffer0, const device _24& buffer1, device _27& buffer2)
{
    bool _286 = false;
    uint tap = 0u;
    float4 total = float4(0.0);
    bool _288 = false;
    uint tap0 = 0u;
    int4 position = int4(-1);
    float4 value = float4(0.0);
    float count = 0.0;
    uint2 loop_bound = uint2(4294967295u);
    uint2 loop_bound_1 = uint2(4294967295u);
    uint _294 = (group * 128u) + thread0;
    uint _295 = naga_div(_294, 2u);
    uint _297 = naga_mod(_294, 2u) * 4u;
    if (_295 >= 72u)
    {
        return;
    }
    Origin _301 = origin_of(_295);
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(tap0 < 3u))
        {
            break;
        }
        uint _331 = _301.at0 + (tap0 * 1u);
        uint tap1 = 0u;
        for (;;)
        {
            if (all(uint2(0u) == loop_bound_1))
            {
                break;
            }
            loop_bound_1 -= uint2(uint(loop_bound_1.y == 0u), 1u);
            if (!(tap1 < 3u))
            {
                break;
            }
            uint _356 = _301.at1 + (tap1 * 1u);
            if (true)
            {
                _286 = _331 < 9u;
            }
            else
            {
                _286 = false;
            }
            if (_286)
            {
                _288 = _356 < 8u;
            }
            else
            {
                _288 = false;
            }
            value = select(float4(0.0), source(_301.image, min(_331, 8u), min(_356, 7u), _297, buffer0), bool4(_288));
            value *= weight(tap, _297, buffer1);
            total = float4(combine(total.x, value.x), combine(total.y, value.y), combine(total.z, value.z), combine(total.w, value.w));
            tap++;
            tap1++;
            continue;
        }
        tap0++;
        continue;
    }
    store(_295, _297, finish(_295, _297, total), buffer2);
}

kernel void main0(const device _21& buffer0 [[buffer(0)]], const device _24& buffer1 [[buffer(1)]], device _27& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, buffer2);
}
