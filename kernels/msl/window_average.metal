// Generated from kernels/wgsl/window.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 2e304b6b7bc6d5c5387fc645a6d461f71b01c05406c2783b1698b8d433260828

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
    bool _224 = false;
    if (row < 10u)
    {
        _224 = column < 6u;
    }
    else
    {
        _224 = false;
    }
    if (_224)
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
    bool _297 = false;
    bool _291 = false;
    float4 total0 = float4(0.0);
    bool _299 = false;
    bool _293 = false;
    int4 position0 = int4(-1);
    bool _301 = false;
    bool _295 = false;
    float count0 = 0.0;
    uint _305 = (group * 128u) + thread0;
    uint _306 = naga_div(_305, 2u);
    uint _308 = naga_mod(_305, 2u) * 4u;
    if (_306 >= 10u)
    {
        return;
    }
    Origin _314 = origin_of(_306);
    uint _318 = _314.at0 + 0u;
    if (true)
    {
        _291 = _318 < 9u;
    }
    else
    {
        _291 = false;
    }
    if (true)
    {
        _293 = _318 < 9u;
    }
    else
    {
        _293 = false;
    }
    float4 _332 = select(float4(0.0), source(_314.image, min(_318, 8u), _308, buffer0), bool4(_291));
    total0 = float4(combine(total0.x, _332.x), combine(total0.y, _332.y), combine(total0.z, _332.z), combine(total0.w, _332.w));
    count0 += float(_293);
    uint _359 = _314.at0 + 1u;
    if (true)
    {
        _295 = _359 < 9u;
    }
    else
    {
        _295 = false;
    }
    if (true)
    {
        _297 = _359 < 9u;
    }
    else
    {
        _297 = false;
    }
    float4 _373 = select(float4(0.0), source(_314.image, min(_359, 8u), _308, buffer0), bool4(_295));
    total0 = float4(combine(total0.x, _373.x), combine(total0.y, _373.y), combine(total0.z, _373.z), combine(total0.w, _373.w));
    count0 += float(_297);
    uint _398 = _314.at0 + 2u;
    if (true)
    {
        _299 = _398 < 9u;
    }
    else
    {
        _299 = false;
    }
    if (true)
    {
        _301 = _398 < 9u;
    }
    else
    {
        _301 = false;
    }
    float4 _412 = select(float4(0.0), source(_314.image, min(_398, 8u), _308, buffer0), bool4(_299));
    total0 = float4(combine(total0.x, _412.x), combine(total0.y, _412.y), combine(total0.z, _412.z), combine(total0.w, _412.w));
    count0 += float(_301);
    store(_306 + 0u, _308, finish(_306 + 0u, _308, total0 / float4(count0)), buffer1);
}

kernel void main0(const device _21& buffer0 [[buffer(0)]], device _24& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1);
}
