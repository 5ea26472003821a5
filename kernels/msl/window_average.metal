// Generated from kernels/wgsl/window.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: b4ad98e29df5ae8a4a6779101eea9078aa5d4d3a91d3b45647e95f3d8272ec0e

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
    bool _221 = false;
    if (row < 10u)
    {
        _221 = column < 6u;
    }
    else
    {
        _221 = false;
    }
    if (_221)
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
    bool _294 = false;
    bool _288 = false;
    float4 total0 = float4(0.0);
    bool _296 = false;
    bool _290 = false;
    int4 position0 = int4(-1);
    bool _298 = false;
    bool _292 = false;
    float count0 = 0.0;
    uint _302 = (group * 128u) + thread0;
    uint _303 = naga_div(_302, 2u);
    uint _305 = naga_mod(_302, 2u) * 4u;
    if (_303 >= 10u)
    {
        return;
    }
    Origin _311 = origin_of(_303);
    uint _315 = _311.at0 + 0u;
    if (true)
    {
        _288 = _315 < 9u;
    }
    else
    {
        _288 = false;
    }
    if (true)
    {
        _290 = _315 < 9u;
    }
    else
    {
        _290 = false;
    }
    float4 _329 = select(float4(0.0), source(_311.image, min(_315, 8u), _305, buffer0), bool4(_288));
    total0 = float4(combine(total0.x, _329.x), combine(total0.y, _329.y), combine(total0.z, _329.z), combine(total0.w, _329.w));
    count0 += float(_290);
    uint _356 = _311.at0 + 1u;
    if (true)
    {
        _292 = _356 < 9u;
    }
    else
    {
        _292 = false;
    }
    if (true)
    {
        _294 = _356 < 9u;
    }
    else
    {
        _294 = false;
    }
    float4 _370 = select(float4(0.0), source(_311.image, min(_356, 8u), _305, buffer0), bool4(_292));
    total0 = float4(combine(total0.x, _370.x), combine(total0.y, _370.y), combine(total0.z, _370.z), combine(total0.w, _370.w));
    count0 += float(_294);
    uint _395 = _311.at0 + 2u;
    if (true)
    {
        _296 = _395 < 9u;
    }
    else
    {
        _296 = false;
    }
    if (true)
    {
        _298 = _395 < 9u;
    }
    else
    {
        _298 = false;
    }
    float4 _409 = select(float4(0.0), source(_311.image, min(_395, 8u), _305, buffer0), bool4(_296));
    total0 = float4(combine(total0.x, _409.x), combine(total0.y, _409.y), combine(total0.z, _409.z), combine(total0.w, _409.w));
    count0 += float(_298);
    store(_303 + 0u, _305, finish(_303 + 0u, _305, total0 / float4(count0)), buffer1);
}

kernel void main0(const device _21& buffer0 [[buffer(0)]], device _24& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1);
}
