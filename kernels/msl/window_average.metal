// Generated from kernels/wgsl/window.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 3ddd8a55952d81855f3cab33910bdbd82fe95555bf79dcf5f03cbb8d75e4af21

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Origin
{
    uint image;
    uint at0;
};

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _21
{
    float _m0[1];
};

struct _24
{
    float _m0[1];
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
    origin.at0 = (naga_mod(rest, 5u) * 2u) - 1u;
    rest = naga_div(rest, 5u);
    origin.image = rest;
    return origin;
}

static inline __attribute__((always_inline))
uint source_address(uint image, uint at0, uint channel)
{
    return ((0u + (image * 54u)) + (at0 * 6u)) + (channel * 1u);
}

static inline __attribute__((always_inline))
float source_lane(uint image, uint at0, uint channel, const device _21& buffer0)
{
    return buffer0._m0[source_address(image, at0, channel)];
}

static inline __attribute__((always_inline))
float4 source_fetch(uint image, uint at0, uint channel, const device _21& buffer0)
{
    return float4(source_lane(image, at0, channel, buffer0), source_lane(image, at0, min((channel + 1u), 5u), buffer0), source_lane(image, at0, min((channel + 2u), 5u), buffer0), source_lane(image, at0, min((channel + 3u), 5u), buffer0));
}

static inline __attribute__((always_inline))
float4 source(uint image, uint at0, uint channel, const device _21& buffer0)
{
    return source_fetch(image, at0, channel, buffer0);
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
    return (0u + (row * 6u)) + (column * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float value, device _24& buffer1)
{
    buffer1._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint row, uint column, float4 value, device _24& buffer1)
{
    bool _200 = false;
    if (row < 10u)
    {
        _200 = column < 6u;
    }
    else
    {
        _200 = false;
    }
    if (_200)
    {
        store_at(store_address(row, column), value.x, buffer1);
        if ((column + 1u) < 6u)
        {
            store_at(store_address(row, min((column + 1u), 5u)), value.y, buffer1);
        }
        if ((column + 2u) < 6u)
        {
            store_at(store_address(row, min((column + 2u), 5u)), value.z, buffer1);
        }
        if ((column + 3u) < 6u)
        {
            store_at(store_address(row, min((column + 3u), 5u)), value.w, buffer1);
            return;
        }
        else
        {
            return;
        }
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _21& buffer0, device _24& buffer1)
{
    bool _292 = false;
    uint tap = 0u;
    float4 total = float4(0.0);
    float4 value = float4(0.0);
    uint tap0 = 0u;
    int4 position = int4(-1);
    bool _290 = false;
    float count = 0.0;
    uint2 loop_bound = uint2(4294967295u);
    uint _298 = (group * 128u) + thread0;
    uint _299 = naga_div(_298, 2u);
    uint _301 = naga_mod(_298, 2u) * 4u;
    if (_299 >= 10u)
    {
        return;
    }
    Origin _305 = origin_of(_299);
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
        uint _335 = _305.at0 + (tap0 * 1u);
        if (true)
        {
            _290 = _335 < 9u;
        }
        else
        {
            _290 = false;
        }
        if (true)
        {
            _292 = _335 < 9u;
        }
        else
        {
            _292 = false;
        }
        value = select(float4(0.0), source(_305.image, min(_335, 8u), _301, buffer0), bool4(_290));
        total = float4(combine(total.x, value.x), combine(total.y, value.y), combine(total.z, value.z), combine(total.w, value.w));
        count += float(_292);
        tap++;
        tap0++;
        continue;
    }
    store(_299, _301, finish(_299, _301, total / float4(count)), buffer1);
}

kernel void main0(const device _21& buffer0 [[buffer(0)]], device _24& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1);
}
