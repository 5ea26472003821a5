// Generated from kernels/wgsl/window.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 967c80ba560af640578ac3844ada58b8a01d77fc73231d490e6d524147c1720b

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

struct _24
{
    float _m0[1];
};

struct _27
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
Origin origin_of(uint pixel, thread uint& unknown_zero)
{
    Origin origin = Origin{ 0u, 0u };
    uint rest = 0u;
    rest = pixel;
    origin.at0 = (naga_mod(rest, 5u) * 2u) - 1u;
    origin.at0 += unknown_zero;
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
float source_lane(uint image, uint at0, uint channel, const device _24& buffer0)
{
    return buffer0._m0[source_address(image, at0, channel)];
}

static inline __attribute__((always_inline))
float4 source_fetch(uint image, uint at0, uint channel, const device _24& buffer0)
{
    return float4(source_lane(image, at0, channel, buffer0), source_lane(image, at0, min((channel + 1u), 5u), buffer0), source_lane(image, at0, min((channel + 2u), 5u), buffer0), source_lane(image, at0, min((channel + 3u), 5u), buffer0));
}

static inline __attribute__((always_inline))
float4 source(uint image, uint at0, uint channel, const device _24& buffer0)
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
void store_at(uint at, float value, device _27& buffer1)
{
    buffer1._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint row, uint column, float4 value, device _27& buffer1)
{
    bool _229 = false;
    if (row < 10u)
    {
        _229 = column < 6u;
    }
    else
    {
        _229 = false;
    }
    if (_229)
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
void run(uint group, uint thread0, uint layer, uint layers, thread uint& unknown_zero, const device _24& buffer0, device _27& buffer1)
{
    bool _302 = false;
    bool _296 = false;
    float4 total0 = float4(0.0);
    bool _304 = false;
    bool _298 = false;
    int4 position0 = int4(-1);
    bool _306 = false;
    bool _300 = false;
    float count0 = 0.0;
    uint _310 = (group * 128u) + thread0;
    uint _311 = naga_div(_310, 2u);
    uint _313 = naga_mod(_310, 2u) * 4u;
    if (_311 >= 10u)
    {
        return;
    }
    Origin _319 = origin_of(_311, unknown_zero);
    uint _323 = _319.at0 + 0u;
    if (true)
    {
        _296 = _323 < 9u;
    }
    else
    {
        _296 = false;
    }
    if (true)
    {
        _298 = _323 < 9u;
    }
    else
    {
        _298 = false;
    }
    float4 _337 = select(float4(0.0), source(_319.image, min(_323, 8u), _313, buffer0), bool4(_296));
    total0 = float4(combine(total0.x, _337.x), combine(total0.y, _337.y), combine(total0.z, _337.z), combine(total0.w, _337.w));
    count0 += float(_298);
    uint _364 = _319.at0 + 1u;
    if (true)
    {
        _300 = _364 < 9u;
    }
    else
    {
        _300 = false;
    }
    if (true)
    {
        _302 = _364 < 9u;
    }
    else
    {
        _302 = false;
    }
    float4 _378 = select(float4(0.0), source(_319.image, min(_364, 8u), _313, buffer0), bool4(_300));
    total0 = float4(combine(total0.x, _378.x), combine(total0.y, _378.y), combine(total0.z, _378.z), combine(total0.w, _378.w));
    count0 += float(_302);
    uint _403 = _319.at0 + 2u;
    if (true)
    {
        _304 = _403 < 9u;
    }
    else
    {
        _304 = false;
    }
    if (true)
    {
        _306 = _403 < 9u;
    }
    else
    {
        _306 = false;
    }
    float4 _417 = select(float4(0.0), source(_319.image, min(_403, 8u), _313, buffer0), bool4(_304));
    total0 = float4(combine(total0.x, _417.x), combine(total0.y, _417.y), combine(total0.z, _417.z), combine(total0.w, _417.w));
    count0 += float(_306);
    store(_311 + 0u, _313, finish(_311 + 0u, _313, total0 / float4(count0)), buffer1);
}

kernel void main0(const device _24& buffer0 [[buffer(0)]], device _27& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, unknown_zero, buffer0, buffer1);
}
