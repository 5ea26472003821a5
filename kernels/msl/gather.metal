// Generated from kernels/wgsl/gather.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 5a8075c8eeccdb1a344554f18f2119803e68ad9dbc4ab685d3cc79cd6930c707

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Sizes
{
    uint at0;
    uint at1;
};

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _22
{
    uint2 _m0[1];
};

struct _25
{
    Sizes _m0;
};

struct _28
{
    float4 _m0[1];
};

struct _31
{
    uint2 _m0[1];
};

struct _34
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
uint2 lookup0_fetch(uint column, const device _31& buffer1)
{
    return buffer1._m0[lookup0_address(column)];
}

static inline __attribute__((always_inline))
uint2 lookup0(uint column, const device _31& buffer1)
{
    return lookup0_fetch(column, buffer1);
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
uint checked(uint2 index, uint extent, device _22& buffer3)
{
    bool _77 = false;
    uint2 _84 = select(index, add64(index, uint2(extent, 0u)), bool2(is_negative64(index)));
    if (_84.y == 0u)
    {
        _77 = _84.x < extent;
    }
    else
    {
        _77 = false;
    }
    if (_77)
    {
        return _84.x;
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
float4 table_fetch(uint index0, uint column, const device _28& buffer0)
{
    return buffer0._m0[table_address(index0, column)];
}

static inline __attribute__((always_inline))
float4 table(uint index0, uint column, const device _28& buffer0)
{
    return table_fetch(index0, column, buffer0);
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
void store_at(uint at, float4 value, device _34& buffer2)
{
    buffer2._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint column, float4 value, constant _25& sizes, device _34& buffer2)
{
    if (column < sizes._m0.at0)
    {
        store_at(store_address(column), value, buffer2);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, device _22& buffer3, constant _25& sizes, const device _28& buffer0, const device _31& buffer1, device _34& buffer2)
{
    uint _247 = 4u * ((group * 128u) + thread0);
    if (_247 >= sizes._m0.at0)
    {
        return;
    }
    uint2 _253 = lookup0(_247, buffer1);
    uint _254 = checked(_253, 8u, buffer3);
    store(_247, finish(_247, table(_254, _247, buffer0)), sizes, buffer2);
}

kernel void main0(const device _28& buffer0 [[buffer(0)]], const device _31& buffer1 [[buffer(1)]], device _34& buffer2 [[buffer(2)]], device _22& buffer3 [[buffer(3)]], constant _25& sizes [[buffer(4)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    uint _1498 = (gl_WorkGroupID.y * gl_NumWorkGroups.x) + gl_WorkGroupID.x;
    if (_1498 < sizes._m0.at1)
    {
        run(_1498, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer3, sizes, buffer0, buffer1, buffer2);
        return;
    }
    else
    {
        return;
    }
}
