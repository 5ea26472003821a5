// Generated from kernels/wgsl/planes.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: ed1bb0039cc1cd9b76def5889e209e6f224ffb0cad929ec6732f14f9dab61cf7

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
    bool _140 = false;
    if (row < 12u)
    {
        _140 = column < 6u;
    }
    else
    {
        _140 = false;
    }
    if (_140)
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
    bool _238 = false;
    float count = 0.0;
    float column9 = 0.0;
    float column6 = 0.0;
    float column3 = 0.0;
    float4 total = float4(0.0);
    uint tap0 = 0u;
    float column10 = 0.0;
    float column7 = 0.0;
    float column4 = 0.0;
    bool _236 = false;
    float column11 = 0.0;
    float column8 = 0.0;
    float column5 = 0.0;
    uint2 loop_bound = uint2(4294967295u);
    uint _245 = (group * 128u) + thread0;
    uint _246 = naga_div(_245, 2u);
    uint _248 = naga_mod(_245, 2u) * 4u;
    if (_246 >= 12u)
    {
        return;
    }
    Origin _252 = origin_of(_246);
    uint _254 = (_248 * 2u) - 4u;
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
        uint _284 = _252.at0 + (tap0 * 1u);
        if (true)
        {
            _236 = _284 < 7u;
        }
        else
        {
            _236 = false;
        }
        if (true)
        {
            _238 = _284 < 7u;
        }
        else
        {
            _238 = false;
        }
        column3 = combine(column3, _236 ? source(_252.image, min(_284, 6u), min((_254 + 0u), 8u), buffer0).w : 0.0);
        float4 _308 = source(_252.image, min(_284, 6u), min((_254 + 4u), 8u), buffer0);
        column4 = combine(column4, _236 ? _308.x : 0.0);
        column5 = combine(column5, _236 ? _308.y : 0.0);
        column6 = combine(column6, _236 ? _308.z : 0.0);
        column7 = combine(column7, _236 ? _308.w : 0.0);
        float4 _329 = source(_252.image, min(_284, 6u), min((_254 + 8u), 8u), buffer0);
        column8 = combine(column8, _236 ? _329.x : 0.0);
        column9 = combine(column9, _236 ? _329.y : 0.0);
        column10 = combine(column10, _236 ? _329.z : 0.0);
        column11 = combine(column11, _236 ? _329.w : 0.0);
        count += float(_238);
        tap0++;
        continue;
    }
    column3 = ((_254 + 3u) < 12u) ? column3 : 0.0;
    column4 = ((_254 + 4u) < 12u) ? column4 : 0.0;
    column5 = ((_254 + 5u) < 12u) ? column5 : 0.0;
    column6 = ((_254 + 6u) < 12u) ? column6 : 0.0;
    column7 = ((_254 + 7u) < 12u) ? column7 : 0.0;
    column8 = ((_254 + 8u) < 12u) ? column8 : 0.0;
    column9 = ((_254 + 9u) < 12u) ? column9 : 0.0;
    column10 = ((_254 + 10u) < 12u) ? column10 : 0.0;
    column11 = ((_254 + 11u) < 12u) ? column11 : 0.0;
    total = float4(column3, column5, column7, column9);
    total.x = combine(total.x, column4);
    total.x = combine(total.x, column5);
    total.x /= (count * (((0.0 + float((_254 + 3u) < 12u)) + float((_254 + 4u) < 12u)) + float((_254 + 5u) < 12u)));
    total.y = combine(total.y, column6);
    total.y = combine(total.y, column7);
    total.y /= (count * (((0.0 + float((_254 + 5u) < 12u)) + float((_254 + 6u) < 12u)) + float((_254 + 7u) < 12u)));
    total.z = combine(total.z, column8);
    total.z = combine(total.z, column9);
    total.z /= (count * (((0.0 + float((_254 + 7u) < 12u)) + float((_254 + 8u) < 12u)) + float((_254 + 9u) < 12u)));
    total.w = combine(total.w, column10);
    total.w = combine(total.w, column11);
    total.w /= (count * (((0.0 + float((_254 + 9u) < 12u)) + float((_254 + 10u) < 12u)) + float((_254 + 11u) < 12u)));
    store(_246, _248, finish(_246, _248, total), buffer1);
}

kernel void main0(const device _22& buffer0 [[buffer(0)]], device _25& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1);
}
