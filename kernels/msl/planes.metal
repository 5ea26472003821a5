// Generated from kernels/wgsl/planes.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 647a644ec44c3e491b0cf40bf02a609b2e129f5e7f3c0630fa2fe1cdfc9d49d7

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
    bool _144 = false;
    if (row < 12u)
    {
        _144 = column < 6u;
    }
    else
    {
        _144 = false;
    }
    if (_144)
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
    bool _242 = false;
    float count = 0.0;
    float column9 = 0.0;
    float column6 = 0.0;
    float column3 = 0.0;
    float4 total = float4(0.0);
    uint tap0 = 0u;
    float column10 = 0.0;
    float column7 = 0.0;
    float column4 = 0.0;
    bool _240 = false;
    float column11 = 0.0;
    float column8 = 0.0;
    float column5 = 0.0;
    uint2 loop_bound = uint2(4294967295u);
    uint _249 = (group * 128u) + thread0;
    uint _250 = naga_div(_249, 2u);
    uint _252 = naga_mod(_249, 2u) * 4u;
    if (_250 >= 12u)
    {
        return;
    }
    Origin _256 = origin_of(_250);
    uint _258 = (_252 * 2u) - 4u;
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
        uint _288 = _256.at0 + (tap0 * 1u);
        if (true)
        {
            _240 = _288 < 7u;
        }
        else
        {
            _240 = false;
        }
        if (true)
        {
            _242 = _288 < 7u;
        }
        else
        {
            _242 = false;
        }
        column3 = combine(column3, _240 ? source(_256.image, min(_288, 6u), min((_258 + 0u), 8u), buffer0).w : 0.0);
        float4 _312 = source(_256.image, min(_288, 6u), min((_258 + 4u), 8u), buffer0);
        column4 = combine(column4, _240 ? _312.x : 0.0);
        column5 = combine(column5, _240 ? _312.y : 0.0);
        column6 = combine(column6, _240 ? _312.z : 0.0);
        column7 = combine(column7, _240 ? _312.w : 0.0);
        float4 _333 = source(_256.image, min(_288, 6u), min((_258 + 8u), 8u), buffer0);
        column8 = combine(column8, _240 ? _333.x : 0.0);
        column9 = combine(column9, _240 ? _333.y : 0.0);
        column10 = combine(column10, _240 ? _333.z : 0.0);
        column11 = combine(column11, _240 ? _333.w : 0.0);
        count += float(_242);
        tap0++;
        continue;
    }
    column3 = ((_258 + 3u) < 12u) ? column3 : 0.0;
    column4 = ((_258 + 4u) < 12u) ? column4 : 0.0;
    column5 = ((_258 + 5u) < 12u) ? column5 : 0.0;
    column6 = ((_258 + 6u) < 12u) ? column6 : 0.0;
    column7 = ((_258 + 7u) < 12u) ? column7 : 0.0;
    column8 = ((_258 + 8u) < 12u) ? column8 : 0.0;
    column9 = ((_258 + 9u) < 12u) ? column9 : 0.0;
    column10 = ((_258 + 10u) < 12u) ? column10 : 0.0;
    column11 = ((_258 + 11u) < 12u) ? column11 : 0.0;
    total = float4(column3, column5, column7, column9);
    total.x = combine(total.x, column4);
    total.x = combine(total.x, column5);
    total.x /= (count * (((0.0 + float((_258 + 3u) < 12u)) + float((_258 + 4u) < 12u)) + float((_258 + 5u) < 12u)));
    total.y = combine(total.y, column6);
    total.y = combine(total.y, column7);
    total.y /= (count * (((0.0 + float((_258 + 5u) < 12u)) + float((_258 + 6u) < 12u)) + float((_258 + 7u) < 12u)));
    total.z = combine(total.z, column8);
    total.z = combine(total.z, column9);
    total.z /= (count * (((0.0 + float((_258 + 7u) < 12u)) + float((_258 + 8u) < 12u)) + float((_258 + 9u) < 12u)));
    total.w = combine(total.w, column10);
    total.w = combine(total.w, column11);
    total.w /= (count * (((0.0 + float((_258 + 9u) < 12u)) + float((_258 + 10u) < 12u)) + float((_258 + 11u) < 12u)));
    store(_250, _252, finish(_250, _252, total), buffer1);
}

kernel void main0(const device _22& buffer0 [[buffer(0)]], device _25& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1);
}
