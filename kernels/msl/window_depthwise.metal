// Generated from kernels/wgsl/window.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: 18b08912b0614d171eacbaa23c7808787088af3933e20b01b0fc3b31542edaf2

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
    bool _246 = false;
    if (row < 63u)
    {
        _246 = column < 8u;
    }
    else
    {
        _246 = false;
    }
    if (_246)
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
    bool _330 = false;
    bool _324 = false;
    bool _318 = false;
    bool _312 = false;
    bool _306 = false;
    bool _300 = false;
    bool _294 = false;
    bool _288 = false;
    float4 total1 = float4(0.0);
    float4 total0 = float4(0.0);
    bool _332 = false;
    bool _326 = false;
    bool _320 = false;
    bool _314 = false;
    bool _308 = false;
    bool _302 = false;
    bool _296 = false;
    bool _290 = false;
    int4 position1 = int4(-1);
    int4 position0 = int4(-1);
    bool _334 = false;
    bool _328 = false;
    bool _322 = false;
    bool _316 = false;
    bool _310 = false;
    bool _304 = false;
    bool _298 = false;
    bool _292 = false;
    float count1 = 0.0;
    float count0 = 0.0;
    uint _338 = (group * 64u) + thread0;
    uint _339 = naga_div(_338, 2u);
    uint _341 = naga_mod(_338, 2u) * 4u;
    if (_339 >= 36u)
    {
        return;
    }
    uint _346 = naga_mod(_339, 4u) * 2u;
    uint _349 = (naga_div(_339, 4u) * 7u) + _346;
    Origin _350 = origin_of(_349);
    float4 _351 = weight(0u, _341, buffer1);
    uint _355 = _350.at0 + 0u;
    uint _357 = _350.at1 + 0u;
    if (true)
    {
        _288 = _355 < 9u;
    }
    else
    {
        _288 = false;
    }
    if (_288)
    {
        _290 = _357 < 7u;
    }
    else
    {
        _290 = false;
    }
    total0 = fma(select(float4(0.0), source(_350.image, min(_355, 8u), min(_357, 6u), _341, buffer0), bool4(_290)), _351, total0);
    float4 _377 = weight(1u, _341, buffer1);
    uint _381 = _350.at0 + 0u;
    uint _383 = _350.at1 + 1u;
    if (true)
    {
        _292 = _381 < 9u;
    }
    else
    {
        _292 = false;
    }
    if (_292)
    {
        _294 = _383 < 7u;
    }
    else
    {
        _294 = false;
    }
    float4 _398 = select(float4(0.0), source(_350.image, min(_381, 8u), min(_383, 6u), _341, buffer0), bool4(_294));
    total1 = fma(_398, _351, total1);
    total0 = fma(_398, _377, total0);
    float4 _404 = weight(2u, _341, buffer1);
    uint _408 = _350.at0 + 0u;
    uint _410 = _350.at1 + 2u;
    if (true)
    {
        _296 = _408 < 9u;
    }
    else
    {
        _296 = false;
    }
    if (_296)
    {
        _298 = _410 < 7u;
    }
    else
    {
        _298 = false;
    }
    float4 _425 = select(float4(0.0), source(_350.image, min(_408, 8u), min(_410, 6u), _341, buffer0), bool4(_298));
    total1 = fma(_425, _377, total1);
    total0 = fma(_425, _404, total0);
    uint _434 = _350.at0 + 0u;
    uint _436 = _350.at1 + 3u;
    if (true)
    {
        _300 = _434 < 9u;
    }
    else
    {
        _300 = false;
    }
    if (_300)
    {
        _302 = _436 < 7u;
    }
    else
    {
        _302 = false;
    }
    total1 = fma(select(float4(0.0), source(_350.image, min(_434, 8u), min(_436, 6u), _341, buffer0), bool4(_302)), _404, total1);
    float4 _455 = weight(3u, _341, buffer1);
    uint _459 = _350.at0 + 1u;
    uint _461 = _350.at1 + 0u;
    if (true)
    {
        _304 = _459 < 9u;
    }
    else
    {
        _304 = false;
    }
    if (_304)
    {
        _306 = _461 < 7u;
    }
    else
    {
        _306 = false;
    }
    total0 = fma(select(float4(0.0), source(_350.image, min(_459, 8u), min(_461, 6u), _341, buffer0), bool4(_306)), _455, total0);
    float4 _480 = weight(4u, _341, buffer1);
    uint _484 = _350.at0 + 1u;
    uint _486 = _350.at1 + 1u;
    if (true)
    {
        _308 = _484 < 9u;
    }
    else
    {
        _308 = false;
    }
    if (_308)
    {
        _310 = _486 < 7u;
    }
    else
    {
        _310 = false;
    }
    float4 _501 = select(float4(0.0), source(_350.image, min(_484, 8u), min(_486, 6u), _341, buffer0), bool4(_310));
    total1 = fma(_501, _455, total1);
    total0 = fma(_501, _480, total0);
    float4 _507 = weight(5u, _341, buffer1);
    uint _511 = _350.at0 + 1u;
    uint _513 = _350.at1 + 2u;
    if (true)
    {
        _312 = _511 < 9u;
    }
    else
    {
        _312 = false;
    }
    if (_312)
    {
        _314 = _513 < 7u;
    }
    else
    {
        _314 = false;
    }
    float4 _528 = select(float4(0.0), source(_350.image, min(_511, 8u), min(_513, 6u), _341, buffer0), bool4(_314));
    total1 = fma(_528, _480, total1);
    total0 = fma(_528, _507, total0);
    uint _537 = _350.at0 + 1u;
    uint _539 = _350.at1 + 3u;
    if (true)
    {
        _316 = _537 < 9u;
    }
    else
    {
        _316 = false;
    }
    if (_316)
    {
        _318 = _539 < 7u;
    }
    else
    {
        _318 = false;
    }
    total1 = fma(select(float4(0.0), source(_350.image, min(_537, 8u), min(_539, 6u), _341, buffer0), bool4(_318)), _507, total1);
    float4 _558 = weight(6u, _341, buffer1);
    uint _562 = _350.at0 + 2u;
    uint _564 = _350.at1 + 0u;
    if (true)
    {
        _320 = _562 < 9u;
    }
    else
    {
        _320 = false;
    }
    if (_320)
    {
        _322 = _564 < 7u;
    }
    else
    {
        _322 = false;
    }
    total0 = fma(select(float4(0.0), source(_350.image, min(_562, 8u), min(_564, 6u), _341, buffer0), bool4(_322)), _558, total0);
    float4 _583 = weight(7u, _341, buffer1);
    uint _587 = _350.at0 + 2u;
    uint _589 = _350.at1 + 1u;
    if (true)
    {
        _324 = _587 < 9u;
    }
    else
    {
        _324 = false;
    }
    if (_324)
    {
        _326 = _589 < 7u;
    }
    else
    {
        _326 = false;
    }
    float4 _604 = select(float4(0.0), source(_350.image, min(_587, 8u), min(_589, 6u), _341, buffer0), bool4(_326));
    total1 = fma(_604, _558, total1);
    total0 = fma(_604, _583, total0);
    float4 _610 = weight(8u, _341, buffer1);
    uint _614 = _350.at0 + 2u;
    uint _616 = _350.at1 + 2u;
    if (true)
    {
        _328 = _614 < 9u;
    }
    else
    {
        _328 = false;
    }
    if (_328)
    {
        _330 = _616 < 7u;
    }
    else
    {
        _330 = false;
    }
    float4 _631 = select(float4(0.0), source(_350.image, min(_614, 8u), min(_616, 6u), _341, buffer0), bool4(_330));
    total1 = fma(_631, _583, total1);
    total0 = fma(_631, _610, total0);
    uint _640 = _350.at0 + 2u;
    uint _642 = _350.at1 + 3u;
    if (true)
    {
        _332 = _640 < 9u;
    }
    else
    {
        _332 = false;
    }
    if (_332)
    {
        _334 = _642 < 7u;
    }
    else
    {
        _334 = false;
    }
    total1 = fma(select(float4(0.0), source(_350.image, min(_640, 8u), min(_642, 6u), _341, buffer0), bool4(_334)), _610, total1);
    store(_349 + 0u, _341, finish(_349 + 0u, _341, total0), buffer2);
    if ((_346 + 1u) < 7u)
    {
        store(_349 + 1u, _341, finish(_349 + 1u, _341, total1), buffer2);
        return;
    }
    else
    {
        return;
    }
}

kernel void main0(const device _24& buffer0 [[buffer(0)]], const device _21& buffer1 [[buffer(1)]], device _27& buffer2 [[buffer(2)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer1, buffer0, buffer2);
}
