// Generated from kernels/wgsl/gather.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 9f12994e781a64990256f2dd087edb79d79108ad429073becbf633fe18b36dae

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Sizes
{
    uint at0;
    uint at1;
};

struct _16
{
    uint2 _m0[1];
};

struct _19
{
    Sizes _m0;
};

struct _22
{
    float4 _m0[1];
};

struct _25
{
    uint2 _m0[1];
};

struct _28
{
    float4 _m0[1];
};

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint lookup0_address(uint column)
{
    return 0u + (naga_div(column, 12u) * 1u);
}

static inline __attribute__((always_inline))
uint2 lookup0(uint column, const device _25& buffer1)
{
    return buffer1._m0[lookup0_address(column)];
}

static inline __attribute__((always_inline))
uint2 add64(uint2 a, uint2 b)
{
    return uint2(a.x + b.x, (a.y + b.y) + uint((a.x + b.x) < a.x));
}

static inline __attribute__((always_inline))
bool is_negative64(uint2 a)
{
    return a.y >= 2147483648u;
}

static inline __attribute__((always_inline))
uint checked(uint2 index, uint extent, device _16& buffer3)
{
    bool _68 = false;
    uint2 _75 = select(index, add64(index, uint2(extent, 0u)), bool2(is_negative64(index)));
    if (_75.y == 0u)
    {
        _68 = _75.x < extent;
    }
    else
    {
        _68 = false;
    }
    if (_68)
    {
        return _75.x;
    }
    buffer3._m0[0u] = uint2(extent, 0u);
    buffer3._m0[1u] = index;
    return 0u;
}

static inline __attribute__((always_inline))
uint naga_mod(uint lhs, uint rhs)
{
    return lhs % ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint table_address(uint index0, uint column)
{
    return (0u + (index0 * 3u)) + (naga_mod(naga_div(column, 4u), 3u) * 1u);
}

static inline __attribute__((always_inline))
float4 table(uint index0, uint column, const device _22& buffer0)
{
    return buffer0._m0[table_address(index0, column)];
}

static inline __attribute__((always_inline))
float finish_lane(float carried0)
{
    return carried0;
}

static inline __attribute__((always_inline))
float4 finish(uint any_column, float4 carried0)
{
    return float4(finish_lane(carried0.x), finish_lane(carried0.y), finish_lane(carried0.z), finish_lane(carried0.w));
}

static inline __attribute__((always_inline))
uint store_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store(uint column, float4 value, constant _19& sizes, device _28& buffer2)
{
    if (column < sizes._m0.at0)
    {
        buffer2._m0[store_address(column)] = value;
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, device _16& buffer3, constant _19& sizes, const device _22& buffer0, const device _25& buffer1, device _28& buffer2)
{
    uint _213 = 4u * ((group * 128u) + thread0);
    if (_213 >= sizes._m0.at0)
    {
        return;
    }
    uint2 _219 = lookup0(_213, buffer1);
    uint _220 = checked(_219, 8u, buffer3);
    store(_213, finish(_213, table(_220, _213, buffer0)), sizes, buffer2);
}

kernel void main0(const device _22& buffer0 [[buffer(0)]], const device _25& buffer1 [[buffer(1)]], device _28& buffer2 [[buffer(2)]], device _16& buffer3 [[buffer(3)]], constant _19& sizes [[buffer(4)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint _1009 = (gl_WorkGroupID.y * gl_NumWorkGroups.x) + gl_WorkGroupID.x;
    if (_1009 < sizes._m0.at1)
    {
        run(_1009, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer3, sizes, buffer0, buffer1, buffer2);
        return;
    }
    else
    {
        return;
    }
}
