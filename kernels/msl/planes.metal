// Generated from kernels/wgsl/planes.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: c7561fb72e329c2068b68288ec052948ddf189e25c8d8d0bdc4b10edaabaa577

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

struct _22
{
    float4 _m0[1];
};

struct _25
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
    origin.at0 = (naga_mod(rest, 4u) * 2u) - 1u;
    rest = naga_div(rest, 4u);
    origin.image = rest;
    return origin;
}

static inline __attribute__((always_inline))
uint source_address(uint image, uint at0, uint at1)
{
    return ((0u + (image * 21u)) + (at0 * 3u)) + (naga_div(at1, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 source_fetch(uint image, uint at0, uint at1, const device _22& buffer0)
{
    return buffer0._m0[source_address(image, at0, at1)];
}

static inline __attribute__((always_inline))
float4 source(uint image, uint at0, uint at1, const device _22& buffer0)
{
    return source_fetch(image, at0, at1, buffer0);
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
void store_at(uint at, float value, device _25& buffer1)
{
    buffer1._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint row, uint column, float4 value, device _25& buffer1)
{
    bool _147 = false;
    if (row < 12u)
    {
        _147 = column < 6u;
    }
    else
    {
        _147 = false;
    }
    if (_147)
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
void run(uint group, uint thread0, uint layer, uint layers, const device _22& buffer0, device _25& buffer1)
{
    bool _245 = false;
    float count = 0.0;
    float column9 = 0.0;
    float column6 = 0.0;
    float column3 = 0.0;
    float4 total = float4(0.0);
    uint tap0 = 0u;
    float column10 = 0.0;
    float column7 = 0.0;
    float column4 = 0.0;
    bool _243 = false;
    float column11 = 0.0;
    float column8 = 0.0;
    float column5 = 0.0;
    uint2 loop_bound = uint2(4294967295u);
    uint _252 = (group * 128u) + thread0;
    uint _253 = naga_div(_252, 2u);
    uint _255 = naga_mod(_252, 2u) * 4u;
    if (_253 >= 12u)
    {
        return;
    }
    Origin _259 = origin_of(_253);
    uint _261 = (_255 * 2u) - 4u;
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
        uint _291 = _259.at0 + (tap0 * 1u);
        if (true)
        {
            _243 = _291 < 7u;
        }
        else
        {
            _243 = false;
        }
        if (true)
        {
            _245 = _291 < 7u;
        }
        else
        {
            _245 = false;
        }
        column3 = combine(column3, _243 ? source(_259.image, min(_291, 6u), min((_261 + 0u), 8u), buffer0).w : 0.0);
        float4 _315 = source(_259.image, min(_291, 6u), min((_261 + 4u), 8u), buffer0);
        column4 = combine(column4, _243 ? _315.x : 0.0);
        column5 = combine(column5, _243 ? _315.y : 0.0);
        column6 = combine(column6, _243 ? _315.z : 0.0);
        column7 = combine(column7, _243 ? _315.w : 0.0);
        float4 _336 = source(_259.image, min(_291, 6u), min((_261 + 8u), 8u), buffer0);
        column8 = combine(column8, _243 ? _336.x : 0.0);
        column9 = combine(column9, _243 ? _336.y : 0.0);
        column10 = combine(column10, _243 ? _336.z : 0.0);
        column11 = combine(column11, _243 ? _336.w : 0.0);
        count += float(_245);
        tap0++;
        continue;
    }
    column3 = ((_261 + 3u) < 12u) ? column3 : 0.0;
    column4 = ((_261 + 4u) < 12u) ? column4 : 0.0;
    column5 = ((_261 + 5u) < 12u) ? column5 : 0.0;
    column6 = ((_261 + 6u) < 12u) ? column6 : 0.0;
    column7 = ((_261 + 7u) < 12u) ? column7 : 0.0;
    column8 = ((_261 + 8u) < 12u) ? column8 : 0.0;
    column9 = ((_261 + 9u) < 12u) ? column9 : 0.0;
    column10 = ((_261 + 10u) < 12u) ? column10 : 0.0;
    column11 = ((_261 + 11u) < 12u) ? column11 : 0.0;
    total = float4(column3, column5, column7, column9);
    total.x = combine(total.x, column4);
    total.x = combine(total.x, column5);
    total.x /= (count * (((0.0 + float((_261 + 3u) < 12u)) + float((_261 + 4u) < 12u)) + float((_261 + 5u) < 12u)));
    total.y = combine(total.y, column6);
    total.y = combine(total.y, column7);
    total.y /= (count * (((0.0 + float((_261 + 5u) < 12u)) + float((_261 + 6u) < 12u)) + float((_261 + 7u) < 12u)));
    total.z = combine(total.z, column8);
    total.z = combine(total.z, column9);
    total.z /= (count * (((0.0 + float((_261 + 7u) < 12u)) + float((_261 + 8u) < 12u)) + float((_261 + 9u) < 12u)));
    total.w = combine(total.w, column10);
    total.w = combine(total.w, column11);
    total.w /= (count * (((0.0 + float((_261 + 9u) < 12u)) + float((_261 + 10u) < 12u)) + float((_261 + 11u) < 12u)));
    store(_253, _255, finish(_253, _255, total), buffer1);
}

kernel void main0(const device _22& buffer0 [[buffer(0)]], device _25& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1);
}
