// Generated from kernels/wgsl/claim.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 98d5d8e17af1550f67b5b7f17809f8302c29e4f3faa823889d3b511ca4366788

#pragma clang diagnostic ignored "-Wmissing-prototypes"
#pragma clang diagnostic ignored "-Wunused-variable"

#include <metal_stdlib>
#include <simd/simd.h>
#include <metal_atomic>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _21
{
    int _m0[1];
};

struct _24
{
    int _m0[1];
};

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint position_address(uint index)
{
    return 0u + (index * 1u);
}

static inline __attribute__((always_inline))
int position_fetch(uint index, const device _21& buffer0)
{
    return buffer0._m0[position_address(index)];
}

static inline __attribute__((always_inline))
int position(uint index, const device _21& buffer0)
{
    return position_fetch(index, buffer0);
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _21& buffer0, device _24& buffer1)
{
    uint _72 = (group * 128u) + thread0;
    if (_72 >= 150u)
    {
        return;
    }
    uint _78 = uint(position(_72, buffer0)) - 0u;
    if (_78 < 33554432u)
    {
        int _84 = atomic_fetch_max_explicit((device atomic_int*)&buffer1._m0[_78], int(_72), memory_order_relaxed);
        return;
    }
    else
    {
        return;
    }
}

kernel void main0(const device _21& buffer0 [[buffer(0)]], device _24& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1);
}
