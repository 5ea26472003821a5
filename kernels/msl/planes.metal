// Generated from kernels/wgsl/planes.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 95a9d4123a3d57aa880b51e12d3e5e7a52b309797fbbb6805c6afe07763a563d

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

struct _25
{
    float4 _m0[1];
};

struct _28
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
    origin.at0 = (naga_mod(rest, 4u) * 2u) - 1u;
    origin.at0 += unknown_zero;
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
float4 source_fetch(uint image, uint at0, uint at1, const device _25& buffer0)
{
    return buffer0._m0[source_address(image, at0, at1)];
}

static inline __attribute__((always_inline))
float4 source(uint image, uint at0, uint at1, const device _25& buffer0)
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
void store_at(uint at, float value, device _28& buffer1)
{
    buffer1._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint row, uint column, float4 value, device _28& buffer1)
{
    bool _152 = false;
    if (row < 12u)
    {
        _152 = column < 6u;
    }
    else
    {
        _152 = false;
    }
    if (_152)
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
void run(uint group, uint thread0, uint layer, uint layers, thread uint& unknown_zero, const device _25& buffer0, device _28& buffer1)
{
    bool _250 = false;
    float count = 0.0;
    float column9 = 0.0;
    float column6 = 0.0;
    float column3 = 0.0;
    float4 total = float4(0.0);
    uint tap0 = 0u;
    float column10 = 0.0;
    float column7 = 0.0;
    float column4 = 0.0;
    bool _248 = false;
    float column11 = 0.0;
    float column8 = 0.0;
    float column5 = 0.0;
    uint2 loop_bound = uint2(4294967295u);
    uint _257 = (group * 128u) + thread0;
    uint _258 = naga_div(_257, 2u);
    uint _260 = naga_mod(_257, 2u) * 4u;
    if (_258 >= 12u)
    {
        return;
    }
    Origin _264 = origin_of(_258, unknown_zero);
    uint _266 = (_260 * 2u) - 4u;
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
        uint _296 = _264.at0 + (tap0 * 1u);
        if (true)
        {
            _248 = _296 < 7u;
        }
        else
        {
            _248 = false;
        }
        if (true)
        {
            _250 = _296 < 7u;
        }
        else
        {
            _250 = false;
        }
        column3 = combine(column3, _248 ? source(_264.image, min(_296, 6u), min((_266 + 0u), 8u), buffer0).w : 0.0);
        float4 _320 = source(_264.image, min(_296, 6u), min((_266 + 4u), 8u), buffer0);
        column4 = combine(column4, _248 ? _320.x : 0.0);
        column5 = combine(column5, _248 ? _320.y : 0.0);
        column6 = combine(column6, _248 ? _320.z : 0.0);
        column7 = combine(column7, _248 ? _320.w : 0.0);
        float4 _341 = source(_264.image, min(_296, 6u), min((_266 + 8u), 8u), buffer0);
        column8 = combine(column8, _248 ? _341.x : 0.0);
        column9 = combine(column9, _248 ? _341.y : 0.0);
        column10 = combine(column10, _248 ? _341.z : 0.0);
        column11 = combine(column11, _248 ? _341.w : 0.0);
        count += float(_250);
        tap0++;
        continue;
    }
    column3 = ((_266 + 3u) < 12u) ? column3 : 0.0;
    column4 = ((_266 + 4u) < 12u) ? column4 : 0.0;
    column5 = ((_266 + 5u) < 12u) ? column5 : 0.0;
    column6 = ((_266 + 6u) < 12u) ? column6 : 0.0;
    column7 = ((_266 + 7u) < 12u) ? column7 : 0.0;
    column8 = ((_266 + 8u) < 12u) ? column8 : 0.0;
    column9 = ((_266 + 9u) < 12u) ? column9 : 0.0;
    column10 = ((_266 + 10u) < 12u) ? column10 : 0.0;
    column11 = ((_266 + 11u) < 12u) ? column11 : 0.0;
    total = float4(column3, column5, column7, column9);
    total.x = combine(total.x, column4);
    total.x = combine(total.x, column5);
    total.x /= (count * (((0.0 + float((_266 + 3u) < 12u)) + float((_266 + 4u) < 12u)) + float((_266 + 5u) < 12u)));
    total.y = combine(total.y, column6);
    total.y = combine(total.y, column7);
    total.y /= (count * (((0.0 + float((_266 + 5u) < 12u)) + float((_266 + 6u) < 12u)) + float((_266 + 7u) < 12u)));
    total.z = combine(total.z, column8);
    total.z = combine(total.z, column9);
    total.z /= (count * (((0.0 + float((_266 + 7u) < 12u)) + float((_266 + 8u) < 12u)) + float((_266 + 9u) < 12u)));
    total.w = combine(total.w, column10);
    total.w = combine(total.w, column11);
    total.w /= (count * (((0.0 + float((_266 + 9u) < 12u)) + float((_266 + 10u) < 12u)) + float((_266 + 11u) < 12u)));
    store(_258, _260, finish(_258, _260, total), buffer1);
}

kernel void main0(const device _25& buffer0 [[buffer(0)]], device _28& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, unknown_zero, buffer0, buffer1);
}
