// Generated from kernels/wgsl/window.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: 2f70d33e6ccd30b0abb4157604f9c9d0e5ff068f538b5153678c47d2b8be09da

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
    origin.at1 = (naga_mod(rest, 7u) * 1u) - 1u;
    rest = naga_div(rest, 7u);
    origin.at0 = (naga_mod(rest, 9u) * 1u) - 1u;
    rest = naga_div(rest, 9u);
    origin.image = rest;
    return origin;
}

static inline __attribute__((always_inline))
uint weight_address(uint tap, uint channel)
{
    return (0u + (tap * 2u)) + (naga_div(channel, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 weight_fetch(uint tap, uint channel, const device _21& buffer1)
{
    return buffer1._m0[weight_address(tap, channel)];
}

static inline __attribute__((always_inline))
float4 weight(uint tap, uint channel, const device _21& buffer1)
{
    return weight_fetch(tap, channel, buffer1);
}

static inline __attribute__((always_inline))
uint source_address(uint image, uint at0, uint at1, uint channel)
{
    return ((0u + (at0 * 14u)) + (at1 * 2u)) + (naga_div(channel, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 source_fetch(uint image, uint at0, uint at1, uint channel, const device _24& buffer0)
{
    return buffer0._m0[source_address(image, at0, at1, channel)];
}

static inline __attribute__((always_inline))
float4 source(uint image, uint at0, uint at1, uint channel, const device _24& buffer0)
{
    return source_fetch(image, at0, at1, channel, buffer0);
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
    bool _249 = false;
    if (row < 63u)
    {
        _249 = column < 8u;
    }
    else
    {
        _249 = false;
    }
    if (_249)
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
void run(uint group, uint thread0, uint layer, uint layers, const device _21& buffer1, const device _24& buffer0, device _27& buffer2)
{
    bool _333 = false;
    bool _327 = false;
    bool _321 = false;
    bool _315 = false;
    bool _309 = false;
    bool _303 = false;
    bool _297 = false;
    bool _291 = false;
    float4 total1 = float4(0.0);
    float4 total0 = float4(0.0);
    bool _335 = false;
    bool _329 = false;
    bool _323 = false;
    bool _317 = false;
    bool _311 = false;
    bool _305 = false;
    bool _299 = false;
    bool _293 = false;
    int4 position1 = int4(-1);
    int4 position0 = int4(-1);
    bool _337 = false;
    bool _331 = false;
    bool _325 = false;
    bool _319 = false;
    bool _313 = false;
    bool _307 = false;
    bool _301 = false;
    bool _295 = false;
    float count1 = 0.0;
    float count0 = 0.0;
    uint _341 = (group * 64u) + thread0;
    uint _342 = naga_div(_341, 2u);
    uint _344 = naga_mod(_341, 2u) * 4u;
    if (_342 >= 36u)
    {
        return;
    }
    uint _349 = naga_mod(_342, 4u) * 2u;
    uint _352 = (naga_div(_342, 4u) * 7u) + _349;
    Origin _353 = origin_of(_352);
    float4 _354 = weight(0u, _344, buffer1);
    uint _358 = _353.at0 + 0u;
    uint _360 = _353.at1 + 0u;
    if (true)
    {
        _291 = _358 < 9u;
    }
    else
    {
        _291 = false;
    }
    if (_291)
    {
        _293 = _360 < 7u;
    }
    else
    {
        _293 = false;
    }
    total0 = fma(select(float4(0.0), source(_353.image, min(_358, 8u), min(_360, 6u), _344, buffer0), bool4(_293)), _354, total0);
    float4 _380 = weight(1u, _344, buffer1);
    uint _384 = _353.at0 + 0u;
    uint _386 = _353.at1 + 1u;
    if (true)
    {
        _295 = _384 < 9u;
    }
    else
    {
        _295 = false;
    }
    if (_295)
    {
        _297 = _386 < 7u;
    }
    else
    {
        _297 = false;
    }
    float4 _401 = select(float4(0.0), source(_353.image, min(_384, 8u), min(_386, 6u), _344, buffer0), bool4(_297));
    total1 = fma(_401, _354, total1);
    total0 = fma(_401, _380, total0);
    float4 _407 = weight(2u, _344, buffer1);
    uint _411 = _353.at0 + 0u;
    uint _413 = _353.at1 + 2u;
    if (true)
    {
        _299 = _411 < 9u;
    }
    else
    {
        _299 = false;
    }
    if (_299)
    {
        _301 = _413 < 7u;
    }
    else
    {
        _301 = false;
    }
    float4 _428 = select(float4(0.0), source(_353.image, min(_411, 8u), min(_413, 6u), _344, buffer0), bool4(_301));
    total1 = fma(_428, _380, total1);
    total0 = fma(_428, _407, total0);
    uint _437 = _353.at0 + 0u;
    uint _439 = _353.at1 + 3u;
    if (true)
    {
        _303 = _437 < 9u;
    }
    else
    {
        _303 = false;
    }
    if (_303)
    {
        _305 = _439 < 7u;
    }
    else
    {
        _305 = false;
    }
    total1 = fma(select(float4(0.0), source(_353.image, min(_437, 8u), min(_439, 6u), _344, buffer0), bool4(_305)), _407, total1);
    float4 _458 = weight(3u, _344, buffer1);
    uint _462 = _353.at0 + 1u;
    uint _464 = _353.at1 + 0u;
    if (true)
    {
        _307 = _462 < 9u;
    }
    else
    {
        _307 = false;
    }
    if (_307)
    {
        _309 = _464 < 7u;
    }
    else
    {
        _309 = false;
    }
    total0 = fma(select(float4(0.0), source(_353.image, min(_462, 8u), min(_464, 6u), _344, buffer0), bool4(_309)), _458, total0);
    float4 _483 = weight(4u, _344, buffer1);
    uint _487 = _353.at0 + 1u;
    uint _489 = _353.at1 + 1u;
    if (true)
    {
        _311 = _487 < 9u;
    }
    else
    {
        _311 = false;
    }
    if (_311)
    {
        _313 = _489 < 7u;
    }
    else
    {
        _313 = false;
    }
    float4 _504 = select(float4(0.0), source(_353.image, min(_487, 8u), min(_489, 6u), _344, buffer0), bool4(_313));
    total1 = fma(_504, _458, total1);
    total0 = fma(_504, _483, total0);
    float4 _510 = weight(5u, _344, buffer1);
    uint _514 = _353.at0 + 1u;
    uint _516 = _353.at1 + 2u;
    if (true)
    {
        _315 = _514 < 9u;
    }
    else
    {
        _315 = false;
    }
    if (_315)
    {
        _317 = _516 < 7u;
    }
    else
    {
        _317 = false;
    }
    float4 _531 = select(float4(0.0), source(_353.image, min(_514, 8u), min(_516, 6u), _344, buffer0), bool4(_317));
    total1 = fma(_531, _483, total1);
    total0 = fma(_531, _510, total0);
    uint _540 = _353.at0 + 1u;
    uint _542 = _353.at1 + 3u;
    if (true)
    {
        _319 = _540 < 9u;
    }
    else
    {
        _319 = false;
    }
    if (_319)
    {
        _321 = _542 < 7u;
    }
    else
    {
        _321 = false;
    }
    total1 = fma(select(float4(0.0), source(_353.image, min(_540, 8u), min(_542, 6u), _344, buffer0), bool4(_321)), _510, total1);
    float4 _561 = weight(6u, _344, buffer1);
    uint _565 = _353.at0 + 2u;
    uint _567 = _353.at1 + 0u;
    if (true)
    {
        _323 = _565 < 9u;
    }
    else
    {
        _323 = false;
    }
    if (_323)
    {
        _325 = _567 < 7u;
    }
    else
    {
        _325 = false;
    }
    total0 = fma(select(float4(0.0), source(_353.image, min(_565, 8u), min(_567, 6u), _344, buffer0), bool4(_325)), _561, total0);
    float4 _586 = weight(7u, _344, buffer1);
    uint _590 = _353.at0 + 2u;
    uint _592 = _353.at1 + 1u;
    if (true)
    {
        _327 = _590 < 9u;
    }
    else
    {
        _327 = false;
    }
    if (_327)
    {
        _329 = _592 < 7u;
    }
    else
    {
        _329 = false;
    }
    float4 _607 = select(float4(0.0), source(_353.image, min(_590, 8u), min(_592, 6u), _344, buffer0), bool4(_329));
    total1 = fma(_607, _561, total1);
    total0 = fma(_607, _586, total0);
    float4 _613 = weight(8u, _344, buffer1);
    uint _617 = _353.at0 + 2u;
    uint _619 = _353.at1 + 2u;
    if (true)
    {
        _331 = _617 < 9u;
    }
    else
    {
        _331 = false;
    }
    if (_331)
    {
        _333 = _619 < 7u;
    }
    else
    {
        _333 = false;
    }
    float4 _634 = select(float4(0.0), source(_353.image, min(_617, 8u), min(_619, 6u), _344, buffer0), bool4(_333));
    total1 = fma(_634, _586, total1);
    total0 = fma(_634, _613, total0);
    uint _643 = _353.at0 + 2u;
    uint _645 = _353.at1 + 3u;
    if (true)
    {
        _335 = _643 < 9u;
    }
    else
    {
        _335 = false;
    }
    if (_335)
    {
        _337 = _645 < 7u;
    }
    else
    {
        _337 = false;
    }
    total1 = fma(select(float4(0.0), source(_353.image, min(_643, 8u), min(_645, 6u), _344, buffer0), bool4(_337)), _613, total1);
    store(_352 + 0u, _344, finish(_352 + 0u, _344, total0), buffer2);
    if ((_349 + 1u) < 7u)
    {
        store(_352 + 1u, _344, finish(_352 + 1u, _344, total1), buffer2);
        return;
    }
    else
    {
        return;
    }
}

kernel void main0(const device _24& buffer0 [[buffer(0)]], const device _21& buffer1 [[buffer(1)]], device _27& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer1, buffer0, buffer2);
}
