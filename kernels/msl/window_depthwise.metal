// Generated from kernels/wgsl/window.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: 8bd337f4028c78451a9580807cc44a087f6e96a729539f58442c78f0e420d9e3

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

struct _24
{
    float4 _m0[1];
};

struct _27
{
    float4 _m0[1];
};

struct _30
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
    Origin origin = Origin{ 0u, 0u, 0u };
    uint rest = 0u;
    rest = pixel;
    origin.at1 = (naga_mod(rest, 7u) * 1u) - 1u;
    origin.at1 += unknown_zero;
    rest = naga_div(rest, 7u);
    origin.at0 = (naga_mod(rest, 9u) * 1u) - 1u;
    origin.at0 += unknown_zero;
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
uint source_address(uint image, uint at0, uint at1, uint channel)
{
    return ((0u + (at0 * 14u)) + (at1 * 2u)) + (naga_div(channel, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 source_fetch(uint image, uint at0, uint at1, uint channel, const device _27& buffer0)
{
    return buffer0._m0[source_address(image, at0, at1, channel)];
}

static inline __attribute__((always_inline))
float4 source(uint image, uint at0, uint at1, uint channel, const device _27& buffer0)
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
void store_at(uint at, float4 value, device _30& buffer2)
{
    buffer2._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint row, uint column, float4 value, device _30& buffer2)
{
    bool _259 = false;
    if (row < 63u)
    {
        _259 = column < 8u;
    }
    else
    {
        _259 = false;
    }
    if (_259)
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
void run(uint group, uint thread0, uint layer, uint layers, thread uint& unknown_zero, const device _24& buffer1, const device _27& buffer0, device _30& buffer2)
{
    bool _343 = false;
    bool _337 = false;
    bool _331 = false;
    bool _325 = false;
    bool _319 = false;
    bool _313 = false;
    bool _307 = false;
    bool _301 = false;
    float4 total1 = float4(0.0);
    float4 total0 = float4(0.0);
    bool _345 = false;
    bool _339 = false;
    bool _333 = false;
    bool _327 = false;
    bool _321 = false;
    bool _315 = false;
    bool _309 = false;
    bool _303 = false;
    int4 position1 = int4(-1);
    int4 position0 = int4(-1);
    bool _347 = false;
    bool _341 = false;
    bool _335 = false;
    bool _329 = false;
    bool _323 = false;
    bool _317 = false;
    bool _311 = false;
    bool _305 = false;
    float count1 = 0.0;
    float count0 = 0.0;
    uint _351 = (group * 64u) + thread0;
    uint _352 = naga_div(_351, 2u);
    uint _354 = naga_mod(_351, 2u) * 4u;
    if (_352 >= 36u)
    {
        return;
    }
    uint _359 = naga_mod(_352, 4u) * 2u;
    uint _362 = (naga_div(_352, 4u) * 7u) + _359;
    Origin _363 = origin_of(_362, unknown_zero);
    float4 _364 = weight(0u, _354, buffer1);
    uint _368 = _363.at0 + 0u;
    uint _370 = _363.at1 + 0u;
    if (true)
    {
        _301 = _368 < 9u;
    }
    else
    {
        _301 = false;
    }
    if (_301)
    {
        _303 = _370 < 7u;
    }
    else
    {
        _303 = false;
    }
    total0 = fma(select(float4(0.0), source(_363.image, min(_368, 8u), min(_370, 6u), _354, buffer0), bool4(_303)), _364, total0);
    float4 _390 = weight(1u, _354, buffer1);
    uint _394 = _363.at0 + 0u;
    uint _396 = _363.at1 + 1u;
    if (true)
    {
        _305 = _394 < 9u;
    }
    else
    {
        _305 = false;
    }
    if (_305)
    {
        _307 = _396 < 7u;
    }
    else
    {
        _307 = false;
    }
    float4 _411 = select(float4(0.0), source(_363.image, min(_394, 8u), min(_396, 6u), _354, buffer0), bool4(_307));
    total1 = fma(_411, _364, total1);
    total0 = fma(_411, _390, total0);
    float4 _417 = weight(2u, _354, buffer1);
    uint _421 = _363.at0 + 0u;
    uint _423 = _363.at1 + 2u;
    if (true)
    {
        _309 = _421 < 9u;
    }
    else
    {
        _309 = false;
    }
    if (_309)
    {
        _311 = _423 < 7u;
    }
    else
    {
        _311 = false;
    }
    float4 _438 = select(float4(0.0), source(_363.image, min(_421, 8u), min(_423, 6u), _354, buffer0), bool4(_311));
    total1 = fma(_438, _390, total1);
    total0 = fma(_438, _417, total0);
    uint _447 = _363.at0 + 0u;
    uint _449 = _363.at1 + 3u;
    if (true)
    {
        _313 = _447 < 9u;
    }
    else
    {
        _313 = false;
    }
    if (_313)
    {
        _315 = _449 < 7u;
    }
    else
    {
        _315 = false;
    }
    total1 = fma(select(float4(0.0), source(_363.image, min(_447, 8u), min(_449, 6u), _354, buffer0), bool4(_315)), _417, total1);
    float4 _468 = weight(3u, _354, buffer1);
    uint _472 = _363.at0 + 1u;
    uint _474 = _363.at1 + 0u;
    if (true)
    {
        _317 = _472 < 9u;
    }
    else
    {
        _317 = false;
    }
    if (_317)
    {
        _319 = _474 < 7u;
    }
    else
    {
        _319 = false;
    }
    total0 = fma(select(float4(0.0), source(_363.image, min(_472, 8u), min(_474, 6u), _354, buffer0), bool4(_319)), _468, total0);
    float4 _493 = weight(4u, _354, buffer1);
    uint _497 = _363.at0 + 1u;
    uint _499 = _363.at1 + 1u;
    if (true)
    {
        _321 = _497 < 9u;
    }
    else
    {
        _321 = false;
    }
    if (_321)
    {
        _323 = _499 < 7u;
    }
    else
    {
        _323 = false;
    }
    float4 _514 = select(float4(0.0), source(_363.image, min(_497, 8u), min(_499, 6u), _354, buffer0), bool4(_323));
    total1 = fma(_514, _468, total1);
    total0 = fma(_514, _493, total0);
    float4 _520 = weight(5u, _354, buffer1);
    uint _524 = _363.at0 + 1u;
    uint _526 = _363.at1 + 2u;
    if (true)
    {
        _325 = _524 < 9u;
    }
    else
    {
        _325 = false;
    }
    if (_325)
    {
        _327 = _526 < 7u;
    }
    else
    {
        _327 = false;
    }
    float4 _541 = select(float4(0.0), source(_363.image, min(_524, 8u), min(_526, 6u), _354, buffer0), bool4(_327));
    total1 = fma(_541, _493, total1);
    total0 = fma(_541, _520, total0);
    uint _550 = _363.at0 + 1u;
    uint _552 = _363.at1 + 3u;
    if (true)
    {
        _329 = _550 < 9u;
    }
    else
    {
        _329 = false;
    }
    if (_329)
    {
        _331 = _552 < 7u;
    }
    else
    {
        _331 = false;
    }
    total1 = fma(select(float4(0.0), source(_363.image, min(_550, 8u), min(_552, 6u), _354, buffer0), bool4(_331)), _520, total1);
    float4 _571 = weight(6u, _354, buffer1);
    uint _575 = _363.at0 + 2u;
    uint _577 = _363.at1 + 0u;
    if (true)
    {
        _333 = _575 < 9u;
    }
    else
    {
        _333 = false;
    }
    if (_333)
    {
        _335 = _577 < 7u;
    }
    else
    {
        _335 = false;
    }
    total0 = fma(select(float4(0.0), source(_363.image, min(_575, 8u), min(_577, 6u), _354, buffer0), bool4(_335)), _571, total0);
    float4 _596 = weight(7u, _354, buffer1);
    uint _600 = _363.at0 + 2u;
    uint _602 = _363.at1 + 1u;
    if (true)
    {
        _337 = _600 < 9u;
    }
    else
    {
        _337 = false;
    }
    if (_337)
    {
        _339 = _602 < 7u;
    }
    else
    {
        _339 = false;
    }
    float4 _617 = select(float4(0.0), source(_363.image, min(_600, 8u), min(_602, 6u), _354, buffer0), bool4(_339));
    total1 = fma(_617, _571, total1);
    total0 = fma(_617, _596, total0);
    float4 _623 = weight(8u, _354, buffer1);
    uint _627 = _363.at0 + 2u;
    uint _629 = _363.at1 + 2u;
    if (true)
    {
        _341 = _627 < 9u;
    }
    else
    {
        _341 = false;
    }
    if (_341)
    {
        _343 = _629 < 7u;
    }
    else
    {
        _343 = false;
    }
    float4 _644 = select(float4(0.0), source(_363.image, min(_627, 8u), min(_629, 6u), _354, buffer0), bool4(_343));
    total1 = fma(_644, _596, total1);
    total0 = fma(_644, _623, total0);
    uint _653 = _363.at0 + 2u;
    uint _655 = _363.at1 + 3u;
    if (true)
    {
        _345 = _653 < 9u;
    }
    else
    {
        _345 = false;
    }
    if (_345)
    {
        _347 = _655 < 7u;
    }
    else
    {
        _347 = false;
    }
    total1 = fma(select(float4(0.0), source(_363.image, min(_653, 8u), min(_655, 6u), _354, buffer0), bool4(_347)), _623, total1);
    store(_362 + 0u, _354, finish(_362 + 0u, _354, total0), buffer2);
    if ((_359 + 1u) < 7u)
    {
        store(_362 + 1u, _354, finish(_362 + 1u, _354, total1), buffer2);
        return;
    }
    else
    {
        return;
    }
}

kernel void main0(const device _27& buffer0 [[buffer(0)]], const device _24& buffer1 [[buffer(1)]], device _30& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, unknown_zero, buffer1, buffer0, buffer2);
}
